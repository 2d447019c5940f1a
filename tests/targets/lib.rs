//! What `.ci/targets` builds for each target: a ring of four rooms, on which the search stalls.

#![no_std]
#![allow(long_running_const_eval)]

use const_maze::{Maze, Verdict, maze};

const RING: &str = "
    S.....X......
    ......X......
    ......X......
    .............
    ......X......
    ......X......
    XXX.XXXXX.XXX
    ......X......
    ......X......
    .............
    ......X......
    ......X......
    ......X.....D
";

// The macro cannot see a constant, so const evaluation proves this.
#[cfg(target_arch = "arm")]
maze! { assert trapped, grid: RING, steps: 110, budget: 5000 }

/// 1 if the walker escapes the ring, 0 if it is trapped, and -1 if the budget runs out.
#[unsafe(no_mangle)]
extern "C" fn ring(steps: u32, budget: u32) -> i32 {
    const MAZE: Maze = maze! { grid: RING };
    number(MAZE.solve_within(steps, budget.into()).ok())
}

/// The same for a 32×32 hall, whose search has the largest tables.
#[unsafe(no_mangle)]
extern "C" fn hall(steps: u32, budget: u32) -> i32 {
    let (start, door) =
        (const_maze::Cell { row: 0, column: 0 }, const_maze::Cell { row: 31, column: 31 });
    number(
        Maze::open(32, 32, start, door)
            .and_then(|maze| maze.solve_within(steps, budget.into()).ok()),
    )
}

fn number(verdict: Option<Verdict>) -> i32 {
    verdict.map_or(-1, |verdict| verdict.escapes().into())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
