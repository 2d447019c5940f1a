//! Assembling levels: each is an optional name, an optional header, and rows.

use core::ops::Range;

use super::diagnose;
use super::error::{Cause, Fault, ReadError};
use super::grids::{Walk, read_grid};
use super::header::Header;
use super::input::{Input, Line};
use super::rows::read_rows;
use super::source::Source;
use super::terminator::{is_more_than_zeros, is_row, level_after};
use super::title::{Next, preamble};
use crate::read::classify::Class;
use crate::read::words::words;
use crate::{Level, Maze};

/// Where door times come from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Steps {
    /// Each level must have a header.
    Headers,
    /// This is the door time of a level with no header.
    Given(u32),
    /// Each level is to be filled, and a header must agree.
    Fill,
}

/// What was read last.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Start,
    /// A level with a header, and this many rows.
    Case(u8),
    /// A level with none. If a blank line ended it, blank lines end every level up to the next name.
    Grid {
        blank_lines_part: bool,
    },
    /// `0 0 0`, after which another file may have been joined on.
    Terminator,
    /// The end, or a fault: after that, there is no telling which lines belong to which level.
    Finished,
}

/// Where a level stands in the text.
#[derive(Default)]
pub(super) struct Place {
    /// The line of its header, or else of its first row.
    pub line: u64,
    pub rows: Range<usize>,
    pub columns: u8,
    pub header: Option<Header>,
    /// The first and the last line of the title above it.
    pub title: Option<(u64, u64)>,
}

type Named<Text> = Level<Maze, (), Text>;

pub(super) struct Reader<'a, S> {
    pub input: Input<'a, S>,
    pub steps: Steps,
    pub stops_at_terminator: bool,
    /// Where the last level stands.
    pub place: Place,
    /// The line that the error points at.
    pub quoted: Range<usize>,
    /// The line on which the last level ends.
    pub line: Line,
    state: State,
    count: u64,
    /// The name of the level that was last read or tried.
    name: Range<usize>,
    /// That level is the whole file, with no name and no header.
    is_bare: bool,
    /// An earlier header could also have been a row, so later levels need headers.
    has_row_like_header: bool,
}

impl<S: Source> Reader<'_, S> {
    pub fn new(source: S) -> Self {
        let input = Input::new(source);
        Self {
            line: input.top,
            input,
            steps: Steps::Headers,
            stops_at_terminator: false,
            place: Place::default(),
            quoted: 0..0,
            state: State::Start,
            count: 0,
            name: 0..0,
            is_bare: false,
            has_row_like_header: false,
        }
    }

    pub fn next(&mut self) -> Option<Result<Named<S::Text>, ReadError>> {
        while self.state != State::Finished
            && !(self.state == State::Terminator && self.stops_at_terminator)
        {
            self.line = self.input.forget_above(self.line);
            self.name = 0..0;
            let level = self.level().transpose().map(|maze| self.with_steps(maze?));
            if let Some(level) = level {
                return Some(level.map_err(|fault| self.fail(fault)));
            }
        }
        None
    }

    fn with_steps(&mut self, maze: Maze) -> Result<Named<S::Text>, Fault> {
        let steps = match (&self.place.header, self.steps) {
            (Some(header), Steps::Fill) if header.steps != maze.fill() => {
                return Err(
                    Cause::NotFill { steps: header.steps, fill: maze.fill() }.at(header.start)
                );
            }
            (Some(header), _) => header.steps,
            (None, Steps::Given(steps)) => steps,
            (None, _) => maze.fill(),
        };
        self.count += 1;
        Ok(Level::new(self.input.source.part(self.name.clone()), maze, steps))
    }

    /// `None` at `0 0 0` and at the end, which the state tells apart.
    fn level(&mut self) -> Result<Option<Maze>, Fault> {
        if self.input.legend.has_tiles() {
            return self.grid();
        }
        let allows_title = matches!(self.state, State::Start | State::Terminator);
        let above = preamble(&mut self.input, self.line, allows_title)?;
        let header = match (above.next, self.state) {
            (Next::Header(line), _) => line,
            (Next::End, State::Case(_) | State::Terminator) => return Ok(self.finish()),
            (Next::End | Next::Rows, _) => return self.grid(),
        };
        // Where digits are cells, `1,3,2` is both a header and a row. It is tried as a row first if the
        // level before had no header, and otherwise second.
        let may_be_row = self.steps != Steps::Headers
            && self.input.legend.has_digits()
            && self.input.classify(header).class == Class::HeaderOrRow;
        let follows_grid = matches!(self.state, State::Grid { .. });
        if may_be_row
            && follows_grid
            && let Ok(maze) = self.grid()
        {
            return Ok(maze);
        }
        self.name = above.name.clone();
        let fault = match self.case(header, may_be_row) {
            Ok(maze) => {
                self.place.title = above.title;
                return Ok(maze);
            }
            Err(fault) if fault.cause.ends_input() => return Err(fault),
            Err(fault) => fault,
        };
        if may_be_row && let Ok(maze) = self.grid() {
            return Ok(maze);
        }
        // The level is refused. Among cases in letters, what starts with numbers is surely a header.
        let is_header = matches!(self.state, State::Case(_)) && !self.input.legend.has_digits();
        if !is_header && diagnose::seems_a_row(&mut self.input, header) {
            self.grid()?;
        }
        (self.name, self.is_bare) = (above.name, false);
        Err(diagnose::case(&mut self.input, header, fault))
    }

    /// Reads the level whose header starts at `first`, or else `0 0 0`.
    fn case(&mut self, first: Line, may_be_row: bool) -> Result<Option<Maze>, Fault> {
        let mut line = first;
        let Some(header) = Header::read(&mut self.input, &mut line)? else {
            let last_case = matches!(self.state, State::Case(_)).then_some(self.line);
            if (self.state == State::Start && is_more_than_zeros(self.input.text(first)))
                || is_row(&mut self.input, first, last_case, may_be_row)?
            {
                return Err(Cause::DigitRow.at(first.from));
            }
            (self.line, self.state) = (line, State::Terminator);
            return Ok(None);
        };
        let (maze, rows) = read_rows(&mut self.input, &mut line, &header)?;
        self.has_row_like_header |= may_be_row && header.columns == 3;
        (self.line, self.state) = (line, State::Case(header.rows));
        self.place = Place {
            line: first.number,
            rows,
            columns: header.columns,
            header: Some(header),
            title: None,
        };
        Ok(Some(maze))
    }

    /// Reads a level with no header.
    fn grid(&mut self) -> Result<Option<Maze>, Fault> {
        let input = &mut self.input;
        let rows_before = if let State::Case(rows) = self.state { Some(rows) } else { None };
        if words(input.text(self.line)).next().is_some() {
            return Err(diagnose::no_header(input, self.line, rows_before));
        }
        let mut walk = Walk::new(input, self.line, self.state != State::Start);
        self.name = 0..0;
        let Some(start) = walk.find_first_row(input, &mut self.name)? else {
            return Ok(self.finish());
        };
        let first = walk.line;
        // A row that touches a case may be one that its header has not counted. So may `0 0 0`.
        let follows_zeros = self.state == State::Terminator && input.legend.claims('0');
        if self.steps == Steps::Headers
            || self.has_row_like_header
            || (walk.gap == 0 && (rows_before.is_some() || follows_zeros))
        {
            return Err(diagnose::no_header(input, first, rows_before));
        }
        if rows_before.is_some()
            && !input.legend.has_digits()
            && input.classify(first).may_be_header()
        {
            return Err(Cause::AmbiguousName.at(core::mem::take(&mut self.name).start));
        }
        let is_parted =
            self.name.is_empty() && self.state == State::Grid { blank_lines_part: true };
        let is_one_grid = !is_parted && walk.is_one_grid(input)?;
        let rows = walk.rows(input, is_one_grid)?;
        self.is_bare =
            self.state == State::Start && self.name.is_empty() && input.below(rows.last)?.is_none();
        let part =
            if self.is_bare { input.top.start..input.source.text().len() } else { start..rows.end };
        let maze = match (read_grid(input, part.clone(), first.start), rows.ambiguous) {
            (Ok(maze), None) => maze,
            (Ok(maze), Some(_)) if self.is_bare => maze,
            (_, Some(line)) => return Err(Cause::AmbiguousName.at(line)),
            (Err(fault), None) => return Err(diagnose::grid(input, first, fault)),
        };
        self.line = Line { from: rows.last.to, ..rows.last };
        self.state = State::Grid { blank_lines_part: !is_one_grid };
        self.place =
            Place { line: first.number, rows: part, columns: maze.columns(), ..Place::default() };
        Ok(Some(maze))
    }

    fn finish(&mut self) -> Option<Maze> {
        self.state = State::Finished;
        None
    }

    /// The line of the first well-formed level after the `0 0 0` that the reader stopped at.
    pub fn unread_case(&mut self) -> Result<Option<u64>, ReadError> {
        if self.state != State::Terminator {
            return Ok(None);
        }
        (self.state, self.name) = (State::Finished, 0..0);
        let may_be_top = self.count == 0 || self.input.legend.claims('0');
        match level_after(&mut self.input, self.line, may_be_top, self.steps != Steps::Headers) {
            Err(fault) if !fault.cause.ends_input() => Err(self.fail(fault)),
            found => Ok(found.unwrap_or(None)),
        }
    }

    #[cold]
    pub fn fail(&mut self, Fault { offset, cause }: Fault) -> ReadError {
        let (line, text) = (self.input.line_of(offset), self.input.source.text());
        let has_nul = text[line.end..].starts_with('\0');
        (self.quoted, self.state) = (line.start..line.end + usize::from(has_nul), State::Finished);
        let column = text[line.start..offset].chars().count() as u32 + 1;
        let case = if self.is_bare { 0 } else { self.count + 1 };
        ReadError::new(cause, (line.number, column), case, &text[self.name.clone()])
    }

    /// Reads the whole input as one grid.
    pub fn bare_grid(&mut self) -> Result<Maze, Fault> {
        self.is_bare = true;
        let (input, mut line) = (&mut self.input, self.line);
        // This finds binary data, and lines that are too long.
        while let Some(next) = input.after(line)? {
            line = next;
        }
        let whole = input.top.start..input.source.text().len();
        read_grid(input, whole.clone(), whole.start)
            .map_err(|fault| diagnose::bare_grid(input, whole.end, fault))
    }
}
