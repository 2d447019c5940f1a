//! A budget gives the right answer or none.

use std::fmt::Debug;

use const_maze::{CountError, Move, OutOfBudget, Solver, Verdict};
use fastrand::Rng;

use crate::support::{Board, hard_steps, work};
use crate::{maze, open};

/// The last budget is enough, so that running out every time would not pass.
const BUDGETS: [u64; 10] = [0, 1, 2, 5, 10, 20, 40, 80, 160, 100_000];

/// Holds a question to the right answer or none under every budget, and returns how often it ran out.
fn right_or_out<T: PartialEq + Debug, E: PartialEq + Debug + From<OutOfBudget>>(
    right: &T,
    ask: impl Fn(u64) -> Result<T, E>,
) -> usize {
    let answers = BUDGETS.map(ask);
    assert_eq!(answers[BUDGETS.len() - 1].as_ref(), Ok(right));
    let out = E::from(OutOfBudget);
    assert!(answers.iter().all(|answer| [Ok(right), Err(&out)].contains(&answer.as_ref())));
    answers.iter().filter(|answer| answer.is_err()).count()
}

#[test]
fn running_out_is_never_an_answer() {
    let mut rng = Rng::with_seed(5);
    let mut ran_out = 0;
    for walls in 0..8 {
        let maze = Board::random(&mut rng, 6, 6, walls).maze();
        let times = maze.door_times();
        for steps in hard_steps(&maze) {
            let (verdict, route) = (maze.solve(steps), maze.route(steps));
            let (two, outlook) = (maze.count_up_to(steps, 2), maze.outlook(&[], steps));
            let count = Solver::new().count(&maze, steps).unwrap();
            let solver = Solver::with_budget;
            ran_out += right_or_out(&verdict, |budget| maze.solve_within(steps, budget))
                + right_or_out(&route, |budget| maze.route_within(steps, budget))
                + right_or_out(&two, |budget| maze.count_up_to_within(steps, 2, budget))
                + right_or_out(&outlook, |budget| maze.outlook_within(&[], steps, budget))
                + right_or_out(&times, |budget| maze.door_times_within(budget))
                + right_or_out(&maze.longest(), |budget| maze.longest_within(budget))
                + right_or_out(&verdict, |budget| solver(budget).solve(&maze, steps))
                + right_or_out(&times, |budget| solver(budget).door_times(&maze))
                + right_or_out(&count, |budget| solver(budget).count(&maze, steps));
        }
    }
    assert!(ran_out > 100);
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

#[test]
fn the_door_times_of_narrow_boards_take_little_work() {
    let (mut rng, mut meter) = (Rng::with_seed(7), Solver::new().meter());
    for _ in 0..40 {
        meter.door_times(&Board::random(&mut rng, 16, 16, 80).maze()).unwrap();
    }
    assert!(meter.spent() < 40_000, "{}", meter.spent());
}

#[test]
fn the_errors_pad() {
    for error in [CountError::Overflow, CountError::MemoryLimit, CountError::OutOfBudget] {
        assert_eq!(format!("{error:>60}"), format!("{:>60}", error.to_string()));
    }
    assert_eq!(CountError::MemoryLimit.to_string(), "counting needs more than 128 MiB");
}
