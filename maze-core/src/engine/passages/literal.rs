//! Names for the passages, and for the two things that can be said of each.

use crate::base::set::Index;
use crate::engine::floor::{Floor, LEFT, MAX_CELLS, Side, UP};

/// A fifth side, for the passage from an end to the outside.
pub(super) const EXIT: Side = 4;

/// Each passage belongs to one cell, as its right side, its lower side or its exit.
pub(super) const PASSAGES: usize = 3 * MAX_CELLS;

/// The claim that a passage is taken, or that it is lost: twice its number, plus one if it is lost.
#[derive(Clone, Copy)]
pub(super) struct Literal(pub u16);

impl Literal {
    /// That the passage on one side of a cell is taken.
    #[inline]
    pub const fn taken(floor: &Floor, cell: Index, side: Side) -> Self {
        let (owner, side) = if matches!(side, UP | LEFT) {
            (floor.across(cell, side), side ^ 2)
        } else {
            (cell, side)
        };
        Self(2 * (side as u16 / 2 * MAX_CELLS as u16 + owner))
    }

    #[inline]
    pub const fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub const fn is_taken(self) -> bool {
        self.0 & 1 == 0
    }

    /// The number of its passage, which is below [`PASSAGES`].
    #[inline]
    pub const fn passage(self) -> usize {
        self.0 as usize / 2
    }

    /// The cell that its passage belongs to.
    #[inline]
    pub const fn cell(self) -> Index {
        self.0 / 2 % MAX_CELLS as Index
    }

    /// The side of that cell.
    #[inline]
    pub const fn side(self) -> Side {
        1 << (self.0 / 2 / MAX_CELLS as u16)
    }
}
