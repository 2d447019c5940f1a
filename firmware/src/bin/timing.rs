//! Counts the instructions that the search takes, for `check` to print and hold to their limits.
//!
//! It needs QEMU's micro:bit with `-icount shift=0`, where each instruction lasts a nanosecond.

#![no_std]
#![no_main]

#[path = "../cases.rs"]
mod cases;

use core::hint::black_box;

use cases::{POSITIONS, Position, SMALL};
use const_maze::{MediumHint, SmallHint};
use cortex_m::peripheral::{Peripherals, SYST, syst::SystClkSource};
use semihosting::{println, process};
use static_cell::ConstStaticCell;

/// The timer counts down through 24 bits, which lasts for a billion instructions.
const TICKS: u32 = 0xFF_FFFF;
const TICKS_PER_MICROSECOND: u64 = 16;

/// The units of one fork of a `MediumMaze`.
const FORK: u32 = 4;

/// The units that `docs/embedded.md` gives for a frame.
const FRAME: u32 = 8;

static HINT: ConstStaticCell<MediumHint> = ConstStaticCell::new(MediumHint::new());

fn instructions<T>(work: impl FnOnce() -> T) -> (u64, T) {
    let before = SYST::get_current();
    let result = black_box(black_box(work)());
    let ticks = before.wrapping_sub(SYST::get_current()) & TICKS;
    (u64::from(ticks) * 1000 / TICKS_PER_MICROSECOND, result)
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut timer = Peripherals::take().unwrap().SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(TICKS);
    timer.clear_current();
    timer.enable_counter();
    // A loop of two instructions, by which `check` tests the clock.
    let (known, ()) = instructions(|| cortex_m::asm::delay(100_000));
    println!("known {known}");

    small_units();
    medium_units();
    let hint = HINT.take();
    for budget in [1, FRAME] {
        slices(hint, budget);
    }
    process::exit(0)
}

fn small_units() {
    let (mut total, mut units, mut worst) = (0, 0, 0);
    let hint = &mut SmallHint::new();
    for (level, steps, _) in SMALL {
        let (mut set_up, ()) = instructions(|| hint.start(level, &[], *steps));
        loop {
            let (slice, outlook) = instructions(|| hint.run(1));
            (total, units, worst) = (total + slice, units + 1, worst.max(set_up + slice));
            set_up = 0;
            if outlook.is_some() {
                break;
            }
        }
    }
    println!("small_unit {}\nsmall_worst_unit {worst}", total / units);
}

fn medium_units() {
    let (mut total, mut all_units, mut worst) = (0, 0, 0);
    for &Position { level, moves, steps, units, .. } in POSITIONS {
        let call = |units| instructions(|| level.outlook_within(moves, steps, u64::from(units))).0;
        (total, all_units) = (total + call(units), all_units + u64::from(units));
        // The first fork is the dearest: it builds the matching from nothing.
        worst = worst.max(call(FORK) / u64::from(FORK));
    }
    println!("medium_unit {}\nmedium_worst_unit {worst}", total / all_units);
}

fn slices(hint: &mut MediumHint, budget: u32) {
    let (mut worst_start, mut worst_slice) = (0, 0);
    let (mut sliced, mut sliced_units, mut whole, mut whole_units) = (0, 0, 0, 0);
    for &Position { level, moves, steps, units, outlook } in POSITIONS {
        let (start, ()) = instructions(|| hint.start(&level, moves, steps));
        let (mut total, mut given, mut answer) = (start, 0, None);
        while answer.is_none() && (outlook.is_some() || given < units) {
            let slice;
            (slice, answer) = instructions(|| hint.run(budget));
            (total, given, worst_slice) = (total + slice, given + budget, worst_slice.max(slice));
        }
        assert_eq!(answer, outlook);
        worst_start = worst_start.max(start);
        if outlook.is_some() && budget == 1 {
            whole += instructions(|| level.outlook(moves, steps)).0;
            sliced += total;
            (sliced_units, whole_units) = (sliced_units + given, whole_units + units);
        }
    }
    println!("start {worst_start}\nslice_of_{budget} {worst_slice}");
    if budget == 1 {
        println!("sliced_instructions {}", 100 * sliced / whole);
        println!("sliced_units {}", 100 * sliced_units / whole_units);
    }
}
