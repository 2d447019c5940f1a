//! Building a maze, and changing its walls.

use super::grid::{Grid, MAX_SIDE, MAX_WORDS};
use crate::{Cell, Maze, MediumMaze, SmallMaze};

impl<const W: usize> Grid<W> {
    const fn open(rows: u8, columns: u8, start: Cell, door: Cell) -> Option<Self> {
        let mut grid = Self { open: [0; W], rows, columns, start, door };
        let fits = rows <= MAX_SIDE && columns <= MAX_SIDE && grid.cells() as usize <= 64 * W;
        if !fits || !grid.contains(start) || !grid.contains(door) || start.is(door) {
            return None;
        }
        let mut index = 0;
        while index < grid.cells() {
            insert!(grid.open, index);
            index += 1;
        }
        Some(grid)
    }

    const fn with_wall(mut self, cell: Cell) -> Option<Self> {
        if !self.contains(cell) || cell.is(self.start) || cell.is(self.door) {
            return None;
        }
        remove!(self.open, self.index(cell));
        Some(self)
    }

    const fn without_wall(mut self, cell: Cell) -> Option<Self> {
        if !self.contains(cell) {
            return None;
        }
        insert!(self.open, self.index(cell));
        Some(self)
    }
}

macro_rules! editing {
    ($Maze:ident, $words:tt) => {
        impl $Maze {
            /// A board with no walls, or `None` if it is too large for this type, or if `start`
            /// and `door` are not two of its cells.
            ///
            #[doc = example!($Maze,
                        "let (start, door) = (maze.start(), maze.door());",
                        concat!("let room = ", stringify!($Maze), "::open(3, 4, start, door);"),
                        r#"assert_eq!(room, Some("S... .... ...D".parse()?));"#
                    )]
            pub const fn open(rows: u8, columns: u8, start: Cell, door: Cell) -> Option<Self> {
                Self::of(Grid::open(rows, columns, start, door))
            }

            /// This maze with a wall at `cell`, or `None` if that is the start, the door or off
            /// the board.
            ///
            #[doc = example!($Maze,
                        "let narrower = maze.with_wall(Cell { row: 1, column: 0 });",
                        r#"assert_eq!(narrower, Some("S.X. X.X. ...D".parse()?));"#,
                        "assert_eq!(maze.with_wall(maze.door()), None);"
                    )]
            pub const fn with_wall(&self, cell: Cell) -> Option<Self> {
                Self::of(self.0.with_wall(cell))
            }

            /// This maze with no wall at `cell`, or `None` if that is off the board.
            ///
            #[doc = example!($Maze,
                        "let wider = maze.without_wall(Cell { row: 0, column: 2 });",
                        r#"assert_eq!(wider, Some("S... ..X. ...D".parse()?));"#
                    )]
            pub const fn without_wall(&self, cell: Cell) -> Option<Self> {
                Self::of(self.0.without_wall(cell))
            }

            const fn of(grid: Option<Grid<$words>>) -> Option<Self> {
                if let Some(grid) = grid { Some(Self(grid)) } else { None }
            }
        }
    };
}

editing!(Maze, MAX_WORDS);
editing!(MediumMaze, 4);
editing!(SmallMaze, 1);
