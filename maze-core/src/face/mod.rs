//! The public methods that join the layers: parsing and solving on the maze types, and `Solver`.

mod parsing;
mod questions;
#[cfg(feature = "alloc")]
mod solver;

#[cfg(feature = "alloc")]
pub use solver::{Meter, Solver};
