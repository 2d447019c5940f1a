//! The public methods that join the layers: solving on the maze types, hints that
//! can be paused, and `Solver`.

pub(crate) mod fill;
mod hint;
mod questions;
#[cfg(feature = "alloc")]
mod solver;

pub use hint::{MediumHint, SmallHint};
#[cfg(feature = "alloc")]
pub use solver::{Meter, Solver};
