//! The search with which every question opens. It settles most, at little cost.

use super::{Findings, Question};
use crate::base::budget::Budget;
use crate::base::set::{Lengths, resized};
use crate::engine::lean::search_down;
use crate::engine::search::{Goal, search, with_stack_memo};
use crate::model::grid::{Grid, MAX_WORDS};
use crate::{Move, OutOfBudget};

/// Answers a question by the search alone, with a memo of `MEMO` words. `moves` receives the first
/// routes one after another, as far as they fit.
///
/// The search counts to `u32::MAX`, so a question with a higher limit must have a small budget.
#[expect(clippy::inline_always, reason = "firmware must link only the question that it asks")]
#[inline(always)]
pub(super) const fn open<const MEMO: usize>(
    grid: &Grid<MAX_WORDS>,
    question: Question,
    moves: &mut [Move],
    budget: &mut Budget,
) -> Result<Findings, OutOfBudget> {
    let mut findings = Findings::NONE;
    match question {
        Question::Routes { steps, limit } => {
            let goal = &mut Goal { steps, limit: min!(limit, u32::MAX as u128) as u32, moves };
            let routes = at_narrowest!(grid, |grid| search::<_, MEMO>(&grid, goal, budget));
            findings.routes = attempt!(routes) as u128;
        }
        Question::Longest => findings.times = attempt!(times::<MEMO>(grid, Some(moves), budget)),
        Question::DoorTimes => findings.times = attempt!(times::<MEMO>(grid, None, budget)),
    }
    Ok(findings)
}

/// All the door times, or only the last if there is room for the `longest` route.
const fn times<const MEMO: usize>(
    grid: &Grid<MAX_WORDS>,
    longest: Option<&mut [Move]>,
    budget: &mut Budget,
) -> Result<Lengths<MAX_WORDS>, OutOfBudget> {
    // Out of line, so that the stack holds the tables of only one width.
    #[inline(never)]
    const fn at_width<const W: usize, const MEMO: usize>(
        grid: &Grid<W>,
        longest: Option<&mut [Move]>,
        budget: &mut Budget,
    ) -> Result<Lengths<W>, OutOfBudget> {
        with_stack_memo!(MEMO, |memo| search_down(grid, longest, budget, memo))
    }
    Ok(at_narrowest!(grid, |grid| resized(&attempt!(at_width::<_, MEMO>(&grid, longest, budget)))))
}
