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

    /// The one move of `exits`, if it has one.
    pub const fn only(exits: Exits) -> Self {
        // Turns 1, 2, 4 and 8 into 0, 1, 2 and 3. A Cortex-M0 has no instruction to count zeros.
        Self { moves: (exits >> 1) - (exits >> 3), state: (exits != 0) as u8 }
    }

    /// The moves of `exits`, ordered by `drawbacks`: a move that has an earlier drawback comes after
    /// one that does not.
    pub const fn ranked(exits: Exits, drawbacks: [Exits; 5]) -> Self {
        // Gives each of the four bits a byte of its own.
        macro_rules! spread {
            ($exits:expr) => {
                (($exits & 15) as u32 * 0x0020_4081) & 0x0101_0101
            };
        }
        // Each move's byte is its key: from the top, whether it is no exit, its drawbacks, itself.
        let keys = spread!(!exits) << 7
            | spread!(drawbacks[0]) << 6
            | spread!(drawbacks[1]) << 5
            | spread!(drawbacks[2]) << 4
            | spread!(drawbacks[3]) << 3
            | spread!(drawbacks[4]) << 2
            | 0x0302_0100;
        let [mut a, mut b, mut c, mut d] = keys.to_le_bytes();
        // A sorting network, since const evaluation charges for each turn of a loop.
        macro_rules! sort {
            ($($low:ident $high:ident),+) => {$(
                ($low, $high) = if $low < $high { ($low, $high) } else { ($high, $low) };
            )+};
        }
        sort!(a b, c d, a c, b d, b c);
        let len = 4 - (a >> 7) - (b >> 7) - (c >> 7) - (d >> 7);
        let moves = a & 3 | (b & 3) << 2 | (c & 3) << 4 | d << 6;
        Self { moves, state: if len > 1 { len + HAD_A_CHOICE } else { len } }
    }

    pub const fn first(self) -> Option<Move> {
        if self.state & !HAD_A_CHOICE != 0 {
            Some(Move::ALL[self.moves as usize % 4])
        } else {
            None
        }
    }

    /// Crosses off the first move, which there must be.
    pub const fn take_first(&mut self) -> Move {
        let first = Move::ALL[self.moves as usize % 4];
        (self.moves, self.state) = (self.moves >> 2, self.state - 1);
        first
    }

    /// Whether there was more than one move to begin with.
    pub const fn had_a_choice(self) -> bool {
        self.state >= HAD_A_CHOICE
    }
}
