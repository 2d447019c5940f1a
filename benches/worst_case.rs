//! Hill-climbs over judge-size boards and T for the case that takes the const search most work.
//!
//! Run `cargo bench --bench worst_case -- [CLIMBS] [SEED]` after any change to the search, and put
//! what it finds in `tests/compile_time/const_eval.rs`.

#[path = "../tests/support/mod.rs"]
mod support;

use fastrand::Rng;
use support::{Board, work};

/// A climb ends after this many changes in a row that do not make the case harder.
const PATIENCE: u32 = 1500;

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<u64>().ok());
    let climbs = numbers.next().unwrap_or(5000);
    let mut rng = Rng::with_seed(numbers.next().unwrap_or(0));
    let mut record = 0;
    for _ in 0..climbs {
        let (units, board, steps) = climb(&mut rng);
        if units > record {
            record = units;
            println!("{units} units, T = {steps}:\n{}\n", board.maze());
        }
    }
}

fn climb(rng: &mut Rng) -> (u64, Board, u32) {
    let (rows, columns) = [(6, 6), (6, 6), (6, 6), (5, 6), (6, 5)][rng.usize(..5)];
    let walls = rng.usize(..8);
    let (mut units, mut board, mut steps) =
        (0, Board::random(rng, rows, columns, walls), rng.u32(10..36));
    let mut failures = 0;
    while failures < PATIENCE {
        let mut cells = board.0.concat();
        for _ in 0..rng.u32(1..=3) {
            let (one, other) = (rng.usize(..cells.len()), rng.usize(..cells.len()));
            match cells[one] {
                b'.' if rng.u8(..4) == 0 => cells[one] = b'X',
                b'X' if rng.bool() => cells[one] = b'.',
                _ => cells.swap(one, other),
            }
        }
        let candidate = Board::from_cells(&cells, columns);
        let maze = candidate.maze();
        failures += 1;
        for other_steps in steps.saturating_sub(2)..=steps + 2 {
            if maze.solve_within(other_steps, units).is_err() {
                (units, board, steps) = (work(&maze, other_steps), candidate.clone(), other_steps);
                failures = 0;
            }
        }
    }
    (units, board, steps)
}
