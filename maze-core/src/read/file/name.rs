//! Telling a name, `# The fork`, from a row that starts with a wall.

use core::ops::Range;

use super::words::{is_cells, marks, words};
use crate::Legend;
use crate::read::grid::scan::is_separator;

/// The size of the last row of a case.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct RowSize {
    pub cells: usize,
    /// In bytes, with the separators between its cells.
    pub len: usize,
}

/// Where the name is, if this line between two cases gives one.
#[inline]
pub(super) fn name_in(line: &str, legend: &Legend, before: RowSize) -> Option<Range<usize>> {
    let start = line.find(|character| !is_separator(character))?;
    let text = line[start..].strip_prefix('#')?.trim_start_matches('#');
    let is_blank = |character| is_separator(character) && !matches!(character, ',' | ';' | '"');
    let is_lone = marks(line, legend).count() == 1 && before.cells != 1;
    let whole = line[start..].trim_end_matches(|character| legend.separates(character));
    if !is_lone
        && !is_prose(text, legend)
        && is_row(whole, text.starts_with(is_blank), legend, before)
    {
        return None;
    }
    let mut name = text.trim_start_matches(is_blank);
    let from = line.len() - name.len();
    // A spreadsheet pads the line to the three fields of a header, and may quote it.
    if name.ends_with(",,") || name.ends_with(";;") {
        name = name.trim_end_matches([',', ';']);
    }
    name = name.trim_end_matches(is_blank);
    if line[..start].ends_with('"') {
        name = name.strip_suffix('"').unwrap_or(name);
    }
    Some(from..from + name.len())
}

/// Whether a line that is no name might be one, were there a space after its `#`.
#[inline]
pub(super) fn lacks_gap(line: &str, legend: &Legend) -> bool {
    let line = line.trim_matches(is_separator);
    let text = line.trim_start_matches('#');
    text.len() < line.len()
        && text.starts_with(|first| !is_separator(first))
        && (!is_cells(text, legend) || text.chars().all(char::is_alphabetic))
}

/// Words with two different letters or digits that are no cells, and no cell such as `.` or `#`.
#[inline]
fn is_prose(text: &str, legend: &Legend) -> bool {
    let is_cell = |mark| legend.tile(mark).is_some();
    let mut letters = text.chars().filter(|&mark| mark.is_alphanumeric() && !is_cell(mark));
    letters.next().is_some_and(|first| letters.any(|letter| letter != first))
        && !text.chars().any(|mark| is_cell(mark) && !mark.is_alphanumeric() && mark != ' ')
}

/// Mostly cells, the size of the last row, and the layout of a row: any two of these make a row.
/// One would not do, as `# D` and `# Six` are mostly cells.
#[inline]
fn is_row(text: &str, has_gap: bool, legend: &Legend, before: RowSize) -> bool {
    let all = marks(text, legend).count();
    let slips = marks(text, legend).filter(|&mark| legend.tile(mark).is_none()).count();
    let is_spaced = words(text).count() > 2 && words(text).all(|word| word.chars().count() == 1);
    let is_like_the_last = all == before.cells && (text.len() == before.len || legend.claims(' '));
    let signs = [slips <= usize::from(all > 2), is_like_the_last, !has_gap || is_spaced];
    signs.into_iter().filter(|&sign| sign).count() > 1
}
