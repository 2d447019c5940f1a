//! **Pockets.** A part of the region that hangs on a single cell, and holds neither the walker nor
//! the door, is of no use: a route that went in would have to come out through that same cell.
//!
//! ```text
//! @...D
//! XXoXX
//! XoooX
//! XoooX
//! ```
//!
//! Imagine one more passage, from the walker straight to the door. It closes every route into a
//! cycle, so the useful cells are the biconnected block around that passage. Tarjan's depth-first
//! walk finds it: a subtree hangs on its parent exactly if nothing in it touches a cell above.

use super::board::{Board, ByMove};
use super::region::Region;
use crate::base::set::{Index, PerCell, Set, only};

const WALKER_DEPTH: u16 = 1;
const DOOR_DEPTH: u16 = 2;

impl<const W: usize> Region<W> {
    // Out of line, so that its tables leave the stack when it returns.
    #[inline(never)]
    pub const fn drop_pockets(&mut self, board: &Board<W>) {
        let open = board.leading_into(&self.cells);
        // Zero stands for a cell that the walk has not met.
        let mut depths: PerCell<u16, W> = [[0; 64]; W];
        let mut ancestors: PerCell<(Index, u16), W> = [[(0, 0); 64]; W];
        slot!(depths, self.walker) = WALKER_DEPTH;
        slot!(depths, self.door) = DOOR_DEPTH;
        // `highest` is the least depth that the subtree of `cell` is known to touch.
        let (mut cell, mut depth, mut highest) = (self.door, DOOR_DEPTH, DOOR_DEPTH);
        loop {
            let mut child = None;
            macro_rules! look {
                ($step:ident, $neighbour:expr) => {
                    if has!(open.$step, cell) {
                        match slot!(depths, $neighbour) {
                            0 => child = Some($neighbour),
                            met if met < highest => highest = met,
                            _ => {}
                        }
                    }
                };
            }
            look!(up, cell - board.columns);
            look!(down, cell + board.columns);
            look!(left, cell - 1);
            look!(right, cell + 1);

            if let Some(child) = child {
                slot!(ancestors, depth) = (cell, highest);
                depth += 1;
                (cell, highest) = (child, depth);
                slot!(depths, cell) = depth;
            } else if depth > DOOR_DEPTH {
                depth -= 1;
                let (parent, parents_highest) = slot!(ancestors, depth);
                if highest >= depth {
                    self.drop_behind(board, parent, cell);
                }
                if parents_highest < highest {
                    highest = parents_highest;
                }
                cell = parent;
            } else {
                return;
            }
        }
    }

    /// Drops every cell that `inside` reaches without passing `gate`.
    const fn drop_behind(&mut self, board: &Board<W>, gate: Index, inside: Index) {
        let gate: Set<W> = only(gate);
        let mut front: Set<W> = only(inside);
        while any!(front) {
            self.cells = set!(self.cells & !front);
            let ByMove { up, down, left, right } = board.leading_into(&front);
            front = set!((up | down | left | right) & self.cells & !gate);
        }
    }
}
