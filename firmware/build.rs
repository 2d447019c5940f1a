//! Sets up the linker, and writes the seeded cases of `src/bin/agreement.rs`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::path::PathBuf;
use std::{env, fs, io};

use support::{Board, hard_steps};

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
    fs::write(out.join("cases.rs"), cases())
}

fn cases() -> String {
    let mut rng = fastrand::Rng::with_seed(1010);
    let mut cases = Vec::new();
    for (rows, columns) in [(6, 6), (8, 8), (4, 16), (9, 7)].repeat(50) {
        let walls = rng.usize(..10);
        let maze = Board::random(&mut rng, rows, columns, walls).maze();
        let grid = format!("grid: {:?}", maze.to_string());
        cases.extend(hard_steps(&maze).into_iter().map(|steps| {
            format!("(maze! {{ small, {grid} }}, {steps}, maze! {{ {grid}, steps: {steps} }})")
        }));
    }
    format!("&[{}]", cases.join(",\n"))
}
