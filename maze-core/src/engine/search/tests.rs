//! The memo alone and under the search, against plain exhaustive search; and pausing.

use super::*;
use crate::rules::tests::{drawn, for_random_boards, for_wide_grids};

#[test]
fn the_memo_holds_only_the_very_position() {
    let region = drawn("S.. ..D").1;
    // With a single slot, every position collides.
    let mut words = [0; 2];
    let memo = &mut Memo(&mut words);
    assert!(!memo.holds(&region, 5));
    memo.insert(&region, 5);
    assert!(memo.holds(&region, 5));
    assert!(!memo.holds(&region, 3));
    assert!(!memo.holds(&drawn("S.. X.D").1, 5));
    for (walker, door) in (0..6).flat_map(|walker| (0..6).map(move |door| (walker, door))) {
        assert_eq!(memo.holds(&Region { walker, door, ..region }, 5), (walker, door) == (0, 5));
    }
}

#[test]
fn the_slots_of_the_memo_do_not_overlap() {
    let mut words = [0; 3 * 8];
    for steps in 1..200 {
        Memo(&mut words).insert(&Region { cells: [7, 9], walker: 0, door: 1 }, steps);
    }
    assert!(words.chunks(3).all(|slot| slot[1..] == [7, 9]));
}

#[test]
fn a_memo_full_of_failures_loses_no_route() {
    for_random_boards(|board, region, _, lengths| {
        let columns = board.columns as u8;
        let cell =
            |index| crate::Cell { row: index as u8 / columns, column: index as u8 % columns };
        let (start, door) = (cell(region.walker), cell(region.door));
        let grid = Grid { open: region.cells, rows: 64 / columns, columns, start, door };
        let mut words = [0; 512];
        let memo = &mut Memo(&mut words);
        for steps in (0..64).rev().chain(0..64) {
            let found = search_with(&grid, &mut Goal::any(steps), &mut Budget(u64::MAX), memo);
            assert_eq!(found, Ok((lengths >> steps & 1) as u32));
        }
    });
}

#[test]
fn a_pause_at_any_turn_changes_neither_the_routes_nor_the_work() {
    let mut rng = fastrand::Rng::with_seed(9);
    // One value serves them all, often after it was left in the middle of a rule.
    let (mut search, mut retried) = (Search::UNUSED, 0);
    for_wide_grids(|grid| {
        let Some(survey) = crate::rules::survey::Survey::of(&grid) else { return };
        let steps = u32::from(survey.at_most).saturating_sub(2 * rng.u32(..4));
        let (mut whole, mut sliced) = ([Move::Up; 510], [Move::Up; 510]);
        let (mut whole_budget, mut budget) = (Budget(2000), Budget(2000));
        let goal = &mut Goal { steps, limit: 2, moves: &mut whole };
        let expected = search_with(&grid, goal, &mut whole_budget, &mut Memo(&mut [0; 100]));
        if !search.begin(&grid, steps) {
            return assert_eq!(expected, Ok(0));
        }

        let goal = &mut Goal { steps, limit: 2, moves: &mut sliced };
        let mut words = [0; 100];
        let memo = &mut Memo(&mut words);
        let found = loop {
            let pace = &mut Pace(rng.i64(1..5000));
            match search.run(goal, &mut budget, memo, pace) {
                Err(Paused) if pace.0 <= 0 => {}
                found => break found.ok(),
            }
        };
        assert_eq!((found, sliced, budget.0), (expected.ok(), whole, whole_budget.0));
        retried += u32::from(search.round.number > 0);

        search.begin(&grid, steps);
        let pace = &mut Pace(rng.i64(1..400_000));
        let _ = search.run(&mut Goal::any(steps), &mut Budget(2000), memo, pace);
    });
    assert!(retried > 10);
}

#[test]
fn ranked_choices_are_the_exits_and_no_other_moves() {
    let mut rng = fastrand::Rng::with_seed(10);
    for exits in (0..16).cycle().take(320) {
        let (mut choices, mut taken) = (Choices::ranked(exits, [(); 5].map(|()| rng.u8(..))), 0);
        while choices.first().is_some() {
            taken += 1 << choices.take_first() as u8;
        }
        assert_eq!(taken, exits);
    }
}
