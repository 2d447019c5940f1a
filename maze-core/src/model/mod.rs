//! The puzzle itself: cells, grids, moves and routes, the checker, and drawing.

#[macro_use]
pub(crate) mod grid;
#[macro_use]
mod maze;

mod cell;
pub(crate) mod check;
pub(crate) mod draw;
mod edit;
pub(crate) mod route;

pub use cell::{Cell, Move, ParseMoveError};
pub use check::{RouteError, RouteErrorKind};
pub use maze::{Maze, MediumMaze, SmallMaze};
pub use route::{MediumRoute, Route, SmallRoute};
