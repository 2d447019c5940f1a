//! Every question about a maze with no door, against plain exhaustive search.

use const_maze::{
    Cell, CountError, Maze, MediumHint, Move, OutOfBudget, Outlook, Reason, SmallHint, Solver,
};
use fastrand::Rng;

use crate::drawn::on_a_stack_of;
use crate::support::{Board, Kind};
use crate::{maze, open};

/// Random boards with no door, each with its number of routes of every length.
fn exhausted_boards(seed: u64, rounds: usize) -> impl Iterator<Item = (Board, Vec<u32>)> {
    let mut rng = Rng::with_seed(seed);
    let shapes = [(1, 2, 0), (1, 5, 0), (4, 1, 0), (2, 3, 0), (3, 4, 0), (4, 5, 1), (6, 6, 9)];
    shapes.repeat(rounds).into_iter().map(move |(rows, columns, walls)| {
        let walls = (walls + rng.usize(..3)).min(rows * columns - 2);
        let board = Board::random(&mut rng, rows, columns, walls);
        let routes = board.routes_to_anywhere();
        (board, routes)
    })
}

macro_rules! assert_answers {
    ($maze:expr, $routes:expr) => {{
        let (maze, routes) = ($maze, $routes);
        let longest = routes.iter().rposition(|&count| count > 0).unwrap_or(0) as u32;
        assert!(maze.door_times().iter().eq(1..=longest), "{maze:?}");
        for (route, steps) in [(maze.shortest(), 1), (maze.longest(), longest)] {
            let checked = route.map(|route| maze.check_route(route.moves(), steps));
            assert_eq!(checked, (longest > 0).then_some(Ok(())), "{maze:?}");
        }
        for (steps, &count) in (0..).zip(routes) {
            assert_eq!(maze.count_up_to(steps, 20), count.min(20), "{steps} steps in {maze:?}");
            match maze.route(steps) {
                Ok(route) => assert_eq!(maze.check_route(route.moves(), steps), Ok(())),
                Err(Reason::TooFewCells { at_most, .. }) => {
                    assert!(count == 0 && longest <= at_most && at_most <= steps, "{maze:?}");
                }
                Err(reason) => assert!(count == 0 && !reason.to_string().contains("door")),
            }
        }
    }};
}

#[test]
fn each_maze_type_answers_for_every_t() {
    for (board, routes) in exhausted_boards(1, 30) {
        let maze = board.maze().without_door();
        assert_answers!(maze, &routes);
        assert_answers!(maze.to_medium().unwrap(), &routes);
        assert_answers!(maze.to_small().unwrap(), &routes);
    }
}

#[test]
fn boards_set_into_larger_ones_keep_their_answers() {
    let mut rng = Rng::with_seed(2);
    for (board, routes) in exhausted_boards(2, 2) {
        let medium = board.embedded(&mut rng, 16, 16).maze().without_door();
        assert_answers!(medium, &routes);
        assert_answers!(medium.to_medium().unwrap(), &routes);
        assert_answers!(board.embedded(&mut rng, 32, 32).maze().without_door(), &routes);
    }
}

#[test]
fn the_solver_answers_for_every_t() {
    let solver = Solver::new();
    for (board, routes) in exhausted_boards(3, 30) {
        let maze = board.maze().without_door();
        assert_eq!(solver.door_times(&maze), Ok(maze.door_times()));
        let longest = solver.longest(&maze).unwrap();
        assert_eq!(longest.map(|route| route.steps()), maze.door_times().longest());
        for (steps, &count) in (0..).zip(&routes) {
            assert_eq!(solver.count(&maze, steps), Ok(count.into()), "{steps} steps in {maze:?}");
            assert_eq!(solver.count_up_to(&maze, steps, 2), Ok(count.min(2)));
            let route = solver.route(&maze, steps).unwrap();
            assert_eq!(
                route.is_ok_and(|it| maze.check_route(it.moves(), steps).is_ok()),
                count > 0
            );
        }
    }
}

/// Whether `moves` can be continued into a route of `steps`, by trying every walk.
fn can_win(maze: &Maze, moves: &[Move], steps: u32) -> bool {
    maze.check_moves(moves).is_ok()
        && (moves.len() as u32 == steps
            || Move::ALL.iter().any(|&step| can_win(maze, &[moves, &[step]].concat(), steps)))
}

#[test]
fn every_kind_of_hint_keeps_a_game_winnable() {
    let mut rng = Rng::with_seed(4);
    let (mut small, mut medium) = (SmallHint::new(), MediumHint::new());
    for (board, _) in exhausted_boards(4, 30) {
        let maze = board.maze().without_door();
        let steps = maze.fill().saturating_sub(rng.u32(..4)).max(1);
        let mut moves = vec![];
        while moves.len() as u32 <= steps && maze.check_moves(&moves).is_ok() {
            small.start(&maze.to_small().unwrap(), &moves, steps);
            medium.start(&maze.to_medium().unwrap(), &moves, steps);
            let sliced = [
                std::iter::repeat_with(|| small.run(1)).flatten().next().unwrap(),
                std::iter::repeat_with(|| medium.run(1)).flatten().next().unwrap(),
            ];
            assert_eq!(sliced[0], maze.to_small().unwrap().outlook(&moves, steps));
            assert_eq!(sliced[1], maze.to_medium().unwrap().outlook(&moves, steps));
            let wide = maze.outlook(&moves, steps);
            for outlook in [sliced[0], sliced[1], wide] {
                let is_true = match outlook {
                    Outlook::Won => moves.len() as u32 == steps,
                    Outlook::Winnable(step) => {
                        can_win(&maze, &[&moves, &[step][..]].concat(), steps)
                    }
                    Outlook::Lost => !can_win(&maze, &moves, steps),
                    Outlook::Illegal(_) => false,
                };
                assert!(is_true, "{outlook:?} after {moves:?} of {steps} in {maze:?}");
            }
            moves.push(match wide {
                Outlook::Winnable(step) if rng.u8(..8) > 0 => step,
                _ => Move::ALL[rng.usize(..4)],
            });
        }
    }
}

/// OEIS A145157: the routes that fill an open square from a corner.
#[test]
fn open_squares_have_their_published_counts() {
    for (side, count) in [(2, 2), (3, 8), (4, 52), (5, 824), (6, 22_144), (7, 1_510_446)] {
        let square = open(side, side, (0, 1)).without_door();
        assert_eq!(Solver::new().count(&square, square.fill()), Ok(count));
    }
}

#[test]
fn all_the_ends_share_one_budget() {
    let hall = open(9, 9, (0, 1)).without_door();
    for (steps, limit) in [(40, 1), (79, 2), (80, 500)] {
        let mut meter = Solver::new().meter();
        assert_eq!(meter.count_up_to(&hall, steps, limit), Ok(limit));
        let within = |budget| Solver::with_budget(budget).count_up_to(&hall, steps, limit);
        assert_eq!(
            (within(meter.spent()), within(meter.spent() - 1)),
            (Ok(limit), Err(OutOfBudget))
        );
    }
}

#[test]
fn a_count_that_one_end_has_no_memory_for_is_refused() {
    let hall = open(32, 32, (0, 1)).without_door();
    assert_eq!(Solver::new().count(&hall, 601), Err(CountError::MemoryLimit));
}

#[test]
fn the_ends_share_the_small_stack() {
    let maze = Kind::Hall.board(&mut Rng::with_seed(5), 12, 12).maze().without_door();
    let times = Solver::new().door_times(&maze);
    on_a_stack_of(64, move || assert_eq!(maze.door_times_within(10_000_000), times));
}

#[test]
fn an_edit_keeps_the_rule_unless_it_places_a_door() {
    let (level, corner) = (maze("S.X ..D").without_door(), Cell { row: 1, column: 2 });
    assert_eq!((level.has_door(), level.door()), (false, None));
    assert_eq!(level.with_start(corner), Some(maze("D.X ..S").without_door()));
    assert_eq!(level.with_start(level.start()), Some(level));
    assert_eq!(level.with_wall(corner), Some(maze("SDX ..X").without_door()));
    assert_eq!(level.with_door(corner), Some(maze("S.X ..D")));
    assert_ne!(level, maze("S.X ..D"));
}
