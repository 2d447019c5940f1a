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
//! cycle, so the useful cells are the biconnected block around that passage. A depth-first walk
//! finds it: a subtree hangs on its parent exactly if nothing in it touches a cell above.

use super::board::{Board, ByMove};
use super::pace::{CELL, Pace, Paused, in_one_go, pace};
use super::reach::Flood;
use super::region::Region;
use crate::Move;
use crate::base::set::{Index, Lengths, PerCell, Set};

const WALKER_DEPTH: u16 = 1;
const DOOR_DEPTH: u16 = 2;

/// The depth-first walk, from the door.
///
/// It marks each cell that it meets with four times its depth, plus the move that led there.
pub(super) struct Pockets<const W: usize> {
    cell: Index,
    /// The depths on the way to `cell` that may be gates: nothing below has touched a cell above.
    gates: Lengths<W>,
}

impl<const W: usize> Pockets<W> {
    pub const fn new(region: &Region<W>, marks: &mut PerCell<u16, W>) -> Self {
        *marks = [[0; 64]; W];
        slot!(marks, region.walker) = 4 * WALKER_DEPTH;
        slot!(marks, region.door) = 4 * DOOR_DEPTH;
        Self { cell: region.door, gates: [0; W] }
    }

    /// It borrows a finished `flood` for each pocket, and leaves it unfinished only at a pause.
    pub const fn drop_all(
        &mut self,
        board: &Board<W>,
        region: &mut Region<W>,
        flood: &mut Flood<W>,
        marks: &mut PerCell<u16, W>,
        pace: &mut Pace,
    ) -> Result<(), Paused> {
        let open = board.leading_into(&region.cells);
        loop {
            if any!(flood.front) {
                attempt!(flood.spread(board, pace));
                region.cells = flood.dry;
                insert!(region.cells, self.cell);
            }
            let Some(inside) = attempt!(self.next_pocket(board, &open, marks, pace)) else {
                return Ok(());
            };
            *flood = Flood::new(&region.cells, inside, self.cell);
        }
    }

    /// Walks on until it has come out of a pocket to its gate, and returns a cell inside.
    #[expect(clippy::cast_possible_wrap, clippy::cast_sign_loss, reason = "cells are few")]
    const fn next_pocket(
        &mut self,
        board: &Board<W>,
        open: &ByMove<Set<W>>,
        marks: &mut PerCell<u16, W>,
        pace: &mut Pace,
    ) -> Result<Option<Index>, Paused> {
        // A flat table is quicker. One word is flat already, and a `const` pays for the call.
        let marks = if W == 1 { &mut marks[0] } else { marks.as_flattened_mut() };
        let end = 64 * W;
        let (mut cell, columns) = (self.cell as usize, board.columns as usize);
        let mut depth = marks[cell % end] as usize / 4;
        loop {
            pace!(pace, CELL, self.cell = cell as Index);
            let mut highest = u16::MAX;
            let unmet = 'look: {
                macro_rules! look {
                    ($exits:ident, $step:ident, $neighbour:expr) => {
                        if has!(open.$exits, cell) {
                            match marks[$neighbour % end] {
                                0 => break 'look Some(($neighbour, Move::$step)),
                                mark => highest = min!(mark, highest),
                            }
                        }
                    };
                }
                look!(left, Left, cell - 1);
                look!(right, Right, cell + 1);
                look!(up, Up, cell - columns);
                look!(down, Down, cell + columns);
                None
            };
            if let Some((child, step)) = unmet {
                insert!(self.gates, depth);
                (cell, depth) = (child, depth + 1);
                marks[cell % end] = 4 * depth as u16 + step as u16;
                continue;
            }
            if depth == DOOR_DEPTH as usize {
                return Ok(None);
            }

            // This cell leads round every depth below the highest that it touches.
            let (highest, child) = (highest as usize / 4, cell);
            let stride = board.strides[marks[cell % end] as usize % 4];
            cell = (cell as isize - stride as isize) as usize;
            depth -= 1;
            let mut word = depth / 64;
            while W > 1 && word > highest / 64 {
                self.gates[word % W] = 0;
                word -= 1;
            }
            self.gates[word % W] &= u64::MAX >> (63 - highest % 64);
            if has!(self.gates, depth) {
                self.cell = cell as Index;
                return Ok(Some(child as Index));
            }
        }
    }
}

impl<const W: usize> Region<W> {
    /// The whole rule at once.
    // Out of line, so that its table leaves the stack when it returns.
    #[inline(never)]
    pub const fn drop_pockets(&mut self, board: &Board<W>) {
        let (mut flood, marks) = (Flood::FINISHED, &mut [[0; 64]; W]);
        let mut pockets = Pockets::new(self, marks);
        in_one_go!(|pace| pockets.drop_all(board, self, &mut flood, marks, pace));
    }
}
