//! The judge format: a header `N M T`, then N rows of M cells, until `0 0 0`.

use core::ops::Range;

use super::L;
use super::fault::{Cause, Fault, Field, Position};
use super::lines::Lines;
use super::title::{first_case, is_cells, is_number};
use crate::base::heap::Heap;
use crate::model::grid::{MAX_SIDE, MAX_WORDS};
use crate::read::grid::Builder;
use crate::read::grid::scan::{Word, char_at, next_word};
use crate::{Maze, ParseErrorKind};

/// One maze of a file, with its T.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    /// Its number in the file, from 1.
    pub number: u64,
    /// The line on which its header starts.
    pub line: u64,
    /// Its board.
    pub maze: Maze,
    /// Its T.
    pub steps: u32,
}

/// Reads cases one by one, in constant memory, and ends at the first fault: after that, there is no
/// telling which lines belong to which case.
pub struct Cases<I, H: Heap> {
    lines: Lines<I, H>,
    /// How much of the current line has been read.
    cursor: usize,
    /// The number of the case being read.
    number: u64,
    previous_rows: Option<u8>,
    /// The line on which the current header starts, or 0 before the first.
    header_line: u64,
    /// The part of the header on that line.
    header: Range<usize>,
    /// That line, once the reader has moved on, for faults that point back at it.
    header_text: H::List<u8>,
    finished: bool,
}

impl<I: Iterator<Item = u8>, H: Heap> Iterator for Cases<I, H> {
    type Item = Result<Case, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        self.number += 1;
        let case = self.case().transpose();
        self.finished = !matches!(case, Some(Ok(_)));
        case
    }
}

impl<I: Iterator<Item = u8>, H: Heap> Cases<I, H> {
    /// A reader of UTF-8 or UTF-16.
    pub fn new(bytes: I) -> Self {
        Self {
            lines: Lines::new(bytes),
            cursor: 0,
            number: 0,
            previous_rows: None,
            header_line: 0,
            header: 0..0,
            header_text: H::List::default(),
            finished: false,
        }
    }

    /// The number of the case that was last read, or found faulty.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The text of the line that a fault of this reader points at.
    pub fn line_text(&self, line: u64) -> &[u8] {
        if line == self.lines.number { &self.lines.text } else { &self.header_text }
    }

    fn case(&mut self) -> Result<Option<Case>, Fault> {
        if self.number == 1 {
            self.skip_titles()?;
        }
        let Some(first) = self.peek()? else { return Ok(None) };
        (self.header_line, self.header) = (self.lines.number, first.bytes);
        let rows = self.field(Field::Rows, MAX_SIDE.into())? as u8;
        let columns = self.field(Field::Columns, MAX_SIDE.into())? as u8;
        let steps = self.field(Field::Steps, u32::MAX)?;
        match (rows, columns, steps) {
            (0, 0, 0) => return Ok(None),
            (0, ..) => return Err(self.at_header(Cause::OutOfRange(Field::Rows))),
            (_, 0, _) => return Err(self.at_header(Cause::OutOfRange(Field::Columns))),
            _ => {}
        }

        let mut builder = Builder::new(Some(columns), L);
        for row in 0..rows {
            let Some(bytes) = self.next_row(columns)? else {
                return Err(self.at_header(Cause::TooFewRows { expected: rows, found: row }));
            };
            if let Err(error) = builder.push_row(&self.lines.text, bytes.start, bytes.end) {
                let mut fault = self.lines.fault(error.offset, Cause::Grid(error.kind));
                if let ParseErrorKind::RaggedRow { found, .. } = error.kind
                    && (row, found) == (0, rows.into())
                    && self.rows_follow(columns - 1, rows)
                {
                    fault.cause = Cause::Swapped { rows, columns };
                }
                return Err(fault);
            }
        }
        let grid = builder.finish().map_err(|error| self.at_header(Cause::Grid(error.kind)))?;
        self.previous_rows = Some(rows);
        Ok(Some(Case { number: self.number, line: self.header_line, maze: Maze(grid), steps }))
    }

    /// Whether the input goes on with that many rows of that width. Only a reader that has failed
    /// may ask, as this uses them up.
    fn rows_follow(&mut self, rows: u8, columns: u8) -> bool {
        // The fault is on this line, so it is the one to keep.
        self.header_line = self.lines.number;
        let mut builder = Builder::<MAX_WORDS>::new(Some(columns), L);
        (0..rows).all(|_| {
            matches!(self.next_row(columns), Ok(Some(row))
                if builder.push_row(&self.lines.text, row.start, row.end).is_ok())
        })
    }

    /// Takes the next row, unless the input ends or another header comes first.
    fn next_row(&mut self, columns: u8) -> Result<Option<Range<usize>>, Fault> {
        let previous_line = self.lines.number;
        let Some(word) = self.peek()? else { return Ok(None) };
        if self.is_number(&word) && self.word_after(&word).is_some_and(|w| self.is_number(&w)) {
            return Ok(None);
        }
        let from = word.bytes.start;
        self.cursor = self.row_end(word, columns.into(), self.lines.number == previous_line);
        Ok(Some(from..self.cursor))
    }

    fn skip_titles(&mut self) -> Result<(), Fault> {
        while let Some(word) = self.peek()? {
            if let Some(start) = first_case(&self.lines.text) {
                self.cursor = start;
                return Ok(());
            }
            if self.header_line == 0 {
                (self.header_line, self.header) = (self.lines.number, word.bytes);
            }
            self.cursor = self.lines.text.len();
        }
        if self.header_line == 0 { Ok(()) } else { Err(self.at_header(Cause::NoCase)) }
    }

    fn field(&mut self, field: Field, max: u32) -> Result<u32, Fault> {
        let missing = |cases: &Self| cases.in_header(cases.header.end, Cause::Missing(field));
        let Some(word) = self.peek()? else { return Err(missing(self)) };
        let (line, start) = (&self.lines.text, word.bytes.start);
        if !self.is_number(&word) {
            let stray = word.bytes.clone().find(|&at| !line[at].is_ascii_digit()).unwrap_or(start);
            let found = char_at(line, stray).0;
            let is_row = is_cells(&line[word.bytes]);
            return Err(match field {
                Field::Rows if is_row => {
                    self.lines.fault(start, Cause::StrayRow(self.previous_rows))
                }
                _ if is_row => missing(self),
                _ => self.lines.fault(stray, Cause::NotANumber(field, found)),
            });
        }
        self.cursor = word.bytes.end;
        if self.lines.number == self.header_line {
            self.header.end = self.cursor;
        }
        let number = str::from_utf8(&line[word.bytes]).ok().and_then(|word| word.parse().ok());
        number
            .filter(|&n| n <= max)
            .ok_or_else(|| self.lines.fault(start, Cause::OutOfRange(field)))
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
                break;
            }
            (cells, last) = (cells + next.chars, next);
        }
        last.bytes.end
    }

    /// The next word, on this line or a later one.
    fn peek(&mut self) -> Result<Option<Word>, Fault> {
        loop {
            let word = next_word(&self.lines.text, self.cursor, self.lines.text.len(), L);
            if word.is_some() {
                return Ok(word);
            }
            if self.lines.number == self.header_line {
                core::mem::swap(&mut self.lines.text, &mut self.header_text);
            }
            self.cursor = 0;
            if !self.lines.advance()? {
                return Ok(None);
            }
        }
    }

    fn word_after(&self, word: &Word) -> Option<Word> {
        next_word(&self.lines.text, word.bytes.end, self.lines.text.len(), L)
    }

    fn is_number(&self, word: &Word) -> bool {
        is_number(&self.lines.text[word.bytes.clone()])
    }

    fn at_header(&self, cause: Cause) -> Fault {
        self.in_header(self.header.start, cause)
    }

    fn in_header(&self, offset: usize, cause: Cause) -> Fault {
        let line = self.header_line;
        Fault { position: Position::after(line, &self.line_text(line)[..offset]), cause }
    }
}
