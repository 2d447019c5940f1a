//! What the cells beyond the cut have in store for a partial route: at least how many it must skip,
//! and at least how many it must visit.

use super::cut::{Cut, Exits, MAX_WIDTH};
use super::frontier::Frontier;
use crate::base::set::Index;
use crate::engine::cover::{Bill, NODES, Prices, SLOT, Share, node, outside};
use crate::engine::floor::{Floor, Passage};

pub(super) struct Forecast {
    /// For the nodes of the unswept cells. It leaves out the outside, and the sides that the cut enters.
    rest: Bill,
    /// The same bill, as a share.
    own: Share,
    /// What each crossing adds to it, if a route takes it.
    shares: [Share; MAX_WIDTH + 1],
    /// What the outside adds, if a route has yet to choose its end.
    outside: Share,
    has_door: bool,
    /// The [lines] before the cell that each crossing enters.
    lines: [u64; MAX_WIDTH],
    /// The same for the start and the door, as far as they are unswept.
    ends: [u64; 2],
    ends_left: usize,
}

/// A bit for each line between two columns left of `cell`, and between two rows above it.
const fn lines(floor: &Floor, cell: Index) -> u64 {
    ((1 << (cell % floor.columns)) - 1) | ((1 << (cell / floor.columns)) - 1) << 32
}

impl Forecast {
    pub const fn new(floor: &Floor, prices: &Prices) -> Self {
        let mut rest = Bill::whole(prices);
        let own = rest.split(prices, &[], &mut []);
        // A floor with a door has no such node, and its price is then zero.
        rest.remove(prices, outside(floor));
        Self {
            own,
            rest,
            shares: [Share::ZERO; MAX_WIDTH + 1],
            outside: Share::ZERO,
            has_door: floor.has_door(),
            lines: [0; MAX_WIDTH],
            ends: [lines(floor, floor.start), lines(floor, floor.door)],
            ends_left: 1 + floor.has_door() as usize,
        }
    }

    /// Takes a junction out of what is to come, with the first `outs` of its `exits`.
    pub const fn pass(
        &mut self,
        floor: &Floor,
        prices: &Prices,
        cell: Index,
        exits: &Exits,
        outs: u8,
    ) {
        self.remove_slots(floor, prices, cell);
        each!(0..outs as usize, |out| {
            let mut exit = Passage::new(cell, exits.sides[out]);
            loop {
                let entry = floor.reversed(exit);
                self.rest.remove(prices, node(exit.cell(), exit.side()));
                self.rest.remove(prices, node(entry.cell(), entry.side()));
                let Some(onward) = floor.onward(exit) else { break };
                self.remove_slots(floor, prices, entry.cell());
                exit = onward;
            }
        });
        if floor.is_end(cell) {
            let other = if cell == floor.start { floor.door } else { floor.start };
            self.ends[0] = lines(floor, other);
            self.ends_left -= 1;
        }
    }

    const fn remove_slots(&mut self, floor: &Floor, prices: &Prices, cell: Index) {
        // An end has one slot. In the place of the start's second is the outside, which is off the bill.
        let slots = if floor.is_end(cell) { SLOT..SLOT + 1 } else { SLOT..NODES };
        each!(slots, |slot| self.rest.remove(prices, NODES * cell + slot));
    }

    /// Prepares for the frontiers of the `cut` that the junctions passed so far have left.
    pub const fn look_from(&mut self, cut: &Cut, floor: &Floor, prices: &Prices) {
        // The node that each crossing enters, and after those the outside.
        let (mut entered, width) = ([outside(floor); MAX_WIDTH + 1], cut.width as usize);
        each!(0..width, |place| {
            let crossing = cut.crossings[place];
            entered[place] = node(crossing.cell(), crossing.side());
            self.lines[place] = lines(floor, crossing.cell());
        });
        self.own = self.rest.split(prices, entered.split_at(width + 1).0, &mut self.shares);
        self.outside = self.shares[width];
    }

    #[inline]
    const fn lacks_end(&self, frontier: Frontier) -> bool {
        !self.has_door && frontier.lacks_end(self.ends_left == 0)
    }

    /// **Prices.** The least cost of the skips to come. The rest of a route is a matching of the
    /// nodes of the unswept cells, less the sides of the crossings that it does not take, and
    /// with the outside if it has yet to choose its end.
    #[inline]
    pub const fn cost(&self, frontier: Frontier) -> i32 {
        let mut bill = self.own;
        each_bit!(frontier.opens | frontier.closes, |place| bill.add(&self.shares[place as usize]));
        if self.lacks_end(frontier) {
            bill.add(&self.outside);
        }
        bill.total()
    }

    /// **Lines.** The fewest visits to come. The rest of a route is a set of paths that pair up the
    /// loose ends, and each of their steps crosses one line between two rows or columns. A line with
    /// an odd number of loose ends on either side must be crossed. One that parts some loose ends
    /// from the others, but not the two of any fragment, must be crossed twice, or the fragments on its two
    /// sides would never join. The start and the door count as the ends of one fragment.
    ///
    /// ```text
    /// ( ) . . ( )    each of the three lines between the fragments is yet to be crossed twice
    /// ```
    pub const fn visits(&self, frontier: Frontier) -> i32 {
        let (mut odd, mut some, mut all, mut loose) = (0, 0, u64::MAX, 0);
        let (mut bridged, mut anchors, mut nested, mut depth) = (0, 0, [0; MAX_WIDTH / 2], 0);
        macro_rules! note {
            ($lines:expr) => {
                (odd, some, all, loose) = (odd ^ $lines, some | $lines, all & $lines, loose + 1)
            };
        }
        each!(0..self.ends_left, |end| {
            note!(self.ends[end]);
            anchors ^= self.ends[end];
        });
        each_bit!(frontier.opens | frontier.closes, |place| {
            let lines = self.lines[place as usize];
            note!(lines);
            match (frontier.opens >> place & 1, frontier.closes >> place & 1) {
                (1, 1) => anchors ^= lines,
                (1, _) => (nested[depth], depth) = (lines, depth + 1),
                _ => {
                    depth -= 1;
                    bridged |= nested[depth] ^ lines;
                }
            }
        });
        let parting = some & !all & !bridged;
        let steps = if self.lacks_end(frontier) {
            // The end is one more loose end, and may lie on either side of a line.
            loose += 1;
            parting.count_ones()
        } else {
            odd.count_ones() + 2 * (parting & !anchors).count_ones()
        };
        // Each path has one more cell than it has steps, and two loose ends.
        (steps + loose / 2).cast_signed()
    }
}
