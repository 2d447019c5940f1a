//! Routes that fill the floor, on boards past exhaustive search.

use const_maze::{Cell, Maze, Outlook, Solver, Verdict};
use fastrand::Rng;

use crate::drawn::on_a_stack_of;
use crate::open;

/// Ample for every board here, and far less than `maze!` allows.
const BUDGET: u64 = 20_000;

/// A plain diamond of an even `side`, with its ends on two random cells of different colours.
fn diamond(rng: &mut Rng, side: u8) -> Maze {
    let from_middle = |line: u8| (2 * line + 1).abs_diff(side);
    let is_open = |cell: Cell| from_middle(cell.row) + from_middle(cell.column) <= side;
    let mut end = |colour| {
        let mut cells =
            std::iter::repeat_with(|| Cell { row: rng.u8(..side), column: rng.u8(..side) });
        cells.find(|&cell| is_open(cell) && (cell.row + cell.column) % 2 == colour).unwrap()
    };
    Maze::from_fn(side, side, end(0), end(1), is_open).unwrap()
}

/// A hall with pairs of pits side by side, so that its colours balance.
fn pitted(rng: &mut Rng, side: u8, pairs: usize) -> Maze {
    let hall = open(side.into(), side.into(), (usize::from(side) - 1, 0));
    (0..pairs).fold(hall, |maze, _| {
        let pit = Cell { row: rng.u8(..side), column: rng.u8(..side - 1) };
        let beside = Cell { column: pit.column + 1, ..pit };
        let is_free = maze.is_open(pit) && maze.is_open(beside);
        let dug = maze.with_wall(pit).and_then(|maze| maze.with_wall(beside));
        dug.filter(|_| is_free).unwrap_or(maze)
    })
}

#[test]
fn the_passages_agree_with_the_search_alone_and_with_the_sweep() {
    let (mut rng, solver, mut seen) = (Rng::with_seed(1), Solver::new(), [0; 3]);
    for _ in 0..150 {
        for maze in [diamond(&mut rng, 10), pitted(&mut rng, 10, 5)] {
            let (steps, medium) = (maze.fill(), maze.to_medium().unwrap());
            let routes = solver.count(&maze, steps).unwrap();
            assert_eq!(u128::from(maze.count_up_to(steps, 50)), routes.min(50), "{maze:?}");
            assert_eq!(u128::from(medium.count_up_to(steps, 50)), routes.min(50), "{maze:?}");
            seen[usize::from(routes > 0) + usize::from(routes > 50)] += 1;
        }
    }
    assert!(seen.iter().all(|&boards| boards > 10), "{seen:?}");
}

#[test]
fn with_no_door_the_routes_are_those_to_every_end() {
    let (mut rng, solver, mut escapes) = (Rng::with_seed(2), Solver::new(), 0);
    for _ in 0..80 {
        let maze = pitted(&mut rng, 8, 6).without_door();
        let ends = maze.cells().filter(|&cell| maze.is_open(cell));
        let to_each = ends.filter_map(|end| maze.with_door(end)?.to_small());
        let routes: u32 = to_each.map(|maze| maze.count_up_to(maze.fill(), u32::MAX)).sum();
        assert_eq!(solver.count(&maze, maze.fill()), Ok(routes.into()), "{maze:?}");
        assert_eq!(maze.count_up_to(maze.fill(), 200), routes.min(200), "{maze:?}");
        escapes += u32::from(routes > 0);
    }
    assert!(escapes > 10, "{escapes}");
}

#[test]
fn the_largest_boards_take_little_work_and_little_stack() {
    on_a_stack_of(64, || {
        let (mut rng, mut seen) = (Rng::with_seed(3), [0; 2]);
        for _ in 0..30 {
            let mazes = [diamond(&mut rng, 32), pitted(&mut rng, 32, 30)];
            for maze in mazes.into_iter().flat_map(|maze| [maze, maze.without_door()]) {
                let routes = maze.count_up_to_within(maze.fill(), 2, BUDGET).unwrap();
                let route = maze.route_within(maze.fill(), BUDGET).unwrap();
                let checked = route.map(|route| maze.check_route(route.moves(), maze.fill()));
                assert_eq!(checked.ok(), (routes > 0).then_some(Ok(())), "{maze:?}");
                seen[usize::from(routes > 0)] += 1;
            }
        }
        assert!(seen.iter().all(|&boards| boards > 20), "{seen:?}");
    });
}

#[test]
fn hints_fill_a_large_hall() {
    let hall = open(20, 20, (19, 0));
    for maze in [hall, hall.without_door()] {
        let mut moves = vec![];
        while let Ok(Outlook::Winnable(step)) = maze.outlook_within(&moves, maze.fill(), BUDGET) {
            moves.push(step);
        }
        assert_eq!(maze.check_route(&moves, maze.fill()), Ok(()));
    }
}

#[test]
fn two_halls_whose_colours_balance_only_together_cannot_be_filled() {
    // A route passes each doorway once, so it cannot carry a spare cell from one hall to the other.
    let walls = (0..32).filter(|&row| row != 8 && row != 21).map(|row| Cell { row, column: 16 });
    let pits = [(4, 4), (4, 8), (4, 12), (5, 20), (5, 24), (5, 28)]
        .map(|(row, column)| Cell { row, column });
    let maze = walls
        .chain(pits)
        .try_fold(open(32, 32, (31, 0)), |maze, cell| maze.with_wall(cell))
        .unwrap();
    assert_eq!(maze.fill_obstacle(), None);
    assert_eq!(maze.solve_within(maze.fill(), 1000), Ok(Verdict::Trapped));
}

#[test]
fn floor_that_no_route_can_use_does_not_stop_the_passages() {
    // Each diamond has one cell walled off in a corner, so its longest route fills only the rest.
    let mut rng = Rng::with_seed(4);
    for _ in 0..20 {
        let maze = diamond(&mut rng, 32);
        let with_island = maze.without_wall(Cell { row: 0, column: 0 }).unwrap();
        let verdict = Solver::with_budget(5 * BUDGET).solve(&with_island, maze.fill());
        assert_eq!(verdict, Ok(maze.solve(maze.fill())));
    }
}
