//! Names, which start with `#`, as a row may too.

use core::ops::Range;

use super::words::{layout, words};
use crate::Legend;
use crate::read::grid::is_separator;

/// What follows the `#` or `##` that a line starts with.
#[inline]
pub(super) fn after_hashes(line: &str) -> Option<&str> {
    Some(line.trim_start_matches(is_separator).strip_prefix('#')?.trim_start_matches('#'))
}

#[inline]
pub(super) fn is_space(character: char) -> bool {
    is_separator(character) && !matches!(character, ',' | ';' | '"')
}

#[inline]
pub(super) fn ends_in_a_hash(text: &str) -> bool {
    text.trim_end_matches(is_separator).ends_with('#')
}

/// Whether `# ` and this text are a row even above a header: `# . . #`, or `# S . D #`.
#[inline]
pub(crate) fn is_drawn(text: &str, legend: &Legend) -> bool {
    let row = layout(text, legend);
    let is_spaced = legend.claims(' ') || (row.marks > 1 && words(text).count() == row.marks);
    let is_spaced_symbols = is_spaced && !text.contains(char::is_alphanumeric);
    row.strangers == 0 && (is_spaced_symbols || (row.starts > 0 && ends_in_a_hash(text)))
}

/// Where a name stands in the text.
#[derive(Clone, Default)]
pub(super) struct Name {
    pub span: Range<usize>,
    /// It is a field that a spreadsheet has quoted, and so each quote in it is doubled.
    pub is_quoted: bool,
}

impl Name {
    /// The name that a `line` gives, which starts at `offset`.
    ///
    /// A spreadsheet pads the line with empty fields. Above `N M T` there are at least two, so a
    /// single comma there belongs to the name.
    #[inline]
    pub fn of(line: &str, offset: usize, is_above_three_numbers: bool) -> Self {
        let mut name = after_hashes(line).unwrap_or_default().trim_start_matches(is_space);
        let start = line.len() - name.len();
        if !is_above_three_numbers || name.ends_with(",,") || name.ends_with(";;") {
            name = name.trim_end_matches([',', ';']);
        }
        name = name.trim_end_matches(is_space);
        let unquoted = name.strip_suffix('"').filter(|_| line[..start].contains("\"#"));
        let start = offset + start;
        Self { span: start..start + unquoted.unwrap_or(name).len(), is_quoted: unquoted.is_some() }
    }

    #[inline]
    pub fn chars<'a>(&self, text: &'a str) -> impl Iterator<Item = char> + use<'a> {
        let (is_quoted, mut is_second_quote) = (self.is_quoted, false);
        text[self.span.clone()].chars().filter(move |&character| {
            let is_kept = !(is_second_quote && character == '"');
            is_second_quote = is_quoted && is_kept && character == '"';
            is_kept
        })
    }
}
