//! The methods that solve, and the one strategy that chooses between them.

mod position;
pub(crate) mod questions;
pub(crate) mod search;
pub(crate) mod strategy;
mod sweep;
