//! The cells of one row, one at a time.

use core::ops::Range;

use super::Legend;
use super::fields::delimiters;
use super::legend::Mark;

/// What stands in a row for each cell, and where. Separators are left out.
pub(crate) struct Marks<'a> {
    text: &'a [u8],
    at: usize,
    to: usize,
    legend: &'a Legend<'a>,
    /// Commas and semicolons split this row into fields, so tabs do not.
    has_commas: bool,
    /// The legend makes a cell of an empty field, and the field so far is one.
    is_empty_field: bool,
}

impl<'a> Marks<'a> {
    /// Starts on the row `text[from..to]`. A blank line has no fields, not one that is empty.
    #[inline]
    pub const fn new(text: &'a [u8], from: usize, to: usize, legend: &'a Legend) -> Self {
        let has_commas = legend.empty.is_some() && delimiters(text, from, to, true, legend) > 0;
        let has_tabs = legend.empty.is_some() && delimiters(text, from, to, false, legend) > 0;
        Self { text, at: from, to, legend, has_commas, is_empty_field: has_commas || has_tabs }
    }

    #[inline]
    pub const fn next(&mut self) -> Option<(Mark, Range<usize>)> {
        loop {
            let at = self.at;
            if let Some(kind) = self.legend.empty
                && (at == self.to || self.is_delimiter(at))
            {
                if core::mem::replace(&mut self.is_empty_field, false) {
                    return Some((Mark::Cell(kind), at..at));
                }
                self.is_empty_field = at < self.to;
            }
            if at >= self.to {
                return None;
            }
            let mark;
            (mark, self.at) = self.legend.mark_at(self.text, at, self.to);
            if !matches!(mark, Mark::Separator) {
                self.is_empty_field = false;
                return Some((mark, at..self.at));
            }
        }
    }

    const fn is_delimiter(&self, at: usize) -> bool {
        delimiters(self.text, at, at + 1, self.has_commas, self.legend) > 0
    }
}
