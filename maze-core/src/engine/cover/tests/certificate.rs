//! In tests, every best cover is checked against the prices that the matcher found with it.
//!
//! By LP duality, if no arc costs less than the prices that it crosses, no cover costs less than
//! the sum of the prices. This file builds the arcs anew, and takes only those prices on trust.

use crate::engine::cover::Terms;
use crate::engine::cover::piece::{NONE, Piece};
use crate::engine::floor::Floor;

/// Checks the prices, and returns their sum.
pub(in crate::engine::cover) const fn least_cost(
    Terms { floor, forced }: &Terms,
    pieces: &[Piece],
) -> i32 {
    let mut sum = 0;
    let mut is_odd = [false; 9 * 1024];
    let outside = 6 * floor.start as usize + 5;
    if !floor.has_door() {
        sum += count_node(outside, pieces, &mut is_odd);
    }
    each!(0..floor.cells, |cell| {
        let first = 6 * cell as usize;
        let slots = slots(floor, cell);
        each!(4..4 + slots, |slot| sum += count_node(first + slot, pieces, &mut is_odd));
        if slots == 2 {
            assert!(crossed(first + 4, first + 5, pieces) <= 2, "a skip is overpriced");
            assert!(
                floor.has_door() || crossed(first + 5, outside, pieces) <= 0,
                "an exit is overpriced"
            );
        }
        each!(0..4, |side| {
            if !floor.has(cell, side) {
                continue;
            }
            let node = first + side as usize;
            sum += count_node(node, pieces, &mut is_odd);
            each!(4..4 + slots, |slot| {
                assert!(crossed(node, first + slot, pieces) <= 0, "a passage is overpriced");
            });
            let facing = 6 * floor.across(cell, side) as usize + (side as usize + 2) % 4;
            assert!(
                forced.has(cell, side) || crossed(node, facing, pieces) <= 0,
                "a gap is overpriced"
            );
        });
    });
    each!(0..pieces.len(), |index| {
        if pieces[index].is_blossom() {
            assert!(pieces[index].price >= 0 && is_odd[index], "a blossom is even or in debt");
            sum += pieces[index].price as i32;
        }
    });
    sum
}

/// Checks that `cover` meets the terms, and costs no more than any cover must.
pub(in crate::engine::cover) const fn assert_is_cover(
    Terms { floor, forced }: &Terms,
    cover: &Floor,
    least_cost: i32,
) {
    let (mut cost, mut lacks_end) = (0, !floor.has_door());
    each!(0..floor.cells, |cell| {
        let taken = cover.sides[cell as usize];
        assert!(taken & !floor.sides[cell as usize] == 0, "a barred passage is taken");
        assert!(forced.sides[cell as usize] & !taken == 0, "a forced passage is left");
        if slots(floor, cell) == 2 && taken == 0 {
            cost += 2;
        } else if slots(floor, cell) == 2 && taken.is_power_of_two() && lacks_end {
            lacks_end = false;
        } else {
            assert!(taken.count_ones() as usize == slots(floor, cell), "a cell has a wrong degree");
        }
    });
    assert!(cost == least_cost, "the prices do not prove the cover the best");
}

const fn slots(floor: &Floor, cell: u16) -> usize {
    match floor.sides[cell as usize] {
        _ if floor.is_end(cell) => 1,
        0 => 0,
        _ => 2,
    }
}

/// Counts a node into the blossoms around it, and returns its own price.
const fn count_node(node: usize, pieces: &[Piece], is_odd: &mut [bool]) -> i32 {
    let (mut price, mut around) = (pieces[node].price as i32, pieces[node].parent());
    while around != NONE {
        is_odd[around as usize] = !is_odd[around as usize];
        price -= pieces[around as usize].price as i32;
        around = pieces[around as usize].parent();
    }
    price
}

/// The prices of two nodes, and of the blossoms that hold only one of them.
const fn crossed(one: usize, other: usize, pieces: &[Piece]) -> i32 {
    let mut sum = pieces[one].price as i32 + pieces[other].price as i32;
    let (mut around, mut is_shared) = (pieces[one].parent(), false);
    while around != NONE {
        let mut around_other = pieces[other].parent();
        while !is_shared && around_other != NONE {
            is_shared = around_other == around;
            around_other = pieces[around_other as usize].parent();
        }
        if is_shared {
            sum -= 2 * pieces[around as usize].price as i32;
        }
        around = pieces[around as usize].parent();
    }
    sum
}
