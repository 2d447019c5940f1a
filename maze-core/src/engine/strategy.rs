//! The one place that chooses between the search and the sweep, where there is a heap.
//!
//! The search answers most mazes at once, but can stall on any. The sweep never stalls, but is
//! slow or too large on wide open boards. So a question goes through these stages in turn:
//!
//! 1. if one route or a few would settle it, the very search that a `const` runs, briefly;
//! 2. the search with a large memo, for a fraction of what the sweep would cost;
//! 3. the sweep;
//! 4. if that is past its memory limit, the search again, to the end.
//!
//! Every limit counts work, so the choice is the same on every machine.

use core::iter::repeat_n;
use core::marker::PhantomData;

use crate::answer::CountError;
use crate::base::budget::Budget;
use crate::base::heap::Heap;
use crate::engine::position::left_after;
use crate::engine::questions::door_times_with;
use crate::engine::search::{Goal, Memo, search, search_with};
use crate::engine::sweep::Sweep;
use crate::model::grid::Grid;
use crate::rules::survey::{Survey, reason, usable_for};
use crate::{DoorTimes, Maze, Move, OutOfBudget, Outlook, Reason, Route, Verdict};

/// Stage 1 may examine this many forks for each step of the route.
const BRIEF_FORKS_PER_STEP: u64 = 2;

/// Stage 2 gets the sweep's guessed work divided by this.
const SEARCH_SHARE: u64 = 32;

/// A sweep that needs much more work than this would not fit in memory, so stage 2 ends here.
const MOST_BEFORE_SWEEP: u64 = 1 << 21;

/// The largest memo: 32 MiB.
const MEMO_WORDS: u64 = 1 << 22;

/// Answers questions within one budget, with memory from `H`.
pub struct Strategy<H> {
    budget: Budget,
    heap: PhantomData<H>,
}

/// Who found an answer. Only the search writes down moves.
enum Answer<T> {
    Searched(T),
    Swept(T),
}

impl<T> Answer<T> {
    fn value(self) -> T {
        let (Self::Searched(value) | Self::Swept(value)) = self;
        value
    }
}

impl<H: Heap> Strategy<H> {
    /// A strategy with `budget` units of work to spend.
    pub fn new(budget: u64) -> Self {
        Self { budget: Budget(budget), heap: PhantomData }
    }

    /// The units of the budget that are left.
    pub fn left(&self) -> u64 {
        self.budget.0
    }

    /// Up to two routes of exactly `steps`: fewer only if there are no more.
    pub fn two_routes(
        &mut self,
        maze: &Maze,
        steps: u32,
    ) -> Result<[Option<Route>; 2], OutOfBudget> {
        let Ok(first) = self.route(maze, steps)? else { return Ok([None; 2]) };
        let mut moves = [Move::Up; 2 * 1023];
        let goal = &mut Goal { steps, limit: 2, moves: &mut moves };
        let found = at_narrowest!(maze.0, |grid| search(&grid, goal, &mut self.budget))?;
        let other =
            moves.chunks(steps as usize).take(found as usize).find(|&moves| moves != first.moves());
        let second = other.map(|moves| {
            let mut route = first;
            route.moves[..moves.len()].copy_from_slice(moves);
            route
        });
        Ok([Some(first), second])
    }

    /// See [`Maze::solve`].
    pub fn solve(&mut self, maze: &Maze, steps: u32) -> Result<Verdict, OutOfBudget> {
        self.count_up_to(maze, steps, 1).map(Verdict::of)
    }

    /// See [`Maze::count_up_to`].
    pub fn count_up_to(&mut self, maze: &Maze, steps: u32, limit: u32) -> Result<u32, OutOfBudget> {
        let goal = &mut Goal { steps, limit, moves: &mut [] };
        at_narrowest!(maze.0, |grid| self.find(&grid, goal)).map(Answer::value)
    }

    /// See [`Maze::route`].
    pub fn route(&mut self, maze: &Maze, steps: u32) -> Result<Result<Route, Reason>, OutOfBudget> {
        let mut route = Route::blank(maze.start(), steps);
        at_narrowest!(maze.0, |grid| {
            let found = self.trace(&grid, steps, &mut route.moves)?;
            Ok(if found { Ok(route) } else { Err(reason(&grid, steps)) })
        })
    }

    /// See [`Maze::outlook`].
    pub fn outlook(
        &mut self,
        maze: &Maze,
        moves: &[Move],
        steps: u32,
    ) -> Result<Outlook, OutOfBudget> {
        let (rest, steps) = match left_after(&maze.0, moves, steps) {
            Ok(left) => left,
            Err(outlook) => return Ok(outlook),
        };
        let route = self.route(&Maze(rest), steps)?;
        Ok(route.map_or(Outlook::Lost, |route| Outlook::Winnable(route.moves[0])))
    }

    /// A longest route.
    pub fn longest(&mut self, maze: &Maze) -> Result<Option<Route>, OutOfBudget> {
        let Some(steps) = self.door_times(maze)?.longest() else { return Ok(None) };
        Ok(self.route(maze, steps)?.ok())
    }

    /// See [`Maze::door_times`].
    pub fn door_times(&mut self, maze: &Maze) -> Result<DoorTimes, OutOfBudget> {
        at_narrowest!(maze.0, |grid| {
            let Some(survey) = Survey::of(&grid) else { return Ok(DoorTimes::NONE) };
            let answer = self.race_to_the_end(
                survey.usable,
                |budget, memo| door_times_with(&grid, budget, memo),
                |budget, sweep| sweep.door_times::<H>(0..=survey.at_most, budget),
            );
            answer.map(Answer::value)
        })
    }

    /// The exact number of routes. It has no stage 4, which would meet them one by one.
    pub fn count(&mut self, maze: &Maze, steps: u32) -> Result<u128, CountError> {
        let count = at_narrowest!(maze.0, |grid| {
            let Some(usable) = usable_for(&grid, steps) else { return Ok(0) };
            // Stage 2 is far too short to reach this limit.
            let goal = &mut Goal { steps, limit: u32::MAX, moves: &mut [] };
            self.race(
                usable,
                |budget, memo| search_with(&usable, goal, budget, memo).map(u128::from),
                |budget, sweep| sweep.count::<H>(steps as u16, budget),
            )
        });
        match count?.value() {
            u128::MAX => Err(CountError::Overflow),
            count => Ok(count),
        }
    }

    fn find<const W: usize>(
        &mut self,
        grid: &Grid<W>,
        goal: &mut Goal,
    ) -> Result<Answer<u32>, OutOfBudget> {
        let Goal { steps, limit, .. } = *goal;
        let brief = BRIEF_FORKS_PER_STEP * u64::from(steps) * W as u64;
        if let Ok(found) = self.budget.allow(brief, |budget| search(grid, goal, budget)) {
            return Ok(Answer::Searched(found));
        }
        let Some(usable) = usable_for(grid, steps) else { return Ok(Answer::Searched(0)) };
        let length = steps as u16;
        self.race_to_the_end(
            usable,
            |budget, memo| search_with(&usable, goal, budget, memo),
            |budget, sweep| match limit {
                1 => Ok(sweep.door_times::<H>(length..=length, budget)?.contains(steps).into()),
                _ => Ok(sweep.count::<H>(length, budget)?.min(limit.into()) as u32),
            },
        )
    }

    /// Writes a route into `moves` if there is one.
    fn trace<const W: usize>(
        &mut self,
        grid: &Grid<W>,
        steps: u32,
        moves: &mut [Move],
    ) -> Result<bool, OutOfBudget> {
        match self.find(grid, &mut Goal { steps, limit: 1, moves })? {
            Answer::Swept(1..) => self.trace_known(grid, steps, moves).map(|()| true),
            answer => Ok(answer.value() > 0),
        }
    }

    /// Writes a route of several steps that only the sweep knows of: the walker takes a move that
    /// keeps the maze winnable, and asks again.
    fn trace_known<const W: usize>(
        &mut self,
        grid: &Grid<W>,
        steps: u32,
        moves: &mut [Move],
    ) -> Result<(), OutOfBudget> {
        for step in Move::ALL {
            let cell = grid.start.after(step);
            if grid.is_open(cell) && cell != grid.door {
                let mut rest = *grid;
                rest.walk(step);
                moves[0] = step;
                if self.trace(&rest, steps - 1, &mut moves[1..])? {
                    return Ok(());
                }
            }
        }
        // Some move works, so this is never reached. If it were, it must not pass for a NO.
        Err(OutOfBudget)
    }

    /// Stages 2 and 3.
    fn race<const W: usize, T>(
        &mut self,
        usable: Grid<W>,
        search: impl FnOnce(&mut Budget, &mut Memo) -> Result<T, OutOfBudget>,
        sweep: impl FnOnce(&mut Budget, &Sweep<W>) -> Result<T, CountError>,
    ) -> Result<Answer<T>, CountError> {
        let (plan, work) = Sweep::plan(usable);
        match self.search_for((work / SEARCH_SHARE).min(MOST_BEFORE_SWEEP), search) {
            Ok(answer) => Ok(Answer::Searched(answer)),
            Err(OutOfBudget) => sweep(&mut self.budget, &plan).map(Answer::Swept),
        }
    }

    /// Stages 2 to 4.
    fn race_to_the_end<const W: usize, T>(
        &mut self,
        usable: Grid<W>,
        mut search: impl FnMut(&mut Budget, &mut Memo) -> Result<T, OutOfBudget>,
        sweep: impl FnOnce(&mut Budget, &Sweep<W>) -> Result<T, CountError>,
    ) -> Result<Answer<T>, OutOfBudget> {
        match self.race(usable, &mut search, sweep) {
            Err(CountError::MemoryLimit) => self.search_for(u64::MAX, search).map(Answer::Searched),
            answer => answer.map_err(|_| OutOfBudget),
        }
    }

    /// Searches for at most `units`, with a memo of about the size that so much work can fill.
    fn search_for<T>(
        &mut self,
        units: u64,
        search: impl FnOnce(&mut Budget, &mut Memo) -> Result<T, OutOfBudget>,
    ) -> Result<T, OutOfBudget> {
        let mut words = H::List::default();
        words.extend(repeat_n(0, units.min(MEMO_WORDS) as usize));
        self.budget.allow(units, |budget| search(budget, &mut Memo(&mut words)))
    }
}

#[cfg(all(test, feature = "alloc"))]
mod tests {
    use super::*;
    use crate::base::heap::Vecs;

    #[test]
    fn a_known_route_is_traced_past_walls_the_door_and_losing_moves() {
        let maze = Maze::parse("..D. XXS. .... ....").unwrap();
        for steps in [3, 5, 7, 9, 11] {
            let moves = &mut [Move::Up; 11][..steps as usize];
            assert_eq!(Strategy::<Vecs>::new(1000).trace_known(&maze.0, steps, moves), Ok(()));
            assert_eq!(maze.check_route(moves, steps), Ok(()));
        }
    }
}
