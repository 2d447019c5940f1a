//! A game's firmware: levels proved at compile time and kept in flash, hints worked out on the chip.
//!
//! A failed assertion exits the emulator with a failure status.

#![no_std]
#![no_main]

use const_maze::{Move, OutOfBudget, Outlook, SmallMaze, SmallRoute, Verdict, maze};
use semihosting::{println, process};

/// Enough for any board of the judge's size.
const BUDGET: u64 = 2000;

maze! { assert escapes, pack: "../../levels/pack.txt" }
static LEVELS: &[(SmallMaze, u32)] = maze! { small, pack: "../../levels/pack.txt" };

maze! { assert unique, rows: ["S.X.", "..X.", "...D"], steps: 7 }
static TUTORIAL: SmallMaze = maze! { small, rows: ["S.X.", "..X.", "...D"] };
static DEMO: SmallRoute = maze! { small, route, rows: ["S.X.", "..X.", "...D"], steps: 7 };

#[cfg_attr(target_arch = "arm", cortex_m_rt::entry)]
#[cfg_attr(target_arch = "riscv32", riscv_rt::entry)]
fn main() -> ! {
    println!("The demo walks {DEMO}:\n{}", TUTORIAL.draw(DEMO.moves()));
    assert_eq!(TUTORIAL.check_route(DEMO.moves(), 7), Ok(()));

    assert_eq!(TUTORIAL.solve_within(5, BUDGET), Ok(Verdict::Escapes));
    assert_eq!(TUTORIAL.solve_within(9, BUDGET), Ok(Verdict::Trapped));
    assert_eq!(TUTORIAL.solve_within(7, 0), Err(OutOfBudget));

    let outlook = |moves| TUTORIAL.outlook_within(moves, 7, BUDGET);
    assert_eq!(outlook(&[Move::Right]), Ok(Outlook::Winnable(Move::Down)));
    assert_eq!(outlook(&[Move::Down]), Ok(Outlook::Lost));
    assert!(matches!(outlook(&[Move::Up]), Ok(Outlook::Illegal(_))));

    for (level, steps) in LEVELS {
        play_by_hints(level, *steps);
    }
    process::exit(0)
}

fn play_by_hints(level: &SmallMaze, steps: u32) {
    let mut moves = [Move::Up; 63];
    let mut made = 0;
    while let Ok(Outlook::Winnable(hint)) = level.outlook_within(&moves[..made], steps, BUDGET) {
        moves[made] = hint;
        made += 1;
    }
    assert_eq!(level.check_route(&moves[..made], steps), Ok(()));
    println!("The hints win in {steps} steps:\n{}", level.draw(&moves[..made]));
}
