//! Finding the rows in the text of a bare grid.

use super::builder::Builder;
use super::error::{ParseError, ParseErrorKind};
use super::fields::{EmptyFields, long_number};
use super::legend::Legend;
use super::marks::{Marks, delimiters, next_word};
use super::scan::{char_at, comment_start, line_end, next_line};
use crate::Cell;
use crate::model::grid::{Grid, MAX_SIDE};

/// Reads a string, which may be a literal that is indented with the code around it.
pub(crate) const fn parse_text<const W: usize>(
    text: &str,
    legend: &Legend,
) -> Result<Grid<W>, ParseError> {
    let mut lines = Lines::new(text.as_bytes(), legend);
    if (lines.spaces_are_cells || legend.empty.is_some()) && lines.is_literal() {
        lines.unindent();
    }
    parse(lines)
}

/// Reads a file, in which a space that is a cell is one at the start of a line too.
pub(crate) const fn parse_file<const W: usize>(
    text: &str,
    legend: &Legend,
) -> Result<Grid<W>, ParseError> {
    parse(Lines::new(text.as_bytes(), legend))
}

const fn parse<const W: usize>(all: Lines) -> Result<Grid<W>, ParseError> {
    let Lines { text, legend, spaces_are_cells, .. } = all;
    let width = if spaces_are_cells && legend.empty.is_none() { all.width() } else { None };
    let mut builder = Builder::new(width, legend);
    builder.has_header = false;
    let by_words = all.has_a_row_in_each_word();
    let (mut lines, mut has_rows, mut has_comments) = (all, false, false);
    // The last line without cells since the last row.
    let mut blank = None;
    while let Some(line @ Line { mut from, to, end }) = lines.next() {
        has_comments |= to < end;
        if to < end && all.is_blank(from, to) && legend.empty.is_none() {
            match (all.cells(from, to), width) {
                (0, _) => continue,
                (cells, Some(width)) if cells < width as usize || width == 0 => continue,
                (_, Some(_)) => {
                    let cell = Some(builder.next_cell());
                    return Err(builder.error(ParseErrorKind::AmbiguousComment, cell, from));
                }
                // A legend has claimed these separators, so they are a row.
                (_, None) => {}
            }
        }
        if Marks::new(text, from, to, legend).next().is_none() {
            // The last line of a literal holds only the indentation of its closing quote.
            if !by_words && (end < text.len() || !all.is_literal()) {
                builder.spacing.blank(text, from, to);
            }
            let has_fields = delimiters(text, from, to, true, legend) > 0;
            if has_rows && to == end && (has_fields || blank.is_none()) {
                blank = Some((line, has_fields));
            }
            continue;
        }
        if let Some((Line { from, to, .. }, has_fields)) = blank.take() {
            // Where it may be a row of floor or of empty tiles, it is refused as too short.
            let is_field = legend.empty.is_some() && matches!(builder.columns, Some(1));
            if spaces_are_cells || is_field || (has_fields && legend.has_tiles()) {
                attempt!(builder.push_row(text, from, from));
            }
            if has_fields {
                builder.note_empty_fields(text, from, to);
            }
        }
        if !by_words {
            attempt!(builder.push_row(text, from, to));
        }
        while by_words && let Some(word) = next_word(text, from, to, legend) {
            builder.spacing.has_run |=
                has_rows && matches!(text.split_at(from).1, [b' ', b' ', ..]);
            attempt!(builder.push_row(text, word.bytes.start, word.bytes.end));
            (from, has_rows) = (word.bytes.end, true);
        }
        has_rows = true;
    }
    let grid = builder.finish();
    if has_comments
        && let Ok(grid) = &grid
        && let Some((cell, offset)) = all.row_with_slashes(grid.columns)
    {
        return Err(builder.error(ParseErrorKind::UnknownCell('/'), Some(cell), offset));
    }
    grid
}

/// A line is `from..end`, and its comment is `to..end`.
#[derive(Clone, Copy)]
struct Line {
    from: usize,
    to: usize,
    end: usize,
}

#[derive(Clone, Copy)]
struct Lines<'a> {
    text: &'a [u8],
    legend: &'a Legend<'a>,
    spaces_are_cells: bool,
    slashes_are_cells: bool,
    /// The most spaces to drop from each line.
    indent: usize,
    at: usize,
}

impl<'a> Lines<'a> {
    const fn new(text: &'a [u8], legend: &'a Legend) -> Self {
        let (spaces_are_cells, slashes_are_cells) = (legend.claims(' '), legend.claims('/'));
        Self { text, legend, spaces_are_cells, slashes_are_cells, indent: 0, at: 0 }
    }

    const fn next(&mut self) -> Option<Line> {
        if self.at >= self.text.len() {
            return None;
        }
        let end = line_end(self.text, self.at);
        let mut from = self.at;
        while from < end && from - self.at < self.indent && self.text[from] == b' ' {
            from += 1;
        }
        self.at = next_line(self.text, end);
        let to = if self.slashes_are_cells { end } else { comment_start(self.text, from, end) };
        Some(Line { from, to, end })
    }

    /// Whether the text starts with a line end, as a string that is written as a block does.
    const fn is_literal(&self) -> bool {
        matches!(self.text, [b'\n' | b'\r', ..])
    }

    const fn is_blank(&self, from: usize, to: usize) -> bool {
        next_word(self.text, from, to, Legend::USUAL).is_none()
    }

    /// The characters in `from..to` that are no separators.
    const fn cells(&self, mut from: usize, to: usize) -> usize {
        let mut cells = 0;
        while let Some(word) = next_word(self.text, from, to, self.legend) {
            (cells, from) = (cells + word.chars, word.bytes.end);
        }
        cells
    }

    /// Drops the spaces that all rows start with, and those before the literal's closing quote.
    const fn unindent(&mut self) {
        let (mut lines, mut least) = (*self, self.text.len());
        while let Some(Line { from, to, end }) = lines.next() {
            let mut indent = 0;
            while from + indent < to && self.text[from + indent] == b' ' {
                indent += 1;
            }
            if end == self.text.len() && self.text.split_at(from).1.trim_ascii().is_empty() {
                self.text = self.text.split_at(from).0;
            } else if from + indent < to && indent < least {
                least = indent;
            }
        }
        self.indent = least;
    }

    /// The cells in a row, if spaces are cells: those before a comment may or may not be.
    const fn width(mut self) -> Option<u8> {
        let mut width = 0;
        while let Some(Line { from, mut to, end }) = self.next() {
            let has_comment = to < end;
            while has_comment && to > from && self.text[to - 1] == b' ' {
                to -= 1;
            }
            let cells = self.cells(from, to);
            if cells > 0 && !has_comment {
                width = cells;
                break;
            }
            width = if cells > width { cells } else { width };
        }
        if width <= MAX_SIDE as usize { Some(width as u8) } else { None }
    }

    /// Whether the grid is like `S.X ..D`: a single line, and not of cells set apart one by one.
    const fn has_a_row_in_each_word(mut self) -> bool {
        let (mut lines, mut words, mut has_long_word) = (0, 0usize, false);
        while lines < 2
            && let Some(Line { mut from, to, .. }) = self.next()
        {
            lines += next_word(self.text, from, to, self.legend).is_some() as u8;
            // `02,00,03` is more likely one row of tiles than three rows of digits.
            if self.legend.is_custom
                && long_number(self.text, from, to, 0, self.legend).is_some()
                && EmptyFields::of(self.text, from, to, 0, self.legend).is_split
            {
                return false;
            }
            while let Some(word) = next_word(self.text, from, to, self.legend) {
                has_long_word |= word.chars > 1;
                (words, from) = (words + 1, word.bytes.end);
            }
        }
        lines == 1
            && words > 1
            && has_long_word
            && !self.spaces_are_cells
            && !self.legend.has_tiles()
            && self.legend.empty.is_none()
    }

    /// A comment like `//.X` that is as wide as a row and all cells: slashes are next to the dot on
    /// a keyboard. A row that was commented out is wider.
    const fn row_with_slashes(mut self, columns: u8) -> Option<(Cell, usize)> {
        let mut row = 0;
        while let Some(Line { from, to, end }) = self.next() {
            if !self.is_blank(from, to) {
                row += 1;
            } else if self.cells(to, end) == columns as usize {
                let (mut at, mut has_cell, mut has_text) = (to, false, false);
                while at < end {
                    let character;
                    (character, at) = char_at(self.text, at);
                    let is_cell = self.legend.kind(character).is_some();
                    has_cell |= is_cell;
                    has_text |= !is_cell && character != '/';
                }
                if has_cell && !has_text {
                    return Some((Cell { row, column: 0 }, to));
                }
            }
        }
        None
    }
}
