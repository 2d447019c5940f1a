//! The strategy with arrays on the stack, 64 KiB in all.
//!
//! That is too little to cover a board past 16×16. So a question with no budget, which would
//! otherwise go on for ever, turns to 256 KiB after a while.

use super::inquiry::Inquiry;
use super::schedule::Stage;
use super::stages::Memory;
use super::{Findings, Question, open, opening};
use crate::base::budget::Budget;
use crate::engine::cover::{Piece, Price};
use crate::engine::floor::MAX_CELLS;
use crate::engine::search::Goal;
use crate::engine::sweep::{Choice, Draft};
use crate::model::grid::{Grid, MAX_WORDS};
use crate::{DoorTimes, Move, OutOfBudget, Reason};

/// A microcontroller has no such stack to spare, and no guard against overflowing it.
const IS_EMBEDDED: bool = cfg!(any(target_os = "none", target_os = "espidf"));

/// A budget with this much left is no budget.
const ENDLESS: u64 = 1 << 63;

/// The work after which a question with no budget takes the larger stack.
const PATIENCE: u64 = 200_000;

pub(crate) const fn find(
    grid: &Grid<MAX_WORDS>,
    goal: &mut Goal,
    budget: &mut Budget,
) -> Result<u32, OutOfBudget> {
    let question = Question::Routes { steps: goal.steps, limit: goal.limit as u128 };
    Ok(attempt!(ask(grid, question, goal.moves, budget)).routes as u32)
}

/// Writes a route to `moves`, or returns why there is none.
pub(crate) const fn route(
    grid: &Grid<MAX_WORDS>,
    steps: u32,
    moves: &mut [Move],
    budget: &mut Budget,
) -> Result<Option<Reason>, OutOfBudget> {
    let question = Question::Routes { steps, limit: 1 };
    Ok(attempt!(ask(grid, question, moves, budget)).objection(grid, steps))
}

/// Writes a longest route to `moves`, and returns its steps.
pub(crate) const fn longest(
    grid: &Grid<MAX_WORDS>,
    moves: &mut [Move],
    budget: &mut Budget,
) -> Result<Option<u32>, OutOfBudget> {
    Ok(attempt!(ask(grid, Question::Longest, moves, budget)).door_times().longest())
}

pub(crate) const fn door_times(
    grid: &Grid<MAX_WORDS>,
    budget: &mut Budget,
) -> Result<DoorTimes, OutOfBudget> {
    let moves = &mut [Move::Up; MAX_CELLS];
    Ok(attempt!(ask(grid, Question::DoorTimes, moves, budget)).door_times())
}

#[expect(clippy::inline_always, reason = "firmware must link only the question that it asks")]
#[inline(always)]
const fn ask(
    grid: &Grid<MAX_WORDS>,
    question: Question,
    moves: &mut [Move],
    budget: &mut Budget,
) -> Result<Findings, OutOfBudget> {
    // The search is enough for one word, and there it matches `SmallMaze` unit for unit.
    let only_searches = IS_EMBEDDED || grid.cells() <= 64;
    match open(
        grid,
        question,
        moves,
        if only_searches { u64::MAX } else { opening(grid, question) },
        budget,
    ) {
        Some(findings) => Ok(findings),
        None if only_searches || budget.0 < grid.cells() as u64 => Err(OutOfBudget),
        None if grid.cells() <= 256 || budget.0 < ENDLESS => {
            MediumStack::inquire(grid, question, moves, budget)
        }
        None => match allow!(budget, PATIENCE, MediumStack::inquire(grid, question, moves, budget))
        {
            Ok(findings) => Ok(findings),
            Err(OutOfBudget) => LargeStack::inquire(grid, question, moves, budget),
        },
    }
}

type MediumStack = Stack<1650, 5120, 736, 1024>;
#[cfg(not(target_pointer_width = "16"))]
type LargeStack = Stack<9216, 32768, 4096, 8192>;
/// Such arrays cannot even be named on this target, which never uses them.
#[cfg(target_pointer_width = "16")]
type LargeStack = MediumStack;

/// The lengths of the arrays. Each stage has a function of its own, so that they take the same room
/// in turn.
struct Stack<const PIECES: usize, const CHOICES: usize, const STATES: usize, const SLOTS: usize>;

impl<const PIECES: usize, const CHOICES: usize, const STATES: usize, const SLOTS: usize>
    Stack<PIECES, CHOICES, STATES, SLOTS>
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
        while let Some(stage) = attempt!(inquiry.next_stage(budget)) {
            attempt!(match stage {
                Stage::Cover | Stage::Mend => Self::cover_or_mend(&mut inquiry, stage, budget),
                Stage::Ends => inquiry.take_turn(Memory::Ends, budget),
                Stage::Variation => inquiry.take_turn(Memory::Variation, budget),
                Stage::Order => Self::order(&mut inquiry, budget),
                Stage::Times | Stage::Sweep => Self::sweep(&mut inquiry, stage, budget),
                Stage::Search => Self::search(&mut inquiry, budget),
            });
        }
        Ok(inquiry.findings)
    }

    #[inline(never)]
    const fn cover_or_mend(
        inquiry: &mut Inquiry,
        stage: Stage,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let pieces = &mut [Piece::FREE; PIECES];
        let memory =
            if let Stage::Cover = stage { Memory::Cover(pieces) } else { Memory::Mend(pieces) };
        inquiry.take_turn(memory, budget)
    }

    #[inline(never)]
    const fn order(inquiry: &mut Inquiry, budget: &mut Budget) -> Result<(), OutOfBudget> {
        inquiry
            .take_turn(Memory::Order(&mut [Draft::EMPTY; 64], &mut [Choice::NONE; CHOICES]), budget)
    }

    #[inline(never)]
    const fn sweep(
        inquiry: &mut Inquiry,
        stage: Stage,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let (states, slots) = (&mut [[0; 4]; STATES], &mut [0; SLOTS]);
        let memory = if let Stage::Times = stage {
            Memory::Times(states, slots)
        } else {
            Memory::Sweep(states, slots)
        };
        inquiry.take_turn(memory, budget)
    }

    #[inline(never)]
    const fn search(inquiry: &mut Inquiry, budget: &mut Budget) -> Result<(), OutOfBudget> {
        inquiry.take_turn(Memory::Search(&mut [0; 1024]), budget)
    }
}
