//! A bare program to which each feature adds one use of the library, for `check` to measure.
//!
//! It reports and then spins, so that its painted stack can be read from outside.

#![no_std]
#![no_main]

use core::hint::black_box;

// Provides the critical section of `static_cell`.
#[cfg(target_arch = "arm")]
use cortex_m as _;
use semihosting::io::{self, Write};

#[cfg(feature = "assertions")]
mod assertions {
    use const_maze::maze;

    const DOOR_TIME: u32 = 7;

    maze! { assert escapes, pack: "../../levels/pack.txt" }
    maze! { assert trapped, rows: ["S.X.", "..X.", "..XD", "...."], steps: 5 }
    maze! { assert unique, rows: ["S.X.", "..X.", "...D"], steps: DOOR_TIME }
}

#[cfg(feature = "constants")]
fn constants() -> bool {
    use const_maze::{SmallMaze, SmallRoute, Verdict, maze};

    static STORED_LEVEL: SmallMaze = maze! {
        small, grid: "S....... ........ ........ ........ ........ ........ ........ .......D"
    };
    static ROUTE: SmallRoute = maze! { small, route, grid: "S. .D", steps: 1 + 1 };
    const VERDICT: Verdict = STORED_LEVEL.solve(14);
    black_box(&STORED_LEVEL).rows() == 8 && black_box(&ROUTE).steps() == 2 && VERDICT.escapes()
}

/// The first case is the judge-size one that takes the most work known; the second is a hard 8×8.
/// The third has no door.
#[cfg(feature = "small-solver")]
fn small_solver() -> bool {
    use const_maze::{Move, Outlook, SmallMaze, Verdict, maze};

    static WORST: SmallMaze = maze! { small, grid: "...... .....X ...... ....XD .X.... ..S..." };
    static HARD: SmallMaze = maze! {
        small, grid: "...X.... ........ ..D..... XS...... ..X..... ........ ........ ........"
    };
    static NO_DOOR: SmallMaze =
        maze! { small, door: anywhere, grid: "X..XS ..... ....X ....X XX..." };
    let budget = black_box(1_000_000);
    let solve = |level, steps| SmallMaze::solve_within(black_box(level), black_box(steps), budget);
    let outlook = black_box(&HARD).outlook_within(black_box(&[Move::Down]), black_box(20), budget);
    solve(&WORST, 29) == Ok(maze! { grid: "...... .....X ...... ....XD .X.... ..S...", steps: 29 })
        && solve(&HARD, 60) == Ok(Verdict::Trapped)
        && solve(&NO_DOOR, 18) == Ok(Verdict::Escapes)
        && matches!(outlook, Ok(Outlook::Winnable(_)))
}

#[cfg(any(feature = "medium-solver", feature = "medium-hint"))]
static STORED_MEDIUM: const_maze::MediumMaze =
    const_maze::maze! { medium, file: "../../levels/16x16.txt" };

/// Every question that searches, on a level that takes several attempts, and on one with no door.
#[cfg(feature = "medium-solver")]
fn medium_solver() -> bool {
    use const_maze::{Outlook, Verdict};

    static NO_DOOR: const_maze::MediumMaze =
        *const_maze::maze! { medium, fill, door: anywhere, levels: "../../levels/no-door.txt" }[0]
            .maze();

    #[inline(never)]
    fn ask(question: impl Fn(&const_maze::MediumMaze, u32, u64) -> bool) -> bool {
        black_box([(&STORED_MEDIUM, 229), (&NO_DOOR, 192)])
            .into_iter()
            .all(|(level, steps)| question(level, steps, black_box(1_000_000)))
    }
    ask(|level, steps, budget| level.solve_within(steps, budget) == Ok(Verdict::Escapes))
        && ask(|level, steps, budget| matches!(level.route_within(steps, budget), Ok(Ok(_))))
        && ask(|level, steps, budget| matches!(level.route_within(steps + 2, budget), Ok(Err(_))))
        && ask(|level, _, budget| matches!(level.longest_within(budget), Ok(Some(_))))
        && ask(|level, _, _| level.shortest().is_some())
        && ask(|level, _, _| level.door_times_within(black_box(1000)).is_err())
        && ask(|level, steps, budget| {
            matches!(level.outlook_within(black_box(&[]), steps, budget), Ok(Outlook::Winnable(_)))
        })
}

#[cfg(feature = "medium-hint")]
fn medium_hint() -> bool {
    use const_maze::{MediumHint, Outlook};
    use static_cell::ConstStaticCell;

    static HINT: ConstStaticCell<MediumHint> = ConstStaticCell::new(MediumHint::new());
    let Some(hint) = HINT.try_take() else { return false };
    hint.start(black_box(&STORED_MEDIUM), black_box(&[]), black_box(229));
    loop {
        if let Some(outlook) = hint.run(black_box(1)) {
            return matches!(outlook, Outlook::Winnable(_));
        }
    }
}

#[cfg(feature = "large-solver")]
fn large_solver() -> bool {
    use const_maze::{Maze, Verdict, maze};

    static LARGE: Maze = maze! { file: "../../levels/32x32.txt" };
    black_box(&LARGE).solve_within(black_box(700), black_box(1_000_000)) == Ok(Verdict::Escapes)
}

#[cfg_attr(target_arch = "arm", cortex_m_rt::entry)]
#[cfg_attr(target_arch = "riscv32", riscv_rt::entry)]
fn main() -> ! {
    let is_right = black_box(true);
    #[cfg(feature = "constants")]
    let is_right = is_right && constants();
    #[cfg(feature = "small-solver")]
    let is_right = is_right && small_solver();
    #[cfg(feature = "medium-solver")]
    let is_right = is_right && medium_solver();
    #[cfg(feature = "medium-hint")]
    let is_right = is_right && medium_hint();
    #[cfg(feature = "large-solver")]
    let is_right = is_right && large_solver();
    if let Ok(mut stdout) = io::stdout() {
        let _ = stdout.write(if is_right { b"right\n" } else { b"wrong\n" });
    }
    loop {
        core::hint::spin_loop();
    }
}
