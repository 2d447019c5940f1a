//! `maze fix`: each level changed a little, so that it has exactly one route.
//!
//! The fixes are found first. Then they are written into each file's own text, which is printed or
//! saved. So nothing is written unless all the input can be read.

mod edit;
mod file;
mod replace;

use const_maze_core::{CountError, Solver};
use const_maze_design::{Fix, FixError, Fixer};
use serde_json::{Value, json};

use self::file::File;
use crate::batch::parallel::{self, Sink};
use crate::batch::{Batch, Format, json};
use crate::input::{Case, Spelling, Wants, only_cases};
use crate::output::{Failure, Output, Page};

#[derive(clap::Args)]
pub struct Args {
    /// Change the files themselves, and print nothing
    #[arg(long, conflicts_with = "format")]
    in_place: bool,
    /// Remove no wall, so that a drawn shape keeps its outline
    #[arg(long)]
    only_add_walls: bool,
    #[command(flatten)]
    batch: Batch,
}

/// A level as it was read, and its fix or the reason that it has none.
struct Outcome {
    case: Case,
    fix: Result<Fix, FixError>,
}

/// One for each level, in order. A level that was right already has `None`, so that a large pack
/// with a few faults takes little memory.
type Outcomes = [Option<Box<Outcome>>];

pub fn run(args: &Args) -> Result<(), Failure> {
    let Batch { input, budget, format, jobs } = &args.batch;
    let files = input.files().into_iter().map(|path| File::read(path, args.in_place));
    let files = files.collect::<Result<Vec<_>, _>>()?;
    let fixer = if input.fill { Fixer::new().fill() } else { Fixer::new() };
    let fixer = if args.only_add_walls { fixer.only_add_walls() } else { fixer };

    let (mut output, mut outcomes) = (Output::new(true), Vec::new());
    let keep = |outcome: Outcome| {
        let mut page = Page { cases: 1, ..Page::default() };
        if outcome.fix == Err(FixError::OutOfBudget) {
            page.unknown.push(format!("{}: {}", outcome.case, CountError::OutOfBudget));
        }
        if *format == Format::Json {
            let field = json_field(&outcome.fix);
            json::write(&mut page.text, &outcome.case, [field]).map_err(Failure::Output)?;
        }
        let is_right = outcome.fix.is_ok_and(|fix| !fix.has_changes());
        outcomes.push((!is_right).then(|| Box::new(outcome)));
        output.write(page)
    };
    let budget = budget.units;
    let find_fix = move |case: Case, keep: Sink<Outcome>| {
        let fix = fixer.fix(&Solver::with_budget(budget), case.level.maze(), case.level.steps());
        keep(Outcome { case, fix })
    };
    parallel::run(jobs.threads(), keep, find_fix, |start| {
        input.read(files.iter().map(File::source).map(Ok), Wants::Drafts, only_cases(start))
    })?;
    if *format == Format::Text {
        write(args, &files, &outcomes, &mut output)?;
    }

    let unmet = outcomes.iter().flatten().find_map(|outcome| match outcome.fix {
        Ok(_) | Err(FixError::OutOfBudget) => None,
        Err(cause) => Some(Failure::Unmet(format!("{}: {cause}", outcome.case))),
    });
    unmet.map_or_else(|| output.finish(), Err)
}

/// Saves or prints the files with their fixes, and then tells of the changes.
fn write(
    args: &Args,
    files: &[File],
    outcomes: &Outcomes,
    output: &mut Output,
) -> Result<(), Failure> {
    let (spelling, mut rest) = (Spelling::new(&args.batch.input.legend)?, outcomes);
    let mut printed = Vec::new();
    for file in files {
        let own = rest.split_off(..edit::boards(&file.text, &spelling).count());
        let own = own.ok_or_else(|| file.refusal("it cannot be read a second time"))?;
        // The game that owns the file may not read headers, so only a printed copy gets a new one.
        let may_add_steps = !args.in_place;
        let fixed = edit::with_fixes(&file.text, &spelling, own, may_add_steps);
        let fixed = fixed.map_err(|cause| file.refusal(&cause))?;
        if args.in_place {
            file.save(&fixed)?;
            output.write(Page { notes: notes(own), ..Page::default() })?;
        } else {
            printed.push(file.to_bytes(&fixed)?);
        }
    }
    if !args.in_place {
        let text = edit::joined(&printed, &spelling).ok_or(Failure::input(
            "these files would not read back as one\nhelp: fix each alone, or use `--in-place`",
        ))?;
        output.write(Page { text, notes: notes(outcomes), ..Page::default() })?;
    }
    let notes = match outcomes.iter().filter(|outcome| outcome.is_none()).count() {
        0 => return Ok(()),
        1 => "1 level has exactly one route already\n".into(),
        levels => format!("{levels} levels have exactly one route already\n"),
    };
    output.write(Page { notes, ..Page::default() })
}

/// A line for each change, and for each level that has no fix.
fn notes(outcomes: &Outcomes) -> String {
    let mut notes = String::new();
    for Outcome { case, fix } in outcomes.iter().flatten().map(Box::as_ref) {
        let told = fix.map_or_else(|cause| format!("not changed: {cause}"), |fix| fix.to_string());
        notes.extend(told.lines().map(|line| format!("{case}: {line}\n")));
    }
    notes
}

/// The one field of an answer in JSON.
fn json_field(fix: &Result<Fix, FixError>) -> (&'static str, Value) {
    match fix {
        Ok(fix) => {
            let changes = json!({
                "rows": json::rows(fix.maze()),
                "steps": fix.steps(),
                "added_walls": fix.added_walls().map(json::place).collect::<Value>(),
                "removed_walls": fix.removed_walls().map(json::place).collect::<Value>(),
            });
            ("fix", changes)
        }
        Err(FixError::OutOfBudget) => ("unknown", json::unknown(CountError::OutOfBudget)),
        Err(_) => ("fix", Value::Null),
    }
}
