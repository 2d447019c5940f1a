//! A budget gives the right answer or none.

use const_maze::{CountError, Move, OutOfBudget, Solver, Verdict};
use fastrand::Rng;

use crate::support::{Board, hard_steps, work};
use crate::{maze, open};

fn is_right_or_out<T: PartialEq + Copy>(answer: Result<T, OutOfBudget>, right: T) -> bool {
    answer.unwrap_or(right) == right
}

#[test]
fn running_out_is_never_an_answer() {
    let mut rng = Rng::with_seed(5);
    for walls in 0..8 {
        let maze = Board::random(&mut rng, 6, 6, walls).maze();
        let times = maze.door_times();
        for steps in hard_steps(&maze) {
            let (verdict, route) = (maze.solve(steps), maze.route(steps));
            let (two, outlook) = (maze.count_up_to(steps, 2), maze.outlook(&[], steps));
            let count = Solver::new().count(&maze, steps);
            for budget in [0, 1, 2, 5, 10, 20, 40, 80, 160] {
                assert!(is_right_or_out(maze.solve_within(steps, budget), verdict));
                assert!(is_right_or_out(maze.route_within(steps, budget), route));
                assert!(is_right_or_out(maze.count_up_to_within(steps, 2, budget), two));
                assert!(is_right_or_out(maze.outlook_within(&[], steps, budget), outlook));
                assert!(is_right_or_out(maze.door_times_within(budget), times));
                let solver = Solver::with_budget(budget);
                assert!(is_right_or_out(solver.solve(&maze, steps), verdict));
                assert!(is_right_or_out(solver.door_times(&maze), times));
                assert!(
                    [count, Err(CountError::OutOfBudget)].contains(&solver.count(&maze, steps))
                );
            }
        }
    }
}

#[test]
fn every_question_heeds_its_budget() {
    let (maze, solver) = (open(6, 6, (5, 0)), Solver::with_budget(5));
    assert_eq!(maze.route_within(35, 5), Err(OutOfBudget));
    assert_eq!(maze.door_times_within(5), Err(OutOfBudget));
    assert_eq!(maze.outlook_within(&[Move::Right], 35, 5), Err(OutOfBudget));
    assert_eq!(solver.solve(&maze, 35), Err(OutOfBudget));
    assert_eq!(solver.route(&maze, 35), Err(OutOfBudget));
    assert_eq!(solver.door_times(&maze), Err(OutOfBudget));
    assert_eq!(solver.count(&maze, 35), Err(CountError::OutOfBudget));
    assert_eq!(
        CountError::OutOfBudget.to_string(),
        "the budget ran out before the answer was known"
    );
}

#[test]
fn a_fork_costs_one_unit_for_each_word_of_the_board() {
    let board = Board::from_cells(b"S..D", 2);
    for (side, units) in [(8, 1), (11, 2), (16, 4), (17, 16)] {
        assert_eq!(work(&board.embedded(&mut Rng::with_seed(0), side, side).maze(), 2), units);
    }
}

/// Work is counted and not timed, so this guards the pruning rules on any machine.
#[test]
fn hard_cases_take_little_work() {
    for (text, steps, budget) in [
        ("...... ....S. ...... ...... D.XX.. ......", 33, 100),
        ("S..... ...... ...... ...... .....X ....XD", 20, 1),
        ("...X.... ........ ..D..... XS...... ..X..... ........ ........ ........", 60, 20_000),
    ] {
        assert_eq!(maze(text).solve_within(steps, budget), Ok(Verdict::Trapped));
    }
    let mut rng = Rng::with_seed(6);
    let mazes = (0..100).map(|index| Board::random(&mut rng, 8, 8, index % 12).maze());
    let total: u64 = mazes.flat_map(|m| hard_steps(&m).into_iter().map(move |t| work(&m, t))).sum();
    assert!(total < 10_000, "{total}");
}
