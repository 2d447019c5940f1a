//! Building a maze, and changing its walls, its start and its door.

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
                        "let (start, door) = (maze.start(), maze.door().unwrap());",
                        concat!("let room = ", stringify!($Maze), "::open(3, 4, start, door);"),
                        r#"assert_eq!(room, Some("S... .... ...D".parse()?));"#
                    )]
            pub const fn open(rows: u8, columns: u8, start: Cell, door: Cell) -> Option<Self> {
                Self::of(Grid::open(rows, columns, start, door))
            }

            /// A board with walls where `is_open` is false, for levels in a format of their own.
            ///
            /// The start and the door are open in any case, and `is_open` is not asked about them.
            /// It is `None` where [`open`](Self::open) is.
            ///
            #[doc = example!($Maze,
                        "let tiles = [[0, 0, 9, 0], [0, 0, 9, 0], [0, 0, 0, 0]];",
                        "let is_open = |at: Cell| tiles[at.row as usize][at.column as usize] != 9;",
                        "let (start, door) = (Cell { row: 0, column: 0 }, Cell { row: 2, column: 3 });",
                        concat!("assert_eq!(", stringify!($Maze), "::from_fn(3, 4, start, door, is_open), Some(maze));")
                    )]
            pub fn from_fn(
                rows: u8,
                columns: u8,
                start: Cell,
                door: Cell,
                mut is_open: impl FnMut(Cell) -> bool,
            ) -> Option<Self> {
                let room = Self::open(rows, columns, start, door)?;
                room.cells()
                    .filter(|&cell| cell != start && cell != door && !is_open(cell))
                    .try_fold(room, |maze, cell| maze.with_wall(cell))
            }

            /// This maze with its start at `cell`, or `None` if that is the door or off the board.
            /// The old start becomes floor, and a wall at `cell` is removed.
            ///
            #[doc = example!($Maze,
                        "let moved = maze.with_start(Cell { row: 2, column: 0 });",
                        r#"assert_eq!(moved, Some("..X. ..X. S..D".parse()?));"#,
                        "assert_eq!(maze.with_start(maze.door().unwrap()), None);"
                    )]
            pub const fn with_start(&self, cell: Cell) -> Option<Self> {
                if self.0.is_door(cell) {
                    return None;
                }
                Self::of(self.0.with_start(cell).without_wall(cell))
            }

            /// This maze with its door at `cell`, or `None` if that is the start or off the board.
            /// The old door becomes floor, and a wall at `cell` is removed.
            ///
            #[doc = example!($Maze,
                        "let moved = maze.with_door(Cell { row: 0, column: 2 });",
                        r#"assert_eq!(moved, Some("S.D. ..X. ....".parse()?));"#
                    )]
            pub const fn with_door(&self, cell: Cell) -> Option<Self> {
                if cell.is(self.0.start) {
                    return None;
                }
                Self::of(Grid { door: cell, ..self.0 }.without_wall(cell))
            }

            /// This maze with no door, so that a route may end anywhere. The old door becomes floor.
            ///
            #[doc = example!($Maze,
                        r#"assert_eq!(maze.without_door().to_string(), "S.X.\n..X.\n....");"#,
                        "assert!(maze.without_door().solve(9).escapes());"
                    )]
            #[must_use]
            pub const fn without_door(&self) -> Self {
                Self(Grid { door: self.0.start, ..self.0 })
            }

            /// This maze with a wall at `cell`, or `None` if that is the start, the door or off
            /// the board.
            ///
            #[doc = example!($Maze,
                        "let narrower = maze.with_wall(Cell { row: 1, column: 0 });",
                        r#"assert_eq!(narrower, Some("S.X. X.X. ...D".parse()?));"#,
                        "assert_eq!(maze.with_wall(maze.door().unwrap()), None);"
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
