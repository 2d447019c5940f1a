//! Finding the rows in the text of one grid.

use super::builder::Builder;
use super::error::{ParseError, ParseErrorKind};
use super::layout::Gap;
use super::legend::{Kind, Legend};
use super::line::Line;
use super::marks::{Marks, next_word};
use super::scan::{number, part};
use crate::model::grid::Grid;

/// Where the text of a grid comes from.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    File,
    /// A string, which may be a literal that is indented with the code around it.
    Literal,
}

pub(crate) const fn parse_text<const W: usize>(
    text: &str,
    origin: Origin,
    legend: &Legend,
) -> Result<Grid<W>, ParseError> {
    let (mut text, mut margin) = (text.as_bytes(), 0);
    if let Origin::Literal = origin {
        (text, margin) = unindent(text, legend);
    }
    let mut builder = Builder::new(0, legend);
    // A blank line matters only between two rows, and a row of empty fields only as the first or the
    // last. So each is kept until the next row comes.
    let (mut next, mut blank, mut empty_row) = (0, None, None);
    while next < text.len() {
        let line = Line::at(text, next, legend);
        let from = line.start + min!(margin, indent(text, line, legend));
        let row = part(text, from, line.to);
        next = line.next;
        let is_comment_spaced = line.has_comment() && matches!(row, [.., b' ']);
        if is_comment_spaced && legend.claims(' ') && (builder.rows == 0 || !has_words(row)) {
            return Err(builder.error_at(ParseErrorKind::AmbiguousComment, 0, line.to));
        }
        if Marks::new(row, legend).next().is_none() {
            if builder.rows > 0 && !line.has_comment() {
                blank = Some((Gap::of(row, legend), from));
            }
            continue;
        }
        if let Some((gap, offset)) = blank.take() {
            let is_one_field = legend.empty.is_some() && builder.columns == 1;
            if legend.claims(' ') || is_one_field || (gap.delimiters > 0 && legend.has_tiles()) {
                // It may be a row that has lost its cells, so it is refused as too short.
                attempt!(builder.push_row(&[], offset));
            } else if gap.delimiters > 0 {
                builder.maybe_floor = Some(ParseErrorKind::EmptyField);
            } else if gap.spaces > 0 {
                builder.maybe_floor = Some(ParseErrorKind::AmbiguousSpaces);
            }
        }
        empty_row = None;
        if matches!(legend.empty, Some(Kind::Floor)) && !has_words(row) {
            empty_row = Some(builder.error_at(ParseErrorKind::EmptyRow, 0, from));
        }
        if builder.rows == 0 {
            if let Some(error) = empty_row {
                return Err(error);
            } else if has_a_row_in_each_word(row, legend) && !has_more_rows(text, next, legend) {
                return parse_words(text.split_at(line.to).0, from, legend);
            }
        }
        attempt!(builder.push_row(row, from));
    }
    if let Some(error) = empty_row { Err(error) } else { builder.finish() }
}

/// Whether a row has more than separators, even if the legend makes cells of those.
const fn has_words(row: &[u8]) -> bool {
    next_word(row, 0, Legend::USUAL).is_some()
}

/// Whether a line is like `S.X ..D`, and not cells that are set apart one by one, or tiles.
const fn has_a_row_in_each_word(line: &[u8], legend: &Legend) -> bool {
    let Some(first) = next_word(line, 0, legend) else { return false };
    let has_fields = legend.has_tiles() || legend.empty.is_some();
    let is_number = number(part(line, first.bytes.start, first.bytes.end)).is_some();
    first.chars > 1 && !is_number && !has_fields && !legend.claims(' ')
}

/// Whether any line from `next` on has a word.
const fn has_more_rows(text: &[u8], mut next: usize, legend: &Legend) -> bool {
    while next < text.len() {
        let line = Line::at(text, next, legend);
        if next_word(part(text, line.start, line.to), 0, legend).is_some() {
            return true;
        }
        next = line.next;
    }
    false
}

const fn parse_words<const W: usize>(
    text: &[u8],
    mut at: usize,
    legend: &Legend,
) -> Result<Grid<W>, ParseError> {
    let mut builder = Builder::new(0, legend);
    while let Some(word) = next_word(text, at, legend) {
        attempt!(builder.push_row(part(text, word.bytes.start, word.bytes.end), word.bytes.start));
        at = word.bytes.end;
    }
    builder.finish()
}

/// A literal without the line of its closing quote, and the indent that its rows owe to the code.
///
/// A row that starts at the opening quote has no such indent, and so does not count.
const fn unindent<'a>(mut text: &'a [u8], legend: &Legend) -> (&'a [u8], usize) {
    let top = Line::at(text, 0, legend);
    // In `"S# \n #D"`, the spaces are more likely floor.
    let has_outer_space = matches!(part(text, 0, top.end), [b' ' | b'\t', ..] | [.., b' ']);
    if top.end > 0 && (has_outer_space || legend.claims(' ')) {
        return (text, 0);
    }
    let (mut next, mut margin) = (top.next, text.len());
    while next < text.len() {
        let line = Line::at(text, next, legend);
        let indent = indent(text, line, legend);
        if line.end == text.len() && part(text, next, line.end).trim_ascii().is_empty() {
            text = text.split_at(next).0;
        } else if line.start + indent < line.to {
            margin = min!(margin, indent);
        }
        next = line.next;
    }
    (text, margin)
}

/// The spaces that a line starts with, and the tabs unless they may end empty fields.
const fn indent(text: &[u8], line: Line, legend: &Legend) -> usize {
    let mut at = line.start;
    while at < line.to && (text[at] == b' ' || (text[at] == b'\t' && legend.empty.is_none())) {
        at += 1;
    }
    at - line.start
}
