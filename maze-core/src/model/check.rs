//! The route checker. It vouches for the search, so it uses none of it: it follows rows and
//! columns one move at a time, as the rules of the puzzle are told.

use core::fmt;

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
        };
        Text::<64>::display(f, |text| {
            text.write("move {} ", &[self.index as u32 + 1]);
            text.write(fault, &[]);
        })
    }
}

impl core::error::Error for RouteError {}

/// Follows `moves`, and with `steps` holds them to be a whole route of that length.
pub(crate) const fn check<const W: usize>(
    grid: &Grid<W>,
    moves: &[Move],
    steps: Option<u32>,
) -> Result<Cell, RouteError> {
    use RouteErrorKind::{Missing, OffBoard, PastDoor, Revisit, TooEarly, TooLate, Wall};
    if let Some(0) = steps {
        return Err(RouteError { index: 0, kind: TooLate });
    }
    let mut visited = [0u64; W];
    let mut cell = grid.start;
    let mut index = 0;
    let kind = loop {
        // No more than 1,023 moves are legal, so the index fits.
        let made = index as u32;
        if index == moves.len() {
            match steps {
                Some(steps) if made < steps => break Missing,
                _ => return Ok(cell),
            }
        }
        if grid.is_door(cell) {
            break PastDoor;
        }
        insert!(visited, grid.index(cell));
        cell = cell.after(moves[index]);
        match steps {
            _ if !grid.contains(cell) => break OffBoard,
            _ if !grid.is_open(cell) => break Wall,
            _ if has!(visited, grid.index(cell)) => break Revisit,
            Some(steps) if made + 1 < steps && cell.is(grid.door) => break TooEarly,
            Some(steps) if made + 1 == steps && grid.has_door() && !cell.is(grid.door) => {
                break TooLate;
            }
            Some(steps) if made == steps => break TooLate,
            _ => index += 1,
        }
    };
    Err(RouteError { index, kind })
}
