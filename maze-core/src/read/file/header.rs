//! A header, `N M T` or `N M`, and the rows that it counts.

use core::ops::Range;

use super::error::{COLUMNS, Cause, Fault, Field, Hint, INDENTED_COMMENT, ROWS, STEPS};
use super::input::{Input, Source};
use super::words::{is_number, layout, leading_numbers, spans, words};
use crate::ParseErrorKind::RaggedRow;
use crate::model::grid::MAX_SIDE;
use crate::read::grid::{Builder, next_word};
use crate::{Legend, Maze};

pub(super) struct Header {
    pub rows: u8,
    pub columns: u8,
    /// T, and where it stands in the text.
    pub steps: Option<(u32, Range<usize>)>,
    /// Where N stands.
    pub start: usize,
}

impl Header {
    /// Reads a header, and moves past it. `None` is `0 0 0` or `0 0`.
    #[inline]
    pub fn read(input: &mut Input<impl Source>) -> Result<Option<Self>, Fault> {
        let first_line = input.number;
        let lacks = |field, input: &Input<_>| Cause::Missing(field).at(input.line.from);
        let (rows, at) = number(input, ROWS)?.ok_or(lacks(ROWS, input))?;
        let (columns, _) = number(input, COLUMNS)?.ok_or(lacks(COLUMNS, input))?;
        // A number below `0 0` starts the next pack, and a person who has typed `0 0` has finished.
        let is_complete = (rows, columns, input.number) == (0, 0, first_line)
            && words(input.text(input.line)).next().is_none();
        let steps = if is_complete { None } else { number(input, STEPS)? };
        match (rows as u8, columns as u8) {
            // `0000` is more likely a row.
            (0, 0) if at.len() == 1 && matches!(steps, None | Some((0, _))) => Ok(None),
            (0, _) => Err(Cause::OutOfRange(ROWS).at(at.start)),
            (_, 0) => Err(Cause::OutOfRange(COLUMNS).at(at.start)),
            (rows, columns) => Ok(Some(Self { rows, columns, steps, start: at.start })),
        }
    }

    /// Reads the rows, and moves past them. It also gives where they stand.
    #[inline]
    pub fn read_rows(&self, input: &mut Input<impl Source>) -> Result<(Maze, Range<usize>), Fault> {
        let (&Self { rows, columns, start, .. }, legend) = (self, input.legend);
        let mut builder = Builder::new(columns, &legend);
        let mut first = None;
        for found in 0..rows {
            let too_few = Cause::TooFewRows { expected: rows, found }.at(start);
            let row = take_row(input, columns.into())?.ok_or(too_few)?;
            first.get_or_insert(row.start);
            if let Err(error) = builder.push_row(input.part(row.clone()).as_bytes(), row.start) {
                let is_next_header = leading_numbers(input.part(row.start..input.line.to), 2) == 2;
                return Err(match error.kind {
                    _ if is_next_header && !legend.has_digits() => too_few,
                    RaggedRow { found: width, .. } if found == 0 && width == rows.into() => {
                        Cause::grid(error, Hint::Swapped { rows, columns }).at(error.offset)
                    }
                    _ => Cause::grid(error, Hint::None).at(error.offset),
                });
            }
        }
        let grid = builder.finish().map_err(|error| Cause::grid(error, Hint::None).at(start))?;
        Ok((Maze(grid), first.unwrap_or(start)..input.line.from))
    }
}

/// Takes the next word, which may be on a later line, if it is a number.
#[inline]
fn number(
    input: &mut Input<impl Source>,
    field: Field,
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
    let max = if field == STEPS { u32::MAX } else { MAX_SIDE.into() };
    match (word.parse(), word.find(|mark: char| !mark.is_ascii_digit())) {
        (Ok(number), _) if number <= max => {
            input.line.from = span.end;
            Ok(Some((number, span)))
        }
        (_, Some(_)) if layout(word, &input.legend).strangers == 0 => Ok(None),
        (_, Some(at)) if !is_number(word) => {
            let found = word[at..].chars().next().unwrap_or_default();
            Err(Cause::NotANumber(field, found).at(span.start + at))
        }
        _ => Err(Cause::OutOfRange(field).at(span.start)),
    }
}

/// Moves past the next row, unless the input ends first.
#[inline]
fn take_row(input: &mut Input<impl Source>, columns: usize) -> Result<Option<Range<usize>>, Fault> {
    let first = loop {
        let (line, text) = (input.line, input.text(input.line));
        if let Some(word) = spans(text).next() {
            break word;
        }
        // Separators alone are a row if the legend makes cells of them, and they have their own line.
        if line.from == line.start && !input.is_blank(line) {
            if line.has_comment() && text.trim_matches(' ').is_empty() {
                return Err(INDENTED_COMMENT.at(line.to));
            }
            break 0..0;
        }
        if !input.advance()? {
            return Ok(None);
        }
    };
    let (line, text) = (input.line, input.text(input.line));
    let shares_line = line.from > line.start;
    let start = if shares_line { first.start } else { 0 };
    let is_whole_line = first.end == text.len() || input.legend.rows_are_lines();
    let end = if is_whole_line { text.len() } else { row_end(text, columns, shares_line) };
    input.line.from += end;
    Ok(Some(line.from + start..line.from + end))
}

/// Where the first row of a line ends.
///
/// A row takes its whole line unless the layout says otherwise. To just count off cells would turn
/// rows of the wrong length into another maze.
#[inline]
fn row_end(line: &str, columns: usize, shares_line: bool) -> usize {
    let (mut cells, mut end) = (0, 0);
    let mut is_one_word = false;
    while let Some(word) = next_word(line.as_bytes(), end, Legend::USUAL) {
        let starts_more = shares_line
            || (is_one_word && word.chars == columns)
            || is_number(&line[word.bytes.clone()]);
        if (cells >= columns && starts_more) || (is_one_word && shares_line) {
            return end;
        }
        is_one_word = cells == 0 && word.chars > 1;
        cells += word.chars;
        end = word.bytes.end;
    }
    line.len()
}
