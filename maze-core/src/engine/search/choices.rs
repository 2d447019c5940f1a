//! The moves to try from one cell, in order.

use crate::Move;
use crate::rules::board::Exits;

/// A queue of up to four moves, in two bytes because the stack holds one for each step.
#[derive(Clone, Copy)]
pub(super) struct Choices {
    /// Two bits a move, the next one lowest.
    moves: u8,
    /// How many moves are left, plus [`HAD_A_CHOICE`].
    state: u8,
}

const HAD_A_CHOICE: u8 = 8;

impl Choices {
    pub const NONE: Self = Self { moves: 0, state: 0 };

    /// The one move of `exits`.
    pub const fn only(exits: Exits) -> Self {
        // Turns 1, 2, 4 and 8 into 0, 1, 2 and 3. A Cortex-M0 has no instruction to count zeros.
        Self { moves: (exits >> 1) - (exits >> 3), state: 1 }
    }

    /// The moves of `exits`, ordered by `drawbacks`: a move that has an earlier drawback comes after
    /// one that does not.
    pub const fn ranked(mut exits: Exits, drawbacks: [Exits; 5]) -> Self {
        let (mut moves, mut len) = (0, 0);
        while exits != 0 {
            let mut best = exits;
            macro_rules! avoid {
                ($($index:literal)+) => {$(
                    let without = best & !drawbacks[$index];
                    best = if without == 0 { best } else { without };
                )+};
            }
            // Unrolled, since const evaluation charges for each turn of a loop.
            avoid!(0 1 2 3 4);
            let lowest = best & !(best - 1);
            moves |= Self::only(lowest).moves << (2 * len);
            (exits, len) = (exits ^ lowest, len + 1);
        }
        Self { moves, state: if len > 1 { len + HAD_A_CHOICE } else { len } }
    }

    pub const fn first(self) -> Option<Move> {
        if self.state & !HAD_A_CHOICE != 0 {
            Some(Move::ALL[self.moves as usize % 4])
        } else {
            None
        }
    }

    pub const fn drop_first(&mut self) {
        (self.moves, self.state) = (self.moves >> 2, self.state - 1);
    }

    /// Whether there was more than one move to begin with.
    pub const fn had_a_choice(self) -> bool {
        self.state >= HAD_A_CHOICE
    }
}
