//! `maze solve`: whether each case has a route.

use const_maze_core::{CountError, Solver};

use crate::batch::{Answer, Batch, Format, Question};
use crate::input::Case;
use crate::output::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// After YES, print the moves as letters from UDLR
    #[arg(long)]
    route: bool,
    #[command(flatten)]
    pub batch: Batch,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    args.batch.run(Solve { wants_route: args.route })
}

#[derive(Clone, Copy)]
struct Solve {
    wants_route: bool,
}

impl Question for Solve {
    fn answer(self, case: &Case, budget: u64, format: Format) -> Result<Answer, CountError> {
        let (solver, level) = (Solver::with_budget(budget), &case.level);
        let (escapes, route) = if self.wants_route {
            let route = solver.route(level.maze(), level.steps())?;
            (route.is_ok(), route.ok().map(|route| route.to_string()))
        } else {
            (solver.solve(level.maze(), level.steps())?.escapes(), None)
        };
        Ok(match (format, route) {
            (Format::Text, Some(route)) => Answer::Text(format!("YES {route}").into()),
            (Format::Text, None) => Answer::Text(if escapes { "YES" } else { "NO" }.into()),
            (Format::Json, route) => {
                let mut fields =
                    vec![("verdict", if escapes { "escapes" } else { "trapped" }.into())];
                fields.extend(route.map(|route| ("route", route.into())));
                Answer::Json(fields)
            }
        })
    }
}
