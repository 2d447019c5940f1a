//! The passages that lead from the swept cells to the rest.

use crate::base::set::Index;
use crate::engine::floor::{Floor, Side};

/// The most passages in a cut. Reading order needs no more than 33.
pub(super) const MAX_WIDTH: usize = 48;

/// A passage of a cut: the cell that it enters, and in the low two bits by which [`Side`].
pub(super) type Crossing = u16;

/// The passages out of the swept cells, clockwise around them.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub crossings: [Crossing; MAX_WIDTH],
    pub width: u8,
}

/// How sweeping a cell changes the cut. First `turn` crossings move from its front to its back.
/// Then the `ins` crossings from `at` on, which enter the cell, give way to `outs` that leave it.
#[derive(Clone, Copy)]
pub(super) struct Splice {
    pub turn: u8,
    pub at: u8,
    pub ins: u8,
    pub outs: u8,
}

impl Cut {
    pub const EMPTY: Self = Self { crossings: [0; MAX_WIDTH], width: 0 };

    pub const fn cell(&self, place: u8) -> Index {
        self.crossings[place as usize] >> 2
    }

    /// `None` if the crossings into `cell` are not side by side, so that to sweep it would split the
    /// rest of the board, or if the cut would grow too wide.
    pub const fn splice(&self, floor: &Floor, cell: Index) -> Option<Splice> {
        let mut places = 0u64;
        each!(0..self.width, |place| places |= ((self.cell(place) == cell) as u64) << place);
        let ins = places.count_ones() as u8;
        let outs = floor.sides[cell as usize].count_ones() as u8 - ins;
        let wraps = ins < self.width && places & 1 == 1 && places >> (self.width - 1) == 1;
        let turn = if wraps { places.trailing_ones() as u8 } else { 0 };
        places = places >> turn | ((1 << turn) - 1) << (self.width - turn);
        let at = places.trailing_zeros() as u8 % 64;
        if places >> at == (1 << ins) - 1 && (self.width - ins + outs) as usize <= MAX_WIDTH {
            Some(Splice { turn, at, ins, outs })
        } else {
            None
        }
    }

    /// The cut once `cell` is swept.
    pub const fn after(&self, floor: &Floor, cell: Index, splice: Splice) -> Self {
        let Splice { turn, at, ins, .. } = splice;
        let (mut next, mut onward, mut entry) = (Self::EMPTY, floor.sides[cell as usize], 0);
        each!(0..at, |place| next.push(self.turned(place, turn)));
        each!(at..at + ins, |place| {
            entry = self.turned(place, turn) as Side & 3;
            onward ^= 1 << entry;
        });
        each!(0..4, |quarter| {
            let side = (entry + quarter) % 4;
            if onward >> side & 1 == 1 {
                next.push(floor.across(cell, side) << 2 | (side ^ 2) as u16);
            }
        });
        each!(at + ins..self.width, |place| next.push(self.turned(place, turn)));
        next
    }

    const fn turned(&self, place: u8, turn: u8) -> Crossing {
        let place = place + turn;
        self.crossings[if place < self.width { place } else { place - self.width } as usize]
    }

    const fn push(&mut self, crossing: Crossing) {
        self.crossings[self.width as usize] = crossing;
        self.width += 1;
    }
}
