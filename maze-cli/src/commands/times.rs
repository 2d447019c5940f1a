//! `maze times`: every T that works for each board.

use std::io::{self, Write};

use const_maze_core::{CountError, DoorTimes, Solver};
use serde_json::Value;

use crate::batch::Question;
use crate::input::{Case, Wants};
use crate::output::Page;

#[derive(Clone, Copy)]
pub struct Times;

impl Question for Times {
    type Answer = DoorTimes;

    const WANTS: Wants = Wants::Boards;

    fn ask(self, case: &Case, budget: u64) -> Result<DoorTimes, CountError> {
        Ok(Solver::with_budget(budget).door_times(case.level.maze())?)
    }

    fn write(page: &mut Page, _: &Case, times: &DoorTimes) -> io::Result<()> {
        let mut times = times.iter();
        let Some(first) = times.next() else { return writeln!(page.text, "none") };
        write!(page.text, "{first}")?;
        times.try_for_each(|steps| write!(page.text, " {steps}"))?;
        writeln!(page.text)
    }

    fn add_fields(object: &mut Value, times: &DoorTimes) {
        object["door_times"] = times.iter().collect();
    }
}
