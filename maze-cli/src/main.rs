//! The `maze` command: read cases, ask the core, print.

mod answer;
mod args;
mod case;
mod check;
mod design;
mod draw;
mod explain;
mod failure;
mod fix;
mod generate;
mod in_place;
mod input;
mod json;
mod legend;
mod output;
mod parallel;
mod pipeline;
mod replace;
mod report;
mod routes;
mod source;
mod stale;

use std::io::Write;
use std::process::ExitCode;

use clap::CommandFactory;

use answer::Question;
use args::{Args, Command};
use failure::Failure;

fn main() -> ExitCode {
    let result = match Args::read() {
        Ok(command) => run(command),
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        // Clap's own exit would hide a failure to print the help.
        Err(help) => help.print().and_then(|()| std::io::stdout().flush()).map_err(Failure::Output),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Solve(solve) if solve.route => pipeline::run(Question::Route, &solve.batch),
        Command::Solve(solve) => pipeline::run(Question::Verdict, &solve.batch),
        Command::Times(batch) => pipeline::run(Question::DoorTimes, &batch),
        Command::Count(batch) => pipeline::run(Question::Count, &batch),
        Command::Explain(batch) => pipeline::run(Question::Explanation, &batch),
        Command::Fix(fix) if fix.in_place => in_place::run(&fix),
        Command::Fix(fix) => pipeline::run(Question::Fix(fix.fixer()), &fix.batch),
        Command::Routes(routes) => routes::run(&routes),
        Command::Draw(draw) => draw::run(&draw),
        Command::Design(design) => design::run(&design),
        Command::Check(check) => check::run(&check),
        Command::Generate(generate) => generate::run(&generate),
        Command::Completions { shell } => {
            // `generate` panics if it cannot write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "maze", &mut script);
            std::io::stdout().write_all(&script).map_err(Failure::Output)
        }
    }
}
