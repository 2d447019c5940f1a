//! The memo alone, and under the search against plain exhaustive search.

use super::*;
use crate::rules::tests::{drawn, for_random_boards};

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
