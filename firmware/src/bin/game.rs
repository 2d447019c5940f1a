//! A game's firmware: 16×16 levels proved at compile time, and hints worked out between frames.
//!
//! A failed assertion exits the emulator with a failure status.

#![no_std]
#![no_main]

use const_maze::{Level, MediumHint, MediumMaze, Outlook, StoredRoute, maze};
// Provides the critical section of `static_cell`.
#[cfg(target_arch = "arm")]
use cortex_m as _;
use semihosting::{println, process};
use static_cell::ConstStaticCell;

/// The budget that fits in 250,000 instructions: about 27 ms on a Cortex-M0 at 16 MHz.
const SLICE: u32 = 8;

/// The player asks for a hint once in so many moves.
const PATIENCE: usize = 16;

/// The routes only stand in for a player, and for the host's answers. The hints do not see them.
static LEVELS: &[Level<MediumMaze, StoredRoute>] =
    maze! { assert unique, route, medium, levels: "../../levels/campaign.txt" };
static NO_DOOR: &[Level<MediumMaze, StoredRoute>] = maze! { assert unique, route, medium, fill, door: anywhere, levels: "../../levels/no-door.txt" };

static HINT: ConstStaticCell<MediumHint> = ConstStaticCell::new(MediumHint::new());

#[cfg_attr(target_arch = "arm", cortex_m_rt::entry)]
#[cfg_attr(target_arch = "riscv32", riscv_rt::entry)]
fn main() -> ! {
    let hint = HINT.take();
    for level in LEVELS.iter().chain(NO_DOOR) {
        play(level, hint);
    }
    process::exit(0)
}

fn play(level: &Level<MediumMaze, StoredRoute>, hint: &mut MediumHint) {
    let (maze, route) = (level.maze(), level.route());
    let (mut hints, mut longest_wait) = (0, 0);
    let mut game = level.game();
    for (made, right) in route.iter().enumerate() {
        // The player tries each way, and is told whether it is lost or winnable.
        for step in game.legal_moves().filter(|_| made % PATIENCE == 0) {
            assert_eq!(game.step(step), Ok(()));
            hint.start(maze, game.moves(), game.steps());
            let (outlook, frames) = wait_for(hint);
            // The level has one route, so every other move loses.
            let expected = match route.moves().get(made + 1) {
                _ if step != right => Outlook::Lost,
                Some(&next) => Outlook::Winnable(next),
                None => Outlook::Won,
            };
            assert_eq!(outlook, expected);
            (hints, longest_wait) = (hints + 1, longest_wait.max(frames));
            game.undo();
        }
        assert_eq!(game.step(right), Ok(()));
    }
    hint.start(maze, game.moves(), game.steps());
    assert_eq!(wait_for(hint).0, Outlook::Won);
    println!("{}: won with {hints} hints, each within {longest_wait} frames", level.name());
    println!("{game}");
}

/// The game's loop while a hint is pending. Returns the answer, and the frames that it took.
fn wait_for(hint: &mut MediumHint) -> (Outlook, u32) {
    let mut frames = 1;
    loop {
        if let Some(outlook) = hint.run(SLICE) {
            return (outlook, frames);
        }
        // Here a real game reads its buttons and draws.
        frames += 1;
    }
}
