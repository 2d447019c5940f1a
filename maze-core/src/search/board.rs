//! The geometry of a board: which cells touch, and which colour each has.

use crate::Move;
use crate::set::{Index, Set};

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
    pub const fn new(mut rows: u8, columns: u8) -> Self {
        let whole_row = (1 << columns) - 1;
        let (mut inner, mut dark) = ([0; W], [0; W]);
        while rows > 0 {
            rows -= 1;
            (inner, dark) = (raised!(inner, columns), raised!(dark, columns));
            inner[0] |= whole_row >> 1;
            dark[0] |= whole_row & (0x5555_5555 << (rows % 2));
        }
        Self { columns: columns as Index, inner, dark }
    }

    /// For each move, the cells from which it leads into `set`.
    #[inline]
    pub const fn leading_into(&self, set: &Set<W>) -> ByMove<W> {
        let (inner, previous) = (set!(set & self.inner), lowered!(set, 1));
        ByMove {
            up: raised!(set, self.columns),
            down: lowered!(set, self.columns),
            left: raised!(inner, 1),
            right: set!(previous & self.inner),
        }
    }

    /// The moves that lead from `cell` into `set`, with bit `step as u8` for each.
    #[inline]
    pub const fn exits(&self, cell: Index, set: &Set<W>) -> u8 {
        let columns = self.columns;
        let up = cell >= columns && has!(set, cell - columns);
        let down = ((cell + columns) as usize) < 64 * W && has!(set, cell + columns);
        let left = cell > 0 && has!(self.inner, cell - 1) && has!(set, cell - 1);
        let right = has!(self.inner, cell) && has!(set, cell + 1);
        (up as u8) << Move::Up as u8
            | (down as u8) << Move::Down as u8
            | (left as u8) << Move::Left as u8
            | (right as u8) << Move::Right as u8
    }

    /// The cell that a move leads to. The caller knows that it stays on the board.
    #[inline]
    pub const fn after(&self, cell: Index, step: Move) -> Index {
        match step {
            Move::Up => cell - self.columns,
            Move::Down => cell + self.columns,
            Move::Left => cell - 1,
            Move::Right => cell + 1,
        }
    }
}
