//! `maze routes`. A case may have more routes than could be kept, so each is printed when found.

use const_maze_core::Solver;
use const_maze_design::routes;

use crate::batch::Budget;
use crate::input::{Input, Wants};
use crate::output::{Failure, Output, Page};

#[derive(clap::Args)]
pub struct Args {
    /// Print at most N routes of each case
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    budget: Budget,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let solver = Solver::with_budget(args.budget.units);
    let mut output = Output::new(!args.input.is_terminal());
    let mut parting = "";
    args.input.for_each_case(Wants::Cases, |case| {
        output.write(Page { text: parting.into(), ..Page::default() })?;
        parting = "\n";
        let routes = routes(&solver, case.level.maze(), case.level.steps());
        for (_, route) in (0..args.limit.unwrap_or(u64::MAX)).zip(routes) {
            let mut page = Page::default();
            page.text = match route {
                Ok(route) => format!("{route}\n").into(),
                Err(cause) => {
                    page.unknown.push(format!("{case}: {cause}"));
                    "UNKNOWN\n".into()
                }
            };
            output.write(page)?;
        }
        output.write(Page { cases: 1, ..Page::default() })
    })?;
    output.finish()
}
