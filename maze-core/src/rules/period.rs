//! **Period.** Between pillars, every way round is longer than the direct one by a multiple of 4.
//!
//! ```text
//! @....
//! .X.X.    routes take 8, 12 or 16 steps
//! .....
//! .X.X.
//! ....D
//! ```
//!
//! A route is a chain of corridors between junctions. Mark each junction with the length of any one
//! way to it from the walker. The *detour* of a corridor, walked in one direction, is its length
//! less the rise of the marks. The rises add up to the same on every route, so two routes differ by
//! sums of detours, and any number that divides every detour divides that difference.

use super::board::{Board, Exits};
use super::pace::{Pace, Paused, STEP, in_one_go, pace};
use super::region::Region;
use crate::Move;
use crate::base::set::{Index, PerCell, Set, first, only};

/// A walk along every corridor, in each direction that a route could take it.
pub(super) struct Corridors<const W: usize> {
    /// The junctions that are marked, but whose corridors are yet to be walked.
    waiting: Set<W>,
    /// The junction whose corridors are being walked, and those that are left.
    junction: Index,
    exits: Exits,
    /// The place in a corridor, the length of this way to it, and the move onward if there is one.
    cell: Index,
    length: u16,
    onward: Exits,
    /// The greatest number that divides every detour so far.
    divisor: u16,
    has_junction: bool,
}

impl<const W: usize> Corridors<W> {
    /// The `marks` count from 1, as zero stands for none.
    pub const fn new(region: &Region<W>, marks: &mut PerCell<u16, W>) -> Self {
        *marks = [[0; 64]; W];
        slot!(marks, region.walker) = 1;
        Self {
            waiting: only(region.walker),
            junction: 0,
            exits: 0,
            cell: 0,
            length: 0,
            onward: 0,
            divisor: 0,
            has_junction: false,
        }
    }

    /// See [`Region::period`].
    pub const fn period(
        &mut self,
        board: &Board<W>,
        region: &Region<W>,
        marks: &mut PerCell<u16, W>,
        pace: &mut Pace,
    ) -> Result<u16, Paused> {
        // Every detour is even, so 2 is final.
        while self.divisor != 2 {
            pace!(pace, STEP);
            if self.onward != 0 {
                self.step(board, region, marks);
            } else if self.exits != 0 {
                self.onward = self.exits & !(self.exits - 1);
                self.exits ^= self.onward;
                (self.cell, self.length) = (self.junction, slot!(marks, self.junction));
            } else if any!(self.waiting) {
                self.junction = first(&self.waiting);
                remove!(self.waiting, self.junction);
                self.exits = board.exits(self.junction, &region.cells);
                self.has_junction |= self.exits.count_ones() > 2;
            } else {
                break;
            }
        }
        Ok(if self.has_junction && self.divisor > 0 { self.divisor } else { 2 })
    }

    const fn step(&mut self, board: &Board<W>, region: &Region<W>, marks: &mut PerCell<u16, W>) {
        let step = Move::ALL[self.onward.trailing_zeros() as usize % 4];
        let cell = board.after(self.cell, step);
        let onward = board.exits(cell, &region.cells) & !(1 << step.opposite() as u8);
        (self.cell, self.length, self.onward) = (cell, self.length + 1, 0);
        if cell == region.walker {
            // No route comes back to the walker.
        } else if cell != region.door && onward.count_ones() < 2 {
            self.onward = onward;
        } else if slot!(marks, cell) > 0 {
            self.divisor = gcd(self.divisor, self.length.abs_diff(slot!(marks, cell)));
        } else {
            slot!(marks, cell) = self.length;
            if cell != region.door {
                insert!(self.waiting, cell);
            }
        }
    }
}

impl<const W: usize> Region<W> {
    /// An even number that divides the difference between any two routes. A region with no junction
    /// has at most two routes, which make no pattern, so there it is just 2.
    // Out of line, so that its table leaves the stack when it returns.
    #[inline(never)]
    pub const fn period(&self, board: &Board<W>) -> u16 {
        let marks = &mut [[0; 64]; W];
        let mut corridors = Corridors::new(self, marks);
        in_one_go!(|pace| corridors.period(board, self, marks, pace))
    }
}

const fn gcd(mut one: u16, mut other: u16) -> u16 {
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}
