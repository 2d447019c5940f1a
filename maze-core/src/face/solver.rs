//! The public face of the [strategy](crate::engine::strategy).

use crate::base::heap::Vecs;
use crate::engine::strategy::Strategy;
use crate::{CountError, DoorTimes, Maze, OutOfBudget, Reason, Route, Verdict};

/// Solves and counts with help from the heap. Needs the `alloc` feature.
///
/// It starts with the search of [`Maze`]. If that stalls, it turns to a larger memo and to a sweep
/// whose cost depends mostly on the width of the board. No question takes more than 128 MiB.
///
/// ```
/// # use const_maze_core::*;
/// let maze = Maze::parse("S...\n....\n....\n...D")?;
/// let solver = Solver::new();
/// assert_eq!(solver.solve(&maze, 14)?, Verdict::Escapes);
/// assert_eq!(solver.route(&maze, 14)??.steps(), 14);
/// assert_eq!(solver.door_times(&maze)?.longest(), Some(14));
/// assert_eq!(solver.count(&maze, 6)?, 20);
/// assert_eq!(solver.count_up_to(&maze, 6, 2)?, 2);
/// assert_eq!(Solver::with_budget(1).solve(&maze, 14), Err(OutOfBudget));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    budget: u64,
}

impl Solver {
    /// A solver that works for as long as it takes.
    pub const fn new() -> Self {
        Self::with_budget(u64::MAX)
    }

    /// A solver that has this [budget](OutOfBudget) for each question.
    pub const fn with_budget(budget: u64) -> Self {
        Self { budget }
    }

    /// See [`Maze::solve`].
    pub fn solve(&self, maze: &Maze, steps: u32) -> Result<Verdict, OutOfBudget> {
        self.count_up_to(maze, steps, 1).map(Verdict::of)
    }

    /// See [`Maze::route`]. Where that search stalls, this may pick another route, though again
    /// the same one on every run and platform.
    pub fn route(&self, maze: &Maze, steps: u32) -> Result<Result<Route, Reason>, OutOfBudget> {
        self.strategy().route(maze, steps)
    }

    /// See [`Maze::door_times`].
    pub fn door_times(&self, maze: &Maze) -> Result<DoorTimes, OutOfBudget> {
        self.strategy().door_times(maze)
    }

    /// See [`Maze::count_up_to`].
    pub fn count_up_to(&self, maze: &Maze, steps: u32, limit: u32) -> Result<u32, OutOfBudget> {
        self.strategy().count_up_to(maze, steps, limit)
    }

    /// The exact number of routes of exactly `steps`.
    pub fn count(&self, maze: &Maze, steps: u32) -> Result<u128, CountError> {
        self.strategy().count(maze, steps)
    }

    fn strategy(&self) -> Strategy<Vecs> {
        Strategy::new(self.budget)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
