//! Finding the likely cause of a refusal.
//!
//! This may guess, because the file is refused whatever it finds. A guess only chooses the words of
//! the error, and the place that it points at.

use core::ops::Range;

use super::error::{Cause, Fault, HEADER_OR_ROW, Hint};
use super::input::{Input, Source};
use super::name::after_hashes;
use super::words::{fits, is_numbers, is_prose, layout, words};
use crate::ParseErrorKind::{
    MissingDoor, MissingStart, NeedsTiles, NotATile, UnknownCell, UnknownTile,
};
use crate::read::grid::Line;
use crate::{Legend, ParseError};

/// Why the first case, whose header starts on the `first` line, has this `fault`. It may be a grid of
/// digits or tiles, all the more if it `follows_zeros`.
#[cold]
pub(super) fn first_case(
    input: &mut Input<impl Source>,
    first: Line,
    follows_zeros: bool,
    fault: Fault,
) -> Fault {
    let (below, _) = input.below(first).unwrap_or_default();
    let [text, below] = [first, below].map(|line| input.text(line));
    let count = words(text).count();
    let is_row = is_numbers(below, count) || count > 3 || (follows_zeros && below.is_empty());
    let cause = match count {
        _ if input.legend.has_digits() || !is_numbers(text, count) => return fault,
        1 if !is_row => no_row(text),
        _ if !is_row => return fault,
        2.. if words(text).any(|word| word.len() > 1) => {
            Cause::grid(NeedsTiles, &input.legend, Hint::None)
        }
        _ => Cause::DigitRow,
    };
    cause.at(first.from)
}

/// Why the current line cannot follow a case with this many `rows`.
#[cold]
pub(super) fn below_case(input: &Input<impl Source>, rows: u8) -> Fault {
    let text = input.text(input.line);
    let is_word = |name: &str| name.trim().chars().all(char::is_alphanumeric);
    let is_row =
        layout(text, &input.legend).is_mostly_cells() && !after_hashes(text).is_some_and(is_word);
    let cause = match is_row {
        _ if input.legend.has_digits() && is_numbers(text, 3) => Cause::Other(HEADER_OR_ROW),
        true => Cause::RowTooMany(rows),
        false => no_row(text),
    };
    cause.at(input.line.from)
}

/// Why the current line, which is a row, cannot follow the title that starts at `title`.
#[cold]
pub(super) fn below_title(input: &Input<impl Source>, title: usize) -> Fault {
    let text = input.text(input.line);
    let is_row = layout(text, &input.legend).strangers == 0 && !text.contains("##");
    if is_row { no_row("").at(title) } else { no_row(text).at(input.line.from) }
}

/// Why these `rows` with no header have this `error`. Their first line may be no row at all, and to
/// blame one of its characters would then mislead.
#[cold]
pub(super) fn grid(
    input: &mut Input<impl Source>,
    rows: Range<usize>,
    is_later: bool,
    error: ParseError,
) -> Fault {
    let (legend, (first, _), (last, _)) =
        (input.legend, input.line_of(rows.start), input.line_of(rows.end));
    let [second, after] = [first, last].map(|line| input.below(line).unwrap_or_default().0);
    let [text, below, after] = [first, second, after].map(|line| input.text(line));
    let [width, width_below] = [text, below].map(|text| layout(text, &legend).marks);
    let is_unlike_below = width_below > 0 && (width != width_below || second.start > rows.end);

    // What the first line may be instead.
    let is_size = is_numbers(text, 2) && words(text).any(|size| size.parse() == Ok(width_below));
    let is_stranger = matches!(error.kind, UnknownCell(_) | UnknownTile(_) | NotATile)
        && error.kind != UnknownCell('\u{FFFD}');
    let is_no_row =
        (is_stranger || is_prose(text, &legend)) && rows.start + error.offset <= first.end;
    let is_header = is_numbers(text, 3) && width_below > 0 && !is_numbers(below, 3);
    let is_banner = after_hashes(text).is_some() && !layout(text, &legend).marks_an_end(&legend);
    // No other row bears it out: it is the only one, or text of another width follows.
    let is_alone = (error.cell.is_none() && first.end == rows.end)
        || (is_unlike_below && is_prose(below, &legend));

    // A stray blank line leaves a part with no start, above or below a part that has one.
    let starts = layout(input.part(rows.clone()), &legend).starts;
    let is_split = (is_later && starts == 0)
        || (fits(text, after, &legend) && starts + layout(after, &legend).starts < 2);

    let cause = match error.kind {
        _ if is_size && is_unlike_below => {
            Cause::Other("this line gives the size of the grid, and is no row; remove it")
        }
        _ if is_no_row && is_header => {
            Cause::Other("expected a row, found a header; tiles and bare grids have none")
        }
        _ if is_no_row && (is_unlike_below || (is_nearly_a_header(text) && !legend.is_custom)) => {
            no_row(text)
        }
        _ if is_banner && is_alone => no_row(text),
        MissingStart | MissingDoor if is_split => Cause::grid(error.kind, &legend, Hint::Split),
        kind => {
            let offset = rows.start + error.offset;
            let [line, last] = [input.line_of(offset).0, last].map(|line| input.text(line));
            let hint = if is_stranger { if_no_row(line, last, &legend) } else { Hint::None };
            return Cause::grid(kind, &legend, hint).at(offset);
        }
    };
    cause.at(rows.start)
}

/// The edit that mends a refused row, if that `line` may be meant as a name or as a part of a header.
/// The `last` row tells what a true one is like.
fn if_no_row(line: &str, last: &str, legend: &Legend) -> Hint {
    let is_as_wide = layout(line, legend).marks == layout(last, legend).marks;
    if after_hashes(line).is_some_and(|text| text.starts_with(' ') && !text.contains('#')) {
        Hint::Name
    } else if is_numbers(line, 1) && !legend.has_tiles() && !is_as_wide {
        Hint::Header
    } else {
        Hint::None
    }
}

/// Whether a line is a header but for one slip, as `I 3 2` and `2x3 2` are.
fn is_nearly_a_header(text: &str) -> bool {
    let numbers = text.split(|mark: char| !mark.is_ascii_digit()).filter(|run| !run.is_empty());
    matches!((words(text).count(), numbers.count()), (3, 2) | (2 | 3, 3)) && !is_numbers(text, 3)
}

/// What to say of a line that is no row.
fn no_row(text: &str) -> Cause {
    Cause::Other(if after_hashes(text).is_some() {
        "this is no name or row; a name is `# ` and a word, and a comment starts with `//`"
    } else if is_nearly_a_header(text) {
        "expected a header `N M T` of three numbers; this looks like a broken case"
    } else {
        "expected a header `N M T` or a row, but this line is neither; a comment starts with `//`"
    })
}
