//! Looking at a line that may or may not be a row.

use core::iter::successors;
use core::ops::Range;

use crate::Legend;
use crate::read::grid::Marks;
use crate::read::grid::legend::Mark;
use crate::read::grid::scan::{Word, comment_start, line_end, next_line, next_word};

/// The lines of `text` from the offset `from` on, each without its comment.
pub(super) fn lines(
    text: &str,
    from: usize,
    legend: &Legend,
) -> impl Iterator<Item = Range<usize>> + Clone {
    let (bytes, has_comments) = (text.as_bytes(), !legend.claims('/'));
    let line_at = move |start| (start < bytes.len()).then(|| start..line_end(bytes, start));
    successors(line_at(from), move |line| line_at(next_line(bytes, line.end))).map(move |line| {
        if has_comments { line.start..comment_start(bytes, line.start, line.end) } else { line }
    })
}

/// The next word. Outside a grid, no legend changes what separates words.
#[inline]
pub(super) fn word_from(line: &str, at: usize) -> Option<Word> {
    next_word(line.as_bytes(), at, line.len(), Legend::USUAL)
}

pub(super) fn spans(line: &str) -> impl Iterator<Item = Range<usize>> {
    successors(word_from(line, 0), |word| word_from(line, word.bytes.end)).map(|word| word.bytes)
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    spans(line).map(|span| &line[span])
}

#[inline]
pub(super) fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())
}

/// Whether a line is three numbers and nothing else, as a header is.
#[inline]
pub(super) fn is_three_numbers(line: &str) -> bool {
    words(line).all(is_number) && words(line).count() == 3
}

/// What would be the cells if this were a row, each with where it stands.
pub(super) fn marks<'a>(
    text: &'a str,
    legend: &'a Legend<'a>,
) -> impl Iterator<Item = (Range<usize>, Mark)> {
    let mut marks = Marks::new(text.as_bytes(), 0, text.len(), legend);
    core::iter::from_fn(move || marks.next().map(|(mark, span)| (span, mark)))
}

#[inline]
pub(super) fn width(text: &str, legend: &Legend) -> usize {
    marks(text, legend).count()
}

/// The marks that are no cells.
fn strays<'a>(text: &'a str, legend: &'a Legend<'a>) -> impl Iterator<Item = &'a str> {
    let strays = marks(text, legend).filter(|(_, mark)| matches!(mark, Mark::Stray(_)));
    strays.map(|(span, _)| &text[span])
}

/// An editor may have made `…` of three cells of floor.
#[inline]
pub(super) fn is_cells(text: &str, legend: &Legend) -> bool {
    strays(text, legend).all(|stray| stray == "…")
}

/// Whether a line is cells, but for one typing mistake if it is long enough to show that.
#[inline]
pub(super) fn is_mostly_cells(line: &str, legend: &Legend) -> bool {
    strays(line, legend).count() <= usize::from(width(line, legend) > 2)
}
