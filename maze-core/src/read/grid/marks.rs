//! The cells, words and fields of a row, by a legend.

use core::ops::Range;

use super::error::ParseErrorKind;
use super::legend::{Kind, Legend};
use super::scan::{char_at, is_separator, number};

/// What one character of a row stands for, or one field in a row of tiles.
#[derive(Clone, Copy)]
pub(crate) enum Mark {
    Cell(Kind),
    Stray(ParseErrorKind),
}

/// What stands in a row for each cell, and where. Separators are left out.
pub(crate) struct Marks<'a> {
    text: &'a [u8],
    at: usize,
    to: usize,
    legend: &'a Legend<'a>,
    /// Commas and semicolons split this row into fields, so tabs do not.
    has_commas: bool,
    /// The legend makes a cell of an empty field, and the field so far is one.
    is_empty_field: bool,
}

impl<'a> Marks<'a> {
    /// Starts on the row `text[from..to]`. A blank line has no fields, not one that is empty.
    #[inline]
    pub const fn new(text: &'a [u8], from: usize, to: usize, legend: &'a Legend) -> Self {
        let has_commas = legend.empty.is_some() && delimiters(text, from, to, true, legend) > 0;
        let has_tabs = legend.empty.is_some() && delimiters(text, from, to, false, legend) > 0;
        Self { text, at: from, to, legend, has_commas, is_empty_field: has_commas || has_tabs }
    }

    #[inline]
    pub const fn next(&mut self) -> Option<(Mark, Range<usize>)> {
        loop {
            let at = self.at;
            if let Some(kind) = self.legend.empty
                && (at == self.to || self.is_delimiter(at))
            {
                if core::mem::replace(&mut self.is_empty_field, false) {
                    return Some((Mark::Cell(kind), at..at));
                }
                self.is_empty_field = at < self.to;
            }
            if at >= self.to {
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
        let Self { text, to, legend, .. } = *self;
        let (character, next) = char_at(text, at);
        if let Some(tiles) = &legend.tiles
            && !is_separator(character)
            && let Some(Word { bytes, chars }) = next_word(text, at, to, legend)
        {
            let mark = match (number(text, bytes.start, bytes.end), legend.kind(character)) {
                (Some(tile), _) => match tiles.claims_by_kind(tile) {
                    0 => Mark::Stray(ParseErrorKind::UnknownTile(tile)),
                    one if one.is_power_of_two() => Mark::Cell(Kind::ALL[one.ilog2() as usize]),
                    _ => Mark::Stray(ParseErrorKind::AmbiguousTile(tile)),
                },
                (None, Some(kind)) if chars == 1 => Mark::Cell(kind),
                _ => Mark::Stray(ParseErrorKind::NotATile),
            };
            return (Some(mark), bytes.end);
        }
        let mark = match legend.kind(character) {
            Some(kind) => Mark::Cell(kind),
            None if legend.claims(character) => {
                Mark::Stray(ParseErrorKind::AmbiguousCell(character))
            }
            None if is_separator(character) => return (None, next),
            None => Mark::Stray(ParseErrorKind::UnknownCell(character)),
        };
        (Some(mark), next)
    }

    const fn is_delimiter(&self, at: usize) -> bool {
        delimiters(self.text, at, at + 1, self.has_commas, self.legend) > 0
    }
}

/// A run of characters between separators.
pub(crate) struct Word {
    pub bytes: Range<usize>,
    pub chars: usize,
}

/// The first word that starts in `from..to`.
#[inline]
pub(crate) const fn next_word(
    text: &[u8],
    mut from: usize,
    to: usize,
    legend: &Legend,
) -> Option<Word> {
    let (mut start, mut chars) = (from, 0);
    while from < to {
        let (character, next) = char_at(text, from);
        if !legend.separates(character) {
            chars += 1;
        } else if chars == 0 {
            start = next;
        } else {
            break;
        }
        from = next;
    }
    if chars > 0 { Some(Word { bytes: start..from, chars }) } else { None }
}

/// Counts the commas and semicolons in `from..to`, or else the tabs.
pub(super) const fn delimiters(
    text: &[u8],
    from: usize,
    to: usize,
    commas: bool,
    legend: &Legend,
) -> usize {
    let mut count = 0;
    each!(from..to, |at| {
        let is_delimiter = if commas { matches!(text[at], b',' | b';') } else { text[at] == b'\t' };
        count += (is_delimiter && legend.separates(text[at] as char)) as usize;
    });
    count
}
