//! The judge format: a header `N M T`, then N rows of M cells, until `0 0 0`.

use super::error::{Cause, Fault, Field};
use super::header::Header;
use super::name::{Layout, name_in, needs_space_after_hash};
use super::reader::Place;
use super::rows::read_rows;
use super::scanner::Scanner;
use super::source::Source;
use super::title::{Title, skip_title};
use super::words::{is_cells, is_number, words};
use crate::read::grid::scan::is_separator;
use crate::{Legend, Maze};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Start,
    /// After a case, with that many rows and a last one of that layout.
    After(u8, Layout),
    /// At `0 0 0`.
    Terminated,
    /// Past it, where another file may have been joined on.
    Resumed,
    Finished,
}

/// Reads cases one by one, in constant memory.
pub(super) struct Cases<'a, S, Text = <S as Source>::Text> {
    pub input: Scanner<S, Text>,
    pub legend: Legend<'a>,
    pub stops_at_terminator: bool,
    /// The name of the case that was last read or tried.
    pub name: Text,
    state: State,
    has_read_one: bool,
}

impl<S: Source> Cases<'_, S> {
    pub fn new(source: S) -> Self {
        Self {
            input: Scanner::new(source),
            legend: Legend::new(),
            stops_at_terminator: false,
            name: S::Text::default(),
            state: State::Start,
            has_read_one: false,
        }
    }

    pub fn is_terminated(&self) -> bool {
        self.state == State::Terminated
    }

    /// The next maze and its steps. It tells in `place` where they stand.
    pub fn next(&mut self, place: &mut Place) -> Option<Result<(Maze, u32), Fault>> {
        while self.state != State::Finished && !(self.is_terminated() && self.stops_at_terminator) {
            if let Some(case) = self.case(place).transpose() {
                return Some(case);
            }
        }
        None
    }

    /// The line of the first well-formed case after the `0 0 0` that the reader stopped at.
    pub fn unread_case(&mut self) -> Result<Option<u64>, Fault> {
        while matches!(self.state, State::Terminated | State::Resumed) {
            match self.case(&mut Place::default()) {
                Ok(None) => {}
                Ok(Some(_)) => {
                    self.state = State::Finished;
                    return Ok(Some(self.input.marked_line));
                }
                Err(fault @ Fault { cause: Cause::DigitRow { .. }, .. }) => {
                    self.state = State::Finished;
                    return Err(fault);
                }
                Err(fault) if fault.cause.ends_input() => self.state = State::Finished,
                // The case was cut short by the header of the next one to try.
                Err(Fault { cause: Cause::TooFewRows { .. }, line, .. })
                    if line < self.input.number => {}
                Err(_) => self.input.skip_rest(),
            }
        }
        Ok(None)
    }

    /// `None` at the end of the input and at `0 0 0`, which the state tells apart.
    fn case(&mut self, place: &mut Place) -> Result<Option<(Maze, u32)>, Fault> {
        self.name = S::Text::default();
        let mut follows_zeros = false;
        if self.is_terminated() {
            self.state = State::Resumed;
            follows_zeros = !self.has_read_one
                && self.input.peek()?.is_some()
                && words(self.input.rest()).take(3).all(is_number);
        }
        self.header_and_rows(place).map_err(|mut fault| {
            // With no case before it or after it, `0 0 0` was the top of a grid three wide.
            if follows_zeros && !fault.cause.ends_input() {
                fault.cause = self.digit_row();
            }
            fault
        })
    }

    fn header_and_rows(&mut self, place: &mut Place) -> Result<Option<(Maze, u32)>, Fault> {
        let state = self.state;
        let header = match state {
            State::After(rows, last) if self.skip_names(last)? => Some(self.header(Some(rows))?),
            State::After(..) => None,
            _ => match skip_title(&mut self.input, &self.legend, &mut self.name)? {
                Title::WithHeader(header) => Some(header),
                Title::BeforeCase => Some(self.header(None)?),
                Title::Alone if self.state == State::Start => {
                    return Err(self.input.at_mark(Cause::NoCase));
                }
                Title::Alone | Title::Nothing => None,
            },
        };
        let Some(Header { rows, columns, steps, steps_at }) = header else {
            self.state = State::Finished;
            return Ok(None);
        };
        match (rows, columns, steps) {
            (0, 0, 0) => {
                self.state = State::Terminated;
                return Ok(None);
            }
            (0, ..) => return Err(self.input.at_mark(Cause::OutOfRange(Field::Rows))),
            (_, 0, _) => return Err(self.input.at_mark(Cause::OutOfRange(Field::Columns))),
            _ => {}
        }
        let read = read_rows(&mut self.input, &self.legend, rows, columns)?;
        let len = self.input.line[read.last].trim_matches(is_separator).len();
        self.state = State::After(rows, Layout { cells: columns.into(), len });
        self.has_read_one = true;
        let line = self.input.marked_line;
        *place = Place { line, rows: read.all, columns, steps: Some(steps_at) };
        Ok(Some((read.maze, steps)))
    }

    /// Keeps the last of the names that come next, and tells whether anything follows them.
    fn skip_names(&mut self, last_row: Layout) -> Result<bool, Fault> {
        while self.input.peek()?.is_some() {
            match name_in(self.input.rest(), &self.legend, last_row) {
                Some((name, _)) if self.input.cursor == 0 && name.is_empty() => {}
                Some((name, _)) if self.input.cursor == 0 => self.name = self.input.part(name),
                _ => return Ok(true),
            }
            self.input.skip_rest();
        }
        Ok(false)
    }

    /// Reads a header, unless the line is more likely something else.
    fn header(&mut self, rows_before: Option<u8>) -> Result<Header, Fault> {
        let (line, legend) = (self.input.rest(), &self.legend);
        let stray_row = Cause::StrayRow(rows_before);
        let may_be_name =
            self.input.cursor == 0 && (rows_before.is_some() || !is_cells(line, legend));
        let is_first = self.state == State::Start;
        // A line may hold many cases, so this looks no further than it must.
        let count = words(line).take(4).count();
        let cause = if may_be_name && needs_space_after_hash(line, legend) {
            Cause::RowOrName
        } else if legend.rows_are_lines() && count != 3 && is_cells(line, legend) {
            stray_row
        } else if is_first && is_row_of_zeros(line) {
            self.digit_row()
        } else {
            // A header may be split over lines. One that then fails was a number on its own.
            let is_only_a_number = is_first && count == 1 && words(line).all(is_number);
            return Header::read(&mut self.input, legend, stray_row).map_err(|fault| {
                let is_no_header = is_only_a_number && !fault.cause.ends_input();
                if is_no_header { self.input.at_mark(Cause::NoRowOrHeader(None)) } else { fault }
            });
        };
        Err(self.input.fault(self.input.cursor, cause))
    }

    fn digit_row(&self) -> Cause {
        Cause::DigitRow { are_cells: is_cells("0", &self.legend) }
    }
}

/// Whether a line starts like `0 0 0` and yet is more likely a row: `0,0,0,0` or `0000`.
#[inline]
fn is_row_of_zeros(line: &str) -> bool {
    words(line).next().is_some_and(|word| word.bytes().all(|digit| digit == b'0'))
        && (words(line).take(4).filter(|word| is_number(word)).count() == 4
            || words(line).all(|word| word.len() > 1))
}
