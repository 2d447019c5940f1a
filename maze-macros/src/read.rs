//! Reading the mazes of a call, from its literals or from a file.

use std::path::{Path, PathBuf};
use std::{fs, io};

use const_maze_core::__private::legend_help;
use const_maze_core::{Legend, Maze, Pack, ParseError, ParseErrorKind, ReadError, read_grid};
use proc_macro2::TokenStream;

use crate::error::{Error, Place, Placed, Result};
use crate::parse::{Call, FilePath, Source, Steps, Text, Unmarked, Value};

/// What the source of a call holds.
pub enum Mazes<'a> {
    One(Board<'a>),
    /// The levels, and a message for each one whose header disagrees with `fill`.
    Pack(Vec<Case>, Vec<String>),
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

/// A level of a pack.
pub struct Case {
    /// What a message about it starts with.
    pub heading: String,
    pub name: String,
    pub maze: Maze,
    pub steps: u32,
    /// The bytes of its `StoredRoute`, once that is found, if the call asks for it.
    pub route: Option<Vec<u8>>,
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
                return self.pack(path, &text);
            }
        };
        self.check_size(&maze, "")?;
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

    fn pack(&self, path: &FilePath, text: &str) -> Result<Mazes<'a>> {
        let pack = Pack::new(text).legend(&self.legend);
        let (mut pack, mut unused_steps) = match &self.call.steps {
            None => (pack, None),
            Some(Placed { value, place }) => match value {
                Steps::Fill => (pack.fill(), None),
                Steps::Given(Value::Seen(steps)) => (pack.steps(*steps), Some(*place)),
                Steps::Given(Value::Hidden(_)) => {
                    return Err(Error::new(*place, "the `steps` of a pack must be a literal"));
                }
            },
        };
        let (mut cases, mut stale) = (Vec::new(), Vec::new());
        while let Some(level) = pack.next() {
            let level = match level {
                Ok(level) => level.with_name(pack.name().collect::<String>()),
                Err(error) if error.is_stale_header() => {
                    stale.push(self.describe(path, &error));
                    continue;
                }
                Err(error) => return Err(self.read_error(path, &error)),
            };
            let number = (cases.len() + stale.len() + 1) as u64;
            let heading = format!("{}:{}:1: {}: ", path.text, pack.line(), level.label(number));
            self.check_size(level.maze(), &heading)?;
            unused_steps = unused_steps.filter(|_| pack.has_own_steps());
            let (name, maze) = (level.as_deref().name().into(), *level.maze());
            cases.push(Case { heading, name, maze, steps: level.steps(), route: None });
        }
        if cases.is_empty() && stale.is_empty() {
            return Err(self.error(format!("{} holds no cases", path.text)));
        }
        if let Some(place) = unused_steps {
            let message = "have headers with their own steps\nhelp: remove `steps`";
            return Err(Error::new(place, format!("the levels of {} {message}", path.text)));
        }
        Ok(Mazes::Pack(cases, stale))
    }

    fn check_size(&self, maze: &Maze, heading: &str) -> Result<()> {
        let Placed { value: size, place } = self.call.size;
        size.objection(maze)
            .map_or(Ok(()), |text| Err(Error::new(place, heading.to_owned() + text.as_str())))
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
        let place = self.blamed_entry(error.grid_error()).unwrap_or(self.call.source_place);
        Error::new(place, self.describe(path, error))
    }

    fn describe(&self, path: &FilePath, error: &ReadError) -> String {
        let help = if error.lacks_steps() {
            "\nhelp: give the steps with `steps`, or ask to walk on every cell with `fill`"
        } else if error.is_stale_header() {
            "\nhelp: the command `maze fix --fill --in-place` mends the levels of a file, and their \
             headers"
        } else {
            legend_help(error.grid_error(), error.suggests_legend(), &self.legend)
        };
        format!("{}:{error}{help}", path.text)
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
            Unmarked::DoorAt(_) => {
                matches!(kind, DoorGivenTwice | DoorOffFloor { .. } | DoorOnStart)
            }
            _ => false,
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
