//! The options of a repair.

use core::fmt;

use const_maze_core::{Maze, OutOfBudget, Solver};

use super::{Fix, fix_with};

/// [`fix`](fn@crate::fix) with options.
///
/// ```
/// # use const_maze_core::*;
/// # use const_maze_design::*;
/// let draft = Maze::parse("S.D\nX.X")?;
/// let fixed = Fixer::new().fill().only_add_walls().fix(&Solver::new(), &draft, draft.fill())?;
/// assert_eq!((fixed.maze().to_string().as_str(), fixed.steps()), ("S.D\nXXX", 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fixer {
    pub(super) fills: bool,
    pub(super) only_adds_walls: bool,
}

impl Fixer {
    /// With no options, it does what [`fix`](fn@crate::fix) does.
    pub const fn new() -> Self {
        Self { fills: false, only_adds_walls: false }
    }

    /// Makes the one route [fill](Maze::fill) the level. The door time follows from the walls.
    #[must_use]
    pub const fn fill(self) -> Self {
        Self { fills: true, ..self }
    }

    /// Keeps every wall that the level has, so that a drawn shape keeps its outline.
    #[must_use]
    pub const fn only_add_walls(self) -> Self {
        Self { only_adds_walls: true, ..self }
    }

    /// Fixes a level whose door time is now `steps`.
    pub fn fix(self, solver: &Solver, maze: &Maze, steps: u32) -> Result<Fix, FixError> {
        if self.only_adds_walls && maze.shortest().is_none() {
            return Err(if maze.has_door() { FixError::WalledOff } else { FixError::WalledIn });
        }
        fix_with(solver, self, maze, steps).map_err(|OutOfBudget| FixError::OutOfBudget)
    }
}

/// Why a [`Fixer`] has no fix.
///
/// ```
/// # use const_maze_core::*;
/// # use const_maze_design::*;
/// let fixed = Fixer::new().only_add_walls().fix(&Solver::new(), &Maze::parse("SXD")?, 2);
/// assert_eq!(fixed, Err(FixError::WalledOff));
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FixError {
    /// The solver's budget ran out before it could tell whether the level is right already.
    OutOfBudget,
    /// The door is walled off, and no wall may be removed.
    WalledOff,
    /// The level has no door and its start is walled in, and no wall may be removed.
    WalledIn,
}

impl fmt::Display for FixError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfBudget => OutOfBudget.fmt(f),
            Self::WalledOff => f.write_str("the door is walled off, and no wall may be removed"),
            Self::WalledIn => f.write_str("the start is walled in, and no wall may be removed"),
        }
    }
}

impl core::error::Error for FixError {}
