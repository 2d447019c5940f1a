//! The search with its memo on the stack.

use super::{Goal, search_with};
use crate::OutOfBudget;
use crate::base::budget::Budget;
use crate::model::grid::Grid;

/// The words in the memo of `Maze`: 8 KiB.
pub(crate) const FULL_MEMO: usize = 1024;

/// The words in the memo of the types for firmware: 32 positions.
pub(crate) const fn lean_memo_words(set_words: usize) -> usize {
    32 * (set_words + 1)
}

/// Evaluates `$body` with a memo of 512 bytes for one-word boards, or else of `$words`.
macro_rules! with_stack_memo {
    ($words:expr, |$memo:ident| $body:expr) => {
        if W == 1 {
            let words = &mut [0; $crate::engine::search::lean_memo_words(1)];
            let $memo = &mut $crate::engine::search::Memo(words);
            $body
        } else {
            let words = &mut [0; $words];
            let $memo = &mut $crate::engine::search::Memo(words);
            $body
        }
    };
}

/// Evaluates `$body` with the memo of the types for firmware.
macro_rules! with_lean_memo {
    (|$memo:ident| $body:expr) => {
        $crate::engine::search::with_stack_memo!(
            $crate::engine::search::lean_memo_words(4),
            |$memo| $body
        )
    };
}

pub(crate) use {with_lean_memo, with_stack_memo};

/// [`search_with`] the memo of the types for firmware.
#[inline(never)]
pub(crate) const fn lean_search<const W: usize>(
    grid: &Grid<W>,
    goal: &mut Goal,
    budget: &mut Budget,
) -> Result<u32, OutOfBudget> {
    with_lean_memo!(|memo| search_with(grid, goal, budget, memo))
}
