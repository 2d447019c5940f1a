//! The puzzle itself: cells, grids, moves and routes, the checker, and drawing.

#[macro_use]
pub(crate) mod grid;
#[macro_use]
mod maze;

pub(crate) mod check;
pub(crate) mod draw;
mod route;

pub use check::{RouteError, RouteErrorKind};
pub use grid::Cell;
pub use maze::{Maze, MediumMaze, SmallMaze};
pub use route::{MediumRoute, Move, Route, SmallRoute};
