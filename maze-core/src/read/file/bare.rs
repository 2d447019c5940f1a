//! One grid in a file, and the line to blame if it is malformed.

use core::ops::Range;

use super::error::{Cause, Fault, ReadError};
use super::grids::Grids;
use super::scanner::Scanner;
use super::source::Str;
use super::title::is_nearly_a_header;
use super::words::{is_cells, is_three_numbers, lines, width, words};
use crate::read::grid::parse_file;
use crate::{Legend, Maze, ParseErrorKind};

/// Reads the text of a file that holds one bare grid. An error gives its line and column.
///
/// ```
/// # use const_maze_core::*;
/// let legend = Legend::new().floor(" ");
/// assert_eq!(read_grid("// Easy\n S#\n  D\n", &legend)?.to_string(), ".SX\n..D");
/// assert_eq!(read_grid("// Easy\n S#\n ?D\n", &legend).unwrap_err().line(), 3);
/// # Ok::<(), ReadError>(())
/// ```
#[inline]
pub fn read_grid(text: &str, legend: &Legend) -> Result<Maze, ReadError> {
    let mut input = Scanner::new(Str::new(text));
    // This finds binary data, and lines that are too long.
    while input.next_line()? {}
    let text = input.source.text;
    grid_in(text, 0..text.len(), legend).map_err(|fault| {
        let named = Grids::default()
            .next(text, legend)
            .and_then(Result::ok)
            .filter(|block| !block.name.is_empty());
        match named {
            Some(block) if grid_in(text, block.rows.clone(), legend).is_ok() => {
                Fault::at(text, block.name.start, Cause::NamedGrid).into()
            }
            _ => fault.into(),
        }
    })
}

/// Reads the grid that `text[rows]` holds.
#[inline]
pub(super) fn grid_in(text: &str, rows: Range<usize>, legend: &Legend) -> Result<Maze, Fault> {
    parse_file(&text[rows.clone()], legend).map(Maze).map_err(|error| {
        let offset = rows.start + error.offset;
        let lines = lines(text, rows.start, legend);
        let mut lines = lines.filter(|line| width(&text[line.clone()], legend) > 0);
        let at_fault = lines.clone().find(|line| offset < line.end).map(|line| &text[line]);
        let is_zeros = at_fault.is_some_and(|line| words(line).eq(["0"; 3]));
        let follows_cells = text[..offset].contains(|mark| legend.kind(mark).is_some());
        let cause = match (lines.next(), lines.next()) {
            _ if is_zeros && follows_cells && !is_cells("0", legend) => {
                Some(Cause::ZerosWithoutHeaders)
            }
            // A line on its own is compared with the next grid, if that is in known letters.
            (Some(first), Some(second))
                if first.contains(&offset)
                    && (second.start < rows.end || is_cells(&text[second.clone()], legend)) =>
            {
                why_no_row(&text[first], &text[second], error.kind, legend)
            }
            _ => None,
        };
        Fault::at(text, offset, cause.unwrap_or(error.into()))
    })
}

/// What a grid's first `line` is, if it is so unlike the one `below` that it is no row at all. To
/// blame one of its characters, as `error` does, would then mislead.
#[inline]
fn why_no_row(line: &str, below: &str, error: ParseErrorKind, legend: &Legend) -> Option<Cause> {
    use ParseErrorKind::{NotATile, UnknownCell, UnknownTile};

    if is_three_numbers(line) && !is_three_numbers(below) && !is_cells(line, legend) {
        return Some(if legend.has_tiles() {
            Cause::TilesHaveNoHeader
        } else {
            Cause::HeaderAboveGrid
        });
    }
    let is_near_header = is_nearly_a_header(line) && !is_nearly_a_header(below);
    let is_unlike = is_near_header || width(line, legend) != width(below, legend);
    let has_stray = matches!(error, UnknownCell(_) | UnknownTile(_) | NotATile);
    (is_unlike && has_stray && !is_cells(line, legend)).then_some(Cause::NoRowOrHeader(Some(error)))
}
