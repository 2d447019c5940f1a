//! Boards past exhaustive search, where the search and the sweep check each other.

use const_maze::{CountError, Solver};
use fastrand::Rng;

#[path = "../../benches/boards/lattice.rs"]
mod lattice;

use self::lattice::lattice;
use crate::drawn::on_a_stack_of;
use crate::open;
use crate::support::{Board, Kind, hard_steps};

#[test]
fn the_search_and_the_sweep_agree_on_hard_cases() {
    let mut rng = Rng::with_seed(8);
    let mut stalled = 0;
    for (rows, columns, walls) in [(8, 8, 6), (10, 10, 20), (16, 16, 80), (7, 32, 45)].repeat(8) {
        let maze = Board::random(&mut rng, rows, columns, walls).maze();
        let times = Solver::new().door_times(&maze).unwrap();
        for steps in hard_steps(&maze) {
            let escapes = times.contains(steps);
            assert_eq!(Solver::new().solve(&maze, steps).unwrap().escapes(), escapes);
            let count = Solver::new().count(&maze, steps).unwrap();
            assert_eq!(Solver::new().count_up_to(&maze, steps, 2), Ok(count.min(2) as u32));
            let route = Solver::new().route(&maze, steps).unwrap();
            assert_eq!(
                route.map(|r| maze.check_route(r.moves(), steps)).ok(),
                escapes.then_some(Ok(()))
            );
            match maze.solve_within(steps, 3000) {
                Ok(verdict) => assert_eq!(verdict.escapes(), escapes, "{steps} steps in {maze:?}"),
                Err(_) => stalled += u32::from(escapes),
            }
        }
    }
    assert!(stalled > 0, "no route needed more than a search");
}

#[test]
fn long_routes_are_found_on_the_largest_boards() {
    let mut rng = Rng::with_seed(9);
    for _ in 0..4 {
        let maze = Board::random(&mut rng, 32, 32, 60).maze();
        let route =
            [700, 701].iter().find_map(|&steps| maze.route_within(steps, 50_000).ok()?.ok());
        assert!(route.is_some_and(|route| maze.check_route(route.moves(), route.steps()).is_ok()));
    }
}

/// Work is counted and not timed, so this guards the learning of clauses on any machine.
#[test]
fn halls_of_staggered_pillars_take_little_work_and_little_stack() {
    on_a_stack_of(64, || {
        let (mut rng, mut seen) = (Rng::with_seed(10), [0; 3]);
        for _ in 0..40 {
            let maze = lattice(&mut rng, 32).maze();
            seen[maze.count_up_to_within(maze.fill(), 2, 100_000).unwrap() as usize] += 1;
        }
        assert!(seen[0] > 0 && seen[2] > 20, "{seen:?}");
    });
}

#[test]
fn with_no_door_the_longest_route_of_a_large_board_takes_little_work() {
    let mut rng = Rng::with_seed(11);
    for kind in [Kind::Ring, Kind::Pillars, Kind::Comb, Kind::Hall, Kind::Bricks] {
        let maze = kind.board(&mut rng, 24, 24).maze().without_door();
        let solver = Solver::with_budget(200_000);
        let route = solver.longest(&maze).unwrap().unwrap();
        assert_eq!(maze.check_route(route.moves(), route.steps()), Ok(()));
        assert!(solver.door_times(&maze).unwrap().iter().eq(1..=route.steps()), "{maze:?}");
    }
}

#[test]
fn a_count_is_exact_past_64_bits() {
    // Two rooms with one gap between them: the routes that fill both are pairs of tours.
    let room = Solver::new().count(&open(7, 15, (6, 0)), 104).unwrap();
    let mut rows = vec![vec![b'.'; 31]; 7];
    rows[1..].iter_mut().for_each(|row| row[15] = b'X');
    (rows[6][14], rows[6][16]) = (b'S', b'D');
    assert!(room.pow(2) > u64::MAX.into());
    assert_eq!(Solver::new().count(&Board(rows).maze(), 210), Ok(room.pow(2)));
}

#[test]
fn a_count_past_128_bits_is_refused() {
    assert_eq!(Solver::new().count(&open(7, 32, (6, 31)), 171), Err(CountError::Overflow));
}

#[test]
fn a_board_too_wide_to_sweep_is_searched_or_refused() {
    let maze = open(32, 32, (0, 3));
    assert_eq!(Solver::new().count(&maze, 5), Ok(6));
    assert_eq!(Solver::new().count(&maze, 601), Err(CountError::MemoryLimit));
    assert_eq!(Solver::new().count_up_to(&maze, 601, 100_000), Ok(100_000));
}
