//! The questions that the command asks of a case, and their answers as plain text.

use std::fmt::{self, Write};

use const_maze_core::{CountError, DoorTimes, Maze, OutOfBudget, Reason, Route, Solver, Verdict};
use const_maze_design::{Difficulty, Fix, FixError, Fixer, routes};

use crate::case::Case;

/// The most that `explain` spends on each further fact, as it can be far harder than a verdict.
const DETAIL_BUDGET: u64 = 2_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Verdict,
    Route,
    DoorTimes,
    Count,
    Explanation,
    Fix(Fixer),
}

pub enum Answer {
    Verdict(Verdict),
    Route(Box<Route>),
    Explained(Box<Explained>),
    /// The door times are left out if they take too long to find, and under `--fill`.
    Reason(Reason, Option<DoorTimes>),
    DoorTimes(DoorTimes),
    Count(u128),
    Fix(Box<Fix>),
    /// The options of `fix` allow none.
    NoFix(FixError),
    Unknown(CountError),
}

/// A route, and what more could be found out in time.
pub struct Explained {
    pub route: Route,
    pub second: Result<Option<Route>, OutOfBudget>,
    pub difficulty: Result<Difficulty, OutOfBudget>,
}

impl Explained {
    fn new(solver: &Solver, maze: &Maze, route: &Route) -> Self {
        // One count is quicker than ruling out each turn.
        let second = solver.count_up_to(maze, route.steps(), 2).and_then(|count| {
            let mut two = routes(solver, maze, route.steps()).take(count as usize);
            two.find(|other| other.as_ref() != Ok(route)).transpose()
        });
        Self { route: *route, second, difficulty: Difficulty::of(solver, maze, route) }
    }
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
            Self::Fix(fixer) => match fixer.fix(&solver, maze, steps) {
                Ok(fix) => Answer::Fix(Box::new(fix)),
                Err(FixError::OutOfBudget) => Answer::Unknown(CountError::OutOfBudget),
                Err(error) => Answer::NoFix(error),
            },
            Self::Route => match solver.route(maze, steps)? {
                Ok(route) => Answer::Route(Box::new(route)),
                Err(_) => Answer::Verdict(Verdict::Trapped),
            },
            Self::Explanation => {
                let brief = Solver::with_budget(budget.min(DETAIL_BUDGET));
                match solver.route(maze, steps)? {
                    Ok(route) => Answer::Explained(Box::new(Explained::new(&brief, maze, &route))),
                    Err(reason) if case.is_fill => Answer::Reason(case.why_no_route(reason), None),
                    Err(reason) => Answer::Reason(reason, brief.door_times(maze).ok()),
                }
            }
        })
    }
}

/// One line, without its end; a fix has a line for each change.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Verdict(Verdict::Escapes) => f.write_str("YES"),
            Self::Verdict(Verdict::Trapped) | Self::Reason(..) => f.write_str("NO"),
            Self::Route(route) => write!(f, "YES {route}"),
            Self::Explained(explained) => write!(f, "YES {}", explained.route),
            Self::Fix(fix) => fix.fmt(f),
            Self::NoFix(cause) => cause.fmt(f),
            Self::DoorTimes(times) if times.is_empty() => f.write_str("none"),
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
