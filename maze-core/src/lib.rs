//! The parser and the solver behind `const-maze`. Depend on that crate, which re-exports this one.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

// The layers. Each uses only those above it.

#[macro_use]
mod base;

#[macro_use]
mod model;

mod answer;

mod rules;

mod engine;

mod api;

mod play;

mod read;

#[cfg(feature = "serde")]
mod saved;

mod macro_support;

pub use answer::{DoorTimes, Outlook, Reason, Verdict};
pub use api::{MediumHint, SmallHint};
pub use base::budget::OutOfBudget;
pub use model::{
    Cell, Maze, MediumMaze, MediumRoute, Move, ParseMoveError, Route, RouteError, RouteErrorKind,
    SmallMaze, SmallRoute,
};
pub use play::{Advice, CellState, Game, Level, MazeType, StoredRoute};
pub use read::{Legend, Pack, ParseError, ParseErrorKind, ReadError, Tiles, read_grid};
#[cfg(feature = "alloc")]
pub use {
    answer::CountError,
    api::{Meter, Solver},
    read::PackReader,
};

/// What the macro uses. Not public API: it changes without notice.
#[doc(hidden)]
pub mod __private {
    pub use crate::base::heap::Heap;
    #[cfg(feature = "alloc")]
    pub use crate::base::heap::Vecs;
    pub use crate::engine::strategy::Strategy;
    pub use crate::macro_support::*;
}
