//! `cargo bench`: the solver against textbook backtracking, on the same seeded cases in one run.

#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use const_maze::Solver;
use fastrand::Rng;
use support::{Board, hard_steps};

/// The textbook search gives up on a case after this many cells, so its time is a lower bound.
const TEXTBOOK_CAP: u64 = 20_000_000;

fn main() {
    println!(
        "{:<14}{:>6}{:>13}{:>13}{:>13}{:>11}{:>8}",
        "family", "cases", "Maze::solve", "Solver", "textbook", "ratio", "capped"
    );
    for (name, side, most_walls, boards, is_hard) in [
        ("mixed 6x6", 6, 8, 300, false),
        ("hard 6x6", 6, 8, 150, true),
        ("hard 8x8", 8, 14, 25, true),
    ] {
        let mut rng = Rng::with_seed(1010);
        let mut cases = Vec::new();
        for _ in 0..boards {
            let walls = rng.usize(..=most_walls);
            let board = Board::random(&mut rng, side, side, walls);
            let all_steps =
                if is_hard { hard_steps(&board.maze()) } else { vec![rng.u32(1..board.cells())] };
            cases.extend(all_steps.into_iter().map(|steps| (board.clone(), board.maze(), steps)));
        }

        let (search, verdicts) =
            best_of(9, || cases.iter().map(|(_, maze, t)| maze.solve(*t)).collect::<Vec<_>>());
        let (solver, backed) = best_of(9, || {
            cases
                .iter()
                .map(|(_, maze, t)| Solver::new().solve(maze, *t).unwrap())
                .collect::<Vec<_>>()
        });
        let (baseline, expected) = best_of(1, || {
            cases.iter().map(|(board, _, t)| textbook(board, *t)).collect::<Vec<_>>()
        });
        assert_eq!(verdicts, backed);
        assert!(
            verdicts
                .iter()
                .zip(&expected)
                .all(|(ours, theirs)| theirs.is_none_or(|escapes| escapes == ours.escapes()))
        );

        let capped = expected.iter().filter(|verdict| verdict.is_none()).count();
        let ratio = baseline.div_duration_f64(search);
        println!(
            "{name:<14}{:>6}{search:>13.2?}{solver:>13.2?}{baseline:>13.2?}{ratio:>10.0}x{capped:>8}",
            cases.len()
        );
    }
}

fn best_of<T>(runs: usize, run: impl Fn() -> T) -> (Duration, T) {
    let timed = |_| {
        let start = Instant::now();
        let result = black_box(run());
        (start.elapsed(), result)
    };
    (0..runs).map(timed).min_by_key(|(time, _)| *time).unwrap()
}

/// Backtracking, cut by parity and by the number of open cells. `None` if it reaches the cap.
fn textbook(board: &Board, steps: u32) -> Option<bool> {
    // An odd width gives a cell the colour of its index. Walls all round spare the bounds tests.
    const WIDTH: usize = 35;

    fn search(cells: &mut [u8], at: usize, steps: u32, fuel: &mut u64) -> Option<bool> {
        *fuel = fuel.checked_sub(1)?;
        if steps == 0 || cells[at] == b'D' {
            return Some(steps == 0 && cells[at] == b'D');
        }
        cells[at] = b'X';
        for next in [at + WIDTH, at - WIDTH, at + 1, at - 1] {
            if cells[next] != b'X' && search(cells, next, steps - 1, fuel)? {
                return Some(true);
            }
        }
        cells[at] = b'.';
        Some(false)
    }

    let mut cells = vec![b'X'; WIDTH * (board.0.len() + 2)];
    for (padded, row) in cells.chunks_mut(WIDTH).skip(1).zip(&board.0) {
        padded[1..=row.len()].copy_from_slice(row);
    }
    let [start, door] = [b'S', b'D'].map(|end| cells.iter().position(|&cell| cell == end).unwrap());
    let open = cells.iter().filter(|&&cell| cell != b'X').count();
    if steps as usize >= open || (start + door + steps as usize) % 2 == 1 {
        return Some(false);
    }
    search(&mut cells, start, steps, &mut { TEXTBOOK_CAP })
}
