//! The words of a line outside a grid. No legend changes what parts them.

use core::iter::successors;
use core::ops::Range;

use crate::Legend;
use crate::read::grid::scan::{Word, is_modifier, next_word};

#[inline]
pub(super) fn word_from(line: &str, at: usize) -> Option<Word> {
    next_word(line.as_bytes(), at, line.len(), &Legend::new())
}

pub(super) fn spans(line: &str) -> impl Iterator<Item = Range<usize>> {
    successors(word_from(line, 0), |word| word_from(line, word.bytes.end)).map(|word| word.bytes)
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    spans(line).map(|span| &line[span])
}

#[inline]
pub(super) fn is_number(word: &str) -> bool {
    let digits =
        if let [b'+' | b'-', digits @ ..] = word.as_bytes() { digits } else { word.as_bytes() };
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

/// The characters that would be cells if this were a row.
pub(super) fn marks(text: &str, legend: &Legend) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| !legend.separates(character) && !is_modifier(character))
}

#[inline]
pub(super) fn is_cells(text: &str, legend: &Legend) -> bool {
    marks(text, legend).all(|mark| mark == '…' || legend.tile(mark).is_some())
}
