//! The methods that solve, and the one [strategy] that combines them.
//!
//! # How a question is answered
//!
//! Every question opens with a brief depth-first search, which settles most. If it does not, the
//! methods below take turns, each with a share of the work, until one of them proves the answer.
//! `SmallMaze` and `MediumMaze` skip all that, and use the search alone, through [`lean`].
//!
//! | Method | Usual name | Does well on |
//! | --- | --- | --- |
//! | [`search`] | backtracking with restarts | small boards, and routes with cells to spare |
//! | [`cover`] | 2-factor relaxation | steps past the longest route, on open boards |
//! | [`mend`] | branch and bound | long routes on open boards |
//! | [`sweep`] | frontier DP | rooms and corridors; counts; all door times at once |
//! | [`bottleneck`] | case analysis at a small cut | rings of rooms, and an end between pillars |
//! | [`shortcut`] | local search | the door times below one that is known |
//! | [`variation`] | local search | a second route, given a first |
//!
//! # Why a NO holds
//!
//! A YES from a method that can miss routes comes with a route, which must pass the checker. A NO has
//! no such witness. So each method has a result that proves something and another for giving up, and
//! `strategy/stages.rs` turns only the first kind into an answer.
//!
//! | A NO from | Holds because | Giving up is |
//! | --- | --- | --- |
//! | the survey | each of the [rules](crate::rules) holds for every route | (it never does) |
//! | the search | it has tried every move that the rules leave | `OutOfBudget` |
//! | the best cover | every route is a cover, and none is longer than the best | `Best::NoRoom` |
//! | mending | every route falls under a case whose best cover is too short | `Mended::GaveUp` |
//! | a sweep | it has kept every frontier that can lead to such a route | `Count::AtLeast` |
//! | a bottleneck | every route falls under a case that the survey rules out | (it never does) |
//!
//! `OutOfBudget` means only that the budget, or a turn's allowance from it, is spent.
//!
//! `tests.rs` holds each method to plain exhaustive search. `strategy/tests.rs` does so for the whole,
//! also with so little memory that every method gives up.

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
