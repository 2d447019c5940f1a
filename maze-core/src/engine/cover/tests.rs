//! Best covers and their prices. Each one that is found here is also checked by `certificate.rs`.

extern crate std;

use std::vec;

use fastrand::Rng;

use super::*;
use crate::engine::tests::{PLENTY, covered, exhausted_boards, longest, random};

#[test]
fn no_route_is_longer_than_the_best_cover() {
    let mut exact = 0;
    for (maze, routes) in exhausted_boards(40) {
        let passages = covered(&Floor::of(&maze.0), &mut vec![]).0.passages();
        assert!(passages >= longest(&routes), "{maze:?}");
        exact += usize::from(passages == longest(&routes));
    }
    assert!(exact > 100);
}

#[test]
fn a_cover_costs_what_its_prices_prove() {
    // The memory is used again, as it is for the next door time.
    let (mut rng, memory) = (Rng::with_seed(13), &mut vec![]);
    for maze in (0..60).filter_map(|share| random(&mut rng, 32, 32, 5 * share)) {
        let floor = Floor::of(&maze.0);
        let (cover, prices) = covered(&floor, memory);
        for cell in 0..floor.cells {
            let degrees = if floor.is_end(cell) { [1, 1] } else { [0, 2] };
            assert!(degrees.contains(&cover.degree(cell)));
            assert_eq!(cover.sides[usize::from(cell)] & !floor.sides[usize::from(cell)], 0);
        }
        let bill = Bill::whole(&prices).split(&prices, &[], &mut []).total();
        assert_eq!(bill, i32::from(SKIP) * i32::from(floor.open - 1 - cover.passages()));
    }
}
