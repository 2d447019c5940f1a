//! Counting work, so that a search can be stopped at the same point on every machine.

use core::fmt;

/// The budget ran out before the answer was known. This says nothing about the maze.
///
/// A budget counts work, not time, so the result is the same on every run, and on every platform
/// where [`Maze`](crate::Maze) has the same solving methods. A unit is about a microsecond on a
/// desktop processor. `Solver::meter` tells what a question used.
///
/// Each fork that the search examines costs 1, 2, 4 or 16 units, on a board of up to 64, 128, 256
/// or 1,024 cells. Other work is charged to match.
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
pub struct Budget(pub(crate) u64);

impl Budget {
    pub(crate) const fn spend(&mut self, units: u64) -> Result<(), OutOfBudget> {
        if self.0 < units {
            return Err(OutOfBudget);
        }
        self.0 -= units;
        Ok(())
    }
}

/// Evaluates `$work` with an allowance of `$units` from the budget. It gives `Ok(None)` if the
/// allowance runs out, and `Err(OutOfBudget)` if the budget does.
///
/// Work that is cut off is charged its whole allowance. So a budget either pays for just the work
/// that would be done with no budget, or runs out: it never changes which work is done.
macro_rules! allow {
    ($budget:ident, $units:expr, $work:expr) => {{
        let (before, units) = ($budget.0, $units);
        let reserve = before.saturating_sub(units);
        $budget.0 -= reserve;
        match $work {
            Ok(value) => {
                $budget.0 += reserve;
                Ok(Some(value))
            }
            Err($crate::OutOfBudget) if units <= before => {
                $budget.0 = reserve;
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }};
}

/// Calls a `_within` method with a budget that would last for millennia. The loop never repeats:
/// it stands in for an `unwrap`, which would bring panic code into firmware.
macro_rules! unbounded {
    ($asked:ident.$within:ident($($argument:expr),*)) => {
        loop {
            if let Ok(answer) = $asked.$within($($argument,)* u64::MAX) {
                break answer;
            }
        }
    };
}
