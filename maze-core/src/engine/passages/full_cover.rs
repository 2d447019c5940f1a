//! A cover that skips no cell, and agrees with the decisions. Every route that fills the floor is
//! one, so if there is none, there is no route.
//!
//! Every passage joins the two colours of a chessboard, so this is bipartite matching, with two
//! passages for each cell. That is far quicker than the [best cover](crate::engine::cover), which must
//! weigh what it skips. It sees what no single cell shows, such as one room with too many dark cells and
//! another with too many light ones, with too few doorways between them to make up for it.

use super::W;
use super::decisions::{COUNT, Decisions, OUTSIDE};
use super::learning::{Conflict, Nogood};
use super::literal::EXIT;
use crate::base::set::{Index, Set};
use crate::engine::floor::{Floor, MAX_CELLS, Side};

/// No side: the breadth-first search has not reached this cell.
const UNSEEN: Side = 7;

pub(super) struct FullCover {
    pub floor: Floor,
    /// The cell whose exit it takes, other than the start. The [`OUTSIDE`] stands for none.
    end: Index,
    /// The cells that have the colour of the end.
    like_end: Set<W>,
    // The tables of the breadth-first search: its cells, and the side of the step into each.
    queue: [Index; MAX_CELLS],
    came_by: [Side; MAX_CELLS],
}

impl FullCover {
    pub const EMPTY: Self = Self {
        floor: Floor::EMPTY,
        end: OUTSIDE,
        like_end: [0; W],
        queue: [0; MAX_CELLS],
        came_by: [UNSEEN; MAX_CELLS],
    };

    /// Takes up a floor, with only the passages that are taken.
    pub const fn begin(&mut self, decisions: &Decisions, like_end: &Set<W>) {
        (self.floor, self.end, self.like_end) = (decisions.taken, decisions.end, *like_end);
    }

    /// Makes the cover agree with the decisions again. It keeps as much as it can.
    pub const fn repair(
        &mut self,
        decisions: &mut Decisions,
        nogood: &mut Nogood,
    ) -> Result<(), Conflict> {
        if decisions.end != OUTSIDE && self.end != OUTSIDE && self.end != decisions.end {
            // The new exit must not be taken while the old one still is.
            self.flip(self.end, EXIT);
        }
        each!(0..self.floor.cells, |cell| {
            let sides = self.floor.sides[cell as usize];
            let lost = sides & !decisions.possible.sides[cell as usize];
            let lacking = decisions.taken.sides[cell as usize] & !sides;
            each_bit!(lost | lacking, |side| self.flip(cell, side as Side));
            while COUNT[self.floor.sides[cell as usize] as usize] > 2 {
                let spare = self.floor.sides[cell as usize] & decisions.undecided(cell);
                self.flip(cell, spare.trailing_zeros() as Side);
            }
        });
        // The colours are balanced, so if every cell of one has two passages, all cells do.
        for_words!(i => each_bit!(self.like_end[i], |bit| {
            let cell = 64 * i as Index + bit as Index;
            while COUNT[self.floor.sides[cell as usize] as usize] < 2 {
                attempt!(self.augment(cell, decisions, nogood));
            }
        }));
        Ok(())
    }

    /// Gives `source` one more passage, along an augmenting path: undecided passages that are out of
    /// the cover and in it by turns, up to another cell that is short of one. To flip them all changes
    /// the count of only those two cells. If there is no such path, no cover fills `source`.
    const fn augment(
        &mut self,
        source: Index,
        decisions: &mut Decisions,
        nogood: &mut Nogood,
    ) -> Result<(), Conflict> {
        // Any side marks the source as seen.
        (self.queue[0], self.came_by[source as usize]) = (source, 0);
        let (mut next, mut len, mut before_outside) = (0, 1, OUTSIDE);
        let last = 'search: loop {
            if next == len {
                break None;
            }
            let cell = self.queue[next];
            next += 1;
            let (is_like_end, sides) = (has!(self.like_end, cell), self.floor.sides[cell as usize]);
            each_bit!(
                decisions.undecided(cell) & if is_like_end { !sides } else { sides },
                |side| {
                    // From the outside, the only way on is the exit that the cover takes.
                    let side = side as Side;
                    let other = if side == EXIT { self.end } else { self.floor.across(cell, side) };
                    if other == OUTSIDE {
                        self.flip(cell, EXIT);
                        break 'search Some(cell);
                    }
                    if self.came_by[other as usize] == UNSEEN {
                        (self.queue[len], self.came_by[other as usize]) = (other, side);
                        len += 1;
                        if side == EXIT {
                            before_outside = cell;
                        } else if is_like_end
                            && COUNT[self.floor.sides[other as usize] as usize] < 2
                        {
                            break 'search Some(other);
                        }
                    }
                }
            );
        };
        if last.is_none() {
            self.explain(len, decisions, nogood);
        }
        let mut cell = if let Some(last) = last { last } else { source };
        while cell != source {
            let side = self.came_by[cell as usize];
            let earlier = if side == EXIT {
                self.flip(cell, EXIT);
                before_outside
            } else {
                self.floor.across(cell, side ^ 2)
            };
            self.flip(earlier, side);
            cell = earlier;
        }
        each!(0..len, |index| self.came_by[self.queue[index] as usize] = UNSEEN);
        decisions.effort += len as u64;
        if last.is_some() { Ok(()) } else { Err(Conflict) }
    }

    /// Gives the nogood of a search that has reached `len` cells, and no cell that is short.
    ///
    /// The reached cells of the end's colour need more passages than they can get (Hall's condition).
    /// At fault are the passages that they have lost to unreached cells, and those that their reached
    /// neighbours have taken to unreached cells.
    const fn explain(&self, len: usize, decisions: &Decisions, nogood: &mut Nogood) {
        each!(0..len, |index| {
            let cell = self.queue[index];
            let at_fault = if has!(self.like_end, cell) {
                !decisions.possible.sides[cell as usize]
            } else {
                decisions.taken.sides[cell as usize]
            };
            each_bit!(at_fault & decisions.not_final[cell as usize], |side| {
                let other = decisions.across(cell, side as Side);
                if other == OUTSIDE || self.came_by[other as usize] == UNSEEN {
                    nogood.add_sides(decisions, cell, 1 << side);
                }
            });
        });
    }

    /// Adds a passage that the cover lacks, or removes one that it has.
    const fn flip(&mut self, cell: Index, side: Side) {
        self.floor.sides[cell as usize] ^= 1 << side;
        if side == EXIT {
            self.end = if self.floor.has(cell, EXIT) { cell } else { OUTSIDE };
        } else {
            self.floor.sides[self.floor.across(cell, side) as usize] ^= 1 << (side ^ 2);
        }
    }
}
