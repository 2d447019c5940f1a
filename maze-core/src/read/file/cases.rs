//! The judge format: a header `N M T`, then N rows of M cells, until `0 0 0`.

use super::error::{Cause, Fault, Field, ReadError};
use super::header::Header;
use super::lines::Source;
use super::name::{RowSize, lacks_gap, name_in};
use super::rows::{read_rows, rows_are_lines};
use super::scanner::Scanner;
use super::title::{Title, skip_title};
use super::words::{is_cells, is_number, words};
use crate::read::grid::scan::is_separator;
use crate::{Legend, Maze};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Start,
    /// After a case, with that many rows and a last one of that size.
    After(u8, RowSize),
    /// At `0 0 0`.
    Terminated,
    /// Past it, where another file may have been joined on.
    Resumed,
    Finished,
}

/// Reads cases one by one, in constant memory, and ends at the first fault: after that, there is no
/// telling which lines belong to which case.
pub(super) struct Cases<'a, S> {
    pub input: Scanner<S>,
    pub legend: Legend<'a>,
    pub stops_at_terminator: bool,
    state: State,
    /// The cases so far.
    count: u64,
}

impl<S: Source> Cases<'_, S> {
    pub fn new(source: S) -> Self {
        let (input, legend) = (Scanner::new(source), Legend::new());
        Self { input, legend, stops_at_terminator: false, state: State::Start, count: 0 }
    }

    /// The next maze and its steps. The source has its name.
    pub fn next(&mut self) -> Option<Result<(Maze, u32), ReadError>> {
        loop {
            match self.state {
                State::Finished => return None,
                State::Terminated if self.stops_at_terminator => return None,
                _ => {}
            }
            if let Some(case) = self.case().map_err(|fault| self.fail(fault)).transpose() {
                return Some(case);
            }
        }
    }

    /// The line of the first well-formed case after the `0 0 0` that the reader stopped at.
    pub fn unread_case(&mut self) -> Result<Option<u64>, ReadError> {
        while matches!(self.state, State::Terminated | State::Resumed) {
            match self.case() {
                Ok(None) => {}
                Ok(Some(_)) => {
                    self.state = State::Finished;
                    return Ok(Some(self.input.marked_line));
                }
                Err(fault @ Fault { cause: Cause::DigitRow { .. }, .. }) => {
                    return Err(self.fail(fault));
                }
                Err(Fault { cause: Cause::Binary | Cause::LongLine, .. }) => {
                    self.state = State::Finished;
                }
                // The case was cut short by the header of the next one to try.
                Err(Fault { cause: Cause::TooFewRows { .. }, line, .. })
                    if line < self.input.lines.number => {}
                Err(_) => self.input.skip_rest(),
            }
        }
        Ok(None)
    }

    fn fail(&mut self, fault: Fault) -> ReadError {
        self.state = State::Finished;
        ReadError::in_case(fault, self.count + 1, self.input.lines.source.name())
    }

    /// `None` at the end of the input and at `0 0 0`, which the state tells apart.
    fn case(&mut self) -> Result<Option<(Maze, u32)>, Fault> {
        self.input.set_name(0..0);
        let mut follows_zeros = false;
        if self.state == State::Terminated {
            self.state = State::Resumed;
            follows_zeros = self.count == 0
                && self.input.peek()?.is_some()
                && words(self.input.rest()).take(3).all(is_number);
        }
        self.header_and_rows().map_err(|fault| match fault {
            // With no case before it or after it, `0 0 0` was the top of a grid three wide.
            Fault { cause, .. }
                if follows_zeros && !matches!(cause, Cause::Binary | Cause::LongLine) =>
            {
                Fault { cause: Cause::DigitRow { are_cells: self.legend.claims('0') }, ..fault }
            }
            _ => fault,
        })
    }

    fn header_and_rows(&mut self) -> Result<Option<(Maze, u32)>, Fault> {
        let state = self.state;
        let header = match state {
            State::After(rows, last) if self.skip_names(last)? => Some(self.header(Some(rows))?),
            State::After(..) => None,
            _ => match skip_title(&mut self.input, &self.legend)? {
                Title::WithHeader(header) => Some(header),
                Title::BeforeCase => Some(self.header(None)?),
                Title::Alone if self.state == State::Start => {
                    return Err(self.input.at_mark(Cause::NoCase));
                }
                Title::Alone | Title::Nothing => None,
            },
        };
        let Some(header) = header else {
            self.state = State::Finished;
            return Ok(None);
        };
        match (header.rows, header.columns, header.steps) {
            (0, 0, 0) => {
                self.state = State::Terminated;
                return Ok(None);
            }
            (0, ..) => return Err(self.input.at_mark(Cause::OutOfRange(Field::Rows))),
            (_, 0, _) => return Err(self.input.at_mark(Cause::OutOfRange(Field::Columns))),
            _ => {}
        }
        let (maze, last) = read_rows(&mut self.input, &self.legend, header)?;
        let len = self.input.lines.source.line()[last].trim_matches(is_separator).len();
        self.state = State::After(header.rows, RowSize { cells: header.columns.into(), len });
        self.count += 1;
        Ok(Some((maze, header.steps)))
    }

    /// Keeps the last of the names that come next, and tells whether anything follows them.
    fn skip_names(&mut self, last_row: RowSize) -> Result<bool, Fault> {
        while self.input.peek()?.is_some() {
            match name_in(self.input.rest(), &self.legend, last_row) {
                Some(name) if self.input.cursor == 0 && name.is_empty() => {}
                Some(name) if self.input.cursor == 0 => self.input.set_name(name),
                _ => return Ok(true),
            }
            self.input.skip_rest();
        }
        Ok(false)
    }

    /// Reads a header, unless its digits are more likely cells.
    fn header(&mut self, rows_before: Option<u8>) -> Result<Header, Fault> {
        let (input, legend) = (&mut self.input, &self.legend);
        let (line, stray_row) = (input.rest(), Cause::StrayRow(rows_before));
        let is_zeros = |word: &str| word.bytes().all(|digit| digit == b'0');
        let may_be_name = input.cursor == 0 && (rows_before.is_some() || !is_cells(line, legend));
        let cause = if may_be_name && lacks_gap(line, legend) {
            Cause::RowOrName
        } else if rows_are_lines(legend) && is_cells(line, legend) && words(line).count() != 3 {
            stray_row
        } else if self.state == State::Start
            && words(line).next().is_some_and(is_zeros)
            && (words(line).take(4).filter(|word| is_number(word)).count() == 4
                || words(line).all(|word| word.len() > 1))
        {
            Cause::DigitRow { are_cells: legend.claims('0') }
        } else {
            return Header::read(input, legend, stray_row);
        };
        Err(input.lines.fault(input.cursor, cause))
    }
}
