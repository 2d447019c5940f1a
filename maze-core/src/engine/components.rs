//! The parts that some passages make of a board, by union-find.

use super::floor::{DOWN, Floor, LEFT, MAX_CELLS, ONWARD_SIDES, RIGHT, Side, UP};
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

    /// Becomes the components of `cover`, once it has joined all that it can. Where two of them run
    /// along opposite sides of a square of four cells, it swaps those passages for the square's other
    /// two. It adds only passages that are `allowed`, and removes none that are `forced`.
    ///
    /// ```text
    /// S-----D      S-+ +-D
    ///   +-+    to    | |
    ///   +-+          +-+
    /// ```
    pub const fn join_cycles(&mut self, cover: &mut Floor, allowed: &Floor, forced: &Floor) {
        // The sides of the square, as its top left and its bottom right cell see them.
        const FIRST: u8 = 1 << RIGHT | 1 << DOWN;
        const LAST: u8 = 1 << LEFT | 1 << UP;
        self.reset(cover);
        let mut has_joined = true;
        while has_joined {
            has_joined = false;
            each!(0..cover.cells as usize, |first| {
                let last = first + cover.columns as usize + 1;
                if allowed.sides[first] & !forced.sides[first] & FIRST != FIRST
                    || allowed.sides[last] & !forced.sides[last] & LAST != LAST
                {
                    continue;
                }
                let square = cover.sides[first] & FIRST | cover.sides[last] & LAST;
                let is_parallel = square == 1 << RIGHT | 1 << LEFT || square == 1 << DOWN | 1 << UP;
                if is_parallel && self.unite(first as Index, last as Index) {
                    cover.sides[first] ^= FIRST;
                    cover.sides[first + 1] ^= 1 << LEFT | 1 << DOWN;
                    cover.sides[last - 1] ^= 1 << RIGHT | 1 << UP;
                    cover.sides[last] ^= LAST;
                    has_joined = true;
                }
            });
        }
    }

    /// The cell that stands for the component of `cell`.
    pub const fn root(&self, mut cell: Index) -> Index {
        while self.0[cell as usize] >= 0 {
            cell = self.0[cell as usize].cast_unsigned();
        }
        cell
    }

    #[inline]
    pub const fn is_root(&self, cell: Index) -> bool {
        self.0[cell as usize] < 0
    }

    /// Those of the `sides` of a cell that lead into another component.
    pub const fn gates(&self, floor: &Floor, cell: Index, sides: u8) -> u8 {
        let (own, mut gates) = (self.root(cell), 0);
        each_bit!(sides, |side| {
            if self.root(floor.across(cell, side as Side)) != own {
                gates |= 1 << side;
            }
        });
        gates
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
