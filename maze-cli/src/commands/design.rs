//! `maze design`: the levels of a series, in order.
//!
//! A range of sizes makes a campaign. Its levels are shared out among stages, each of one size and
//! one grade.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use const_maze_core::Level;
use const_maze_design::{Design, DesignError, Designer, Grade, History};

use super::series::Series;
use crate::batch::Jobs;
use crate::batch::parallel::{self, Sink};
use crate::output::{Failure, Output, Page, report};

const GRADES: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    series: Series,
    /// The steps of each route [default: about three quarters of the cells]
    #[arg(long, value_name = "T")]
    steps: Option<u32>,
    /// How many wrong turns look right [default: medium; over a range of sizes, from easy to hard]
    #[arg(long, value_parser = grade())]
    grade: Option<Grade>,
    /// Make each route cover all the floor, and write no headers, so that an edit needs no recount
    #[arg(long)]
    fill: bool,
    /// Make levels with no door, in which the route may end anywhere
    #[arg(long, value_parser = ["anywhere"])]
    door: Option<String>,
    #[command(flatten)]
    jobs: Jobs,
}

impl Args {
    fn designer(&self, rows: u8, columns: u8) -> Designer {
        let designer = Designer::new(rows, columns).seed(self.series.seed);
        let designer = self.steps.map_or(designer, |steps| designer.steps(steps));
        let designer = self.grade.map_or(designer, |grade| designer.grade(grade));
        let designer = if self.fill { designer.fill() } else { designer };
        if self.door.is_some() { designer.door_anywhere() } else { designer }
    }
}

fn grade() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(["easy", "medium", "hard"]).map(|name| match name.as_str() {
        "easy" => Grade::Easy,
        "medium" => Grade::Medium,
        _ => Grade::Hard,
    })
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let cases = args.series.cases;
    let mut output = Output::new(true);
    let (mut history, mut printed) = (History::default(), 0);
    for stage in stages(args) {
        // Once a board has no new level to give, the campaign goes on with the next stage.
        let is_exhausted = AtomicBool::new(false);
        let goes_on = || !is_exhausted.load(Ordering::Relaxed);
        let mut numbers = (printed + 1..=stage.levels_by_its_end).take_while(|_| goes_on());
        let print = |(designer, design): Designed| {
            // Other threads may have designed more by then.
            if !goes_on() {
                return Ok(());
            }
            match design.and_then(|design| history.add(&designer, design)) {
                Ok(design) => {
                    printed += 1;
                    output.write(page(args, &design, printed))?;
                }
                Err(DesignError::Exhausted) => is_exhausted.store(true, Ordering::Relaxed),
                Err(error) => return Err(unmet(printed + 1, error)),
            }
            Ok(())
        };
        let design = move |number, print: Sink<Designed>| print(stage.design(number));
        parallel::run(args.jobs.threads(), print, design, |start| numbers.try_for_each(start))?;
    }
    drop(output);
    if printed < cases {
        report::warn(&format!(
            "found only {printed} of {cases} levels that differ when turned or mirrored\n\
             help: try a larger board"
        ));
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Stage {
    designer: Designer,
    /// The grade that a campaign has risen to, if none was asked for.
    rising_grade: Option<Grade>,
    /// Counted from the first stage, so that a stage makes up for one that had too few.
    levels_by_its_end: u64,
}

fn stages(args: &Args) -> impl Iterator<Item = Stage> {
    let (cases, sizes) = (args.series.cases, args.series.rows.len().max(args.series.columns.len()));
    let grade_rises = sizes > 1 && args.grade.is_none();
    let stages = if grade_rises { sizes.max(GRADES.len()) } else { sizes };
    let stages = cases.min(stages as u64);
    (0..stages).map(move |stage| {
        // From the least at the first stage to the most at the last, rounded to the nearest.
        let risen = |range: &RangeInclusive<u8>| {
            let (rise, last) = (u64::from(range.end() - range.start()), (stages - 1).max(1));
            range.start() + ((rise * stage + last / 2) / last) as u8
        };
        Stage {
            designer: args.designer(risen(&args.series.rows), risen(&args.series.columns)),
            rising_grade: grade_rises.then(|| GRADES[usize::from(risen(&(0..=2)))]),
            levels_by_its_end: (u128::from(cases) * u128::from(stage + 1) / u128::from(stages))
                as u64,
        }
    })
}

/// A level, and the designer that was asked for it.
type Designed = (Designer, Result<Design, DesignError>);

impl Stage {
    fn design(self, number: u64) -> Designed {
        let design = |designer: Designer| (designer, designer.design(number));
        // Nobody asked for a rising grade, so it is no fault if the board has no room for it.
        match self.rising_grade.map(|grade| design(self.designer.grade(grade))) {
            None | Some((_, Err(DesignError::Grade))) => design(self.designer),
            Some(designed) => designed,
        }
    }
}

fn page(args: &Args, design: &Design, number: u64) -> Page {
    let (maze, difficulty) = (design.maze(), design.difficulty());
    // Names differ between sizes, grades and seeds, so that packs can be joined.
    let size = format!("{}x{}", maze.rows(), maze.columns());
    let name = match args.series.seed {
        0 => format!("{size} {} {number}", difficulty.grade()),
        seed => format!("{size} {} {number} of seed {seed}", difficulty.grade()),
    };
    let text = if args.fill {
        format!("// {difficulty}\n# {name}\n{maze}\n\n")
    } else {
        format!("// {difficulty}\n{}\n\n", Level::from(*design).with_name(name))
    };
    Page { text: text.into_bytes(), cases: 1, ..Page::default() }
}

fn unmet(number: u64, error: DesignError) -> Failure {
    let advice = match error {
        DesignError::Steps => "; try `--steps` from 1 to about 85% of the cells",
        DesignError::Grade => "; try a larger board, more `--steps` or another `--grade`",
        _ => "",
    };
    Failure::Unmet(format!("level {number}: {error}{advice}"))
}
