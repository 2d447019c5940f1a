//! A question that the opening search has left open, and all that is known about it so far.
//!
//! Every question comes down to one number of steps at a time, from the most down.

use super::schedule::{Schedule, Stage};
use super::{Findings, Question};
use crate::base::budget::Budget;
use crate::engine::cover::{Price, Prices};
use crate::engine::floor::{Floor, MAX_CELLS};
use crate::engine::mend::Blame;
use crate::engine::shortcut::cut_short;
use crate::engine::sweep::Order;
use crate::model::check::check;
use crate::model::grid::{Grid, MAX_WORDS};
use crate::rules::survey::{Survey, within_reach};
use crate::{Move, OutOfBudget, Reason};

/// A survey takes about a unit of work for this many cells.
const CELLS_PER_UNIT: u64 = 2;

/// A shortcut takes about a unit of work for this many steps of the route.
const STEPS_PER_UNIT: u64 = 64;

pub(super) struct Inquiry<'a> {
    pub question: Question,
    /// Receives the first routes end to end, as far as they fit. Door times need room for one.
    pub moves: &'a mut [Move],
    pub findings: Findings,
    /// The steps in question now, or 0 once all is settled.
    pub steps: u16,
    /// Whether one route is known to take them, while more are wanted.
    pub has_route: bool,
    /// The routes that take them, if the last stage found that out.
    pub counted: Option<u128>,
    /// The survey of the cells that are not too far out for those steps, and their floor.
    pub survey: Survey<MAX_WORDS>,
    pub floor: Floor,
    /// Whether no cell was too far out, so that a bound for this floor is one for the maze.
    pub is_whole: bool,
    pub schedule: Schedule,
    // What the stages have learnt about that floor.
    pub cover: Floor,
    pub prices: Prices<'a>,
    pub blame: Blame,
    pub order: Order,
}

impl<'a> Inquiry<'a> {
    /// It must [`begin`](Self::begin) before all else.
    pub const fn new(
        grid: &Grid<MAX_WORDS>,
        question: Question,
        moves: &'a mut [Move],
        prices: &'a mut [Price],
    ) -> Self {
        Self {
            question,
            moves,
            findings: Findings::NONE,
            steps: 0,
            has_route: false,
            counted: None,
            survey: Survey { usable: *grid, shortest: 0, at_most: 0, period: 2 },
            is_whole: true,
            floor: Floor::EMPTY,
            schedule: Schedule::FRESH,
            cover: Floor::EMPTY,
            prices: Prices::new(prices),
            blame: Blame::NONE,
            order: Order::NONE,
        }
    }

    pub const fn begin(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        if !attempt!(self.resurvey(budget)) {
            self.findings.reason = Some(Reason::WalledOff);
            return Ok(());
        }
        let steps = match self.question {
            Question::Routes { steps, .. } => steps,
            Question::Longest | Question::DoorTimes => self.survey.at_most as u32,
        };
        self.findings.reason = self.survey.objection(steps);
        self.descend(min!(steps, MAX_CELLS as u32) as u16, budget)
    }

    /// The stage whose turn it is, or `None` once all is settled.
    pub const fn next_stage(&mut self, budget: &mut Budget) -> Result<Option<Stage>, OutOfBudget> {
        if let Some(routes) = self.counted.take() {
            attempt!(self.settle(routes, budget));
        }
        Ok(if self.steps > 0 { Some(self.schedule.next()) } else { None })
    }

    /// The most routes that are worth counting.
    pub const fn limit(&self) -> u128 {
        if let Question::Routes { limit, .. } = self.question { limit } else { 1 }
    }

    /// Whether every route is to be counted.
    pub const fn is_exact_count(&self) -> bool {
        self.limit() == u128::MAX
    }

    pub const fn is_route(&self, moves: &[Move]) -> bool {
        check(&self.survey.usable, moves, Some(moves.len() as u32)).is_ok()
    }

    /// Records the number of routes that take the steps in question.
    const fn settle(&mut self, routes: u128, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let mut steps = self.steps as usize;
        self.findings.routes = routes;
        if routes > 0 {
            self.findings.note(steps as u16);
            if !matches!(self.question, Question::DoorTimes) {
                self.steps = 0;
                return Ok(());
            }
            while let Some(fewer) =
                attempt!(shorten(&self.survey.usable, self.moves, steps, budget))
            {
                steps = fewer;
                if self.is_route(self.moves.split_at(steps).0) {
                    self.findings.note(steps as u16);
                }
            }
        }
        self.descend(self.steps - 1, budget)
    }

    /// Turns to the most steps, up to `most`, that are still in question.
    const fn descend(&mut self, most: u16, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let least = if let Question::Routes { steps, .. } = self.question { steps } else { 0 };
        self.steps = min!(most, self.survey.at_most);
        while self.steps as u32 >= max!(least, self.survey.shortest as u32) {
            if !self.findings.door_times().contains(self.steps as u32)
                && attempt!(self.is_in_question(budget))
            {
                self.schedule.restart();
                self.give_head_start();
                return Ok(());
            }
            self.steps -= 1;
        }
        self.steps = 0;
        Ok(())
    }

    /// On a small board the first turns are most of the work, so the likeliest stage takes them.
    const fn give_head_start(&mut self) {
        let cells = self.floor.open as u64;
        self.schedule.delay(Stage::Ends, cells);
        if self.is_exact_count() {
            // Only a sweep can count many routes. The others can at best show that there are none.
            self.schedule.delay(Stage::Cover, 4 * cells);
            self.schedule.delay(Stage::Mend, 8 * cells);
            self.schedule.delay(Stage::Ends, 8 * cells);
            self.schedule.delay(Stage::Search, cells);
        } else if let Question::DoorTimes = self.question {
            // Most door times leave cells to spare, and the search finds those at once. Then an order
            // tells whether one sweep would find all the rest.
            self.schedule.delay(Stage::Cover, 3);
            self.schedule.delay(Stage::Mend, 3);
            self.schedule.delay(Stage::Order, 1);
            self.schedule.delay(Stage::Sweep, 3);
        } else if 5 * self.floor.passages() as u64 <= 7 * cells {
            // A floor with so few passages is mostly corridors, which are quick to sweep.
            self.schedule.delay(Stage::Cover, 2 * cells);
            self.schedule.delay(Stage::Mend, 3 * cells);
            self.schedule.delay(Stage::Search, cells / 4);
        }
    }

    /// Whether the steps pass the survey, also once the cells too far out for them are walled up.
    const fn is_in_question(&mut self, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        if self.survey.objection(self.steps as u32).is_some() {
            return Ok(false);
        }
        let usable = &mut self.survey.usable;
        let near = at_narrowest!(usable, |grid| within_reach(&grid, self.steps).resized());
        if crate::base::set::count(near.open) < self.floor.open {
            (*usable, self.is_whole) = (near, false);
            attempt!(self.resurvey(budget));
        }
        Ok(self.survey.objection(self.steps as u32).is_none())
    }

    /// Takes up the usable cells afresh. Returns whether the door can be reached.
    #[inline(never)]
    const fn resurvey(&mut self, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let Some(survey) = attempt!(survey(&self.survey.usable, budget)) else { return Ok(false) };
        self.survey = survey;
        self.floor = Floor::of(&self.survey.usable);
        self.cover.reset(&self.floor);
        self.schedule = Schedule::FRESH;
        self.prices.clear();
        self.order.clear();
        Ok(true)
    }
}

pub(super) const fn survey(
    grid: &Grid<MAX_WORDS>,
    budget: &mut Budget,
) -> Result<Option<Survey<MAX_WORDS>>, OutOfBudget> {
    attempt!(budget.spend(grid.cells() as u64 / CELLS_PER_UNIT));
    Ok(at_narrowest!(grid, |grid| match Survey::of(&grid) {
        Some(survey) => Some(survey.resized()),
        None => None,
    }))
}

/// Takes a shortcut on the route of `steps` in `moves`, and returns the steps that are left.
pub(super) const fn shorten(
    grid: &Grid<MAX_WORDS>,
    moves: &mut [Move],
    steps: usize,
    budget: &mut Budget,
) -> Result<Option<usize>, OutOfBudget> {
    attempt!(budget.spend((steps as u64).div_ceil(STEPS_PER_UNIT)));
    Ok(cut_short(grid, moves.split_at_mut(steps).0))
}
