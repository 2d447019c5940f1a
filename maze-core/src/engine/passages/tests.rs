//! Deciding passages, against plain exhaustive search.

extern crate std;

use std::vec;

use fastrand::Rng;

use super::*;
use crate::engine::floor::Floor;
use crate::engine::tests::PLENTY;
use crate::rules::tests::exhaustive;
use crate::{Cell, Maze, Move};

type Count = Result<u32, OutOfBudget>;

/// Random boards whose colours balance, with a door and without.
fn balanced_boards(rounds: usize) -> impl Iterator<Item = Maze> {
    let mut rng = Rng::with_seed(23);
    let shapes = [(1, 4, 0), (5, 1, 0), (2, 2, 0), (3, 3, 0), (2, 9, 1), (4, 5, 1), (5, 5, 2)];
    let shapes = [&shapes[..], &[(3, 10, 2), (5, 6, 4), (6, 6, 7)]].concat().repeat(rounds);
    let boards = shapes.into_iter().filter_map(move |(rows, columns, walls)| {
        let mut cell = || Cell { row: rng.u8(..rows), column: rng.u8(..columns) };
        let hall = Maze::open(rows, columns, cell(), cell())?;
        (0..walls).try_fold(hall, |maze, _| maze.with_wall(cell()))
    });
    let boards = boards.flat_map(|maze| [maze, maze.without_door()]);
    boards.filter(|maze| cells_like_the_end(&maze.0).is_some())
}

fn count_with(maze: &Maze, moves: &mut [Move], words: usize, budget: &mut Budget) -> Count {
    let goal = &mut Goal { steps: maze.fill(), limit: u32::MAX, moves };
    count_routes(&maze.0, goal, &mut vec![0; words], budget).map(Option::unwrap)
}

fn count_all(maze: &Maze, moves: &mut [Move], budget: u64) -> Count {
    count_with(maze, moves, 1000, &mut Budget(budget))
}

#[test]
fn it_counts_every_route_once_and_writes_the_first_two() {
    let mut counts_seen = [0; 3];
    for maze in balanced_boards(120) {
        let steps = maze.fill();
        let expected = exhaustive::routes_by_length(&maze)[steps as usize];
        let moves = &mut vec![Move::Up; 2 * steps as usize];
        assert_eq!(count_all(&maze, moves, PLENTY), Ok(expected), "{maze:?}");
        let (first, second) = moves.split_at(steps as usize);
        assert!(expected < 1 || maze.check_route(first, steps).is_ok(), "{maze:?}");
        assert!(expected < 2 || maze.check_route(second, steps).is_ok() && first != second);
        counts_seen[expected.min(2) as usize] += 1;
    }
    assert!(counts_seen.iter().all(|&boards| boards > 50), "{counts_seen:?}");
}

#[test]
fn a_narrowed_floor_keeps_every_route() {
    let mut lost = 0;
    for maze in balanced_boards(60).filter(Maze::has_door) {
        let floor = narrowed(&maze.0, &mut Budget(PLENTY)).unwrap();
        for letters in exhaustive::all_routes(&maze, maze.fill()) {
            let route = crate::Route::from_letters(&maze, &letters).unwrap();
            let (floor, route) = (floor.unwrap(), Floor::of(&maze.0).along(route.moves()));
            assert!(floor.sides.iter().zip(route.sides).all(|(kept, used)| used & !kept == 0));
        }
        lost += floor.map_or(0, |floor| Floor::of(&maze.0).passages() - floor.passages());
    }
    assert!(lost > 100, "{lost}");
}

#[test]
fn floor_that_is_cut_off_leaves_no_route() {
    for text in ["S..X... ...X... ...X... D..X...", "S.X.X. D.XXXX", "SX. XD. X.."] {
        let maze = Maze::parse(text).unwrap();
        assert!(narrowed(&maze.0, &mut Budget(PLENTY)).unwrap().is_none());
        assert_eq!(count_all(&maze, &mut [], PLENTY), Ok(0), "{maze:?}");
        assert_eq!(count_all(&maze.without_door(), &mut [], PLENTY), Ok(0), "{maze:?}");
    }
}

#[test]
fn running_out_is_no_count() {
    let hall = Maze::parse("S..... ...... ...... ...... ...... D.....").unwrap();
    assert_eq!(count_all(&hall, &mut [], PLENTY), Ok(1770));
    assert!(narrowed(&hall.0, &mut Budget(0)).is_err());
    for budget in [0, 1, 10, 1000] {
        assert_eq!(count_all(&hall, &mut [], budget), Err(OutOfBudget));
    }
}
