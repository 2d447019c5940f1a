//! A place in the input that moves on word by word, and a mark that faults can point back at.

use core::ops::Range;

use super::error::{Cause, Fault, GRIDS_LIMIT, LINE_LIMIT};
use super::source::Source;
use super::words::word_from;
use crate::read::grid::scan::{Word, comment_start};

/// `Text` is a parameter only so that the public readers need no bound, and stay covariant.
pub(super) struct Scanner<S, Text = <S as Source>::Text> {
    pub source: S,
    /// The current line.
    pub line: Text,
    /// Its number, from 1.
    pub number: u64,
    /// Its offset in the text.
    pub start: usize,
    /// Where its comment starts, or else its length.
    pub end: usize,
    /// How much of it has been read.
    pub cursor: usize,
    /// The number of the line with the mark, or 0 if there is no mark yet.
    pub marked_line: u64,
    /// The marked part of that line.
    pub mark: Range<usize>,
    /// That line, once the scanner has moved on.
    kept: Text,
}

impl<S: Source> Scanner<S> {
    pub fn new(source: S) -> Self {
        let (line, kept) = Default::default();
        Self {
            source,
            line,
            number: 0,
            start: 0,
            end: 0,
            cursor: 0,
            marked_line: 0,
            mark: 0..0,
            kept,
        }
    }

    /// Moves to the next line, or returns `false` at the end of the input.
    pub fn next_line(&mut self) -> Result<bool, Fault> {
        if self.number == self.marked_line {
            core::mem::swap(&mut self.line, &mut self.kept);
        }
        let start = self.source.next_line(&mut self.line);
        let line = &*self.line;
        self.number += 1;
        self.start = start.unwrap_or(self.start);
        self.end = comment_start(line.as_bytes(), 0, line.len());
        self.cursor = 0;
        if line.ends_with('\0') {
            Err(self.fault(line.len() - 1, Cause::Binary))
        } else if line.len() as u64 > LINE_LIMIT {
            let last = line.char_indices().rfind(|&(at, _)| at as u64 <= LINE_LIMIT);
            Err(self.fault(last.map_or(0, |(at, _)| at), Cause::LongLine))
        } else {
            Ok(start.is_some())
        }
    }

    /// Reads to the end of the input, and gives all of it.
    pub fn whole_text(&mut self) -> Result<S::Text, Fault> {
        while self.next_line()? {
            if self.start as u64 > GRIDS_LIMIT {
                return Err(self.fault(0, Cause::LongGrids));
            }
        }
        Ok(self.source.take_text())
    }

    /// The next word, on this line or a later one.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<Word>, Fault> {
        loop {
            let word = word_from(self.text(), self.cursor);
            if word.is_some() || !self.next_line()? {
                return Ok(word);
            }
        }
    }

    /// The current line without its comment.
    pub fn text(&self) -> &str {
        &self.line[..self.end]
    }

    /// What is left of that.
    pub fn rest(&self) -> &str {
        &self.line[self.cursor..self.end]
    }

    pub fn skip_rest(&mut self) {
        self.cursor = self.end;
    }

    /// A part of the [`rest`](Self::rest), to keep.
    pub fn part(&self, part: Range<usize>) -> S::Text {
        S::part(&self.line, self.cursor + part.start..self.cursor + part.end)
    }

    /// Marks a part of the current line.
    pub fn set_mark(&mut self, part: Range<usize>) {
        (self.marked_line, self.mark) = (self.number, part);
    }

    /// The current line if it has this number, and otherwise the marked one.
    pub fn line_at(&self, number: u64) -> &S::Text {
        if number == self.number { &self.line } else { &self.kept }
    }

    /// A fault at a byte of the current line.
    pub fn fault(&self, offset: usize, cause: Cause) -> Fault {
        Fault::after(self.number, &self.line[..offset], cause)
    }

    pub fn at_mark(&self, cause: Cause) -> Fault {
        Fault::after(self.marked_line, &self.line_at(self.marked_line)[..self.mark.start], cause)
    }

    pub fn after_mark(&self, cause: Cause) -> Fault {
        Fault::after(self.marked_line, &self.line_at(self.marked_line)[..self.mark.end], cause)
    }
}
