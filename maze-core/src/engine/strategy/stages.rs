//! What each stage does in one turn.

use super::Question;
use super::inquiry::{Inquiry, shorten, survey};
use super::schedule::Stage;
use crate::base::budget::Budget;
use crate::engine::cover::{Best, Piece, Terms, best_cover};
use crate::engine::ends;
use crate::engine::floor::{Floor, MAX_CELLS};
use crate::engine::mend::{Limits, Mended, mend};
use crate::engine::search::{Goal, Memo, search_with};
use crate::engine::sweep::{Choice, Draft, Sweep, Tally, Task, Words};
use crate::engine::variation::vary;
use crate::{Move, OutOfBudget, Reason};

/// The widest beam of orders that is worth its time.
const MOST_DRAFTS: u64 = 256;

/// More states than fit in any memory that a sweep is lent.
const MOST_STATES: u64 = 1 << 22;

/// With up to this many states for each cell, one sweep for all door times beats taking each in turn.
const NARROW: u64 = 128;

/// About what the search takes for each further route, where they are plenty.
const UNITS_PER_ROUTE: u128 = 64;

/// The memory for a turn of each stage. A stage makes do with less than it would like.
pub(super) enum Memory<'a> {
    Cover(&'a mut [Piece]),
    Mend(&'a mut [Piece]),
    Order(&'a mut [Draft], &'a mut [Choice]),
    /// The states, and a power of two of slots.
    Sweep(&'a mut [Words], &'a mut [u32]),
    /// The same.
    Times(&'a mut [Words], &'a mut [u32]),
    /// A memo, zeroed.
    Search(&'a mut [u64]),
    Ends,
    Variation,
}

/// The routes that a stage has counted, if it has settled the steps in question.
type Outcome = Result<Option<u128>, OutOfBudget>;

impl Inquiry<'_> {
    pub const fn take_turn(
        &mut self,
        memory: Memory,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let before = budget.0;
        let (stage, outcome) = match memory {
            Memory::Cover(pieces) => (Stage::Cover, self.cover(pieces, budget)),
            Memory::Mend(pieces) => (Stage::Mend, self.mend(pieces, budget)),
            Memory::Order(drafts, choices) => (Stage::Order, self.order(drafts, choices, budget)),
            Memory::Sweep(states, slots) => (Stage::Sweep, self.sweep(states, slots, budget)),
            Memory::Times(states, slots) => (Stage::Times, self.times(states, slots, budget)),
            Memory::Search(memo) => (Stage::Search, self.search(memo, budget)),
            Memory::Variation => (Stage::Variation, Ok(self.variation(budget))),
            Memory::Ends => (Stage::Ends, self.ends(budget)),
        };
        self.schedule.record(stage, before - budget.0);
        self.counted = attempt!(outcome);
        Ok(())
    }

    /// The work for a turn of mending or searching.
    pub const fn allowance(&self, stage: Stage) -> u64 {
        // The search meets routes one by one. If that looks quicker than a sweep, it has time to.
        let one_by_one = self.limit().saturating_mul(UNITS_PER_ROUTE);
        let is_due = matches!(stage, Stage::Search)
            && self.has_route
            && one_by_one < self.order.states as u128 / 16;
        let least = 2 * self.floor.open as u64 + if is_due { one_by_one as u64 } else { 0 };
        least.saturating_mul(self.schedule.effort(stage).pow(2))
    }

    /// The drafts that a turn of ordering keeps.
    pub const fn drafts(&self) -> usize {
        min!(self.schedule.effort(Stage::Order), MOST_DRAFTS) as usize
    }

    /// The states that a turn of sweeping keeps.
    pub const fn beam(&self) -> u64 {
        // A count is of no use unless it is whole, so it begins with what a small board will need.
        let whole = min!(max!(self.order.states / 4, 256), 4096);
        let least = if self.is_exact_count() { whole } else { 16 };
        min!(least * self.schedule.effort(Stage::Sweep).pow(2), MOST_STATES)
    }

    /// Whether the question is for an exact count, and no sweep in this memory can give it.
    pub const fn is_past_counting(&self) -> bool {
        let has_had_an_order = self.order.states < u64::MAX || self.schedule.is_idle(Stage::Order);
        self.is_exact_count() && self.schedule.is_idle(Stage::Sweep) && has_had_an_order
    }

    /// Bounds the steps, and prepares for mending and sweeping.
    #[inline(never)]
    const fn cover(&mut self, pieces: &mut [Piece], budget: &mut Budget) -> Outcome {
        self.schedule.set_idle(Stage::Cover, true);
        let mut terms = Terms::EMPTY;
        terms.reset(&self.floor);
        let best = best_cover(&terms, &mut self.cover, pieces, Some(&mut self.prices), budget);
        Ok(if let Best::Found = attempt!(best) { self.bound(self.cover.passages()) } else { None })
    }

    /// Notes that no route on this floor is longer, which may leave none for the steps in question.
    const fn bound(&mut self, at_most: u16) -> Option<u128> {
        self.survey.at_most = min!(self.survey.at_most, at_most);
        if self.steps <= at_most {
            return None;
        }
        if self.is_whole {
            self.findings.reason = Some(Reason::TooFewCells { at_most: at_most as u32 });
        }
        Some(0)
    }

    /// Looks for a route that is long enough, and cuts it short.
    #[inline(never)]
    const fn mend(&mut self, pieces: &mut [Piece], budget: &mut Budget) -> Outcome {
        let mut cover = self.cover;
        let units = self.allowance(Stage::Mend);
        let mended = if cover.passages() < self.steps {
            Ok(Mended::GaveUp)
        } else {
            allow!(
                budget,
                units,
                mend(
                    &self.floor,
                    &mut cover,
                    self.steps,
                    Limits::FULL,
                    &mut self.blame,
                    pieces,
                    budget
                )
            )
        };
        // Only more work could lead anywhere else.
        self.schedule.set_idle(Stage::Mend, mended.is_ok());
        match mended {
            Ok(Mended::Route(steps)) => self.fit(&cover, steps as usize, budget),
            Ok(Mended::AtMost(at_most)) => Ok(self.bound(at_most)),
            Ok(Mended::GaveUp) | Err(OutOfBudget) => Ok(None),
        }
    }

    /// Takes shortcuts on the route of `steps` in `cover`, until it has the steps in question.
    #[inline(never)]
    const fn fit(&mut self, cover: &Floor, mut steps: usize, budget: &mut Budget) -> Outcome {
        let mut route = [Move::Up; MAX_CELLS];
        cover.follow(route.split_at_mut(steps).0);
        while steps > self.steps as usize
            && let Some(fewer) = attempt!(shorten(&self.survey.usable, &mut route, steps, budget))
        {
            steps = fewer;
        }
        Ok(if steps == self.steps as usize {
            self.take_first(route.split_at(steps).0)
        } else {
            None
        })
    }

    /// Takes a route of the steps in question, if it passes the checker. If one is not enough, it
    /// becomes the cover, since other routes are likely to be near it.
    const fn take_first(&mut self, route: &[Move]) -> Option<u128> {
        if !self.is_route(route) {
            return None;
        }
        write(self.moves, 0, route);
        if self.limit() == 1 {
            return Some(1);
        }
        self.cover.reset(&self.floor);
        self.cover.join_along(route);
        self.has_route = true;
        self.schedule.restart();
        self.schedule.set_idle(Stage::Mend, true);
        self.schedule.set_idle(Stage::Ends, true);
        None
    }

    #[inline(never)]
    const fn variation(&mut self, budget: &mut Budget) -> Option<u128> {
        self.schedule.set_idle(Stage::Variation, true);
        let mut route = [Move::Up; MAX_CELLS];
        let route = route.split_at_mut(self.steps as usize).0;
        if !self.has_route || self.limit() != 2 {
            return None;
        }
        self.cover.follow(route);
        write(self.moves, 0, route);
        if !vary(&self.survey.usable, route, budget) || !self.is_route(route) {
            return None;
        }
        write(self.moves, route.len(), route);
        Some(2)
    }

    #[inline(never)]
    const fn order(
        &mut self,
        drafts: &mut [Draft],
        choices: &mut [Choice],
        budget: &mut Budget,
    ) -> Outcome {
        let room = min!(drafts.len() / 2, choices.len() / self.floor.open as usize);
        let (beam, states) = (min!(self.drafts(), room), self.order.states);
        self.schedule.set_idle(Stage::Order, beam < self.drafts() || beam as u64 == MOST_DRAFTS);
        attempt!(self.order.improve(&self.floor, beam, drafts, choices, budget));
        if self.order.states < states {
            self.schedule.set_idle(Stage::Sweep, false);
            let is_narrow = self.order.states <= NARROW * self.floor.open as u64;
            self.schedule.set_idle(
                Stage::Times,
                !(is_narrow && matches!(self.question, Question::DoorTimes)),
            );
        }
        Ok(None)
    }

    #[inline(never)]
    const fn sweep(
        &mut self,
        states: &mut [Words],
        slots: &mut [u32],
        budget: &mut Budget,
    ) -> Outcome {
        // Lengths take far fewer states than counts, so they go first, unless all routes are wanted.
        let limit = if self.has_route || self.is_exact_count() { self.limit() } else { 1 };
        let (steps, room) = (self.steps, states.len() as u64 * 2 / 3);
        let (beam, is_planned) = (min!(self.beam(), room), self.order.states < u64::MAX);
        self.schedule.set_idle(Stage::Sweep, beam == room || !is_planned);
        if !is_planned {
            return Ok(None);
        }
        let task = Task {
            floor: &self.floor,
            order: &self.order,
            prices: &self.prices,
            cover: &self.cover,
            tally: if limit == 1 { Tally::Lengths } else { Tally::Routes },
            steps,
            spread: 0,
            is_short: self.survey.is_short(steps),
            beam: beam as usize,
            is_strict: self.is_exact_count(),
        };
        let mut sweep = Sweep::new(task, states, slots);
        let is_exhaustive = attempt!(sweep.run(budget));
        let routes = min!(sweep.routes(steps), limit);
        if !is_exhaustive && routes < limit {
            return Ok(None);
        }
        let mut route = [Move::Up; MAX_CELLS];
        let route = route.split_at_mut(steps as usize).0;
        if routes == limit && limit < self.limit() {
            attempt!(sweep.trace(0, route, budget));
            return Ok(self.take_first(route));
        }
        let wanted = if is_exhaustive && self.moves.is_empty() { 0 } else { min!(routes, 2) };
        each!(0..wanted, |which| {
            attempt!(sweep.trace(which, route, budget));
            if !self.is_route(route) {
                return Ok(None);
            }
            write(self.moves, which as usize * route.len(), route);
        });
        Ok(Some(routes))
    }

    /// Sweeps a narrow floor for all the door times that are left.
    #[inline(never)]
    const fn times(
        &mut self,
        states: &mut [Words],
        slots: &mut [u32],
        budget: &mut Budget,
    ) -> Outcome {
        self.schedule.set_idle(Stage::Times, true);
        let task = Task {
            floor: &self.floor,
            order: &self.order,
            prices: &self.prices,
            cover: &self.cover,
            tally: Tally::Lengths,
            steps: self.steps,
            spread: self.steps - self.survey.shortest,
            is_short: false,
            beam: states.len(),
            is_strict: true,
        };
        let mut sweep = Sweep::new(task, states, slots);
        if attempt!(sweep.run(budget)) {
            each!(self.survey.shortest..self.steps + 1, |steps| if sweep.routes(steps) > 0 {
                self.findings.note(steps);
            });
            self.steps = 0;
        }
        Ok(None)
    }

    #[inline(never)]
    const fn search(&mut self, memo: &mut [u64], budget: &mut Budget) -> Outcome {
        let (units, limit) = (self.allowance(Stage::Search), self.limit());
        let is_last_turn = units >= budget.0;
        let most = min!(limit, u32::MAX as u128) as u32;
        let (goal, memo) = (
            &mut Goal { steps: self.steps as u32, limit: most, moves: self.moves },
            &mut Memo(memo),
        );
        let usable = &self.survey.usable;
        match allow!(
            budget,
            units,
            at_narrowest!(usable, |grid| search_with(&grid, goal, budget, memo))
        ) {
            Ok(routes) if routes < most || limit == most as u128 => Ok(Some(routes as u128)),
            Err(error) if is_last_turn => Err(error),
            _ => Ok(None),
        }
    }

    #[inline(never)]
    const fn ends(&mut self, budget: &mut Budget) -> Outcome {
        self.schedule.set_idle(Stage::Ends, true);
        each!(0..ends::CASES, |case| {
            let (rest, steps) = ends::case(self.survey.usable, self.steps as u32, case);
            if let Some(survey) = attempt!(survey(&rest, budget))
                && survey.objection(steps).is_none()
            {
                return Ok(None);
            }
        });
        Ok(Some(0))
    }
}

/// Copies `route` to `moves[at..]`, as far as it fits.
const fn write(moves: &mut [Move], at: usize, route: &[Move]) {
    each!(at..min!(at + route.len(), moves.len()), |index| moves[index] = route[index - at]);
}
