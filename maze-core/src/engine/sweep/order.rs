//! Choosing the order of the junctions, so that few corridors lead out of the swept ones at any time.
//! This is a heuristic for the cutwidth of the floor.
//!
//! Reading order crosses every room in its row. A good order finishes one room before the next, and
//! bends around walls. It is found by a beam search from each corner, a junction at a time: one that
//! does not widen the cut is taken at once, and otherwise each is tried. The drafts with the
//! narrowest cuts are kept. Among those the ones closest to reading order win, or a draft would
//! creep along the walls of a room and leave its middle for last.

use super::cut::{Cut, MAX_WIDTH};
use crate::OutOfBudget;
use crate::base::budget::Budget;
use crate::base::hash::MIXER;
use crate::base::set::Index;
use crate::engine::floor::{Floor, MAX_CELLS};

/// About this many drafts take a unit of work to extend by a cell.
const DRAFTS_PER_UNIT: u64 = 4;

/// A draft's weight is the sum of the rows of its junctions, plus this much for each crossing of its cut.
const ROWS_PER_PASSAGE: u32 = 128;

/// With so few states for each junction, to sweep takes less work than to look for a better order.
const GOOD_ENOUGH: u64 = 128;

/// Up to this width, each passage of a cut doubles the states. Past it, each gives 2.5 times as many.
const NARROW_CUT: usize = 8;

/// A guess at the states of a layer, by the width of its cut. On drawn boards of 32×32, most layers
/// are within a factor of three of it.
const STATES_BY_WIDTH: [u64; MAX_WIDTH + 1] = {
    // So that the sum for a whole order cannot overflow.
    const MOST: u64 = 1 << 52;
    let mut states = [1; MAX_WIDTH + 1];
    each!(1..states.len(), |width| {
        let last = states[width - 1];
        states[width] = min!(if width <= NARROW_CUT { 2 * last } else { 5 * last / 2 }, MOST);
    });
    states
};

/// The junctions, in an order in which they can be swept.
pub(crate) struct Order {
    pub(super) junctions: [Index; MAX_CELLS],
    /// A guess at the states of a sweep that drops none, or `u64::MAX` if there is no order yet.
    pub states: u64,
}

/// The start of an order.
#[derive(Clone, Copy)]
pub(crate) struct Draft {
    cut: Cut,
    score: Score,
    link: Link,
}

/// The cell that a draft took last, and which draft it was before.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    cell: Index,
    parent: u16,
}

#[derive(Clone, Copy)]
struct Score {
    /// The sum of the [rows](Corner::row) of the swept cells.
    rows: u16,
    /// That, plus the weight of the cut. Less is better.
    weight: u32,
    /// The guess at the states of its layers.
    states: u64,
    /// How many of the start and the door are swept.
    ends: u8,
    /// Stands for the set of swept cells.
    hash: u64,
}

/// Where an order begins: the lowest bit is set at the bottom, and the next at the right.
#[derive(Clone, Copy)]
struct Corner(u8);

impl Corner {
    /// How far a cell is from the corner: in rows from two of them, and in columns from the others.
    const fn row(self, floor: &Floor, cell: Index) -> u16 {
        let (down, across) = self.offsets(floor, cell);
        if matches!(self.0, 0 | 3) { down } else { across }
    }

    const fn offsets(self, floor: &Floor, cell: Index) -> (u16, u16) {
        let (down, across) = (cell / floor.columns, cell % floor.columns);
        (
            if self.0 & 1 == 0 { down } else { (floor.cells - 1) / floor.columns - down },
            if self.0 & 2 == 0 { across } else { floor.columns - 1 - across },
        )
    }

    const fn nearest(self, floor: &Floor) -> Index {
        let (mut nearest, mut least) = (floor.start, u16::MAX);
        each!(0..floor.cells, |cell| {
            let (down, across) = self.offsets(floor, cell);
            if floor.is_junction(cell) && down + across < least {
                (nearest, least) = (cell, down + across);
            }
        });
        nearest
    }
}

impl Link {
    pub(crate) const NONE: Self = Self { cell: 0, parent: 0 };
}

impl Draft {
    pub(crate) const EMPTY: Self = Self {
        cut: Cut::EMPTY,
        score: Score { rows: 0, weight: 0, states: 0, ends: 0, hash: 0 },
        link: Link::NONE,
    };
}

impl Order {
    pub const NONE: Self = Self { junctions: [0; MAX_CELLS], states: u64::MAX };

    pub const fn clear(&mut self) {
        self.states = u64::MAX;
    }

    pub const fn exists(&self) -> bool {
        self.states < u64::MAX
    }

    /// Looks for a better order, and returns whether it found one.
    /// It needs twice `beam` drafts, and `beam` links for each junction.
    pub(in crate::engine) const fn improve(
        &mut self,
        floor: &Floor,
        beam: usize,
        drafts: &mut [Draft],
        links: &mut [Link],
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let before = self.states;
        let (mut old, mut new) = drafts.split_at_mut(2 * beam).0.split_at_mut(beam);
        let mut ins = [0; MAX_CELLS];
        each!(0..4, |corner| 'corner: {
            let (corner, mut count) = (Corner(corner), 0);
            if self.states < GOOD_ENOUGH * floor.junctions as u64 {
                break 'corner;
            }
            old[0] = Draft::EMPTY;
            each!(0..floor.junctions as usize, |level| {
                attempt!(budget.spend((count as u64).div_ceil(DRAFTS_PER_UNIT)));
                let mut best =
                    Shortlist { drafts: new, len: 0, floor, corner, to_beat: self.states };
                if level == 0 {
                    let cell = corner.nearest(floor);
                    best.offer(&Draft::EMPTY, Link { cell, parent: 0 }, floor.degree(cell));
                }
                each!(0..count, |parent| best.extend(&old[parent], parent as u16, &mut ins));
                count = best.len;
                if count == 0 {
                    break 'corner;
                }
                each!(0..count, |index| {
                    let Link { cell, parent } = new[index].link;
                    let cut = &old[parent as usize].cut;
                    let Some(splice) = cut.splice(floor, cell) else { break 'corner };
                    new[index].cut = cut.after(floor, cell, splice).0;
                    links[level * beam + index] = new[index].link;
                });
                (old, new) = (new, old);
            });
            self.states = old[0].score.states;
            let mut index = 0;
            each!(1..floor.junctions as usize + 1, |back| {
                let level = floor.junctions as usize - back;
                let Link { cell, parent } = links[level * beam + index];
                (self.junctions[level], index) = (cell, parent as usize);
            });
        });
        Ok(self.states < before)
    }
}

/// The best drafts so far, in order. Their cuts are filled in once the list is final.
struct Shortlist<'a> {
    drafts: &'a mut [Draft],
    len: usize,
    floor: &'a Floor,
    corner: Corner,
    /// The states of the best order so far.
    to_beat: u64,
}

impl Shortlist<'_> {
    /// Offers the ways on from a draft. `ins` is all zeros, before and after.
    const fn extend(&mut self, draft: &Draft, parent: u16, ins: &mut [u8; MAX_CELLS]) {
        let cut = &draft.cut;
        each!(0..cut.width, |place| ins[cut.cell(place) as usize] += 1);
        // A junction is free if it does not widen the cut. This is the one that narrows it most.
        let (mut free, mut least) = (None, 1);
        each!(0..cut.width, |place| {
            let cell = cut.cell(place);
            let growth = self.floor.degree(cell).wrapping_sub(2 * ins[cell as usize]).cast_signed();
            if growth < least && (ins[cell as usize] == 1 || cut.splice(self.floor, cell).is_some())
            {
                (free, least) = (Some(cell), growth);
            }
        });
        if let Some(cell) = free {
            self.offer(draft, Link { cell, parent }, cut.width.wrapping_add_signed(least));
        }
        each!(0..cut.width, |place| {
            let cell = cut.cell(place);
            if free.is_none() && ins[cell as usize] == 1 {
                self.offer(draft, Link { cell, parent }, cut.width + self.floor.degree(cell) - 2);
            }
            ins[cell as usize] = 0;
        });
    }

    const fn offer(&mut self, draft: &Draft, link: Link, width: u8) {
        if width as usize > MAX_WIDTH {
            return;
        }
        // A fragment that leads to an end can cross anywhere, which gives a wide cut more frontiers.
        let ends = draft.score.ends + self.floor.is_end(link.cell) as u8;
        let factor = if width as usize > NARROW_CUT { 1 + ends as u64 } else { 1 };
        let states = draft.score.states + factor * STATES_BY_WIDTH[width as usize];
        let rows = draft.score.rows + self.corner.row(self.floor, link.cell);
        let weight = rows as u32 + ROWS_PER_PASSAGE * width as u32;
        let is_full = self.len == self.drafts.len();
        if states >= self.to_beat || (is_full && weight > self.drafts[self.len - 1].score.weight) {
            return;
        }
        let mixed = (link.cell as u64 + 1).wrapping_mul(MIXER);
        let hash = draft.score.hash ^ (mixed ^ mixed >> 32).wrapping_mul(MIXER);
        let score = Score { rows, weight, states, ends, hash };

        // It takes the place of the same cells in another order, or else of the worst draft.
        let mut index = 0;
        while index < self.len && self.drafts[index].score.hash != hash {
            index += 1;
        }
        if index == self.len && !is_full {
            self.len += 1;
        } else {
            index = min!(index, self.len - 1);
            if !score.beats(&self.drafts[index].score) {
                return;
            }
        }
        while index > 0 && score.beats(&self.drafts[index - 1].score) {
            self.drafts[index].score = self.drafts[index - 1].score;
            self.drafts[index].link = self.drafts[index - 1].link;
            index -= 1;
        }
        (self.drafts[index].score, self.drafts[index].link) = (score, link);
    }
}

impl Score {
    const fn beats(&self, other: &Self) -> bool {
        self.weight < other.weight || (self.weight == other.weight && self.states < other.states)
    }
}
