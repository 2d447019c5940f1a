//! Telling spaces that part cells from spaces that may be floor.
//!
//! ```text
//! S . #      #S #
//! . . D      ## #
//!            # D#
//! ```
//!
//! To drop the spaces on the right would give a narrower maze, and prove things about that one. So
//! a grid is refused if it has no floor and its cells are unevenly or widely spaced, or if its
//! lines are equally long with spaces in different places, unless it is plainly in the judge's style.

use super::legend::{Kind, Legend};
use super::scan::{char_at, is_separator};
use crate::Cell;

#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "each is a sign of its own")]
pub(super) struct Spacing {
    /// A bit for each number of spaces that was seen between two cells.
    gaps: u32,
    /// A bit for each length of a line that holds nothing else.
    blank_lengths: u64,
    /// The length of the first row, and a bit for each of its spaces.
    first: Option<(u32, u64)>,
    is_ragged: bool,
    is_shifted: bool,
    /// Two cells have several spaces between them, and no comma.
    pub has_run: bool,
    /// It has `#` for a wall, or a wall in its first corner, as maps with blank floor do.
    pub is_map: bool,
    pub has_floor: bool,
    /// The space to point at: the first between two cells, or else the first.
    pub space: Option<(Cell, usize)>,
}

impl Spacing {
    pub const NONE: Self = Self {
        gaps: 0,
        blank_lengths: 0,
        first: None,
        is_ragged: false,
        is_shifted: false,
        has_run: false,
        is_map: false,
        has_floor: false,
        space: None,
    };

    /// Takes note of the row `text[from..to]`, which has that many cells.
    #[inline]
    pub const fn row(&mut self, text: &[u8], from: usize, to: usize, row: u8, cells: u32) {
        let (length, spaces) = if to - from == cells as usize {
            self.gaps |= (cells > 1) as u32;
            (cells, 0)
        } else {
            self.measure(text, from, to, row)
        };
        match self.first {
            None => self.first = Some((length, spaces)),
            Some(first) => {
                self.is_ragged |= length != first.0;
                self.is_shifted |= spaces != first.1;
            }
        }
    }

    const fn measure(&mut self, text: &[u8], mut at: usize, to: usize, row: u8) -> (u32, u64) {
        let (mut length, mut spaces, mut gap, mut commas) = (0u32, 0, 0, 0u32);
        let (mut cell, mut gap_start) = (Cell { row, column: 0 }, at);
        while at < to {
            let (character, next) = char_at(text, at);
            if matches!(character, ' ' | '\t' | '\u{A0}') {
                gap_start = if gap == 0 { at } else { gap_start };
                (spaces, gap) = (spaces | 1 << (length % 64), gap % 31 + 1);
                if self.space.is_none() {
                    self.space = Some((cell, at));
                }
            } else if matches!(character, ',' | ';') {
                commas = commas.saturating_add(1);
            } else if !is_separator(character) {
                if cell.column > 0 {
                    if gap > 0 && self.gaps <= 1 {
                        self.space = Some((cell, gap_start));
                    }
                    self.has_run |= gap > 1 && commas == 0;
                    self.gaps |= 1 << gap;
                }
                (cell.column, gap, commas) = (cell.column.saturating_add(1), 0, 0);
            }
            (length, at) = (length.saturating_add((character != '\u{FEFF}') as u32), next);
        }
        (length, spaces)
    }

    /// Takes note of a line without cells, which may be a whole row of floor.
    pub const fn blank(&mut self, text: &[u8], from: usize, to: usize) {
        let (length, spaces) = { Self::NONE }.measure(text, from, to, 0);
        if length < 64 && spaces != 0 {
            self.blank_lengths |= 1 << length;
        }
    }

    /// Whether spaces may be cells. A header that the rows fit accounts for wide spacing.
    pub const fn is_doubtful(&self, fits_header: bool, legend: &Legend) -> bool {
        let Some((length, _)) = self.first else { return false };
        let has_blank_row = length < 64 && self.blank_lengths >> length & 1 == 1;
        let is_doubtful = if self.has_floor {
            self.is_map && self.is_shifted && !self.is_ragged && !legend.names(Kind::Floor)
        } else {
            self.gaps.count_ones() > 1
                || (self.has_run && !fits_header)
                || ((self.is_shifted || has_blank_row) && !self.is_ragged)
        };
        is_doubtful && !legend.claims(' ') && !legend.has_tiles() && legend.empty.is_none()
    }
}
