//! What kind of file it is: one with headers, or grids without them.
//!
//! A file has headers if its first level reads with one. Otherwise it is read again as grids. If
//! that fails too, the look of its lines decides which of the two errors is reported.

use super::cases::Cases;
use super::error::{Cause, ReadError};
use super::source::Source;
use super::words::{is_cells, is_number, is_three_numbers, lines, marks, width, words};
use crate::read::grid::legend::{Kind, Mark};
use crate::read::grid::scan::is_separator;
use crate::{Legend, Maze};

/// How the attempt to read the first level with a header ended.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Attempt {
    /// The file has headers, or is no text at all.
    Final,
    /// What was taken for a header may be a row.
    Doubtful,
    /// No header was found.
    NoHeader,
    /// There was no level before `0 0 0` or the end, and those lines may be rows.
    NoLevel,
}

impl Attempt {
    /// To read a file again is to wait for its end. So a mistake under a plain header is final,
    /// and someone at a terminal hears of it at once.
    pub fn of(first: Option<Result<&Maze, &ReadError>>, cases: &Cases<impl Source>) -> Self {
        let (input, legend) = (&cases.input, &cases.legend);
        let header = &**input.line_at(input.marked_line);
        match first {
            // Tile editors write no headers, so what could be one more row of the level is one.
            Some(Ok(maze)) if legend.has_tiles() && maze.columns() == 3 => {
                let is_row = marks(header, legend)
                    .all(|(_, mark)| matches!(mark, Mark::Cell(Kind::Wall | Kind::Floor)));
                if is_row { Self::NoHeader } else { Self::Final }
            }
            Some(Err(error)) => match error.cause() {
                cause if cause.ends_input() => Self::Final,
                Cause::OutOfRange(_) if is_cells(header, legend) => Self::NoHeader,
                _ if error.suggests_bare_grid() => Self::NoHeader,
                _ if legend.rows_are_lines() || header.contains(',') => Self::Doubtful,
                _ => Self::Final,
            },
            None if cases.is_terminated() && is_cells("0", legend) => Self::NoLevel,
            None if !cases.is_terminated() && legend.rows_are_lines() => Self::NoLevel,
            Some(Ok(_)) | None => Self::Final,
        }
    }

    /// Whether a `text` that is malformed as grids too is meant to have no headers.
    #[inline]
    pub fn is_meant_as_grids(self, text: &str, legend: &Legend) -> bool {
        let lines = lines(text, 0, legend).map(|line| &text[line]);
        let mut lines = lines.filter(|line| width(line, legend) > 0);
        match self {
            Self::NoLevel => lines.filter(|line| is_cells(line, legend)).count() > 1,
            _ if is_table(lines.clone()) => true,
            Self::NoHeader => !lines.any(|line| is_three_numbers(line) && !is_cells(line, legend)),
            Self::Doubtful | Self::Final => false,
        }
    }
}

/// Whether the first line of numbers has as many fields as the line below it, which a header
/// seldom has.
fn is_table<'a>(mut lines: impl Iterator<Item = &'a str>) -> bool {
    let is_numbers = |line: &&str| words(line).all(is_number) && words(line).count() > 1;
    let fields = |line: &str| match line.trim_end_matches(is_separator).matches([',', ';']).count()
    {
        0 => (false, words(line).count()),
        commas => (true, commas + 1),
    };
    lines.find(is_numbers).is_some_and(|first| {
        lines.next().is_none_or(|below| is_numbers(&below) && fields(below) == fields(first))
    })
}
