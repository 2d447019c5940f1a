//! The subcommands. Each has a file with its options and its work.

mod check;
mod count;
mod design;
mod draw;
mod explain;
mod fix;
mod generate;
mod routes;
mod series;
mod solve;
mod times;

use std::io::{self, Write};

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::batch::Batch;
use crate::output::Failure;

const AFTER_HELP: &str = "\
Input:
  Each case is a line `N M T`, then N rows of M cells: `S` start, `D` door,
  `.` floor, `X` wall. Boards go up to 32x32.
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
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print YES or NO for each case (the default)
    Solve(solve::Args),
    /// Print every T that works for each board, or `none`
    Times(Batch),
    /// Print the number of routes of exactly T steps
    Count(Batch),
    /// Print the routes of each case, one a line
    Routes(routes::Args),
    /// Draw each board with its route and difficulty, or with the reason and the door times
    Explain(Batch),
    /// Validate the input without solving it
    Check(check::Args),
    /// Print random cases in the judge format; for levels to play, see `maze design`
    Generate(generate::Args),
    /// Print a pack of new levels, each with exactly one long route; over a range, their sizes rise
    Design(design::Args),
    /// Print the input with each level changed a little, so that it has exactly one route
    Fix(fix::Args),
    /// Print one SVG sheet of the levels
    Draw(draw::Args),
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

impl Command {
    /// The error may also be a request for help or for the version.
    pub fn from_arguments() -> Result<Self, clap::Error> {
        let CommandLine { command, solve } = CommandLine::try_parse()?;
        if let Some(name) = solve.batch.input.files()[0].to_str()
            && Self::has_subcommand(name)
        {
            let message = format!("options go after the subcommand: `maze {name} [OPTIONS]`");
            return Err(CommandLine::command().error(ErrorKind::ArgumentConflict, message));
        }
        Ok(command.unwrap_or(Self::Solve(solve)))
    }

    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Times(batch) => batch.run(times::Times),
            Self::Count(batch) => batch.run(count::Count),
            Self::Explain(batch) => batch.run(explain::Explain),
            Self::Routes(args) => routes::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Generate(args) => generate::run(&args),
            Self::Design(args) => design::run(&args),
            Self::Fix(args) => fix::run(&args),
            Self::Draw(args) => draw::run(&args),
            Self::Completions { shell } => {
                // `generate` panics if it cannot write, so it gets a buffer.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut CommandLine::command(), "maze", &mut script);
                io::stdout().write_all(&script).map_err(Failure::Output)
            }
        }
    }
}
