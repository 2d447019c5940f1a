//! Mazes as the numbers that the macro writes.

use crate::model::grid::{Grid, MAX_WORDS};
use crate::{Cell, Maze, SmallMaze};

/// How the macro hands over a maze that it has already parsed.
pub struct Parts;

impl Parts {
    /// The rows, the columns, the start and the door; then the open cells.
    pub const fn of(Maze(grid): &Maze) -> ([u8; 6], [u64; MAX_WORDS]) {
        let Grid { open, rows, columns, start, door } = *grid;
        ([rows, columns, start.row, start.column, door.row, door.column], open)
    }

    /// The inverse of [`Parts::of`]. Empty words may be left off the end.
    pub const fn maze<const W: usize>(shape: [u8; 6], open: [u64; W]) -> Maze {
        Maze(Self::grid(shape, open).resized())
    }

    /// The same, for a board of one word.
    pub const fn small_maze(shape: [u8; 6], open: [u64; 1]) -> SmallMaze {
        SmallMaze(Self::grid(shape, open))
    }

    const fn grid<const W: usize>(shape: [u8; 6], open: [u64; W]) -> Grid<W> {
        let start = Cell { row: shape[2], column: shape[3] };
        let door = Cell { row: shape[4], column: shape[5] };
        Grid { open, rows: shape[0], columns: shape[1], start, door }
    }
}
