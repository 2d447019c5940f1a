//! The options that name the files, and say how to read them.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::legend::{Entry, Spelling, Unmarked};
use crate::output::Failure;

#[derive(clap::Args)]
pub struct Input {
    /// Level files; `-` is standard input
    #[arg(default_value = "-", value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Read these characters as `wall`, `floor`, `start` or `door`, as in wall=W0
    #[arg(long, value_name = "KIND=CHARACTERS", value_parser = Entry::characters)]
    legend: Vec<Entry<String>>,
    /// Read each field as one cell, and these tile numbers as that kind, as in wall=11,12
    #[arg(long, value_name = "KIND=NUMBERS", value_parser = Entry::tiles, conflicts_with = "legend")]
    tiles: Vec<Entry<Vec<i64>>>,
    #[command(flatten)]
    unmarked: Unmarked,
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

    pub fn spelling(&self) -> Result<Spelling, Failure> {
        Spelling::new(&self.legend, &self.tiles, self.unmarked)
    }
}
