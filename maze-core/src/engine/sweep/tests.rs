//! The sweep alone, against plain exhaustive search.

extern crate std;

use std::vec::Vec;
use std::{format, vec};

use fastrand::Rng;

use super::cut::MAX_WIDTH;
use super::tally::Target;
use super::*;
use crate::engine::floor::{MAX_CELLS, Passage};
use crate::engine::tests::{PLENTY, boards_with_door, covered, exhausted_boards};
use crate::{Maze, Move};

fn ordered(floor: &Floor) -> Order {
    let (mut order, links) = (Order::NONE, &mut vec![Link::NONE; 2 * MAX_CELLS]);
    order.reset(floor);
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

/// The routes that fill a maze, unless they are more than `most`. All its cells must be usable.
pub(in crate::engine) fn filling_routes(maze: &Maze, most: u128) -> Option<Vec<Floor>> {
    let (memory, slots, mut routes) = (&mut vec![0; 1 << 18], &mut vec![0; 1 << 14], None);
    with_terrain(maze, |terrain| {
        let steps = terrain.floor.open - 1;
        let plan = Plan { tally: Tally::OneCount, keeps_layers: true, ..for_lengths(steps, 0) };
        let mut sweep = Sweep::new(terrain, plan, memory, slots);
        sweep.run(&mut Budget(PLENTY)).unwrap();
        let Count::Exact(count) = sweep.routes(steps) else { panic!("no room for {maze:?}") };
        let route = |which| terrain.floor.along(&traced(maze, steps, &mut sweep, which));
        routes = (count <= most).then(|| (0..count).map(route).collect());
    });
    routes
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
    for (maze, routes) in boards_with_door(25) {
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

/// An order that begins anywhere, and goes on by any junction that can be spliced.
fn random_order(rng: &mut Rng, floor: &Floor) -> Order {
    let (mut order, mut cut) = (Order::NONE, Cut::EMPTY);
    let mut next: Vec<_> = (0..floor.cells).filter(|&cell| floor.is_junction(cell)).collect();
    order.reset(floor);
    for junction in &mut order.junctions[..order.len.into()] {
        rng.shuffle(&mut next);
        let spliced = next.iter().find_map(|&cell| Some((cell, cut.splice(floor, cell)?)));
        let (cell, splice) = spliced.unwrap();
        (*junction, cut) = (cell, cut.after(floor, cell, splice).0);
        next = (0..cut.width).map(|place| cut.cell(place)).collect();
    }
    order
}

#[test]
fn any_order_and_any_memory_give_true_counts_and_routes() {
    let (mut rng, slots, mut exact) = (Rng::with_seed(19), &mut [0; 1 << 10], 0);
    for (maze, routes) in exhausted_boards(12) {
        with_terrain(&maze, |terrain| {
            for steps in (1..terrain.floor.open).flat_map(|steps| [steps; 3]) {
                let order = &random_order(&mut rng, terrain.floor);
                let plan = Plan {
                    tally: [Tally::Counts, Tally::OneCount][rng.usize(..2)],
                    prunes_by_prices: rng.bool(),
                    prunes_by_lines: rng.bool(),
                    keeps_layers: rng.bool(),
                    ..for_lengths(steps, 0)
                };
                let states = [rng.usize(1..8), rng.usize(8..40), 500][rng.usize(..3)];
                let memory = &mut vec![u64::MAX; states * plan.state_words(terrain.floor.open)];
                let mut sweep = Sweep::new(Terrain { order, ..terrain }, plan, memory, slots);
                sweep.run(&mut Budget(PLENTY)).unwrap();
                let Count::Exact(found) = sweep.routes(steps) else { continue };
                assert_eq!(found, routes[usize::from(steps)], "{steps} steps in {maze:?}");
                if found > 0 {
                    traced(&maze, steps, &mut sweep, rng.u128(..found));
                    exact += 1;
                }
            }
        });
    }
    assert!(exact > 300, "{exact}");
}

#[test]
fn an_order_that_does_not_fit_proves_nothing() {
    let maze = Maze::parse("S... .... .... ..D.").unwrap();
    with_terrain(&maze, |terrain| {
        // Cell 8 would close a loop of swept cells around cells 5 and 9.
        let mut order = Order::NONE;
        order.reset(terrain.floor);
        order.junctions[..9].copy_from_slice(&[0, 1, 2, 6, 10, 14, 13, 4, 8]);
        let (memory, slots) = (&mut vec![0; 3000], &mut [0; 1024]);
        let terrain = Terrain { order: &order, ..terrain };
        let mut sweep = Sweep::new(terrain, for_lengths(15, 0), memory, slots);
        sweep.run(&mut Budget(PLENTY)).unwrap();
        assert_eq!((sweep.swept, sweep.routes(15)), (8, Count::AtLeast(0)));
    });
}

#[test]
fn a_cut_does_not_grow_too_wide() {
    let floor = Floor::of(&Maze::parse("S.. ... ..D").unwrap().0);
    // One crossing enters the middle cell, and three would leave it.
    let mut cut = Cut::EMPTY;
    cut.crossings[0] = Passage::new(4, 0);
    for (width, fits) in [(MAX_WIDTH - 2, true), (MAX_WIDTH - 1, false)] {
        cut.width = width as u8;
        assert_eq!(cut.splice(&floor, 4).is_some(), fits);
    }
}

#[test]
#[expect(clippy::cast_sign_loss, reason = "no entry is negative")]
fn a_tally_of_several_words_acts_as_a_list_of_its_entries() {
    let mut rng = Rng::with_seed(20);
    for (tally, len) in [(Tally::Lengths, 192), (Tally::Counts, 4)].repeat(200) {
        let format = Format::new(tally, len as usize);
        // Two tallies, with other words on both sides.
        let (from, to) = (format.words, 2 * format.words);
        let word = |_| [0, 0, u64::MAX, 1 << rng.u32(..64)][rng.usize(..4)];
        let memory = &mut (0..4 * format.words).map(word).collect::<Vec<_>>();
        let list = |memory: &[u64], at| -> Vec<_> {
            (0..len).map(|entry: i32| format.get(memory, at, entry as usize)).collect()
        };
        assert_eq!(format.get(memory, from, len as usize), 0);

        let (source, mut expected) = (list(memory, from), list(memory, to));
        let held: Vec<_> = (0..len).filter(|&entry| source[entry as usize] > 0).collect();
        let occupied = held.first().map_or(0..0, |&first| first..held[held.len() - 1] + 1);
        assert_eq!(format.occupied(memory, from), occupied);

        let shift = rng.i32(1 - len..len);
        let entries = (-shift).max(0)..len.min(len - shift);
        let most = if tally == Tally::Lengths { 1 } else { u128::MAX };
        for entry in entries.clone() {
            let sum = &mut expected[(entry + shift) as usize];
            *sum = sum.saturating_add(source[entry as usize]).min(most);
        }
        format.add(memory, from, Target { at: to, is_new: false }, entries, shift);
        assert_eq!(list(memory, to), expected);

        let kept = rng.i32(0..len)..rng.i32(0..=len);
        format.keep(memory, to, &kept);
        (0..len)
            .filter(|entry| !kept.contains(entry))
            .for_each(|entry| expected[entry as usize] = 0);
        assert_eq!(list(memory, to), expected);
    }
}
