//! Tools for making levels: design one, repair one, grade one, list its routes and draw it.
//!
//! Use this crate as `const_maze::design`, with the `design` feature. It needs a heap, but not
//! `std`. Every search here counts work, not time, so its result is the same on every platform.

#![no_std]

extern crate alloc;

mod aim;
mod cells;
mod deduction;
mod designer;
mod difficulty;
mod fix;
mod orientation;
mod position;
mod random;
mod routes;
mod series;
mod sheet;
mod sketch;

pub use designer::{Design, DesignError, Designer};
pub use difficulty::{Difficulty, Grade};
pub use fix::{Fix, FixError, Fixer, fix};
pub use routes::routes;
pub use series::History;
pub use sheet::Sheet;
