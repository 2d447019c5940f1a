//! What the three maze types share.

use core::fmt;
use core::hash::Hash;

use crate::base::budget::Budget;
use crate::model::check::objection;
use crate::{Cell, Maze, MediumMaze, Move, OutOfBudget, Outlook, RouteErrorKind, SmallMaze};

/// [`Maze`], [`MediumMaze`] or [`SmallMaze`], for code that takes a [`Game`](crate::Game) on any of
/// them. No other type can implement it.
///
/// Each method is the one of that name on [`Maze`]. For any other, go through
/// [`to_maze`](Self::to_maze).
///
/// ```
/// # use const_maze_core::*;
/// fn floor_left<M: MazeType>(game: &Game<M>) -> usize {
///     game.maze().cells().filter(|&cell| game.cell_state(cell) == CellState::Floor).count()
/// }
/// assert_eq!(floor_left(&Game::new(&SmallMaze::parse("S..D")?, 3)), 2);
/// # Ok::<(), ParseError>(())
/// ```
pub trait MazeType: Sealed + Copy + Eq + Hash + fmt::Debug {
    /// The number of rows.
    fn rows(&self) -> u8;
    /// The number of columns.
    fn columns(&self) -> u8;
    /// Where the walker starts.
    fn start(&self) -> Cell;
    /// Where the door is, or `None` if a route may end anywhere.
    fn door(&self) -> Option<Cell>;
    /// Whether `cell` is on the board and not a wall.
    fn is_open(&self, cell: Cell) -> bool;
    /// Every cell of the board, walls too, in reading order.
    fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<Self>;
    /// The same maze as a [`Maze`].
    fn to_maze(&self) -> Maze;
}

/// What else a game needs of its maze.
///
/// A bound on [`MazeType`] lets any crate call these items, so they are hidden: not public API.
pub trait Sealed: Sized {
    /// Room for the longest walk.
    #[doc(hidden)]
    type Moves: Clone + Eq + Hash + AsRef<[Move]> + AsMut<[Move]>;
    /// A set of cells.
    #[doc(hidden)]
    type Set: Clone + Eq + Hash + AsRef<[u64]> + AsMut<[u64]>;

    #[doc(hidden)]
    const MAX_CELLS: u16;
    #[doc(hidden)]
    const NO_MOVES: Self::Moves;
    #[doc(hidden)]
    const NO_CELLS: Self::Set;

    /// The same maze in this type, if it fits.
    #[doc(hidden)]
    fn from_maze(maze: &Maze) -> Option<Self>;
    /// Why the rules of walking forbid `step`, if they do.
    #[doc(hidden)]
    fn objection(
        &self,
        walked: &Self::Set,
        walker: Cell,
        step: Move,
        steps_left: u32,
    ) -> Option<RouteErrorKind>;
    /// `outlook_within`, but it takes what it uses out of `budget`.
    #[doc(hidden)]
    fn outlook_from_budget(
        &self,
        moves: &[Move],
        steps: u32,
        budget: &mut Budget,
    ) -> Result<Outlook, OutOfBudget>;
}

macro_rules! maze_type {
    ($Maze:ident, $cells:literal) => {
        impl MazeType for $Maze {
            fn rows(&self) -> u8 {
                self.rows()
            }

            fn columns(&self) -> u8 {
                self.columns()
            }

            fn start(&self) -> Cell {
                self.start()
            }

            fn door(&self) -> Option<Cell> {
                self.door()
            }

            fn is_open(&self, cell: Cell) -> bool {
                self.is_open(cell)
            }

            fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
                self.cells()
            }

            fn to_maze(&self) -> Maze {
                self.to_maze()
            }
        }

        impl Sealed for $Maze {
            type Moves = [Move; $cells - 1];
            type Set = [u64; $cells / 64];

            const MAX_CELLS: u16 = $cells;
            const NO_MOVES: Self::Moves = [Move::Up; $cells - 1];
            const NO_CELLS: Self::Set = [0; $cells / 64];

            fn from_maze(Maze(grid): &Maze) -> Option<Self> {
                (grid.cells() <= $cells).then(|| Self(grid.resized()))
            }

            fn objection(
                &self,
                walked: &Self::Set,
                walker: Cell,
                step: Move,
                steps_left: u32,
            ) -> Option<RouteErrorKind> {
                objection(&self.0, walked, walker, step, Some(steps_left))
            }

            // Inline, so that only a program that calls it compiles it.
            #[inline]
            fn outlook_from_budget(
                &self,
                moves: &[Move],
                steps: u32,
                budget: &mut Budget,
            ) -> Result<Outlook, OutOfBudget> {
                self.outlook_from_budget(moves, steps, budget)
            }
        }
    };
}

maze_type!(Maze, 1024);
maze_type!(MediumMaze, 256);
maze_type!(SmallMaze, 64);
