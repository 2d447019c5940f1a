//! The one place that decides what kind of file it is, and gives each level its door time.
//!
//! A file has headers if its first level reads with one. If not, and the caller has said where door
//! times come from, it is read again as grids without headers.

use core::ops::Range;

use super::cases::Cases;
use super::error::{Cause, Fault, ReadError};
use super::grids::{Grids, grid_in};
use super::source::Source;
use super::words::{is_cells, is_number, is_three_numbers, lines, marks, width, words};
use crate::read::grid::legend::{Kind, Mark};
use crate::read::grid::scan::line_end;
use crate::{Legend, Level, Maze};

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

/// Where a level stands in the text.
#[derive(Default)]
pub(super) struct Place {
    /// The line of its header, or else of its first row.
    pub line: u64,
    pub rows: Range<usize>,
    pub columns: u8,
    /// The T of its header.
    pub steps: Option<Range<usize>>,
}

enum State<Text> {
    Undecided,
    Headers,
    Grids(Text, Grids),
    Failed,
}

type Read<Text> = Option<Result<Level<Maze, (), Text>, ReadError>>;

pub(super) struct Reader<'a, S, Text = <S as Source>::Text> {
    pub cases: Cases<'a, S, Text>,
    pub steps: Steps,
    /// That of the last level.
    pub place: Place,
    /// The line that the last error points at.
    pub quoted: Text,
    state: State<Text>,
    count: u64,
}

impl<S: Source> Reader<'_, S> {
    pub fn new(source: S) -> Self {
        let (place, quoted) = Default::default();
        let (cases, steps) = (Cases::new(source), Steps::Headers);
        Self { cases, steps, place, quoted, state: State::Undecided, count: 0 }
    }

    /// It ends at the first fault: after that, there is no telling which lines belong to which level.
    pub fn next(&mut self) -> Read<S::Text> {
        let level = match self.state {
            State::Undecided => self.first(),
            State::Headers => self.next_case(),
            State::Grids(..) => self.next_grid(),
            State::Failed => None,
        }?;
        match level {
            Ok(_) => self.count += 1,
            Err(_) => self.state = State::Failed,
        }
        Some(level)
    }

    pub fn unread_case(&mut self) -> Result<Option<u64>, ReadError> {
        if matches!(self.state, State::Grids(..) | State::Failed) {
            return Ok(None);
        }
        self.cases.unread_case().map_err(|fault| self.case_error(fault))
    }

    fn first(&mut self) -> Read<S::Text> {
        self.state = State::Headers;
        let case = self.next_case();
        if self.steps == Steps::Headers || !self.may_be_grids(&case) {
            self.cases.input.source.take_text();
            return case;
        }
        let lacks_header = matches!(&case, Some(Err(error)) if error.suggests_bare_grid());
        let text = match self.cases.input.whole_text() {
            Ok(text) => text,
            Err(fault) if lacks_header => return Some(Err(self.case_error(fault))),
            Err(_) => return case,
        };
        let legend = &self.cases.legend;
        let is_grids_fault = match &case {
            Some(Ok(_)) => true,
            Some(Err(_)) => looks_like_grids(&text, legend, lacks_header),
            // It starts with `0 0 0`, which is a row if other rows follow.
            None => {
                lines(&text, 0, legend)
                    .map(|line| &text[line])
                    .filter(|line| width(line, legend) > 0 && is_cells(line, legend))
                    .count()
                    > 1
            }
        };
        let quoted = self.quoted.clone();
        self.place = Place::default();
        self.state = State::Grids(text, Grids::default());
        match self.next_grid() {
            Some(Ok(level)) => Some(Ok(level)),
            Some(Err(error)) if is_grids_fault => Some(Err(error)),
            _ => {
                (self.state, self.quoted) = (State::Failed, quoted);
                case
            }
        }
    }

    /// Whether to read the input again, after the attempt at its first `case`. That waits for the
    /// input to end, so someone who has mistyped a row at a terminal must be spared it.
    fn may_be_grids(&self, case: &Read<S::Text>) -> bool {
        let (input, legend) = (&self.cases.input, &self.cases.legend);
        let header = &**input.line_at(input.marked_line);
        let is_plain_row = marks(header, legend)
            .all(|(_, mark)| matches!(mark, Mark::Cell(Kind::Wall | Kind::Floor)));
        match case {
            // Tile editors write no headers, so what could be one more row of the level is one.
            Some(Ok(level)) => legend.has_tiles() && level.maze().columns() == 3 && is_plain_row,
            Some(Err(error)) if error.ends_input() => false,
            Some(Err(error)) => {
                error.suggests_bare_grid() || legend.rows_are_lines() || header.contains(',')
            }
            None if self.cases.is_terminated() => is_cells("0", legend),
            None => legend.rows_are_lines(),
        }
    }

    fn next_case(&mut self) -> Read<S::Text> {
        let (maze, steps) = match self.cases.next(&mut self.place)? {
            Ok(case) => case,
            Err(fault) => return Some(Err(self.case_error(fault))),
        };
        if self.steps == Steps::Fill && steps != maze.fill() {
            let fault = self.cases.input.at_mark(Cause::NotFill { steps, fill: maze.fill() });
            return Some(Err(self.case_error(fault)));
        }
        Some(Ok(Level::new(core::mem::take(&mut self.cases.name), maze, steps)))
    }

    fn case_error(&mut self, fault: Fault) -> ReadError {
        self.quoted = self.cases.input.line_at(fault.line).clone();
        ReadError::in_case(fault, self.count + 1, &self.cases.name)
    }

    fn next_grid(&mut self) -> Read<S::Text> {
        let State::Grids(text, grids) = &mut self.state else { return None };
        let legend = &self.cases.legend;
        let block = grids.next(text, legend)?;
        let name = S::part(text, block.name);
        let maze = match grid_in(text, block.rows.clone(), legend) {
            Ok(maze) => maze,
            Err(fault) => {
                let line = lines(text, 0, legend).nth(fault.line as usize - 1).unwrap_or_default();
                self.quoted = S::part(text, line.start..line_end(text.as_bytes(), line.end));
                let is_bare =
                    self.count == 0 && name.is_empty() && grids.next(text, legend).is_none();
                let case = if is_bare { 0 } else { self.count + 1 };
                return Some(Err(ReadError::in_case(fault, case, &name)));
            }
        };
        let lines_passed = lines(&text[..block.rows.start], self.place.rows.start, legend).count();
        let line = self.place.line.max(1) + lines_passed as u64;
        self.place = Place { line, rows: block.rows, columns: maze.columns(), steps: None };
        let steps = if let Steps::Given(steps) = self.steps { steps } else { maze.fill() };
        Some(Ok(Level::new(name, maze, steps)))
    }
}

/// Whether a text that is malformed either way is meant to have no headers. That decides only which
/// of its two faults is reported.
#[inline]
fn looks_like_grids(text: &str, legend: &Legend, lacks_header: bool) -> bool {
    let lines = lines(text, 0, legend).map(|line| &text[line]);
    let layout = |line| (words(line).all(is_number), words(line).count(), line.contains(','));
    let mut layouts = lines.clone().map(layout).filter(|&(_, words, _)| words > 0);
    let numbers = layouts.find(|&(is_numbers, words, _)| is_numbers && words > 1);
    // What was taken for a header is written just like the line below it.
    let is_table = numbers.is_some_and(|row| layouts.next().is_none_or(|below| below == row));
    let has_header = lines.clone().any(|line| is_three_numbers(line) && !is_cells(line, legend));
    is_table || (lacks_header && !has_header)
}
