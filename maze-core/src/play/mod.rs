//! Playing a level: the level, the game in progress, and its hints.

mod advice;
mod game;
mod level;
mod maze_type;

pub use advice::Advice;
pub use game::{CellState, Game};
pub(crate) use level::{Label, write_escaped};
pub use level::{Level, StoredRoute};
pub use maze_type::MazeType;
