//! The guards that random boards seldom or never reach, each in a state that is made for it.

use super::*;
use crate::engine::strategy::opening::opening;
use crate::engine::strategy::stages::counted_up_to;
use crate::engine::tests::pieces;

/// Its longest routes take 35 steps, and so visit every cell.
const HALL: &str = "S..... ...... ...... ...... ...... D.....";

/// Calls `test` with an inquiry that has found its cover and its order.
fn prepared(text: &str, question: Question, test: impl FnOnce(&mut Inquiry, &mut Budget)) {
    let (maze, budget) = (Maze::parse(text).unwrap(), &mut Budget(u64::MAX));
    let (moves, prices) = (&mut [Move::Up; MAX_CELLS], &mut [Price::ZERO; 600]);
    let inquiry = &mut Inquiry::new(&maze.0, question, moves, prices);
    inquiry.begin(budget).unwrap();
    inquiry.cover(&mut pieces(), budget).unwrap();
    inquiry.order(&mut [Draft::EMPTY; 2], &mut [Link::NONE; 100], budget).unwrap();
    test(inquiry, budget);
}

/// Walls up the door for the checker, but not on the floor, so that every route found is a wrong one.
fn wall_up_door(inquiry: &mut Inquiry) {
    let usable = &mut inquiry.survey.usable;
    usable.open[0] ^= 1 << usable.index(usable.door);
}

/// Lets a stage find a wrong route. With a `limit` of 2 it has a true one already.
fn find_wrong_route(limit: u128, stage: fn(&mut Inquiry, &mut Budget) -> Turn) {
    prepared(HALL, Question::Routes { steps: 35, limit }, |inquiry, budget| {
        if limit == 2 {
            assert!(matches!(sweep(inquiry, budget), Ok(Outcome::FirstRoute)));
        }
        wall_up_door(inquiry);
        stage(inquiry, budget).unwrap();
    });
}

fn sweep(inquiry: &mut Inquiry, budget: &mut Budget) -> Turn {
    inquiry.sweep(&mut vec![0; 4000], &mut [0; 256], budget)
}

#[test]
#[should_panic = "contradicted"]
fn a_first_route_must_pass_the_checker() {
    find_wrong_route(1, sweep);
}

#[test]
#[should_panic = "contradicted"]
fn a_counted_route_must_pass_the_checker() {
    find_wrong_route(2, sweep);
}

#[test]
fn a_shortened_route_must_pass_the_checker() {
    for is_wrong in [false, true] {
        prepared(HALL, Question::DoorTimes, |inquiry, budget| {
            let outcome = sweep(inquiry, budget).unwrap();
            if is_wrong {
                wall_up_door(inquiry);
            }
            inquiry.record(Stage::Sweep, 1, &outcome, budget).unwrap();
            assert_eq!(inquiry.findings.door_times().iter().eq([35]), is_wrong);
        });
    }
}

#[test]
fn a_reduced_floor_keeps_no_cover_prices_or_order() {
    prepared(HALL, Question::Longest, |inquiry, budget| {
        // Told that no route is long, it walls up the far side of the hall.
        inquiry.record(Stage::Cover, 1, &Outcome::AtMost(7), budget).unwrap();
        assert_eq!((inquiry.steps, inquiry.floor.open), (7, 12));
        assert!(
            inquiry.cover.passages() == 0 && inquiry.prices.is_empty() && !inquiry.order.exists()
        );
        assert_eq!(inquiry.schedule.status(Stage::Cover), Status::Ready);
    });
}

#[test]
fn a_bound_on_a_reduced_floor_is_no_reason() {
    for (steps, reason) in [(7, None), (35, Some(Reason::TooFewCells { at_most: 5 }))] {
        prepared(HALL, Question::Routes { steps, limit: 1 }, |inquiry, budget| {
            inquiry.record(Stage::Mend, 1, &Outcome::AtMost(5), budget).unwrap();
            assert_eq!((inquiry.is_answered, inquiry.findings.reason), (true, reason));
        });
    }
}

#[test]
fn mending_without_a_cover_waits_for_one() {
    prepared(HALL, Question::Longest, |inquiry, budget| {
        inquiry.cover.reset(&inquiry.floor);
        let turn = inquiry.mend(&mut pieces(), budget);
        assert!(matches!(turn, Ok(Outcome::Undecided(Status::Waiting))));
    });
}

#[test]
fn a_narrowed_floor_keeps_no_cover_prices_or_order() {
    let question = Question::Routes { steps: 7, limit: EVERY_ROUTE };
    prepared("S... D...", question, |inquiry, budget| {
        let passages = inquiry.floor.passages();
        inquiry.passages(budget).unwrap();
        assert!(inquiry.floor.passages() < passages && inquiry.cover.passages() == 0);
        assert!(inquiry.prices.is_empty() && !inquiry.order.exists());
    });
}

#[test]
fn the_only_route_on_its_own_cells_may_not_be_the_only_one() {
    prepared("S. .D", Question::Routes { steps: 2, limit: 2 }, |inquiry, budget| {
        assert!(matches!(sweep(inquiry, budget), Ok(Outcome::FirstRoute)));
        assert!(matches!(inquiry.passages(budget), Ok(Outcome::Undecided(Status::Finished))));
    });
}

#[test]
fn a_search_that_stops_at_its_own_limit_gives_no_count() {
    assert!(matches!(counted_up_to(u32::MAX, u32::MAX, EVERY_ROUTE), Outcome::Undecided(_)));
    assert!(matches!(counted_up_to(5, u32::MAX, EVERY_ROUTE), Outcome::Counted(5)));
    assert!(matches!(counted_up_to(2, 2, 2), Outcome::Counted(2)));
}

#[test]
fn a_limit_past_32_bits_is_not_cut_down_to_its_low_bits() {
    prepared("S. .D", Question::Routes { steps: 2, limit: 1 << 32 }, |inquiry, budget| {
        assert!(matches!(inquiry.search(&mut [], budget), Ok(Outcome::Counted(2))));
    });
}

#[test]
fn an_allowance_that_runs_out_is_told_from_a_budget_that_does() {
    let spend = |budget, allowance, units| {
        let budget = &mut Budget(budget);
        allow!(budget, allowance, budget.spend(units)).map(|done| (done.is_some(), budget.0))
    };
    assert_eq!(spend(10, 6, 4), Ok((true, 6)));
    assert_eq!(spend(10, 6, 7), Ok((false, 4)));
    assert_eq!(spend(10, 10, 11), Ok((false, 0)));
    assert_eq!(spend(10, 11, 11), Err(OutOfBudget));
}

#[test]
fn a_budget_that_ends_with_the_opening_gives_no_answer() {
    let (start, door) = (Cell { row: 0, column: 0 }, Cell { row: 15, column: 15 });
    let grid = Maze::open(16, 16, start, door).unwrap().0;
    let budget = &mut Budget(opening(&grid, Question::DoorTimes));
    assert_eq!(InCompiler::door_times(&grid, budget), Err(OutOfBudget));
}
