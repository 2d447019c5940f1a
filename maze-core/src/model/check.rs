//! The rules of walking, and the route checker. The checker vouches for the solver's routes, so it
//! shares no code with the solver: it follows rows and columns one move at a time.

use core::fmt;

use crate::base::set::Set;
use crate::base::text::Text;
use crate::model::grid::Grid;
use crate::{Cell, Move};

/// Which move is illegal, and why.
///
/// ```
/// # use const_maze_core::*;
/// let error = Maze::parse("S.\nXD")?.check_moves(&[Move::Down]).unwrap_err();
/// assert_eq!((error.index(), error.kind()), (0, RouteErrorKind::Wall));
/// assert_eq!(error.to_string(), "move 1 runs into a wall");
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RouteError {
    index: usize,
    kind: RouteErrorKind,
}

/// The cause of a [`RouteError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RouteErrorKind {
    /// The move leaves the board.
    OffBoard,
    /// The move runs into a wall.
    Wall,
    /// The move enters a cell for the second time.
    Revisit,
    /// The walk has already ended at the door.
    PastDoor,
    /// The move enters the door before the last step.
    TooEarly,
    /// The steps run out with this move, or before it, and the walker is not at the door.
    TooLate,
    /// The moves end before this one, with steps still to go.
    Missing,
    /// The move is not written as `U`, `D`, `L` or `R`.
    UnknownLetter,
    /// The steps have run out before this move, on a maze with no door.
    PastLastStep,
}

impl RouteError {
    pub(crate) const fn new(index: usize, kind: RouteErrorKind) -> Self {
        Self { index, kind }
    }

    /// The index of the move at fault, from 0. The message counts from 1.
    pub const fn index(&self) -> usize {
        self.index
    }

    /// What is wrong with it.
    pub const fn kind(&self) -> RouteErrorKind {
        self.kind
    }
}

impl fmt::Display for RouteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fault = match self.kind {
            RouteErrorKind::OffBoard => "leaves the board",
            RouteErrorKind::Wall => "runs into a wall",
            RouteErrorKind::Revisit => "enters a cell for the second time",
            RouteErrorKind::PastDoor => "goes on past the door",
            RouteErrorKind::TooEarly => "reaches the door too early",
            RouteErrorKind::TooLate => "is too late to reach the door in time",
            RouteErrorKind::Missing => "is missing",
            RouteErrorKind::UnknownLetter => "is not `U`, `D`, `L` or `R`",
            RouteErrorKind::PastLastStep => "goes on past the last step",
        };
        Text::<64>::display(f, |text| {
            text.write("move {} ", &[self.index as u32 + 1]);
            text.write(fault, &[]);
        })
    }
}

impl core::error::Error for RouteError {}

/// Why `step` is illegal for a walker who has left the cells `walked`, or `None` if it is legal.
/// With `steps_left`, the walker must enter any door on the last of those steps, and on no other.
pub(crate) const fn objection<const W: usize>(
    grid: &Grid<W>,
    walked: &Set<W>,
    walker: Cell,
    step: Move,
    steps_left: Option<u32>,
) -> Option<RouteErrorKind> {
    let next = walker.after(step);
    Some(match steps_left {
        _ if grid.is_door(walker) => RouteErrorKind::PastDoor,
        Some(0) => out_of_steps(grid),
        _ if !grid.contains(next) => RouteErrorKind::OffBoard,
        _ if !grid.is_open(next) => RouteErrorKind::Wall,
        _ if has!(walked, grid.index(next)) => RouteErrorKind::Revisit,
        Some(2..) if grid.is_door(next) => RouteErrorKind::TooEarly,
        Some(1) if grid.has_door() && !grid.is_door(next) => RouteErrorKind::TooLate,
        _ => return None,
    })
}

const fn out_of_steps<const W: usize>(grid: &Grid<W>) -> RouteErrorKind {
    if grid.has_door() { RouteErrorKind::TooLate } else { RouteErrorKind::PastLastStep }
}

/// Follows `moves`, and with `steps` holds them to be a whole route of that length.
pub(crate) const fn check<const W: usize>(
    grid: &Grid<W>,
    moves: &[Move],
    steps: Option<u32>,
) -> Result<Cell, RouteError> {
    let (mut walked, mut walker, mut steps_left) = ([0; W], grid.start, steps);
    each!(0..moves.len(), |index| {
        if let Some(kind) = objection(grid, &walked, walker, moves[index], steps_left) {
            return Err(RouteError { index, kind });
        }
        insert!(walked, grid.index(walker));
        walker = walker.after(moves[index]);
        if let Some(steps_left) = &mut steps_left {
            *steps_left -= 1;
        }
    });
    match steps_left {
        Some(1..) => Err(RouteError { index: moves.len(), kind: RouteErrorKind::Missing }),
        // A route has at least one step.
        Some(0) if moves.is_empty() => Err(RouteError { index: 0, kind: out_of_steps(grid) }),
        _ => Ok(walker),
    }
}
