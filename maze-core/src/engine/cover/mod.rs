//! Covers: the 2-factor relaxation of the longest route.
//!
//! A route gives each end one passage, and any other cell two or none. Call any set of passages
//! that does so a cover: it is a route plus stray cycles. No route skips fewer cells than the best
//! cover, and on open boards the longest route seldom skips more.
//!
//! ```text
//! S-+ +-+
//!   | +-+     a cover that skips one cell
//! . +---D
//! ```
//!
//! Unlike the best route, the best cover can be found in polynomial time, as the cheapest perfect
//! matching of a larger graph. Each cell becomes a node for each open side and two *slots*:
//!
//! | Matched | Means | Costs |
//! | --- | --- | --- |
//! | a side with the side that faces it | the passage is not taken | nothing |
//! | a side with a slot of its cell | the passage is taken | nothing |
//! | the two slots of a cell | the cell is skipped | [`SKIP`] |
//!
//! An end has only one slot. [`blossom`] finds the matching, and with it the [`Prices`] that prove
//! it the cheapest. The sweep uses those to tell how many cells a partial route has yet to skip.

mod blossom;
#[cfg(test)]
mod certificate;
mod piece;
mod prices;
#[cfg(test)]
mod tests;

pub(super) use piece::Piece;
pub(super) use prices::{Bill, Price, Prices, Share};

use super::floor::{Floor, ONWARD_SIDES, Side};
use crate::OutOfBudget;
use crate::base::budget::Budget;
use crate::base::set::Index;
use blossom::Matcher;

/// The cost of skipping a cell. It is even, so that every price is whole.
pub(super) const SKIP: i16 = 2;

/// The nodes of a cell: its four sides, and then its slots.
pub(super) const NODES: u16 = 6;
pub(super) const SLOT: u16 = 4;

/// Cell `c` has the nodes from `NODES * c` on, though not all of them need exist.
pub(super) type Node = u16;

/// A directed edge of the larger graph: a node, and in the low three bits which node of its cell it leads to, or [`ACROSS`].
type Arc = u16;
const ACROSS: u16 = 6;

pub(super) const fn node(cell: Index, side: Side) -> Node {
    NODES * cell + side as u16
}

/// A bit for each node of a cell that exists.
const fn nodes_of(floor: &Floor, cell: Index) -> u8 {
    match floor.sides[cell as usize] {
        sides if floor.is_end(cell) => sides | 1 << SLOT,
        0 => 0,
        sides => sides | 3 << SLOT,
    }
}

/// A bit for each arc that leaves a node.
const fn arcs_of(Terms { floor, forced }: &Terms, node: Node) -> u8 {
    let (nodes, own) = (nodes_of(floor, node / NODES), node % NODES);
    if own < SLOT {
        nodes & 3 << SLOT | (!forced.has(node / NODES, own as Side) as u8) << ACROSS
    } else {
        nodes & !(1 << own)
    }
}

/// The node that an arc leads to.
const fn head(floor: &Floor, arc: Arc) -> Node {
    let (cell, own) = ((arc >> 3) / NODES, ((arc >> 3) % NODES) as Side);
    match arc & 7 {
        ACROSS => node(floor.across(cell, own), own ^ 2),
        other => NODES * cell + other,
    }
}

const fn reversed(floor: &Floor, arc: Arc) -> Arc {
    head(floor, arc) << 3 | if arc & 7 == ACROSS { ACROSS } else { (arc >> 3) % NODES }
}

const fn cost(arc: Arc) -> i16 {
    if (arc >> 3) % NODES >= SLOT && arc & 7 >= SLOT { SKIP } else { 0 }
}

/// The passages that a cover may take, and those that it must.
pub(super) struct Terms {
    pub floor: Floor,
    pub forced: Floor,
}

impl Terms {
    pub const EMPTY: Self = Self { floor: Floor::EMPTY, forced: Floor::EMPTY };

    /// Allows every passage of `floor`, and forces none.
    pub const fn reset(&mut self, floor: &Floor) {
        self.floor = *floor;
        self.forced.reset(floor);
    }
}

/// How the search for a best cover ended.
pub(super) enum Best {
    Found,
    /// No cover meets the terms.
    Impossible,
    /// There are too few pieces to tell.
    NoRoom,
}

/// Changes `cover` into the best one, and sets the `prices`.
/// It can start from any cover, and keeps much of that one.
#[inline(never)]
pub(super) const fn best_cover(
    terms: &Terms,
    cover: &mut Floor,
    pieces: &mut [Piece],
    prices: Option<&mut Prices>,
    budget: &mut Budget,
) -> Result<Best, OutOfBudget> {
    let Terms { floor, forced } = terms;
    if pieces.len() < (NODES * floor.cells) as usize {
        return Ok(Best::NoRoom);
    }
    let mut matcher = Matcher::new(terms, pieces);
    each!(0..floor.cells, |cell| {
        if forced.sides[cell as usize] & !floor.sides[cell as usize] != 0 {
            return Ok(Best::Impossible);
        }
        let mut slot = SLOT;
        each_bit!(floor.sides[cell as usize], |side| {
            let side = side as Side;
            if cover.has(cell, side) {
                matcher.pair(node(cell, side) << 3 | slot);
                slot += 1;
            } else if !forced.has(cell, side) {
                matcher.pair(node(cell, side) << 3 | ACROSS);
            }
        });
    });
    let best = attempt!(matcher.run(budget));
    if let Best::Found = best {
        if let Some(prices) = prices {
            prices.read(matcher.pieces.split_at(matcher.used as usize).0, NODES * floor.cells);
        }
        #[cfg(test)]
        let least_cost =
            certificate::least_cost(terms, matcher.pieces.split_at(matcher.used as usize).0);
        matcher.dissolve(i16::MAX);
        cover.reset(floor);
        each!(0..floor.cells, |cell| each!(ONWARD_SIDES, |side| {
            if floor.has(cell, side)
                && matcher.pieces[node(cell, side) as usize].mate() & 7 != ACROSS
            {
                cover.join(cell, side);
            }
        }));
        #[cfg(test)]
        certificate::assert_is_cover(terms, cover, least_cost);
    }
    Ok(best)
}
