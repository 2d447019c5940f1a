//! The strategy with lists that grow as the stages need them.

use core::marker::PhantomData;

use super::inquiry::Inquiry;
use super::schedule::Stage;
use super::stages::Memory;
use super::{Findings, Question, open, opening};
use crate::answer::CountError;
use crate::base::budget::Budget;
use crate::base::heap::{Heap, MEMORY_LIMIT};
use crate::engine::cover::{NODES, Piece, Price};
use crate::engine::floor::MAX_CELLS;
use crate::engine::position::left_after;
use crate::engine::sweep::{Choice, Draft, Words};
use crate::{DoorTimes, Maze, Move, OutOfBudget, Outlook, Reason, Route, Verdict};

/// The opening for an exact count, which the search can give only if the routes are few.
const COUNT_OPENING: u64 = 16;

/// Three quarters of the memory are for a sweep's states, and an eighth for its slots.
const MOST_STATES: u64 = MEMORY_LIMIT / 4 * 3 / size_of::<Words>() as u64;
const MOST_SLOTS: u64 = MEMORY_LIMIT / 8 / size_of::<u32>() as u64;

/// The largest memo: 32 MiB.
const MEMO_WORDS: u64 = 1 << 22;

/// Answers questions within one budget, with memory from `H`.
pub struct Strategy<H> {
    budget: Budget,
    heap: PhantomData<H>,
}

impl<H: Heap> Strategy<H> {
    /// A strategy with `budget` units of work to spend.
    pub fn new(budget: u64) -> Self {
        Self { budget: Budget(budget), heap: PhantomData }
    }

    /// The units of the budget that are left.
    pub fn left(&self) -> u64 {
        self.budget.0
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
        Ok([checked(maze, routes.next())?, checked(maze, routes.next())?])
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
        checked(maze, steps.map(|steps| &moves[..steps as usize]))
    }

    /// See [`Maze::door_times`].
    pub fn door_times(&mut self, maze: &Maze) -> Result<DoorTimes, OutOfBudget> {
        Ok(self.ask(maze, Question::DoorTimes, &mut [Move::Up; MAX_CELLS])?.door_times())
    }

    /// The exact number of routes.
    pub fn count(&mut self, maze: &Maze, steps: u32) -> Result<u128, CountError> {
        let question = Question::Routes { steps, limit: u128::MAX };
        let findings = match open(&maze.0, question, &mut [], COUNT_OPENING, &mut self.budget) {
            Some(findings) => findings,
            None => self.inquire(maze, question, &mut [])?.ok_or(CountError::MemoryLimit)?,
        };
        if findings.routes == u128::MAX { Err(CountError::Overflow) } else { Ok(findings.routes) }
    }

    #[inline]
    fn ask(
        &mut self,
        maze: &Maze,
        question: Question,
        moves: &mut [Move],
    ) -> Result<Findings, OutOfBudget> {
        let units = opening(&maze.0, question);
        let units = match (question, maze.0.cells()) {
            // A search for all door times seldom finishes, and leaves nothing if it stops.
            (Question::DoorTimes, 65..) => 0,
            // Two dives are all that pays. A route gets more, so that it is the one a `const` finds.
            (Question::Routes { steps, .. }, 65..=256) if moves.is_empty() => {
                units.min(8 * u64::from(steps))
            }
            _ => units,
        };
        match open(&maze.0, question, moves, units, &mut self.budget) {
            Some(findings) => Ok(findings),
            None => self.inquire(maze, question, moves)?.ok_or(OutOfBudget),
        }
    }

    /// `None` if an exact count does not fit in memory.
    #[inline(never)]
    fn inquire(
        &mut self,
        maze: &Maze,
        question: Question,
        moves: &mut [Move],
    ) -> Result<Option<Findings>, OutOfBudget> {
        let (budget, nodes) = (&mut self.budget, usize::from(NODES * maze.0.cells()));
        let mut prices = H::filled(Price::ZERO, nodes);
        let mut inquiry = Inquiry::new(&maze.0, question, moves, &mut prices);
        inquiry.begin(budget)?;
        while let Some(stage) = inquiry.next_stage(budget)? {
            if inquiry.is_past_counting() {
                return Ok(None);
            }
            let cells = usize::from(inquiry.floor.open);
            // There are fewer blossoms than half the nodes.
            let pieces = || H::filled(Piece::FREE, nodes * 3 / 2);
            match stage {
                Stage::Cover => inquiry.take_turn(Memory::Cover(&mut pieces()), budget),
                Stage::Mend => inquiry.take_turn(Memory::Mend(&mut pieces()), budget),
                Stage::Ends => inquiry.take_turn(Memory::Ends, budget),
                Stage::Variation => inquiry.take_turn(Memory::Variation, budget),
                Stage::Order => {
                    let drafts = &mut H::filled(Draft::EMPTY, 2 * inquiry.drafts());
                    let choices = &mut H::filled(Choice::NONE, cells * inquiry.drafts());
                    inquiry.take_turn(Memory::Order(drafts, choices), budget)
                }
                Stage::Sweep => {
                    // Room for every layer, if a route is to be traced, spares sweeping again.
                    let layers = if inquiry.is_exact_count() { 4 } else { cells as u64 + 8 };
                    let states = (inquiry.beam() * layers).min(MOST_STATES);
                    let slots = (8 * inquiry.beam()).next_power_of_two().min(MOST_SLOTS);
                    let states = &mut H::filled([0; 4], states as usize);
                    inquiry
                        .take_turn(Memory::Sweep(states, &mut H::filled(0, slots as usize)), budget)
                }
                Stage::Times => {
                    // The order's guess is for all layers, and two at a time are enough.
                    let len = (inquiry.order.states as usize / 4 + 64).next_power_of_two();
                    let (states, slots) = (&mut H::filled([0; 4], len), &mut H::filled(0, len));
                    inquiry.take_turn(Memory::Times(states, slots), budget)
                }
                Stage::Search => {
                    let words = inquiry.allowance(stage).min(budget.0).min(MEMO_WORDS);
                    inquiry.take_turn(Memory::Search(&mut H::filled(0, words as usize)), budget)
                }
            }?;
        }
        Ok(Some(inquiry.findings))
    }
}

/// The moves that a stage has written always pass. If they did not, that must not read as no route.
fn checked(maze: &Maze, moves: Option<&[Move]>) -> Result<Option<Route>, OutOfBudget> {
    moves.map(|moves| Route::from_moves(maze, moves).map_err(|_| OutOfBudget)).transpose()
}

#[cfg(all(test, feature = "alloc"))]
mod tests {
    use super::*;
    use crate::Cell;
    use crate::base::heap::Vecs;
    use crate::engine::tests::exhausted_boards;

    /// Refuses any list of more than 256 KiB.
    struct Thrifty;

    impl Heap for Thrifty {
        type List<T> = alloc::vec::Vec<T>;

        fn filled<T: Clone>(value: T, len: usize) -> Self::List<T> {
            assert!(len * size_of::<T>() <= 256 << 10);
            Vecs::filled(value, len)
        }
    }

    #[test]
    fn a_small_budget_takes_little_memory() {
        let (start, door) = (Cell { row: 0, column: 0 }, Cell { row: 30, column: 30 });
        let maze = Maze::open(31, 31, start, door).unwrap();
        for budget in [0, 1, 100, 1000] {
            let strategy = || Strategy::<Thrifty>::new(budget);
            assert_eq!(strategy().solve(&maze, 900), Err(OutOfBudget));
            assert_eq!(strategy().door_times(&maze), Err(OutOfBudget));
            assert_eq!(strategy().count(&maze, 900), Err(CountError::OutOfBudget));
        }
    }

    #[test]
    fn an_inquiry_alone_matches_exhaustive_search() {
        for (maze, routes) in exhausted_boards(20) {
            let inquire = |question, moves: &mut [Move]| {
                Strategy::<Vecs>::new(u64::MAX).inquire(&maze, question, moves).unwrap().unwrap()
            };
            let moves = &mut [Move::Up; MAX_CELLS];
            let times = inquire(Question::DoorTimes, moves).door_times();
            assert_eq!(inquire(Question::Longest, moves).door_times().longest(), times.longest());
            for (steps, &count) in (0..).zip(&routes) {
                assert_eq!(times.contains(steps), count > 0, "{steps} steps in {maze:?}");
                for limit in [u128::MAX, 2, 1] {
                    let findings = inquire(Question::Routes { steps, limit }, moves);
                    assert_eq!(findings.routes, count.min(limit), "{steps} steps in {maze:?}");
                    if let Some(Reason::TooFewCells { at_most }) = findings.reason {
                        assert!(times.longest() <= Some(at_most) && at_most < steps);
                    }
                }
                assert!(count == 0 || maze.check_route(&moves[..steps as usize], steps).is_ok());
            }
        }
    }
}
