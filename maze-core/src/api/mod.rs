//! The public methods that join the layers: parsing and solving on the maze types, hints that
//! can be paused, and `Solver`.

pub(crate) mod fill;
mod hint;
mod parsing;
mod questions;
#[cfg(feature = "alloc")]
mod solver;

pub use hint::{MediumHint, SmallHint};
#[cfg(feature = "alloc")]
pub use solver::{Meter, Solver};
