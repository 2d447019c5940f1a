//! Counting work, so that a search can be stopped at the same point on every machine.

use core::fmt;

/// The budget ran out before the answer was known. This says nothing about the maze.
///
/// A budget counts work, not time, so the result is the same on every run and platform, but for a
/// hard question to a [`Maze`](crate::Maze) on a microcontroller. One unit is one fork examined on a
/// board of up to 64 cells; a fork costs 2, 4 or 16 units on boards of up to 128, 256 or 1,024
/// cells. Other work is charged to match, at about a microsecond a unit on a desktop processor.
/// [`work_within`](crate::Maze::work_within) and `Solver::meter` tell what a question used.
///
/// ```
/// # use const_maze_core::*;
/// let maze = Maze::parse("S...\n....\n...D")?;
/// assert_eq!(maze.solve_within(11, 1), Err(OutOfBudget));
/// assert_eq!(maze.solve_within(11, 100), Ok(Verdict::Escapes));
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OutOfBudget;

impl fmt::Display for OutOfBudget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("the budget ran out before the answer was known")
    }
}

impl core::error::Error for OutOfBudget {}

/// The units of work that are left.
pub(crate) struct Budget(pub u64);

impl Budget {
    pub const fn spend(&mut self, units: u64) -> Result<(), OutOfBudget> {
        if self.0 < units {
            return Err(OutOfBudget);
        }
        self.0 -= units;
        Ok(())
    }
}

/// Evaluates `$work` with at most `$units` of the budget.
macro_rules! allow {
    ($budget:ident, $units:expr, $work:expr) => {{
        let reserve = $budget.0.saturating_sub($units);
        $budget.0 -= reserve;
        let result = $work;
        $budget.0 += reserve;
        result
    }};
}
