//! The options that name the files, and say how to read them.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::legend::LegendOptions;
use super::source::{STDIN, Source};
use crate::output::Failure;

#[derive(clap::Args)]
pub struct Input {
    /// Level files; `-` is standard input
    #[arg(default_value = STDIN, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    pub legend: LegendOptions,
    /// The T of each level that has none in a header
    #[arg(long, value_name = "T")]
    pub steps: Option<u32>,
    /// Walk on every cell: T is one less than the open cells
    #[arg(long, conflicts_with = "steps")]
    pub fill: bool,
}

impl Input {
    /// Whether a person is typing it.
    pub fn is_terminal(&self) -> bool {
        self.files.iter().any(|file| file == Path::new(STDIN)) && io::stdin().is_terminal()
    }

    /// The shells of Windows leave it to the program to expand `*` and `?`.
    pub fn files(&self) -> Vec<PathBuf> {
        if cfg!(windows) {
            self.files.iter().flat_map(expand).collect()
        } else {
            self.files.clone()
        }
    }

    /// Opens each file when its turn comes.
    pub fn sources(&self) -> impl ExactSizeIterator<Item = Result<Source<'static>, Failure>> {
        self.files().into_iter().map(|path| Source::open(&path))
    }
}

/// The files that a pattern matches, or else the argument as it is.
fn expand(argument: impl AsRef<Path>) -> Vec<PathBuf> {
    let argument = argument.as_ref();
    let pattern = argument.to_str().filter(|text| text.contains(['*', '?']));
    // Windows has no ranges such as `[a-z]`: a bracket is part of a name.
    let pattern = pattern.map(|pattern| pattern.replace('[', "[[]"));
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    let matches = pattern.and_then(|pattern| glob::glob_with(&pattern, options).ok());
    // A folder that cannot be listed stays among the files, to be reported when it is opened.
    let path = |found: glob::GlobResult| found.unwrap_or_else(|error| error.path().into());
    let files: Vec<_> = matches.into_iter().flatten().map(path).collect();
    if files.is_empty() { vec![argument.into()] } else { files }
}

#[cfg(test)]
mod tests;
