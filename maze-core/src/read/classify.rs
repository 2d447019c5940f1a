//! What a line can be, by its own text and the legend.

use core::ops::Range;

use super::grid::legend::Kind;
use super::grid::scan::is_separator;
use super::grid::{Legend, Mark, ParseErrorKind};
use super::words::{has_prose, is_number, is_numbers, marks, word_from, words};

/// More marks than any grid has. Counting stops there, as one line may hold many packs.
const MOST_MARKS: usize = 2048;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Class {
    #[default]
    Blank,
    Comment,
    /// Separators that the legend makes cells of. Above a header, the line is blank.
    BlankOrRow,
    /// It starts with two numbers, or is a single one.
    Header,
    /// Three numbers that the legend makes cells of.
    HeaderOrRow,
    /// `# Porch`.
    Name,
    /// `# D` or `# S 1`: a name, unless it matches the row beside it.
    NameOrRow,
    /// `# X X` or `# S .`: a row, unless a header follows.
    RowOrName,
    /// `#Porch`, `# Porch #`, `# ---` or `#`: a name only above a header.
    LooseName,
    Row,
    Text,
}

/// How a row is written: the number of its cells, and its length in bytes with their separators.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Layout {
    pub cells: usize,
    len: usize,
}

/// The class of a line, and what it would hold as a row.
#[derive(Clone, Copy, Default)]
pub(super) struct Facts {
    pub class: Class,
    pub layout: Layout,
    pub starts: usize,
    pub doors: usize,
    pub has_floor: bool,
    /// The marks that are no cells: how many, the first of them, and whether any other differs.
    pub strays: usize,
    pub first_stray: Option<ParseErrorKind>,
    pub has_mixed_strays: bool,
}

impl Facts {
    #[inline]
    fn of(row: &str, legend: &Legend) -> Self {
        let mut facts = Self::default();
        for (mark, _) in marks(row, legend).take(MOST_MARKS) {
            facts.layout.cells += 1;
            match mark {
                Mark::Cell(Kind::Start) => facts.starts += 1,
                Mark::Cell(Kind::Door) => facts.doors += 1,
                Mark::Cell(Kind::Floor) => facts.has_floor = true,
                Mark::Stray(stray) => {
                    facts.strays += 1;
                    facts.has_mixed_strays |= *facts.first_stray.get_or_insert(stray) != stray;
                }
                Mark::Cell(Kind::Wall) => {}
            }
        }
        // Where spaces or empty fields are cells, the number of cells says it all.
        if !legend.claims(' ') && legend.empty.is_none() {
            facts.layout.len = row.trim_matches(is_separator).len();
        }
        facts
    }

    /// Whether the line is cells, but for one slip if it is long enough to show that.
    pub fn is_mostly_cells(&self) -> bool {
        self.strays <= usize::from(self.layout.cells > 2)
    }

    pub const fn has_an_end(&self) -> bool {
        self.starts + self.doors > 0
    }

    pub const fn may_be_header(&self) -> bool {
        matches!(self.class, Class::Header | Class::HeaderOrRow)
    }

    pub const fn is_blank(&self) -> bool {
        matches!(self.class, Class::Blank | Class::Comment)
    }

    pub const fn may_be_name(&self) -> bool {
        matches!(self.class, Class::Name | Class::NameOrRow | Class::RowOrName | Class::LooseName)
    }
}

/// `text` is the `whole` line without its comment.
#[inline]
pub(super) fn classify(text: &str, whole: &str, legend: &Legend) -> Facts {
    let first = word_from(text, 0).map(|word| word.bytes);
    let has_words = first.is_some();
    let starts_with_numbers = !legend.has_tiles()
        && first.is_some_and(|first| {
            is_number(&text[first.clone()])
                && word_from(text, first.end).is_none_or(|second| is_number(&text[second.bytes]))
        });
    // A line may hold a whole pack, so this looks no further than it must.
    if starts_with_numbers && !legend.has_digits() {
        return Facts { class: Class::Header, ..Facts::default() };
    }
    let facts = Facts::of(if legend.claims('/') { whole } else { text }, legend);
    let has_comment = text.len() < whole.len();
    let is_indent = legend.claims(' ') && !legend.claims('/');
    let class = match (facts.layout.cells, facts.strays) {
        (_, 1..) if starts_with_numbers => Class::Header,
        _ if starts_with_numbers && is_numbers(text, 3) => Class::HeaderOrRow,
        _ if has_words && !starts_with_numbers => class_of_words(text, &facts, legend),
        (cells, strays) if has_comment && !has_words && (cells == 0 || strays > 0 || is_indent) => {
            Class::Comment
        }
        (0, _) => Class::Blank,
        _ if has_words || facts.has_an_end() => Class::Row,
        _ => Class::BlankOrRow,
    };
    Facts { class, ..facts }
}

#[inline]
fn class_of_words(line: &str, facts: &Facts, legend: &Legend) -> Class {
    let no_name = if facts.strays == 0 { Class::Row } else { Class::Text };
    let Some(text) = after_hashes(line) else { return no_name };
    let is_closed = text.trim_end_matches(is_separator).ends_with('#');
    if !text.starts_with(is_blank) {
        let is_row = facts.is_mostly_cells() || (is_closed && !facts.has_mixed_strays);
        return if is_row && facts.layout.cells > 1 { no_name } else { Class::LooseName };
    }
    let is_symbol = |word: &str| word.chars().count() == 1 && !word.contains(char::is_alphanumeric);
    let is_drawn = if facts.strays == 0 {
        !text.trim_end_matches(is_separator).chars().skip(1).all(char::is_alphanumeric)
    } else {
        words(text).any(|word| is_symbol(word) && Facts::of(word, legend).strays == 0)
    };
    if facts.is_mostly_cells() && is_row_after_a_hash(text, legend) {
        no_name
    } else if is_closed || !text.contains(char::is_alphanumeric) {
        Class::LooseName
    } else if facts.has_mixed_strays || legend.kind('#').is_none() {
        Class::Name
    } else if is_drawn {
        Class::RowOrName
    } else {
        Class::NameOrRow
    }
}

/// Whether the text is symbols set apart, like `. . #`, or a whole level, like `S . D #`.
#[inline]
fn is_row_after_a_hash(text: &str, legend: &Legend) -> bool {
    let Facts { starts, doors, .. } = Facts::of(text, legend);
    let has_ends = starts > 0 && (doors > 0 || legend.given_door.is_some());
    let is_level = has_ends && text.trim_end_matches(is_separator).ends_with('#');
    let is_spaced = words(text).count() > 1 && words(text).all(|word| word.chars().count() == 1);
    (is_level && !has_prose(text, legend)) || (is_spaced && !text.contains(char::is_alphanumeric))
}

/// Whether a level's name could not be told from a row even above a header.
#[inline]
pub(super) fn is_read_as_a_row(name: &str) -> bool {
    is_row_after_a_hash(name, &Legend::new().door_anywhere())
}

#[inline]
pub(super) fn after_hashes(line: &str) -> Option<&str> {
    Some(line.trim_start_matches(is_separator).strip_prefix('#')?.trim_start_matches('#'))
}

/// Where the name stands in a line that gives one.
#[inline]
pub(super) fn name_in(line: &str, has_header: bool) -> Range<usize> {
    let mut name = after_hashes(line).unwrap_or_default().trim_start_matches(is_blank);
    let from = line.len() - name.len();
    // A spreadsheet pads the line to the fields of the rows, or the three of a header, and may quote it.
    if !has_header || name.ends_with(",,") || name.ends_with(";;") {
        name = name.trim_end_matches([',', ';']);
    }
    name = name.trim_end_matches(is_blank);
    if line[..from].contains("\"#") {
        name = name.strip_suffix('"').unwrap_or(name);
    }
    from..from + name.len()
}

#[inline]
fn is_blank(character: char) -> bool {
    is_separator(character) && !matches!(character, ',' | ';' | '"')
}
