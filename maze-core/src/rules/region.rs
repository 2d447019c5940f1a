//! The cells that a route may still use, and the cheap rules that shrink or measure them.
//!
//! In the drawings `@` is the walker, and `o` marks the cells that a rule drops.

use super::board::{Board, ByMove};
use crate::base::set::{Index, Set, count, only};
use crate::model::grid::Grid;

/// A superset of the cells on any route from the walker to the door, both included.
#[derive(Clone, Copy)]
pub(crate) struct Region<const W: usize> {
    pub cells: Set<W>,
    pub walker: Index,
    pub door: Index,
}

/// The shortest way to the door.
pub(crate) struct Shortest<const W: usize> {
    pub steps: u16,
    /// The cells one step nearer to the door than the walker is.
    pub nearer: Set<W>,
}

impl<const W: usize> Region<W> {
    pub const fn of(grid: &Grid<W>) -> Self {
        Self { cells: grid.open, walker: grid.index(grid.start), door: grid.index(grid.door) }
    }

    pub const fn ends(&self) -> Set<W> {
        let mut ends = [0; W];
        flip!(ends, self.walker);
        flip!(ends, self.door);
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

    /// **Reach.** After its first move a route never meets the walker's cell again, so the rest of
    /// it is joined to the door without that cell. The same flood from the door finds the shortest
    /// route, or that there is none.
    ///
    /// ```text
    /// ooX..
    /// oo@.D
    /// ```
    pub const fn drop_unreachable(&mut self, board: &Board<W>) -> Option<Shortest<W>> {
        let ends = self.ends();
        let mut unseen = set!(self.cells & !ends);
        let mut front: Set<W> = only(self.door);
        let walker = set!(ends & !front);
        let (mut steps, mut shortest) = (0, None);
        while any!(front) {
            let ByMove { up, down, left, right } = board.leading_into(&front);
            let next = set!(up | down | left | right);
            steps += 1;
            if any!(next & walker) && shortest.is_none() {
                shortest = Some(Shortest { steps, nearer: front });
            }
            front = set!(next & unseen);
            unseen = set!(unseen & !front);
        }
        self.cells = set!(self.cells & !unseen);
        shortest
    }

    /// **Dead ends.** A route enters and leaves each cell between its ends, so such a cell needs
    /// two neighbours. Dropping one dead end may bare the next.
    ///
    /// ```text
    /// @..D
    /// XoXX
    /// XooX
    /// ```
    pub const fn drop_dead_ends(&mut self, board: &Board<W>) {
        let ends = self.ends();
        loop {
            let ByMove { up, down, left, right } = board.leading_into(&self.cells);
            let passable = set!((up & down) | (left & right) | ((up | down) & (left | right)));
            let dead = set!(self.cells & !passable & !ends);
            if !any!(dead) {
                return;
            }
            self.cells = set!(self.cells & !dead);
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
        if dark < light { dark } else { light }
    }
}
