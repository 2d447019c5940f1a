//! Solves hard cases on the chip, and compares with what the host found.

#![no_std]
#![no_main]

#[path = "../cases.rs"]
mod cases;

use cases::{POSITIONS, Position, SMALL};
use const_maze::{MediumHint, OutOfBudget, SmallHint};
// Provides the critical section of `static_cell`.
#[cfg(target_arch = "arm")]
use cortex_m as _;
use semihosting::{println, process};
use static_cell::ConstStaticCell;

static SMALL_HINT: ConstStaticCell<SmallHint> = ConstStaticCell::new(SmallHint::new());
static HINT: ConstStaticCell<MediumHint> = ConstStaticCell::new(MediumHint::new());

#[cfg_attr(target_arch = "arm", cortex_m_rt::entry)]
#[cfg_attr(target_arch = "riscv32", riscv_rt::entry)]
fn main() -> ! {
    let (hint, mut escapes) = (SMALL_HINT.take(), 0);
    for &(level, steps, verdict) in SMALL {
        let route = level.route(steps);
        assert_eq!(route.is_ok(), verdict.escapes(), "{steps} steps in {level:?}");
        if let Ok(route) = route {
            assert_eq!(level.check_route(route.moves(), steps), Ok(()));
            escapes += 1;
        }
        hint.start(&level, &[], steps);
        assert_eq!((0..).find_map(|_| hint.run(1)), Some(level.outlook(&[], steps)));
    }
    println!("{} small cases agree with the host; {escapes} escape", SMALL.len());

    let (hint, mut compared) = (HINT.take(), 0);
    for position @ &Position { level, moves, steps, units, outlook } in POSITIONS {
        let Some(outlook) = outlook else { continue };
        hint.start(&level, moves, steps);
        assert_eq!((0..).find_map(|_| hint.run(4)), Some(outlook), "{position:?}");
        if units > 0 && units < 100 {
            let within = |units| level.outlook_within(moves, steps, u64::from(units));
            assert_eq!((within(units - 1), within(units)), (Err(OutOfBudget), Ok(outlook)));
        }
        compared += 1;
    }
    println!("{compared} sliced hints on levels of up to 256 cells agree with the host");
    process::exit(0)
}
