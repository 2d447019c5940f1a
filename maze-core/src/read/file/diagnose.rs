//! Finding the likely cause of a refusal.
//!
//! This may guess, because the file is refused whatever it finds. A guess only chooses the words of
//! the error, and the place that it points at.

use super::error::{self, Cause, Fault, Hint};
use super::input::{Input, Source};
use super::name::after_hashes;
use super::run::Run;
use super::words::{fits, is_numbers, is_prose, layout, words};
use crate::ParseError;
use crate::ParseErrorKind::{MissingDoor, MissingStart, NotATile, UnknownCell, UnknownTile};
use crate::read::grid::Line;

/// Why a level whose header starts on the `first` line has this `fault`.
#[cold]
pub(super) fn header(input: &mut Input<impl Source>, first: Line, fault: Fault) -> Fault {
    let (below, _) = input.below(first).unwrap_or_default();
    let [text, below] = [first, below].map(|line| input.text(line));
    let count = words(text).count();
    let is_like_below =
        is_numbers(text, count) && is_numbers(below, count) && text.len() == below.len();
    let is_digits = is_like_below && input.number < 3 || (count > 3 && is_numbers(text, count));
    if is_digits && !input.legend.has_digits() { error::DIGIT_ROW.at(first.from) } else { fault }
}

/// Why the current line cannot follow a case with this many `rows`.
#[cold]
pub(super) fn below_case(input: &Input<impl Source>, rows: u8) -> Fault {
    let text = input.text(input.line);
    let has_word =
        after_hashes(text).is_some_and(|name| name.trim().chars().all(char::is_alphanumeric));
    let is_row = layout(text, &input.legend).is_mostly_cells() && !has_word;
    if is_row { Cause::RowTooMany(rows) } else { no_row(text) }.at(input.line.from)
}

/// Why the current line, which is a row, cannot follow the title that starts at `title`.
#[cold]
pub(super) fn below_title(input: &Input<impl Source>, title: usize) -> Fault {
    let text = input.text(input.line);
    let is_row = layout(text, &input.legend).strangers == 0;
    if is_row { error::NO_ROW.at(title) } else { no_row(text).at(input.line.from) }
}

/// What to say of a line that is no row.
fn no_row(text: &str) -> Cause {
    let numbers = text.split(|mark: char| !mark.is_ascii_digit()).filter(|run| !run.is_empty());
    match (words(text).count(), numbers.count()) {
        _ if after_hashes(text).is_some() => error::NO_NAME,
        (3, 2) | (2 | 3, 3) => error::BROKEN_HEADER,
        _ => error::NO_ROW,
    }
}

/// Why a `run` of rows has this `error`. Its first line may be no row at all, and to blame one of its
/// characters would then mislead.
#[cold]
pub(super) fn grid(input: &mut Input<impl Source>, run: &Run, error: ParseError) -> Fault {
    let (legend, first) = (input.legend, run.first);
    let (second, _) = input.below(first).unwrap_or_default();
    let (after, _) = input.below(input.line_of(run.end).0).unwrap_or_default();
    let [text, below, after] = [first, second, after].map(|line| input.text(line));
    let [width, width_below] = [text, below].map(|text| layout(text, &legend).marks);
    let is_unlike_below = width_below > 0 && (width != width_below || second.start > run.end);
    let is_size = is_numbers(text, 2) && words(text).any(|size| size.parse() == Ok(width_below));
    let is_stranger = matches!(error.kind, UnknownCell(..'\u{FFFD}') | UnknownTile(_) | NotATile);
    let is_no_row =
        (is_stranger || is_prose(text, &legend)) && first.from + error.offset <= first.end;
    let is_split = (run.follows_rows && run.starts + run.doors == 0)
        || (fits(text, after, &legend) && run.starts + layout(after, &legend).starts < 2);
    let cause = match error.kind {
        _ if is_size && is_unlike_below => error::SIZE_LINE,
        _ if is_no_row && is_numbers(text, 3) && width_below > 0 && !is_numbers(below, 3) => {
            error::NO_HEADER_HERE
        }
        _ if is_no_row && is_unlike_below => no_row(text),
        MissingStart | MissingDoor if is_split => Cause::grid(error, Hint::Split),
        MissingStart if run.end == first.end && after_hashes(text).is_some() => error::NO_NAME,
        _ => return Cause::grid(error, Hint::None).at(first.from + error.offset),
    };
    cause.at(first.from)
}
