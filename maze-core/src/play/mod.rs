//! Playing a level: the game in progress, its hints, and one type for levels from any source.

mod advice;
mod game;
mod level;
mod maze_type;

pub use advice::Advice;
pub use game::{CellState, Game};
pub use level::GameLevel;
pub use maze_type::MazeType;
