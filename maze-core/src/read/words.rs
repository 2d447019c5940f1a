//! The words of a line, and the cells that it would have as a row.

use core::iter::from_fn;
use core::ops::Range;

use super::grid::{Legend, Mark, Marks, Word, next_word};

/// The next word. Outside a grid, no legend changes what separates words.
#[inline]
pub(super) fn word_from(line: &str, at: usize) -> Option<Word> {
    // Most words that are asked for are a header's, as the judge writes it, and this is far quicker.
    let bytes = line.as_bytes();
    let start = at + usize::from(bytes[at..].starts_with(b" "));
    let chars = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    match bytes[start + chars..] {
        [] | [b' ', 0..0x80, ..] if chars > 0 => Some(Word { bytes: start..start + chars, chars }),
        _ => next_word(bytes, at, line.len(), Legend::USUAL),
    }
}

pub(super) fn spans(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    from_fn(move || word_from(line, at).map(|word| word.bytes).inspect(|word| at = word.end))
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    spans(line).map(|span| &line[span])
}

#[inline]
pub(super) fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())
}

/// Whether a line is this many numbers and nothing else.
#[inline]
pub(super) fn is_numbers(line: &str, count: usize) -> bool {
    words(line).all(is_number) && words(line).count() == count
}

/// The runs of digits, wherever they stand.
pub(super) fn numbers_in(line: &str) -> impl DoubleEndedIterator<Item = usize> {
    line.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse)
}

/// Whether a line is a header but for one slip, as `I 3 2` and `2x3 2` are.
#[inline]
pub(super) fn is_nearly_a_header(line: &str) -> bool {
    matches!((words(line).count(), numbers_in(line).count()), (3, 2 | 3) | (2, 3))
}

/// Whether some word has two letters that are no cells, which is more than a slip would leave.
#[inline]
pub(super) fn has_prose(line: &str, legend: &Legend) -> bool {
    let is_stray_letter = |mark: &char| mark.is_alphabetic() && legend.kind(*mark).is_none();
    words(line).any(|word| word.chars().filter(is_stray_letter).count() > 1)
}

/// What would be the cells if this were a row, each with where it stands.
pub(super) fn marks<'a>(
    text: &'a str,
    legend: &'a Legend<'a>,
) -> impl Iterator<Item = (Mark, Range<usize>)> {
    let mut marks = Marks::new(text.as_bytes(), 0, text.len(), legend);
    from_fn(move || marks.next())
}

#[inline]
pub(super) fn is_cells(text: &str, legend: &Legend) -> bool {
    marks(text, legend).all(|(mark, _)| matches!(mark, Mark::Cell(_)))
}
