//! Names, which start with `#`, as a row may too.

use core::ops::Range;

use super::error::{Fault, refusal};
use super::words::{layout, words};
use crate::Legend;
use crate::base::text::Text;
use crate::read::grid::is_separator;

/// The most bytes of a name that an error holds, as it has no heap.
pub(super) const NAME_LIMIT: usize = 64;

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

/// Whether a `line` that is `#` and this `text` has the form of a short name: `# 7`, `## 1.1`, `#12`.
#[inline]
pub(super) fn is_short_text(line: &str, text: &str, legend: &Legend) -> bool {
    let has_one_hash = !line.contains("##");
    let has_no_cell = || text.chars().all(|mark| legend.cell(mark).is_err());
    // Where spaces are cells, a row may look like `## S`, or like `# S` with spaces around it.
    let is_row_with_spaces = || {
        let row = layout(line, legend);
        let is_row = row.strangers == 1 || (row.strangers == 0 && row.starts + row.doors > 0);
        is_row && (!has_one_hash || line != line.trim())
    };
    (text.starts_with(' ') || (has_one_hash && has_no_cell()))
        && !text.contains('#')
        && text.contains(char::is_alphanumeric)
        && !words(text).any(|word| word.starts_with('.'))
        && !(legend.claims(' ') && is_row_with_spaces())
}

/// Where a name stands in the text.
#[derive(Clone, Default)]
pub(super) struct Name {
    pub span: Range<usize>,
    /// It is a field that a spreadsheet has quoted, and so each quote in it is doubled.
    is_quoted: bool,
}

impl Name {
    /// The name that a `line` gives, which starts at `offset`.
    ///
    /// A spreadsheet pads the line with empty fields. Above `N M T` there are at least two, so a
    /// single comma there belongs to the name.
    #[inline]
    pub fn of(line: &str, offset: usize, has_steps: bool) -> Result<Self, Fault> {
        if let Some(at) = line.find('\u{FFFD}') {
            return refusal(offset + at, "this name is not UTF-8; save the file as UTF-8");
        }
        let name = after_hashes(line).unwrap_or_default().trim_start_matches(is_space);
        let start = line.len() - name.len();
        let is_quoted = line[..start].contains("\"#");
        let mut padding = &name[name.trim_end_matches(is_separator).len()..];
        if is_quoted {
            // Doubled quotes belong to the name, and a single one closes it.
            padding = padding.trim_start_matches(|mark| mark != '"').trim_start_matches("\"\"");
        } else if padding.matches([',', ';']).count() > usize::from(has_steps) {
            padding = padding.trim_start_matches('"');
        } else {
            padding = "";
        }
        let len = name[..name.len() - padding.len()].trim_end_matches(is_space).len();
        Ok(Self { span: offset + start..offset + start + len, is_quoted })
    }

    #[inline]
    pub fn chars<'a>(&self, text: &'a str) -> impl Iterator<Item = char> + use<'a> {
        let (is_quoted, mut quotes) = (self.is_quoted, 0usize);
        text[self.span.clone()].chars().filter(move |&character| {
            quotes = if character == '"' { quotes + 1 } else { 0 };
            !(is_quoted && quotes > 0 && quotes % 2 == 0)
        })
    }

    /// As much of it as an error holds.
    pub fn shortened(&self, text: &str) -> Text<NAME_LIMIT> {
        let (mut short, mut len) = (Text::EMPTY, 0);
        for character in self.chars(text) {
            len += character.len_utf8();
            if self.span.len() > NAME_LIMIT && len + '…'.len_utf8() > NAME_LIMIT {
                short.push('…');
                break;
            }
            short.push(character);
        }
        short
    }
}
