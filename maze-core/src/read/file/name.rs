//! Telling a name, `# The fork`, from a row that starts with a wall.

use core::ops::Range;

use super::words::{is_cells, is_mostly_cells, width, words};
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
    fn fits(self, line: &str, legend: &Legend) -> bool {
        let other = Self::of(line, legend);
        // Where spaces are cells, those at the ends of a row are part of it.
        self.cells == other.cells && (self.len == other.len || legend.claims(' '))
    }
}

/// How clearly a line is a name. Headers count the rows, so between them any form will do. Without
/// them a row that passed for a name would be lost, so only a clear name is one.
pub(super) enum Form {
    /// `# Porch`.
    Clear,
    /// `# XX` beside a row of three cells.
    Ambiguous,
    /// `#Porch`, `# Porch #` or `# ?`.
    Loose,
}

/// Where the name is, if this line may give one. `beside` is the layout of the row next to it.
#[inline]
pub(super) fn name_in(line: &str, legend: &Legend, beside: Layout) -> Option<(Range<usize>, Form)> {
    let start = line.find(|character| !is_separator(character))?;
    let text = line[start..].strip_prefix('#')?.trim_start_matches('#');
    let form = form(&line[start..], text, legend, beside)?;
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
    Some((from..from + name.len(), form))
}

/// `None` if a `line` that has `text` after its `#` is a row, perhaps with a typing mistake.
#[inline]
fn form(line: &str, text: &str, legend: &Legend, beside: Layout) -> Option<Form> {
    let (cells, fits) = (width(line, legend), beside.fits(line, legend));
    let has_symbol_cell = text
        .chars()
        .any(|mark| legend.kind(mark).is_some() && !mark.is_alphanumeric() && mark != ' ');
    let may_be_mistyped_row = fits && (has_symbol_cell || !has_two_unknown_letters(text, legend));
    if cells == 1 && beside.cells != 1 {
        return Some(Form::Loose);
    }
    if !text.starts_with(is_blank) {
        return (!is_mostly_cells(line, legend) && !may_be_mistyped_row).then_some(Form::Loose);
    }
    let is_like_a_row = fits && (has_symbol_cell || is_cells(line, legend));
    if is_mostly_cells(line, legend) && (is_like_a_row || is_spaced_symbols(text)) {
        return None;
    }
    let may_be_row = if is_cells(line, legend) {
        cells == beside.cells || has_symbol_cell || words(text).count() > 1
    } else {
        may_be_mistyped_row && legend.kind('#').is_some()
    };
    let is_words =
        text.contains(char::is_alphanumeric) && !text.trim_end_matches(is_separator).ends_with('#');
    Some(match (is_words, may_be_row) {
        (false, _) => Form::Loose,
        (true, true) => Form::Ambiguous,
        (true, false) => Form::Clear,
    })
}

/// Whether the text after a `#` is like `. . #`.
#[inline]
pub(in crate::read) fn is_spaced_symbols(text: &str) -> bool {
    words(text).count() > 1
        && words(text).all(|word| word.chars().count() == 1)
        && !text.contains(char::is_alphanumeric)
}

/// Whether a line that is no name would be one with a space after its `#`, as `#Six` would.
#[inline]
pub(super) fn needs_space_after_hash(line: &str, legend: &Legend) -> bool {
    let line = line.trim_matches(is_separator);
    let text = line.trim_start_matches('#');
    text.len() < line.len()
        && text.starts_with(|first| !is_separator(first))
        && (!is_cells(text, legend) || text.chars().all(char::is_alphabetic))
}

/// Whether two different letters or digits are no cells, which is more than a slip.
#[inline]
fn has_two_unknown_letters(text: &str, legend: &Legend) -> bool {
    let mut letters =
        text.chars().filter(|&mark| mark.is_alphanumeric() && legend.kind(mark).is_none());
    letters.next().is_some_and(|first| letters.any(|letter| letter != first))
}

#[inline]
fn is_blank(character: char) -> bool {
    is_separator(character) && !matches!(character, ',' | ';' | '"')
}
