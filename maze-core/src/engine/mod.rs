//! The methods that solve, and the one [strategy] that chooses between them.
//!
//! | Method | Does well on |
//! | --- | --- |
//! | [`search`] | small boards, and routes with cells to spare |
//! | [`cover`] and [`mend`] | long routes on open boards |
//! | [`sweep`] | narrow boards, rooms and corridors; counts; all door times at once |
//! | [`ends`] | pillars, with an end between two |
//! | [`shortcut`] | the door times below one that is known |
//! | [`variation`] | a second route, given a first |

mod bottleneck;
mod components;
mod cover;
mod floor;
pub(crate) mod lean;
mod mend;
pub(crate) mod position;
pub(crate) mod search;
mod shortcut;
pub(crate) mod strategy;
mod sweep;
#[cfg(test)]
mod tests;
mod variation;
