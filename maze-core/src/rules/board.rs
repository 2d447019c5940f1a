//! The geometry of a board: which cells touch, and which colour each has.

use crate::Move;
use crate::base::set::{Index, Set, raised};

/// A set of moves: from the lowest bit, up, down, left and right.
pub(crate) type Exits = u8;

/// The [`Exits`] of the moves whose conditions hold. It has no branch to mispredict.
macro_rules! exits {
    ($up:expr, $down:expr, $left:expr, $right:expr) => {
        $up as Exits | ($down as Exits) << 1 | ($left as Exits) << 2 | ($right as Exits) << 3
    };
}
pub(super) use exits;

/// A value for each [`Move`].
pub(crate) struct ByMove<T> {
    pub up: T,
    pub down: T,
    pub left: T,
    pub right: T,
}

/// A rectangle of cells, without its walls.
///
/// Rows lie end to end with no guard column, which a board of exactly 64 cells has no room for.
/// So a sideways shift is masked, or it would wrap from one row into the next.
pub(crate) struct Board<const W: usize> {
    pub columns: Index,
    /// What each move adds to the index of a cell.
    pub strides: [i8; 4],
    /// Every cell but those of the last column.
    inner: Set<W>,
    /// The dark squares, were the board a chessboard. Every move changes colour.
    pub dark: Set<W>,
}

impl<const W: usize> Board<W> {
    pub const EMPTY: Self = Self { columns: 0, strides: [0; 4], inner: [0; W], dark: [0; W] };

    pub const fn new(mut rows: u8, columns: u8) -> Self {
        let whole_row = u32::MAX >> (32 - columns);
        let (mut inner, mut dark) = ([0; W], [0; W]);
        while rows > 0 {
            rows -= 1;
            (inner, dark) = (raised(&inner, columns), raised(&dark, columns));
            inner[0] |= (whole_row >> 1) as u64;
            dark[0] |= (whole_row & (0x5555_5555 << (rows % 2))) as u64;
        }
        let strides = [-columns.cast_signed(), columns.cast_signed(), -1, 1];
        Self { columns: columns as Index, strides, inner, dark }
    }

    /// For each move, the cells from which it leads into `set`.
    pub const fn leading_into(&self, set: &Set<W>) -> ByMove<Set<W>> {
        let mut all = ByMove { up: [0; W], down: [0; W], left: [0; W], right: [0; W] };
        for_words!(i => {
            let ByMove { up, down, left, right } = self.word_leading_into(set, i);
            (all.up[i], all.down[i], all.left[i], all.right[i]) = (up, down, left, right);
        });
        all
    }

    /// One word of [`leading_into`](Self::leading_into). A loop that uses each at once is quicker,
    /// and takes far less stack.
    #[cfg_attr(target_os = "none", inline(never))]
    pub const fn word_leading_into(&self, set: &Set<W>, i: usize) -> ByMove<u64> {
        let i = i % W;
        ByMove {
            up: raised_word!(i, self.columns, set),
            down: lowered_word!(i, self.columns, set),
            left: raised_word!(i, 1, set & self.inner),
            right: lowered_word!(i, 1, set) & self.inner[i],
        }
    }

    /// The moves that lead from `cell` into `set`.
    pub const fn exits(&self, cell: Index, set: &Set<W>) -> Exits {
        if W == 1 {
            // To shift one word is quicker than to look for its edges.
            let ByMove { up, down, left, right } = self.word_leading_into(set, 0);
            let at = cell % 64;
            return exits!(up >> at & 1, down >> at & 1, left >> at & 1, right >> at & 1);
        }
        let (columns, end) = (self.columns, 64 * W as Index);
        let (left, right) = (has!(self.inner, cell + end - 1), has!(self.inner, cell));
        self.around(cell, set) & exits!(cell >= columns, cell + columns < end, left, right)
    }

    /// Like [`exits`](Self::exits), but it may include moves that leave the board.
    pub const fn around(&self, cell: Index, set: &Set<W>) -> Exits {
        // `has!` wraps around, so even a cell that is off the board can be tested.
        let (cell, columns) = (cell as usize + 64 * W, self.columns as usize);
        exits!(
            has!(set, cell - columns),
            has!(set, cell + columns),
            has!(set, cell - 1),
            has!(set, cell + 1)
        )
    }

    /// The cell that a move leads to. The caller knows that it stays on the board.
    #[expect(clippy::cast_possible_wrap, clippy::cast_sign_loss, reason = "cells are few")]
    pub const fn after(&self, cell: Index, step: Move) -> Index {
        (cell as i16 + self.strides[step as usize] as i16) as Index
    }
}
