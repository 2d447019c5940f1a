//! Mending alone, against plain exhaustive search.

extern crate std;

use std::vec;

use super::*;
use crate::Move;
use crate::engine::tests::{PLENTY, covered, exhausted_boards, longest, pieces};

#[test]
fn mending_finds_the_longest_route_and_refutes_a_longer_one() {
    let mut refuted = 0;
    for (maze, routes) in exhausted_boards(150) {
        let (floor, longest) = (Floor::of(&maze.0), longest(&routes));
        let best = covered(&floor, &mut vec![]).0;
        for steps in (longest..=best.passages()).step_by(if maze.has_door() { 2 } else { 1 }) {
            let (mut cover, blame) = (best, &mut { Blame::NONE });
            match mend(
                &floor,
                &mut cover,
                steps,
                Limits::FULL,
                blame,
                &mut pieces(),
                &mut Budget(PLENTY),
            ) {
                Ok(Mended::Route(found)) => {
                    let moves = &mut vec![Move::Up; found.into()];
                    cover.follow(moves);
                    assert_eq!((found, maze.check_route(moves, steps.into())), (longest, Ok(())));
                }
                Ok(Mended::AtMost(at_most)) if (longest..steps).contains(&at_most) => {
                    refuted += 1;
                }
                _ => panic!("{steps} steps in {maze:?}"),
            }
        }
    }
    assert!(refuted > 50, "{refuted}");
}

#[test]
fn mending_that_may_not_split_refutes_nothing() {
    let (limits, mut gave_up) = (Limits { depth: 0, ..Limits::FULL }, 0);
    for (maze, routes) in exhausted_boards(30) {
        let (floor, steps) = (Floor::of(&maze.0), longest(&routes) + 2);
        let (cover, blame) = (&mut covered(&floor, &mut vec![]).0, &mut { Blame::NONE });
        if cover.passages() >= steps {
            let mended =
                mend(&floor, cover, steps, limits, blame, &mut pieces(), &mut Budget(PLENTY));
            assert!(matches!(mended, Ok(Mended::GaveUp)), "{maze:?}");
            gave_up += 1;
        }
    }
    assert!(gave_up > 5, "{gave_up}");
}
