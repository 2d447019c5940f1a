//! `maze times`: every T that works for each board.

use const_maze_core::{CountError, Solver};

use crate::batch::{Answer, Format, Question};
use crate::input::{Case, Wants};

#[derive(Clone, Copy)]
pub struct Times;

impl Question for Times {
    const WANTS: Wants = Wants::Boards;

    fn answer(self, case: &Case, budget: u64, format: Format) -> Result<Answer, CountError> {
        let times = Solver::with_budget(budget).door_times(case.level.maze())?;
        Ok(match format {
            Format::Text if times.is_empty() => Answer::Text("none".into()),
            Format::Text => {
                let times: Vec<_> = times.iter().map(|steps| steps.to_string()).collect();
                Answer::Text(times.join(" ").into())
            }
            Format::Json => Answer::Json(vec![("door_times", times.iter().collect())]),
        })
    }
}
