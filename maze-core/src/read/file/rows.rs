//! The rows that a header counts.

use core::ops::Range;

use super::error::{Cause, Fault};
use super::header::Header;
use super::input::{Input, Line};
use super::source::Source;
use crate::read::grid::{Builder, Word};
use crate::read::words::{is_number, word_from, words};
use crate::{Maze, ParseErrorKind};

/// Reads the rows under a header, and moves `line` past them. It also gives where they stand.
pub(super) fn read_rows(
    input: &mut Input<impl Source>,
    line: &mut Line,
    &Header { rows, columns, start, .. }: &Header,
) -> Result<(Maze, Range<usize>), Fault> {
    let legend = input.legend;
    let mut builder = Builder::new(Some(columns), &legend);
    let mut first = None;
    for found in 0..rows {
        let too_few = Cause::TooFewRows { expected: rows, found }.at(start);
        if line.from == line.to {
            *line = input.after(*line)?.ok_or(too_few)?;
            if !legend.is_custom && builder.push_judges_row(input.text(*line).as_bytes()) {
                first.get_or_insert(line.from);
                line.from = line.to;
                continue;
            }
        }
        let row = take_row(input, line, columns)?.ok_or(too_few)?;
        first.get_or_insert(row.start);
        let text = input.source.text();
        builder.push_row(text.as_bytes(), row.start, row.end).map_err(|error| {
            let numbers = words(&text[row.start..line.to]).take(2).filter(|word| is_number(word));
            match error.kind {
                // The next header has cut the rows short.
                _ if numbers.count() == 2 && !legend.has_digits() => too_few,
                ParseErrorKind::AmbiguousSpaces => Cause::from(error).at(start),
                _ => Cause::from(error).at(error.offset),
            }
        })?;
    }
    let grid = builder.finish().map_err(|error| Cause::from(error).at(start))?;
    Ok((Maze(grid), first.unwrap_or(start)..line.from))
}

/// Moves `line` past the next row, unless the input ends first.
fn take_row(
    input: &mut Input<impl Source>,
    line: &mut Line,
    columns: u8,
) -> Result<Option<Range<usize>>, Fault> {
    // Separators alone may be a row, if the legend makes cells of them and they have their own line.
    while word_from(input.text(*line), 0).is_none()
        && (!line.is_whole() || input.classify(*line).is_blank())
    {
        let Some(next) = input.after(*line)? else { return Ok(None) };
        *line = next;
    }
    let (text, shares_line) = (input.text(*line), !line.is_whole());
    let first = word_from(text, 0);
    let skipped = first.as_ref().filter(|_| shares_line).map_or(0, |word| word.bytes.start);
    let start = line.from + skipped;
    match first {
        Some(first) if !input.legend.rows_are_lines() => {
            line.from += row_end(text, first, columns.into(), shares_line);
        }
        _ if input.legend.claims('/') && !shares_line => {
            (line.from, line.to) = (line.end, line.end);
        }
        _ => line.from = line.to,
    }
    Ok(Some(start..line.from))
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
