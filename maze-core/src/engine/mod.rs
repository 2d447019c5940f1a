//! The methods that solve, and the one [strategy] that combines them.
//!
//! # Words
//!
//! | Word | Means |
//! | --- | --- |
//! | survey | what the [rules](crate::rules) say of a maze: its usable cells, and bounds on the steps |
//! | floor | those cells as a graph, whose edges are called passages |
//! | junction | a cell where a route may end or fork. The cells between two are a corridor |
//! | outside | an extra cell, joined to each cell where a route may end, so that one question covers them all |
//! | cover | a route plus any stray cycles. The best one has the most passages |
//! | prices | the LP duals that prove a cover the best |
//! | fill | to use every open cell |
//! | cut | the corridors between the junctions that a sweep has taken and the rest. Each is a crossing |
//! | gate | a passage out of one part of a cover, such as a stray cycle |
//! | order | the sequence in which a sweep takes the junctions. A draft is the start of one |
//! | beam | the most states, or drafts, that are kept at each step |
//!
//! # How a question is answered
//!
//! Every question opens with a brief try, which settles most: a depth-first search, or deciding
//! passages if the route must fill a board of over 64 cells, or one with no door. If that fails, the
//! methods below take turns, each with a share of the work, until one of them proves the answer.
//! `SmallMaze` and `MediumMaze` skip all that, and use the search alone, through [`lean`].
//!
//! On a maze with no door, the passages, the cover, mending and the sweep choose the end as part of
//! the route. Only the search tries the ends one by one. The longest route is found by [`bisection`].
//!
//! | Method | Usual name | Does well on |
//! | --- | --- | --- |
//! | [`search`] | backtracking with restarts | small boards, and routes with cells to spare |
//! | [`passages`] | constraint propagation with clause learning | routes that fill the floor; a second route, given a first |
//! | [`cover`] | 2-factor relaxation | steps past the longest route, on open boards |
//! | [`mend`] | branch and bound | long routes on open boards |
//! | [`sweep`] | frontier DP | rooms and corridors; counts; all door times at once |
//! | [`bottleneck`] | case analysis at the ends | an end between pillars |
//! | [`shortcut`] | local search | the door times below one that is known |
//!
//! # Why a NO holds
//!
//! The search builds its routes by the rules of the puzzle. The other methods hand theirs to the
//! checker. A NO has no such witness. So each method has a result that proves something and another for
//! giving up, and `strategy/stages.rs` turns only the first kind into an answer.
//!
//! | A NO from | Holds because | Giving up is |
//! | --- | --- | --- |
//! | the survey | each of the [rules](crate::rules) holds for every route | (it never does) |
//! | the search | it has tried every move that the rules leave | `OutOfBudget` |
//! | the passages | the rules, and clauses that follow from them, conflict in every case | `OutOfBudget` |
//! | the best cover | every route is a cover, and none is longer than the best | `Best::NoRoom` |
//! | mending | every route falls under a case whose best cover is too short | `Mended::GaveUp` |
//! | a sweep | it has pruned only by proven bounds, and dropped nothing else | `Count::AtLeast` |
//! | a bottleneck | every route falls under a case that the survey rules out | (it never does) |
//!
//! The methods may be given a reduced floor, without the cells that are too far out for the steps in
//! question, or the passages that filling loses. No route of those steps uses them.
//!
//! `OutOfBudget` means only that the budget, or a turn's allowance from it, is spent.
//!
//! The tests compare each method with plain exhaustive search. `strategy/tests.rs` does so for the whole,
//! also with so little memory that every method gives up.

mod bisection;
mod bottleneck;
mod components;
mod cover;
mod floor;
pub(crate) mod lean;
mod mend;
mod passages;
pub(crate) mod position;
pub(crate) mod search;
mod shortcut;
pub(crate) mod strategy;
mod sweep;
#[cfg(test)]
mod tests;
