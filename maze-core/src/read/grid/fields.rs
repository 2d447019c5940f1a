//! Rows from a spreadsheet or a tile editor, whose cells stand in fields.
//!
//! Separators are dropped and each character is a cell, which would misread both of these:
//!
//! ```text
//! 2,,1,0     5,10,10
//! 0,0,,3     10,10,6
//! ```
//!
//! On the left, cells would slide into the empty fields. On the right, `10` would be two cells.

use super::legend::Legend;
use super::marks::{delimiters, next_word};
use super::scan::number;
use crate::Cell;

/// A cell, and its offset in the text.
pub(super) type Place = (Cell, usize);

/// The empty fields of one row. Those after its last cell do not count.
#[derive(Clone, Copy)]
pub(super) struct EmptyFields {
    /// A bit for each of them.
    fields: u64,
    /// The cell after the first empty field that stands between two cells.
    pub after_inner: Option<Place>,
    first_cell: Place,
    pub has_commas: bool,
    /// The tabs that split the row, unless they are sure to mark fields.
    tabs: usize,
    /// All its delimiters, and those before its last cell.
    delimiters: (usize, usize),
    /// It has cells in several fields.
    pub is_split: bool,
}

impl EmptyFields {
    /// Those of the row `text[from..to]`. Commas and semicolons split it, or tabs if it has neither.
    pub const fn of(text: &[u8], from: usize, to: usize, row: u8, legend: &Legend) -> Self {
        let has_commas = delimiters(text, from, to, true, legend) > 0;
        let tabs = if has_commas || legend.has_tiles() {
            0
        } else {
            delimiters(text, from, to, false, legend)
        };
        let mut cell = Cell { row, column: 0 };
        let delimiters_in_all = delimiters(text, from, to, has_commas, legend);
        let mut empty = Self {
            fields: 0,
            after_inner: None,
            first_cell: (cell, from),
            has_commas,
            tabs,
            delimiters: (delimiters_in_all, usize::MAX),
            is_split: false,
        };
        let (mut at, mut field) = (from, 0);
        while let Some(word) = next_word(text, at, to, legend) {
            let passed = delimiters(text, at, word.bytes.start, has_commas, legend);
            let is_first = at == from;
            // After a cell, the first delimiter only ends that cell's field.
            let first_empty = if is_first { field } else { field + 1 };
            field += passed;
            each!(first_empty..field, |index| empty.fields |= 1 << (index % 64));
            if is_first {
                empty.first_cell = (cell, word.bytes.start);
            } else if passed > 1 && empty.after_inner.is_none() {
                empty.after_inner = Some((cell, word.bytes.start));
            }
            empty.is_split |= !is_first && passed > 0;
            empty.delimiters.1 = field;
            let cells = if legend.has_tiles() { 1 } else { word.chars as u8 };
            cell.column = cell.column.saturating_add(cells);
            at = word.bytes.end;
        }
        empty
    }

    /// A cell near an empty field, if two rows have as many fields and do not fill the same ones.
    pub const fn staggered(&self, later: &Self) -> Option<Place> {
        let is_alike = self.fields == later.fields && self.delimiters.1 == later.delimiters.1;
        if is_alike || self.delimiters.0 != later.delimiters.0 || self.delimiters.0 == 0 {
            return None;
        }
        Some(if self.fields == 0 { later.first_cell } else { self.first_cell })
    }

    /// The cell after an empty field that only one of two rows has.
    pub const fn unlike(&self, later: &Self) -> Option<Place> {
        let only_in_one = self.fields ^ later.fields;
        // A spreadsheet writes as many tabs in every row. Any others only indent or align.
        if only_in_one == 0 || self.tabs != later.tabs {
            return None;
        }
        let row = if self.fields >> only_in_one.trailing_zeros() & 1 == 1 { self } else { later };
        if row.after_inner.is_some() { row.after_inner } else { Some(row.first_cell) }
    }
}

/// The first number of several characters, if the row `text[from..to]` looks like a row of tiles:
/// it has several fields, and a legend of characters would split one of them.
pub(super) const fn long_number(
    text: &[u8],
    mut from: usize,
    to: usize,
    row: u8,
    legend: &Legend,
) -> Option<Place> {
    let (mut found, mut fields) = (None, 0u8);
    while let Some(word) = next_word(text, from, to, legend) {
        let is_number = number(text, word.bytes.start, word.bytes.end).is_some();
        // With the usual letters no digit is a cell, so only a row of nothing but numbers is tiles.
        if !is_number && !legend.is_custom {
            return None;
        }
        if is_number && word.chars > 1 && found.is_none() {
            found = Some((Cell { row, column: fields }, word.bytes.start));
        }
        fields = fields.saturating_add(1);
        from = word.bytes.end;
    }
    if fields > 1 && !legend.has_tiles() { found } else { None }
}
