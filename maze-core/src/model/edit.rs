//! Building a maze, and changing its walls, its start and its door.

use super::grid::{Grid, MAX_SIDE};
use crate::{Cell, Maze, MediumMaze, SmallMaze};

impl<const W: usize> Grid<W> {
    /// A board with no walls, if it fits and holds its ends.
    const fn open(rows: u8, columns: u8, start: Cell, door: Option<Cell>) -> Option<Self> {
        let door = match door {
            Some(door) if door.is(start) => return None,
            Some(door) => door,
            None => start,
        };
        let mut grid = Self { open: [0; W], rows, columns, start, door };
        let fits = rows <= MAX_SIDE && columns <= MAX_SIDE && grid.cells() as usize <= 64 * W;
        if !fits || grid.cells() < 2 || !grid.contains(start) || !grid.contains(door) {
            return None;
        }
        each!(0..grid.cells(), |index| insert!(grid.open, index));
        Some(grid)
    }

    const fn with_cell(mut self, cell: Cell, is_open: bool) -> Self {
        if is_open != self.is_open(cell) {
            flip!(self.open, self.index(cell));
        }
        self
    }
}

macro_rules! editing {
    ($Maze:ident) => {
        impl $Maze {
            /// A board with no walls, or `None` if it is too large for this type, or if `start`
            /// and `door` are not two of its cells. For no door, see [`from_fn`](Self::from_fn).
            ///
            #[doc = example!($Maze,
                concat!("let room = ", stringify!($Maze), "::open(3, 4, maze.start(), Cell::new(2, 3));"),
                r#"assert_eq!(room, Some("S... .... ...D".parse()?));"#
            )]
            pub const fn open(rows: u8, columns: u8, start: Cell, door: Cell) -> Option<Self> {
                let Some(grid) = Grid::open(rows, columns, start, Some(door)) else { return None };
                Some(Self(grid))
            }

            /// A board with walls where `is_open` is false, for levels in a format of their own.
            /// `door` is a cell, or `None` if a route may end anywhere.
            ///
            /// The start and the door are open in any case, and `is_open` is not asked about them.
            /// It is `None` where [`open`](Self::open) is, and for a board of one cell.
            ///
            #[doc = example!($Maze,
                "let tiles = [[0, 0, 9, 0], [0, 0, 9, 0], [0, 0, 0, 0]];",
                "let is_open = |at: Cell| tiles[at.row as usize][at.column as usize] != 9;",
                concat!("let built = ", stringify!($Maze), "::from_fn(3, 4, Cell::new(0, 0), None, is_open);"),
                "assert_eq!(built, Some(maze.without_door()));"
            )]
            pub fn from_fn(
                rows: u8,
                columns: u8,
                start: Cell,
                door: impl Into<Option<Cell>>,
                mut is_open: impl FnMut(Cell) -> bool,
            ) -> Option<Self> {
                let door = door.into();
                let room = Self(Grid::open(rows, columns, start, door)?);
                room.cells()
                    .filter(|&cell| cell != start && Some(cell) != door && !is_open(cell))
                    .try_fold(room, |maze, cell| maze.with_wall(cell))
            }

            /// This maze with its start at `cell`, or `None` if that is the door or off the board.
            /// The old start becomes floor, and a wall at `cell` is removed.
            ///
            #[doc = example!($Maze,
                "let moved = maze.with_start(Cell::new(2, 0));",
                r#"assert_eq!(moved, Some("..X. ..X. S..D".parse()?));"#,
                "assert_eq!(maze.with_start(maze.door().unwrap()), None);"
            )]
            pub const fn with_start(&self, cell: Cell) -> Option<Self> {
                if self.0.is_door(cell) {
                    return None;
                }
                Self(self.0.with_start(cell)).without_wall(cell)
            }

            /// This maze with its door at `cell`, or `None` if that is the start or off the board.
            /// The old door becomes floor, and a wall at `cell` is removed.
            ///
            #[doc = example!($Maze,
                "let moved = maze.with_door(Cell::new(0, 2));",
                r#"assert_eq!(moved, Some("S.D. ..X. ....".parse()?));"#
            )]
            pub const fn with_door(&self, cell: Cell) -> Option<Self> {
                if cell.is(self.0.start) {
                    return None;
                }
                Self(Grid { door: cell, ..self.0 }).without_wall(cell)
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
                "let narrower = maze.with_wall(Cell::new(1, 0));",
                r#"assert_eq!(narrower, Some("S.X. X.X. ...D".parse()?));"#,
                "assert_eq!(maze.with_wall(maze.door().unwrap()), None);"
            )]
            pub const fn with_wall(&self, cell: Cell) -> Option<Self> {
                if !self.0.contains(cell) || cell.is(self.0.start) || cell.is(self.0.door) {
                    return None;
                }
                Some(Self(self.0.with_cell(cell, false)))
            }

            /// This maze with no wall at `cell`, or `None` if that is off the board.
            ///
            #[doc = example!($Maze,
                "let wider = maze.without_wall(Cell::new(0, 2));",
                r#"assert_eq!(wider, Some("S... ..X. ...D".parse()?));"#
            )]
            pub const fn without_wall(&self, cell: Cell) -> Option<Self> {
                if self.0.contains(cell) { Some(Self(self.0.with_cell(cell, true))) } else { None }
            }
        }
    };
}

editing!(Maze);
editing!(MediumMaze);
editing!(SmallMaze);
