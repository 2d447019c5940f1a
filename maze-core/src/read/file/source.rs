//! Where text comes from: a string, or a stream of bytes.

use core::ops::Range;

/// The most bytes in a line.
pub(super) const LINE_LIMIT: u64 = 1 << 20;

pub(super) trait Source {
    /// A piece of the input: borrowed from a string, or copied from a stream.
    type Text;

    /// What has been read, and not yet forgotten.
    fn text(&self) -> &str;

    fn part(&self, range: Range<usize>) -> Self::Text;

    /// Adds a line to the text, if there is one. It may stop after a NUL, or past the limit.
    fn read_line(&mut self) {}

    /// May drop this many bytes from the start of the text, and tells how many it has dropped.
    fn forget(&mut self, _bytes: usize) -> usize {
        0
    }
}

impl<'a> Source for &'a str {
    type Text = &'a str;

    fn text(&self) -> &str {
        self
    }

    fn part(&self, range: Range<usize>) -> &'a str {
        &self[range]
    }
}

#[cfg(feature = "alloc")]
pub(super) use stream::Stream;

#[cfg(feature = "alloc")]
mod stream {
    use alloc::string::String;

    use super::super::decode::Decoder;
    use super::{LINE_LIMIT, Range, Source};

    /// Lines that are decoded as they come, each with LF for its end. It never reads past that end.
    pub struct Stream<I> {
        chars: Decoder<I>,
        after_return: bool,
        text: String,
    }

    impl<I: Iterator<Item = u8>> Stream<I> {
        pub fn new(bytes: I) -> Self {
            Self { chars: Decoder::new(bytes), after_return: false, text: String::new() }
        }
    }

    impl<I: Iterator<Item = u8>> Source for Stream<I> {
        type Text = String;

        fn text(&self) -> &str {
            &self.text
        }

        fn part(&self, range: Range<usize>) -> String {
            self.text[range].into()
        }

        fn read_line(&mut self) {
            let start = self.text.len();
            let most = start.saturating_add(LINE_LIMIT as usize);
            while let Some(character) = self.chars.next_after_ascii(&mut self.text, most) {
                let after_return = core::mem::replace(&mut self.after_return, character == '\r');
                match character {
                    '\n' if after_return && self.text.len() == start => {}
                    '\n' | '\r' => return self.text.push('\n'),
                    _ => self.text.push(character),
                }
                if character == '\0' || (self.text.len() - start) as u64 > LINE_LIMIT {
                    return;
                }
            }
        }

        fn forget(&mut self, bytes: usize) -> usize {
            // Moving the rest up after every small level would cost more than the memory is worth.
            let bytes = if bytes < 4096 { 0 } else { bytes };
            self.text.drain(..bytes);
            bytes
        }
    }
}
