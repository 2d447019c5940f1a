//! What holds for a maze with no door, where a route may end on any cell but the start.

use super::board::Board;
use super::pace::in_one_go;
use super::reach::Flood;
use super::region::Region;
use crate::base::set::{Index, Set, count};
use crate::model::grid::Grid;

impl<const W: usize> Region<W> {
    /// Puts the door on the first cell, from `from` on, whose colour lets a route of `steps` end
    /// there. Returns `false` if there is none.
    pub const fn try_end(&mut self, board: &Board<W>, from: Index, steps: u32) -> bool {
        each!(from..64 * W as Index, |cell| {
            self.door = cell;
            if has!(self.cells, cell) && cell != self.walker && self.has_parity_for(board, steps) {
                return true;
            }
        });
        false
    }
}

/// The cells that a walk from the start can reach.
pub(super) const fn joined_to_start<const W: usize>(grid: &Grid<W>) -> Set<W> {
    let (board, start) = (Board::new(grid.rows, grid.columns), grid.index(grid.start));
    let mut flood = Flood::new(&grid.open, start, start);
    in_one_go!(|pace| flood.spread(&board, pace));
    set!(grid.open & !flood.dry)
}

/// The most steps that a route can take. It stays among the cells that the start is joined to, and
/// enters the other colour and the start's own by turns.
///
/// ```text
/// .S.X.    of the four cells on the left, only the start has the start's colour,
/// X.XX.    so a route takes at most 1 step
/// ```
pub(crate) const fn most_steps<const W: usize>(grid: &Grid<W>) -> u32 {
    let (board, start) = (Board::<W>::new(grid.rows, grid.columns), grid.index(grid.start));
    let joined = joined_to_start(grid);
    let (all, dark) = (count(joined), count(set!(joined & board.dark)));
    let like_start = if has!(board.dark, start) { dark } else { all - dark };
    min!(2 * (all - like_start), 2 * like_start - 1) as u32
}
