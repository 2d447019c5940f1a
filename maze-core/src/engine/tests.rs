//! Each method alone against plain exhaustive search. The opening search would settle these boards
//! before any other method saw them.

extern crate std;

use std::vec::Vec;
use std::{format, vec};

use fastrand::Rng;

use super::bottleneck::{END_CASES, doorways, end_case};
use super::cover::{Best, Bill, NODES, Piece, Price, Prices, SKIP, Terms, best_cover};
use super::floor::{Floor, MAX_CELLS};
use super::mend::{Blame, Limits, Mended, mend};
use super::shortcut::cut_short;
use super::sweep::{Count, Draft, Link, Order, Plan, Sweep, Tally, Terrain};
use super::variation::vary;
use crate::base::budget::Budget;
use crate::model::grid::{Grid, MAX_WORDS};
use crate::rules::survey::Survey;
use crate::{Maze, Move};

const PLENTY: u64 = u64::MAX;

/// The usable cells of a random board, unless its door is walled off.
fn random(rng: &mut Rng, rows: usize, columns: usize, walls: usize) -> Option<Maze> {
    let mut cells = b"SD".to_vec();
    cells.resize(2 + walls, b'X');
    cells.resize(rows * columns, b'.');
    rng.shuffle(&mut cells);
    let text = cells.chunks(columns).collect::<Vec<_>>().join(&b'\n');
    let maze = Maze::parse(str::from_utf8(&text).unwrap()).unwrap();
    Some(Maze(Survey::of(&maze.0)?.usable))
}

/// Counts the routes of each length, by trying every walk.
fn walk(grid: Grid<MAX_WORDS>, routes: &mut [u128]) {
    routes[0] += u128::from(grid.start == grid.door);
    for step in Move::ALL {
        if grid.start != grid.door && grid.is_open(grid.start.after(step)) {
            let mut rest = grid;
            rest.walk(step);
            walk(rest, &mut routes[1..]);
        }
    }
}

/// Random boards, each with its number of routes of every length.
pub(super) fn exhausted_boards(rounds: usize) -> impl Iterator<Item = (Maze, Vec<u128>)> {
    let mut rng = Rng::with_seed(11);
    let shapes = [(1, 6, 0), (4, 4, 0), (5, 5, 2), (6, 6, 7), (3, 12, 5), (8, 8, 20), (9, 9, 28)];
    shapes.repeat(rounds).into_iter().filter_map(move |(rows, columns, walls)| {
        let (maze, mut routes) =
            (random(&mut rng, rows, columns, walls)?, vec![0; rows * columns + 2]);
        walk(maze.0, &mut routes);
        Some((maze, routes))
    })
}

fn longest(routes: &[u128]) -> u16 {
    routes.iter().rposition(|&count| count > 0).unwrap() as u16
}

fn pieces() -> Vec<Piece> {
    vec![Piece::FREE; 9 * MAX_CELLS]
}

fn covered<'a>(floor: &Floor, memory: &'a mut Vec<Price>) -> (Floor, Prices<'a>) {
    memory.resize(usize::from(NODES * floor.cells), Price::ZERO);
    let (mut terms, mut cover, mut prices) = (Terms::EMPTY, Floor::EMPTY, Prices::new(memory));
    terms.reset(floor);
    let best =
        best_cover(&terms, &mut cover, &mut pieces(), Some(&mut prices), &mut Budget(PLENTY));
    assert!(matches!(best, Ok(Best::Found)));
    (cover, prices)
}

fn ordered(floor: &Floor) -> Order {
    let (mut order, links) = (Order::NONE, &mut vec![Link::NONE; 2 * MAX_CELLS]);
    order.improve(floor, 2, &mut [Draft::EMPTY; 4], links, &mut Budget(PLENTY)).unwrap();
    order
}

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

#[test]
fn mending_finds_the_longest_route_and_refutes_a_longer_one() {
    let mut refuted = 0;
    for (maze, routes) in exhausted_boards(150) {
        let (floor, longest) = (Floor::of(&maze.0), longest(&routes));
        let best = covered(&floor, &mut vec![]).0;
        for steps in (longest..=best.passages()).step_by(2) {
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

#[test]
fn shortcuts_leave_routes() {
    let mut cuts = 0;
    for (maze, routes) in exhausted_boards(10) {
        let mut moves = maze.route(longest(&routes).into()).unwrap().moves().to_vec();
        while let Some(fewer) =
            cut_short(&maze.0, &mut moves, 2 + cuts % 3 * 2, &mut Budget(PLENTY)).unwrap()
        {
            assert!(fewer < moves.len());
            moves.truncate(fewer);
            assert_eq!(maze.check_route(&moves, fewer as u32), Ok(()));
            cuts += 1;
        }
    }
    assert!(cuts > 100);
}

#[test]
fn the_cases_of_the_ends_hold_every_route_and_no_other() {
    for (maze, routes) in exhausted_boards(10) {
        for (steps, &count) in (0..).zip(&routes).take(12) {
            let has_route = (0..END_CASES).any(|case| {
                let ((rest, steps), mut routes) = (end_case(maze.0, steps, case), routes.clone());
                routes.fill(0);
                walk(rest, &mut routes);
                routes[steps as usize] > 0
            });
            assert_eq!(has_route, count > 0, "{steps} steps in {maze:?}");
        }
    }
}

#[test]
fn every_route_passes_exactly_one_of_a_pair_of_doorways() {
    let mut pairs = 0;
    for (maze, routes) in exhausted_boards(60) {
        let floor = Floor::of(&maze.0);
        for pair in (0..).map_while(|which| doorways(&maze.0, &floor, which)) {
            let mut in_either_case = vec![0; routes.len()];
            for doorway in pair {
                let mut rest = maze.0;
                rest.open[usize::from(doorway / 64)] ^= 1 << (doorway % 64);
                walk(rest, &mut in_either_case);
            }
            assert_eq!(in_either_case, routes, "{pair:?} in {maze:?}");
            pairs += 1;
        }
    }
    assert!(pairs > 50, "{pairs}");
    let ring = Maze::parse("S..X... ....... X.XXX.X ....... ...X..D").unwrap().0;
    assert!(doorways(&ring, &Floor::of(&ring), 0).is_some());
}

#[test]
fn a_variation_is_another_route() {
    let mut varied = 0;
    for (maze, routes) in exhausted_boards(10) {
        for (steps, &count) in (0..).zip(&routes).filter(|&(_, &count)| count > 0) {
            let first = maze.route(steps).unwrap();
            let mut moves = first.moves().to_vec();
            let has_varied = vary(&maze.0, &mut moves, &mut Budget(PLENTY)).unwrap();
            assert_eq!(
                (maze.check_route(&moves, steps), moves != first.moves()),
                (Ok(()), has_varied)
            );
            assert!(count > 1 || !has_varied);
            varied += usize::from(has_varied);
        }
    }
    assert!(varied > 100);
}
