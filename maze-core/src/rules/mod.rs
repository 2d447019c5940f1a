//! What can be told without searching. Each rule only drops cells or positions that no route can
//! use, and gives its argument where it stands.
//!
//! | Rule | File | Applied by a search |
//! | --- | --- | --- |
//! | parity | [`region`] | once |
//! | dead ends, reach, colours | [`region`], [`reach`] | at every fork |
//! | pockets, memo, matching | [`pockets`], [`memo`], [`matching`] | at the forks where it asks for all |
//!
//! [`fork`] puts them in order for a search, and [`survey`] for a whole maze.

pub(crate) mod board;
mod fork;
mod matching;
mod memo;
pub(crate) mod pace;
mod pockets;
mod reach;
mod region;
pub(crate) mod survey;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use fork::{Fork, Rules};
#[allow(unused_imports)]
pub(crate) use matching::Matching;
pub(crate) use memo::Memo;
pub(crate) use region::Region;
