//! The prices that prove a cover the best, and bound what is left of any other.
//!
//! Take any set of nodes, and match them among themselves. One arc leaves each node, and at least
//! one leaves each blossom that has an odd number of them. No arc costs less than the prices of all
//! that it leaves or enters. So the matching costs at least the prices of those nodes and blossoms:
//! their [`Bill`].

use super::Node;
use super::blossom::{Matcher, NONE};

/// Blossoms are numbered from 1 in a byte. To leave out any more only lowers a bill.
const BLOSSOMS: usize = 256;

/// The price of a node or a blossom.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub(crate) struct Price {
    value: i16,
    /// The innermost blossom around it, or 0.
    parent: u8,
}

impl Price {
    pub(crate) const ZERO: Self = Self { value: 0, parent: 0 };
}

pub(crate) struct Prices<'a> {
    nodes: &'a mut [Price],
    /// The nodes that have been priced. With none, every price is zero, which is valid too.
    len: Node,
    blossoms: [Price; BLOSSOMS],
}

impl<'a> Prices<'a> {
    /// It needs room for every node of a floor that is to be priced.
    pub const fn new(nodes: &'a mut [Price]) -> Self {
        Self { nodes, len: 0, blossoms: [Price::ZERO; BLOSSOMS] }
    }

    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub const fn clear(&mut self) {
        self.len = 0;
    }

    const fn of(&self, node: Node) -> Price {
        if node < self.len { self.nodes[node as usize] } else { Price::ZERO }
    }

    /// Takes the prices of the first `len` nodes from a finished matching.
    pub(super) const fn read(&mut self, matcher: &mut Matcher, len: Node) {
        matcher.number_blossoms(BLOSSOMS as u16 - 1);
        self.len = len;
        each!(0..matcher.used, |index| {
            let (mut around, piece) = (index, matcher.pieces[index as usize]);
            // A blossom may have the place of a node that does not exist.
            if index < len {
                self.nodes[index as usize] = Price::ZERO;
            }
            if piece.is_blossom() && piece.number() == 0 {
                continue;
            }
            let mut price = Price { value: piece.price, parent: 0 };
            loop {
                around = matcher.pieces[around as usize].parent;
                if around == NONE {
                    break;
                }
                let blossom = &matcher.pieces[around as usize];
                price.value -= if piece.is_blossom() { 0 } else { blossom.price };
                if price.parent == 0 {
                    price.parent = blossom.number() as u8;
                }
            }
            if piece.is_blossom() {
                self.blossoms[piece.number() as usize] = price;
            } else if index < len {
                self.nodes[index as usize] = price;
            }
        });
    }
}

/// The least that it costs to match a set of nodes.
pub(crate) struct Bill {
    total: i32,
    /// Whether each blossom has an odd number of them.
    is_odd: [bool; BLOSSOMS],
}

/// The same as far as some nodes can change it, which is quick to add up. Each of their blossoms has
/// as many bits as its price, and those are set if it has an odd number of nodes.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    fixed: i32,
    blossoms: u64,
}

impl Share {
    pub const ZERO: Self = Self { fixed: 0, blossoms: 0 };

    #[inline]
    pub const fn add(&mut self, other: &Self) {
        (self.fixed, self.blossoms) = (self.fixed + other.fixed, self.blossoms ^ other.blossoms);
    }

    #[inline]
    pub const fn total(&self) -> i32 {
        self.fixed + self.blossoms.count_ones().cast_signed()
    }
}

impl Bill {
    /// The bill for every node.
    pub const fn whole(prices: &Prices) -> Self {
        let mut bill = Self { total: 0, is_odd: [false; BLOSSOMS] };
        each!(0..prices.len, |node| bill.change(prices, node, 1));
        bill
    }

    pub const fn remove(&mut self, prices: &Prices, node: Node) {
        self.change(prices, node, -1);
    }

    const fn change(&mut self, prices: &Prices, node: Node, sign: i32) {
        let Price { value, mut parent } = prices.of(node);
        self.total += sign * value as i32;
        while parent != 0 {
            let (blossom, is_odd) =
                (prices.blossoms[parent as usize], &mut self.is_odd[parent as usize]);
            *is_odd = !*is_odd;
            self.total += if *is_odd { blossom.value } else { -blossom.value } as i32;
            parent = blossom.parent;
        }
    }

    /// Returns this bill as a share, and sets `shares` to what each of some further `nodes` adds.
    pub const fn split(&self, prices: &Prices, nodes: &[Node], shares: &mut [Share]) -> Share {
        let mut own = Share { fixed: self.total, blossoms: 0 };
        // The first bit of each blossom, plus one.
        let (mut places, mut taken) = ([0u8; BLOSSOMS], 0u32);
        each!(0..nodes.len(), |index| {
            let Price { value, mut parent } = prices.of(nodes[index]);
            shares[index] = Share { fixed: value as i32, blossoms: 0 };
            while parent != 0 {
                let (blossom, place) =
                    (prices.blossoms[parent as usize], &mut places[parent as usize]);
                let is_new = *place == 0;
                if is_new {
                    *place = taken as u8 + 1;
                    taken = min!(taken + blossom.value.unsigned_abs() as u32, u64::BITS);
                }
                // Bits that do not fit are lost, which only lowers the bill.
                let bits = (!u64::MAX.unbounded_shl(blossom.value.unsigned_abs() as u32))
                    .unbounded_shl(*place as u32 - 1);
                if is_new && self.is_odd[parent as usize] {
                    own.add(&Share { fixed: -(blossom.value as i32), blossoms: bits });
                }
                shares[index].blossoms |= bits;
                parent = blossom.parent;
            }
        });
        own
    }
}
