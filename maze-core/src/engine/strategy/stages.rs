//! One turn of each stage: it runs a method, and says what the result proves.
//!
//! This is where giving up is kept apart from NO. A stage makes do with the memory that it is lent,
//! and a method that ran out of anything leads to [`Outcome::Undecided`], or to a route that has
//! passed the checker.
//!
//! The turns are kept out of line, so that the stack holds the tables of only one at a time.

use super::Question;
use super::inquiry::Outcome::Undecided;
use super::inquiry::{Inquiry, Outcome, survey};
use super::opening::{by_passages, goal};
use super::policy::{MOST_DRAFTS, widest_beam};
use super::schedule::{Stage, Status};
use crate::base::budget::Budget;
use crate::engine::bottleneck::{END_CASES, end_case};
use crate::engine::cover::{Best, Piece, Terms, best_cover};
use crate::engine::floor::{Floor, MAX_CELLS};
use crate::engine::mend::{Mended, mend};
use crate::engine::passages::narrowed;
use crate::engine::search::{Memo, search_with};
use crate::engine::shortcut::cut_short;
use crate::engine::sweep::{Count, Draft, Link, Sweep, Terrain};
use crate::model::grid::MAX_WORDS;
use crate::{Move, OutOfBudget};

pub(super) type Turn = Result<Outcome, OutOfBudget>;

impl Inquiry<'_> {
    /// If the routes must fill the floor, takes from it the passages that none of them can use, which
    /// helps the sweep. Then counts the routes by deciding passages.
    #[inline(never)]
    pub const fn passages(&mut self, budget: &mut Budget) -> Turn {
        if self.steps + 1 != self.floor.open {
            return self.reroute(budget);
        }
        let is_first_turn = self.schedule.turns(Stage::Passages) == 0 && self.first_route.is_none();
        // The other questions go on to fewer steps, whose routes may need the passages that this removes.
        if is_first_turn && matches!(self.question, Question::Routes { .. }) {
            let Some(floor) = attempt!(narrowed(&self.survey.usable, budget)) else {
                return Ok(Outcome::Counted(0));
            };
            self.narrow_to(&floor);
            // Under `fill` these stages have not been seen to beat the passages. The sweep has.
            self.schedule.finish(&[Stage::Cover, Stage::Mend, Stage::Bottlenecks]);
        }
        if self.is_exact_count() {
            // Routes that were too many for the opening to list are quicker to count by a sweep.
            return Ok(Undecided(Status::Finished));
        }
        let (units, limit) = (self.allowance(Stage::Passages), self.limit());
        let goal = &mut goal(self.steps as u32, limit, self.moves);
        let found = by_passages(units, &self.survey.usable, goal, budget);
        match attempt!(found) {
            Some(routes) => Ok(counted_up_to(routes, goal.limit, limit)),
            None => Ok(Undecided(Status::Ready)),
        }
    }

    /// Looks for more routes on the very cells of the first, which they then fill. There may be routes
    /// on other cells too, so this proves something only if it finds as many as are wanted.
    const fn reroute(&mut self, budget: &mut Budget) -> Turn {
        const W: usize = MAX_WORDS;
        let Some(first_route) = &self.first_route else { return Ok(Undecided(Status::Waiting)) };
        let mut its_cells = self.survey.usable;
        each!(0..first_route.cells, |cell| {
            if first_route.degree(cell) == 0 {
                remove!(its_cells.open, cell);
            }
        });
        let (units, limit) = (self.allowance(Stage::Passages), self.limit());
        let goal = &mut goal(self.steps as u32, limit, self.moves);
        Ok(match attempt!(by_passages(units, &its_cells, goal, budget)) {
            Some(routes) if routes as u128 == limit => Outcome::Counted(limit),
            Some(_) => Undecided(Status::Finished),
            None => Undecided(Status::Ready),
        })
    }

    /// Bounds the steps by the best cover. Mending starts from it, and the sweep uses its prices.
    #[inline(never)]
    pub const fn cover(&mut self, pieces: &mut [Piece], budget: &mut Budget) -> Turn {
        let mut terms = Terms::EMPTY;
        terms.reset(&self.floor);
        match attempt!(best_cover(&terms, &mut self.cover, pieces, Some(&mut self.prices), budget))
        {
            Best::Found => {
                self.schedule.set_status(Stage::Mend, Status::Ready);
                Ok(Outcome::AtMost(self.cover.passages()))
            }
            Best::NoRoom => Ok(Undecided(Status::OutOfMemory)),
            // The survey has found a route on this floor, and every route is a cover.
            Best::Impossible => Ok(faulty()),
        }
    }

    /// Looks for a route that is long enough, and cuts it short.
    #[inline(never)]
    pub const fn mend(&mut self, pieces: &mut [Piece], budget: &mut Budget) -> Turn {
        if self.cover.passages() < self.steps {
            // There is no cover yet. A best one this short would have settled these steps.
            return Ok(Undecided(Status::Waiting));
        }
        let (mut cover, limits) = (self.cover, self.mending_limits);
        let mended = allow!(
            budget,
            self.allowance(Stage::Mend),
            mend(&self.floor, &mut cover, self.steps, limits, &mut self.blame, pieces, budget)
        );
        match attempt!(mended) {
            Some(Mended::Route(steps)) => self.cut_to_length(&cover, steps as usize, budget),
            Some(Mended::AtMost(at_most)) => Ok(Outcome::AtMost(at_most)),
            Some(Mended::GaveUp) => Ok(Undecided(Status::OutOfMemory)),
            None => Ok(Undecided(Status::Ready)),
        }
    }

    /// Takes shortcuts on the route of `steps` in `cover`, until it has the steps in question.
    #[inline(never)]
    const fn cut_to_length(
        &mut self,
        cover: &Floor,
        mut steps: usize,
        budget: &mut Budget,
    ) -> Turn {
        let mut route = [Move::Up; MAX_CELLS];
        cover.follow(route.split_at_mut(steps).0);
        if !self.floor.has_door() {
            // The route may stop anywhere. If the longest is wanted, all of it is of use.
            if let Question::Longest = self.question {
                self.steps = steps as u16;
            }
            steps = self.steps as usize;
        }
        while steps > self.steps as usize
            && let Some(fewer) = attempt!(cut_short(
                &self.survey.usable,
                route.split_at_mut(steps).0,
                steps - self.steps as usize,
                budget
            ))
        {
            steps = fewer;
        }
        if steps != self.steps as usize {
            // No choice of shortcuts was found that saves just enough.
            return Ok(Undecided(Status::Finished));
        }
        Ok(self.offer_first_route(route.split_at(steps).0))
    }

    /// Accepts a route of the steps in question, if it passes the checker.
    const fn offer_first_route(&mut self, route: &[Move]) -> Outcome {
        if !self.is_route(route) {
            return faulty();
        }
        write(self.moves, 0, route);
        if self.limit() == 1 {
            return Outcome::Counted(1);
        }
        self.first_route = Some(self.floor.along(route));
        Outcome::FirstRoute
    }

    /// There is no route if the survey objects to every way on from the start and the door.
    #[inline(never)]
    pub const fn bottlenecks(&self, budget: &mut Budget) -> Turn {
        if !self.floor.has_door() {
            return Ok(Undecided(Status::Finished));
        }
        each!(0..END_CASES, |case| {
            let (rest, steps_left) = end_case(self.survey.usable, self.steps as u32, case);
            if let Some(survey) = attempt!(survey(&rest, budget))
                && survey.objection(steps_left).is_none()
            {
                return Ok(Undecided(Status::Finished));
            }
        });
        Ok(Outcome::Counted(0))
    }

    /// Looks for a better order, which gives the sweeps another chance.
    #[inline(never)]
    pub const fn order(
        &mut self,
        drafts: &mut [Draft],
        links: &mut [Link],
        budget: &mut Budget,
    ) -> Turn {
        let room = min!(drafts.len() / 2, links.len() / self.order.len as usize);
        let beam = min!(self.drafts(), room);
        if beam > 0 && attempt!(self.order.improve(&self.floor, beam, drafts, links, budget)) {
            self.schedule.set_status(Stage::Sweep, Status::Ready);
            self.schedule.set_status(Stage::Times, Status::Waiting);
        }
        Ok(Undecided(if beam < self.drafts() {
            Status::OutOfMemory
        } else if beam as u64 == MOST_DRAFTS {
            Status::Finished
        } else {
            Status::Ready
        }))
    }

    /// Sweeps for the steps in question. The number of `slots` is a power of two.
    #[inline(never)]
    pub const fn sweep(
        &mut self,
        memory: &mut [u64],
        slots: &mut [u32],
        budget: &mut Budget,
    ) -> Turn {
        if !self.order.exists() {
            return Ok(Undecided(Status::Waiting));
        }
        let is_counting = self.is_counting();
        let wanted = if is_counting { self.limit() } else { 1 };
        let mut plan = self.sweep_plan();
        let capacity = memory.len() / plan.state_words(self.floor.open);
        let can_widen = self.can_widen_beam(capacity);
        if let Some(beam) = &mut plan.beam {
            *beam = min!(*beam, widest_beam(capacity));
        }
        let guide = if let Some(route) = &self.first_route { route } else { &self.cover };
        let terrain =
            Terrain { floor: &self.floor, order: &self.order, prices: &self.prices, guide };
        let mut sweep = Sweep::new(terrain, plan, memory, slots);
        attempt!(sweep.run(budget));
        let routes = match sweep.routes(self.steps) {
            Count::Exact(0) => return Ok(Outcome::Counted(0)),
            // Nobody wants the moves, and an exact count needs no route to vouch for it.
            Count::Exact(routes) if wanted == self.limit() && self.moves.is_empty() => {
                return Ok(Outcome::Counted(min!(routes, wanted)));
            }
            Count::Exact(routes) => routes,
            // The routes that were dropped do not matter, since enough are left.
            Count::AtLeast(routes) if routes >= wanted => routes,
            // Too few are left, and those that were dropped might have been enough.
            Count::AtLeast(_) if can_widen => return Ok(Undecided(Status::Ready)),
            Count::AtLeast(_) => return Ok(Undecided(Status::OutOfMemory)),
        };

        let mut route = [Move::Up; MAX_CELLS];
        let route = route.split_at_mut(self.steps as usize).0;
        if !is_counting {
            attempt!(sweep.trace(0, route, budget));
            return Ok(self.offer_first_route(route));
        }
        // No caller wants the moves of more than two routes.
        each!(0..min!(routes, 2), |which| {
            attempt!(sweep.trace(which, route, budget));
            if !self.is_route(route) {
                return Ok(faulty());
            }
            write(self.moves, which as usize, route);
        });
        Ok(Outcome::Counted(min!(routes, wanted)))
    }

    /// Sweeps for all the door times that are left. It takes the same memory as [`Self::sweep`].
    #[inline(never)]
    pub const fn times(
        &mut self,
        memory: &mut [u64],
        slots: &mut [u32],
        budget: &mut Budget,
    ) -> Turn {
        const W: usize = MAX_WORDS;
        if !self.order.exists() {
            return Ok(Undecided(Status::Waiting));
        }
        let plan = self.times_plan();
        let terrain = Terrain {
            floor: &self.floor,
            order: &self.order,
            prices: &self.prices,
            guide: &self.cover,
        };
        let mut sweep = Sweep::new(terrain, plan, memory, slots);
        attempt!(sweep.run(budget));
        let mut times = [0; W];
        each!(self.steps - plan.spread..self.steps + 1, |steps| {
            match sweep.routes(steps) {
                Count::Exact(0) => {}
                Count::Exact(_) => insert!(times, steps),
                Count::AtLeast(_) => return Ok(Undecided(Status::OutOfMemory)),
            }
        });
        Ok(Outcome::DoorTimes(times))
    }

    /// Searches for the steps in question. The `memo` is all zeros.
    #[inline(never)]
    pub const fn search(&mut self, memo: &mut [u64], budget: &mut Budget) -> Turn {
        let (units, limit) = (self.search_allowance(), self.limit());
        let goal = &mut goal(self.steps as u32, limit, self.moves);
        let (usable, memo) = (&self.survey.usable, &mut Memo(memo));
        let found = allow!(
            budget,
            units,
            at_narrowest!(usable, |grid| search_with(&grid, goal, budget, memo))
        );
        match attempt!(found) {
            Some(routes) => Ok(counted_up_to(routes, goal.limit, limit)),
            None => Ok(Undecided(Status::Ready)),
        }
    }
}

/// The outcome if a method has gone wrong. Tests stop here. For users the other stages carry on, and
/// in the end the search settles the question.
const fn faulty() -> Outcome {
    #[cfg(test)]
    panic!("a method has contradicted the survey or the checker");
    #[cfg(not(test))]
    Undecided(Status::Faulty)
}

/// The search and the passages count only to `u32::MAX`. If one stopped at its `search_limit` and the
/// question's `limit` is higher, nothing is proved.
pub(super) const fn counted_up_to(routes: u32, search_limit: u32, limit: u128) -> Outcome {
    if routes == search_limit && (routes as u128) < limit {
        Undecided(Status::Ready)
    } else {
        Outcome::Counted(routes as u128)
    }
}

/// Writes route number `which`, from 0, to its place in `moves`, as far as it fits.
const fn write(moves: &mut [Move], which: usize, route: &[Move]) {
    let at = which * route.len();
    each!(at..min!(at + route.len(), moves.len()), |index| moves[index] = route[index - at]);
}
