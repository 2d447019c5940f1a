//! The judge format: a header `N M T`, then N rows of M cells, until `0 0 0`.

use core::ops::Range;

use super::error::{Cause, Fault, Field, ReadError};
use super::lines::{Lines, Source};
use super::name::{RowSize, name_in};
use super::title::{Block, begins_case, case_after_title, numbers_after_title};
use super::words::{is_cells, is_number, marks, word_from, words};
use crate::model::grid::{MAX_SIDE, MAX_WORDS};
use crate::read::grid::Builder;
use crate::read::grid::scan::{Word, is_separator, next_word};
use crate::{Legend, Maze, ParseErrorKind};

#[derive(Clone, Copy)]
struct Header {
    rows: u8,
    columns: u8,
    steps: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// At the start of a file, or after `0 0 0`, where another file may have been joined on.
    Title,
    Cases,
    Terminated,
    Finished,
}

/// Reads cases one by one, in constant memory, and ends at the first fault: after that, there is no
/// telling which lines belong to which case.
pub(super) struct Cases<'a, S> {
    pub lines: Lines<S>,
    legend: Legend<'a>,
    /// Cells may look like numbers, separators or comments, so only a line's end can end a row.
    rows_are_lines: bool,
    pub stops_at_terminator: bool,
    state: State,
    was_terminated: bool,
    /// How much of the current line has been read.
    cursor: usize,
    /// The cases so far.
    count: u64,
    /// The rows of the case before, and the size of the last.
    previous: Option<(u8, RowSize)>,
    /// The line on which the current header starts, or 0 before the first. It is kept once the
    /// reader has moved on, for faults that point back at it.
    pub header_line: u64,
    /// The part of the header on that line.
    header: Range<usize>,
}

impl<'a, S: Source> Cases<'a, S> {
    pub fn new(source: S) -> Self {
        Self {
            lines: Lines::new(source),
            legend: Legend::new(),
            rows_are_lines: false,
            stops_at_terminator: false,
            state: State::Title,
            was_terminated: false,
            cursor: 0,
            count: 0,
            previous: None,
            header_line: 0,
            header: 0..0,
        }
    }

    pub fn set_legend(&mut self, legend: &Legend<'a>) {
        self.legend = *legend;
        self.rows_are_lines =
            legend.claimed().any(|c| c.is_ascii_digit() || is_separator(c) || c == '/');
    }

    /// The next maze and its steps. The source has its name.
    pub fn next(&mut self) -> Option<Result<(Maze, u32), ReadError>> {
        while matches!(self.state, State::Title | State::Cases) {
            match self.case() {
                Ok(Some(case)) => {
                    self.count += 1;
                    return Some(Ok(case));
                }
                Ok(None) if self.state == State::Terminated && !self.stops_at_terminator => {
                    if let Err(fault) = self.resume() {
                        return Some(Err(self.fail(fault)));
                    }
                }
                Ok(None) => {}
                Err(fault) => return Some(Err(self.fail(fault))),
            }
        }
        None
    }

    /// The line of the first well-formed case after the `0 0 0` that the reader stopped at.
    pub fn unread_case(&mut self) -> Result<Option<u64>, ReadError> {
        while self.state == State::Terminated {
            self.resume().map_err(|fault| self.fail(fault))?;
            while self.state == State::Title {
                match self.case() {
                    Ok(None) => {}
                    Ok(Some(_)) => {
                        self.state = State::Finished;
                        return Ok(Some(self.header_line));
                    }
                    Err(Fault { cause: Cause::Binary | Cause::LongLine, .. }) => {
                        self.state = State::Finished;
                    }
                    Err(Fault { line, .. }) => {
                        // A fault that points back leaves the current line for the next try.
                        if line == self.lines.number {
                            self.cursor = self.lines.end;
                        }
                        self.state = State::Title;
                    }
                }
            }
        }
        Ok(None)
    }

    /// The text of the line that a fault of this reader points at.
    pub fn line_text(&self, line: u64) -> &str {
        if line == self.lines.number { self.lines.source.line() } else { self.lines.source.kept() }
    }

    fn fail(&mut self, fault: Fault) -> ReadError {
        self.state = State::Finished;
        ReadError::in_case(fault, self.count + 1, self.lines.source.name())
    }

    /// Goes on after `0 0 0`, unless that was the top row of a grid of digits three wide.
    fn resume(&mut self) -> Result<(), Fault> {
        if self.count == 0 && self.peek()?.is_some() {
            let rest = self.rest();
            let is_digit = |word: &str| word.len() == 1 && is_number(word);
            if words(rest).all(is_digit)
                && words(rest).any(|word| word == "0")
                && words(rest).take(2).any(|word| word == "0")
                && words(rest).any(|word| word != "0")
            {
                return Err(self.at_header(Cause::DigitRow));
            }
        }
        (self.state, self.previous, self.was_terminated) = (State::Title, None, true);
        Ok(())
    }

    /// `None` at the end of the input and at `0 0 0`, which the state tells apart.
    fn case(&mut self) -> Result<Option<(Maze, u32)>, Fault> {
        self.lines.source.set_name(0..0);
        let mut header = if self.state == State::Title { self.skip_title()? } else { None };
        self.state = State::Cases;
        if header.is_none() {
            header = self.header()?;
        }
        let Some(Header { rows, columns, steps }) = header else { return Ok(None) };

        let legend = self.legend;
        let mut builder = Builder::new(Some(columns), &legend);
        let mut last = 0..0;
        for row in 0..rows {
            let too_few = Cause::TooFewRows { expected: rows, found: row };
            last = self.next_row(columns)?.ok_or_else(|| self.at_header(too_few))?;
            let line = self.lines.source.line().as_bytes();
            let Err(error) = builder.push_row(line, last.start, last.end) else { continue };
            if error.kind == ParseErrorKind::AmbiguousSpaces {
                return Err(self.at_header(error.into()));
            }
            let mut fault = self.lines.fault(error.offset, error.into());
            if let ParseErrorKind::RaggedRow { found, .. } = error.kind
                && (row, found) == (0, rows.into())
                && self.rows_follow(columns - 1, rows)
            {
                fault.cause = Cause::Swapped { rows, columns };
            }
            return Err(fault);
        }
        let grid = builder.finish().map_err(|error| self.at_header(error.into()))?;
        let len = self.lines.source.line()[last].trim_matches(is_separator).len();
        self.previous = Some((rows, RowSize { cells: columns.into(), len }));
        Ok(Some((Maze(grid), steps)))
    }

    /// Stops at the first case, or gives its header if that stood at the end of the title.
    fn skip_title(&mut self) -> Result<Option<Header>, Fault> {
        let (mut block, mut has_text, mut header) = (Block::default(), false, None::<Header>);
        while let Some(word) = self.peek()? {
            let (rest, legend) = (self.rest(), &self.legend);
            if let Some(Header { columns, .. }) = header.filter(|_| is_cells(rest, legend))
                && (marks(rest, legend).count() == columns.into()
                    || (begins_case(rest, legend) && !self.rows_are_lines))
            {
                return Ok(header);
            }
            let name = name_in(rest, legend, RowSize::default());
            let start = match name {
                None if begins_case(rest, legend) => Some(0),
                None => case_after_title(rest, legend, 2),
                Some(_) => case_after_title(rest, legend, 3),
            };
            if let Some(start) = start {
                self.cursor += start;
                return Ok(None);
            }
            if name.is_none() && block.is_case_with(rest, legend) {
                return Err(self.at_header(Cause::BrokenCase));
            }
            let numbers = numbers_after_title(rest).filter(|_| name.is_none());
            if !has_text
                || words(rest).any(|word| word.contains(|c: char| c.is_ascii_digit()))
                    && words(rest).count() > 1
            {
                (self.header_line, self.header) = (self.lines.number, word.bytes);
            }
            let name = name.map_or(0..0, |name| self.cursor + name.start..self.cursor + name.end);
            self.lines.source.set_name(name);
            header = numbers.and_then(|start| {
                self.cursor += start;
                self.numbers().ok().filter(|header| header.rows > 0 && header.columns > 0)
            });
            (self.cursor, has_text) = (self.lines.end, true);
        }
        if has_text && self.count == 0 && !self.was_terminated {
            return Err(self.at_header(Cause::NoCase));
        }
        Ok(None)
    }

    /// Reads the name, if there is one, and the header.
    fn header(&mut self) -> Result<Option<Header>, Fault> {
        let first = loop {
            let Some(word) = self.peek()? else {
                self.state = State::Finished;
                return Ok(None);
            };
            let before = self.previous.unwrap_or_default().1;
            match self
                .previous
                .filter(|_| self.cursor == 0)
                .and_then(|_| name_in(self.lines.text(), &self.legend, before))
            {
                Some(name) => self.lines.source.set_name(name),
                None => break word,
            }
            self.cursor = self.lines.end;
        };
        let is_long = first.chars > 1;
        if self.is_digit_row() {
            let cause = self
                .previous
                .map_or(Cause::StrayRow(None), |(rows, _)| Cause::StrayRow(Some(rows)));
            return Err(self.lines.fault(first.bytes.start, cause));
        }
        let header = self.numbers()?;
        let runs_on =
            word_from(self.lines.text(), self.cursor).is_some_and(|word| self.is_number(&word));
        match header {
            Header { rows: 0, .. }
                if self.count == 0 && (is_long || runs_on) && !self.was_terminated =>
            {
                Err(self.at_header(Cause::DigitRow))
            }
            Header { rows: 0, columns: 0, steps: 0 } => {
                self.state = State::Terminated;
                Ok(None)
            }
            Header { rows: 0, .. } => Err(self.at_header(Cause::OutOfRange(Field::Rows))),
            Header { columns: 0, .. } => Err(self.at_header(Cause::OutOfRange(Field::Columns))),
            _ => Ok(Some(header)),
        }
    }

    /// Whether the legend makes cells of a line that is not the three numbers of a header.
    fn is_digit_row(&self) -> bool {
        self.rows_are_lines
            && is_cells(self.rest(), &self.legend)
            && words(self.rest()).count() != 3
    }

    fn numbers(&mut self) -> Result<Header, Fault> {
        Ok(Header {
            rows: self.field(Field::Rows, MAX_SIDE.into())? as u8,
            columns: self.field(Field::Columns, MAX_SIDE.into())? as u8,
            steps: self.field(Field::Steps, u32::MAX)?,
        })
    }

    fn field(&mut self, field: Field, max: u32) -> Result<u32, Fault> {
        let missing = |cases: &Self| cases.in_header(cases.header.end, Cause::Missing(field));
        let Some(Word { bytes, .. }) = self.peek()? else { return Err(missing(self)) };
        if field == Field::Rows {
            (self.header_line, self.header) = (self.lines.number, bytes.clone());
        }
        let word = &self.lines.text()[bytes.clone()];
        if !is_number(word) {
            let (at, found) =
                word.char_indices().find(|(_, c)| !c.is_ascii_digit()).unwrap_or_default();
            return Err(match field {
                _ if !is_cells(word, &self.legend) => {
                    self.lines.fault(bytes.start + at, Cause::NotANumber(field, found))
                }
                Field::Rows => self.at_header(Cause::StrayRow(self.previous.map(|(rows, _)| rows))),
                _ => missing(self),
            });
        }
        let number = word.parse().ok().filter(|&number| number <= max);
        self.cursor = bytes.end;
        if self.lines.number == self.header_line {
            self.header.end = self.cursor;
        }
        number.ok_or_else(|| self.lines.fault(bytes.start, Cause::OutOfRange(field)))
    }

    /// Whether the input goes on with that many rows of that width. Only a reader that has failed
    /// may ask, as this uses them up.
    fn rows_follow(&mut self, rows: u8, columns: u8) -> bool {
        // The fault is on this line, so it is the one to keep.
        self.header_line = self.lines.number;
        let legend = self.legend;
        let mut builder = Builder::<MAX_WORDS>::new(Some(columns), &legend);
        (0..rows).all(|_| {
            matches!(self.next_row(columns), Ok(Some(row))
                if builder.push_row(self.lines.source.line().as_bytes(), row.start, row.end).is_ok())
        })
    }

    /// Takes the next row, unless the input ends or another header comes first.
    fn next_row(&mut self, columns: u8) -> Result<Option<Range<usize>>, Fault> {
        if self.rows_are_lines {
            return self.next_line_of_cells();
        }
        let previous_line = self.lines.number;
        let Some(word) = self.peek()? else { return Ok(None) };
        if self.is_number(&word) && self.word_after(&word).is_some_and(|w| self.is_number(&w)) {
            return Ok(None);
        }
        let shares_line = self.lines.number == previous_line;
        let from = if shares_line { word.bytes.start } else { 0 };
        self.cursor = self.row_end(word, columns.into(), shares_line);
        Ok(Some(from..self.cursor))
    }

    /// Where the row that begins with `first` ends.
    ///
    /// A row never spans lines, and it takes its whole line unless the layout says otherwise. To
    /// just count off cells would turn a row of the wrong length into another maze.
    fn row_end(&self, first: Word, columns: usize, shares_line: bool) -> usize {
        let is_whole = first.chars > 1 && first.chars == columns;
        let one_word_a_row = shares_line && first.chars > 1;
        let (mut cells, mut last) = (first.chars, first);
        while let Some(next) = self.word_after(&last) {
            let is_full = cells >= columns && (shares_line || self.is_number(&next));
            if one_word_a_row || is_full || (is_whole && cells == columns && next.chars == columns)
            {
                return last.bytes.end;
            }
            (cells, last) = (cells + next.chars, next);
        }
        self.lines.end
    }

    fn next_line_of_cells(&mut self) -> Result<Option<Range<usize>>, Fault> {
        let mut from = word_from(self.lines.text(), self.cursor).map(|word| word.bytes.start);
        while from.is_none() {
            if !self.advance()? {
                return Ok(None);
            }
            let line = self.lines.source.line();
            if self.legend.claims('/') {
                self.lines.end = line.len();
            }
            // Spaces before a comment are no row, though spaces alone may be.
            let legend = if self.lines.end < line.len() { &Legend::new() } else { &self.legend };
            from = next_word(line.as_bytes(), 0, self.lines.end, legend).map(|_| 0);
        }
        let text = self.lines.text();
        if words(text).count() == 3
            && words(text).all(is_number)
            && self.cursor == 0
            && !is_cells(text, &self.legend)
            && text.contains(' ')
        {
            return Ok(None);
        }
        self.cursor = self.lines.end;
        Ok(from.map(|from| from..self.cursor))
    }

    /// The next word, on this line or a later one.
    fn peek(&mut self) -> Result<Option<Word>, Fault> {
        loop {
            let word = word_from(self.lines.text(), self.cursor);
            if word.is_some() || !self.advance()? {
                return Ok(word);
            }
        }
    }

    fn advance(&mut self) -> Result<bool, Fault> {
        if self.lines.number == self.header_line {
            self.lines.source.keep();
        }
        self.cursor = 0;
        self.lines.advance()
    }

    /// What is left of the current line.
    fn rest(&self) -> &str {
        &self.lines.text()[self.cursor..]
    }

    fn word_after(&self, word: &Word) -> Option<Word> {
        word_from(self.lines.text(), word.bytes.end)
    }

    fn is_number(&self, word: &Word) -> bool {
        is_number(&self.lines.text()[word.bytes.clone()])
    }

    fn at_header(&self, cause: Cause) -> Fault {
        self.in_header(self.header.start, cause)
    }

    fn in_header(&self, offset: usize, cause: Cause) -> Fault {
        Fault::after(self.header_line, &self.line_text(self.header_line)[..offset], cause)
    }
}
