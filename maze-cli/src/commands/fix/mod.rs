//! `maze fix`: each level changed a little, so that it has exactly one route.

mod in_place;
mod replace;

use std::fmt::Display;
use std::io::{self, Write};

use const_maze_core::{CountError, Level, Solver};
use const_maze_design::{Fix, FixError, Fixer};
use serde_json::{Value, json};

use crate::batch::{Batch, Question, json};
use crate::input::{Case, Wants};
use crate::output::{Failure, Page};

#[derive(clap::Args)]
pub struct Args {
    /// Change the files themselves, and keep their letters, comments and line ends
    #[arg(long, conflicts_with_all = ["format", "jobs"])]
    in_place: bool,
    /// Remove no wall, so that a drawn shape keeps its outline
    #[arg(long)]
    only_add_walls: bool,
    #[command(flatten)]
    batch: Batch,
}

impl Args {
    fn fixer(&self) -> Fixer {
        let fixer = if self.batch.input.fill { Fixer::new().fill() } else { Fixer::new() };
        if self.only_add_walls { fixer.only_add_walls() } else { fixer }
    }
}

pub fn run(args: &Args) -> Result<(), Failure> {
    if args.in_place { in_place::run(args) } else { args.batch.run(args.fixer()) }
}

/// A level that has no fix is printed as it was, so that the pack stays whole.
impl Question for Fixer {
    /// An error if the options allow no fix.
    type Answer = Result<Fix, FixError>;

    const WANTS: Wants = Wants::Drafts;
    const PARTING: &str = "\n";

    fn ask(self, case: &Case, budget: u64) -> Result<Self::Answer, CountError> {
        match self.fix(&Solver::with_budget(budget), case.level.maze(), case.level.steps()) {
            Err(FixError::OutOfBudget) => Err(CountError::OutOfBudget),
            answer => Ok(answer),
        }
    }

    fn write(page: &mut Page, case: &Case, answer: &Self::Answer) -> io::Result<()> {
        let mut level = case.level.as_deref();
        match answer {
            Ok(fix) => {
                level = Level::new(level.name(), *fix.maze(), fix.steps());
                note_fix(page, case, fix);
            }
            Err(cause) => note_unchanged(page, case, cause),
        }
        writeln!(page.text, "{level}")
    }

    fn write_unknown(page: &mut Page, case: &Case, cause: CountError) -> io::Result<()> {
        note_unchanged(page, case, cause);
        writeln!(page.text, "{}", case.level)
    }

    fn add_fields(object: &mut Value, answer: &Self::Answer) {
        object["fix"] = answer.as_ref().map_or(Value::Null, |fix| {
            json!({
                "rows": json::rows(fix.maze()),
                "steps": fix.steps(),
                "added_walls": fix.added_walls().map(json::place).collect::<Value>(),
                "removed_walls": fix.removed_walls().map(json::place).collect::<Value>(),
            })
        });
    }

    fn unmet(answer: &Self::Answer) -> Option<String> {
        answer.as_ref().err().map(FixError::to_string)
    }
}

/// Tells what became of a level. One that was right already is only counted.
fn note_fix(page: &mut Page, case: &Case, fix: &Fix) {
    if fix.has_changes() {
        page.notes.extend(fix.to_string().lines().map(|change| format!("{case}: {change}\n")));
    } else {
        page.already_right += 1;
    }
}

fn note_unchanged(page: &mut Page, case: &Case, cause: impl Display) {
    page.notes.extend([format!("{case}: not changed: {cause}\n")]);
}
