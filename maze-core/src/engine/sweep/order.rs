//! Choosing the order of the junctions, so that few corridors lead out of the swept ones at any time.
//! This is a heuristic for the cutwidth of the floor.
//!
//! Reading order crosses every room in its row. A good order finishes one room before the next, and
//! bends around walls. A beam search looks for one, from each corner of the board in turn. A *draft*
//! is the start of an order.
//!
//! ```text
//! begin with one draft: the junction nearest to the corner
//! until the drafts hold every junction:
//!     extend each draft by one junction that its cut leads to:
//!         if some junction does not widen the cut, by that alone      the greedy step
//!         or else by each in turn, which makes several drafts
//!     keep the best few: those with the narrowest cuts                the shortlist
//! follow the links of the best draft back to the first junction, which gives the order
//! ```
//!
//! Of two drafts with equally narrow cuts, the one that has kept nearer to the corner's edge is better.
//! Otherwise a draft would creep along the walls of a room, and leave its wide middle for last.

use super::cut::{Cut, MAX_WIDTH};
use crate::OutOfBudget;
use crate::base::budget::Budget;
use crate::base::hash::MIXER;
use crate::base::set::Index;
use crate::engine::floor::{Floor, MAX_CELLS};

/// About this many drafts take a unit of work to extend by a cell.
const DRAFTS_PER_UNIT: u64 = 4;

/// A draft's weight is its depth, plus this much for each crossing of its cut.
const DEPTH_PER_CROSSING: u32 = 128;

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
    pub len: u16,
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

/// The junction that a draft took last, and the place of the draft that it extends in the shortlist
/// before. Drafts share their beginnings, so links take far less memory than a list in each draft.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    cell: Index,
    parent: u16,
}

#[derive(Clone, Copy)]
struct Score {
    /// The sum of the [depths](Corner::depth) of its junctions.
    depth: u16,
    /// That, plus the weight of its cut. Drafts are ranked by this, and less is better.
    weight: u32,
    /// The guess at the states of its layers so far. Whole orders are ranked by this.
    states: u64,
    /// How many of the start and the door are swept.
    ends: u8,
    /// A Zobrist hash of its junctions, which is the same whatever their order.
    hash: u64,
}

/// Where an order begins.
#[derive(Clone, Copy)]
struct Corner {
    is_bottom: bool,
    is_right: bool,
}

impl Corner {
    const ALL: [Self; 4] = [
        Self { is_bottom: false, is_right: false },
        Self { is_bottom: true, is_right: false },
        Self { is_bottom: false, is_right: true },
        Self { is_bottom: true, is_right: true },
    ];

    /// How far a cell is from the edge at which the sweep sets out. Each corner stands for a different
    /// edge, so that a board is tried both row by row and column by column.
    const fn depth(self, floor: &Floor, cell: Index) -> u16 {
        let (rows, columns) = self.distances(floor, cell);
        if self.is_bottom == self.is_right { rows } else { columns }
    }

    /// The rows and the columns between the corner and a cell.
    const fn distances(self, floor: &Floor, cell: Index) -> (u16, u16) {
        let (row, column) = (cell / floor.columns, cell % floor.columns);
        let (last_row, last_column) = ((floor.cells - 1) / floor.columns, floor.columns - 1);
        (
            if self.is_bottom { last_row - row } else { row },
            if self.is_right { last_column - column } else { column },
        )
    }

    const fn nearest(self, floor: &Floor) -> Index {
        let (mut nearest, mut least) = (floor.start, u16::MAX);
        each!(0..floor.cells, |cell| {
            let (rows, columns) = self.distances(floor, cell);
            if floor.is_junction(cell) && rows + columns < least {
                (nearest, least) = (cell, rows + columns);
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
        score: Score { depth: 0, weight: 0, states: 0, ends: 0, hash: 0 },
        link: Link::NONE,
    };
}

impl Order {
    pub const NONE: Self = Self { junctions: [0; MAX_CELLS], len: 0, states: u64::MAX };

    /// Takes up a floor, with no order yet.
    pub(in crate::engine) const fn reset(&mut self, floor: &Floor) {
        self.len = floor.count_junctions();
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
        let drafts = drafts.split_at_mut(2 * beam).0;
        each!(0..Corner::ALL.len(), |corner| {
            if self.states >= GOOD_ENOUGH * self.len as u64 {
                attempt!(self.search_from(Corner::ALL[corner], floor, drafts, links, budget));
            }
        });
        Ok(self.states < before)
    }

    /// The beam search from one corner. It leaves the order as it is, unless it finds a better one.
    const fn search_from(
        &mut self,
        corner: Corner,
        floor: &Floor,
        drafts: &mut [Draft],
        links: &mut [Link],
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let (beam, junctions) = (drafts.len() / 2, self.len as usize);
        let (mut old, mut new) = drafts.split_at_mut(beam);
        let (mut old_len, mut scratch) = (0, [0; MAX_CELLS]);
        old[0] = Draft::EMPTY;
        each!(0..junctions, |level| {
            attempt!(budget.spend((old_len as u64).div_ceil(DRAFTS_PER_UNIT)));
            let mut best = Shortlist { drafts: new, len: 0, floor, corner, to_beat: self.states };
            if level == 0 {
                let cell = corner.nearest(floor);
                best.offer(&Draft::EMPTY, Link { cell, parent: 0 }, floor.degree(cell));
            }
            each!(0..old_len, |parent| best.extend(&old[parent], parent as u16, &mut scratch));
            old_len = best.len;
            if old_len == 0 {
                // Every draft has grown too wide, or worse than the order that is known.
                return Ok(());
            }
            // A cut is costly to make, so only the drafts that are kept get one.
            each!(0..old_len, |index| {
                let Link { cell, parent } = new[index].link;
                let cut = &old[parent as usize].cut;
                let Some(splice) = cut.splice(floor, cell) else { return Ok(()) };
                new[index].cut = cut.after(floor, cell, splice).0;
                links[level * beam + index] = new[index].link;
            });
            (old, new) = (new, old);
        });
        self.states = old[0].score.states;
        let (mut level, mut index) = (junctions, 0);
        while level > 0 {
            level -= 1;
            let Link { cell, parent } = links[level * beam + index];
            self.junctions[level] = cell;
            index = parent as usize;
        }
        Ok(())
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
    /// Offers the ways on from a draft. `crossings_into` is all zeros, before and after.
    ///
    /// To sweep a junction takes the crossings into it out of the cut, and puts its other passages in.
    const fn extend(&mut self, draft: &Draft, parent: u16, crossings_into: &mut [u8; MAX_CELLS]) {
        let (cut, floor) = (&draft.cut, self.floor);
        each!(0..cut.width, |place| crossings_into[cut.cell(place) as usize] += 1);

        // The greedy step: of the junctions that do not widen the cut, the one that narrows it most.
        let (mut greedy, mut narrowest) = (None, cut.width + 1);
        each!(0..cut.width, |place| {
            let cell = cut.cell(place);
            let crossings = crossings_into[cell as usize];
            let width = cut.width + floor.degree(cell) - 2 * crossings;
            // Several crossings into one junction must lie side by side, which takes a closer look.
            if width < narrowest && (crossings == 1 || cut.splice(floor, cell).is_some()) {
                greedy = Some(cell);
                narrowest = width;
            }
        });
        if let Some(cell) = greedy {
            self.offer(draft, Link { cell, parent }, narrowest);
        }
        each!(0..cut.width, |place| {
            let cell = cut.cell(place);
            if greedy.is_none() && crossings_into[cell as usize] == 1 {
                self.offer(draft, Link { cell, parent }, cut.width + floor.degree(cell) - 2);
            }
            crossings_into[cell as usize] = 0;
        });
    }

    /// Scores `draft` with one more junction, which gives its cut this `width`, and keeps it if it is
    /// among the best.
    const fn offer(&mut self, draft: &Draft, link: Link, width: u8) {
        if width as usize > MAX_WIDTH {
            return;
        }
        // Once an end is swept, the part of the route that leads to it may be any crossing of the cut.
        // On a wide cut, that gives about as many states again.
        let ends = draft.score.ends + self.floor.is_end(link.cell) as u8;
        let factor = if width as usize > NARROW_CUT { 1 + ends as u64 } else { 1 };
        let states = draft.score.states + factor * STATES_BY_WIDTH[width as usize];
        let depth = draft.score.depth + self.corner.depth(self.floor, link.cell);
        let weight = depth as u32 + DEPTH_PER_CROSSING * width as u32;
        let is_full = self.len == self.drafts.len();
        let is_worse_than_all = is_full && weight > self.drafts[self.len - 1].score.weight;
        if states < self.to_beat && !is_worse_than_all {
            let hash = draft.score.hash ^ zobrist_key(link.cell);
            self.insert(Score { depth, weight, states, ends, hash }, link);
        }
    }

    /// Sorts a draft into the list. Two drafts of the same junctions have the same future, so only the
    /// better one is kept. Otherwise a full list loses its worst.
    const fn insert(&mut self, score: Score, link: Link) {
        let mut index = 0;
        while index < self.len && self.drafts[index].score.hash != score.hash {
            index += 1;
        }
        let has_twin = index < self.len;
        if !has_twin && self.len < self.drafts.len() {
            self.len += 1;
        } else {
            index = if has_twin { index } else { self.len - 1 };
            if !score.beats(&self.drafts[index].score) {
                return;
            }
        }
        while index > 0 && score.beats(&self.drafts[index - 1].score) {
            self.drafts[index].score = self.drafts[index - 1].score;
            self.drafts[index].link = self.drafts[index - 1].link;
            index -= 1;
        }
        self.drafts[index].score = score;
        self.drafts[index].link = link;
    }
}

/// Bits for a cell that look random.
const fn zobrist_key(cell: Index) -> u64 {
    let mixed = (cell as u64 + 1).wrapping_mul(MIXER);
    (mixed ^ mixed >> 32).wrapping_mul(MIXER)
}

impl Score {
    const fn beats(&self, other: &Self) -> bool {
        self.weight < other.weight || (self.weight == other.weight && self.states < other.states)
    }
}
