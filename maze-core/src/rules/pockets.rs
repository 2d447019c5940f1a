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
use super::pace::{CELL, Pace, Paused, finish, in_one_go, pace};
use super::reach::Flood;
use super::region::Region;
use crate::base::set::{Index, PerCell};

const WALKER_DEPTH: u16 = 1;
const DOOR_DEPTH: u16 = 2;

/// Tarjan's walk, from the door.
#[repr(C)]
pub(super) struct Pockets<const W: usize> {
    place: Place,
    /// Over the pocket that was found last.
    flood: Flood<W>,
    /// Zero stands for a cell that the walk has not met.
    depths: PerCell<u16, W>,
    /// By depth, each cell above the current one, with its [`Place::highest`].
    ancestors: PerCell<(Index, u16), W>,
}

#[derive(Clone, Copy)]
struct Place {
    cell: Index,
    depth: u16,
    /// The least depth that the subtree of the cell is known to touch.
    highest: u16,
}

impl<const W: usize> Pockets<W> {
    pub const UNUSED: Self = Self {
        place: Place { cell: 0, depth: 0, highest: 0 },
        flood: Flood::FINISHED,
        depths: [[0; 64]; W],
        ancestors: [[(0, 0); 64]; W],
    };

    pub const fn begin(&mut self, region: &Region<W>) {
        self.place = Place { cell: region.door, depth: DOOR_DEPTH, highest: DOOR_DEPTH };
        self.flood = Flood::FINISHED;
        self.depths = [[0; 64]; W];
        slot!(self.depths, region.walker) = WALKER_DEPTH;
        slot!(self.depths, region.door) = DOOR_DEPTH;
    }

    pub const fn drop_all(
        &mut self,
        board: &Board<W>,
        region: &mut Region<W>,
        pace: &mut Pace,
    ) -> Result<(), Paused> {
        let open = board.leading_into(&region.cells);
        loop {
            if !self.flood.is_finished() {
                finish!(self.flood.spread(board, pace));
                region.cells = self.flood.dry;
                insert!(region.cells, self.place.cell);
            }
            let Some(inside) = finish!(self.next_pocket(board, &open, pace)) else { return Ok(()) };
            self.flood = Flood::new(&region.cells, inside, self.place.cell);
        }
    }

    /// Walks on until it has come out of a pocket, and returns a cell of it.
    const fn next_pocket(
        &mut self,
        board: &Board<W>,
        open: &ByMove<W>,
        pace: &mut Pace,
    ) -> Result<Option<Index>, Paused> {
        let Place { mut cell, mut depth, mut highest } = self.place;
        loop {
            pace!(pace, CELL, self.place = Place { cell, depth, highest });
            let child = 'unmet: {
                macro_rules! look {
                    ($step:ident, $neighbour:expr) => {
                        if has!(open.$step, cell) {
                            match slot!(self.depths, $neighbour) {
                                0 => break 'unmet Some($neighbour),
                                met => highest = if met < highest { met } else { highest },
                            }
                        }
                    };
                }
                look!(left, cell - 1);
                look!(right, cell + 1);
                look!(up, cell - board.columns);
                look!(down, cell + board.columns);
                None
            };
            if let Some(child) = child {
                slot!(self.ancestors, depth) = (cell, highest);
                depth += 1;
                (cell, highest) = (child, depth);
                slot!(self.depths, cell) = depth;
            } else if depth > DOOR_DEPTH {
                depth -= 1;
                let (parent, parents_highest) = slot!(self.ancestors, depth);
                if highest >= depth {
                    self.place = Place { cell: parent, depth, highest: parents_highest };
                    return Ok(Some(cell));
                }
                if parents_highest < highest {
                    highest = parents_highest;
                }
                cell = parent;
            } else {
                return Ok(None);
            }
        }
    }
}

impl<const W: usize> Region<W> {
    /// The whole rule at once.
    // Out of line, so that its tables leave the stack when it returns.
    #[inline(never)]
    pub const fn drop_pockets(&mut self, board: &Board<W>) {
        let mut pockets = Pockets::UNUSED;
        pockets.begin(self);
        in_one_go!(|pace| pockets.drop_all(board, self, pace));
    }
}
