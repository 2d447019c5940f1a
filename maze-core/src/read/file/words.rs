//! The words of a line. Outside a grid, no legend changes what separates them.

use core::iter::from_fn;
use core::ops::Range;

use crate::Legend;
use crate::read::grid::{Layout, next_word};

#[inline]
pub(super) fn spans(line: &str) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut at) = (line.as_bytes(), 0);
    from_fn(move || {
        // Most words are a header's, as the judge writes it, and this way is far quicker for those.
        let start = at + usize::from(bytes.get(at) == Some(&b' '));
        let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let word = match bytes[start + digits..] {
            [] | [b' ', ..0x80, ..] if digits > 0 => start..start + digits,
            _ => next_word(bytes, at, Legend::USUAL)?.bytes,
        };
        at = word.end;
        Some(word)
    })
}

#[inline]
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    spans(line).map(|span| &line[span])
}

#[inline]
pub(super) fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())
}

/// How many numbers a line starts with, up to `most`.
#[inline]
pub(super) fn leading_numbers(line: &str, most: usize) -> usize {
    words(line).take(most).take_while(|word| is_number(word)).count()
}

/// Whether a line is this many numbers and nothing else.
#[inline]
pub(super) fn is_numbers(line: &str, count: usize) -> bool {
    leading_numbers(line, count) == count && words(line).nth(count).is_none()
}

/// Whether two letters are no cells, and stand side by side or, as in `HDU`, are different ones of a
/// word. That is more than a slip in a row leaves. A letter in an old encoding arrives as U+FFFD.
#[inline]
pub(super) fn is_prose(line: &str, legend: &Legend) -> bool {
    line.split(|mark: char| !mark.is_alphabetic() && mark != '\u{FFFD}').any(|word| {
        let strangers =
            word.chars().enumerate().filter(|&(_, letter)| legend.cell(letter).is_err());
        let mut pairs = strangers.clone().zip(strangers.skip(1));
        pairs.any(|((at, letter), (next_at, next))| next_at == at + 1 || next != letter)
    })
}

#[inline]
pub(super) fn layout(line: &str, legend: &Legend) -> Layout {
    Layout::of(line.as_bytes(), legend)
}

/// Whether a line and a `row` of cells could be two rows of a level with no header.
#[inline]
pub(super) fn fits(line: &str, row: &str, legend: &Legend) -> bool {
    let row = layout(row, legend);
    let line = Layout::expecting(row.spacing, line.as_bytes(), legend);
    row.strangers == 0 && row.marks == line.marks && line.spacing.uneven.is_none()
}
