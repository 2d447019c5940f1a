//! **Matching.** A route of T steps is a set of T passages that touches each end once and any other
//! cell at most twice. So the largest such set, connected or not, bounds the length of a route.
//! It sees what counting colours cannot: a shortage of one colour here and of the other there.
//!
//! ```text
//! X.X..X.X    each colour has enough cells for 15 steps, but the arms
//! @......D    of each cross compete for its centre
//! X.X..X.X
//! ```
//!
//! Passages join dark cells to light ones, so this is a bipartite matching, grown by augmenting
//! paths. Point each chosen passage at its dark cell and each other one at its light cell. A path
//! along the arrows, from a dark cell with room to a light one with room, has one more unchosen
//! passage than chosen ones; swap the two kinds on it. With no such path, the set is the largest.

use super::board::{Board, Exits, exits};
use super::pace::{CELL, FLOOD_TURN, Pace, Paused, in_one_go, pace};
use super::region::Region;
use crate::base::set::{Index, Set, count, first};

/// The chosen passages, each under its left or upper cell.
pub(crate) struct Matching<const W: usize> {
    across: Set<W>,
    down: Set<W>,
}

/// A flood along the arrows, in search of an augmenting path.
#[derive(Clone, Copy)]
pub(super) struct Paths<const W: usize> {
    front: Set<W>,
    seen: Set<W>,
    /// Two bits a cell record the move that first reached it; forwards is right or down.
    sideways: Set<W>,
    forwards: Set<W>,
}

impl<const W: usize> Matching<W> {
    pub const EMPTY: Self = Self { across: [0; W], down: [0; W] };

    /// Grows to `goal` passages in `region`, or as near as it can, and returns how many it has.
    pub const fn grow(&mut self, board: &Board<W>, region: &Region<W>, goal: u16) -> u16 {
        self.fit(board, region);
        let paused = &mut None;
        in_one_go!(|pace| self.grow_on(board, region, goal, paused, pace))
    }

    /// Keeps what still fits of the last matching, so a nearby position needs only a few paths.
    pub(super) const fn fit(&mut self, board: &Board<W>, region: &Region<W>) {
        // A new end may have two passages from when it was none, so the ends start afresh.
        let ends = region.ends();
        let kept = Self::every_passage(board, &set!(region.cells & !ends));
        self.across = set!(self.across & kept.across);
        self.down = set!(self.down & kept.down);
    }

    /// [`grow`](Self::grow) for a matching that fits. A pause leaves its flood in `paused`.
    #[inline(never)]
    pub(super) const fn grow_on(
        &mut self,
        board: &Board<W>,
        region: &Region<W>,
        goal: u16,
        paused: &mut Option<Paths<W>>,
        pace: &mut Pace,
    ) -> Result<u16, Paused> {
        let (ends, all) = (region.ends(), Self::every_passage(board, &region.cells));
        let mut size = count(self.across) + count(self.down);
        while size < goal {
            pace!(pace, 2 * FLOOD_TURN);
            let mut with_room = [0; W];
            for_words!(i => {
                let (left, right) = (raised_word!(i, 1, self.across), self.across[i]);
                let (up, down) = (raised_word!(i, board.columns, self.down), self.down[i]);
                let (level, upright) = (left | right, up | down);
                let twice = (left & right) | (up & down) | (level & upright);
                with_room[i] = region.cells[i] & !twice & !(ends[i] & (level | upright));
            });
            if !attempt!(self.augment(board, &all, &with_room, paused, pace)) {
                break;
            }
            size += 1;
        }
        Ok(size)
    }

    /// The moves from `cell` that follow a chosen passage, and perhaps some that leave the board.
    pub const fn around(&self, board: &Board<W>, cell: Index) -> Exits {
        let cell = cell as usize + 64 * W;
        let (up, left) =
            (has!(self.down, cell - board.columns as usize), has!(self.across, cell - 1));
        exits!(up, has!(self.down, cell), left, has!(self.across, cell))
    }

    const fn every_passage(board: &Board<W>, cells: &Set<W>) -> Self {
        let mut all = Self::EMPTY;
        for_words!(i => {
            let open = board.word_leading_into(cells, i);
            (all.across[i], all.down[i]) = (cells[i] & open.right, cells[i] & open.down);
        });
        all
    }

    /// Floods along the arrows, and swaps the first augmenting path that it finds.
    const fn augment(
        &mut self,
        board: &Board<W>,
        all: &Self,
        with_room: &Set<W>,
        paused: &mut Option<Paths<W>>,
        pace: &mut Pace,
    ) -> Result<bool, Paused> {
        let points_right = set!(all.across & (self.across ^ board.dark));
        let points_down = set!(all.down & (self.down ^ board.dark));
        let Paths { mut front, mut seen, mut sideways, mut forwards } = match *paused {
            Some(paths) if W > 1 => {
                *paused = None;
                paths
            }
            _ => {
                let sources = set!(with_room & board.dark);
                Paths { front: sources, seen: sources, sideways: [0; W], forwards: [0; W] }
            }
        };
        while !any!(front & with_room & !board.dark) {
            pace!(
                pace,
                FLOOD_TURN + CELL,
                *paused = Some(Paths { front, seen, sideways, forwards })
            );
            let last = front;
            for_words!(i => {
                let right = raised_word!(i, 1, last & points_right);
                let down = raised_word!(i, board.columns, last & points_down);
                let left = lowered_word!(i, 1, last) & all.across[i] & !points_right[i];
                let up = lowered_word!(i, board.columns, last) & all.down[i] & !points_down[i];
                front[i] = (up | down | left | right) & !seen[i];
                seen[i] |= front[i];
                sideways[i] |= front[i] & (left | right);
                forwards[i] |= front[i] & (right | (down & !left));
            });
            if !any!(front) {
                return Ok(false);
            }
        }

        let mut cell = first(&set!(front & with_room & !board.dark));
        // Only the two ends of the path have room.
        loop {
            let (passages, stride) = if has!(sideways, cell) {
                (&mut self.across, 1)
            } else {
                (&mut self.down, board.columns)
            };
            let previous = if has!(forwards, cell) { cell - stride } else { cell + stride };
            let passage = if previous < cell { previous } else { cell };
            flip!(passages, passage);
            cell = previous;
            if has!(with_room, cell) {
                return Ok(true);
            }
        }
    }
}
