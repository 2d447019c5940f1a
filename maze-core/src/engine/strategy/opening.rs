//! The brief try with which every question opens. It settles most, at little cost.

use super::{EVERY_ROUTE, Findings, Question};
use crate::base::budget::Budget;
use crate::base::set::{Lengths, count, resized};
use crate::engine::lean::search_down;
use crate::engine::passages::count_routes;
use crate::engine::search::{Goal, search_with, with_stack_memo};
use crate::model::grid::{Grid, MAX_WORDS};
use crate::{Move, OutOfBudget};

/// Up to this many cells the search is quick enough by itself, so a `Maze` with a door uses nothing
/// else, and matches `SmallMaze` unit for unit.
pub(super) const SMALL_BOARD: u16 = 64;

/// Up to this many cells, every stage fits in 64 KiB of stack.
pub(super) const MEDIUM_BOARD: u16 = 256;

/// The least work of the opening search. It settles every 6×6 board known, and const evaluation can hardly
/// afford more.
const LEAST_OPENING: u64 = 2000;

/// The work of the opening for an exact count. It lists the routes one by one, so it can finish only
/// if they are few.
const COUNT_OPENING: u64 = 16;

/// Under `fill`, that opening gets one more unit for this many cells. The passages can then count a
/// level whose one route follows from their rules alone.
const FILL_COUNT_CELLS_PER_UNIT: u64 = 8;

/// A fork on a medium board costs up to 4 units, so this lets the search walk the route's length about
/// twice. If that finds nothing, the other stages are quicker.
const VERDICT_OPENING_PER_STEP: u64 = 8;

/// The passages settle nearly every verdict and uniqueness under `fill`, and they forget their clauses
/// when they are stopped. So they get this much for each cell before any other stage has a turn.
const FILL_OPENING_PER_CELL: u64 = 512;

/// The room for the clauses that the passages learn: 12 KiB.
const CLAUSE_WORDS: usize = 6144;

/// Whether the routes must fill the floor, and the search alone may be too slow for that.
const fn opens_with_passages(grid: &Grid<MAX_WORDS>, question: Question) -> bool {
    let Question::Routes { steps, .. } = question else { return false };
    let is_fill = steps > 0 && steps == count(grid.open) as u32 - 1;
    is_fill && (grid.cells() > SMALL_BOARD || !grid.has_door())
}

/// The work of the opening for `Maze`. On a large board a fork costs a unit for each of its 16 words,
/// and this lets the search walk from the start to the door once.
pub(super) const fn opening(grid: &Grid<MAX_WORDS>, question: Question) -> u64 {
    match question {
        Question::Routes { limit: ..=2, .. } if opens_with_passages(grid, question) => {
            FILL_OPENING_PER_CELL * grid.cells() as u64
        }
        Question::Routes { steps, .. } if grid.cells() > MEDIUM_BOARD => {
            max!(steps as u64 * MAX_WORDS as u64, LEAST_OPENING)
        }
        _ => LEAST_OPENING,
    }
}

/// The same for `Solver` and the macro, whose other stages have more memory and can start sooner.
pub(super) fn opening_with_heap(
    grid: &Grid<MAX_WORDS>,
    question: Question,
    wants_moves: bool,
) -> u64 {
    let units = opening(grid, question);
    match question {
        Question::Routes { limit: EVERY_ROUTE, .. } if opens_with_passages(grid, question) => {
            COUNT_OPENING + u64::from(grid.cells()) / FILL_COUNT_CELLS_PER_UNIT
        }
        Question::Routes { limit: EVERY_ROUTE, .. } => COUNT_OPENING,
        _ if grid.cells() <= SMALL_BOARD || opens_with_passages(grid, question) => units,
        // A search for all door times seldom finishes, and leaves nothing if it stops.
        Question::DoorTimes => 0,
        // If the moves are wanted it gets all its units, so that they are those that a `const` finds.
        Question::Routes { steps, .. } if grid.cells() <= MEDIUM_BOARD && !wants_moves => {
            units.min(VERDICT_OPENING_PER_STEP * u64::from(steps))
        }
        _ => units,
    }
}

/// The opening. Its search has a memo of up to `MEMO` words on the stack.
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
                let goal = &mut goal(steps, limit, moves);
                Ok(match attempt!(by_passages(units, grid, goal, budget)) {
                    Some(routes) => Some(Findings { routes: routes as u128, ..Findings::NONE }),
                    None => None,
                })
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

/// Counts the routes that fill the floor. `None` if that takes over `units`, or if a route fails the
/// checker. The second takes a bug, and tests stop there.
#[inline(never)]
pub(super) const fn by_passages(
    units: u64,
    grid: &Grid<MAX_WORDS>,
    goal: &mut Goal,
    budget: &mut Budget,
) -> Result<Option<u32>, OutOfBudget> {
    let store = &mut [0; CLAUSE_WORDS];
    let found = attempt!(allow!(budget, units, count_routes(grid, goal, store, budget)));
    #[cfg(test)]
    assert!(!matches!(found, Some(None)), "the passages have contradicted the checker");
    Ok(if let Some(routes) = found { routes } else { None })
}

/// What the search and the passages look for. They count to `u32::MAX` at most.
pub(super) const fn goal(steps: u32, limit: u128, moves: &mut [Move]) -> Goal<'_> {
    Goal { steps, limit: min!(limit, u32::MAX as u128) as u32, moves }
}
