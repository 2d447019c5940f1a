//! Repairing a level, so that it has exactly one route.
//!
//! [`trial`] tries one change or two, which suits a level that is nearly right. Failing that,
//! [`redraw`] sketches a route and walls it in, which suits any level, and [`polish`] takes back
//! what it can of those changes. Every draft is unique, by the solver's count or by deduction, so a
//! search that runs out of work only misses a better one.

mod fixer;
mod judge;
mod polish;
mod redraw;
mod repair;
mod trial;

use core::fmt;

use const_maze_core::{Cell, Maze, OutOfBudget, Solver};

use crate::cells::Cells;
use crate::random::Random;
pub use fixer::{FixError, Fixer};
use repair::{Draft, Repair};

/// How many cells' worth of drafts to redraw, so that a small board gets several.
const CELLS_TO_REDRAW: u32 = 450;

/// Changes a level as little as it can find, so that it has exactly one route.
///
/// The size, the start and any door stay. So does the door time, unless moving it saves five or
/// more changes, or keeps them within an eighth of the cells. A level that cannot be won is fixed
/// too, and one that is right comes back as it is.
///
/// `solver` is only asked whether the level is right already. The search has limits of its own,
/// and always ends with a fix. [`Fixer`] has options.
///
/// ```
/// # use const_maze_core::*;
/// # use const_maze_design::*;
/// let fixed = fix(&Solver::new(), &Maze::parse("S..\n.X.\n..D")?, 4)?;
/// assert_eq!(fixed.maze().to_string(), "SX.\n.X.\n..D");
/// assert_eq!(fixed.steps(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fix(solver: &Solver, maze: &Maze, steps: u32) -> Result<Fix, OutOfBudget> {
    fix_with(solver, Fixer::new(), maze, steps)
}

fn fix_with(solver: &Solver, fixer: Fixer, maze: &Maze, steps: u32) -> Result<Fix, OutOfBudget> {
    let before = Draft { maze: *maze, steps };
    let wanted = Draft { maze: *maze, steps: if fixer.fills { maze.fill() } else { steps } };
    let is_right = solver.count_up_to(maze, wanted.steps, 2)? == 1;
    Ok(Fix { before, after: if is_right { wanted } else { search(&Repair::new(fixer, wanted)) } })
}

fn search(repair: &Repair) -> Draft {
    if let Some(draft) = trial::draft(repair) {
        return draft;
    }
    let random = &mut Random::new(0, 0);
    let mut redrawn =
        |sketch| polish::polish(repair, redraw::draft(repair, sketch, random), random);
    let first = redrawn(redraw::own_route(repair));
    let more = (1..(CELLS_TO_REDRAW / repair.cells()).min(4)).map(|_| redrawn(None));
    more.fold(first, |best, draft| repair.better(best, draft))
}

/// A level with exactly one route, and how [`fix`] came to it.
///
/// It is displayed as its changes, one a line.
///
/// ```
/// # use const_maze_core::*;
/// # use const_maze_design::*;
/// let fixed = fix(&Solver::new(), &Maze::parse("SXD")?, 3)?;
/// assert!(fixed.has_changes());
/// assert!(fixed.removed_walls().eq([Cell { row: 0, column: 1 }]));
/// assert_eq!(fixed.added_walls().count(), 0);
/// assert_eq!(
///     fixed.to_string(),
///     "removed the wall at row 1, column 2\nchanged the door time from 3 to 2",
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fix {
    before: Draft,
    after: Draft,
}

impl Fix {
    /// The board.
    pub const fn maze(&self) -> &Maze {
        &self.after.maze
    }

    /// The door time.
    pub const fn steps(&self) -> u32 {
        self.after.steps
    }

    /// Whether a cell or the door time has changed.
    pub fn has_changes(&self) -> bool {
        self.before != self.after
    }

    /// The cells that were floor and are now walls, in reading order.
    pub fn added_walls(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (Cells::open(&self.before.maze) - Cells::open(&self.after.maze)).iter()
    }

    /// The cells that were walls and are now floor, in reading order.
    pub fn removed_walls(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (Cells::open(&self.after.maze) - Cells::open(&self.before.maze)).iter()
    }
}

impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let added = self.added_walls().map(|cell| ("added a", cell));
        let removed = self.removed_walls().map(|cell| ("removed the", cell));
        let mut parting = "";
        for (change, cell) in added.chain(removed) {
            write!(f, "{parting}{change} wall at {cell}")?;
            parting = "\n";
        }
        match (self.before.steps, self.after.steps) {
            (old, new) if old != new => {
                let what = if self.maze().has_door() { "door time" } else { "steps" };
                write!(f, "{parting}changed the {what} from {old} to {new}")
            }
            _ if self.has_changes() => Ok(()),
            _ => f.write_str("changed nothing"),
        }
    }
}
