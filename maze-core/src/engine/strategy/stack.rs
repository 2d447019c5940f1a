//! The strategy with arrays on the stack, 64 KiB in all.
//!
//! That is too little for the cover of a board past 16×16. So a question with no budget, which might
//! otherwise go on for ever, turns to 256 KiB after a while.

use super::inquiry::{Inquiry, survey_units};
use super::opening::{MEDIUM_BOARD, Opening, SMALL_BOARD, opening};
use super::schedule::Stage;
use super::stages::Turn;
use super::{Findings, Question};
use crate::base::budget::Budget;
use crate::engine::cover::{Piece, Price};
use crate::engine::floor::MAX_CELLS;
use crate::engine::search::{FULL_MEMO, Goal, lean_memo_words};
use crate::engine::sweep::{Draft, Link};
use crate::model::grid::{Grid, MAX_WORDS};
use crate::{DoorTimes, Move, OutOfBudget, Reason};

/// A budget of at least this counts as unlimited.
const ENDLESS: u64 = 1 << 63;

/// After this much work on a large board, a `Maze` with no budget takes the larger stack.
const WORK_BEFORE_LARGE_STACK: u64 = 200_000;

/// The strategy for code that certainly runs at compile time, such as the macro's output. There the
/// target's stack does not matter.
pub(crate) type InCompiler = OnStack<true, FULL_MEMO>;

/// The strategy of `Maze`, which a `const fn` must also be able to run on the target.
pub(crate) type OnTarget = OnStack<TARGET_HAS_EVERY_METHOD, TARGET_MEMO>;

const IS_SEARCH_ONLY: bool = cfg!(all(feature = "search-only", not(feature = "all-methods")));

/// A microcontroller has no 64 KiB to spare, and no guard against overflowing its stack.
const IS_EMBEDDED: bool = cfg!(any(target_os = "none", target_os = "espidf"));

const TARGET_HAS_EVERY_METHOD: bool =
    cfg!(feature = "all-methods") || !(IS_SEARCH_ONLY || IS_EMBEDDED);

const TARGET_MEMO: usize = if IS_SEARCH_ONLY { lean_memo_words(4) } else { FULL_MEMO };

/// Answers questions by every method, or else by the search alone. The opening has a memo of `MEMO`
/// words.
pub(crate) struct OnStack<const EVERY_METHOD: bool, const MEMO: usize>;

impl<const EVERY_METHOD: bool, const MEMO: usize> OnStack<EVERY_METHOD, MEMO> {
    /// Counts the routes of exactly `goal.steps`, up to `goal.limit`.
    pub const fn find(
        grid: &Grid<MAX_WORDS>,
        goal: &mut Goal,
        budget: &mut Budget,
    ) -> Result<u32, OutOfBudget> {
        let question = Question::Routes { steps: goal.steps, limit: goal.limit as u128 };
        Ok(attempt!(Self::ask(grid, question, goal.moves, budget)).routes as u32)
    }

    /// Writes a route to `moves`, or returns why there is none.
    pub const fn route(
        grid: &Grid<MAX_WORDS>,
        steps: u32,
        moves: &mut [Move],
        budget: &mut Budget,
    ) -> Result<Option<Reason>, OutOfBudget> {
        let question = Question::Routes { steps, limit: 1 };
        Ok(attempt!(Self::ask(grid, question, moves, budget)).objection(grid, steps))
    }

    /// Writes a longest route to `moves`, and returns its steps.
    pub const fn longest(
        grid: &Grid<MAX_WORDS>,
        moves: &mut [Move],
        budget: &mut Budget,
    ) -> Result<Option<u32>, OutOfBudget> {
        Ok(attempt!(Self::ask(grid, Question::Longest, moves, budget)).door_times().longest())
    }

    pub const fn door_times(
        grid: &Grid<MAX_WORDS>,
        budget: &mut Budget,
    ) -> Result<DoorTimes, OutOfBudget> {
        let moves = &mut [Move::Up; MAX_CELLS];
        Ok(attempt!(Self::ask(grid, Question::DoorTimes, moves, budget)).door_times())
    }

    #[expect(clippy::inline_always, reason = "firmware must link only the question that it asks")]
    #[inline(always)]
    const fn ask(
        grid: &Grid<MAX_WORDS>,
        question: Question,
        moves: &mut [Move],
        budget: &mut Budget,
    ) -> Result<Findings, OutOfBudget> {
        if !EVERY_METHOD || (grid.cells() <= SMALL_BOARD && grid.has_door()) {
            return Opening::<MEMO>::by_search(grid, question, moves, budget);
        }
        Self::ask_every_method(grid, question, moves, budget)
    }

    const fn ask_every_method(
        grid: &Grid<MAX_WORDS>,
        question: Question,
        moves: &mut [Move],
        budget: &mut Budget,
    ) -> Result<Findings, OutOfBudget> {
        let may_take_large_stack = grid.cells() > MEDIUM_BOARD && budget.0 >= ENDLESS;
        let units = opening(grid, question);
        let opened = Opening::<MEMO>::within(units, grid, question, moves, budget);
        if let Some(findings) = attempt!(opened) {
            return Ok(findings);
        }
        // An inquiry that cannot even begin should not take its stack.
        if budget.0 < survey_units(grid) {
            return Err(OutOfBudget);
        }
        let units = if may_take_large_stack { WORK_BEFORE_LARGE_STACK } else { u64::MAX };
        let inquired = allow!(budget, units, MediumStack::inquire(grid, question, moves, budget));
        if let Some(findings) = attempt!(inquired) {
            return Ok(findings);
        }
        LargeStack::inquire(grid, question, moves, budget)
    }
}

/// The pieces hold the 1,536 nodes of a 16×16 board and some blossoms, in 29 KiB. The other stages
/// get arrays of about that size.
type MediumStack = Stack<1650, 5120, 2944, 1024>;
/// The same for 32×32.
#[cfg(not(target_pointer_width = "16"))]
type LargeStack = Stack<9216, 32768, 16384, 8192>;
/// Such arrays cannot even be named on this target, which never uses them.
#[cfg(target_pointer_width = "16")]
type LargeStack = MediumStack;

/// Enough for an order's beam of 32, which is all that the links allow on most boards.
const DRAFTS: usize = 64;

/// The lengths of the arrays. Each stage has a function of its own, so that they take the same room
/// in turn.
struct Stack<const PIECES: usize, const LINKS: usize, const WORDS: usize, const SLOTS: usize>;

impl<const PIECES: usize, const LINKS: usize, const WORDS: usize, const SLOTS: usize>
    Stack<PIECES, LINKS, WORDS, SLOTS>
{
    #[inline(never)]
    const fn inquire(
        grid: &Grid<MAX_WORDS>,
        question: Question,
        moves: &mut [Move],
        budget: &mut Budget,
    ) -> Result<Findings, OutOfBudget> {
        let prices = &mut [Price::ZERO; PIECES];
        let mut inquiry = Inquiry::new(grid, question, moves, prices);
        attempt!(inquiry.begin(budget));
        while !inquiry.is_answered {
            let (stage, before) = (inquiry.next_stage(), budget.0);
            let turn = match stage {
                Stage::Passages => inquiry.passages(budget),
                Stage::Cover | Stage::Mend => Self::cover_or_mend(&mut inquiry, stage, budget),
                Stage::Bottlenecks => inquiry.bottlenecks(budget),
                Stage::Order => Self::order(&mut inquiry, budget),
                Stage::Times | Stage::Sweep => Self::sweep(&mut inquiry, stage, budget),
                Stage::Search => Self::search(&mut inquiry, budget),
            };
            attempt!(inquiry.record(stage, before - budget.0, &attempt!(turn), budget));
        }
        Ok(inquiry.findings)
    }

    #[inline(never)]
    const fn cover_or_mend(inquiry: &mut Inquiry, stage: Stage, budget: &mut Budget) -> Turn {
        let pieces = &mut [Piece::FREE; PIECES];
        if let Stage::Cover = stage {
            inquiry.cover(pieces, budget)
        } else {
            inquiry.mend(pieces, budget)
        }
    }

    #[inline(never)]
    const fn order(inquiry: &mut Inquiry, budget: &mut Budget) -> Turn {
        inquiry.order(&mut [Draft::EMPTY; DRAFTS], &mut [Link::NONE; LINKS], budget)
    }

    #[inline(never)]
    const fn sweep(inquiry: &mut Inquiry, stage: Stage, budget: &mut Budget) -> Turn {
        let (memory, slots) = (&mut [0; WORDS], &mut [0; SLOTS]);
        if let Stage::Times = stage {
            inquiry.times(memory, slots, budget)
        } else {
            inquiry.sweep(memory, slots, budget)
        }
    }

    #[inline(never)]
    const fn search(inquiry: &mut Inquiry, budget: &mut Budget) -> Turn {
        inquiry.search(&mut [0; FULL_MEMO], budget)
    }
}
