//! The questions that the command asks of a case, and their answers as plain text.

use std::fmt::{self, Write};

use const_maze_core::{CountError, DoorTimes, Reason, Route, Solver, Verdict};

use crate::case::Case;

/// The most work that `explain` spends on door times, which can be far harder than the verdict.
const DOOR_TIMES_BUDGET: u64 = 2_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Verdict,
    Route,
    DoorTimes,
    Count,
    Explanation,
}

pub enum Answer {
    Verdict(Verdict),
    Route(Box<Route>),
    /// The door times are left out if they take too long to find.
    Reason(Reason, Option<DoorTimes>),
    DoorTimes(DoorTimes),
    Count(u128),
    Unknown(CountError),
}

impl Question {
    pub fn ask(self, case: &Case, budget: u64) -> Answer {
        self.try_ask(case, budget).unwrap_or_else(Answer::Unknown)
    }

    fn try_ask(self, case: &Case, budget: u64) -> Result<Answer, CountError> {
        let (maze, steps) = (case.level.maze(), case.level.steps());
        let solver = Solver::with_budget(budget);
        Ok(match self {
            Self::Verdict => Answer::Verdict(solver.solve(maze, steps)?),
            Self::DoorTimes => Answer::DoorTimes(solver.door_times(maze)?),
            Self::Count => Answer::Count(solver.count(maze, steps)?),
            Self::Route | Self::Explanation => match solver.route(maze, steps)? {
                Ok(route) => Answer::Route(Box::new(route)),
                Err(_) if self == Self::Route => Answer::Verdict(Verdict::Trapped),
                Err(reason) => {
                    let solver = Solver::with_budget(budget.min(DOOR_TIMES_BUDGET));
                    Answer::Reason(reason, solver.door_times(maze).ok())
                }
            },
        })
    }
}

/// One line, without its end.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Verdict(Verdict::Escapes) => f.write_str("YES"),
            Self::Verdict(Verdict::Trapped) | Self::Reason(..) => f.write_str("NO"),
            Self::Route(route) => write!(f, "YES {route}"),
            Self::DoorTimes(times) if times.shortest().is_none() => f.write_str("none"),
            Self::DoorTimes(times) => times.iter().enumerate().try_for_each(|(i, steps)| {
                if i > 0 {
                    f.write_char(' ')?;
                }
                steps.fmt(f)
            }),
            Self::Count(count) => count.fmt(f),
            Self::Unknown(_) => f.write_str("UNKNOWN"),
        }
    }
}
