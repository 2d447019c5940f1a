//! Telling a name, `# The fork`, from a row that starts with a wall.

use core::ops::Range;

use super::words::{is_cells, strays, width, words};
use crate::Legend;
use crate::read::grid::scan::is_separator;

/// How a row is written: the number of its cells, and its length in bytes with their separators.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Layout {
    pub cells: usize,
    pub len: usize,
}

impl Layout {
    #[inline]
    pub fn of(row: &str, legend: &Legend) -> Self {
        Self { cells: width(row, legend), len: row.trim_matches(is_separator).len() }
    }

    #[inline]
    pub fn fits(self, line: &str, legend: &Legend) -> bool {
        let other = Self::of(line, legend);
        // Where spaces are cells, those at the ends of a row are part of it.
        self.cells == other.cells && (self.len == other.len || legend.claims(' '))
    }
}

/// Where the name is, if this line gives one. `beside` is the layout of the row next to it.
#[inline]
pub(super) fn name_in(line: &str, legend: &Legend, beside: Layout) -> Option<Range<usize>> {
    let start = line.find(|character| !is_separator(character))?;
    let text = line[start..].strip_prefix('#')?.trim_start_matches('#');
    let is_lone = width(line, legend) == 1 && beside.cells != 1;
    if !is_lone && is_row(&line[start..], text, legend, beside) {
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

/// Whether a `line` that has `text` after its `#` is a row, perhaps with a typing mistake.
#[inline]
fn is_row(line: &str, text: &str, legend: &Legend, beside: Layout) -> bool {
    let mistakes_allowed = usize::from(width(line, legend) > 2);
    let is_mostly_cells = strays(line, legend).count() <= mistakes_allowed;
    let is_spaced_symbols = words(line).count() > 2
        && words(line).all(|word| word.chars().count() == 1)
        && !line.contains(char::is_alphanumeric);
    if text.starts_with(is_blank) {
        // A name is written like this, so `# S 1` is a row only among rows that are spaced alike.
        is_mostly_cells && (is_spaced_symbols || beside.fits(line, legend))
    } else {
        is_mostly_cells || (beside.fits(line, legend) && !is_prose(text, legend))
    }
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
pub(super) fn is_prose(text: &str, legend: &Legend) -> bool {
    let is_cell = |mark| legend.kind(mark).is_some();
    let mut letters = text.chars().filter(|&mark| mark.is_alphanumeric() && !is_cell(mark));
    letters.next().is_some_and(|first| letters.any(|letter| letter != first))
        && !text.chars().any(|mark| is_cell(mark) && !mark.is_alphanumeric() && mark != ' ')
}

#[inline]
fn is_blank(character: char) -> bool {
    is_separator(character) && !matches!(character, ',' | ';' | '"')
}
