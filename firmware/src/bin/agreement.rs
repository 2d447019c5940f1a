//! Solves seeded hard cases on the chip, and compares with what the macro found on the host.

#![no_std]
#![no_main]

use const_maze::{SmallMaze, Verdict, maze};
use semihosting::{println, process};

static CASES: &[(SmallMaze, u32, Verdict)] = include!(concat!(env!("OUT_DIR"), "/cases.rs"));

#[cfg_attr(target_arch = "arm", cortex_m_rt::entry)]
#[cfg_attr(target_arch = "riscv32", riscv_rt::entry)]
fn main() -> ! {
    let mut escapes = 0;
    for &(level, steps, verdict) in CASES {
        let route = level.route(steps);
        assert_eq!(route.is_ok(), verdict.escapes(), "{steps} steps in {level:?}");
        if let Ok(route) = route {
            assert_eq!(level.check_route(route.moves(), steps), Ok(()));
            escapes += 1;
        }
    }
    println!("{} hard cases agree with the host; {escapes} escape", CASES.len());
    process::exit(0)
}
