//! The brief try with which every question opens. It settles most, at little cost.

use super::policy::opens_with_passages;
use super::{Findings, Question};
use crate::base::budget::Budget;
use crate::base::set::{Lengths, resized};
use crate::engine::lean::search_down;
use crate::engine::passages::count_routes;
use crate::engine::search::{Goal, search_with, with_stack_memo};
use crate::model::grid::{Grid, MAX_WORDS};
use crate::{Move, OutOfBudget};

/// Its search has a memo of up to `MEMO` words on the stack.
pub(super) struct Opening<const MEMO: usize>;

impl<const MEMO: usize> Opening<MEMO> {
    /// Answers a question, or gives `None` if that takes over `units`. `moves` receives the first two
    /// routes one after the other, as far as they fit.
    ///
    /// It counts to `u32::MAX`, so a question with a higher limit must have few `units`.
    #[inline]
    pub const fn within(
        units: u64,
        grid: &Grid<MAX_WORDS>,
        question: Question,
        moves: &mut [Move],
        budget: &mut Budget,
    ) -> Result<Option<Findings>, OutOfBudget> {
        match question {
            Question::Routes { steps, limit } if opens_with_passages(grid, question) => {
                by_passages(units, grid, &mut goal(steps, limit, moves), budget)
            }
            _ => allow!(budget, units, Self::by_search(grid, question, moves, budget)),
        }
    }

    /// Answers a question by the search alone.
    #[expect(clippy::inline_always, reason = "firmware must link only the question that it asks")]
    #[inline(always)]
    pub const fn by_search(
        grid: &Grid<MAX_WORDS>,
        question: Question,
        moves: &mut [Move],
        budget: &mut Budget,
    ) -> Result<Findings, OutOfBudget> {
        let mut findings = Findings::NONE;
        match question {
            Question::Routes { steps, limit } => {
                let goal = &mut goal(steps, limit, moves);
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

/// The opening for routes that fill the floor. It takes a maze with no door too.
pub(super) const fn by_passages(
    units: u64,
    grid: &Grid<MAX_WORDS>,
    goal: &mut Goal,
    budget: &mut Budget,
) -> Result<Option<Findings>, OutOfBudget> {
    Ok(match attempt!(allow!(budget, units, count_routes(grid, goal, budget))) {
        Some(routes) => Some(Findings { routes: routes as u128, ..Findings::NONE }),
        None => None,
    })
}

/// What the search and the passages look for. They count to `u32::MAX` at most.
pub(super) const fn goal(steps: u32, limit: u128, moves: &mut [Move]) -> Goal<'_> {
    Goal { steps, limit: min!(limit, u32::MAX as u128) as u32, moves }
}
