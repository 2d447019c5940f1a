//! Why there is no exact count.

use core::fmt;

use crate::OutOfBudget;
use crate::base::heap::MEMORY_LIMIT;
use crate::base::text::Text;

/// Why an exact count was refused.
///
/// ```
/// # use const_maze_core::*;
/// # #[cfg(feature = "alloc")] {
/// let maze = Maze::parse("S...\n....\n...D")?;
/// assert_eq!(Solver::with_budget(1).count(&maze, 7), Err(CountError::OutOfBudget));
/// # }
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CountError {
    /// There are `u128::MAX` routes or more.
    Overflow,
    /// Counting would take more than 128 MiB.
    MemoryLimit,
    /// The [budget](OutOfBudget) ran out.
    OutOfBudget,
}

impl From<OutOfBudget> for CountError {
    fn from(_: OutOfBudget) -> Self {
        Self::OutOfBudget
    }
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Overflow => f.pad("the count does not fit in 128 bits"),
            Self::MemoryLimit => Text::<40>::display(f, |text| {
                text.write("counting needs more than {} MiB", &[(MEMORY_LIMIT >> 20) as u32]);
            }),
            Self::OutOfBudget => OutOfBudget.fmt(f),
        }
    }
}

impl core::error::Error for CountError {}
