//! What knows nothing of mazes: sets, const text, the budget, hashing and memory.

#[macro_use]
mod flow;
#[macro_use]
pub(crate) mod set;

#[macro_use]
pub(crate) mod budget;
pub(crate) mod hash;
pub(crate) mod heap;
pub(crate) mod text;
