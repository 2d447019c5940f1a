//! A game with no solver: each level has one route, which the compiler finds and stores.
//!
//! A failed assertion exits the emulator with a failure status.

#![no_std]
#![no_main]

use core::hint::black_box;

use const_maze::{Advice, Level, MediumMaze, StoredRoute, maze};
use semihosting::{println, process};

static LEVELS: &[Level<MediumMaze, StoredRoute>] =
    maze! { assert unique, route, medium, levels: "../../levels/campaign.txt" };
static NO_DOOR: &[Level<MediumMaze, StoredRoute>] = maze! { assert unique, route, medium, fill, door: anywhere, levels: "../../levels/no-door.txt" };

#[cfg_attr(target_arch = "arm", cortex_m_rt::entry)]
#[cfg_attr(target_arch = "riscv32", riscv_rt::entry)]
fn main() -> ! {
    for level in black_box(LEVELS).iter().chain(NO_DOOR) {
        let (mut game, route) = (level.game(), level.route());
        let mut warnings = 0;
        while let Some(Advice::Step(hint)) = game.hint_along(&route) {
            // The player tries every other way first, and undoes it.
            for step in game.legal_moves().filter(|&step| step != hint) {
                assert_eq!(game.step(step), Ok(()));
                assert_eq!(game.hint_along(&route), Some(Advice::Undo(1)));
                assert_eq!(game.undo(), Some(step));
                warnings += 1;
            }
            assert_eq!(game.step(hint), Ok(()));
        }
        assert!(game.is_won());
        println!("{}: won, after {warnings} times \"you can no longer win\"", level.name());
    }
    process::exit(0)
}
