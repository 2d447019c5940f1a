//! Splitting a case of mending by how a route treats a group of cells that holds a stray cycle.
//!
//! The passages out of the group are its *gates*. In case `i` the route takes gate `i` and none
//! before it, and in the last case it takes none. Every route falls under exactly one case, and the
//! cover with that stray cycle falls under none, unless the list of gates was cut off.

use crate::base::set::Index;
use crate::engine::components::Components;
use crate::engine::cover::Terms;
use crate::engine::floor::{Floor, MAX_CELLS, Passage, Side};

/// The most gates that a split can list.
pub(super) const MAX_GATES: usize = 18;

#[derive(Clone, Copy)]
pub(super) struct Split {
    gates: [Passage; MAX_GATES],
    len: u8,
    /// Whether the group has no gates but those that are listed.
    lists_every_gate: bool,
    /// A cell of the stray cycle.
    inside: Index,
    /// The cases that have been begun. The last of them is the current one.
    begun: u8,
}

/// For each cell, how often a split there has had no route in any case. Such a spot is likely to be
/// why there is none at all, so it is best split first.
pub(crate) struct Blame([u8; MAX_CELLS]);

impl Blame {
    pub const NONE: Self = Self([0; MAX_CELLS]);

    pub(super) const fn add(&mut self, split: &Split) {
        self.add_to(split.inside);
        each!(0..split.len as usize, |gate| self.add_to(split.gates[gate].cell()));
    }

    const fn add_to(&mut self, cell: Index) {
        self.0[cell as usize] = self.0[cell as usize].saturating_add(1);
    }
}

impl Split {
    pub const NONE: Self = Self {
        gates: [Passage::NONE; MAX_GATES],
        len: 0,
        lists_every_gate: true,
        inside: 0,
        begun: 0,
    };

    /// Splits on the group with the highest blame per gate, or gives `None` if no cycle is stray.
    /// The `groups` come in as the components of the `cover`.
    pub const fn choose(
        floor: &Floor,
        cover: &Floor,
        groups: &mut Components,
        blame: &Blame,
        most_gates: usize,
    ) -> Option<Self> {
        let (mut best, mut best_score) = (None, 0);
        // A group is first a stray cycle alone. A wider one may have fewer gates.
        each!(0..2, |round| {
            if round == 1 {
                widen(groups, floor, cover);
            }
            let (inside, score) = best_group(groups, floor, cover, blame);
            if score > best_score {
                best = Some(Self::around(inside, groups, floor, most_gates));
                best_score = score;
            }
        });
        best
    }

    const fn around(inside: Index, groups: &Components, floor: &Floor, most_gates: usize) -> Self {
        let (mut split, group) = (Self { inside, ..Self::NONE }, groups.root(inside));
        each!(0..floor.cells, |cell| {
            if groups.root(cell) != group {
                continue;
            }
            each_bit!(groups.gates(floor, cell, floor.sides[cell as usize]), |side| {
                if split.len as usize == most_gates {
                    split.lists_every_gate = false;
                    return split;
                }
                split.gates[split.len as usize] = Passage::new(cell, side as Side);
                split.len += 1;
            });
        });
        split
    }

    /// Returns `false` if no case is left.
    pub const fn begin_next_case(&mut self) -> bool {
        self.begun += 1;
        self.begun <= self.len + 1
    }

    /// Adds the current case to the `terms`. It overwrites `scratch`.
    pub const fn impose(&self, terms: &mut Terms, scratch: &mut Components) {
        let case = self.begun as usize - 1;
        each!(0..case, |gate| terms.floor.part(self.gates[gate].cell(), self.gates[gate].side()));
        if case < self.len as usize {
            terms.forced.join(self.gates[case].cell(), self.gates[case].side());
        } else if self.lists_every_gate {
            // With every gate shut no route gets in, so the cover may not use the group either.
            scratch.reset(&terms.floor);
            let group = scratch.root(self.inside);
            each!(0..terms.floor.cells, |cell| {
                if scratch.root(cell) == group {
                    terms.floor.sides[cell as usize] = 0;
                }
            });
        }
    }
}

/// Adds to each group all that can be reached from it over skipped cells. The route stays a group of its own.
const fn widen(groups: &mut Components, floor: &Floor, cover: &Floor) {
    let route = groups.root(floor.start);
    each!(0..floor.cells, |cell| {
        if cover.degree(cell) > 0 {
            continue;
        }
        each_bit!(floor.sides[cell as usize], |side| {
            let other = floor.across(cell, side as Side);
            if groups.root(other) != route {
                groups.unite(cell, other);
            }
        });
    });
}

/// The cell of a stray cycle with the highest blame per gate of its group, and that score. The
/// score is 0 only if no cycle is stray.
const fn best_group(
    groups: &Components,
    floor: &Floor,
    cover: &Floor,
    blame: &Blame,
) -> (Index, u32) {
    let mut gates = [0u8; MAX_CELLS];
    each!(0..floor.cells, |cell| {
        let count = &mut gates[groups.root(cell) as usize];
        let sides = groups.gates(floor, cell, floor.sides[cell as usize]);
        *count = count.saturating_add(sides.count_ones() as u8);
    });
    let (mut best, mut best_score, route) = (0, 0, groups.root(floor.start));
    each!(0..floor.cells, |cell| {
        if cover.degree(cell) > 0 && groups.root(cell) != route {
            let cases = gates[groups.root(cell) as usize] as u32 + 1;
            // There are at most 256 cases, so the score is at least 1.
            let score = 256 * (1 + blame.0[cell as usize] as u32) / cases;
            if score > best_score {
                best = cell;
                best_score = score;
            }
        }
    });
    (best, best_score)
}
