//! Sets up the linker, and writes the cases of `src/cases.rs` with the host's answers.

#[path = "../tests/support/mod.rs"]
mod support;

use std::path::PathBuf;
use std::{env, fs, io};

use const_maze::{Legend, Maze, Move, Outlook, Pack, Solver};
use support::{Board, hard_steps};

/// The most work that the chip is given for one position.
const MOST_UNITS: u64 = 1200;

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let is_riscv = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "riscv32");
    let memory =
        if is_riscv { include_str!("memory/riscv.x") } else { include_str!("memory/cortex-m.x") };
    let ram = if cfg!(feature = "large-solver") { "64K" } else { "16K" };
    fs::write(out.join("memory.x"), memory.replace("RAM_SIZE", ram))?;
    println!("cargo::rustc-link-search={}", out.display());
    if is_riscv {
        println!("cargo::rustc-link-arg=-Tmemory.x");
    }
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=build.rs");
    fs::write(out.join("small.rs"), small_cases())?;
    fs::write(out.join("positions.rs"), positions())
}

/// The keys of `maze!` that give this maze.
fn source(maze: &Maze) -> String {
    let door = if maze.has_door() { "" } else { ", door: anywhere" };
    format!("grid: {:?}{door}", maze.to_string())
}

fn small_cases() -> String {
    let mut rng = fastrand::Rng::with_seed(1010);
    let mut cases = Vec::new();
    let with_door = [(6, 6, true), (8, 8, true), (4, 16, true), (9, 7, true)].repeat(50);
    let with_none = [(6, 6, false), (8, 8, false)].repeat(10);
    for (rows, columns, has_door) in [with_door, with_none].concat() {
        let walls = rng.usize(..10);
        let maze = Board::random(&mut rng, rows, columns, walls).maze();
        let maze = if has_door { maze } else { maze.without_door() };
        let grid = source(&maze);
        cases.extend(hard_steps(&maze).into_iter().map(|steps| {
            format!("(maze! {{ small, {grid} }}, {steps}, maze! {{ {grid}, steps: {steps} }})")
        }));
    }
    format!("&[{}]", cases.join(",\n"))
}

/// Games on each large level: not begun, with more or less time, and partway along or astray.
fn positions() -> String {
    let packs = [include_str!("levels/campaign.txt"), include_str!("levels/kinds.txt")];
    let no_door =
        Pack::new(include_str!("levels/no-door.txt")).legend(&Legend::new().door_anywhere());
    let mut positions = Vec::new();
    for level in packs.into_iter().flat_map(Pack::new).chain(no_door.fill()) {
        let level = level.expect("the packs are well formed");
        let (maze, steps) = (level.maze(), level.steps());
        let route = Solver::new().route(maze, steps).unwrap().expect("each level has a route");
        let moves = route.moves();
        for steps in [steps - 2, steps, steps + 2] {
            positions.push(position(maze, &[], steps));
        }
        for made in [moves.len() / 2, moves.len() - 9] {
            positions.push(position(maze, &moves[..made], steps));
            positions.extend(astray(maze, moves, made).map(|moves| position(maze, &moves, steps)));
        }
    }
    format!("&[{}]", positions.join(",\n"))
}

/// The first legal way off a route after `made` moves or more.
fn astray(maze: &Maze, route: &[Move], made: usize) -> Option<Vec<Move>> {
    (made..route.len())
        .flat_map(|made| Move::ALL.map(|step| [&route[..made], &[step]].concat()))
        .find(|moves| !route.starts_with(moves) && maze.check_moves(moves).is_ok())
}

fn position(maze: &Maze, moves: &[Move], steps: u32) -> String {
    let medium = maze.to_medium().expect("each level has at most 256 cells");
    let outlook = |units| medium.outlook_within(moves, steps, units).ok();
    let budgets = Vec::from_iter(0..MOST_UNITS);
    let units = budgets.partition_point(|&units| outlook(units).is_none());
    let outlook: Option<Outlook> = outlook(MOST_UNITS);
    let level = format!("maze! {{ medium, {} }}", source(maze));
    format!(
        "Position {{ level: {level}, moves: &{moves:?}, steps: {steps}, units: {units}, \
         outlook: {outlook:?} }}"
    )
}
