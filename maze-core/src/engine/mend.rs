//! Mending a cover into a route, or showing that no cover that is long enough can be mended.
//!
//! Most stray cycles run beside another piece somewhere, and join it at no loss:
//!
//! ```text
//! S-----D      S-+ +-D
//!   +-+    to    | |
//!   +-+          +-+
//! ```
//!
//! For one that does not, a route either enters its cells by one of the passages around them, or
//! skips them all. Each of these cases has a best cover of its own, so this is a branch and bound:
//!
//! ```text
//! find the best cover of this case; if it has too few passages, turn to the next case
//! join what cycles can be joined; if the route is now long enough, stop
//! choose a stray cycle, and split the case by how a route treats its cells
//! ```
//!
//! It does well where few cycles resist, as on open boards, which are too wide for the sweep.

use super::cover::{Best, Piece, Terms, best_cover};
use super::floor::{Floor, MAX_CELLS, Side};
use crate::OutOfBudget;
use crate::base::budget::Budget;
use crate::base::set::Index;

/// Besides finding its cover, a case takes about a unit of work for this many cells.
const CELLS_PER_UNIT: u64 = 8;

/// The most cases that can be nested.
const MAX_DEPTH: usize = 64;

/// The most passages around a cycle that a case can be split on.
const MAX_GATES: usize = 18;

pub(super) enum Mended {
    /// The cover now holds a route of this many steps, which are enough.
    Route(u16),
    /// No route has enough steps, nor more than these.
    TooShort(u16),
    GaveUp,
}

/// The cases for one stray cycle. In case `i` the route takes gate `i` and none before it. In the
/// last it takes none, so if they close the cycle in, it skips all that is inside them.
#[derive(Clone, Copy)]
struct Split {
    /// The passages out of the cycle: a cell of it, and in the low two bits the side.
    gates: [u16; MAX_GATES],
    len: u8,
    /// The cases that have been begun.
    begun: u8,
    /// Whether those are all the passages out of it.
    is_closed: bool,
    inside: Index,
}

/// Looks for a route of `steps` or more, starting from the best `cover` of the floor.
#[inline(never)]
pub(super) const fn mend(
    floor: &Floor,
    cover: &mut Floor,
    steps: u16,
    blame: &mut [u8; MAX_CELLS],
    pieces: &mut [Piece],
    budget: &mut Budget,
) -> Result<Mended, OutOfBudget> {
    let mut splits = [Split::NONE; MAX_DEPTH];
    let (mut depth, mut at_most, mut is_exhaustive) = (0, 0, true);
    let mut terms = Terms::EMPTY;
    let mut parts = Parts::APART;
    terms.reset(floor);
    loop {
        parts.reset(cover);
        parts.join_cycles(cover, &terms.forced);
        let found = parts.size(floor.start) - 1;
        if found >= steps {
            return Ok(Mended::Route(found));
        }
        match parts.choose(&terms.floor, cover, blame) {
            Some(split) if depth < MAX_DEPTH => (splits[depth], depth) = (split, depth + 1),
            _ if depth == 0 => return Ok(Mended::GaveUp),
            _ => is_exhaustive = false,
        }
        loop {
            while splits[depth - 1].begun > splits[depth - 1].len {
                let Split { gates, len, inside, .. } = splits[depth - 1];
                blame[inside as usize] = blame[inside as usize].saturating_add(1);
                each!(0..len as usize, |gate| {
                    let blame = &mut blame[gates[gate] as usize >> 2];
                    *blame = blame.saturating_add(1);
                });
                depth -= 1;
                if depth == 0 {
                    return Ok(if is_exhaustive {
                        Mended::TooShort(at_most)
                    } else {
                        Mended::GaveUp
                    });
                }
            }
            splits[depth - 1].begun += 1;
            attempt!(budget.spend(floor.cells as u64 / CELLS_PER_UNIT));
            terms.reset(floor);
            each!(0..depth, |level| splits[level].impose(&mut terms, &mut parts));
            match attempt!(best_cover(&terms, cover, pieces, None, budget)) {
                Best::Found if cover.passages() >= steps => break,
                Best::Found => at_most = max!(at_most, cover.passages()),
                Best::Impossible => {}
                Best::NoRoom => return Ok(Mended::GaveUp),
            }
        }
    }
}

impl Split {
    const NONE: Self = Self { gates: [0; MAX_GATES], len: 0, begun: 0, is_closed: true, inside: 0 };

    const fn impose(&self, terms: &mut Terms, parts: &mut Parts) {
        let case = self.begun - 1;
        each!(0..case as usize, |gate| {
            terms.floor.part(self.gates[gate] >> 2, self.gates[gate] as Side & 3);
        });
        if case < self.len {
            let gate = self.gates[case as usize];
            terms.forced.join(gate >> 2, gate as Side & 3);
        } else if self.is_closed {
            parts.reset(&terms.floor);
            each!(0..terms.floor.cells, |cell| if parts.root(cell) == parts.root(self.inside) {
                terms.floor.sides[cell as usize] = 0;
            });
        }
    }
}

/// The connected parts of a cover, as a union-find forest: the parent of each cell, or for a root
/// the negated size of its part.
struct Parts([i16; MAX_CELLS]);

impl Parts {
    const APART: Self = Self([-1; MAX_CELLS]);

    const fn reset(&mut self, cover: &Floor) {
        each!(0..cover.cells as usize, |cell| self.0[cell] = -1);
        each!(0..cover.cells, |cell| each!(1..3, |side| if cover.has(cell, side) {
            self.unite(cell, cover.across(cell, side));
        }));
    }

    const fn root(&self, mut cell: Index) -> Index {
        while self.0[cell as usize] >= 0 {
            cell = self.0[cell as usize].cast_unsigned();
        }
        cell
    }

    const fn size(&self, cell: Index) -> u16 {
        self.0[self.root(cell) as usize].unsigned_abs()
    }

    /// Returns whether the two were apart.
    const fn unite(&mut self, one: Index, other: Index) -> bool {
        let (one, other) = (self.root(one) as usize, self.root(other) as usize);
        let (large, small) = if self.0[one] < self.0[other] { (one, other) } else { (other, one) };
        if one != other {
            (self.0[large], self.0[small]) =
                (self.0[one] + self.0[other], (large as u16).cast_signed());
        }
        one != other
    }

    /// Wherever two parts run along opposite sides of a unit square, swaps those for its other two.
    const fn join_cycles(&mut self, cover: &mut Floor, forced: &Floor) {
        let mut has_joined = true;
        while has_joined {
            has_joined = false;
            each!(0..cover.cells, |cell| each!(1..3, |along| {
                let (over, next) = (3 - along, cover.across(cell, along));
                let beside = cover.across(cell, over);
                let is_loose = cover.has(cell, along)
                    && !forced.has(cell, along)
                    && beside < cover.cells
                    && (over == 2 || !beside.is_multiple_of(cover.columns))
                    && cover.has(beside, along)
                    && !forced.has(beside, along);
                if is_loose && self.unite(cell, beside) {
                    cover.part(cell, along);
                    cover.part(beside, along);
                    cover.join(cell, over);
                    cover.join(next, over);
                    has_joined = true;
                }
            }));
        }
    }

    /// Chooses the cells to split on: a stray cycle, or that with the skipped cells beside it, or
    /// with all that it reaches without meeting the route. The best have few gates and much blame.
    const fn choose(
        &mut self,
        floor: &Floor,
        cover: &Floor,
        blame: &[u8; MAX_CELLS],
    ) -> Option<Split> {
        let (mut best, mut best_score, route) = (None, 0, self.root(floor.start));
        each!(0..3, |reach| {
            each!(0..floor.cells, |cell| if reach > 0 && cover.degree(cell) == 0 {
                each_bit!(floor.sides[cell as usize], |side| {
                    let other = floor.across(cell, side as Side);
                    if self.root(other) != route
                        && (reach == 2 || (self.size(cell) == 1 && cover.degree(other) > 0))
                    {
                        self.unite(cell, other);
                    }
                });
            });
            let mut gates = [0u8; MAX_CELLS];
            each!(0..floor.cells, |cell| {
                let (root, count) = (self.root(cell), self.gates(floor, cell).count_ones() as u8);
                gates[root as usize] = gates[root as usize].saturating_add(count);
            });
            let mut inside = None;
            each!(0..floor.cells, |cell| if cover.degree(cell) > 0 && self.root(cell) != route {
                let gates = gates[self.root(cell) as usize] as usize;
                let score = 256 * (1 + blame[cell as usize] as usize) / (gates + 1);
                if score > best_score {
                    (inside, best_score) = (Some(cell), score);
                }
            });
            if let Some(inside) = inside {
                let mut split = Split { inside, ..Split::NONE };
                each!(0..floor.cells, |cell| if self.root(cell) == self.root(inside) {
                    each_bit!(self.gates(floor, cell), |side| {
                        split.is_closed = (split.len as usize) < MAX_GATES;
                        if split.is_closed {
                            split.gates[split.len as usize] = cell << 2 | side as u16;
                            split.len += 1;
                        }
                    });
                });
                best = Some(split);
            }
        });
        best
    }

    /// A bit for each side of a cell that leads into another part.
    const fn gates(&self, floor: &Floor, cell: Index) -> u8 {
        let (root, mut gates) = (self.root(cell), 0);
        each_bit!(floor.sides[cell as usize], |side| {
            gates |= ((self.root(floor.across(cell, side as Side)) != root) as u8) << side;
        });
        gates
    }
}
