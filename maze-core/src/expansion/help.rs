//! Finding the evidence against a false claim, and the ways to make it true.
//!
//! The solver checks every piece of advice. The build has failed already, so what the budget for
//! help does not cover is left out.

use core::marker::PhantomData;

use super::suspects::Suspects;
use super::times::Times;
use super::{Claim, Refutation, Routes};
use crate::base::budget::Budget;
use crate::base::heap::Heap;
use crate::engine::search::{Goal, search};
use crate::engine::strategy::Strategy;
use crate::rules::survey::reason;
use crate::{Cell, DoorTimes, Maze, Move, OutOfBudget, Route};

/// Helps with the false claims of one call, by asking `S`: a [`Strategy`] or the const search.
pub struct Helper<S> {
    /// No question gets more than half of this, so a hard one leaves something for the others.
    left: u64,
    /// What is left for drawings. The first can be as hard to find as the answer was.
    for_drawings: u64,
    /// The later ones get no more than this between them.
    for_later_drawings: u64,
    solver: PhantomData<S>,
}

/// The solver that const evaluation can run.
pub(super) struct ConstSearch;

impl<S> Helper<S> {
    /// A helper with `budget` for advice, and another for drawings.
    pub const fn new(budget: u64, for_drawings: u64) -> Self {
        Self { left: budget, for_drawings, for_later_drawings: budget, solver: PhantomData }
    }

    /// The budget of the next question. Setting one up takes time that no budget counts, so it has
    /// a fee.
    const fn allowance(&mut self, maze: &Maze) -> Result<u64, OutOfBudget> {
        self.left = self.left.saturating_sub(maze.0.cells() as u64 / 4 + 1);
        if self.left > 0 { Ok(self.left / 2) } else { Err(OutOfBudget) }
    }
}

/// The counterpart of `?` for a `const fn`.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

/// The methods of both helpers. A trait cannot serve here, as a `const fn` cannot call one.
macro_rules! help {
    ($($const:ident)?) => {
        /// The case against `claim`, given the `count` of routes up to its limit, and the
        /// `times` if they are known.
        pub $($const)? fn refute<'a>(
            &mut self,
            claim: Claim,
            maze: &'a Maze,
            steps: u32,
            count: u32,
            times: Option<Times>,
        ) -> Refutation<'a> {
            let (mut why_none, mut routes) = (None, [None; 2]);
            if count == 0 {
                why_none = Some(at_narrowest!(maze.0, |grid| reason(&grid, steps)));
            } else {
                routes = self.routes_to_draw(maze, steps, count);
            }
            let suspects = Suspects::new(maze, why_none, &routes);
            let fix = self.fix(claim, maze, steps, suspects);
            let times = if times.is_some() { times } else { self.times(claim, maze) };
            Refutation { claim, maze, steps, reason: why_none, routes, fix, times }
        }

        $($const)? fn routes_to_draw(&mut self, maze: &Maze, steps: u32, count: u32) -> Routes {
            let budget = &mut Budget(self.for_drawings);
            let routes = Self::routes_within(maze, steps, count, budget);
            let most = self.for_later_drawings;
            self.for_drawings = if budget.0 < most { budget.0 } else { most };
            if let Ok(routes) = routes { routes } else { [None; 2] }
        }

        /// Tries each suspect in turn, while half the budget is left.
        $($const)? fn fix(
            &mut self,
            claim: Claim,
            maze: &Maze,
            steps: u32,
            mut suspects: Suspects,
        ) -> Option<Cell> {
            let reserve = self.left / 2;
            while self.left > reserve && let Some(cell) = suspects.take() {
                let adds_wall = maze.is_open(cell);
                let changed = if adds_wall { maze.with_wall(cell) } else { maze.without_wall(cell) };
                let Some(changed) = changed else { continue };
                let Ok(routes) = self.routes(&changed, steps, claim.limit()) else { continue };
                if claim.holds(count_of(&routes)) {
                    return Some(cell);
                }
                if adds_wall && count_of(&routes) > 0 {
                    suspects.keep_on(&routes);
                }
            }
            None
        }

        $($const)? fn times(&mut self, claim: Claim, maze: &Maze) -> Option<Times> {
            let Ok(all) = self.door_times(maze) else { return None };
            let (mut times, mut steps) = (Times::NONE, 0);
            while steps < maze.0.cells() as u32 {
                if all.contains(steps) {
                    let is_unique = matches!(claim, Claim::Unique)
                        && matches!(self.routes(maze, steps, 2), Ok([Some(_), None]));
                    times.add(steps, is_unique);
                }
                steps += 1;
            }
            Some(times)
        }

        $($const)? fn routes(&mut self, maze: &Maze, steps: u32, limit: u32) -> Result<Routes, OutOfBudget> {
            let allowance = attempt!(self.allowance(maze));
            let budget = &mut Budget(allowance);
            let routes = Self::routes_within(maze, steps, limit, budget);
            self.left -= allowance - budget.0;
            routes
        }
    };
}

impl<H: Heap> Helper<Strategy<H>> {
    help!();

    fn routes_within(
        maze: &Maze,
        steps: u32,
        limit: u32,
        budget: &mut Budget,
    ) -> Result<Routes, OutOfBudget> {
        let mut strategy = Strategy::<H>::new(budget.0);
        let routes = match limit {
            1 => strategy.route(maze, steps).map(|route| [route.ok(), None]),
            _ => strategy.two_routes(maze, steps),
        };
        budget.0 = strategy.left();
        routes
    }

    fn door_times(&mut self, maze: &Maze) -> Result<DoorTimes, OutOfBudget> {
        let allowance = self.allowance(maze)?;
        let mut strategy = Strategy::<H>::new(allowance);
        let times = strategy.door_times(maze);
        self.left -= allowance - strategy.left();
        times
    }
}

impl Helper<ConstSearch> {
    help!(const);

    const fn routes_within(
        maze: &Maze,
        steps: u32,
        limit: u32,
        budget: &mut Budget,
    ) -> Result<Routes, OutOfBudget> {
        let mut moves = [Move::Up; 2 * 1023];
        let goal = &mut Goal { steps, limit, moves: &mut moves };
        let count = attempt!(at_narrowest!(maze.0, |grid| search(&grid, goal, budget)));
        let (mut routes, mut unread, mut index) = ([None; 2], moves.as_slice(), 0);
        while index < count as usize {
            let (mut route, moves) = (Route::blank(maze.start(), steps), unread);
            unread = unread.split_at(steps as usize).1;
            let moves = moves.split_at(steps as usize).0;
            route.moves.split_at_mut(steps as usize).0.copy_from_slice(moves);
            routes[index] = Some(route);
            index += 1;
        }
        Ok(routes)
    }

    const fn door_times(&mut self, maze: &Maze) -> Result<DoorTimes, OutOfBudget> {
        let allowance = attempt!(self.allowance(maze));
        self.left -= allowance;
        maze.door_times_within(allowance)
    }
}

const fn count_of([first, second]: &Routes) -> u32 {
    first.is_some() as u32 + second.is_some() as u32
}
