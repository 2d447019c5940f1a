//! The directed edges of the larger graph. They are worked out from the floor, and never stored.

use super::{NODES, Node, SKIP, SLOT, Terms, node, nodes_of, outside};
use crate::base::set::Index;
use crate::engine::floor::{Floor, Side};

/// A node, and in the low three bits where the arc leads: to that node of its cell, [`ACROSS`]
/// or [`OUTWARD`].
pub(super) type Arc = u16;

/// To the side that faces this one.
pub(super) const ACROSS: u16 = 6;

/// With a cell's second slot, this is the arc from there to the outside. The outside has too many arcs
/// for three bits, so the arc back is written with the cell's first slot.
const OUTWARD: u16 = 7;

/// The arcs that leave a node.
pub(super) struct Arcs {
    /// The node that they are written with, and a bit for each that is left.
    node: Node,
    ways: u8,
    /// For the outside, the cell whose arc comes next. For any other node it is past the last cell.
    end: Index,
}

impl Arcs {
    #[inline]
    pub const fn leaving(Terms { floor, forced }: &Terms, node: Node) -> Self {
        let (cell, own) = (node / NODES, node % NODES);
        let nodes = nodes_of(floor, cell);
        let ways = if own < SLOT {
            nodes & 3 << SLOT | (!forced.has(cell, own as Side) as u8) << ACROSS
        } else if own == SLOT || floor.has_door() {
            nodes & !(1 << own)
        } else if node == outside(floor) {
            return Self { node, ways: 0, end: 0 };
        } else {
            nodes & !(1 << own) | 1 << OUTWARD
        };
        Self { node, ways, end: Index::MAX }
    }

    #[inline]
    pub const fn next(&mut self, floor: &Floor) -> Option<Arc> {
        if self.ways != 0 {
            let way = self.ways.trailing_zeros();
            self.ways &= self.ways - 1;
            return Some(self.node << 3 | way as u16);
        }
        while self.end < floor.cells {
            let end = self.end;
            self.end += 1;
            if floor.sides[end as usize] != 0 && end != floor.start {
                return Some((NODES * end + SLOT) << 3 | OUTWARD);
            }
        }
        None
    }
}

/// The node that an arc leaves.
pub(super) const fn tail(floor: &Floor, arc: Arc) -> Node {
    if arc & 7 == OUTWARD && (arc >> 3) % NODES == SLOT { outside(floor) } else { arc >> 3 }
}

/// The node that an arc leads to.
#[inline]
pub(super) const fn head(floor: &Floor, arc: Arc) -> Node {
    let (cell, own) = ((arc >> 3) / NODES, (arc >> 3) % NODES);
    match arc & 7 {
        ACROSS => node(floor.across(cell, own as Side), own as Side ^ 2),
        OUTWARD if own == SLOT => NODES * cell + SLOT + 1,
        OUTWARD => outside(floor),
        other => NODES * cell + other,
    }
}

#[inline]
pub(super) const fn reversed(floor: &Floor, arc: Arc) -> Arc {
    match arc & 7 {
        ACROSS => head(floor, arc) << 3 | ACROSS,
        // The two slots of a cell differ in their lowest bit.
        OUTWARD => arc ^ 1 << 3,
        _ => head(floor, arc) << 3 | ((arc >> 3) % NODES),
    }
}

#[inline]
pub(super) const fn cost(arc: Arc) -> i16 {
    let joins_slots = (arc >> 3) % NODES >= SLOT && arc & 7 >= SLOT && arc & 7 != OUTWARD;
    if joins_slots { SKIP } else { 0 }
}
