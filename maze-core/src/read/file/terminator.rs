//! `0 0 0`. What follows it may go unread, so this checks that it is no row, and finds any level after it.

use super::error::{Cause, Fault};
use super::grids::{Walk, read_grid};
use super::header::Header;
use super::input::{Input, Line};
use super::rows::read_rows;
use super::source::Source;
use super::title::header_after_text;
use crate::read::classify::Class;
use crate::read::words::{has_prose, is_cells, is_number, words};

/// Whether a line that starts like `0 0 0` is `0,0,0,0` or `0000`, as a grid of digits may start.
#[inline]
pub(super) fn is_more_than_zeros(line: &str) -> bool {
    words(line).take(4).filter(|word| is_number(word)).count() == 4
        || words(line).all(|word| word.len() > 1)
}

/// Whether the legend makes a row of these `zeros`: they have more cells beside them, or a row below
/// them. The rows of a case may end above them, on the line `last_case`.
pub(super) fn is_row(
    input: &mut Input<impl Source>,
    zeros: Line,
    last_case: Option<Line>,
    may_be_row: bool,
) -> Result<bool, Fault> {
    let (text, legend) = (input.text(zeros), &input.legend);
    if is_cells("0", legend) && words(text).nth(3).is_some() && !has_prose(text, legend) {
        return Ok(true);
    }
    if !may_be_row || last_case.is_some_and(|line| line.number + 1 == zeros.number) {
        return Ok(false);
    }
    let Some((below, facts)) = input.below(zeros)? else { return Ok(false) };
    let has_row_below = facts.strays < facts.layout.cells
        && facts.class != Class::Name
        && !has_prose(input.text(below), &input.legend);
    Ok(has_row_below && !(last_case.is_some() && is_case(input, below)))
}

/// The line of the first well-formed level after the `zeros`. If they `may_be_top` of a grid three wide,
/// numbers below them must be a level.
pub(super) fn level_after(
    input: &mut Input<impl Source>,
    zeros: Line,
    mut may_be_top: bool,
    allows_grids: bool,
) -> Result<Option<u64>, Fault> {
    let mut next = Some(zeros);
    while let Some(line) = next {
        let mut line = input.forget_above(line);
        let facts = input.classify(line);
        let header = if facts.may_be_header() {
            Some(line)
        } else {
            header_after_text(input, line, &facts)?
        };
        if let Some(mut header) = header {
            if is_case(input, header) {
                return Ok(Some(line.number));
            } else if let Ok(None) = Header::read(input, &mut header) {
                next = Some(header);
                continue;
            } else if may_be_top && facts.may_be_header() {
                return Err(Cause::DigitRow.at(line.from));
            }
        }
        if allows_grids && matches!(facts.class, Class::Row | Class::HeaderOrRow) {
            let rows = Walk::new(input, line, true).rows(input, false)?;
            if read_grid(input, line.from..rows.end, line.from).is_ok() {
                return Ok(Some(line.number));
            }
            line = rows.last;
        }
        may_be_top &= facts.is_blank();
        next = input.after(line)?;
    }
    Ok(None)
}

fn is_case(input: &mut Input<impl Source>, mut line: Line) -> bool {
    matches!(Header::read(input, &mut line), Ok(Some(header)) if read_rows(input, &mut line, &header).is_ok())
}
