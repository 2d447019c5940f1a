//! The boards on which each method is held to plain exhaustive search, and the tests of the methods
//! that take one file. Each is tested alone, as the opening search would settle these boards first.

extern crate std;

use std::vec;
use std::vec::Vec;

use fastrand::Rng;

use super::bottleneck::{END_CASES, end_case};
use super::cover::{Best, NODES, Piece, Price, Prices, Terms, best_cover};
use super::floor::{Floor, MAX_CELLS};
use super::lean;
use super::shortcut::cut_short;
use crate::base::budget::Budget;
use crate::model::grid::{Grid, MAX_WORDS};
use crate::rules::survey::Survey;
use crate::rules::tests::exhaustive;
use crate::{Maze, Move};

pub(super) const PLENTY: u64 = u64::MAX;

fn scattered(rng: &mut Rng, rows: usize, columns: usize, walls: usize) -> Maze {
    let mut cells = b"SD".to_vec();
    cells.resize(2 + walls, b'X');
    cells.resize(rows * columns, b'.');
    rng.shuffle(&mut cells);
    let text = cells.chunks(columns).collect::<Vec<_>>().join(&b'\n');
    Maze::parse(str::from_utf8(&text).unwrap()).unwrap()
}

/// The usable cells of a random board, unless its door is walled off.
pub(super) fn random(rng: &mut Rng, rows: usize, columns: usize, walls: usize) -> Option<Maze> {
    Some(Maze(Survey::of(&scattered(rng, rows, columns, walls).0)?.usable))
}

/// The same with no door, unless its start is walled in. It keeps its dead ends and pockets.
pub(super) fn doorless(rng: &mut Rng, rows: usize, columns: usize, walls: usize) -> Option<Maze> {
    let survey = Survey::without_door(&scattered(rng, rows, columns, walls).without_door().0);
    (survey.at_most > 0).then_some(Maze(survey.usable))
}

/// The number of routes of each length, up to one more than the cells.
fn routes_by_length(grid: Grid<MAX_WORDS>) -> Vec<u128> {
    exhaustive::routes_by_length(&Maze(grid)).into_iter().chain([0]).map(u128::from).collect()
}

/// Random boards with a door, each with its number of routes of every length.
pub(super) fn boards_with_door(rounds: usize) -> impl Iterator<Item = (Maze, Vec<u128>)> {
    let mut rng = Rng::with_seed(11);
    let shapes = [(1, 6, 0), (4, 4, 0), (5, 5, 2), (6, 6, 7), (3, 12, 5), (8, 8, 20), (9, 9, 28)];
    shapes.repeat(rounds).into_iter().filter_map(move |(rows, columns, walls)| {
        let maze = random(&mut rng, rows, columns, walls)?;
        Some((maze, routes_by_length(maze.0)))
    })
}

/// Those, and then some with no door.
pub(super) fn exhausted_boards(rounds: usize) -> impl Iterator<Item = (Maze, Vec<u128>)> {
    let mut rng = Rng::with_seed(12);
    let shapes = [(1, 6, 0), (3, 4, 0), (5, 5, 3), (6, 6, 9), (3, 12, 6), (8, 8, 23)];
    let shapes = shapes.repeat(rounds.div_ceil(4)).into_iter();
    let mazes =
        shapes.filter_map(move |(rows, columns, walls)| doorless(&mut rng, rows, columns, walls));
    boards_with_door(rounds).chain(mazes.map(|maze| (maze, routes_by_length(maze.0))))
}

/// The maze with every cell walled up that one of its longest routes leaves out, and its routes.
pub(super) fn on_cells_of_longest(maze: &Maze) -> (Maze, Vec<u128>) {
    let route = maze.longest().unwrap();
    let unused = maze.cells().filter(|&cell| route.cells().all(|used| used != cell));
    let filled = unused.fold(*maze, |maze, cell| maze.with_wall(cell).unwrap());
    (filled, routes_by_length(filled.0))
}

pub(super) fn longest(routes: &[u128]) -> u16 {
    routes.iter().rposition(|&count| count > 0).unwrap() as u16
}

pub(super) fn pieces() -> Vec<Piece> {
    vec![Piece::FREE; 9 * MAX_CELLS]
}

pub(super) fn covered<'a>(floor: &Floor, memory: &'a mut Vec<Price>) -> (Floor, Prices<'a>) {
    memory.resize(usize::from(NODES * floor.cells), Price::ZERO);
    let (mut terms, mut cover, mut prices) = (Terms::EMPTY, Floor::EMPTY, Prices::new(memory));
    terms.reset(floor);
    let best =
        best_cover(&terms, &mut cover, &mut pieces(), Some(&mut prices), &mut Budget(PLENTY));
    assert!(matches!(best, Ok(Best::Found)));
    (cover, prices)
}

#[test]
fn shortcuts_leave_routes() {
    let mut cuts = 0;
    for (maze, routes) in boards_with_door(10) {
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
    for (maze, routes) in boards_with_door(10) {
        for (steps, &count) in (0..).zip(&routes).take(12) {
            let has_route = (0..END_CASES).any(|case| {
                let (rest, steps) = end_case(maze.0, steps, case);
                routes_by_length(rest)[steps as usize] > 0
            });
            assert_eq!(has_route, count > 0, "{steps} steps in {maze:?}");
        }
    }
}

#[test]
fn the_search_alone_answers_every_question() {
    let (budget, moves) = (&mut Budget(PLENTY), &mut [Move::Up; MAX_CELLS]);
    for (maze, routes) in exhausted_boards(3) {
        let (grid, longest) = (maze.0.resized::<2>(), u32::from(longest(&routes)));
        assert_eq!(lean::longest(&grid, moves, budget), Ok(Some(longest)));
        assert_eq!(maze.check_route(&moves[..longest as usize], longest), Ok(()));
        let times = lean::door_times(&grid, budget).unwrap();
        for (steps, &count) in (0..).zip(&routes) {
            let has_route = lean::route(&grid, steps, moves, budget).unwrap().is_none();
            assert_eq!((has_route, times.contains(steps)), (count > 0, count > 0), "{maze:?}");
            assert!(!has_route || maze.check_route(&moves[..steps as usize], steps).is_ok());
        }
    }
}
