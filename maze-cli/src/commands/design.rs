//! `maze design`: the levels of a series in order, leaving out any that repeats an earlier one.
//!
//! A range of sizes makes a campaign. Its levels are shared out among stages, each of one size and
//! one grade.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use const_maze_core::{Level, Maze};
use const_maze_design::{Design, DesignError, Designer, Grade};

use super::series::{Series, sides};
use crate::batch::Jobs;
use crate::batch::parallel::{self, Print, Worker};
use crate::output::{Failure, Output, Page, report};

const GRADES: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

#[derive(clap::Args)]
pub struct Args {
    /// The rows of each board: a number, or a range such as 5-10 for a campaign that rises
    #[arg(long, value_name = "N", value_parser = sides)]
    rows: RangeInclusive<u8>,
    /// The columns of each board: a number, or a range
    #[arg(long, value_name = "M", value_parser = sides)]
    columns: RangeInclusive<u8>,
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
    let mut output = Output::new(false, true);
    let mut printed = Printed { args, seen: HashSet::new(), repeats_in_a_row: 0 };
    let mut first = 1;
    for stage in stages(args) {
        printed.repeats_in_a_row = 0;
        // The series is endless, so it is designed in batches that are sure to be needed.
        while let batch @ 1.. = printed.fewest_designs_to_go(stage.levels_by_its_end) {
            let print = |design: Result<Design, DesignError>| {
                let design = design.map_err(|error| unmet(printed.len() + 1, error))?;
                printed.add(&design).map_or(Ok(()), |page| output.write(page))
            };
            let mut numbers = first..first + batch;
            parallel::run(args.jobs.threads(), print, stage, |start| numbers.try_for_each(start))?;
            first += batch;
        }
    }
    drop(output);
    if printed.len() < cases {
        report::warn(&format!(
            "found only {} of {cases} levels that differ when turned or mirrored\n\
             help: try a larger board",
            printed.len()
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
    let (cases, sizes) = (args.series.cases, args.rows.len().max(args.columns.len()));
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
            designer: args.designer(risen(&args.rows), risen(&args.columns)),
            rising_grade: grade_rises.then(|| GRADES[usize::from(risen(&(0..=2)))]),
            levels_by_its_end: (u128::from(cases) * u128::from(stage + 1) / u128::from(stages))
                as u64,
        }
    })
}

impl Worker<Result<Design, DesignError>> for Stage {
    type Job = u64;

    fn work(self, number: u64, print: Print<Result<Design, DesignError>>) -> Result<(), Failure> {
        // Nobody asked for a rising grade, so it is no fault if the board has no room for it.
        match self.rising_grade.map(|grade| self.designer.grade(grade).design(number)) {
            None | Some(Err(DesignError::Grade)) => print(self.designer.design(number)),
            Some(design) => print(design),
        }
    }
}

/// The levels that have been printed.
struct Printed<'a> {
    args: &'a Args,
    /// Each one in its [`canonical`] form.
    seen: HashSet<Rows>,
    repeats_in_a_row: u64,
}

impl Printed<'_> {
    fn len(&self) -> u64 {
        self.seen.len() as u64
    }

    /// A stage ends when there are `wanted` levels, or when patience runs out. This is how many more
    /// designs it takes for either to happen, at the least.
    fn fewest_designs_to_go(&self, wanted: u64) -> u64 {
        (wanted - self.len()).min(self.patience() - self.repeats_in_a_row)
    }

    /// After so many repeats in a row, the board is taken to have no new level to give. The more
    /// levels it has given, the longer a new one takes to come up.
    fn patience(&self) -> u64 {
        (20 + 5 * self.len()).min(500)
    }

    /// The text of the next level, or `None` if it is a repeat.
    fn add(&mut self, design: &Design) -> Option<Page> {
        let (maze, difficulty) = (design.maze(), design.difficulty());
        if !self.seen.insert(canonical(maze)) {
            self.repeats_in_a_row += 1;
            return None;
        }
        self.repeats_in_a_row = 0;
        // Names differ between sizes, grades and seeds, so that packs can be joined.
        let size = format!("{}x{}", maze.rows(), maze.columns());
        let name = match self.args.series.seed {
            0 => format!("{size} {} {}", difficulty.grade(), self.len()),
            seed => format!("{size} {} {} of seed {seed}", difficulty.grade(), self.len()),
        };
        let text = if self.args.fill {
            format!("// {difficulty}\n# {name}\n{maze}\n\n")
        } else {
            format!("// {difficulty}\n{}\n\n", Level::new(name, *maze, design.steps()))
        };
        Some(Page { text: text.into_bytes(), cases: 1, ..Page::default() })
    }
}

fn unmet(number: u64, error: DesignError) -> Failure {
    let advice = match error {
        DesignError::Steps => "; try `--steps` from 1 to about 85% of the cells",
        DesignError::Grade => "; try a larger board, more `--steps` or another `--grade`",
        _ => "",
    };
    Failure::Unmet(format!("level {number}: {error}{advice}"))
}

/// A board as the letters of its rows.
type Rows = Vec<Vec<u8>>;

/// The first, in sorted order, of the eight ways to turn and mirror a board. It is the same for all
/// eight.
fn canonical(maze: &Maze) -> Rows {
    let mut rows: Rows = maze.to_string().lines().map(Vec::from).collect();
    let mut first = rows.clone();
    // Mirroring on the diagonal and then from top to bottom makes a quarter turn.
    for _ in 0..4 {
        rows = (0..rows[0].len()).map(|at| rows.iter().map(|row| row[at]).collect()).collect();
        first = first.min(rows.clone());
        rows.reverse();
        first = first.min(rows.clone());
    }
    first
}
