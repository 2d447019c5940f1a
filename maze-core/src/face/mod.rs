//! The public methods that join the layers: parsing and solving on the maze types, hints that
//! can be paused, and `Solver`.

mod hint;
mod parsing;
mod questions;
#[cfg(feature = "alloc")]
mod solver;

pub use hint::{MediumHint, SmallHint};
#[cfg(feature = "alloc")]
pub use solver::{Meter, Solver};
