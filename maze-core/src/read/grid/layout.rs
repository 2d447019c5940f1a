//! How the cells of a row are indented and set apart.
//!
//! Separators are dropped, which would misread each of these:
//!
//! ```text
//! #S #      S,,.,X      5,10,10
//! # D#      .,.,,D      10,10,6
//! ```
//!
//! The spaces may be floor, and so may the empty fields, and `10` may be one tile. In each the
//! separators are uneven. So where no header confirms the width, they must be even.

use core::ops::Range;

use super::error::ParseErrorKind::{self, AmbiguousSpaces, EmptyField, UnevenIndent};
use super::legend::{Kind, Legend};
use super::marks::Marks;
use super::scan::{char_at, part};

/// What is wrong with a row, and at which column and byte of it.
pub(crate) type Flaw = (ParseErrorKind, usize, usize);

/// The separators before a cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Gap {
    /// Commas, semicolons and tabs, each of which ends a field.
    pub delimiters: usize,
    pub spaces: usize,
}

impl Gap {
    const NONE: Self = Self { delimiters: 0, spaces: 0 };

    #[inline]
    pub const fn of(text: &[u8], legend: &Legend) -> Self {
        let (mut commas, mut tabs, mut spaces, mut at) = (0, 0, 0, 0);
        while at < text.len() {
            let character;
            (character, at) = char_at(text, at);
            match character {
                ',' | ';' => commas += 1,
                '\t' => tabs += 1,
                ' ' | '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => spaces += 1,
                _ => {}
            }
        }
        // Blanks that only align fields or tiles do not count.
        let delimiters = if commas > 0 { commas } else { tabs };
        Self { delimiters, spaces: if delimiters > 0 || legend.has_tiles() { 0 } else { spaces } }
    }
}

/// The gaps that all rows of a level with no header must share. Each is set where it is first seen.
#[derive(Clone, Copy)]
pub(crate) struct Spacing {
    indent: Option<Gap>,
    pub gap: Option<Gap>,
    /// The first gap that is out of line with those.
    pub uneven: Option<Flaw>,
}

impl Spacing {
    pub const UNKNOWN: Self = Self { indent: None, gap: None, uneven: None };

    /// Whether a row with no separators agrees with it.
    pub const fn is_tight(&self) -> bool {
        matches!((self.indent, self.gap), (None | Some(Gap::NONE), None | Some(Gap::NONE)))
    }

    /// Takes note of these `bytes` of a row, which are the separators before the mark in `column`.
    #[inline]
    pub const fn note(&mut self, row: &[u8], bytes: Range<usize>, column: usize, legend: &Legend) {
        let is_indent = column == 0;
        // Where empty fields are cells, an indent only aligns the first of them.
        if self.uneven.is_some() || (is_indent && legend.empty.is_some()) {
            return;
        }
        let found = Gap::of(part(row, bytes.start, bytes.end), legend);
        let has_fields = !matches!(self.gap, Some(Gap { delimiters: 0, .. }));
        let known = if is_indent { &mut self.indent } else { &mut self.gap };
        let expected = if let Some(expected) = *known { expected } else { found };
        *known = Some(expected);
        let is_alike = found.delimiters == expected.delimiters && found.spaces == expected.spaces;
        let kind = match (is_indent, is_alike) {
            (false, _) if found.delimiters > 1 => EmptyField,
            (_, true) => return,
            (true, _) if has_fields && found.delimiters != expected.delimiters => EmptyField,
            (true, _) => UnevenIndent,
            (false, _) => AmbiguousSpaces,
        };
        self.uneven = Some((kind, column, bytes.end));
    }
}

/// What a line would hold if it were a row. This helps to tell rows from other lines.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub marks: usize,
    /// The marks that are no cells, such as the `?` in `S?D`.
    pub strangers: usize,
    pub starts: usize,
    pub doors: usize,
    pub spacing: Spacing,
}

impl Layout {
    pub const fn of(row: &[u8], legend: &Legend) -> Self {
        Self::expecting(Spacing::UNKNOWN, row, legend)
    }

    /// The layout of a row that should have the `spacing` of another.
    pub const fn expecting(spacing: Spacing, row: &[u8], legend: &Legend) -> Self {
        let mut layout = Self { marks: 0, strangers: 0, starts: 0, doors: 0, spacing };
        let (mut marks, mut end) = (Marks::new(row, legend), 0);
        while let Some((mark, bytes)) = marks.next() {
            layout.spacing.note(row, end..bytes.start, layout.marks, legend);
            layout.marks += 1;
            layout.strangers += mark.is_err() as usize;
            layout.starts += matches!(mark, Ok(Kind::Start)) as usize;
            layout.doors += matches!(mark, Ok(Kind::Door)) as usize;
            end = bytes.end;
        }
        layout
    }

    /// Whether the line marks a start or a door that its level could not do without.
    pub const fn marks_an_end(&self, legend: &Legend) -> bool {
        self.starts > 0 || (self.doors > 0 && legend.given_door.is_none())
    }

    /// Whether the line is cells, but for one slip if it is long enough to show that.
    pub const fn is_mostly_cells(&self) -> bool {
        self.strangers <= (self.marks > 2) as usize
    }
}
