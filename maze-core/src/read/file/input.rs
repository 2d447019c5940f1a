//! The lines of a string, or of a stream of bytes.
//!
//! Text is kept from the end of the last level on. So an error may point at any line of its level,
//! while memory does not grow with the file.

#[cfg(feature = "alloc")]
use alloc::{string::String, vec::Vec};
use core::ops::Range;

use super::error::{Fault, refusal};
use super::words::words;
use crate::Legend;
use crate::read::grid::{Line, Marks};

/// The most bytes in a line.
const LINE_LIMIT: u64 = 1 << 20;

/// The most bytes from the end of one level to the end of the next.
const LEVEL_LIMIT: u64 = 16 << 20;

pub(super) trait Source {
    /// What has been read, and not yet forgotten.
    fn text(&self) -> &str;

    /// Adds a line to the text, if there is one. It may stop once the line is past the limit.
    fn read_line(&mut self) {}

    /// May drop this many bytes from the start of the text, and tells how many it has dropped.
    fn forget(&mut self, _bytes: usize) -> usize {
        0
    }
}

impl Source for &str {
    fn text(&self) -> &str {
        self
    }
}

/// Lines of UTF-8 as they come, each with LF for its end. It never reads past that end.
#[cfg(feature = "alloc")]
pub(super) struct Stream<I> {
    pub bytes: I,
    pub text: String,
    /// The byte that ended the last line, or `None` if the bytes have ended.
    pub line_end: Option<u8>,
}

#[cfg(feature = "alloc")]
impl<I: Iterator<Item = u8>> Source for Stream<I> {
    fn text(&self) -> &str {
        &self.text
    }

    fn read_line(&mut self) {
        let Some(last_end) = self.line_end else { return };
        let start = self.text.len();
        // The spare bytes hold a byte-order mark, and the character that crosses the limit.
        let most = start.saturating_add(LINE_LIMIT as usize).saturating_add(8);
        // ASCII needs no decoding. With `find`, a source of whole chunks runs through each quickly.
        let mut next = self.bytes.find(|&byte| {
            let is_ascii = matches!(byte, b' '..0x80) && self.text.len() < most;
            if is_ascii {
                self.text.push(byte.into());
            }
            !is_ascii
        });
        let mut rest = Vec::new();
        while let Some(byte) = next
            && !matches!(byte, b'\n' | b'\r')
            && self.text.len() + rest.len() < most
        {
            rest.push(byte);
            next = self.bytes.next();
        }
        if !rest.is_empty() {
            self.text += &String::from_utf8_lossy(&rest);
        }
        self.line_end = next;
        if (last_end, next) == (b'\r', Some(b'\n')) && self.text.len() == start {
            // That was only the second half of the last line's CR LF.
            self.read_line();
        } else if next.is_some() {
            self.text.push('\n');
        }
    }

    fn forget(&mut self, bytes: usize) -> usize {
        // Moving the rest up after every small level would cost more than the memory is worth.
        let bytes = if bytes < 4096 { 0 } else { bytes };
        self.text.drain(..bytes);
        bytes
    }
}

pub(super) struct Input<'a, S> {
    pub source: S,
    pub legend: Legend<'a>,
    /// The line that is being read.
    pub line: Line,
    /// Its number from 1, or 0 before the first line.
    pub number: u64,
    /// The start and the number of the first line that is kept.
    top: (usize, u64),
}

impl<S: Source> Input<'_, S> {
    pub fn new(source: S) -> Self {
        Self { source, legend: Legend::new(), line: Line::default(), number: 0, top: (0, 1) }
    }

    pub fn part(&self, range: Range<usize>) -> &str {
        &self.source.text()[range]
    }

    /// The unread part of a line, without its comment.
    pub fn text(&self, line: Line) -> &str {
        self.part(line.from..line.to)
    }

    /// Whether the unread part of a line has only separators that the legend makes no cells of.
    #[inline]
    pub fn is_blank(&self, line: Line) -> bool {
        match &self.source.text().as_bytes()[line.from..line.to] {
            [] => true,
            [b'-'..=b':' | b'<'..=b'~' | b'#', ..] => false,
            text => Marks::new(text, &self.legend).next().is_none(),
        }
    }

    #[inline]
    pub fn has_words(&self, line: Line) -> bool {
        line.from < line.to && words(self.text(line)).next().is_some()
    }

    /// Moves to the next line, if there is one.
    #[inline]
    pub fn advance(&mut self) -> Result<bool, Fault> {
        let Some(line) = self.line_at(self.line.next)? else { return Ok(false) };
        self.line = line;
        self.number += 1;
        Ok(true)
    }

    /// The first line below `line` that is no comment and not blank, or else an empty one. It also
    /// tells whether no blank line stands between them.
    pub fn below(&mut self, mut line: Line) -> Result<(Line, bool), Fault> {
        let mut touches = true;
        while let Some(next) = self.line_at(line.next)? {
            if !self.is_blank(next) {
                return Ok((next, touches));
            }
            touches &= next.has_comment();
            line = next;
        }
        Ok((Line::default(), false))
    }

    #[inline]
    fn line_at(&mut self, start: usize) -> Result<Option<Line>, Fault> {
        if start == self.source.text().len() {
            self.source.read_line();
        }
        let text = self.source.text();
        if start >= text.len() {
            return Ok(None);
        }
        let line = Line::at(text.as_bytes(), start, &self.legend);
        if (line.end - line.start) as u64 > LINE_LIMIT {
            let limit = line.start + LINE_LIMIT as usize;
            let last = (0..=limit).rfind(|&at| text.is_char_boundary(at));
            refusal(last.unwrap_or(limit), "the line is past the limit of 1048576 bytes")
        } else if (start - self.top.0) as u64 > LEVEL_LIMIT {
            refusal(line.start, "this level is past the limit of 16777216 bytes")
        } else {
            Ok(Some(line))
        }
    }

    /// Lets go of the text above the current line. All offsets in the text are then void.
    pub fn forget_above(&mut self) {
        let Line { start, from, to, end, next } = self.line;
        let dropped = self.source.forget(start);
        let [start, from, to, end, next] = [start, from, to, end, next].map(|at| at - dropped);
        self.line = Line { start, from, to, end, next };
        self.top = (start, self.number.max(1));
    }

    /// The line that holds this byte, and its number.
    #[cold]
    pub fn line_of(&self, offset: usize) -> (Line, u64) {
        let (text, (start, mut number)) = (self.source.text().as_bytes(), self.top);
        let mut line = Line::at(text, start, &self.legend);
        while line.next <= offset {
            line = Line::at(text, line.next, &self.legend);
            number += 1;
        }
        (line, number)
    }
}
