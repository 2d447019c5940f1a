//! The search with which every question opens. It settles most, at little cost.

use super::{Findings, Question};
use crate::base::budget::Budget;
use crate::base::set::{Lengths, resized};
use crate::engine::lean::search_down;
use crate::engine::search::{Goal, search_with, with_stack_memo};
use crate::model::grid::{Grid, MAX_WORDS};
use crate::{Move, OutOfBudget};

/// The search alone, with a memo of up to `MEMO` words on the stack.
pub(super) struct Opening<const MEMO: usize>;

impl<const MEMO: usize> Opening<MEMO> {
    /// Answers a question. `moves` receives the first routes one after another, as far as they fit.
    ///
    /// The search counts to `u32::MAX`, so a question with a higher limit must have a small budget.
    #[expect(clippy::inline_always, reason = "firmware must link only the question that it asks")]
    #[inline(always)]
    pub const fn answer(
        grid: &Grid<MAX_WORDS>,
        question: Question,
        moves: &mut [Move],
        budget: &mut Budget,
    ) -> Result<Findings, OutOfBudget> {
        let mut findings = Findings::NONE;
        match question {
            Question::Routes { steps, limit } => {
                let goal = &mut Goal { steps, limit: min!(limit, u32::MAX as u128) as u32, moves };
                let routes = at_narrowest!(grid, |grid| Self::search(&grid, goal, budget));
                findings.routes = attempt!(routes) as u128;
            }
            Question::Longest | Question::DoorTimes => {
                let longest = if let Question::Longest = question { Some(moves) } else { None };
                findings.times = at_narrowest!(grid, |grid| resized(&attempt!(Self::search_down(
                    &grid, longest, budget
                ))));
            }
        }
        Ok(findings)
    }

    // These two are out of line, so that the stack holds the tables of only one width.

    #[inline(never)]
    const fn search<const W: usize>(
        grid: &Grid<W>,
        goal: &mut Goal,
        budget: &mut Budget,
    ) -> Result<u32, OutOfBudget> {
        with_stack_memo!(MEMO, |memo| search_with(grid, goal, budget, memo))
    }

    #[inline(never)]
    const fn search_down<const W: usize>(
        grid: &Grid<W>,
        longest: Option<&mut [Move]>,
        budget: &mut Budget,
    ) -> Result<Lengths<W>, OutOfBudget> {
        with_stack_memo!(MEMO, |memo| search_down(grid, longest, budget, memo))
    }
}
