//! `maze count`: the number of routes of each case.

use const_maze_core::{CountError, Solver};

use crate::batch::{Answer, Format, Question};
use crate::input::Case;

#[derive(Clone, Copy)]
pub struct Count;

impl Question for Count {
    fn answer(self, case: &Case, budget: u64, format: Format) -> Result<Answer, CountError> {
        let count = Solver::with_budget(budget).count(case.level.maze(), case.level.steps())?;
        Ok(match format {
            Format::Text => Answer::Text(count.to_string().into()),
            // A string, because JavaScript rounds numbers above 2^53.
            Format::Json => Answer::Json(vec![("count", count.to_string().into())]),
        })
    }
}
