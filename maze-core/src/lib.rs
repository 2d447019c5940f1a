//! The parser and the solver behind `const-maze`. Depend on that crate, which re-exports this one.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

#[macro_use]
mod set;
#[macro_use]
mod grid;

mod budget;
mod check;
mod claim;
mod deferred;
mod door_times;
mod draw;
mod heap;
mod input;
mod maze;
mod outlook;
mod parse;
mod reason;
mod route;
mod search;
#[cfg(feature = "alloc")]
mod solver;
mod strategy;
mod sweep;
mod text;

pub use budget::OutOfBudget;
pub use check::{RouteError, RouteErrorKind};
pub use door_times::DoorTimes;
pub use grid::Cell;
pub use maze::{Maze, SmallMaze, Verdict};
pub use outlook::Outlook;
pub use parse::{ParseError, ParseErrorKind};
pub use reason::Reason;
pub use route::{Move, Route, SmallRoute};
#[cfg(feature = "alloc")]
pub use {solver::Solver, sweep::CountError};

/// What the macro and the command share. Not public API: it changes without notice.
#[doc(hidden)]
pub mod __private {
    pub use crate::claim::{Claim, out_of_budget};
    pub use crate::deferred::Deferred;
    pub use crate::heap::Heap;
    #[cfg(feature = "alloc")]
    pub use crate::heap::Vecs;
    pub use crate::input::{Case, Cases, Fault, Position, chars, read_grid};
    pub use crate::maze::Parts;
    pub use crate::strategy::Strategy;
}
