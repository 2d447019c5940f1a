//! The whole strategy against plain exhaustive search, also with so little memory that every stage
//! runs out, and in orders that the schedule would never choose.

extern crate std;

mod guards;

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::vec;
use std::vec::Vec;

use fastrand::Rng;

use super::inquiry::{Inquiry, Outcome};
use super::ledger::Ledger;
use super::schedule::{Stage, Status};
use super::stack::InCompiler;
use super::stages::Turn;
use super::{EVERY_ROUTE, Findings, Question, Strategy};
use crate::answer::CountError;
use crate::base::budget::Budget;
use crate::base::heap::Heap;
use crate::engine::cover::{NODES, Piece, Price};
use crate::engine::floor::MAX_CELLS;
use crate::engine::mend::Limits;
use crate::engine::sweep::{Draft, Link};
use crate::engine::tests::{exhausted_boards, longest, on_cells_of_longest};
use crate::{Cell, Maze, Move, OutOfBudget, Outlook, Reason};

/// Refuses any list of more than `BYTES`.
struct AtMost<const BYTES: usize>;

impl<const BYTES: usize> Heap for AtMost<BYTES> {
    type List<T> = Vec<T>;

    fn filled<T: Clone>(value: T, len: usize) -> Vec<T> {
        assert!(len * size_of::<T>() <= BYTES);
        vec![value; len]
    }
}

type Roomy = AtMost<{ 128 << 20 }>;

/// Asks every question about a maze that has these numbers of `routes` of each length.
fn assert_answers(
    maze: &Maze,
    routes: &[u128],
    mut ask: impl FnMut(Question, &mut [Move]) -> Findings,
) {
    let moves = &mut [Move::Up; MAX_CELLS];
    let times = ask(Question::DoorTimes, moves).door_times();
    let longest = ask(Question::Longest, moves).door_times().longest().unwrap();
    assert_eq!(Some(longest), times.longest(), "{maze:?}");
    assert_eq!(maze.check_route(&moves[..longest as usize], longest), Ok(()));
    for (steps, &count) in (0..).zip(routes) {
        assert_eq!(times.contains(steps), count > 0, "{steps} steps in {maze:?}");
        for (limit, room) in [(EVERY_ROUTE, 0), (3, 0), (2, 2), (1, 1), (1, 0)] {
            let moves = &mut vec![Move::Up; room * steps as usize];
            let findings = ask(Question::Routes { steps, limit }, moves);
            assert_eq!(findings.routes, count.min(limit), "{steps} steps in {maze:?}");
            if let Some(Reason::TooFewCells { at_most }) = findings.objection(&maze.0, steps) {
                assert!((longest..steps).contains(&at_most), "{steps} steps in {maze:?}");
            }
            let found: Vec<_> =
                moves.chunks(steps.max(1) as usize).take(findings.routes as usize).collect();
            assert!(found.iter().all(|moves| maze.check_route(moves, steps).is_ok()));
            assert!(found.len() < 2 || found[0] != found[1]);
        }
    }
}

#[test]
fn an_inquiry_alone_matches_exhaustive_search() {
    for (maze, routes) in exhausted_boards(20) {
        assert_answers(&maze, &routes, |question, moves| {
            let (budget, ledger) = (&mut Budget(u64::MAX), &mut Ledger::default());
            Strategy::<Roomy>::inquire(&maze.0, question, moves, budget, ledger).unwrap()
        });
    }
}

/// A turn with a random amount of memory, which is often too little.
fn starved_turn(inquiry: &mut Inquiry, stage: Stage, rng: &mut Rng, budget: &mut Budget) -> Turn {
    let nodes = usize::from(NODES * inquiry.floor.cells);
    let pieces = &mut vec![Piece::FREE; [nodes - 1, nodes, 2 * nodes, 2 * nodes][rng.usize(..4)]];
    let memory = &mut vec![0; 7 << rng.u32(..10)];
    let slots = &mut vec![0; 4 << rng.u32(..8)];
    inquiry.mending_limits = Limits { depth: rng.usize(..4), gates: rng.usize(..5) };
    match stage {
        Stage::Passages => inquiry.passages(budget),
        Stage::Cover => inquiry.cover(pieces, budget),
        Stage::Mend => inquiry.mend(pieces, budget),
        Stage::Bottlenecks => inquiry.bottlenecks(budget),
        Stage::Order => {
            inquiry.order(&mut [Draft::EMPTY; 4], &mut vec![Link::NONE; rng.usize(..300)], budget)
        }
        Stage::Times => inquiry.times(memory, slots, budget),
        Stage::Sweep => inquiry.sweep(memory, slots, budget),
        Stage::Search => inquiry.search(&mut [0; 8], budget),
    }
}

#[test]
fn stages_that_run_out_change_no_answer() {
    let (mut rng, mut starved) = (Rng::with_seed(17), [0; Stage::ALL.len()]);
    // The second kind can be filled, so that the other stages also meet a narrowed floor.
    let filled = exhausted_boards(20).map(|(maze, _)| on_cells_of_longest(&maze));
    for (maze, routes) in exhausted_boards(40).chain(filled) {
        assert_answers(&maze, &routes, |question, moves| {
            let (budget, prices) = (&mut Budget(u64::MAX), &mut [Price::ZERO; 600]);
            let mut inquiry = Inquiry::new(&maze.0, question, moves, prices);
            inquiry.begin(budget).unwrap();
            while !inquiry.is_answered {
                let stage = Stage::ALL[rng.usize(..Stage::ALL.len())];
                let is_left_out = match stage {
                    // It would settle these boards before the others had had their turns.
                    Stage::Search => rng.u8(..4) > 0,
                    Stage::Times => !matches!(inquiry.question, Question::DoorTimes),
                    _ => false,
                };
                if !is_left_out {
                    let outcome = starved_turn(&mut inquiry, stage, &mut rng, budget).unwrap();
                    starved[stage as usize] +=
                        u32::from(matches!(outcome, Outcome::Undecided(Status::OutOfMemory)));
                    inquiry.record(stage, 1, &outcome, budget).unwrap();
                    // A count would give up here, but a later turn may be lent more.
                    inquiry.is_answered &= !core::mem::take(&mut inquiry.findings.lacks_memory);
                }
            }
            inquiry.findings
        });
    }
    for stage in [Stage::Cover, Stage::Mend, Stage::Order, Stage::Times, Stage::Sweep] {
        assert!(starved[stage as usize] > 20, "{stage:?} in {starved:?}");
    }
}

#[test]
fn a_budget_either_runs_out_or_changes_nothing() {
    let mut rng = Rng::with_seed(18);
    for (maze, routes) in exhausted_boards(4) {
        assert_answers(&maze, &routes, |question, moves| {
            let mut ask = |budget| {
                let (left, ledger) = (&mut Budget(budget), &mut Ledger::default());
                let findings = Strategy::<Roomy>::inquire(&maze.0, question, moves, left, ledger);
                findings.map(|findings| (findings, budget - left.0))
            };
            let (_, units) = ask(u64::MAX).unwrap();
            assert!(ask(units - 1).is_err() && ask(rng.u64(..units)).is_err());
            let (findings, units_again) = ask(units).unwrap();
            assert_eq!(units_again, units);
            findings
        });
    }
}

#[test]
fn a_turn_that_the_budget_cuts_off_is_the_last() {
    static LOANS: AtomicU32 = AtomicU32::new(0);
    struct Counting;
    impl Heap for Counting {
        type List<T> = Vec<T>;

        fn filled<T: Clone>(value: T, len: usize) -> Vec<T> {
            LOANS.fetch_add(1, Relaxed);
            vec![value; len]
        }
    }
    // Staggered pillars, which no stage settles soon.
    let open =
        Maze::open(32, 32, Cell { row: 0, column: 0 }, Cell { row: 31, column: 31 }).unwrap();
    let pillars =
        open.cells().filter(|cell| cell.row % 2 == 1 && (cell.row / 2 + cell.column) % 2 == 1);
    let maze = pillars.fold(open, |maze, cell| maze.with_wall(cell).unwrap());
    for budget in (20_000..60_000).step_by(4001) {
        assert_eq!(Strategy::<Counting>::new(budget).solve(&maze, 722), Err(OutOfBudget));
        assert!(LOANS.swap(0, Relaxed) < 50, "with a budget of {budget}");
    }
}

#[test]
fn a_small_budget_takes_little_memory() {
    let (start, door) = (Cell { row: 0, column: 0 }, Cell { row: 30, column: 30 });
    let maze = Maze::open(31, 31, start, door).unwrap();
    for budget in [0, 1, 100, 1000] {
        let strategy = || Strategy::<AtMost<{ 256 << 10 }>>::new(budget);
        assert_eq!(strategy().solve(&maze, 900), Err(OutOfBudget));
        assert_eq!(strategy().door_times(&maze), Err(OutOfBudget));
        assert_eq!(strategy().count(&maze, 900), Err(CountError::OutOfBudget));
    }
}

#[test]
fn each_question_reads_its_answer_from_the_findings() {
    let (mut heap, budget) = (Strategy::<Roomy>::new(u64::MAX), &mut Budget(u64::MAX));
    let moves = &mut [Move::Up; MAX_CELLS];
    for (maze, routes) in exhausted_boards(3) {
        let longest = u32::from(longest(&routes));
        assert_eq!(InCompiler::longest(&maze.0, moves, budget), Ok(Some(longest)));
        let route = heap.longest(&maze).unwrap().unwrap();
        assert_eq!(maze.check_route(route.moves(), longest), Ok(()));
        for (steps, &count) in (0..).zip(&routes) {
            let two: Vec<_> =
                heap.two_routes(&maze, steps).unwrap().into_iter().flatten().collect();
            assert_eq!(two.len() as u128, count.min(2), "{steps} steps in {maze:?}");
            assert!(two.iter().all(|route| maze.check_route(route.moves(), steps).is_ok()));
            assert!(two.len() < 2 || two[0] != two[1]);
            let outlook =
                two.first().map_or(Outlook::Lost, |route| Outlook::Winnable(route.moves()[0]));
            assert_eq!(heap.outlook(&maze, &[], steps), Ok(outlook));
        }
    }
}

#[test]
fn two_routes_have_room_on_the_largest_board() {
    let maze = Maze::open(32, 32, Cell { row: 0, column: 0 }, Cell { row: 31, column: 0 }).unwrap();
    for route in Strategy::<Roomy>::new(u64::MAX).two_routes(&maze, 1023).unwrap() {
        assert_eq!(maze.check_route(route.unwrap().moves(), 1023), Ok(()));
    }
}
