//! The public maze types, and what they can tell without solving.

use core::fmt;

use super::check::check;
use super::draw::Drawing;
use super::grid::{Grid, MAX_SIDE, MAX_WORDS};
use crate::base::set::count;
use crate::{Cell, Move, RouteError};

/// A board of up to 32×32 cells, with one start, and one door or [none](Self::has_door).
///
/// Every question is a `const fn` that needs no heap. A hard one takes up to 64 KiB of stack, or
/// a little more if unoptimised. With no budget and over 256 cells, a very hard one takes 256 KiB.
///
/// On bare metal and ESP-IDF the only solving method is the depth-first search, which takes far less
/// stack but can stall. The features `search-only` and `all-methods` make that choice for any target.
///
/// A few large boards are too hard to answer in any useful time, so each search has a `_within`
/// form that takes a [budget](crate::OutOfBudget). With the `alloc` feature, `Solver` has more
/// memory, and is much faster on hard boards past 16×16.
///
/// ```
/// # use const_maze_core::*;
/// const LEVEL: Maze = match Maze::parse("S.X.\n..X.\n...D") {
///     Ok(maze) => maze,
///     Err(_) => panic!(),
/// };
/// const _: () = assert!(LEVEL.solve(5).escapes());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Maze(pub(crate) Grid<MAX_WORDS>);

/// A [`Maze`] of up to 64 cells, in 16 bytes.
///
/// It gives the same verdicts as [`Maze`]. With a door, they also take the same budgets. A program
/// that has only these carries neither the code nor the stack for larger boards.
///
/// ```
/// # use const_maze_core::*;
/// let small = SmallMaze::parse("S.X.\n..X.\n...D")?;
/// assert_eq!(size_of_val(&small), 16);
/// assert_eq!(small.to_maze().to_small(), Some(small));
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SmallMaze(pub(crate) Grid<1>);

/// A [`Maze`] of up to 256 cells, such as 16×16, in 40 bytes.
///
/// It is for firmware. Its questions use the depth-first search alone, which takes little flash and
/// stack but can stall where [`Maze`] would not, so give them a [budget](crate::OutOfBudget).
///
/// ```
/// # use const_maze_core::*;
/// let medium = MediumMaze::parse("S.X.\n..X.\n...D")?;
/// assert_eq!(size_of_val(&medium), 40);
/// assert_eq!(medium.to_maze().to_medium(), Some(medium));
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MediumMaze(pub(crate) Grid<4>);

impl Maze {
    /// The most rows, and the most columns, that a maze can have.
    pub const MAX_SIDE: u8 = MAX_SIDE;

    /// The same maze in 16 bytes, or `None` if it has more than 64 cells.
    pub const fn to_small(&self) -> Option<SmallMaze> {
        if self.0.cells() <= 64 { Some(SmallMaze(self.0.resized())) } else { None }
    }

    /// The same maze in 40 bytes, or `None` if it has more than 256 cells.
    pub const fn to_medium(&self) -> Option<MediumMaze> {
        if self.0.cells() <= 256 { Some(MediumMaze(self.0.resized())) } else { None }
    }
}

/// A doc example about the problem's sample maze.
macro_rules! example {
    ($Maze:ident, $($line:expr),+) => {
        concat!(
            "```\n# use const_maze_core::*;\n",
            "let maze = ", stringify!($Maze), r#"::parse("S.X.\n..X.\n...D")?;"#, "\n",
            $($line, "\n",)+
            "# Ok::<(), Box<dyn std::error::Error>>(())\n```",
        )
    };
}

macro_rules! board {
    ($Maze:ident) => {
        impl $Maze {
            /// The same maze as a [`Maze`].
            #[must_use]
            pub const fn to_maze(&self) -> Maze {
                Maze(self.0.resized())
            }

            /// The number of rows.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.rows(), 3);"
            )]
            pub const fn rows(&self) -> u8 {
                self.0.rows
            }

            /// The number of columns.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.columns(), 4);"
            )]
            pub const fn columns(&self) -> u8 {
                self.0.columns
            }

            /// Where the walker starts.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.start(), Cell { row: 0, column: 0 });"
            )]
            pub const fn start(&self) -> Cell {
                self.0.start
            }

            /// Whether there is a door. If not, a route may end on any cell but the start. Every
            /// question is then about all such routes, wherever they end.
            ///
            #[doc = example!($Maze,
                "assert!(maze.has_door() && !maze.without_door().has_door());"
            )]
            pub const fn has_door(&self) -> bool {
                self.0.has_door()
            }

            /// Where the door is, or `None` if a route may end anywhere.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.door(), Some(Cell { row: 2, column: 3 }));"
            )]
            pub const fn door(&self) -> Option<Cell> {
                if self.0.has_door() { Some(self.0.door) } else { None }
            }

            /// Whether `cell` is on the board and not a wall.
            ///
            #[doc = example!($Maze,
                "assert!(!maze.is_open(Cell { row: 0, column: 2 }));"
            )]
            pub const fn is_open(&self, cell: Cell) -> bool {
                self.0.is_open(cell)
            }

            /// The steps of a route that fills the maze, which is to walk on every open cell: one
            /// less than there are such cells. It does not tell whether there is such a route.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.fill(), 9);",
                "assert!(!maze.solve(maze.fill()).escapes());"
            )]
            pub const fn fill(&self) -> u32 {
                count(self.0.open) as u32 - 1
            }

            /// Every cell of the board, walls too, in reading order.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.cells().filter(|&cell| !maze.is_open(cell)).count(), 2);"
            )]
            pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
                let Grid { rows, columns, .. } = self.0;
                (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
            }

            /// Checks that `moves` from the start are legal so far, and returns where they end.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.check_moves(&[Move::Right])?, Cell { row: 0, column: 1 });",
                "assert!(maze.check_moves(&[Move::Right, Move::Left]).is_err());"
            )]
            pub const fn check_moves(&self, moves: &[Move]) -> Result<Cell, RouteError> {
                check(&self.0, moves, None)
            }

            /// Checks that `moves` are a whole route of exactly `steps`.
            ///
            #[doc = example!($Maze,
                "maze.check_route(maze.route(5)?.moves(), 5)?;",
                "let error = maze.check_route(maze.route(5)?.moves(), 7).unwrap_err();",
                "assert_eq!(error.to_string(), \"move 5 reaches the door too early\");"
            )]
            pub const fn check_route(&self, moves: &[Move], steps: u32) -> Result<(), RouteError> {
                match check(&self.0, moves, Some(steps)) {
                    Ok(_) => Ok(()),
                    Err(error) => Err(error),
                }
            }

            /// The maze with an arrow on each floor cell that `moves` leave, and `@` if they end on one.
            ///
            #[doc = example!($Maze,
                "let route = maze.route(7)?;",
                r#"assert_eq!(maze.draw(route.moves()).to_string(), "SvX.\nv<X.\n>>>D");"#
            )]
            pub const fn draw<'a>(&'a self, moves: &'a [Move]) -> impl fmt::Display + 'a {
                Drawing::new(&self.0, moves)
            }
        }

        /// One row a line, with no line end after the last. It parses back to the same maze; one
        /// with no door needs a [`Legend`](crate::Legend) that says so.
        impl fmt::Display for $Maze {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.draw(&[]), f)
            }
        }

        impl fmt::Debug for $Maze {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}(\n{self}\n)", stringify!($Maze))
            }
        }
    };
}

board!(Maze);
board!(MediumMaze);
board!(SmallMaze);
