//! Finding the ways to make a false claim true.
//!
//! The solver checks every piece of advice. The build has failed already, so what the budget for
//! help does not cover is left out.

use core::marker::PhantomData;

use super::refutation::{Evidence, Refutation};
use super::suspects::Suspects;
use super::times::Times;
use super::{Claim, Message, Routes};
use crate::base::budget::Budget;
use crate::base::heap::Heap;
use crate::engine::search::Goal;
use crate::engine::strategy::Strategy;
use crate::engine::strategy::stack::InCompiler;
use crate::rules::survey::reason;
use crate::{Cell, DoorTimes, Maze, Move, OutOfBudget, Reason, Route};

/// Finds advice on the false claims of one call. `S` is the solver that it asks: a [`Strategy`] in
/// the macro, and `OnStack` in const evaluation.
pub struct Helper<S> {
    /// What remains of its budget.
    left: u64,
    solver: PhantomData<S>,
}

/// The solver that const evaluation can run.
pub(super) struct OnStack;

impl<S> Helper<S> {
    /// A helper with `budget` for all its advice.
    pub const fn new(budget: u64) -> Self {
        Self { left: budget, solver: PhantomData }
    }
}

/// Asks `$question` with half of what is left, so that a hard one leaves something for the others.
/// Setting a question up takes time that no budget counts, so each also pays a fee.
macro_rules! ask {
    ($helper:ident, $question:ident($maze:expr $(, $argument:expr)*)) => {{
        $helper.left = $helper.left.saturating_sub($maze.0.cells() as u64 / 4 + 1);
        let (reserve, mut budget) = ($helper.left / 2, Budget($helper.left.div_ceil(2)));
        let answer = match budget.0 {
            0 => Err(OutOfBudget),
            _ => Self::$question($maze, $($argument,)* &mut budget),
        };
        $helper.left = reserve + budget.0;
        answer
    }};
}

/// The methods of both helpers. A trait cannot serve here, as a `const fn` cannot call one.
macro_rules! help {
    ($($const:ident)?) => {
        /// The message for a false `claim`, with advice. With no `steps`, the maze is to be filled.
        ///
        /// `routes` are those that should not be there, as far as they are known, or `None` if
        /// the maze has no route. It finds the `times` unless they are given.
        pub $($const)? fn refute(
            &mut self,
            claim: Claim,
            maze: &Maze,
            steps: Option<u32>,
            routes: Option<&Routes>,
            mut times: Option<Times>,
        ) -> Message {
            let evidence = if let Some(routes) = routes { Ok(routes) } else { Err(why(maze, steps)) };
            let fix = self.fix(claim, maze, steps, evidence);
            if steps.is_some() && times.is_none() {
                times = self.times(claim, maze);
            }
            Refutation { claim, maze, steps, evidence, fix, times }.message()
        }

        /// A cell whose change makes the claim true. It leaves half the budget for the door times.
        $($const)? fn fix(
            &mut self,
            claim: Claim,
            maze: &Maze,
            steps: Option<u32>,
            evidence: Evidence,
        ) -> Option<Cell> {
            let mut suspects = Suspects::new(&maze.0, claim, steps.is_none(), evidence);
            let reserve = self.left / 2;
            while self.left > reserve && let Some(cell) = suspects.take() {
                let is_floor = maze.is_open(cell);
                let changed = if is_floor { maze.with_wall(cell) } else { maze.without_wall(cell) };
                let Some(changed) = &changed else { continue };
                let time = if let Some(steps) = steps { steps } else { changed.fill() };
                let Ok(routes) = ask!(self, routes(changed, time, claim)) else { continue };
                if claim.is_proved_by(&routes) {
                    return Some(cell);
                }
                if is_floor && steps.is_some() && routes[0].is_some() {
                    suspects.keep_those_on(&routes);
                }
            }
            None
        }

        $($const)? fn times(&mut self, claim: Claim, maze: &Maze) -> Option<Times> {
            let Ok(all) = ask!(self, door_times(maze)) else { return None };
            let mut times = Times::NONE;
            each!(0..maze.0.cells() as u32, |steps| if all.contains(steps) {
                let is_unique = matches!(claim, Claim::Unique)
                    && matches!(ask!(self, routes(maze, steps, claim)), Ok([Some(_), None]));
                times.add(steps, is_unique);
            });
            Some(times)
        }
    };
}

impl<H: Heap> Helper<Strategy<H>> {
    help!();

    fn routes(
        maze: &Maze,
        steps: u32,
        claim: Claim,
        budget: &mut Budget,
    ) -> Result<Routes, OutOfBudget> {
        Self::within(budget, |strategy| claim.routes(strategy, maze, steps))
    }

    fn door_times(maze: &Maze, budget: &mut Budget) -> Result<DoorTimes, OutOfBudget> {
        Self::within(budget, |strategy| strategy.door_times(maze))
    }

    fn within<T>(budget: &mut Budget, ask: impl FnOnce(&mut Strategy<H>) -> T) -> T {
        let mut strategy = Strategy::new(budget.0);
        let answer = ask(&mut strategy);
        budget.0 = strategy.left();
        answer
    }
}

impl Helper<OnStack> {
    help!(const);

    pub(super) const fn routes(
        maze: &Maze,
        steps: u32,
        claim: Claim,
        budget: &mut Budget,
    ) -> Result<Routes, OutOfBudget> {
        let mut moves = [Move::Up; 2 * 1023];
        let goal = &mut Goal { steps, limit: claim.limit(), moves: &mut moves };
        let mut routes = [None; 2];
        each!(0..attempt!(InCompiler::find(&maze.0, goal, budget)) as usize, |index| {
            let (_, moves) = moves.split_at(index * steps as usize);
            routes[index] = Some(Route::of_first(maze.start(), moves, steps));
        });
        Ok(routes)
    }

    const fn door_times(maze: &Maze, budget: &mut Budget) -> Result<DoorTimes, OutOfBudget> {
        InCompiler::door_times(&maze.0, budget)
    }
}

/// The plainest reason, given that no route takes `steps` or fills the maze. It takes no search.
const fn why(maze: &Maze, steps: Option<u32>) -> Reason {
    if let Some(steps) = steps {
        return at_narrowest!(maze.0, |grid| reason(&grid, steps));
    }
    if let Some(obstacle) = maze.fill_obstacle() { obstacle } else { Reason::RuledOut }
}
