//! The command line.

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::thread;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum, value_parser};
use const_maze_core::Maze;
use const_maze_design::{Designer, Fixer, Grade};

use crate::legend::{Entry, Unmarked};

const AFTER_HELP: &str = "\
Input:
  Each case is a line `N M T`, then N rows of M cells: `S` start, `D` door,
  `.` floor, `X` wall. `0 0 0` ends the input. Boards go up to 32x32.
  `# A name` above a header names its case, and `//` starts a comment.
  With `--fill` or `--steps`, a file needs no headers: blank lines or names
  part its grids.

Examples:
  maze cases.txt                   YES or NO for each case
  maze solve --route < cases.txt   also the moves, such as YES DDRRR
  maze explain cases.txt           draw each route, or say why there is none
  maze times --format json cases.txt
  maze explain --steps 7 levels/*.txt
  maze times level.txt --legend wall=W0 --legend floor=F --legend start=P
  maze count --fill campaign.txt
  maze times ice.csv --tiles wall=11,12 --tiles floor=0 --tiles start=5 --tiles door=6
  maze generate --rows 6 --columns 6 --cases 10 --seed 1 --require unique
  maze generate --rows 2-6 --columns 2-6 --cases 600 --mix > tests.txt
  maze design --rows 5-10 --columns 5-10 --cases 30 --fill > campaign.txt
  maze design --rows 7 --columns 6 --cases 30 --grade hard --door anywhere
  maze fix draft.txt > fixed.txt
  maze fix --fill --in-place campaign.txt
  maze draw --route campaign.txt > campaign.svg

Exit codes:
  0  success, whatever the verdicts
  1  the output cannot be written, or `generate`, `design` or `fix` cannot meet the request
  2  bad input or bad arguments
  3  at least one answer is UNKNOWN";

/// Can a walker reach the door in exactly T steps, entering no cell twice?
#[derive(Parser)]
#[command(name = "maze", version, after_help = AFTER_HELP, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: Solve,
}

impl Args {
    /// The command to run. The error may also be a request for help or for the version.
    pub fn read() -> Result<Command, clap::Error> {
        // The shells of Windows leave it to the program to expand `*` and `?`.
        let args = Self::try_parse_from(wild::args_os())?;
        if let Some(name) = args.solve.batch.input.files[0].to_str()
            && Command::has_subcommand(name)
        {
            let message = format!("options go after the subcommand: `maze {name} [OPTIONS]`");
            return Err(Self::command().error(ErrorKind::ArgumentConflict, message));
        }
        Ok(args.command.unwrap_or(Command::Solve(args.solve)))
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Print YES or NO for each case (the default)
    Solve(Solve),
    /// Print every T that works for each board, or `none`
    Times(Batch),
    /// Print the number of routes of exactly T steps
    Count(Batch),
    /// Print the routes of each case, one a line
    Routes(Routes),
    /// Draw each board with its route and difficulty, or with the reason and the door times
    Explain(Batch),
    /// Validate the input without solving it
    Check(Check),
    /// Print random cases in the judge format; for levels to play, see `maze design`
    Generate(Generate),
    /// Print a pack of new levels, each with exactly one long route
    Design(Design),
    /// Print each level changed a little, so that it has exactly one route
    Fix(Fix),
    /// Print one SVG sheet of the levels
    Draw(Draw),
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Args)]
pub struct Solve {
    /// After YES, print the moves as letters from UDLR
    #[arg(long)]
    pub route: bool,
    #[command(flatten)]
    pub batch: Batch,
}

#[derive(clap::Args)]
pub struct Input {
    /// Level files; `-` is standard input
    #[arg(default_value = "-", value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Read these characters as `wall`, `floor`, `start` or `door`, as in wall=W0
    #[arg(long, value_name = "KIND=CHARACTERS", value_parser = Entry::characters)]
    pub legend: Vec<Entry<String>>,
    /// Read each field as one cell, and these tile numbers as that kind, as in wall=11,12
    #[arg(long, value_name = "KIND=NUMBERS", value_parser = Entry::tiles, conflicts_with = "legend")]
    pub tiles: Vec<Entry<Vec<i64>>>,
    #[command(flatten)]
    pub unmarked: Unmarked,
    /// The T of each level that has no header
    #[arg(long, value_name = "T")]
    pub steps: Option<u32>,
    /// Walk on every cell: T is one less than the open cells
    #[arg(long, conflicts_with = "steps")]
    pub fill: bool,
}

impl Input {
    /// Whether a person is typing it.
    pub fn is_terminal(&self) -> bool {
        self.files.iter().any(|file| file == Path::new("-")) && io::stdin().is_terminal()
    }
}

#[derive(clap::Args)]
pub struct Batch {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub budget: Budget,
    /// How to print the answers
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    #[command(flatten)]
    pub jobs: Jobs,
}

#[derive(clap::Args)]
pub struct Budget {
    /// Answer UNKNOWN for a case that takes more than N units of work (about a million a second)
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
}

impl Budget {
    pub fn units(&self) -> u64 {
        self.budget.unwrap_or(u64::MAX)
    }
}

#[derive(clap::Args)]
pub struct Jobs {
    /// Work on N threads, or as many as there are cores; the output stays in order
    #[arg(short, long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    jobs: u16,
}

impl Jobs {
    /// Threads past the cores would only take turns, and each may hold its own tables.
    pub fn threads(&self) -> usize {
        thread::available_parallelism().map_or(usize::MAX, usize::from).min(self.jobs.into())
    }
}

#[derive(clap::Args)]
pub struct Fix {
    /// Change the files themselves, and keep their letters, comments and line ends
    #[arg(long, conflicts_with_all = ["format", "jobs"])]
    pub in_place: bool,
    /// Remove no wall, so that a drawn shape keeps its outline
    #[arg(long)]
    only_add_walls: bool,
    #[command(flatten)]
    pub batch: Batch,
}

impl Fix {
    pub fn fixer(&self) -> Fixer {
        let fixer = if self.batch.input.fill { Fixer::new().fill() } else { Fixer::new() };
        if self.only_add_walls { fixer.only_add_walls() } else { fixer }
    }
}

#[derive(clap::Args)]
pub struct Routes {
    /// Print at most N routes of each case
    #[arg(long, value_name = "N")]
    pub limit: Option<u64>,
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(clap::Args)]
pub struct Draw {
    /// Draw a route on each level that has one
    #[arg(long)]
    pub route: bool,
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// Plain text
    Text,
    /// One JSON object a line
    Json,
}

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    pub input: Input,
    /// Hold the input to the judge's exact format, with 1 < N, M < 7 and 0 < T < 50
    #[arg(long, conflicts_with_all = ["legend", "tiles", "start", "door", "empty", "steps", "fill"])]
    pub strict: bool,
}

#[derive(clap::Args)]
pub struct Series {
    /// The number of cases
    #[arg(long, value_name = "K", default_value_t = 1)]
    pub cases: u64,
    /// The same seed gives the same cases on every platform
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
}

#[derive(clap::Args)]
pub struct Design {
    /// The rows of each board: a number, or a range such as 5-10 for a campaign that rises
    #[arg(long, value_name = "N", value_parser = sides)]
    pub rows: RangeInclusive<u8>,
    /// The columns of each board: a number, or a range
    #[arg(long, value_name = "M", value_parser = sides)]
    pub columns: RangeInclusive<u8>,
    #[command(flatten)]
    pub series: Series,
    /// The steps of each route [default: about three quarters of the cells]
    #[arg(long, value_name = "T")]
    pub steps: Option<u32>,
    /// How many wrong turns look right [default: medium; over a range of sizes, from easy to hard]
    #[arg(long, value_parser = grade())]
    pub grade: Option<Grade>,
    /// Make each route cover all the floor, and write no headers, so that an edit needs no recount
    #[arg(long)]
    pub fill: bool,
    /// Make levels with no door, in which the route may end anywhere
    #[arg(long, value_parser = ["anywhere"])]
    door: Option<String>,
    #[command(flatten)]
    pub jobs: Jobs,
}

impl Design {
    pub fn designer(&self, rows: u8, columns: u8) -> Designer {
        let designer = Designer::new(rows, columns).seed(self.series.seed);
        let designer = self.steps.map_or(designer, |steps| designer.steps(steps));
        let designer = self.grade.map_or(designer, |grade| designer.grade(grade));
        let designer = if self.fill { designer.fill() } else { designer };
        if self.door.is_some() { designer.door_anywhere() } else { designer }
    }
}

#[derive(clap::Args)]
pub struct Generate {
    /// The rows of each board: a number, or a range such as 2-6
    #[arg(long, value_name = "N", value_parser = sides)]
    pub rows: RangeInclusive<u8>,
    /// The columns of each board: a number, or a range
    #[arg(long, value_name = "M", value_parser = sides)]
    pub columns: RangeInclusive<u8>,
    #[command(flatten)]
    pub series: Series,
    /// The share of cells that are walls, such as 0.25 or 25%
    #[arg(long, value_name = "SHARE", default_value = "0.2", value_parser = share)]
    pub walls: f64,
    /// Print only cases of this kind
    #[arg(long, value_enum, value_name = "KIND")]
    pub require: Option<Requirement>,
    /// Make a test set: of each 12 cases, 6 are YES, and 6 are NO for 6 different reasons
    #[arg(long, conflicts_with = "require")]
    pub mix: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Requirement {
    /// There is a route
    Escapes,
    /// There is no route
    Trapped,
    /// There is exactly one route
    Unique,
}

fn side(text: &str) -> Result<u8, String> {
    let number: u64 = text.parse().map_err(|_| "expected a number, or a range such as 2-6")?;
    let allowed = 1..=Maze::MAX_SIDE;
    let side = u8::try_from(number).ok().filter(|side| allowed.contains(side));
    side.ok_or_else(|| format!("{number} is not in {allowed:?}"))
}

fn sides(text: &str) -> Result<RangeInclusive<u8>, String> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    let sides = side(least)?..=side(most)?;
    if sides.is_empty() {
        Err(format!("the smaller number goes first: {most}-{least}"))
    } else {
        Ok(sides)
    }
}

fn grade() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(["easy", "medium", "hard"]).try_map(|name| name.parse::<Grade>())
}

fn share(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
    let share = number.parse::<f64>().ok().map(|number| number / whole);
    share.filter(|share| (0.0..=1.0).contains(share)).ok_or("expected 0 to 1, or 0% to 100%")
}
