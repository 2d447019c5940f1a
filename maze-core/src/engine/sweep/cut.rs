//! The corridors that lead from the swept junctions to the rest.
//!
//! A corridor is swept together with the first of its two junctions. It may have no cells of its own.

use crate::base::set::Index;
use crate::engine::floor::{Floor, Passage};

/// The most crossings in a cut. Reading order needs no more than 33.
pub(super) const MAX_WIDTH: usize = 48;

/// The crossings out of the swept cells, clockwise around them.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    /// For each, the junction that it enters, and by which side.
    pub crossings: [Passage; MAX_WIDTH],
    pub width: u8,
}

/// How sweeping a junction changes the cut. First `rotation` crossings move from its front to its back.
/// Then the `ins` crossings from `at` on, which enter the junction, give way to `outs` that leave it.
#[derive(Clone, Copy)]
pub(super) struct Splice {
    pub rotation: u8,
    pub at: u8,
    pub ins: u8,
    pub outs: u8,
}

/// The corridors that leave a junction, in the order of the cut.
#[derive(Clone, Copy)]
pub(super) struct Exits {
    /// The side of the junction at which each begins.
    pub sides: [u8; 4],
    /// The cells of each.
    pub cells: [u16; 4],
}

impl Cut {
    pub const EMPTY: Self = Self { crossings: [Passage::NONE; MAX_WIDTH], width: 0 };

    pub const fn cell(&self, place: u8) -> Index {
        self.crossings[place as usize].cell()
    }

    /// `None` if the crossings into `cell` are not side by side, so that to sweep it would split the
    /// rest of the board, or if the cut would grow too wide.
    pub const fn splice(&self, floor: &Floor, cell: Index) -> Option<Splice> {
        let mut places = 0u64;
        each!(0..self.width, |place| places |= ((self.cell(place) == cell) as u64) << place);
        let ins = places.count_ones() as u8;
        let outs = floor.sides[cell as usize].count_ones() as u8 - ins;
        // If they run over the end of the list, rotate it until they all come last.
        let wraps = ins < self.width && places & 1 == 1 && places >> (self.width - 1) == 1;
        let rotation = if wraps { places.trailing_ones() as u8 } else { 0 };
        let moved_to_back = ((1 << rotation) - 1) << (self.width - rotation);
        places = (places >> rotation) | moved_to_back;
        // No crossing enters the first junction.
        let at = if ins == 0 { 0 } else { places.trailing_zeros() as u8 };
        let are_side_by_side = places >> at == (1 << ins) - 1;
        if are_side_by_side && (self.width - ins + outs) as usize <= MAX_WIDTH {
            Some(Splice { rotation, at, ins, outs })
        } else {
            None
        }
    }

    /// The cut once `cell` is swept, and the corridors that have become part of it.
    pub const fn after(&self, floor: &Floor, cell: Index, splice: Splice) -> (Self, Exits) {
        let Splice { rotation, at, ins, .. } = splice;
        let (mut next, mut exits) = (Self::EMPTY, Exits { sides: [0; 4], cells: [0; 4] });
        each!(0..at, |place| next.push(self.rotated(place, rotation)));

        let (mut unswept_sides, mut last_entry) = (floor.sides[cell as usize], 0);
        each!(at..at + ins, |place| {
            last_entry = self.rotated(place, rotation).side();
            unswept_sides ^= 1 << last_entry;
        });
        each!(0..4, |quarter| {
            let side = (last_entry + quarter) % 4;
            if unswept_sides >> side & 1 == 1 {
                let (out, mut exit) = ((next.width - at) as usize, Passage::new(cell, side));
                exits.sides[out] = side;
                while let Some(onward) = floor.onward(exit) {
                    exit = onward;
                    exits.cells[out] += 1;
                }
                next.push(floor.reversed(exit));
            }
        });

        each!(at + ins..self.width, |place| next.push(self.rotated(place, rotation)));
        (next, exits)
    }

    const fn rotated(&self, place: u8, rotation: u8) -> Passage {
        let place = place + rotation;
        self.crossings[if place < self.width { place } else { place - self.width } as usize]
    }

    const fn push(&mut self, crossing: Passage) {
        self.crossings[self.width as usize] = crossing;
        self.width += 1;
    }
}
