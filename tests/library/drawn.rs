//! Boards like those that people draw: rooms, pillars and corridors, up to 32×32.

use const_maze::{Advice, Game, Maze, OutOfBudget, Outlook, Reason, Solver, Verdict};
use fastrand::Rng;

use crate::support::{Board, Kind, assert_answers, hard_steps};
use crate::{maze, open};

fn drawn(seed: u64, sides: &[usize]) -> Vec<Board> {
    let mut rng = Rng::with_seed(seed);
    let sizes = sides.iter().flat_map(|&side| Kind::BUILT.map(|kind| (kind, side)));
    sizes.map(|(kind, side)| kind.board(&mut rng, side, side)).collect()
}

/// A board from its top left corner to its bottom right one.
fn across(side: usize, is_wall: impl Fn(usize, usize) -> bool) -> Board {
    let cell = |row, column| if is_wall(row, column) { b'X' } else { b'.' };
    let mut rows: Vec<Vec<u8>> =
        (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect();
    (rows[0][0], rows[side - 1][side - 1]) = (b'S', b'D');
    Board(rows)
}

/// Four square rooms, with a doorway in the middle of each wall between two.
fn ring_of_rooms(side: usize) -> Maze {
    let is_wall = |along: usize, over: usize| over == side && along % side != side / 2;
    across(2 * side + 1, |row, column| is_wall(row, column) || is_wall(column, row)).maze()
}

pub fn on_a_stack_of(kibibytes: usize, test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(kibibytes << 10).spawn(test).unwrap().join().unwrap();
}

#[test]
fn small_ones_match_exhaustive_search() {
    for board in drawn(1, &[5, 5, 5, 6]) {
        assert_answers(&board.maze(), &board.routes_by_length());
    }
}

#[test]
fn door_times_agree_with_counts_and_with_the_search_alone() {
    for board in drawn(2, &[9, 10, 11, 11, 13]) {
        let (maze, solver) = (board.maze(), Solver::new());
        let (times, medium) = (solver.door_times(&maze).unwrap(), maze.to_medium().unwrap());
        let (shortest, longest) = (maze.shortest().unwrap(), maze.longest().unwrap());
        assert_eq!(
            (Some(shortest.steps()), Some(longest.steps())),
            (times.shortest(), times.longest())
        );
        assert_eq!(maze.check_route(shortest.moves(), shortest.steps()), Ok(()));
        assert_eq!(maze.check_route(longest.moves(), longest.steps()), Ok(()));
        for steps in (shortest.steps()..longest.steps() + 4).step_by(2) {
            let two = solver.count_up_to(&maze, steps, 2).unwrap();
            assert_eq!(two > 0, times.contains(steps), "{steps} steps in {maze:?}");
            if let Ok(searched) = medium.count_up_to_within(steps, 2, 2000) {
                assert_eq!(searched, two, "{steps} steps in {maze:?}");
            }
        }
        for steps in hard_steps(&maze) {
            let count = solver.count(&maze, steps).unwrap();
            assert_eq!(solver.count_up_to(&maze, steps, 3), Ok(count.min(3) as u32), "{maze:?}");
        }
    }
}

#[test]
fn large_ones_take_little_work_and_keep_their_answers_when_turned() {
    for board in drawn(3, &[24, 32]) {
        let (maze, turned, solver) = (
            board.maze(),
            board.transposed().with_ends_swapped().maze(),
            Solver::with_budget(300_000),
        );
        let longest = solver.longest(&maze).unwrap().unwrap().steps();
        let route = solver.route(&turned, longest).unwrap().unwrap();
        assert_eq!(turned.check_route(route.moves(), longest), Ok(()));
        assert_eq!(solver.solve(&turned, longest + 2), Ok(Verdict::Trapped));
        let mut game = Game::new(&turned, longest);
        route.iter().take(9).try_for_each(|step| game.step(step)).unwrap();
        for _ in 0..2 {
            let Ok(Some(Advice::Step(next))) = solver.hint(&game) else { panic!("{game:?}") };
            game.step(next).unwrap();
        }
    }
}

#[test]
fn a_maze_needs_no_heap_and_little_stack() {
    for board in drawn(4, &[13, 15, 16]) {
        let maze = board.maze();
        let times = Solver::new().door_times(&maze).unwrap();
        let longest = times.longest().unwrap();
        on_a_stack_of(64, move || {
            assert_eq!(maze.door_times_within(1_000_000), Ok(times));
            assert!(matches!(maze.outlook_within(&[], longest, 300_000), Ok(Outlook::Winnable(_))));
            assert_eq!(maze.solve_within(longest + 2, 300_000), Ok(Verdict::Trapped));
        });
    }
}

#[test]
fn a_large_maze_takes_more_stack_only_without_a_budget() {
    let ring = ring_of_rooms(12);
    on_a_stack_of(64, move || assert_ne!(ring.solve_within(440, 250_000), Ok(Verdict::Escapes)));
    on_a_stack_of(256, move || assert_eq!(ring.solve(440), Verdict::Trapped));
}

#[test]
fn without_a_budget_the_best_cover_has_the_large_stack() {
    // Only the best cover refutes this quickly, and that does not fit in the small stack.
    let maze = Kind::Hall.board(&mut Rng::with_seed(2), 24, 24).maze();
    let steps = Solver::new().longest(&maze).unwrap().unwrap().steps() + 2;
    on_a_stack_of(64, move || assert_eq!(maze.solve_within(steps, 250_000), Err(OutOfBudget)));
    on_a_stack_of(256, move || assert_eq!(maze.solve(steps), Verdict::Trapped));
}

#[test]
fn pillars_give_a_period() {
    let pillars = across(31, |row, column| row % 2 == 1 && column % 2 == 1).maze();
    let reason = pillars.route_within(62, 10_000).unwrap().unwrap_err();
    assert!(matches!(reason, Reason::WrongPeriod { period: 4, .. }));
    assert_eq!(reason.to_string(), "routes differ by multiples of 4 steps");
    assert!(
        Solver::with_budget(200_000).door_times(&pillars).unwrap().iter().eq((60..=508).step_by(4))
    );
    assert_eq!(maze("S.... .X.X. ..... .X.X. ....D").to_small().unwrap().route(10), Err(reason));
}

#[test]
fn an_end_between_pillars_gives_a_period_for_each_way() {
    let mut board = across(31, |row, column| row % 3 > 0 && column % 3 > 0);
    board.0[0].swap(0, 1);
    // To the right the routes take 59, 65, ... steps, and to the left 61, 67, ...
    let solve =
        |steps| Solver::with_budget(30_000).solve(&board.maze(), steps).map(Verdict::escapes);
    assert_eq!([239, 241, 243].map(solve), [Ok(true), Ok(true), Ok(false)]);
}

#[test]
fn a_door_beside_the_start_does_not_hide_the_period() {
    let mut board = across(31, |row, column| row % 2 == 1 && column % 2 == 1);
    (board.0[0][0], board.0[30][30]) = (b'.', b'.');
    (board.0[14][14], board.0[14][15]) = (b'S', b'D');
    // Every route but the one step goes round pillars, in 7, 11, ... steps.
    for maze in [board.maze(), board.with_ends_swapped().maze()] {
        let solve = |steps| Solver::with_budget(50_000).solve(&maze, steps).map(Verdict::escapes);
        assert_eq!([1, 201, 203].map(solve), [Ok(true), Ok(false), Ok(true)]);
    }
}

#[test]
fn of_four_rooms_in_a_ring_a_route_visits_three() {
    let reason = ring_of_rooms(8).route(200).unwrap_err();
    assert!(matches!(reason, Reason::TooFewCells { at_most: ..=194, .. }), "{reason}");
}

#[test]
fn short_routes_are_counted_on_an_open_board() {
    let solver = Solver::with_budget(200_000);
    let choose_31_of_62 = (1..=31).fold(1, |ways, step| ways * (31 + step) / step);
    assert_eq!(solver.count(&open(32, 32, (31, 31)), 62), Ok(choose_31_of_62));
    // A route between neighbours closes into a polygon. OEIS A002931 has 81,826 of 20 steps; each
    // lies with any of its 20 sides on one of two kinds of passage.
    let mut board = Board(vec![vec![b'.'; 32]; 32]);
    (board.0[16][15], board.0[16][16]) = (b'S', b'D');
    assert_eq!(solver.count(&board.maze(), 19), Ok(81_826 * 20 / 2));
}

#[test]
fn the_work_that_a_question_used_is_enough_for_it() {
    for board in drawn(5, &[15]) {
        let (maze, mut meter) = (board.maze(), Solver::new().meter());
        let steps = maze.longest().unwrap().steps();
        assert_eq!(meter.solve(&maze, steps), Ok(Verdict::Escapes));
        assert_eq!(Solver::with_budget(meter.spent()).solve(&maze, steps), Ok(Verdict::Escapes));
        for budget in (0..meter.spent()).step_by(meter.spent() as usize / 50 + 1) {
            assert_ne!(Solver::with_budget(budget).solve(&maze, steps), Ok(Verdict::Trapped));
        }
    }
}
