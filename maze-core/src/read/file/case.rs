//! A level with a header, `N M T` or `N M`, which counts its rows.

use core::ops::Range;

use super::error::{COLUMNS, Cause, Fault, Hint, ROWS, STEPS};
use super::input::{Input, Source};
use super::reader::Place;
use super::words::{is_number, is_numbers, layout, leading_numbers, spans, words};
use crate::ParseErrorKind::{AmbiguousComment, DoorGivenTwice, RaggedRow, SecondDoor, SecondStart};
use crate::model::grid::MAX_SIDE;
use crate::read::grid::{Builder, Line, next_word};
use crate::{Legend, Maze, ParseError};

/// Reads a header and its rows, and notes their `place`. `None` is `0 0 0` or `0 0`.
#[inline]
pub(super) fn read(
    input: &mut Input<impl Source>,
    place: &mut Place,
) -> Result<Option<Maze>, Fault> {
    let mut size = |field| number(input, field)?.ok_or(Cause::Missing(field).at(input.line.from));
    let ((rows, Range { start, end }), (columns, columns_at)) = (size(ROWS)?, size(COLUMNS)?);
    // `0000` is more likely a row.
    let is_zeros = rows == 0 && columns == 0 && end == start + 1;
    // A number below `0 0` starts the next pack, and a person who has typed `0 0` has finished.
    if !(is_zeros && input.number == place.line && input.is_blank(input.line)) {
        place.steps = number(input, STEPS)?;
    }
    (place.start, place.size_end) = (start, Some(columns_at.end));
    match (rows, columns) {
        _ if is_zeros && matches!(place.steps, None | Some((0, _))) => Ok(None),
        (0, _) => Err(Cause::OutOfRange(ROWS).at(start)),
        (_, 0) => Err(Cause::OutOfRange(COLUMNS).at(start)),
        _ => read_rows(input, rows as u8, columns as u8, place).map(Some),
    }
}

/// Takes the next word, which may be on a later line, if it is a number.
#[inline]
fn number(
    input: &mut Input<impl Source>,
    field: &'static str,
) -> Result<Option<(u32, Range<usize>)>, Fault> {
    let span = loop {
        if let Some(span) = spans(input.text(input.line)).next() {
            break input.line.from + span.start..input.line.from + span.end;
        }
        let (below, _) = input.below(input.line)?;
        if leading_numbers(input.text(below), 1) == 0 {
            return Ok(None);
        }
        while input.line.start < below.start && input.advance()? {}
    };
    let word = input.part(span.clone());
    match word.parse() {
        Ok(number) if field == STEPS || number <= MAX_SIDE.into() => {
            input.line.from = span.end;
            Ok(Some((number, span)))
        }
        _ if is_number(word) => Err(Cause::OutOfRange(field).at(span.start)),
        _ if layout(word, &input.legend).strangers == 0 => Ok(None),
        _ => Err(Cause::NotANumber(field).at(span.start)),
    }
}

#[inline]
fn read_rows(
    input: &mut Input<impl Source>,
    rows: u8,
    columns: u8,
    place: &mut Place,
) -> Result<Maze, Fault> {
    let legend = input.legend;
    let mut builder = Builder::new(columns, &legend);
    for found in 0..rows {
        let too_few = Cause::TooFewRows { expected: rows, found }.at(place.start);
        let row = take_row(input, columns.into())?.ok_or(too_few)?;
        place.rows = if found == 0 { row.start } else { place.rows.start }..row.end;
        builder.push_row(input.part(row.clone()).as_bytes(), row.start).map_err(|error| {
            let is_next_header = leading_numbers(input.part(row.start..input.line.to), 2) == 2;
            let hint = match error.kind {
                _ if is_next_header && !legend.has_digits() => return too_few,
                RaggedRow { found: width, .. } if found == 0 && width == rows.into() => {
                    Hint::Swapped(rows, columns)
                }
                _ => Hint::None,
            };
            Cause::grid(error.kind, &legend, hint).at(error.offset)
        })?;
    }
    builder
        .finish()
        .map(Maze)
        .map_err(|error| Cause::grid(error.kind, &legend, Hint::None).at(place.start))
}

/// Moves past the next row, unless the input ends first.
#[inline]
fn take_row(input: &mut Input<impl Source>, columns: usize) -> Result<Option<Range<usize>>, Fault> {
    // Separators alone are a row if the legend makes cells of them, and they have their own line.
    while input.is_blank(input.line) || (!input.line.is_whole() && !input.has_words(input.line)) {
        if !input.advance()? {
            return Ok(None);
        }
    }
    let (line, text) = (input.line, input.text(input.line));
    if line.has_comment() && text.trim_matches(' ').is_empty() {
        return Err(Cause::grid(AmbiguousComment, &input.legend, Hint::None).at(line.to));
    }
    let start = if line.is_whole() { 0 } else { spans(text).next().unwrap_or_default().start };
    let is_one_row = (line.is_whole() && text.len() == columns) || input.legend.rows_are_lines();
    input.line.from +=
        if is_one_row { text.len() } else { row_end(text, columns, !line.is_whole()) };
    Ok(Some(line.from + start..input.line.from))
}

/// Where the first row of a line ends.
///
/// A row takes its whole line unless the layout says otherwise. To just count off cells would turn
/// rows of the wrong length into another maze. If it `shares_line` with a header or a row before it,
/// a first word of several cells is the whole row.
#[inline]
fn row_end(line: &str, columns: usize, shares_line: bool) -> usize {
    let (mut cells, mut end, mut is_one_word) = (0, 0, false);
    while let Some(word) = next_word(line.as_bytes(), end, Legend::USUAL) {
        let is_next_row = is_one_word && word.chars == columns;
        // With its cells complete, a row ends before a word that may start another row or a header.
        let starts_more = shares_line || is_next_row || is_number(&line[word.bytes.clone()]);
        if (cells >= columns && starts_more) || (is_one_word && shares_line) {
            return end;
        }
        is_one_word = cells == 0 && word.chars > 1;
        cells += word.chars;
        end = word.bytes.end;
    }
    line.len()
}

/// Whether the top row of a grid of digits could also be the header of the rest, as `2 3 4` could.
pub(super) fn may_be_header(text: &str, grid: &Result<Maze, ParseError>, legend: &Legend) -> bool {
    let top = &text[..Line::at(text.as_bytes(), 0, legend).to];
    let mut sizes = words(top).map(str::parse::<u8>);
    let (Some(Ok(rows @ 1..)), Some(Ok(3))) = (sizes.next(), sizes.next()) else { return false };
    let has_as_many_rows = match grid {
        // If no end is marked, any further rows may be more levels.
        Ok(maze) if legend.gives_both_ends() => rows < maze.rows(),
        // The level could not do without a row that marks one of its ends.
        Ok(maze) => rows == maze.rows() - 1 && !layout(top, legend).marks_an_end(legend),
        // The digits of a header may have been taken for a second end.
        Err(error) => matches!(error.kind, SecondStart | SecondDoor | DoorGivenTwice),
    };
    legend.has_digits() && is_numbers(top, 3) && has_as_many_rows
}
