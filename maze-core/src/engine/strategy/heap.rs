//! The strategy with lists that grow as the stages need them.

use core::fmt;
use core::marker::PhantomData;

use super::inquiry::Inquiry;
use super::ledger::Ledger;
use super::opening::{Opening, opening_with_heap};
use super::policy::{FIRST_BEAM, MOST_BEAM, WORKING_LAYERS};
use super::schedule::Stage;
use super::stages::Turn;
use super::{EVERY_ROUTE, Findings, Question};
use crate::answer::CountError;
use crate::base::budget::Budget;
use crate::base::heap::{Heap, MEMORY_LIMIT};
use crate::engine::cover::{NODES, Piece, Price};
use crate::engine::floor::MAX_CELLS;
use crate::engine::position::left_after;
use crate::engine::search::FULL_MEMO;
use crate::engine::sweep::{Draft, Link, Plan};
use crate::model::grid::{Grid, MAX_WORDS};
use crate::{DoorTimes, Maze, Move, OutOfBudget, Outlook, Reason, Route, Verdict};

/// Three quarters of the memory are for a sweep's states, and an eighth for its slots.
const MOST_WORDS: u64 = MEMORY_LIMIT / 4 * 3 / size_of::<u64>() as u64;
const MOST_SLOTS: u64 = MEMORY_LIMIT / 8 / size_of::<u32>() as u64;

/// Hash slots for each state of a beam. A layer grows up to four times before it is thinned, and the
/// table is quickest when half empty.
const SLOTS_PER_STATE: u64 = 8;

/// The largest memo: 32 MiB.
const MEMO_WORDS: u64 = 1 << 22;

/// Answers questions within one budget, with memory from `H`.
pub struct Strategy<H> {
    budget: Budget,
    ledger: Ledger,
    heap: PhantomData<H>,
}

impl<H: Heap> Strategy<H> {
    /// A strategy with `budget` units of work to spend.
    pub fn new(budget: u64) -> Self {
        Self { budget: Budget(budget), ledger: Ledger::default(), heap: PhantomData }
    }

    /// The units of the budget that are left.
    pub fn left(&self) -> u64 {
        self.budget.0
    }

    /// What each stage has spent and settled.
    pub fn ledger(&self) -> &impl fmt::Debug {
        &self.ledger
    }

    /// See [`Maze::solve`].
    pub fn solve(&mut self, maze: &Maze, steps: u32) -> Result<Verdict, OutOfBudget> {
        self.count_up_to(maze, steps, 1).map(Verdict::of)
    }

    /// See [`Maze::count_up_to`].
    pub fn count_up_to(&mut self, maze: &Maze, steps: u32, limit: u32) -> Result<u32, OutOfBudget> {
        let question = Question::Routes { steps, limit: limit.into() };
        Ok(self.ask(maze, question, &mut [])?.routes as u32)
    }

    /// See [`Maze::route`].
    pub fn route(&mut self, maze: &Maze, steps: u32) -> Result<Result<Route, Reason>, OutOfBudget> {
        let mut route = Route::blank(maze.start(), steps);
        let findings = self.ask(maze, Question::Routes { steps, limit: 1 }, &mut route.moves)?;
        Ok(findings.objection(&maze.0, steps).map_or(Ok(route), Err))
    }

    /// Up to two routes of exactly `steps`: fewer only if there are no more.
    pub fn two_routes(
        &mut self,
        maze: &Maze,
        steps: u32,
    ) -> Result<[Option<Route>; 2], OutOfBudget> {
        let mut moves = [Move::Up; 2 * MAX_CELLS];
        let found = self.ask(maze, Question::Routes { steps, limit: 2 }, &mut moves)?.routes;
        let mut routes = moves.chunks(steps.max(1) as usize).take(found as usize);
        Ok([routes.next(), routes.next()].map(|moves| Some(route_of(maze, moves?))))
    }

    /// See [`Maze::outlook`].
    pub fn outlook(
        &mut self,
        maze: &Maze,
        moves: &[Move],
        steps: u32,
    ) -> Result<Outlook, OutOfBudget> {
        let (rest, steps) = match left_after(&maze.0, moves, steps) {
            Ok(left) => left,
            Err(outlook) => return Ok(outlook),
        };
        let mut next = [Move::Up];
        let findings = self.ask(&Maze(rest), Question::Routes { steps, limit: 1 }, &mut next)?;
        Ok(if findings.routes > 0 { Outlook::Winnable(next[0]) } else { Outlook::Lost })
    }

    /// See [`Maze::longest`].
    pub fn longest(&mut self, maze: &Maze) -> Result<Option<Route>, OutOfBudget> {
        let mut moves = [Move::Up; MAX_CELLS];
        let steps = self.ask(maze, Question::Longest, &mut moves)?.door_times().longest();
        Ok(steps.map(|steps| route_of(maze, &moves[..steps as usize])))
    }

    /// See [`Maze::door_times`].
    pub fn door_times(&mut self, maze: &Maze) -> Result<DoorTimes, OutOfBudget> {
        Ok(self.ask(maze, Question::DoorTimes, &mut [Move::Up; MAX_CELLS])?.door_times())
    }

    /// The exact number of routes.
    pub fn count(&mut self, maze: &Maze, steps: u32) -> Result<u128, CountError> {
        match self.ask(maze, Question::Routes { steps, limit: EVERY_ROUTE }, &mut [])? {
            Findings { lacks_memory: true, .. } => Err(CountError::MemoryLimit),
            Findings { routes: u128::MAX, .. } => Err(CountError::Overflow),
            Findings { routes, .. } => Ok(routes),
        }
    }

    #[inline]
    fn ask(
        &mut self,
        Maze(grid): &Maze,
        question: Question,
        moves: &mut [Move],
    ) -> Result<Findings, OutOfBudget> {
        let Self { budget, ledger, .. } = self;
        let (before, units) = (budget.0, opening_with_heap(grid, question, !moves.is_empty()));
        let opened = Opening::<FULL_MEMO>::within(units, grid, question, moves, budget);
        ledger.opening += before - budget.0;
        match opened? {
            Some(findings) => Ok(findings),
            None => Self::inquire(grid, question, moves, budget, ledger),
        }
    }

    /// Lets the stages take turns until the question is settled.
    #[inline(never)]
    pub(super) fn inquire(
        grid: &Grid<MAX_WORDS>,
        question: Question,
        moves: &mut [Move],
        budget: &mut Budget,
        ledger: &mut Ledger,
    ) -> Result<Findings, OutOfBudget> {
        let mut prices = H::filled(Price::ZERO, usize::from(NODES * grid.cells()));
        let mut inquiry = Inquiry::new(grid, question, moves, &mut prices);
        inquiry.begin(budget)?;
        while !inquiry.is_answered {
            let (stage, before) = (inquiry.next_stage(), budget.0);
            let turn = Self::take_turn(&mut inquiry, stage, budget);
            let units = before - budget.0;
            let has_settled = turn.as_ref().is_ok_and(|outcome| outcome.settles(inquiry.steps));
            ledger.add_turn(stage, units, has_settled);
            inquiry.record(stage, units, &turn?, budget)?;
        }
        Ok(inquiry.findings)
    }

    /// Lends a stage the memory that its turn can use.
    fn take_turn(inquiry: &mut Inquiry, stage: Stage, budget: &mut Budget) -> Turn {
        // A piece for each node, and for each blossom, of which there are fewer than half as many.
        let pieces = usize::from(NODES * inquiry.floor.cells) * 3 / 2;
        match stage {
            Stage::Passages => inquiry.passages(budget),
            Stage::Cover => inquiry.cover(&mut H::filled(Piece::FREE, pieces), budget),
            Stage::Mend => inquiry.mend(&mut H::filled(Piece::FREE, pieces), budget),
            Stage::Bottlenecks => inquiry.bottlenecks(budget),
            Stage::Order => {
                let drafts = &mut H::filled(Draft::EMPTY, 2 * inquiry.drafts());
                let links =
                    &mut H::filled(Link::NONE, usize::from(inquiry.order.len) * inquiry.drafts());
                inquiry.order(drafts, links, budget)
            }
            Stage::Sweep => {
                let (mut memory, mut slots) =
                    Self::for_sweep(inquiry, &inquiry.sweep_plan(), inquiry.beam());
                inquiry.sweep(&mut memory, &mut slots, budget)
            }
            Stage::Times => {
                let (mut memory, mut slots) =
                    Self::for_sweep(inquiry, &inquiry.times_plan(), inquiry.widest_layer());
                inquiry.times(&mut memory, &mut slots, budget)
            }
            Stage::Search => {
                let words = inquiry.search_allowance().min(MEMO_WORDS);
                inquiry.search(&mut H::filled(0, words as usize), budget)
            }
        }
    }

    /// The words and the slots for a sweep with layers of up to `states`, as far as the limit allows.
    fn for_sweep(inquiry: &Inquiry, plan: &Plan, states: u64) -> (H::List<u64>, H::List<u32>) {
        let (floor, states) = (&inquiry.floor, states.clamp(FIRST_BEAM, MOST_BEAM));
        let old_layers = if plan.keeps_layers { u64::from(inquiry.order.len) } else { 0 };
        let words = (WORKING_LAYERS + old_layers) * states * plan.state_words(floor.open) as u64;
        let slots = (SLOTS_PER_STATE * states).next_power_of_two();
        (H::filled(0, words.min(MOST_WORDS) as usize), H::filled(0, slots.min(MOST_SLOTS) as usize))
    }
}

/// The route whose `moves` an inquiry or the opening has written.
fn route_of(maze: &Maze, moves: &[Move]) -> Route {
    let mut route = Route::blank(maze.start(), moves.len() as u32);
    route.moves[..moves.len()].copy_from_slice(moves);
    route
}
