//! `maze draw`. The sheet's size comes first in its file, so nothing is printed until the end.

use const_maze_core::Solver;
use const_maze_design::Sheet;

use crate::batch::Budget;
use crate::input::{Case, Input, Wants};
use crate::output::{Failure, Output, Page, report};

#[derive(clap::Args)]
pub struct Args {
    /// Draw a route on each level that has one
    #[arg(long)]
    route: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    budget: Budget,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let solver = Solver::with_budget(args.budget.units);
    let mut output = Output::new(!args.input.is_terminal());
    let mut sheet = Sheet::new();
    args.input.for_each_case(Wants::Cases, |case| {
        let (name, maze, steps) = (name(&case), case.level.maze(), case.level.steps());
        let mut page = Page { cases: 1, ..Page::default() };
        match args.route.then(|| solver.route(maze, steps)) {
            Some(Ok(Ok(route))) => {
                sheet.add_solved(&name, maze, &route);
                return output.write(page);
            }
            Some(Ok(Err(reason))) => report::warn(&format!("{case} has no route: {reason}")),
            Some(Err(cause)) => page.unknown.push(format!("{case}: {cause}")),
            None => {}
        }
        sheet.add(&name, maze, steps);
        output.write(page)
    })?;
    output.write(Page { text: format!("{sheet}\n").into(), ..Page::default() })?;
    output.finish()
}

fn name(case: &Case) -> String {
    match (case.level.as_deref().name(), &case.file) {
        ("", None) => format!("Level {}", case.number),
        ("", Some(file)) => format!("{file}, level {}", case.number),
        (name, _) => name.into(),
    }
}
