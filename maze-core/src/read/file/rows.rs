//! The rows under a header.

use core::ops::Range;

use super::error::{Cause, Fault};
use super::scanner::Scanner;
use super::source::Source;
use super::words::{is_cells, is_number, is_three_numbers, word_from, words};
use crate::model::grid::MAX_WORDS;
use crate::read::grid::Builder;
use crate::read::grid::scan::{Word, next_word};
use crate::{Legend, Maze, ParseErrorKind};

/// The rows of a case, and where they stand.
pub(super) struct Rows {
    pub maze: Maze,
    /// All of them, in the text.
    pub all: Range<usize>,
    /// The last one, in the current line.
    pub last: Range<usize>,
}

pub(super) fn read_rows(
    input: &mut Scanner<impl Source>,
    legend: &Legend,
    rows: u8,
    columns: u8,
) -> Result<Rows, Fault> {
    // The rows start at the next word on the header's line, or else at that line's end.
    let skipped =
        word_from(input.text(), input.cursor).map_or(input.line.len(), |word| word.bytes.start);
    let start = input.start.saturating_add(skipped);
    let mut builder = Builder::new(Some(columns), legend);
    let mut last = 0..0;
    for row in 0..rows {
        if !legend.is_custom
            && input.rest().is_empty()
            && input.next_line()?
            && builder.push_judges_row(input.text().as_bytes())
        {
            input.skip_rest();
            last = 0..input.cursor;
            continue;
        }
        let too_few = Cause::TooFewRows { expected: rows, found: row };
        last = next_row(input, legend, columns)?.ok_or_else(|| input.at_mark(too_few))?;
        let line = input.line.as_bytes();
        let Err(error) = builder.push_row(line, last.start, last.end) else { continue };
        if error.kind == ParseErrorKind::AmbiguousSpaces {
            return Err(input.at_mark(error.into()));
        }
        let mut fault = input.fault(error.offset, error.into());
        if let ParseErrorKind::RaggedRow { found, .. } = error.kind
            && (row, found) == (0, rows.into())
            && rows_follow(input, legend, columns - 1, rows)
        {
            fault.cause = Cause::Swapped { rows, columns };
        }
        return Err(fault);
    }
    let grid = builder.finish().map_err(|error| input.at_mark(error.into()))?;
    Ok(Rows { maze: Maze(grid), all: start..input.start.saturating_add(last.end), last })
}

/// Whether the input goes on with that many rows of that width. Only a reader that has failed may
/// ask, as this uses them up.
fn rows_follow(input: &mut Scanner<impl Source>, legend: &Legend, rows: u8, columns: u8) -> bool {
    // The fault is on this line, so it is the one to keep.
    input.set_mark(0..0);
    let mut builder = Builder::<MAX_WORDS>::new(Some(columns), legend);
    (0..rows).all(|_| {
        matches!(next_row(input, legend, columns), Ok(Some(row))
            if builder.push_row(input.line.as_bytes(), row.start, row.end).is_ok())
    })
}

/// Takes the next row, unless the input ends or another header comes first.
fn next_row(
    input: &mut Scanner<impl Source>,
    legend: &Legend,
    columns: u8,
) -> Result<Option<Range<usize>>, Fault> {
    if legend.rows_are_lines() {
        return next_line_of_cells(input, legend);
    }
    let Some(word) = input.peek()? else { return Ok(None) };
    let line = input.text();
    if is_number(&line[word.bytes.clone()])
        && words(&line[word.bytes.end..]).next().is_some_and(is_number)
    {
        return Ok(None);
    }
    let shares_line = input.cursor > 0;
    let from = if shares_line { word.bytes.start } else { 0 };
    input.cursor = row_end(line, word, columns.into(), shares_line);
    Ok(Some(from..input.cursor))
}

/// Where the row that begins with `first` ends.
///
/// A row never spans lines, and it takes its whole line unless the layout says otherwise. To just
/// count off cells would turn a row of the wrong length into another maze.
#[inline]
fn row_end(line: &str, first: Word, columns: usize, shares_line: bool) -> usize {
    let is_whole = first.chars > 1 && first.chars == columns;
    let one_word_a_row = shares_line && first.chars > 1;
    let (mut cells, mut last) = (first.chars, first);
    while let Some(next) = word_from(line, last.bytes.end) {
        let is_full = cells >= columns && (shares_line || is_number(&line[next.bytes.clone()]));
        if one_word_a_row || is_full || (is_whole && cells == columns && next.chars == columns) {
            return last.bytes.end;
        }
        (cells, last) = (cells + next.chars, next);
    }
    line.len()
}

fn next_line_of_cells(
    input: &mut Scanner<impl Source>,
    legend: &Legend,
) -> Result<Option<Range<usize>>, Fault> {
    let mut from = word_from(input.text(), input.cursor).map(|word| word.bytes.start);
    while from.is_none() {
        if !input.next_line()? {
            return Ok(None);
        }
        let line = &*input.line;
        if legend.claims('/') {
            input.end = line.len();
        }
        // Spaces before a comment are no row, though spaces alone may be.
        let is_indent = input.end < line.len() && legend.claims(' ');
        let legend = if is_indent { Legend::USUAL } else { legend };
        from = next_word(line.as_bytes(), 0, input.end, legend).map(|_| 0);
    }
    let rest = input.rest();
    if is_three_numbers(rest) && !is_cells(rest, legend) && !legend.has_digits() {
        return Ok(None);
    }
    input.skip_rest();
    Ok(from.map(|from| from..input.cursor))
}
