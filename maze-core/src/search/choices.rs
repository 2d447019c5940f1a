//! The moves still to try from one cell, in order.

use crate::Move;

/// A queue of up to four moves: two bits each, lowest first, under a single 1 that marks the end.
#[derive(Clone, Copy)]
pub(super) struct Choices(u16);

impl Choices {
    pub const NONE: Self = Self(1);

    /// Puts `step` before the others.
    pub const fn push(&mut self, step: Move) {
        self.0 = self.0 << 2 | step as u16;
    }

    pub const fn first(self) -> Option<Move> {
        if self.0 > 1 { Some(Move::ALL[self.0 as usize % 4]) } else { None }
    }

    pub const fn drop_first(&mut self) {
        self.0 >>= 2;
    }
}
