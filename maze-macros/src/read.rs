//! Reading the mazes of a call, from its literals or from a file.

use std::path::{Path, PathBuf};
use std::{fs, io};

use const_maze_core::__private::legend_help;
use const_maze_core::{
    Legend, Level, Maze, Pack, ParseError, ParseErrorKind, ReadError, read_grid,
};
use proc_macro2::TokenStream;

use crate::error::{Error, Place, Placed, Result};
use crate::parse::{Call, FilePath, Source, Steps, Text, Unmarked, Value};

/// What the source of a call holds.
pub enum Mazes<'a> {
    One(Board<'a>),
    Pack(Vec<Case<'a>>),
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
    /// Packed, once it is found, if the call stores it.
    pub route: Option<Vec<u8>>,
    /// The T of its header, if it has one.
    header: Option<u32>,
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

    /// What to say if its header disagrees with `fill`.
    pub fn stale_header(&self) -> Option<String> {
        let (header, fill) = (self.header.filter(|&header| header != self.steps)?, self.steps);
        Some(format!(
            "{}the header's T is {header}, but to fill this level it must be {fill}\n\
             help: the command `maze fix --fill --in-place` mends the levels of a file, and their \
             headers",
            self.heading()
        ))
    }
}

/// A file that was read, and whose change must trigger a rebuild.
pub struct File<'a> {
    pub path: &'a FilePath,
    pub absolute: String,
}

pub fn mazes(call: &Call) -> Result<(Mazes<'_>, Option<File<'_>>)> {
    let mut reader = Reader { call, legend: call.legend(), file: None };
    Ok((reader.mazes()?, reader.file))
}

struct Reader<'a> {
    call: &'a Call,
    legend: Legend<'a>,
    file: Option<File<'a>>,
}

impl<'a> Reader<'a> {
    fn mazes(&mut self) -> Result<Mazes<'a>> {
        let maze = match &self.call.source {
            Source::Rows(Value::Hidden(rows)) => return Ok(Mazes::One(Board::Rows(rows))),
            Source::Grid(Value::Hidden(text)) => return Ok(Mazes::One(Board::Grid(text))),
            Source::File(Value::Hidden(path)) => return Ok(Mazes::One(Board::File(path))),
            Source::Rows(Value::Seen(rows)) => self.rows(rows)?,
            Source::Grid(Value::Seen(grid)) => Maze::parse_with(&grid.value, &self.legend)
                .map_err(|error| self.parse_error(grid.place, error))?,
            Source::File(Value::Seen(path)) => {
                let Some(text) = self.text(path)? else { return Ok(Mazes::Unlocated) };
                self.grid_file(path, &text)?
            }
            Source::Pack(path) | Source::Levels(path) => {
                let Some(text) = self.text(path)? else { return Ok(Mazes::Unlocated) };
                return self.pack(path, &text).map(Mazes::Pack);
            }
        };
        self.check_size(&maze, String::new)?;
        Ok(Mazes::One(Board::Seen(maze)))
    }

    fn rows(&self, rows: &[Text]) -> Result<Maze> {
        let texts: Vec<&str> = rows.iter().map(|row| row.value.as_str()).collect();
        Maze::from_rows_with(&texts, &self.legend).map_err(|error| {
            let row = error.cell().and_then(|cell| rows.get(usize::from(cell.row)));
            self.parse_error(row.map_or(self.call.source_place, |row| row.place), error)
        })
    }

    fn grid_file(&self, path: &FilePath, text: &str) -> Result<Maze> {
        read_grid(text, &self.legend).map_err(|error| {
            let mut pack = Pack::new(text).legend(&self.legend).steps(0);
            let has_level = pack.next().is_some_and(|level| level.is_ok());
            let help =
                if pack.has_own_steps() { "use `levels`, without `steps`" } else { "use `levels`" };
            if has_level {
                self.error(format!("{} is a pack, not a bare grid\nhelp: {help}", path.text))
            } else {
                self.read_error(path, &error)
            }
        })
    }

    fn pack(&self, path: &'a FilePath, text: &str) -> Result<Vec<Case<'a>>> {
        let Call { steps, .. } = self.call;
        let given = match steps {
            Some(Placed { value: Steps::Given(Value::Hidden(_)), place }) => {
                return Err(Error::new(*place, "the `steps` of a pack must be a literal"));
            }
            Some(Placed { value: Steps::Given(Value::Seen(given)), .. }) => Some(*given),
            _ => None,
        };
        // Not `Pack::fill`, which ends at the first stale header.
        let mut pack = Pack::new(text).legend(&self.legend).steps(given.unwrap_or(0));
        let mut cases = Vec::new();
        while let Some(level) = pack.next() {
            let level = level.map_err(|error| self.read_error(path, &error))?;
            let case = Case {
                name: pack.name().collect(),
                maze: *level.maze(),
                steps: if self.call.is_fill() { level.maze().fill() } else { level.steps() },
                route: None,
                header: pack.has_own_steps().then_some(level.steps()),
                path,
                line: pack.line(),
                number: cases.len() as u64 + 1,
            };
            if steps.is_none() && case.header.is_none() {
                return Err(self.error(format!(
                    "{}there is no header `N M T` to give the steps\n\
                     help: give them with `steps`, or ask to walk on every cell with `fill`",
                    case.heading()
                )));
            }
            self.check_size(&case.maze, || case.heading())?;
            cases.push(case);
        }
        if cases.is_empty() {
            return Err(self.error(format!("{} holds no cases", path.text)));
        }
        if let (Some(_), Some(steps)) = (given, steps)
            && cases.iter().all(|case| case.header.is_some())
        {
            let message = "have headers with their own steps\nhelp: remove `steps`";
            return Err(Error::new(steps.place, format!("the levels of {} {message}", path.text)));
        }
        Ok(cases)
    }

    fn check_size(&self, maze: &Maze, heading: impl FnOnce() -> String) -> Result<()> {
        let Placed { value: size, place } = self.call.size;
        size.objection(maze)
            .map_or(Ok(()), |text| Err(Error::new(place, heading() + text.as_str())))
    }

    /// `None` if the path is [unlocated](Mazes::Unlocated).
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
        self.file = Some(File { path, absolute });
        // A byte-order mark overrides UTF-8.
        Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into()))
    }

    fn parse_error(&self, place: Place, error: ParseError) -> Error {
        let kind = Some(error.kind());
        let help = legend_help(kind, error.suggests_legend(), &self.legend);
        Error::new(self.blamed_entry(kind).unwrap_or(place), format!("{error}{help}"))
    }

    fn read_error(&self, path: &FilePath, error: &ReadError) -> Error {
        let help = legend_help(error.grid_error(), error.suggests_legend(), &self.legend);
        let place = self.blamed_entry(error.grid_error()).unwrap_or(self.call.source_place);
        Error::new(place, format!("{}:{error}{help}", path.text))
    }

    /// Where the call gives the start or the door, if that is what does not fit the grid.
    fn blamed_entry(&self, kind: Option<ParseErrorKind>) -> Option<Place> {
        use ParseErrorKind::{
            DoorGivenTwice, DoorOffFloor, DoorOnStart, StartGivenTwice, StartOffFloor,
        };
        let kind = kind?;
        let is_blamed = |given| match given {
            Unmarked::StartAt(_) => {
                matches!(kind, StartGivenTwice | StartOffFloor { .. } | DoorOnStart)
            }
            Unmarked::DoorAt(_) | Unmarked::DoorAnywhere => {
                matches!(kind, DoorGivenTwice | DoorOffFloor { .. } | DoorOnStart)
            }
            Unmarked::EmptyFloor | Unmarked::EmptyWall => false,
        };
        Some(self.call.unmarked.iter().rfind(|given| is_blamed(given.value))?.place)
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
