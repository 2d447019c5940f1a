//! One file or standard input, as bytes.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use crate::output::{Failure, report};

/// The path that stands for standard input.
pub const STDIN: &str = "-";

pub struct Source<'a> {
    pub path: PathBuf,
    /// What messages call it.
    pub name: String,
    /// Whether a person is typing it.
    pub is_terminal: bool,
    pub reader: Box<dyn Read + 'a>,
}

impl Source<'_> {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        if path == Path::new(STDIN) {
            let (name, reader) = ("<stdin>".into(), Box::new(io::stdin()));
            return Ok(Self { path: path.into(), name, is_terminal: reader.is_terminal(), reader });
        }
        let name = report::escaped(path.to_string_lossy().chars());
        if path.is_dir() {
            return Err(unreadable(&name, &io::Error::other("it is a folder, not a file")));
        }
        let reader = Box::new(File::open(path).map_err(|error| unreadable(&name, &error))?);
        Ok(Self { path: path.into(), name, is_terminal: reader.is_terminal(), reader })
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::input(format!("cannot read {name}: {error}"))
}
