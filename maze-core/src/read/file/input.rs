//! The lines of a file. They end in LF, CR LF or CR.
//!
//! The text is kept from the end of the last level on. So a reader may look ahead and come back, and
//! an error may point at any line of its level, while memory does not grow with the file.

use core::ops::Range;

use super::error::{Cause, Fault, LEVEL_LIMIT};
use super::source::{LINE_LIMIT, Source};
use crate::Legend;
use crate::read::classify::{Facts, classify};
use crate::read::grid::scan::{comment_start, next_line};
use crate::read::words::word_from;

/// A line, and how much of it has been read. It spans `start..end` of the text that is kept.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// From 1, or 0 before the first line.
    pub number: u64,
    pub start: usize,
    /// Where the unread part starts.
    pub from: usize,
    /// Where the comment starts, or else the end.
    pub to: usize,
    pub end: usize,
    /// Where the next line starts.
    pub next: usize,
}

impl Line {
    /// The line of `text` that starts at `start`. A NUL cuts it short.
    #[inline]
    pub fn at(text: &str, start: usize, number: u64) -> Self {
        let bytes = text.as_bytes();
        let find = |from: usize, is_wanted: fn(&u8) -> bool| {
            bytes[from..].iter().position(is_wanted).map_or(bytes.len(), |len| from + len)
        };
        // Most lines have no slash, and so need only one look.
        let stop = find(start, |byte| matches!(byte, b'\n' | b'\r' | 0 | b'/'));
        let end = find(stop, |byte| matches!(byte, b'\n' | b'\r' | 0));
        let to = if stop == end { end } else { comment_start(bytes, start, end) };
        Self { number, start, from: start, to, end, next: next_line(bytes, end) }
    }

    pub const fn is_whole(&self) -> bool {
        self.from == self.start
    }
}

pub(super) struct Input<'a, S> {
    pub source: S,
    pub legend: Legend<'a>,
    /// The first line that is kept.
    pub top: Line,
}

impl<S: Source> Input<'_, S> {
    pub fn new(source: S) -> Self {
        // `include_str!` leaves a byte-order mark in place.
        let at = if source.text().starts_with('\u{FEFF}') { '\u{FEFF}'.len_utf8() } else { 0 };
        let top = Line { number: 0, start: at, from: at, to: at, end: at, next: at };
        Self { source, legend: Legend::new(), top }
    }

    /// The next line.
    #[inline]
    pub fn after(&mut self, line: Line) -> Result<Option<Line>, Fault> {
        if line.next == self.source.text().len() {
            self.source.read_line();
        }
        let text = self.source.text();
        if line.next >= text.len() {
            return Ok(None);
        }
        let line = Line::at(text, line.next, line.number + 1);
        if (line.end - line.start) as u64 > LINE_LIMIT {
            let limit = line.start + LINE_LIMIT as usize;
            let last = (0..=limit).rfind(|&at| text.is_char_boundary(at));
            Err(Cause::LongLine.at(last.unwrap_or(limit)))
        } else if text.as_bytes().get(line.end) == Some(&0) {
            Err(Cause::Binary.at(line.end))
        } else if (line.start - self.top.start) as u64 > LEVEL_LIMIT {
            Err(Cause::LongLevel.at(line.start))
        } else {
            Ok(Some(line))
        }
    }

    /// The next line that is neither blank nor a comment.
    pub fn below(&mut self, mut line: Line) -> Result<Option<(Line, Facts)>, Fault> {
        while let Some(next) = self.after(line)? {
            let facts = self.classify(next);
            if !facts.is_blank() {
                return Ok(Some((next, facts)));
            }
            line = next;
        }
        Ok(None)
    }

    /// Moves `line` past the next word, which may be on a later line.
    #[inline]
    pub fn take_word(&mut self, line: &mut Line) -> Result<Option<Range<usize>>, Fault> {
        loop {
            if let Some(word) = word_from(self.text(*line), 0) {
                let word = line.from + word.bytes.start..line.from + word.bytes.end;
                line.from = word.end;
                return Ok(Some(word));
            }
            let Some(next) = self.after(*line)? else { return Ok(None) };
            *line = next;
        }
    }

    /// The unread part of a line, without its comment.
    pub fn text(&self, line: Line) -> &str {
        &self.source.text()[line.from..line.to]
    }

    pub fn classify(&self, line: Line) -> Facts {
        classify(self.text(line), &self.source.text()[line.from..line.end], &self.legend)
    }

    /// Lets go of the text above `line`, and gives that line anew. All other places are then void.
    pub fn forget_above(&mut self, line: Line) -> Line {
        let dropped = self.source.forget(line.start);
        let [start, from, to, end, next] =
            [line.start, line.from, line.to, line.end, line.next].map(|at| at - dropped);
        self.top = Line { number: line.number, start, from, to, end, next };
        self.top
    }

    /// The line that holds this byte.
    #[cold]
    pub fn line_of(&self, offset: usize) -> Line {
        let text = self.source.text();
        let mut line = Line::at(text, self.top.start, self.top.number.max(1));
        while line.next <= offset {
            line = Line::at(text, line.next, line.number + 1);
        }
        line
    }
}
