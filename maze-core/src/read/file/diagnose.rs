//! Finding the likely cause of a refusal.
//!
//! This may look around and guess, because the file is refused whatever it finds. A guess only
//! chooses the words of the error, and the place that it points at.

use super::error::{Cause, Fault};
use super::grids::read_grid;
use super::header::Header;
use super::input::{Input, Line};
use super::rows::read_rows;
use super::source::Source;
use crate::ParseErrorKind::{NotATile, RaggedRow, UnknownCell, UnknownTile};
use crate::read::classify::{Class, after_hashes};
use crate::read::grid::scan::is_separator;
use crate::read::words::{
    is_cells, is_nearly_a_header, is_number, is_numbers, marks, numbers_in, words,
};

/// Whether what failed as a header was more likely meant as a row, or as a line above a grid.
#[cold]
pub(super) fn seems_a_row(input: &mut Input<impl Source>, first: Line) -> bool {
    let fields = |line: &str| (words(line).count(), line.contains([',', ';']));
    let (count, has_commas) = fields(input.text(first));
    let may_be_cells = count == 1 || is_cells(input.text(first), &input.legend);
    if may_be_cells && !matches!(Header::read(input, &mut { first }), Ok(Some(_))) {
        return true;
    }
    // Numbers below it are the next header only if this is one, and is not written just like them.
    let Ok(Some((below, _))) = input.below(first) else { return false };
    let below = input.text(below);
    count > 1 && words(below).all(is_number) && (count != 3 || fields(below) == (count, has_commas))
}

/// Why the level whose header starts at `line` has this `fault`.
#[cold]
pub(super) fn case(input: &mut Input<impl Source>, mut line: Line, fault: Fault) -> Fault {
    if let Some(RaggedRow { .. }) = fault.cause.grid_error()
        && let Ok(Some(header @ Header { rows, columns, .. })) = Header::read(input, &mut line)
        && read_rows(input, &mut line, &Header { rows: columns, columns: rows, ..header }).is_ok()
    {
        return Cause::Swapped { rows, columns }.at(fault.offset);
    }
    fault
}

/// What stands at `line`, where a header should. A case with `rows_before` rows may end above it.
#[cold]
pub(super) fn no_header(
    input: &mut Input<impl Source>,
    line: Line,
    rows_before: Option<u8>,
) -> Fault {
    if input.legend.has_tiles() {
        return Cause::TilesHaveNoHeader.at(line.from);
    }
    let (facts, text) = (input.classify(line), input.text(line));
    let start = line.to - text.trim_start_matches(is_separator).len();
    let name = after_hashes(text).unwrap_or_default().trim_end();
    let lacks_space = !name.is_empty() && name.chars().all(char::is_alphanumeric);
    match facts.class {
        _ if lacks_space && (rows_before.is_some() || facts.strays > 0) => {
            Cause::RowOrName.at(start)
        }
        Class::Header if words(text).count() > 1 => Cause::DigitRow.at(start),
        Class::Header => Cause::NoRowOrHeader(None).at(start),
        _ if facts.is_mostly_cells() => Cause::StrayRow(rows_before).at(start),
        _ if rows_before.is_some() => {
            Header::read(input, &mut { line }).err().unwrap_or(Cause::NoCase.at(start))
        }
        _ => below_text(input, line).unwrap_or(Cause::NoCase.at(start)),
    }
}

/// What shows that some text is no title: a mistyped header in it, or else the row below it.
fn below_text(input: &mut Input<impl Source>, mut line: Line) -> Option<Fault> {
    loop {
        let (below, facts) = input.below(line).ok()??;
        if is_nearly_a_header(input.text(line)) && !is_nearly_a_header(input.text(below)) {
            return Some(Cause::BrokenCase.at(line.from));
        } else if facts.strays == 0 {
            return Some(Cause::StrayRow(None).at(below.from));
        }
        line = below;
    }
}

/// Why the grid whose `first` row is given has this `fault`. That line may be no row at all, and to
/// blame one of its characters would then mislead.
#[cold]
pub(super) fn grid(input: &mut Input<impl Source>, first: Line, fault: Fault) -> Fault {
    let Ok(Some((below, _))) = input.below(first) else { return fault };
    let has_tiles = input.legend.has_tiles();
    let [text, text_below] = [first, below].map(|line| input.text(line));
    let [width, width_below] = [text, text_below].map(|text| marks(text, &input.legend).count());
    if is_numbers(text, 2)
        && width != width_below
        && numbers_in(text).any(|size| size == width_below)
    {
        return Cause::SizeLine.at(first.start);
    }
    let error = fault.cause.grid_error();
    if fault.offset > first.end
        || !matches!(error, Some(UnknownCell(_) | UnknownTile(_) | NotATile))
    {
        return fault;
    }
    if is_numbers(text, 3) && !is_numbers(text_below, 3) {
        let cause = if has_tiles { Cause::TilesHaveNoHeader } else { Cause::HeaderAboveGrid };
        return cause.at(fault.offset);
    }
    match below_text(input, first) {
        Some(broken @ Fault { cause: Cause::BrokenCase, .. }) if !has_tiles => broken,
        _ if width != width_below => Cause::NoRowOrHeader(error).at(fault.offset),
        _ => fault,
    }
}

/// Why a file that is read as one grid, up to its `end`, has this `fault`.
#[cold]
pub(super) fn bare_grid(input: &mut Input<impl Source>, end: usize, fault: Fault) -> Fault {
    let Ok(Some((first, facts))) = input.below(input.top) else { return fault };
    if facts.may_be_name() && read_grid(input, first.end..end, first.end).is_ok() {
        Cause::NamedGrid.at(first.start)
    } else {
        grid(input, first, fault)
    }
}
