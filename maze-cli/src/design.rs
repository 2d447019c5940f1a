//! `maze design`: the levels of a series in order, leaving out any that repeats an earlier one.

use std::collections::HashSet;

use const_maze_core::{Level, Maze};
use const_maze_design::{Design, DesignError, Designer};

use crate::args::{self, Series};
use crate::failure::Failure;
use crate::output::{Output, Page};
use crate::parallel::{self, Print, Worker};
use crate::report;

pub fn run(args: &args::Design) -> Result<(), Failure> {
    let Series { cases, seed } = args.series;
    let designer = Designer::new(args.rows, args.columns).seed(seed);
    let designer = args.steps.map_or(designer, |steps| designer.steps(steps));
    let designer = args.grade.map_or(designer, |grade| designer.grade(grade));

    let mut output = Output::new(false, true);
    let mut printed = Printed { wanted: cases, seen: HashSet::new(), repeats_in_a_row: 0 };
    // The series is endless, so it is designed in batches that are sure to be needed.
    let mut first = 1;
    while let batch @ 1.. = printed.fewest_designs_to_go() {
        let print = |design: Result<Design, DesignError>| {
            let design = design.map_err(|error| unmet(printed.len() + 1, error))?;
            printed.add(&design).map_or(Ok(()), |page| output.write(page))
        };
        let mut numbers = first..first + batch;
        parallel::run(args.jobs.threads(), print, designer, |start| numbers.try_for_each(start))?;
        first += batch;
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

impl Worker<Result<Design, DesignError>> for Designer {
    type Job = u64;

    fn work(self, number: u64, print: Print<Result<Design, DesignError>>) -> Result<(), Failure> {
        print(self.design(number))
    }
}

/// The levels that have been printed.
struct Printed {
    wanted: u64,
    /// Each one in its [`canonical`] form.
    seen: HashSet<Rows>,
    repeats_in_a_row: u64,
}

impl Printed {
    fn len(&self) -> u64 {
        self.seen.len() as u64
    }

    /// The run ends when there are enough levels, or when patience runs out. This is how many more
    /// designs it takes for either to happen, at the least.
    fn fewest_designs_to_go(&self) -> u64 {
        (self.wanted - self.len()).min(self.patience() - self.repeats_in_a_row)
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
        // Names differ between sizes and grades, so that packs can be joined.
        let (rows, columns) = (maze.rows(), maze.columns());
        let name = format!("{rows}x{columns} {} {}", difficulty.grade(), self.len());
        let text = format!("// {difficulty}\n{}\n\n", Level::new(name, *maze, design.steps()));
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
