//! What the cells beyond the cut have in store for a partial route: at least how many it must skip,
//! and at least how many it must visit.

use super::cut::{Cut, Exits, MAX_WIDTH};
use super::frontier::Frontier;
use crate::base::set::Index;
use crate::engine::cover::{Bill, NODES, Prices, SLOT, Share, node};
use crate::engine::floor::{Floor, Passage};

pub(super) struct Forecast {
    /// For the nodes of the unswept cells, less the sides that the cut enters.
    rest: Bill,
    /// The same bill, as a share.
    own: Share,
    /// What each crossing adds to it, if a route takes it.
    shares: [Share; MAX_WIDTH],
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
        let rest = Bill::whole(prices);
        Self {
            own: rest.split(prices, &[], &mut []),
            rest,
            shares: [Share::ZERO; MAX_WIDTH],
            lines: [0; MAX_WIDTH],
            ends: [lines(floor, floor.start), lines(floor, floor.door)],
            ends_left: 2,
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
        self.remove_slots(prices, cell);
        each!(0..outs as usize, |out| {
            let mut exit = Passage::new(cell, exits.sides[out]);
            loop {
                let entry = floor.reversed(exit);
                self.rest.remove(prices, node(exit.cell(), exit.side()));
                self.rest.remove(prices, node(entry.cell(), entry.side()));
                let Some(onward) = floor.onward(exit) else { break };
                self.remove_slots(prices, entry.cell());
                exit = onward;
            }
        });
        if floor.is_end(cell) {
            let other = if cell == floor.start { floor.door } else { floor.start };
            self.ends[0] = lines(floor, other);
            self.ends_left -= 1;
        }
    }

    const fn remove_slots(&mut self, prices: &Prices, cell: Index) {
        each!(SLOT..NODES, |slot| self.rest.remove(prices, NODES * cell + slot));
    }

    /// Prepares for the frontiers of the `cut` that the junctions passed so far have left.
    pub const fn look_from(&mut self, cut: &Cut, floor: &Floor, prices: &Prices) {
        let mut entered = [0; MAX_WIDTH];
        each!(0..cut.width as usize, |place| {
            let crossing = cut.crossings[place];
            entered[place] = node(crossing.cell(), crossing.side());
            self.lines[place] = lines(floor, crossing.cell());
        });
        self.own =
            self.rest.split(prices, entered.split_at(cut.width as usize).0, &mut self.shares);
    }

    /// **Prices.** The least cost of the skips to come. The rest of a route is a matching of the
    /// nodes of the unswept cells, less the sides of the crossings that it does not take.
    #[inline]
    pub const fn cost(&self, frontier: Frontier) -> i32 {
        let mut bill = self.own;
        each_bit!(frontier.opens | frontier.closes, |place| bill.add(&self.shares[place as usize]));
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
        let twice = some & !all & !bridged & !anchors;
        // Those are steps. Each path has one more cell than it has steps, and two loose ends.
        (odd.count_ones() + 2 * twice.count_ones() + loose / 2).cast_signed()
    }
}
