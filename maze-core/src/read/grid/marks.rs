//! The cells, words and fields of a row, by a legend.

use core::ops::Range;

use super::error::ParseErrorKind;
use super::legend::{Legend, Mark};
use super::scan::{char_at, number, part};

/// The marks of a row, each with its bytes. Separators are left out.
pub(crate) struct Marks<'a> {
    row: &'a [u8],
    at: usize,
    legend: &'a Legend<'a>,
    /// Commas and semicolons split this row into fields, so tabs do not.
    has_commas: bool,
    /// The legend makes a cell of an empty field, and the field so far is one.
    is_empty_field: bool,
}

impl<'a> Marks<'a> {
    /// Starts on a row. A blank line has no fields, not one that is empty.
    #[inline]
    pub const fn new(row: &'a [u8], legend: &'a Legend) -> Self {
        let mut marks = Self { row, at: 0, legend, has_commas: false, is_empty_field: false };
        if legend.empty.is_some() {
            each!(0..row.len(), |at| {
                marks.has_commas |=
                    matches!(row[at], b',' | b';') && legend.separates(row[at] as char);
                marks.is_empty_field |= marks.ends_field(at);
            });
        }
        marks
    }

    #[inline]
    pub const fn next(&mut self) -> Option<(Mark, Range<usize>)> {
        loop {
            let at = self.at;
            if let Some(kind) = self.legend.empty
                && (at == self.row.len() || self.ends_field(at))
            {
                if core::mem::replace(&mut self.is_empty_field, false) {
                    // An editor must write between the quotes of `""`.
                    let is_quoted = matches!(self.row.split_at(at).0, [.., b'"', b'"']);
                    let inside = at - is_quoted as usize;
                    return Some((Ok(kind), inside..inside));
                }
                self.is_empty_field = at < self.row.len();
            }
            if at >= self.row.len() {
                return None;
            }
            let mark;
            (mark, self.at) = self.mark_at(at);
            if let Some(mark) = mark {
                self.is_empty_field = false;
                return Some((mark, at..self.at));
            }
        }
    }

    /// The mark at `at`, or `None` for a separator, and where the next one starts.
    #[inline]
    const fn mark_at(&self, at: usize) -> (Option<Mark>, usize) {
        let Self { row, legend, .. } = *self;
        let (character, next) = char_at(row, at);
        if legend.separates(character) {
            (None, next)
        } else if let Some(tiles) = &legend.tiles
            && let Some(Word { bytes, chars }) = next_word(row, at, legend)
        {
            let mark = match (number(part(row, at, bytes.end)), legend.cell(character)) {
                (Some(tile), _) => tiles.cell(tile),
                (None, Ok(kind)) if chars == 1 => Ok(kind),
                _ => Err(ParseErrorKind::NotATile),
            };
            (Some(mark), bytes.end)
        } else {
            (Some(legend.cell(character)), next)
        }
    }

    const fn ends_field(&self, at: usize) -> bool {
        let byte = self.row[at];
        let is_delimiter =
            if self.has_commas { matches!(byte, b',' | b';') } else { byte == b'\t' };
        is_delimiter && self.legend.separates(byte as char)
    }
}

/// A run of characters between separators.
pub(crate) struct Word {
    pub bytes: Range<usize>,
    pub chars: usize,
}

/// The first word of `text` from `at` on.
#[inline]
pub(crate) const fn next_word(text: &[u8], mut at: usize, legend: &Legend) -> Option<Word> {
    let (mut start, mut chars) = (at, 0);
    while at < text.len() {
        let (character, next) = char_at(text, at);
        if !legend.separates(character) {
            chars += 1;
        } else if chars == 0 {
            start = next;
        } else {
            break;
        }
        at = next;
    }
    if chars > 0 { Some(Word { bytes: start..at, chars }) } else { None }
}
