//! A question that the opening has left open, and all that is known about it so far.
//!
//! Every question comes down to one number of steps at a time: from the most down, or by
//! [bisection](crate::engine::bisection) if there is no door. The inquiry moves past a number only if
//! the survey objects to it, or a stage returns an [`Outcome`] that settles it.

use super::schedule::{Schedule, Stage, Status};
use super::{EVERY_ROUTE, Findings, Question};
use crate::base::budget::Budget;
use crate::base::set::{Lengths, count};
use crate::engine::bisection::Bisection;
use crate::engine::cover::{Price, Prices};
use crate::engine::floor::{Floor, MAX_CELLS};
use crate::engine::mend::{Blame, Limits};
use crate::engine::shortcut::cut_short;
use crate::engine::sweep::Order;
use crate::model::check::check;
use crate::model::grid::{Grid, MAX_WORDS};
use crate::rules::survey::{Survey, within_reach};
use crate::{Move, OutOfBudget, Reason};

/// A survey takes about a unit of work for this many cells.
const CELLS_PER_UNIT: u64 = 2;

/// What a turn of a stage has come to. Each variant but the last is a proven fact.
pub(super) enum Outcome {
    /// This many routes take the steps in question, counted up to the limit of the question.
    Counted(u128),
    /// No route on the inquiry's floor takes more steps than these. If that floor is reduced, the
    /// maze itself may have longer routes, but none of up to the steps in question.
    AtMost(u16),
    /// Up to the steps in question, these are all the door times.
    DoorTimes(Lengths<MAX_WORDS>),
    /// A route takes the steps in question, and is now the `first_route`. More are wanted.
    FirstRoute,
    /// Nothing is proved.
    Undecided(Status),
}

impl Outcome {
    /// Whether it settles the steps in question.
    pub const fn settles(&self, steps: u16) -> bool {
        match *self {
            Self::Counted(_) | Self::DoorTimes(_) => true,
            Self::AtMost(at_most) => at_most < steps,
            Self::FirstRoute | Self::Undecided(_) => false,
        }
    }
}

pub(super) struct Inquiry<'a> {
    pub question: Question,
    /// Receives the first two routes one after the other, as far as they fit. Door times need room for one.
    pub moves: &'a mut [Move],
    pub findings: Findings,
    pub is_answered: bool,
    /// The steps in question.
    pub steps: u16,

    /// The survey of the cells that are not too far out for those steps.
    pub survey: Survey<MAX_WORDS>,
    /// The same cells as a graph.
    pub floor: Floor,
    /// Whether any cells or passages were left out as of no use for those steps. If so,
    /// the maze may have longer routes than the floor.
    is_reduced: bool,

    pub schedule: Schedule,
    pub mending_limits: Limits,

    // What the stages have learnt about the floor.
    /// The best cover. Until that is found, it has no passages.
    pub cover: Floor,
    pub prices: Prices<'a>,
    pub blame: Blame,
    pub order: Order,
    /// The passages of a route that takes the steps in question, while more such routes are wanted.
    pub first_route: Option<Floor>,
}

impl<'a> Inquiry<'a> {
    /// It must [`begin`](Self::begin) before all else. That is a call of its own so that this large
    /// value is built in place, and not copied on the stack.
    pub const fn new(
        grid: &Grid<MAX_WORDS>,
        question: Question,
        moves: &'a mut [Move],
        prices: &'a mut [Price],
    ) -> Self {
        Self {
            question: match question {
                // With no door, the longest route gives every door time.
                Question::DoorTimes if !grid.has_door() => Question::Longest,
                _ => question,
            },
            moves,
            findings: Findings::NONE,
            is_answered: false,
            steps: 0,
            survey: Survey { usable: *grid, shortest: 0, at_most: 0, period: 2 },
            floor: Floor::EMPTY,
            is_reduced: false,
            schedule: Schedule::FRESH,
            mending_limits: Limits::FULL,
            cover: Floor::EMPTY,
            prices: Prices::new(prices),
            blame: Blame::NONE,
            order: Order::NONE,
            first_route: None,
        }
    }

    /// Surveys the maze, and turns to the first number of steps.
    pub const fn begin(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        if !attempt!(self.resurvey(budget)) {
            self.findings.reason = Some(Reason::WalledOff);
            self.is_answered = true;
            return Ok(());
        }
        let steps = match self.question {
            Question::Routes { steps, .. } => steps,
            Question::Longest | Question::DoorTimes => self.survey.at_most as u32,
        };
        self.findings.reason = self.survey.objection(steps);
        self.descend(min!(steps, MAX_CELLS as u32) as u16, budget)
    }

    /// Takes in the outcome of a turn that spent `units`.
    pub const fn record(
        &mut self,
        stage: Stage,
        units: u64,
        outcome: &Outcome,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        self.schedule.add_turn(self.question, stage, units);
        match *outcome {
            Outcome::Counted(routes) => return self.settle(routes, budget),
            Outcome::AtMost(at_most) => {
                self.schedule.set_status(stage, Status::Finished);
                self.survey.at_most = min!(self.survey.at_most, at_most);
                if outcome.settles(self.steps) {
                    // As a reason, the bound would be a claim about the whole maze.
                    if !self.is_reduced {
                        self.findings.reason =
                            Some(Reason::TooFewCells { at_most: at_most as u32 });
                    }
                    return self.settle(0, budget);
                }
            }
            Outcome::DoorTimes(times) => {
                each!(0..MAX_WORDS, |word| self.findings.times[word] |= times[word]);
                self.is_answered = true;
            }
            Outcome::FirstRoute => {
                // Mending and bottlenecks can only tell whether there is a route, which is now known.
                // The other stages start afresh, to count.
                self.schedule.restart();
                self.schedule.finish(&[Stage::Mend, Stage::Bottlenecks]);
            }
            Outcome::Undecided(status) => {
                self.schedule.set_status(stage, status);
                self.findings.lacks_memory = self.is_too_large_to_count();
                self.is_answered = self.findings.lacks_memory;
            }
        }
        Ok(())
    }

    /// The most routes that are worth counting.
    pub const fn limit(&self) -> u128 {
        if let Question::Routes { limit, .. } = self.question { limit } else { 1 }
    }

    pub const fn is_exact_count(&self) -> bool {
        self.limit() == EVERY_ROUTE
    }

    /// Whether a sweep is to count. To tell whether there is a route takes far fewer states, so that
    /// goes first, unless every route is wanted.
    pub const fn is_counting(&self) -> bool {
        self.first_route.is_some() || self.is_exact_count()
    }

    /// Whether the question is for an exact count, and the sweep has run out of memory in the best
    /// order found so far, or no order can be found.
    const fn is_too_large_to_count(&self) -> bool {
        self.is_exact_count()
            && match self.schedule.status(Stage::Sweep) {
                Status::OutOfMemory => true,
                Status::Waiting => !matches!(self.schedule.status(Stage::Order), Status::Ready),
                _ => false,
            }
    }

    /// The fewest steps that are neither a known door time nor ruled out by the survey. The steps in
    /// question are such, so it is no more than those.
    pub const fn fewest_undecided(&self) -> u16 {
        let (known, mut steps) = (self.findings.door_times(), self.survey.shortest);
        while known.contains(steps as u32) || self.survey.objection(steps as u32).is_some() {
            steps += 1;
        }
        steps
    }

    /// Whether `moves` pass the checker, which shares no code with any method.
    pub const fn is_route(&self, moves: &[Move]) -> bool {
        check(&self.survey.usable, moves, Some(moves.len() as u32)).is_ok()
    }

    /// Records the number of routes that take the steps in question, and moves on.
    const fn settle(&mut self, routes: u128, budget: &mut Budget) -> Result<(), OutOfBudget> {
        self.findings.routes = routes;
        if matches!(self.question, Question::Longest) && !self.floor.has_door() {
            self.bisect(routes > 0);
            return Ok(());
        }
        if routes > 0 {
            self.findings.add_door_time(self.steps);
            if !matches!(self.question, Question::DoorTimes) {
                self.is_answered = true;
                return Ok(());
            }
            attempt!(self.add_shortcuts(budget));
        }
        self.descend(self.steps - 1, budget)
    }

    /// Moves on toward the longest route of a maze with no door. The floor, its cover and its order stay.
    const fn bisect(&mut self, has_route: bool) {
        let known = self.findings.door_times().longest();
        let mut bisection = Bisection {
            longest: if let Some(steps) = known { steps } else { 0 },
            at_most: self.survey.at_most as u32,
            steps: self.steps as u32,
        };
        bisection.record(has_route);
        self.findings.times = bisection.times();
        self.survey.at_most = bisection.at_most as u16;
        self.is_answered = bisection.is_done();
        self.steps = bisection.steps as u16;
        self.schedule.restart();
        self.schedule.hold_back(self.question, &self.floor);
    }

    /// Adds the door times that shortcuts give, from the route in `moves`, two steps at a time if it can.
    const fn add_shortcuts(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let mut steps = self.steps as usize;
        while let Some(fewer) =
            attempt!(cut_short(&self.survey.usable, self.moves.split_at_mut(steps).0, 2, budget))
        {
            steps = fewer;
            if self.is_route(self.moves.split_at(steps).0) {
                self.findings.add_door_time(steps as u16);
            }
        }
        Ok(())
    }

    /// Turns to the largest number of steps, up to `most`, that is still undecided. If there is none,
    /// the question is answered.
    const fn descend(&mut self, most: u16, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let least = if let Question::Routes { steps, .. } = self.question { steps } else { 0 };
        self.steps = min!(most, self.survey.at_most);
        while self.steps as u32 >= max!(least, self.survey.shortest as u32) {
            let is_known = self.findings.door_times().contains(self.steps as u32);
            if !is_known && attempt!(self.passes_survey(budget)) {
                self.schedule.restart();
                self.schedule.hold_back(self.question, &self.floor);
                return Ok(());
            }
            self.steps -= 1;
        }
        self.is_answered = true;
        Ok(())
    }

    /// Whether the steps pass the survey, also once the cells too far out for them are walled up.
    /// Those cells stay walled up, so the inquiry must never turn to a larger number of steps after this.
    const fn passes_survey(&mut self, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        if self.survey.objection(self.steps as u32).is_some() {
            return Ok(false);
        }
        let usable = &mut self.survey.usable;
        let near = at_narrowest!(usable, |grid| within_reach(&grid, self.steps).resized());
        if count(near.open) < self.floor.open {
            *usable = near;
            self.is_reduced = true;
            // The shortest route is not too far out, so the door can still be reached.
            attempt!(self.resurvey(budget));
        }
        Ok(self.survey.objection(self.steps as u32).is_none())
    }

    /// Starts afresh on the usable cells. Returns whether the door can be reached.
    #[inline(never)]
    const fn resurvey(&mut self, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let Some(survey) = attempt!(survey(&self.survey.usable, budget)) else { return Ok(false) };
        self.survey = survey;
        self.set_floor(&Floor::of(&self.survey.usable));
        self.schedule = Schedule::FRESH;
        Ok(true)
    }

    /// Goes on with a `floor` that has fewer passages, but every route of the steps in question. This
    /// happens in the first turn of all, so no stage has finished with the old floor.
    pub const fn narrow_to(&mut self, floor: &Floor) {
        if floor.passages() < self.floor.passages() {
            self.set_floor(floor);
            self.is_reduced = true;
        }
    }

    /// Forgets the cover and the order of any earlier floor.
    const fn set_floor(&mut self, floor: &Floor) {
        self.floor = *floor;
        self.cover.reset(floor);
        self.prices.clear();
        self.order.reset(floor);
    }
}

/// The work of a survey, with which every inquiry begins.
pub(super) const fn survey_units(grid: &Grid<MAX_WORDS>) -> u64 {
    grid.cells() as u64 / CELLS_PER_UNIT
}

/// [`Survey::of`], paid for from the budget.
pub(super) const fn survey(
    grid: &Grid<MAX_WORDS>,
    budget: &mut Budget,
) -> Result<Option<Survey<MAX_WORDS>>, OutOfBudget> {
    attempt!(budget.spend(survey_units(grid)));
    if !grid.has_door() {
        return Ok(Some(Survey::without_door(grid)));
    }
    Ok(at_narrowest!(grid, |grid| match Survey::of(&grid) {
        Some(survey) => Some(survey.resized()),
        None => None,
    }))
}
