//! `maze generate`: random boards, drawn again until one meets the request.

mod mix;
mod random;

use std::io::IsTerminal;

use const_maze_core::{Level, Maze, Solver};

use self::mix::Mix;
use self::random::{Random, Shape};
use super::series::Series;
use crate::output::{Failure, Output, Page};

pub const TERMINATOR: &str = "0 0 0\n";

/// How many boards to try for each case.
const ATTEMPTS: u32 = 10_000;

/// A case that takes more work to classify is passed over.
const SOLVER: Solver = Solver::with_budget(30_000);

/// A board and its T.
type Case = (Maze, u32);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    series: Series,
    /// The share of cells that are walls, such as 0.25 or 25%
    #[arg(long, value_name = "SHARE", default_value = "0.2", value_parser = share)]
    walls: f64,
    /// Print only cases of this kind
    #[arg(long, value_enum, value_name = "KIND")]
    require: Option<Requirement>,
    /// Make a test set: of each 12 cases, 6 are YES, and 6 are NO for 6 different reasons
    #[arg(long, conflicts_with = "require")]
    mix: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Requirement {
    /// There is a route
    Escapes,
    /// There is no route
    Trapped,
    /// There is exactly one route
    Unique,
}

fn share(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
    let share = number.parse::<f64>().ok().map(|number| number / whole);
    share.filter(|share| (0.0..=1.0).contains(share)).ok_or("expected 0 to 1, or 0% to 100%")
}

pub fn judge_format(maze: &Maze, steps: u32) -> String {
    format!("{}\n", Level::new("", *maze, steps))
}

pub fn run(args: &Args) -> Result<(), Failure> {
    // If the smallest board has room, so has every other.
    let smallest = Shape::new(*args.series.rows.start(), *args.series.columns.start(), args.walls);
    if smallest.open_cells() < 2 {
        let Shape { rows, columns, walls } = smallest;
        return Err(Failure::Unmet(format!(
            "a board of {rows}x{columns} with {walls} walls has no room for the start and the door"
        )));
    }
    let mut generator = Generator { args, random: Random::new(args.series.seed) };
    let mut mix = args.mix.then(|| Mix::new(args.series.cases));
    let mut output = Output::new(!std::io::stdout().is_terminal());
    let mut write = |text: String, cases| {
        output.write(Page { text: text.into_bytes(), cases, ..Page::default() })
    };
    for _ in 0..args.series.cases {
        let case = match &mut mix {
            Some(mix) => mix.next_case(&mut generator),
            None => (0..ATTEMPTS).find_map(|_| generator.attempt(args.require)),
        };
        let (maze, steps) = case.ok_or_else(|| {
            Failure::Unmet(format!(
                "none of {ATTEMPTS} random boards meets the request; try another share of `--walls`"
            ))
        })?;
        write(judge_format(&maze, steps), 1)?;
    }
    write(TERMINATOR.into(), 0)
}

struct Generator<'a> {
    args: &'a Args,
    random: Random,
}

impl Generator<'_> {
    fn shape(&mut self) -> Shape {
        let rows = self.random.side(&self.args.series.rows);
        let columns = self.random.side(&self.args.series.columns);
        Shape::new(rows, columns, self.args.walls)
    }

    /// Draws one board, and looks for a T at which it meets the requirement.
    fn attempt(&mut self, requirement: Option<Requirement>) -> Option<Case> {
        let shape = self.shape();
        let maze = self.random.board(shape)?;
        // T has the right parity and covers the distance, or most cases would fail on those alone.
        let least = if let Some(route) = maze.shortest() {
            route.steps()
        } else {
            let (start, door) = (maze.start(), maze.door().unwrap_or(maze.start()));
            u32::from(start.row.abs_diff(door.row) + start.column.abs_diff(door.column))
        };
        let mut detours = self.random.below((shape.open_cells() + 1).saturating_sub(least) / 2 + 1);
        loop {
            let steps = least + 2 * detours;
            let (limit, wanted) = match requirement {
                None => return Some((maze, steps)),
                Some(Requirement::Escapes) => (1, 1),
                Some(Requirement::Trapped) => (1, 0),
                Some(Requirement::Unique) => (2, 1),
            };
            if SOLVER.count_up_to(&maze, steps, limit) == Ok(wanted) {
                return Some((maze, steps));
            }
            if wanted == 0 || detours == 0 {
                return None;
            }
            detours = detours * 2 / 3;
        }
    }
}
