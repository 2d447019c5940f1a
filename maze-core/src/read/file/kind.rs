//! What kind of file it is: one with headers, or grids without them.
//!
//! A file of tiles has no headers. Any other has them if its first level reads with one, and has
//! none if that level reads without. If it reads neither way, the look of the file decides which of
//! the two errors is reported.

use super::bare::grid_in;
use super::cases::Cases;
use super::error::{Cause, Fault, ReadError};
use super::grids::Grids;
use super::source::Source;
use super::words::{is_cells, is_mostly_cells, is_number, is_three_numbers, lines, width, words};
use crate::Legend;
use crate::read::grid::scan::is_separator;

pub(super) enum Kind<Text> {
    Headers,
    /// With the whole text.
    Grids(Text),
}

/// Why a file whose first level does not read with a header may have none.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    /// No header was found.
    NoHeader,
    /// What was taken for a header may be a row.
    HeaderMayBeRow,
    /// There was no level before `0 0 0` or the end, and those lines may be rows.
    NoLevel,
}

/// `first` is what `cases` made of the first level.
pub(super) fn kind_of<S: Source>(
    first: Option<Result<(), &ReadError>>,
    cases: &mut Cases<S>,
) -> Result<Kind<S::Text>, Fault> {
    if cases.legend.has_tiles() {
        return cases.input.whole_text().map(Kind::Grids);
    }
    // A second reading needs the whole input, which would block a terminal. So there is none unless
    // the header is in doubt.
    let Some(doubt) = doubt(first, cases) else { return Ok(Kind::Headers) };
    match cases.input.whole_text() {
        Ok(text) if is_grids(&text, &cases.legend, doubt) => Ok(Kind::Grids(text)),
        Err(fault) if doubt == Doubt::NoHeader => Err(fault),
        _ => Ok(Kind::Headers),
    }
}

fn doubt(first: Option<Result<(), &ReadError>>, cases: &Cases<impl Source>) -> Option<Doubt> {
    let (input, legend) = (&cases.input, &cases.legend);
    let Some(first) = first else {
        let may_be_rows =
            if cases.is_terminated() { is_cells("0", legend) } else { legend.rows_are_lines() };
        return may_be_rows.then_some(Doubt::NoLevel);
    };
    let (error, header) = (first.err()?, &**input.line_at(input.marked_line));
    match error.cause() {
        cause if cause.ends_input() => None,
        Cause::BrokenCase { has_header: false } => Some(Doubt::NoHeader),
        Cause::OutOfRange(_) if is_cells(header, legend) => Some(Doubt::NoHeader),
        _ if error.suggests_bare_grid() => Some(Doubt::NoHeader),
        _ => (legend.rows_are_lines() || header.contains(',')).then_some(Doubt::HeaderMayBeRow),
    }
}

/// Whether the first level reads without a header, or else looks as if it were meant to.
#[inline]
fn is_grids(text: &str, legend: &Legend, doubt: Doubt) -> bool {
    let Some(first) = Grids::default().next(text, legend) else { return false };
    if first.and_then(|block| grid_in(text, block.rows, legend)).is_ok() {
        return true;
    }
    let lines = lines(text, 0, legend).map(|line| &text[line]);
    let mut lines = lines.filter(|line| width(line, legend) > 0);
    let is_row = |line: &&str| is_mostly_cells(line, legend) || words(line).all(is_number);
    match doubt {
        Doubt::NoLevel => lines.filter(is_row).count() > 1,
        _ if is_table(lines.clone()) => true,
        Doubt::NoHeader => !lines.any(|line| is_three_numbers(line) && !is_cells(line, legend)),
        Doubt::HeaderMayBeRow => false,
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
