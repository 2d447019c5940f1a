//! The two public maze types, and the questions that both answer.

use core::fmt;

use crate::budget::Budget;
use crate::draw::Drawing;
use crate::grid::{Grid, MAX_SIDE, MAX_WORDS};
use crate::parse::{parse_rows, parse_text};
use crate::search::Goal;
use crate::{
    Cell, DoorTimes, Move, OutOfBudget, Outlook, ParseError, Reason, Route, RouteError, SmallRoute,
};

/// Whether the walker can reach the door in exactly the given number of steps.
///
/// ```
/// # use const_maze_core::*;
/// assert_eq!(Maze::parse("S.D")?.solve(2), Verdict::Escapes);
/// assert!(!Maze::parse("S.D")?.solve(4).escapes());
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Verdict {
    /// Some route takes exactly that many steps.
    Escapes,
    /// No route does.
    Trapped,
}

impl Verdict {
    /// Whether this is [`Verdict::Escapes`]. Unlike `==`, it works in a `const`.
    pub const fn escapes(self) -> bool {
        matches!(self, Self::Escapes)
    }

    pub(crate) const fn of(routes: u32) -> Self {
        if routes > 0 { Self::Escapes } else { Self::Trapped }
    }
}

/// A board of up to 32×32 cells, with one start and one door.
///
/// Every question is a `const fn` that needs no heap. Some large boards are too hard to answer in
/// any useful time, so each search has a `_within` form that takes a [budget](OutOfBudget). With
/// the `alloc` feature, `Solver` is much faster on those boards.
///
/// ```
/// # use const_maze_core::*;
/// const LEVEL: Maze = match Maze::parse("S.X.\n..X.\n...D") {
///     Ok(maze) => maze,
///     Err(_) => panic!(),
/// };
/// const _: () = assert!(LEVEL.solve(5).escapes());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Maze(pub(crate) Grid<MAX_WORDS>);

/// A [`Maze`] of up to 64 cells, in 16 bytes.
///
/// It gives the same answers for the same budgets. A program that has only these carries neither
/// the code nor the stack for larger boards.
///
/// ```
/// # use const_maze_core::*;
/// let small = SmallMaze::parse("S.X.\n..X.\n...D")?;
/// assert_eq!(size_of_val(&small), 16);
/// assert_eq!(small.to_maze().to_small(), Some(small));
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SmallMaze(Grid<1>);

impl Maze {
    /// The most rows, and the most columns, that a maze can have.
    pub const MAX_SIDE: u8 = MAX_SIDE;

    /// The same maze in 16 bytes, or `None` if it has more than 64 cells.
    pub const fn to_small(&self) -> Option<SmallMaze> {
        if self.0.cells() <= 64 { Some(SmallMaze(self.0.resized())) } else { None }
    }
}

impl SmallMaze {
    /// The same maze as a [`Maze`].
    pub const fn to_maze(&self) -> Maze {
        Maze(self.0.resized())
    }
}

impl From<SmallMaze> for Maze {
    fn from(small: SmallMaze) -> Self {
        small.to_maze()
    }
}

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

/// The counterpart of `at_narrowest!` for a grid that is one word wide already.
macro_rules! as_it_is {
    ($narrow:expr, |$grid:ident| $body:expr) => {{
        let $grid = &$narrow;
        $body
    }};
}

/// The answer of a search whose budget would last for millennia. The loop never repeats; it only
/// spares an arm that would have to panic or to guess.
macro_rules! unbounded {
    ($maze:ident.$within:ident($($argument:expr),*)) => {
        loop {
            if let Ok(answer) = $maze.$within($($argument,)* u64::MAX) {
                break answer;
            }
        }
    };
}

/// A doc example about the problem's sample maze.
macro_rules! example {
    ($Maze:ident, $($line:literal),+) => {
        concat!(
            "```\n# use const_maze_core::*;\n",
            "let maze = ", stringify!($Maze), r#"::parse("S.X.\n..X.\n...D")?;"#, "\n",
            $($line, "\n",)+
            "# Ok::<(), Box<dyn std::error::Error>>(())\n```",
        )
    };
}

macro_rules! questions {
    ($Maze:ident, $Route:ident, $fitted:ident) => {
        impl $Maze {
            /// Reads a grid with one row a line: `S` start, `D` door, `.` floor, `X` or `#` wall.
            ///
            /// Letters may be in either case. Blank lines, any kind of line end, a byte-order mark,
            /// and spaces, tabs, commas or semicolons around cells are all ignored, so a space is
            /// never floor. A grid on a single line may part its rows with spaces.
            ///
            #[doc = example!($Maze, r#"assert_eq!(maze, "s.#. ..#. ...d".parse()?);"#)]
            pub const fn parse(text: &str) -> Result<Self, ParseError> {
                match parse_text(text.as_bytes()) {
                    Ok(grid) => Ok(Self(grid)),
                    Err(error) => Err(error),
                }
            }

            /// Reads a grid with one row a string, spelt as for [`parse`](Self::parse).
            ///
            /// ```
            /// # use const_maze_core::*;
            #[doc = concat!("let maze = ", stringify!($Maze), r#"::from_rows(&["S.", "XD"])?;"#)]
            /// assert_eq!(maze.to_string(), "S.\nXD");
            /// # Ok::<(), ParseError>(())
            /// ```
            pub const fn from_rows(rows: &[&str]) -> Result<Self, ParseError> {
                match parse_rows(rows) {
                    Ok(grid) => Ok(Self(grid)),
                    Err(error) => Err(error),
                }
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

            /// Where the door is.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.door(), Cell { row: 2, column: 3 });"
            )]
            pub const fn door(&self) -> Cell {
                self.0.door
            }

            /// Whether `cell` is on the board and not a wall.
            ///
            #[doc = example!($Maze,
                "assert!(!maze.is_open(Cell { row: 0, column: 2 }));"
            )]
            pub const fn is_open(&self, cell: Cell) -> bool {
                self.0.is_open(cell)
            }

            /// Whether the walker can reach the door in exactly `steps`, entering no cell twice.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.solve(5), Verdict::Escapes);",
                "assert_eq!(maze.solve(u32::MAX), Verdict::Trapped);"
            )]
            pub const fn solve(&self, steps: u32) -> Verdict {
                unbounded!(self.solve_within(steps))
            }

            /// [`solve`](Self::solve) within a [budget](OutOfBudget).
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.solve_within(7, 100), Ok(Verdict::Escapes));",
                "assert_eq!(maze.solve_within(7, 0), Err(OutOfBudget));"
            )]
            pub const fn solve_within(&self, steps: u32, budget: u64) -> Result<Verdict, OutOfBudget> {
                match self.count_up_to_within(steps, 1, budget) {
                    Ok(routes) => Ok(Verdict::of(routes)),
                    Err(error) => Err(error),
                }
            }

            /// A route of exactly `steps`, or the reason that there is none.
            ///
            /// It is the same route on every run and platform. A later release may pick another.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.route(7)?.to_string(), \"RDLDRRR\");",
                "assert!(matches!(maze.route(6), Err(Reason::WrongParity { .. })));"
            )]
            pub const fn route(&self, steps: u32) -> Result<$Route, Reason> {
                unbounded!(self.route_within(steps))
            }

            /// [`route`](Self::route) within a [budget](OutOfBudget).
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.route_within(7, 100)??.steps(), 7);"
            )]
            pub const fn route_within(
                &self,
                steps: u32,
                budget: u64,
            ) -> Result<Result<$Route, Reason>, OutOfBudget> {
                let mut route = $Route::blank(self.0.start, steps);
                let mut goal = Goal { steps, limit: 1, moves: &mut route.moves };
                match $fitted!(self.0, |grid| grid.search(&mut goal, &mut Budget(budget))) {
                    Ok(0) => Ok(Err($fitted!(self.0, |grid| grid.reason(steps)))),
                    Ok(_) => Ok(Ok(route)),
                    Err(error) => Err(error),
                }
            }

            /// Every number of steps for which the walker escapes.
            ///
            #[doc = example!($Maze, "assert_eq!(maze.door_times().to_string(), \"5 or 7\");")]
            pub const fn door_times(&self) -> DoorTimes {
                unbounded!(self.door_times_within())
            }

            /// [`door_times`](Self::door_times) within one [budget](OutOfBudget) for them all.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.door_times_within(100)?.longest(), Some(7));"
            )]
            pub const fn door_times_within(&self, budget: u64) -> Result<DoorTimes, OutOfBudget> {
                $fitted!(self.0, |grid| grid.door_times(&mut Budget(budget)))
            }

            /// The number of routes of exactly `steps`, or `limit` if there are more.
            ///
            /// A level has a unique route if counting up to 2 gives 1.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.count_up_to(5, 100), 3);",
                "assert_eq!(maze.count_up_to(5, 2), 2);",
                "assert_eq!(maze.count_up_to(7, 2), 1);"
            )]
            pub const fn count_up_to(&self, steps: u32, limit: u32) -> u32 {
                unbounded!(self.count_up_to_within(steps, limit))
            }

            /// [`count_up_to`](Self::count_up_to) within a [budget](OutOfBudget).
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.count_up_to_within(5, 2, 100)?, 2);"
            )]
            pub const fn count_up_to_within(
                &self,
                steps: u32,
                limit: u32,
                budget: u64,
            ) -> Result<u32, OutOfBudget> {
                let mut goal = Goal { steps, limit, moves: &mut [] };
                $fitted!(self.0, |grid| grid.search(&mut goal, &mut Budget(budget)))
            }

            /// Whether a walker who has made `moves` can still reach the door in `steps` in all.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.outlook(&[Move::Right], 7), Outlook::Winnable(Move::Down));",
                "assert_eq!(maze.outlook(&[Move::Down], 7), Outlook::Lost);"
            )]
            pub const fn outlook(&self, moves: &[Move], steps: u32) -> Outlook {
                unbounded!(self.outlook_within(moves, steps))
            }

            /// [`outlook`](Self::outlook) within a [budget](OutOfBudget).
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.outlook_within(&[Move::Down], 7, 100)?, Outlook::Lost);"
            )]
            pub const fn outlook_within(
                &self,
                moves: &[Move],
                steps: u32,
                budget: u64,
            ) -> Result<Outlook, OutOfBudget> {
                $fitted!(self.0, |grid| grid.outlook(moves, steps, &mut Budget(budget)))
            }

            /// Checks that `moves` from the start are legal so far, and returns where they end.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.check_moves(&[Move::Right])?, Cell { row: 0, column: 1 });",
                "assert!(maze.check_moves(&[Move::Right, Move::Left]).is_err());"
            )]
            pub const fn check_moves(&self, moves: &[Move]) -> Result<Cell, RouteError> {
                self.0.check(moves, None)
            }

            /// Checks that `moves` are a whole route of exactly `steps`.
            ///
            #[doc = example!($Maze,
                "maze.check_route(maze.route(5)?.moves(), 5)?;",
                "let error = maze.check_route(maze.route(5)?.moves(), 7).unwrap_err();",
                "assert_eq!(error.to_string(), \"move 5 reaches the door too early\");"
            )]
            pub const fn check_route(&self, moves: &[Move], steps: u32) -> Result<(), RouteError> {
                match self.0.check(moves, Some(steps)) {
                    Ok(_) => Ok(()),
                    Err(error) => Err(error),
                }
            }

            /// The maze with an arrow on each floor cell that `moves` leave.
            ///
            #[doc = example!($Maze,
                "let route = maze.route(7)?;",
                r#"assert_eq!(maze.draw(route.moves()).to_string(), "SvX.\nv<X.\n>>>D");"#
            )]
            pub const fn draw<'a>(&'a self, moves: &'a [Move]) -> impl fmt::Display + 'a {
                Drawing { grid: &self.0, moves }
            }
        }

        impl core::str::FromStr for $Maze {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                Self::parse(text)
            }
        }

        /// One row a line, with no line end after the last. It parses back to the same maze.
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

questions!(Maze, Route, at_narrowest);
questions!(SmallMaze, SmallRoute, as_it_is);
