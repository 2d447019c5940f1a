//! Getting the mazes of a call, from its tokens or from a file.

use std::path::{Path, PathBuf};
use std::{fs, io};

use const_maze_core::__private::{Case, Cases, read_grid};
use const_maze_core::Maze;
use proc_macro2::TokenStream;

use crate::entry::{Entry, Key};
use crate::error::{Error, Result};
use crate::heap::HostHeap;
use crate::value::{self, Text, Value};

pub enum Level {
    Seen(Maze),
    /// These are expressions for const evaluation.
    Rows(TokenStream),
    Grid(TokenStream),
    File(TokenStream),
}

/// Reads mazes, and keeps the path of the file that they come from.
#[derive(Default)]
pub struct Loader {
    pub file: Option<String>,
}

impl Loader {
    pub fn level(&mut self, source: &Entry) -> Result<Level> {
        if source.key == Key::Rows {
            return match value::rows(source)? {
                Value::Seen(rows) => from_rows(&rows, source).map(Level::Seen),
                Value::Hidden(rows) => Ok(Level::Rows(rows)),
            };
        }
        match (value::text(source)?, source.key) {
            (Value::Seen(grid), Key::Grid) => Maze::parse(&grid.text)
                .map(Level::Seen)
                .map_err(|error| Error::new(grid.span, error)),
            (Value::Hidden(grid), Key::Grid) => Ok(Level::Grid(grid)),
            (Value::Hidden(name), _) => Ok(Level::File(name)),
            (Value::Seen(name), _) => {
                // `include_str!` can find what the macro cannot.
                let Some(path) = locate(&name) else {
                    return Ok(Level::File(source.value.iter().cloned().collect()));
                };
                let grid = read_grid::<HostHeap>(self.read(&name, &path)?.into_iter());
                grid.map(Level::Seen).map_err(|fault| {
                    Error::new(name.span, format!("{}:{}: {fault}", name.text, fault.position))
                })
            }
        }
    }

    pub fn pack(&mut self, source: &Entry) -> Result<(Text, Vec<Case>)> {
        let Value::Seen(name) = value::text(source)? else {
            return Err(Error::new(source.value_place(), "`pack` takes a string literal"));
        };
        let path = locate(&name).ok_or_else(|| {
            Error::new(
                name.span,
                "cannot tell which file this call is in\nhelp: use an absolute path",
            )
        })?;
        let mut reader = Cases::<_, HostHeap>::new(self.read(&name, &path)?.into_iter());
        let message = match reader.by_ref().collect::<std::result::Result<Vec<_>, _>>() {
            Ok(cases) if cases.is_empty() => format!("{} holds no cases", name.text),
            Ok(cases) => return Ok((name, cases)),
            Err(fault) => {
                format!("{}:{}: case {}: {fault}", name.text, fault.position, reader.number())
            }
        };
        Err(Error::new(name.span, message))
    }

    fn read(&mut self, name: &Text, path: &Path) -> Result<Vec<u8>> {
        let mut read = || {
            if !fs::metadata(path)?.is_file() {
                return Err(io::Error::other("it is not a file"));
            }
            let absolute = std::path::absolute(path)?.into_os_string().into_string();
            self.file = Some(absolute.map_err(|_| io::Error::other("its path is not UTF-8"))?);
            fs::read(path)
        };
        read().map_err(|error| {
            let cause = if error.kind() == io::ErrorKind::NotFound {
                "there is no such file\nhelp: the path starts from this source file's folder".into()
            } else {
                error.to_string()
            };
            Error::new(name.span, format!("cannot read `{}`: {cause}", path.display()))
        })
    }
}

fn from_rows(rows: &[Text], source: &Entry) -> Result<Maze> {
    let texts: Vec<&str> = rows.iter().map(|row| row.text.as_str()).collect();
    Maze::from_rows(&texts).map_err(|error| {
        let row = error.cell().and_then(|cell| rows.get(usize::from(cell.row)));
        Error::new(row.map_or(source.value_place(), |row| row.span.into()), error)
    })
}

/// The path, from the source file that holds the literal. An editor may not say which that is.
fn locate(name: &Text) -> Option<PathBuf> {
    let path = Path::new(&name.text);
    if path.is_absolute() {
        return Some(path.into());
    }
    let source = proc_macro::is_available().then(|| name.span.unwrap().local_file())??;
    Some(source.parent()?.join(path))
}
