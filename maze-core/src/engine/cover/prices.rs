//! The prices that prove a cover the best, and bound what is left of any other. They are the LP
//! duals of the matching.
//!
//! Take any set of nodes, and match them among themselves. One arc leaves each node, and at least
//! one leaves each blossom that has an odd number of them. No arc costs less than the prices of all
//! that it leaves or enters. So the matching costs at least the prices of those nodes and blossoms:
//! their [`Bill`].

use super::Node;
use super::piece::{NONE, Piece};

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

    /// Takes the prices of the first `len` nodes, and of the blossoms, from a finished matching.
    pub(super) const fn read(&mut self, pieces: &[Piece], len: Node) {
        let numbers = Numbers::of(pieces);
        each!(1..numbers.len, |number| {
            let blossom = &pieces[numbers.pieces[number] as usize];
            self.blossoms[number] =
                Price { value: blossom.price, parent: numbers.around(blossom, pieces) };
        });
        self.len = len;
        each!(0..len as usize, |node| {
            let piece = &pieces[node];
            // A blossom may have the place of a node that does not exist.
            self.nodes[node] = if piece.is_blossom() {
                Price::ZERO
            } else {
                Price { value: own_price(piece, pieces), parent: numbers.around(piece, pieces) }
            };
        });
    }
}

/// The price of a node without those of the blossoms around it.
const fn own_price(node: &Piece, pieces: &[Piece]) -> i16 {
    let (mut price, mut around) = (node.price, node.parent());
    while around != NONE {
        price -= pieces[around as usize].price;
        around = pieces[around as usize].parent();
    }
    price
}

/// The blossoms that have a price, numbered from 1 in the order of their pieces.
struct Numbers {
    pieces: [u16; BLOSSOMS],
    len: usize,
}

impl Numbers {
    const fn of(pieces: &[Piece]) -> Self {
        let mut numbers = Self { pieces: [NONE; BLOSSOMS], len: 1 };
        each!(0..pieces.len(), |index| {
            if pieces[index].is_blossom() && pieces[index].price > 0 && numbers.len < BLOSSOMS {
                numbers.pieces[numbers.len] = index as u16;
                numbers.len += 1;
            }
        });
        numbers
    }

    /// The number of the innermost blossom around a piece that has one, or 0.
    const fn around(&self, piece: &Piece, pieces: &[Piece]) -> u8 {
        let mut around = piece.parent();
        while around != NONE {
            let blossom = &pieces[around as usize];
            if blossom.price > 0
                && let Some(number) = self.find(around)
            {
                return number;
            }
            around = blossom.parent();
        }
        0
    }

    /// The number of the blossom at `index`, by binary search.
    const fn find(&self, index: u16) -> Option<u8> {
        let (mut number, mut step) = (0, BLOSSOMS / 2);
        while step > 0 {
            if self.pieces[number + step] <= index {
                number += step;
            }
            step /= 2;
        }
        if self.pieces[number] == index { Some(number as u8) } else { None }
    }
}

/// The least that it costs to match a set of nodes.
pub(crate) struct Bill {
    total: i32,
    /// Whether each blossom has an odd number of them.
    is_odd: [bool; BLOSSOMS],
}

/// A part of a [`Bill`], in a form that is quick to add up. The sweep's forecast adds one for each
/// passage that a frontier takes.
///
/// A blossom counts only if the set has an odd number of its nodes. So each blossom gets as many
/// bits as its price, and each of its nodes flips them: for a price of 3, an odd number of nodes
/// leaves three bits set, and an even number none. The total counts the bits that are set.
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
        const NO_BITS_YET: u8 = u8::MAX;
        let mut own = Share { fixed: self.total, blossoms: 0 };
        let (mut first_bits, mut bits_taken) = ([NO_BITS_YET; BLOSSOMS], 0);
        each!(0..nodes.len(), |index| {
            let Price { value, mut parent } = prices.of(nodes[index]);
            shares[index] = Share { fixed: value as i32, blossoms: 0 };
            while parent != 0 {
                let blossom = prices.blossoms[parent as usize];
                let price = blossom.value.unsigned_abs() as u32;
                let first_bit = &mut first_bits[parent as usize];
                let is_new = *first_bit == NO_BITS_YET;
                if is_new {
                    *first_bit = bits_taken as u8;
                    bits_taken = min!(bits_taken + price, u64::BITS);
                }
                // Bits that do not fit are lost, which only lowers the bill.
                let bits = (!u64::MAX.unbounded_shl(price)).unbounded_shl(*first_bit as u32);
                if is_new && self.is_odd[parent as usize] {
                    // Its price moves from the fixed part into the bits.
                    own.add(&Share { fixed: -(blossom.value as i32), blossoms: bits });
                }
                shares[index].blossoms |= bits;
                parent = blossom.parent;
            }
        });
        own
    }
}
