//! A place in the input that moves on word by word, and a mark that faults can point back at.

use core::ops::Range;

use super::error::{Cause, Fault};
use super::lines::{Lines, Source};
use crate::Legend;
use crate::read::grid::scan::{Word, next_word};

pub(super) struct Scanner<S> {
    pub lines: Lines<S>,
    /// How much of the current line has been read.
    pub cursor: usize,
    /// The line of the mark, or 0 if there is none yet. It is kept once the scanner has moved on.
    pub marked_line: u64,
    /// The marked part of that line.
    pub mark: Range<usize>,
}

impl<S: Source> Scanner<S> {
    pub fn new(source: S) -> Self {
        Self { lines: Lines::new(source), cursor: 0, marked_line: 0, mark: 0..0 }
    }

    /// The next word, on this line or a later one.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<Word>, Fault> {
        loop {
            let word = next_word(
                self.lines.source.line().as_bytes(),
                self.cursor,
                self.lines.end,
                &Legend::new(),
            );
            if word.is_some() || !self.next_line()? {
                return Ok(word);
            }
        }
    }

    pub fn next_line(&mut self) -> Result<bool, Fault> {
        if self.lines.number == self.marked_line {
            self.lines.source.keep();
        }
        self.cursor = 0;
        self.lines.advance()
    }

    /// What is left of the current line, without its comment.
    pub fn rest(&self) -> &str {
        &self.lines.text()[self.cursor..]
    }

    pub fn is_at_line_end(&self) -> bool {
        self.cursor == self.lines.end
    }

    pub fn skip_rest(&mut self) {
        self.cursor = self.lines.end;
    }

    /// Takes this part of the [`rest`](Self::rest) as the name.
    pub fn set_name(&mut self, part: Range<usize>) {
        self.lines.source.set_name(self.cursor + part.start..self.cursor + part.end);
    }

    /// Marks a part of the current line.
    pub fn set_mark(&mut self, part: Range<usize>) {
        (self.marked_line, self.mark) = (self.lines.number, part);
    }

    pub fn at_mark(&self, cause: Cause) -> Fault {
        self.in_marked_line(self.mark.start, cause)
    }

    pub fn after_mark(&self, cause: Cause) -> Fault {
        self.in_marked_line(self.mark.end, cause)
    }

    /// The current line, or else the marked one.
    pub fn line_text(&self, line: u64) -> &str {
        if line == self.lines.number { self.lines.source.line() } else { self.lines.source.kept() }
    }

    fn in_marked_line(&self, offset: usize, cause: Cause) -> Fault {
        Fault::after(self.marked_line, &self.line_text(self.marked_line)[..offset], cause)
    }
}
