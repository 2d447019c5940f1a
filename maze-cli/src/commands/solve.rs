//! `maze solve`: whether each case has a route.

use std::io::{self, Write};

use const_maze_core::{CountError, Route, Solver, Verdict};
use serde_json::Value;

use crate::batch::{Batch, Question, json};
use crate::input::Case;
use crate::output::{Failure, Page};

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
    type Answer = (Verdict, Option<Box<Route>>);

    fn ask(self, case: &Case, budget: u64) -> Result<Self::Answer, CountError> {
        let (solver, level) = (Solver::with_budget(budget), &case.level);
        if !self.wants_route {
            return Ok((solver.solve(level.maze(), level.steps())?, None));
        }
        Ok(match solver.route(level.maze(), level.steps())? {
            Ok(route) => (Verdict::Escapes, Some(route.into())),
            Err(_) => (Verdict::Trapped, None),
        })
    }

    fn write(page: &mut Page, _: &Case, answer: &Self::Answer) -> io::Result<()> {
        match answer {
            (Verdict::Escapes, Some(route)) => writeln!(page.text, "YES {route}"),
            (Verdict::Escapes, None) => writeln!(page.text, "YES"),
            (Verdict::Trapped, _) => writeln!(page.text, "NO"),
        }
    }

    fn add_fields(object: &mut Value, (verdict, route): &Self::Answer) {
        object["verdict"] = json::verdict(*verdict);
        if let Some(route) = route {
            object["route"] = route.to_string().into();
        }
    }
}
