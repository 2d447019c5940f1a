//! Reading the mazes of a call, from its literals or from a file.

use std::path::{Path, PathBuf};
use std::{fs, io};

use const_maze_core::__private::{Case, Cases, read_grid};
use const_maze_core::Maze;
use proc_macro2::TokenStream;

use crate::error::{Error, Result};
use crate::heap::HostHeap;
use crate::parse::{Call, FilePath, PackUse, Placed, Question, Request, Source, Text, Value};

/// A [`Request`] whose mazes have been read.
pub enum Task<'a> {
    Maze(Board<'a>),
    Ask(Question, Board<'a>, &'a Placed<Value<u32>>),
    Pack(PackUse, Pack<'a>),
    /// The compiler does not tell where a relative path starts.
    Unlocated,
}

/// One maze, or the expression from which const evaluation will read it.
#[derive(Clone, Copy)]
pub enum Board<'a> {
    Seen(Maze),
    Rows(&'a TokenStream),
    Grid(&'a TokenStream),
    File(&'a TokenStream),
}

pub struct Pack<'a> {
    path: &'a FilePath,
    pub cases: Vec<Case>,
}

impl Pack<'_> {
    /// What a message about `case` starts with.
    pub fn heading(&self, case: &Case) -> String {
        format!("{}:{}:1: case {}: ", self.path.text, case.line, case.number)
    }
}

/// A file that was read, and whose change must trigger a rebuild.
pub struct File<'a> {
    pub path: &'a FilePath,
    pub absolute: String,
}

pub fn task(call: &Call) -> Result<(Task<'_>, Option<File<'_>>)> {
    let mut reader = Reader { call, file: None };
    let task = match &call.request {
        Request::Maze(source) => reader.board(source)?.map(Task::Maze),
        Request::Ask(question, source, steps) => {
            reader.board(source)?.map(|board| Task::Ask(*question, board, steps))
        }
        Request::Pack(purpose, path) => reader.pack(path)?.map(|pack| Task::Pack(*purpose, pack)),
    };
    Ok((task.unwrap_or(Task::Unlocated), reader.file))
}

/// Its methods give `None` for a path that is [unlocated](Task::Unlocated).
struct Reader<'a> {
    call: &'a Call,
    file: Option<File<'a>>,
}

impl<'a> Reader<'a> {
    fn board(&mut self, source: &'a Source) -> Result<Option<Board<'a>>> {
        let maze = match source {
            Source::Rows(Value::Hidden(rows)) => return Ok(Some(Board::Rows(rows))),
            Source::Grid(Value::Hidden(text)) => return Ok(Some(Board::Grid(text))),
            Source::File(Value::Hidden(path)) => return Ok(Some(Board::File(path))),
            Source::Rows(Value::Seen(rows)) => self.rows(rows)?,
            Source::Grid(Value::Seen(grid)) => {
                Maze::parse(&grid.text).map_err(|error| Error::new(grid.span, error))?
            }
            Source::File(Value::Seen(path)) => {
                let Some(bytes) = self.bytes(path)? else { return Ok(None) };
                read_grid::<HostHeap>(bytes.into_iter()).map_err(|fault| {
                    self.error(format!("{}:{}: {fault}", path.text, fault.position))
                })?
            }
        };
        self.check_size(&maze, String::new)?;
        Ok(Some(Board::Seen(maze)))
    }

    fn rows(&self, rows: &[Text]) -> Result<Maze> {
        let texts: Vec<&str> = rows.iter().map(|row| row.text.as_str()).collect();
        Maze::from_rows(&texts).map_err(|error| {
            let row = error.cell().and_then(|cell| rows.get(usize::from(cell.row)));
            Error::new(row.map_or(self.call.source_place, |row| row.span.into()), error)
        })
    }

    fn pack(&mut self, path: &'a FilePath) -> Result<Option<Pack<'a>>> {
        let Some(bytes) = self.bytes(path)? else { return Ok(None) };
        let mut reader = Cases::<_, HostHeap>::new(bytes.into_iter());
        let cases =
            reader.by_ref().collect::<std::result::Result<Vec<_>, _>>().map_err(|fault| {
                let (position, number) = (fault.position, reader.number());
                self.error(format!("{}:{position}: case {number}: {fault}", path.text))
            })?;
        if cases.is_empty() {
            return Err(self.error(format!("{} holds no cases", path.text)));
        }
        let pack = Pack { path, cases };
        for case in &pack.cases {
            self.check_size(&case.maze, || pack.heading(case))?;
        }
        Ok(Some(pack))
    }

    fn check_size(&self, maze: &Maze, heading: impl FnOnce() -> String) -> Result<()> {
        let Placed { value: size, place } = self.call.size;
        size.objection(maze)
            .map_or(Ok(()), |text| Err(Error::new(place, heading() + text.as_str())))
    }

    fn bytes(&mut self, path: &'a FilePath) -> Result<Option<Vec<u8>>> {
        let Some(located) = locate(path) else { return Ok(None) };
        let (absolute, bytes) = read_file(&located).map_err(|error| {
            let cause = match error.kind() {
                io::ErrorKind::NotFound if Path::new(&path.text).is_relative() => {
                    "there is no such file\nhelp: the path starts from this source file's folder"
                }
                io::ErrorKind::NotFound => "there is no such file",
                _ => &error.to_string(),
            };
            self.error(format!("cannot read `{}`: {cause}", located.display()))
        })?;
        self.file = Some(File { path, absolute });
        Ok(Some(bytes))
    }

    fn error(&self, message: String) -> Error {
        Error::new(self.call.source_place, message)
    }
}

/// The path, from the source file in which it is written. An editor may not say which that is, and
/// rustc does not for another crate's under `--remap-path-prefix`.
fn locate(path: &FilePath) -> Option<PathBuf> {
    if Path::new(&path.text).is_absolute() {
        return Some(path.text.clone().into());
    }
    let source = proc_macro::is_available().then(|| path.anchor.unwrap().local_file())??;
    Some(source.parent()?.join(&path.text))
}

/// The absolute path of a file, and its bytes.
fn read_file(path: &Path) -> io::Result<(String, Vec<u8>)> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let absolute = std::path::absolute(path)?.into_os_string().into_string();
    Ok((absolute.map_err(|_| io::Error::other("its path is not UTF-8"))?, fs::read(path)?))
}
