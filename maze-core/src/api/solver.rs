//! `Solver`, which lends heap memory to the [strategy](crate::engine::strategy).

use core::fmt;

use crate::base::heap::Vecs;
use crate::engine::strategy::Strategy;
use crate::{CountError, DoorTimes, Maze, OutOfBudget, Reason, Route, Verdict};

/// Solves and counts with help from the heap. Needs the `alloc` feature.
///
/// It solves as [`Maze`] does, but with as much memory as the question needs, which settles the
/// hardest boards sooner. No question takes more than 128 MiB, and most take far less.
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

    /// Starts a run of questions that share one such budget, and tells how much of it they use.
    pub fn meter(&self) -> Meter {
        Meter { strategy: Strategy::new(self.budget), budget: self.budget }
    }

    /// See [`Maze::route`]. On a hard board this may pick another route, though again the same one
    /// on every run and platform.
    pub fn route(&self, maze: &Maze, steps: u32) -> Result<Result<Route, Reason>, OutOfBudget> {
        self.meter().route(maze, steps)
    }
}

/// The budget of one [`Solver`] question, spread over as many as are asked of it.
///
/// ```
/// # use const_maze_core::*;
/// let maze = Maze::parse("S...\n....\n....\n...D")?;
/// let mut meter = Solver::with_budget(1000).meter();
/// assert_eq!(meter.solve(&maze, 14)?, Verdict::Escapes);
/// assert!(Solver::with_budget(meter.spent()).solve(&maze, 14).is_ok());
/// assert!(Solver::with_budget(meter.spent() - 1).solve(&maze, 14).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Meter {
    pub(crate) strategy: Strategy<Vecs>,
    budget: u64,
}

impl Meter {
    /// The units of work that the questions so far have used.
    pub fn spent(&self) -> u64 {
        self.budget - self.strategy.left()
    }

    /// See [`Solver::route`].
    pub fn route(&mut self, maze: &Maze, steps: u32) -> Result<Result<Route, Reason>, OutOfBudget> {
        Ok(self.strategy.route(maze, steps)?.map_err(|reason| maze.obstacle_or(steps, reason)))
    }
}

/// It also shows what each stage of the solver has spent and settled, in a form that may change.
impl fmt::Debug for Meter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Meter")
            .field("spent", &self.spent())
            .field("stages", self.strategy.ledger())
            .finish_non_exhaustive()
    }
}

/// Gives these questions of the strategy to both [`Solver`] and [`Meter`].
macro_rules! questions {
    ($($(#[$doc:meta])+ fn $name:ident($($argument:ident: $type:ty),*) -> $Answer:ty;)+) => {
        impl Solver {$(
            $(#[$doc])+
            pub fn $name(&self, maze: &Maze, $($argument: $type),*) -> $Answer {
                self.meter().$name(maze, $($argument),*)
            }
        )+}

        impl Meter {$(
            #[doc = concat!("See [`Solver::", stringify!($name), "`].")]
            pub fn $name(&mut self, maze: &Maze, $($argument: $type),*) -> $Answer {
                self.strategy.$name(maze, $($argument),*)
            }
        )+}
    };
}

questions! {
    /// See [`Maze::solve`].
    fn solve(steps: u32) -> Result<Verdict, OutOfBudget>;

    /// See [`Maze::longest`].
    fn longest() -> Result<Option<Route>, OutOfBudget>;

    /// See [`Maze::door_times`].
    fn door_times() -> Result<DoorTimes, OutOfBudget>;

    /// See [`Maze::count_up_to`].
    fn count_up_to(steps: u32, limit: u32) -> Result<u32, OutOfBudget>;

    /// The exact number of routes of exactly `steps`.
    fn count(steps: u32) -> Result<u128, CountError>;
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
