//! `maze design`.

use const_maze_core::Level;
use const_maze_design::{DesignError, Designer};

use crate::args::{Design, Series};
use crate::failure::Failure;
use crate::output::{Output, Page};
use crate::parallel::{self, Print, Worker};

pub fn run(args: &Design) -> Result<(), Failure> {
    let Series { cases, seed } = args.series;
    let designer = Designer::new(args.rows, args.columns).seed(seed);
    let designer = args.steps.map_or(designer, |steps| designer.steps(steps));
    let designer = args.grade.map_or(designer, |grade| designer.grade(grade));
    let mut output = Output::new(false, true);
    parallel::run(args.jobs.threads(), &mut output, designer, |start| {
        (1..=cases).try_for_each(start)
    })
}

impl Worker for Designer {
    type Job = u64;

    fn work(self, number: u64, print: Print) -> Result<(), Failure> {
        let design = self.design(number).map_err(|error| {
            let advice = match error {
                DesignError::Steps => "; try `--steps` from 1 to about 85% of the cells",
                DesignError::Grade => "; try a larger board, more `--steps` or another `--grade`",
                _ => "",
            };
            Failure::Unmet(format!("level {number}: {error}{advice}"))
        })?;
        let (maze, difficulty) = (design.maze(), design.difficulty());
        // Names differ between sizes and grades, so that packs can be joined.
        let (rows, columns) = (maze.rows(), maze.columns());
        let name = format!("{rows}x{columns} {} {number}", difficulty.grade());
        let text = format!("// {difficulty}\n{}\n\n", Level::new(name, *maze, design.steps()));
        print(Page { text: text.into_bytes(), cases: 1, ..Page::default() })
    }
}
