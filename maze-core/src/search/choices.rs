//! The moves still to try from one cell, in order.

use super::board::Exits;
use crate::Move;

/// A queue of up to four moves: two bits each, lowest first, under a single 1 that marks the end.
#[derive(Clone, Copy)]
pub(super) struct Choices(u16);

impl Choices {
    pub const NONE: Self = Self(1);

    /// The one move of `exits`.
    pub const fn only(exits: Exits) -> Self {
        Self(1 << 2 | exits.trailing_zeros() as u16)
    }

    /// The moves of `exits`, with those last that have the weightiest `drawbacks`, which come
    /// weightiest first. `shuffle`, from 0 to 3, picks how ties fall.
    pub const fn ranked(exits: Exits, drawbacks: [Exits; 4], shuffle: u32) -> Self {
        // A set of the numbers `4 * rank + tie`, which sorts them.
        let mut sorted = 0u64;
        let mut step = 0;
        while step < 4 {
            let [a, b, c, d] = drawbacks;
            let rank =
                (a >> step & 1) << 3 | (b >> step & 1) << 2 | (c >> step & 1) << 1 | d >> step & 1;
            sorted |= ((exits >> step & 1) as u64) << (4 * rank as u32 + (step ^ shuffle));
            step += 1;
        }
        let mut queue = 1;
        while sorted != 0 {
            let worst = sorted.ilog2();
            queue = queue << 2 | ((worst % 4) ^ shuffle) as u16;
            sorted ^= 1 << worst;
        }
        Self(queue)
    }

    pub const fn first(self) -> Option<Move> {
        if self.0 > 1 { Some(Move::ALL[self.0 as usize % 4]) } else { None }
    }

    pub const fn drop_first(&mut self) {
        self.0 >>= 2;
    }
}
