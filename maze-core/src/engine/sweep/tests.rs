//! The sweep alone, against plain exhaustive search.

extern crate std;

use std::vec::Vec;
use std::{format, vec};

use super::*;
use crate::engine::floor::MAX_CELLS;
use crate::engine::tests::{PLENTY, covered, exhausted_boards};
use crate::{Maze, Move};

fn ordered(floor: &Floor) -> Order {
    let (mut order, links) = (Order::NONE, &mut vec![Link::NONE; 2 * MAX_CELLS]);
    order.improve(floor, 2, &mut [Draft::EMPTY; 4], links, &mut Budget(PLENTY)).unwrap();
    order
}

/// A sweep for the lengths of routes of `steps`, which gives up if it must drop a state.
fn for_lengths(steps: u16, spread: u16) -> Plan {
    let (tally, beam) = (Tally::Lengths, None);
    Plan {
        tally,
        steps,
        spread,
        prunes_by_prices: true,
        prunes_by_lines: false,
        beam,
        keeps_layers: false,
    }
}

fn with_terrain(maze: &Maze, test: impl FnOnce(Terrain)) {
    let (floor, memory) = (&Floor::of(&maze.0), &mut vec![]);
    let (guide, prices) = &covered(floor, memory);
    test(Terrain { floor, order: &ordered(floor), prices, guide });
}

/// Calls `test` with a sweep of every board and number of steps, and the true number of routes.
fn for_sweeps(
    tally: Tally,
    beam: usize,
    words: usize,
    mut test: impl FnMut(&Maze, u16, u128, Sweep),
) {
    let (memory, slots) = (&mut vec![0; words], &mut vec![0; (words / 4).next_power_of_two()]);
    for (maze, routes) in exhausted_boards(25) {
        with_terrain(&maze, |terrain| {
            for steps in 1..terrain.floor.open {
                let (prunes_by_lines, keeps_layers) = (true, steps % 3 > 0);
                let plan = Plan {
                    tally,
                    prunes_by_lines,
                    beam: Some(beam),
                    keeps_layers,
                    ..for_lengths(steps, 0)
                };
                test(
                    &maze,
                    steps,
                    routes[usize::from(steps)],
                    Sweep::new(terrain, plan, memory, slots),
                );
            }
        });
    }
}

fn traced(maze: &Maze, steps: u16, sweep: &mut Sweep, which: u128) -> Vec<Move> {
    let mut moves = vec![Move::Up; steps.into()];
    sweep.trace(which, &mut moves, &mut Budget(PLENTY)).unwrap();
    assert_eq!(maze.check_route(&moves, steps.into()), Ok(()), "{maze:?}");
    moves
}

#[test]
fn the_forecast_loses_no_route() {
    for (tally, limit) in
        [(Tally::Lengths, 1), (Tally::Counts, u128::MAX), (Tally::OneCount, u128::MAX)]
    {
        for_sweeps(tally, 1 << 12, 1 << 17, |maze, steps, routes, mut sweep| {
            sweep.run(&mut Budget(PLENTY)).unwrap();
            assert_eq!(
                sweep.routes(steps),
                Count::Exact(routes.min(limit)),
                "{steps} steps in {maze:?}"
            );
            let traces = routes.min(limit).min(3);
            let mut found: Vec<_> = (0..traces)
                .map(|which| format!("{:?}", traced(maze, steps, &mut sweep, which)))
                .collect();
            found.sort();
            found.dedup();
            assert_eq!(found.len() as u128, traces);
        });
    }
}

#[test]
fn one_sweep_finds_every_length_in_its_spread() {
    let (memory, slots) = (&mut vec![0; 1 << 17], &mut vec![0; 1 << 15]);
    for (maze, routes) in exhausted_boards(25) {
        with_terrain(&maze, |terrain| {
            let spreads = |steps| [(steps, steps / 3), (steps, steps - 1)];
            for (steps, spread) in (1..terrain.floor.open).flat_map(spreads) {
                let mut sweep = Sweep::new(terrain, for_lengths(steps, spread), memory, slots);
                sweep.run(&mut Budget(PLENTY)).unwrap();
                for steps in steps - spread..=steps {
                    let expected = Count::Exact(routes[usize::from(steps)].min(1));
                    assert_eq!(sweep.routes(steps), expected, "{steps} steps in {maze:?}");
                }
            }
        });
    }
}

#[test]
fn a_sweep_that_is_short_of_room_says_so_and_finds_only_true_routes() {
    for (beam, words) in [(3, 4000), (1000, 48), (8, 160)] {
        let mut lossy = 0;
        for_sweeps(Tally::OneCount, beam, words, |maze, steps, routes, mut sweep| {
            sweep.run(&mut Budget(PLENTY)).unwrap();
            let count @ (Count::Exact(found) | Count::AtLeast(found)) = sweep.routes(steps);
            assert!(
                found == routes || (found < routes && count == Count::AtLeast(found)),
                "{steps} steps in {maze:?}"
            );
            lossy += usize::from(found < routes);
            if found > 0 {
                traced(maze, steps, &mut sweep, found - 1);
            }
        });
        assert!(lossy > 20, "{lossy}");
    }
}

#[test]
fn lengths_carry_from_one_word_into_the_next() {
    // A corridor two cells wide winds over the board, and the door is beside the start.
    let rows = (0..32).map(|row| match row % 6 {
        _ if row == 0 => format!("S{}", ".".repeat(31)),
        _ if row == 1 => format!("D{}", ".".repeat(31)),
        2 => format!("{}..", "X".repeat(30)),
        5 => format!("..{}", "X".repeat(30)),
        _ => ".".repeat(32),
    });
    let maze = Maze::parse(&rows.collect::<Vec<_>>().join("\n")).unwrap();
    let (memory, slots) = (&mut vec![0; 1 << 17], &mut vec![0; 1 << 10]);
    with_terrain(&maze, |terrain| {
        let longest = terrain.floor.open - 1;
        let expected = |steps: u16| Count::Exact((steps % 2).into());
        for steps in [1, 127, 129, 200, 201, 447, 449, 451, longest] {
            let plan = Plan { keeps_layers: true, ..for_lengths(steps, 0) };
            let mut sweep = Sweep::new(terrain, plan, memory, slots);
            sweep.run(&mut Budget(PLENTY)).unwrap();
            assert_eq!(sweep.routes(steps), expected(steps));
            if steps % 2 == 1 {
                traced(&maze, steps, &mut sweep, 0);
            }
        }
        let mut sweep = Sweep::new(terrain, for_lengths(longest, longest - 1), memory, slots);
        sweep.run(&mut Budget(PLENTY)).unwrap();
        assert!((1..=longest).all(|steps| sweep.routes(steps) == expected(steps)));
    });
}
