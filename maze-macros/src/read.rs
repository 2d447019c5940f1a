//! Reading the mazes of a call, from its literals or from a file.

use std::path::{Path, PathBuf};
use std::{fs, io};

use const_maze_core::__private::LEGEND_HELP;
use const_maze_core::{Legend, Level, Maze, Pack, ParseError, ReadError, decode, read_grid};
use proc_macro2::TokenStream;

use crate::error::{Error, Place, Result};
use crate::parse::{
    Call, FilePath, PackFile, PackUse, Placed, Question, Request, Source, Steps, Text, Value,
};

/// A [`Request`] whose mazes have been read.
pub enum Task<'a> {
    Maze(Board<'a>),
    Ask(Question, Board<'a>, &'a Placed<Steps>),
    Pack(PackUse, Vec<Case<'a>>),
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

/// A level of a pack, and where it stands.
pub struct Case<'a> {
    pub name: String,
    pub maze: Maze,
    pub steps: u32,
    path: &'a FilePath,
    line: u64,
    number: u64,
}

impl Case<'_> {
    /// What a message about it starts with.
    pub fn heading(&self) -> String {
        let level = Level::new(&self.name, (), self.steps);
        format!("{}:{}:1: {}: ", self.path.text, self.line, level.label(self.number))
    }
}

/// A file that was read, and whose change must trigger a rebuild.
pub struct File<'a> {
    pub path: &'a FilePath,
    pub absolute: String,
    /// About a part of it that was not read.
    pub warning: Option<String>,
}

pub fn task(call: &Call) -> Result<(Task<'_>, Option<File<'_>>)> {
    let mut reader = Reader { call, legend: call.spelling.legend(), file: None };
    let task = match &call.request {
        Request::Maze(source) => reader.board(source)?.map(Task::Maze),
        Request::Ask(question, source, steps) => {
            reader.board(source)?.map(|board| Task::Ask(*question, board, steps))
        }
        Request::Pack(purpose, file) => reader.pack(file)?.map(|cases| Task::Pack(*purpose, cases)),
    };
    Ok((task.unwrap_or(Task::Unlocated), reader.file))
}

/// Its methods give `None` for a path that is [unlocated](Task::Unlocated).
struct Reader<'a> {
    call: &'a Call,
    legend: Legend<'a>,
    file: Option<File<'a>>,
}

impl<'a> Reader<'a> {
    fn board(&mut self, source: &'a Source) -> Result<Option<Board<'a>>> {
        let maze = match source {
            Source::Rows(Value::Hidden(rows)) => return Ok(Some(Board::Rows(rows))),
            Source::Grid(Value::Hidden(text)) => return Ok(Some(Board::Grid(text))),
            Source::File(Value::Hidden(path)) => return Ok(Some(Board::File(path))),
            Source::Rows(Value::Seen(rows)) => self.rows(rows)?,
            Source::Grid(Value::Seen(grid)) => Maze::parse_with(&grid.text, &self.legend)
                .map_err(|error| self.parse_error(grid.span.into(), error))?,
            Source::File(Value::Seen(path)) => {
                let Some(text) = self.text(path)? else { return Ok(None) };
                self.grid_file(path, &text)?
            }
        };
        self.check_size(&maze, String::new)?;
        Ok(Some(Board::Seen(maze)))
    }

    fn rows(&self, rows: &[Text]) -> Result<Maze> {
        let texts: Vec<&str> = rows.iter().map(|row| row.text.as_str()).collect();
        Maze::from_rows_with(&texts, &self.legend).map_err(|error| {
            let row = error.cell().and_then(|cell| rows.get(usize::from(cell.row)));
            self.parse_error(row.map_or(self.call.source_place, |row| row.span.into()), error)
        })
    }

    fn grid_file(&self, path: &FilePath, text: &str) -> Result<Maze> {
        read_grid(text, &self.legend).map_err(|error| {
            let mut pack = Pack::new(text).legend(&self.legend).steps(0);
            let has_level = pack.next().is_some_and(|level| level.is_ok());
            let help =
                if pack.has_header() { "use `levels`, without `steps`" } else { "use `levels`" };
            if has_level {
                self.error(format!("{} is a pack, not a bare grid\nhelp: {help}", path.text))
            } else {
                self.read_error(path, &error)
            }
        })
    }

    fn pack(&mut self, source: &'a PackFile) -> Result<Option<Vec<Case<'a>>>> {
        let PackFile { path, ends_at_terminator, steps } = source;
        let Some(text) = self.text(path)? else { return Ok(None) };
        let pack = Pack::new(&text).legend(&self.legend);
        let pack = match steps.as_ref().map(|steps| (&steps.value, steps.place)) {
            Some((Steps::Fill, _)) => pack.fill(),
            Some((Steps::Given(Value::Seen(steps)), _)) => pack.steps(*steps),
            Some((Steps::Given(Value::Hidden(_)), place)) => {
                return Err(Error::new(place, "the `steps` of a pack must be a literal"));
            }
            // A file that has no headers is still read, to tell what it lacks.
            None => pack.steps(0),
        };
        let mut pack = if *ends_at_terminator { pack.until_terminator() } else { pack };
        let mut cases = Vec::new();
        while let Some(level) = pack.next() {
            let level = level.map_err(|error| self.read_error(path, &error))?;
            self.check_header(source, pack.has_header())?;
            let (name, maze, steps) = (level.name().into(), *level.maze(), level.steps());
            let (line, number) = (pack.line(), cases.len() as u64 + 1);
            let case = Case { name, maze, steps, path, line, number };
            self.check_size(&maze, || case.heading())?;
            cases.push(case);
        }
        let unread = pack.unread_case().map_err(|error| self.read_error(path, &error))?;
        if cases.is_empty() {
            return Err(self.error(format!("{} holds no cases", path.text)));
        }
        if let (Some(line), Some(file)) = (unread, &mut self.file) {
            file.warning = Some(format!(
                "{}:{line}:1: this case follows `0 0 0`, where a `pack` ends, so it is not read\n\
                 help: use `levels`, which reads on, or remove that `0 0 0`",
                path.text
            ));
        }
        Ok(Some(cases))
    }

    /// Door times must come from the headers or from `steps`, and not from both.
    fn check_header(
        &self,
        PackFile { path, steps, .. }: &PackFile,
        has_header: bool,
    ) -> Result<()> {
        match steps {
            None if !has_header => Err(self.error(format!(
                "{} has no header `N M T`, so the door has no time\n\
                 help: give one with `steps`, or ask to walk on every cell with `fill`",
                path.text
            ))),
            Some(Placed { value: Steps::Given(_), place }) if has_header => Err(Error::new(
                *place,
                format!(
                    "the levels of {} have headers with their own steps\nhelp: remove `steps`",
                    path.text
                ),
            )),
            _ => Ok(()),
        }
    }

    fn check_size(&self, maze: &Maze, heading: impl FnOnce() -> String) -> Result<()> {
        let Placed { value: size, place } = self.call.size;
        size.objection(maze)
            .map_or(Ok(()), |text| Err(Error::new(place, heading() + text.as_str())))
    }

    fn text(&mut self, path: &'a FilePath) -> Result<Option<String>> {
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
        self.file = Some(File { path, absolute, warning: None });
        Ok(Some(decode(bytes).collect()))
    }

    fn parse_error(&self, place: Place, error: ParseError) -> Error {
        Error::new(place, format!("{error}{}", self.legend_help(error.suggests_legend())))
    }

    fn read_error(&self, path: &FilePath, error: &ReadError) -> Error {
        let legend = self.legend_help(error.suggests_legend());
        self.error(format!("{}:{error}{legend}", path.text))
    }

    fn legend_help(&self, is_suggested: bool) -> &'static str {
        if is_suggested && self.legend == Legend::new() { LEGEND_HELP } else { "" }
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
