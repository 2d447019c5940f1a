//! Lines of bounded length, from a string or from a stream. They end in LF, CR LF or CR.

use core::ops::Range;

use super::error::{Cause, Fault, LINE_LIMIT};
use crate::read::grid::scan::{comment_start, line_end, next_line};

/// Where lines come from, and where the two that outlive their turn are kept.
pub(super) trait Source {
    /// Moves to the next line, or returns `false` at the end of the input. The line may be cut
    /// short after a NUL, or once it is past the limit.
    fn advance(&mut self) -> bool;

    /// The current line, without its end.
    fn line(&self) -> &str;

    /// Keeps the current line. The next call is to `advance`.
    fn keep(&mut self);

    fn kept(&self) -> &str;

    /// Takes this part of the current line as the name.
    fn set_name(&mut self, part: Range<usize>);

    fn name(&self) -> &str;
}

pub(super) struct Lines<S> {
    pub source: S,
    /// The number of the current line, from 1.
    pub number: u64,
    /// Where its comment starts, or else its length.
    pub end: usize,
}

impl<S: Source> Lines<S> {
    pub fn new(source: S) -> Self {
        Self { source, number: 0, end: 0 }
    }

    /// Moves to the next line, or returns `false` at the end of the input.
    pub fn advance(&mut self) -> Result<bool, Fault> {
        let has_line = self.source.advance();
        let line = self.source.line();
        (self.number, self.end) = (self.number + 1, comment_start(line.as_bytes(), 0, line.len()));
        if line.ends_with('\0') {
            Err(self.fault(line.len() - 1, Cause::Binary))
        } else if line.len() as u64 > LINE_LIMIT {
            let last = line.char_indices().rfind(|&(at, _)| at as u64 <= LINE_LIMIT);
            Err(self.fault(last.map_or(0, |(at, _)| at), Cause::LongLine))
        } else {
            Ok(has_line)
        }
    }

    /// The current line without its comment.
    pub fn text(&self) -> &str {
        &self.source.line()[..self.end]
    }

    /// A fault at a byte of the current line.
    pub fn fault(&self, offset: usize, cause: Cause) -> Fault {
        Fault::after(self.number, &self.source.line()[..offset], cause)
    }
}

/// Lines that are parts of a string.
pub(super) struct Str<'a> {
    text: &'a str,
    line: Range<usize>,
    next: usize,
    kept: &'a str,
    pub name: &'a str,
}

impl<'a> Str<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, line: 0..0, next: 0, kept: "", name: "" }
    }

    /// Where the current line starts.
    pub fn start(&self) -> usize {
        self.line.start
    }
}

impl Source for Str<'_> {
    fn advance(&mut self) -> bool {
        let (text, start) = (self.text, self.next.min(self.text.len()));
        let end = line_end(text.as_bytes(), start);
        self.line = start..text[start..end].find('\0').map_or(end, |at| start + at + 1);
        self.next = next_line(text.as_bytes(), end);
        start < text.len()
    }

    fn line(&self) -> &str {
        &self.text[self.line.clone()]
    }

    fn keep(&mut self) {
        self.kept = &self.text[self.line.clone()];
    }

    fn kept(&self) -> &str {
        self.kept
    }

    fn set_name(&mut self, part: Range<usize>) {
        self.name = &self.text[self.line.clone()][part];
    }

    fn name(&self) -> &str {
        self.name
    }
}

#[cfg(feature = "alloc")]
pub(super) use stream::Stream;

#[cfg(feature = "alloc")]
mod stream {
    use alloc::string::String;

    use super::{LINE_LIMIT, Range, Source};
    use crate::read::file::decode::Decoder;

    /// Lines that are decoded as they come. It never reads past a line's end.
    pub struct Stream<I> {
        chars: Decoder<I>,
        after_return: bool,
        line: String,
        kept: String,
        name: String,
    }

    impl<I: Iterator<Item = u8>> Stream<I> {
        pub fn new(bytes: I) -> Self {
            let [line, kept, name] = Default::default();
            Self { chars: Decoder::new(bytes), after_return: false, line, kept, name }
        }
    }

    impl<I: Iterator<Item = u8>> Source for Stream<I> {
        fn advance(&mut self) -> bool {
            self.line.clear();
            let mut after_return = core::mem::take(&mut self.after_return);
            while let Some(character) =
                self.chars.next_after_ascii(&mut self.line, LINE_LIMIT as usize)
            {
                match character {
                    '\n' if after_return && self.line.is_empty() => after_return = false,
                    '\n' | '\r' => {
                        self.after_return = character == '\r';
                        return true;
                    }
                    _ => self.line.push(character),
                }
                if character == '\0' || self.line.len() as u64 > LINE_LIMIT {
                    break;
                }
            }
            !self.line.is_empty()
        }

        fn line(&self) -> &str {
            &self.line
        }

        fn keep(&mut self) {
            core::mem::swap(&mut self.line, &mut self.kept);
        }

        fn kept(&self) -> &str {
            &self.kept
        }

        fn set_name(&mut self, part: Range<usize>) {
            self.name.clear();
            self.name.push_str(&self.line[part]);
        }

        fn name(&self) -> &str {
            &self.name
        }
    }
}
