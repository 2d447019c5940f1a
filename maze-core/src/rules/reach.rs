//! **Reach.** After its first move a route never meets the walker's cell again, so the rest of it
//! is joined to the door without that cell. The same flood from the door finds the shortest route,
//! or that there is none.
//!
//! ```text
//! ooX..
//! oo@.D
//! ```

use super::board::{Board, ByMove};
use super::pace::{FLOOD_TURN, Pace, Paused, in_one_go, pace};
use super::region::Region;
use crate::base::set::{Index, Set};

/// The shortest way to the door.
#[derive(Clone, Copy)]
pub(crate) struct Shortest<const W: usize> {
    pub steps: u16,
    /// The cells one step nearer to the door than the walker is.
    pub nearer: Set<W>,
}

/// A flood from one cell that stops at another, its gate.
pub(super) struct Flood<const W: usize> {
    pub front: Set<W>,
    gate: Index,
    turns: u16,
    /// The cells that it has not reached.
    pub dry: Set<W>,
    /// The way to the gate, which has no steps until the flood gets there.
    pub way: Shortest<W>,
}

impl<const W: usize> Flood<W> {
    pub const FINISHED: Self = Self {
        front: [0; W],
        gate: 0,
        turns: 0,
        dry: [0; W],
        way: Shortest { steps: 0, nearer: [0; W] },
    };

    pub const fn new(cells: &Set<W>, source: Index, gate: Index) -> Self {
        let mut front = [0; W];
        insert!(front, source);
        Self { front, gate, dry: set!(cells & !front), ..Self::FINISHED }
    }

    pub const fn spread(&mut self, board: &Board<W>, pace: &mut Pace) -> Result<(), Paused> {
        while any!(self.front) {
            pace!(pace, FLOOD_TURN);
            let last = self.front;
            for_words!(i => {
                let ByMove { up, down, left, right } = board.word_leading_into(&last, i);
                self.front[i] = (up | down | left | right) & self.dry[i];
                self.dry[i] ^= self.front[i];
            });
            self.turns += 1;
            if has!(self.front, self.gate) {
                remove!(self.front, self.gate);
                self.way = Shortest { steps: self.turns, nearer: last };
            }
        }
        Ok(())
    }
}

impl<const W: usize> Region<W> {
    /// The whole rule at once. `None` if the door is walled off.
    pub const fn drop_unreachable(&mut self, board: &Board<W>) -> Option<Shortest<W>> {
        let mut flood = Flood::new(&self.cells, self.door, self.walker);
        in_one_go!(|pace| flood.spread(board, pace));
        self.cells = set!(self.cells & !flood.dry);
        insert!(self.cells, self.walker);
        if flood.way.steps > 0 { Some(flood.way) } else { None }
    }
}
