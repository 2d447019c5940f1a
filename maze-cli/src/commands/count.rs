//! `maze count`: the number of routes of each case.

use std::io::{self, Write};

use const_maze_core::{CountError, Solver};
use serde_json::Value;

use crate::batch::Question;
use crate::input::Case;
use crate::output::Page;

#[derive(Clone, Copy)]
pub struct Count;

impl Question for Count {
    type Answer = u128;

    fn ask(self, case: &Case, budget: u64) -> Result<u128, CountError> {
        Solver::with_budget(budget).count(case.level.maze(), case.level.steps())
    }

    fn write(page: &mut Page, _: &Case, count: &u128) -> io::Result<()> {
        writeln!(page.text, "{count}")
    }

    fn add_fields(object: &mut Value, count: &u128) {
        // A string, because JavaScript rounds numbers above 2^53.
        object["count"] = count.to_string().into();
    }
}
