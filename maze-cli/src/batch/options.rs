//! The options of the subcommands that answer each case.

use std::thread;

use clap::{ValueEnum, value_parser};

use crate::input::Input;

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
    #[arg(long = "budget", value_name = "N", default_value_t = u64::MAX, hide_default_value = true)]
    pub units: u64,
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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// Plain text
    Text,
    /// One JSON object a line
    Json,
}
