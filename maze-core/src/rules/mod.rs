//! What can be told without searching. Each rule only drops cells or positions that no route can
//! use, and gives its argument where it stands.
//!
//! | Rule | File | Applied by a search |
//! | --- | --- | --- |
//! | parity | [`region`] | once |
//! | dead ends, reach, colours | [`region`], [`reach`] | at every fork |
//! | pockets, memo, matching | [`pockets`], [`memo`], [`matching`] | with [`Rules::Costly`] |
//! | period | [`period`] | at its first fork, on boards of several words |
//! | too far out | [`distance`] | never: it is for the survey |
//!
//! [`fork`] puts them in order for a search, and [`survey`] for a whole maze. Of these rules, only
//! "too far out" holds without a door. [`anywhere`] has what else is known of such a maze.

pub(crate) mod anywhere;
pub(crate) mod board;
mod distance;
mod fork;
mod matching;
mod memo;
pub(crate) mod pace;
mod period;
mod pockets;
mod reach;
mod region;
pub(crate) mod survey;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use fork::{Fork, Rules};
pub(crate) use matching::Matching;
pub(crate) use memo::Memo;
pub(crate) use region::Region;
