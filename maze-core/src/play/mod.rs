//! Playing a level: the game in progress, its hints, and one type for levels from any source.

mod advice;
mod game;
mod game_level;
mod level;
mod maze_type;

pub use advice::Advice;
pub use game::{CellState, Game};
pub use game_level::GameLevel;
pub(crate) use level::{Label, write_escaped};
pub use level::{Level, StoredRoute};
pub use maze_type::MazeType;
