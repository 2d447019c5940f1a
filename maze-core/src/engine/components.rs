//! Union-find over the cells of a board.

use super::floor::{Floor, MAX_CELLS, ONWARD_SIDES};
use crate::base::set::Index;

/// For each cell its parent, or for the root of a component the negated size of that.
pub(super) struct Components([i16; MAX_CELLS]);

impl Components {
    /// Every cell by itself.
    pub const APART: Self = Self([-1; MAX_CELLS]);

    /// Becomes the components that the passages of `floor` make.
    pub const fn reset(&mut self, floor: &Floor) {
        each!(0..floor.cells as usize, |cell| self.0[cell] = -1);
        each!(0..floor.cells, |cell| {
            each!(ONWARD_SIDES, |side| {
                if floor.has(cell, side) {
                    self.unite(cell, floor.across(cell, side));
                }
            });
        });
    }

    /// The cell that stands for the component of `cell`.
    pub const fn root(&self, mut cell: Index) -> Index {
        while self.0[cell as usize] >= 0 {
            cell = self.0[cell as usize].cast_unsigned();
        }
        cell
    }

    /// The number of cells in the component of `cell`.
    pub const fn size(&self, cell: Index) -> u16 {
        self.0[self.root(cell) as usize].unsigned_abs()
    }

    /// Joins the components of two cells, and returns whether they were apart.
    pub const fn unite(&mut self, one: Index, other: Index) -> bool {
        let (one, other) = (self.root(one) as usize, self.root(other) as usize);
        if one == other {
            return false;
        }
        let (large, small) = if self.0[one] < self.0[other] { (one, other) } else { (other, one) };
        self.0[large] += self.0[small];
        self.0[small] = (large as u16).cast_signed();
        true
    }
}
