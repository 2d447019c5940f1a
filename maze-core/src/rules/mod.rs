//! What can be told without searching. Each rule only drops cells or positions that no route can
//! use, and gives its argument where it stands.

pub(crate) mod board;
mod matching;
mod pockets;
mod region;
pub(crate) mod survey;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use matching::Matching;
pub(crate) use region::Region;
