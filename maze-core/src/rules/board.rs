//! The geometry of a board: which cells touch, and which colour each has.

use crate::Move;
use crate::base::set::{Index, Set};

/// A set of moves: from the lowest bit, up, down, left and right.
pub(crate) type Exits = u8;

/// The [`Exits`] of the moves whose conditions hold. It has no branch to mispredict.
macro_rules! exits {
    ($up:expr, $down:expr, $left:expr, $right:expr) => {
        $up as Exits | ($down as Exits) << 1 | ($left as Exits) << 2 | ($right as Exits) << 3
    };
}
pub(super) use exits;

/// A set of cells for each [`Move`].
pub(crate) struct ByMove<const W: usize> {
    pub up: Set<W>,
    pub down: Set<W>,
    pub left: Set<W>,
    pub right: Set<W>,
}

/// A rectangle of cells, without its walls.
///
/// Rows lie end to end with no guard column, which a board of exactly 64 cells has no room for.
/// So a sideways shift is masked, or it would wrap from one row into the next.
pub(crate) struct Board<const W: usize> {
    pub columns: Index,
    /// Every cell but those of the last column.
    inner: Set<W>,
    /// The dark squares, were the board a chessboard. Every move changes colour.
    pub dark: Set<W>,
}

impl<const W: usize> Board<W> {
    pub const EMPTY: Self = Self { columns: 0, inner: [0; W], dark: [0; W] };

    pub const fn new(mut rows: u8, columns: u8) -> Self {
        let whole_row = u32::MAX >> (32 - columns);
        let (mut inner, mut dark) = ([0; W], [0; W]);
        while rows > 0 {
            rows -= 1;
            (inner, dark) = (raised!(inner, columns), raised!(dark, columns));
            inner[0] |= (whole_row >> 1) as u64;
            dark[0] |= (whole_row & (0x5555_5555 << (rows % 2))) as u64;
        }
        Self { columns: columns as Index, inner, dark }
    }

    /// For each move, the cells from which it leads into `set`.
    #[cfg_attr(target_os = "none", inline(never))]
    pub const fn leading_into(&self, set: &Set<W>) -> ByMove<W> {
        let (inner, previous) = (set!(set & self.inner), lowered!(set, 1));
        ByMove {
            up: raised!(set, self.columns),
            down: lowered!(set, self.columns),
            left: raised!(inner, 1),
            right: set!(previous & self.inner),
        }
    }

    /// The moves that lead from `cell` into `set`.
    pub const fn exits(&self, cell: Index, set: &Set<W>) -> Exits {
        if W == 1 {
            // To shift one word is quicker than to look for its edges.
            let ByMove { up, down, left, right } = self.leading_into(set);
            return exits!(has!(up, cell), has!(down, cell), has!(left, cell), has!(right, cell));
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
    pub const fn after(&self, cell: Index, step: Move) -> Index {
        let stride = if matches!(step, Move::Up | Move::Down) { self.columns } else { 1 };
        if matches!(step, Move::Down | Move::Right) { cell + stride } else { cell - stride }
    }
}
