//! Covers: the 2-factor relaxation of the longest route.
//!
//! A route gives its first and its last cell one passage, and any other cell two or none. Call any
//! set of passages that does so a cover: it is a route plus stray cycles. No route skips fewer cells
//! than the best cover, and on open boards the longest route seldom skips more.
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
//! The start and the door have only one slot. With no door, one extra node, the [`outside`], has an arc
//! to the second slot of every cell but the start. The cell that it is matched with has one slot left,
//! and so is the end.
//!
//! [`blossom`] finds the matching, and with it the [`Prices`] that prove
//! it the cheapest. The sweep uses those to tell how many cells a partial route has yet to skip.

mod arc;
mod blossom;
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
use arc::ACROSS;
use blossom::Matcher;

/// The cost of skipping a cell. It is even, so that every price is whole.
pub(super) const SKIP: i16 = 2;

/// The nodes of a cell: its four sides, and then its slots.
pub(super) const NODES: u16 = 6;
pub(super) const SLOT: u16 = 4;

/// Cell `c` has the nodes from `NODES * c` on, though not all of them need exist.
pub(super) type Node = u16;

pub(super) const fn node(cell: Index, side: Side) -> Node {
    NODES * cell + side as u16
}

/// The extra node of a floor with no door. It has the place of the second slot, which the start lacks.
pub(super) const fn outside(floor: &Floor) -> Node {
    NODES * floor.start + SLOT + 1
}

/// A bit for each node of a cell that exists, but for the [`outside`].
const fn nodes_of(floor: &Floor, cell: Index) -> u8 {
    match floor.sides[cell as usize] {
        sides if floor.is_end(cell) => sides | 1 << SLOT,
        0 => 0,
        sides => sides | 3 << SLOT,
    }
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
            tests::certificate::least_cost(terms, matcher.pieces.split_at(matcher.used as usize).0);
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
        tests::certificate::assert_is_cover(terms, cover, least_cost);
    }
    Ok(best)
}
