//! The `maze` command: read cases, ask the core, print.

// The layers. Each uses only those above it.

mod output;

mod input;

mod batch;

mod commands;

use std::io::Write;
use std::process::ExitCode;

use commands::Command;
use output::Failure;

fn main() -> ExitCode {
    let result = match Command::from_arguments() {
        Ok(command) => command.run(),
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        // Clap's own exit would hide a failure to print the help.
        Err(help) => help.print().and_then(|()| std::io::stdout().flush()).map_err(Failure::Output),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
