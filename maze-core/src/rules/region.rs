//! The cells that a route may still use, and the cheap rules that shrink or measure them.
//!
//! In the drawings `@` is the walker, and `o` marks the cells that a rule drops.

use super::board::{Board, ByMove};
use super::pace::{FLOOD_TURN, Pace, Paused, pace};
use crate::base::set::{Index, Set, count};
use crate::model::grid::Grid;

/// A superset of the cells on any route from the walker to the door, both included.
#[derive(Clone, Copy)]
pub(crate) struct Region<const W: usize> {
    pub cells: Set<W>,
    pub walker: Index,
    pub door: Index,
}

impl<const W: usize> Region<W> {
    pub const EMPTY: Self = Self { cells: [0; W], walker: 0, door: 0 };

    pub const fn of(grid: &Grid<W>) -> Self {
        Self { cells: grid.open, walker: grid.index(grid.start), door: grid.index(grid.door) }
    }

    pub const fn ends(&self) -> Set<W> {
        let mut ends = [0; W];
        insert!(ends, self.walker);
        insert!(ends, self.door);
        ends
    }

    /// **Parity.** Every move changes colour, so a route is odd exactly if its ends differ.
    ///
    /// ```text
    /// @.D    every route takes an even number of steps
    /// ...
    /// ```
    pub const fn has_parity_for(&self, board: &Board<W>, steps: u32) -> bool {
        (has!(board.dark, self.walker) != has!(board.dark, self.door)) == (steps % 2 == 1)
    }

    /// **Dead ends.** A route enters and leaves each cell between its ends, so such a cell needs
    /// two neighbours. Dropping one dead end may bare the next.
    ///
    /// ```text
    /// @..D
    /// XoXX
    /// XooX
    /// ```
    pub const fn drop_dead_ends(
        &mut self,
        board: &Board<W>,
        pace: &mut Pace,
    ) -> Result<(), Paused> {
        let ends = self.ends();
        loop {
            pace!(pace, FLOOD_TURN);
            let mut dead = 0;
            for_words!(i => {
                let ByMove { up, down, left, right } = board.word_leading_into(&self.cells, i);
                let passable = (up & down) | (left & right) | ((up | down) & (left | right));
                dead |= self.cells[i] & !(passable | ends[i]);
                self.cells[i] &= passable | ends[i];
            });
            if dead == 0 {
                return Ok(());
            }
        }
    }

    /// **Colours.** The most steps that a route can take. Each step touches one cell of each
    /// colour; an end is touched by one step and any other cell by at most two.
    ///
    /// ```text
    /// .@.    four cells share the colour of the ends: at most 1 + 1 + 2 + 2 = 6 steps
    /// ...
    /// .D.
    /// ```
    pub const fn colour_bound(&self, board: &Board<W>) -> u16 {
        let dark_ends = has!(board.dark, self.walker) as u16 + has!(board.dark, self.door) as u16;
        let dark = 2 * count(set!(self.cells & board.dark)) - dark_ends;
        let light = 2 * count(set!(self.cells & !board.dark)) - (2 - dark_ends);
        min!(dark, light)
    }
}
