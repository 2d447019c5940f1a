//! Where lines come from: a string, or a stream of bytes. They end in LF, CR LF or CR.

use core::ops::{Deref, Range};

use crate::read::grid::scan::{line_end, next_line};

pub(super) trait Source {
    /// A piece of the input: borrowed from a string, or copied from a stream.
    type Text: Deref<Target = str> + Clone + Default;

    /// Puts the next line in `line`, without its end, and gives its offset in the text. The line
    /// may be cut short after a NUL, or once it is past the limit. At the end it is empty.
    fn next_line(&mut self, line: &mut Self::Text) -> Option<usize>;

    /// The text from its start, at least as far as it has been read. A stream gives its copy away,
    /// and keeps none from then on.
    fn take_text(&mut self) -> Self::Text;

    fn part(text: &Self::Text, range: Range<usize>) -> Self::Text;
}

pub(super) struct Str<'a> {
    pub text: &'a str,
    /// The bytes before `text`: a byte-order mark, which `include_str!` leaves in place.
    pub skipped: usize,
    next: usize,
}

impl<'a> Str<'a> {
    pub fn new(whole: &'a str) -> Self {
        let text = whole.strip_prefix('\u{FEFF}').unwrap_or(whole);
        Self { text, skipped: whole.len() - text.len(), next: 0 }
    }
}

impl<'a> Source for Str<'a> {
    type Text = &'a str;

    fn next_line(&mut self, line: &mut &'a str) -> Option<usize> {
        let start = self.next.min(self.text.len());
        let end = line_end(self.text.as_bytes(), start);
        *line = self.text[start..end].split_inclusive('\0').next().unwrap_or_default();
        self.next = next_line(self.text.as_bytes(), end);
        (start < self.text.len()).then_some(start)
    }

    fn take_text(&mut self) -> &'a str {
        self.text
    }

    fn part(text: &&'a str, range: Range<usize>) -> &'a str {
        &text[range]
    }
}

#[cfg(feature = "alloc")]
pub(super) use stream::Stream;

#[cfg(feature = "alloc")]
mod stream {
    use alloc::string::String;

    use super::{Range, Source};
    use crate::read::file::decode::Decoder;
    use crate::read::file::error::{GRIDS_LIMIT, LINE_LIMIT};

    /// Lines that are decoded as they come. It never reads past a line's end.
    pub struct Stream<I> {
        chars: Decoder<I>,
        after_return: bool,
        offset: usize,
        /// The lines so far, for as long as the file may turn out to have no headers.
        text: Option<String>,
    }

    impl<I: Iterator<Item = u8>> Stream<I> {
        pub fn new(bytes: I) -> Self {
            let chars = Decoder::new(bytes);
            Self { chars, after_return: false, offset: 0, text: Some(String::new()) }
        }

        /// Whether there was a line.
        fn read_into(&mut self, line: &mut String) -> bool {
            let mut after_return = core::mem::take(&mut self.after_return);
            while let Some(character) = self.chars.next_after_ascii(line, LINE_LIMIT as usize) {
                match character {
                    '\n' if after_return && line.is_empty() => after_return = false,
                    '\n' | '\r' => {
                        self.after_return = character == '\r';
                        return true;
                    }
                    _ => line.push(character),
                }
                if character == '\0' || line.len() as u64 > LINE_LIMIT {
                    break;
                }
            }
            !line.is_empty()
        }
    }

    impl<I: Iterator<Item = u8>> Source for Stream<I> {
        type Text = String;

        fn next_line(&mut self, line: &mut String) -> Option<usize> {
            line.clear();
            let start = self.read_into(line).then_some(self.offset)?;
            self.offset = start.saturating_add(line.len() + 1);
            if let Some(text) = self.text.as_mut().filter(|_| start as u64 <= GRIDS_LIMIT) {
                text.extend([line, "\n"]);
            }
            Some(start)
        }

        fn take_text(&mut self) -> String {
            self.text.take().unwrap_or_default()
        }

        fn part(text: &String, range: Range<usize>) -> String {
            text[range].into()
        }
    }
}
