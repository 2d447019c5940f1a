//! A game with no solver: each level has one route, which the compiler finds and stores.
//!
//! A failed assertion exits the emulator with a failure status.

#![no_std]
#![no_main]

use core::hint::black_box;

use const_maze::{Move, Outlook, maze};
use semihosting::{println, process};

// Without this, a move off the stored route might still win.
maze! { assert unique, levels: "../../levels/campaign.txt" }

#[cfg_attr(target_arch = "arm", cortex_m_rt::entry)]
#[cfg_attr(target_arch = "riscv32", riscv_rt::entry)]
fn main() -> ! {
    for level in black_box(maze! { medium, route, levels: "../../levels/campaign.txt" }) {
        let (maze, route) = (level.maze(), level.route());
        let (mut moves, mut made, mut warnings) = ([Move::Up; 255], 0, 0);
        while let Outlook::Winnable(hint) = maze.outlook_along(&moves[..made], &route) {
            // The player tries every other way first, and undoes it.
            for step in Move::ALL.into_iter().filter(|&step| step != hint) {
                moves[made] = step;
                match maze.outlook_along(&moves[..=made], &route) {
                    Outlook::Lost => warnings += 1,
                    outlook => assert!(matches!(outlook, Outlook::Illegal(_))),
                }
            }
            moves[made] = hint;
            made += 1;
        }
        assert_eq!(maze.check_route(&moves[..made], level.steps()), Ok(()));
        println!("{}: won, after {warnings} times \"you can no longer win\"", level.name());
    }
    process::exit(0)
}
