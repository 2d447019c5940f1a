//! The cheapest perfect matching, by Edmonds' method.
//!
//! Every node has a price, and so have some odd sets of nodes, the *blossoms*. No arc may cost less
//! than the prices of all that it leaves or enters, and it is *tight* if it costs just that much.
//! Only tight arcs are matched, one out of each blossom, so a perfect matching is the cheapest.
//!
//! ```text
//! while some node is unmatched:
//!     grow a tree from each, by tight arcs that are unmatched and matched in turn
//!         where two trees meet, swap the two kinds of arc from root to root
//!         where a tree meets itself, shrink the odd cycle into a blossom
//!     if no trees met, raise the prices at even depths and lower them at odd ones
//!     dissolve the blossoms that have no price
//! ```
//!
//! The trees are grown afresh in each phase, which spares all the care of mending them.

use super::{Arc, Best, NODES, Node, SKIP, Terms, arcs_of, cost, head, nodes_of, reversed};
use crate::OutOfBudget;
use crate::base::budget::Budget;
use crate::engine::floor::Floor;

pub(super) const NONE: u16 = u16::MAX;
/// The `tree` of a root that has been matched in this phase.
const FELLED: u16 = NONE - 1;

/// A phase takes about a unit of work for this many open cells.
const CELLS_PER_UNIT: u64 = 8;

/// A node, a blossom, or room for one.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    /// The blossom that holds it directly.
    pub(super) parent: u16,
    /// A shortcut toward the outermost piece that holds it, or that piece itself.
    top: u16,
    /// Of a blossom: the piece in it through which it is matched.
    base: u16,
    /// In a blossom, the next piece round its cycle. Otherwise a mark, or the next free piece.
    next: u16,
    /// In a blossom, the arc to `next`. Otherwise the matched arc that leaves it.
    pub(super) mate: Arc,
    /// The root of its tree.
    tree: u16,
    /// At an odd depth, the arc toward the root. At an even depth that is `mate`.
    via: Arc,
    /// The next piece to scan.
    queued: u16,
    /// For a node, this includes the prices of the blossoms around it.
    pub(super) price: i16,
}

impl Piece {
    pub(crate) const FREE: Self = Self {
        parent: NONE,
        top: NONE,
        base: NONE,
        next: NONE,
        mate: NONE,
        tree: NONE,
        via: NONE,
        queued: NONE,
        price: 0,
    };

    /// From 1, or 0 if it has none. There are no trees by then, so it takes their place.
    pub(super) const fn number(&self) -> u16 {
        self.tree
    }

    const fn is_free(&self) -> bool {
        self.top == NONE
    }

    pub(super) const fn is_blossom(&self) -> bool {
        self.base != NONE
    }
}

pub(super) struct Matcher<'a> {
    terms: &'a Terms,
    floor: &'a Floor,
    pub pieces: &'a mut [Piece],
    /// The pieces from here on have never been used.
    pub used: u16,
    free: u16,
    /// The ends of the queue of pieces to scan.
    first: u16,
    last: u16,
}

macro_rules! piece {
    ($matcher:ident, $index:expr) => {
        $matcher.pieces[$index as usize]
    };
}

impl<'a> Matcher<'a> {
    /// There must be no fewer `pieces` than nodes.
    pub const fn new(terms: &'a Terms, pieces: &'a mut [Piece]) -> Self {
        let floor = &terms.floor;
        let used = NODES * floor.cells;
        let mut matcher = Self { terms, floor, pieces, used, free: NONE, first: NONE, last: NONE };
        each!(0..used, |node| {
            if nodes_of(floor, node / NODES) >> (node % NODES) & 1 == 1 {
                piece!(matcher, node) = Piece { top: node, ..Piece::FREE };
            } else {
                matcher.release(node);
            }
        });
        matcher
    }

    /// Matches an arc that costs nothing, before the run.
    pub const fn pair(&mut self, arc: Arc) {
        piece!(self, arc >> 3).mate = arc;
        piece!(self, head(self.floor, arc)).mate = reversed(self.floor, arc);
    }

    /// Matches every node, unless the prices come to more than any perfect matching would cost.
    pub const fn run(&mut self, budget: &mut Budget) -> Result<Best, OutOfBudget> {
        let mut limit = SKIP as i32 * self.floor.open as i32;
        while limit >= 0 {
            let trees = self.plant();
            if trees == 0 {
                return Ok(Best::Found);
            }
            attempt!(budget.spend((self.floor.open as u64).div_ceil(CELLS_PER_UNIT)));
            match self.grow() {
                Some(true) => {}
                // A tree has one more piece at even depths than at odd ones.
                Some(false) => limit -= trees * self.reprice() as i32,
                None => return Ok(Best::NoRoom),
            }
            self.dissolve(0);
        }
        Ok(Best::Impossible)
    }

    /// Gives a [number](Piece::number) to the blossoms that have a price, up to `most` of them.
    pub const fn number_blossoms(&mut self, most: u16) {
        let mut count = 0;
        each!(0..self.used, |index| {
            let piece = &mut piece!(self, index);
            let is_next = piece.is_blossom() && piece.price > 0 && count < most;
            count += is_next as u16;
            piece.tree = if is_next { count } else { 0 };
        });
    }

    /// Makes each unmatched piece a tree, and returns how many there are.
    const fn plant(&mut self) -> i32 {
        let mut trees = 0;
        each!(0..self.used, |index| {
            let piece = &mut piece!(self, index);
            if !piece.is_free() {
                (piece.top, piece.tree, piece.via) = (piece.parent, NONE, NONE);
                if piece.parent == NONE {
                    (piece.top, piece.next) = (index, NONE);
                    if piece.mate == NONE {
                        (piece.tree, trees) = (index, trees + 1);
                        self.enqueue(index);
                    }
                }
            }
        });
        trees
    }

    /// Returns whether any trees met, or `None` if the pieces run out.
    const fn grow(&mut self) -> Option<bool> {
        let mut have_met = false;
        while self.first != NONE {
            let index = self.first;
            let Piece { base, queued, .. } = piece!(self, index);
            self.first = queued;
            let mut near = self.top(index);
            if !self.is_growing(near) {
                continue;
            }
            if base != NONE {
                let mut child = base;
                loop {
                    self.enqueue(child);
                    child = piece!(self, child).next;
                    if child == base {
                        break;
                    }
                }
                continue;
            }
            each_bit!(arcs_of(self.terms, index), |way| {
                let arc = index << 3 | way as u16;
                let other = head(self.floor, arc);
                let far = self.top(other);
                let Piece { tree, via, mate, .. } = piece!(self, far);
                if far == near || via != NONE || self.slack(arc, other) != 0 {
                    continue;
                }
                if tree == NONE {
                    let (tree, beyond) = (piece!(self, near).tree, self.top_at_head(mate));
                    piece!(self, far).via = reversed(self.floor, arc);
                    (piece!(self, far).tree, piece!(self, beyond).tree) = (tree, tree);
                    self.enqueue(beyond);
                } else if tree == piece!(self, near).tree {
                    let Some(blossom) = self.shrink(near, arc, far) else { return None };
                    near = blossom;
                } else if self.is_growing(far) {
                    self.augment(near, arc);
                    self.augment(far, reversed(self.floor, arc));
                    have_met = true;
                    break;
                }
            });
        }
        Some(have_met)
    }

    /// Matches `arc`, which leaves the piece `from`, and swaps the arcs from there to the root.
    const fn augment(&mut self, mut from: u16, mut arc: Arc) {
        let root = piece!(self, from).tree;
        piece!(self, root).tree = FELLED;
        loop {
            let old = piece!(self, from).mate;
            self.set_mate(from, arc);
            if old == NONE {
                return;
            }
            let odd = self.top_at_head(old);
            let via = piece!(self, odd).via;
            self.set_mate(odd, via);
            (from, arc) = (self.top_at_head(via), reversed(self.floor, via));
        }
    }

    /// Makes a blossom of the cycle that `arc` closes, from `near` to `far` in one tree.
    const fn shrink(&mut self, near: u16, arc: Arc, far: u16) -> Option<u16> {
        let Some(blossom) = self.allocate() else { return None };
        // The two climb in turn, and mark their way, until one finds the other's mark.
        let (mut base, mut other) = (near, far);
        while base == NONE || piece!(self, base).next != blossom {
            if base != NONE {
                piece!(self, base).next = blossom;
                base = self.climb(base).1;
            }
            (base, other) = (other, base);
        }

        let Piece { mate, tree, .. } = piece!(self, base);
        let (mut child, mut next, mut link) = (near, far, arc);
        loop {
            let (up, above) = self.climb(child);
            (piece!(self, child).next, piece!(self, child).mate) = (next, link);
            if child == base {
                break;
            }
            (child, next, link) = (above, child, reversed(self.floor, up));
        }
        child = far;
        while child != base {
            (link, next) = self.climb(child);
            (piece!(self, child).next, piece!(self, child).mate) = (next, link);
            child = next;
        }

        piece!(self, blossom) = Piece { top: blossom, base, mate, tree, ..Piece::FREE };
        while piece!(self, child).parent == NONE {
            (piece!(self, child).parent, piece!(self, child).top) = (blossom, blossom);
            if piece!(self, child).via != NONE {
                self.enqueue(child);
            }
            child = piece!(self, child).next;
        }
        Some(blossom)
    }

    /// Changes the prices as far as the arcs and blossoms allow. Returns by how much, which is
    /// `i16::MAX` if nothing sets a limit, as then no matching is perfect.
    const fn reprice(&mut self) -> i16 {
        let mut change = i16::MAX;
        each!(0..self.used, |index| {
            let piece = piece!(self, index);
            if piece.is_blossom() {
                if piece.parent == NONE && piece.via != NONE {
                    change = min!(change, piece.price);
                }
            } else if !piece.is_free() && self.direction(index) > 0 {
                each_bit!(arcs_of(self.terms, index), |way| {
                    let arc = index << 3 | way as u16;
                    let other = head(self.floor, arc);
                    let closing = 1 + self.direction(other);
                    if closing > 0 && self.top(other) != self.top(index) {
                        change = min!(change, self.slack(arc, other) >> (closing - 1));
                    }
                });
            }
        });
        if change == i16::MAX {
            return change;
        }
        each!(0..self.used, |index| {
            let piece = piece!(self, index);
            if !piece.is_free() && (!piece.is_blossom() || piece.parent == NONE) {
                piece!(self, index).price += change * self.direction(index);
            }
        });
        change
    }

    /// Takes apart the outermost blossoms for as long as they cost at most `price`.
    pub const fn dissolve(&mut self, price: i16) {
        each!(0..self.used, |index| self.offer(index, price));
        while self.first != NONE {
            let Piece { base, mate, queued, .. } = piece!(self, self.first);
            self.release(self.first);
            self.first = queued;
            (piece!(self, base).parent, piece!(self, base).mate) = (NONE, mate);
            self.offer(base, price);
            // The cycle is odd, so the rest of it falls into pairs.
            let mut one = piece!(self, base).next;
            while one != base {
                let Piece { next: other, mate: link, .. } = piece!(self, one);
                (piece!(self, one).parent, piece!(self, other).parent) = (NONE, NONE);
                self.set_mate(one, link);
                self.set_mate(other, reversed(self.floor, link));
                self.offer(one, price);
                self.offer(other, price);
                one = piece!(self, other).next;
            }
        }
    }

    const fn offer(&mut self, index: u16, price: i16) {
        let piece = &piece!(self, index);
        if piece.is_blossom() && piece.parent == NONE && piece.price <= price {
            self.enqueue(index);
        }
    }

    /// The matching inside a blossom follows from its base, so that is all that needs to change.
    const fn set_mate(&mut self, index: u16, arc: Arc) {
        piece!(self, index).mate = arc;
        let mut inner = arc >> 3;
        while inner != index {
            let parent = piece!(self, inner).parent;
            (piece!(self, parent).base, inner) = (inner, parent);
        }
    }

    /// The arc from an outermost piece toward its root, and the piece that it leads to.
    const fn climb(&mut self, index: u16) -> (Arc, u16) {
        let Piece { via, mate, .. } = piece!(self, index);
        let arc = if via == NONE { mate } else { via };
        (arc, if arc == NONE { NONE } else { self.top_at_head(arc) })
    }

    /// Which way the price of a piece moves: up at an even depth, down at an odd one.
    const fn direction(&mut self, index: u16) -> i16 {
        let top = self.top(index);
        match piece!(self, top) {
            Piece { tree: NONE, .. } => 0,
            Piece { via: NONE, .. } => 1,
            _ => -1,
        }
    }

    /// Whether a piece that is in a tree is in one whose root is still unmatched.
    const fn is_growing(&self, index: u16) -> bool {
        let root = piece!(self, index).tree;
        root != FELLED && piece!(self, root).tree != FELLED
    }

    /// By how much an arc between two outermost pieces falls short of being tight.
    const fn slack(&self, arc: Arc, head: Node) -> i16 {
        cost(arc) - piece!(self, arc >> 3).price - piece!(self, head).price
    }

    const fn top(&mut self, mut index: u16) -> u16 {
        while piece!(self, index).top != index {
            let above = piece!(self, piece!(self, index).top).top;
            (piece!(self, index).top, index) = (above, above);
        }
        index
    }

    const fn top_at_head(&mut self, arc: Arc) -> u16 {
        self.top(head(self.floor, arc))
    }

    const fn enqueue(&mut self, index: u16) {
        piece!(self, index).queued = NONE;
        if self.first == NONE {
            self.first = index;
        } else {
            piece!(self, self.last).queued = index;
        }
        self.last = index;
    }

    const fn allocate(&mut self) -> Option<u16> {
        let index = self.free;
        if index != NONE {
            self.free = piece!(self, index).next;
            Some(index)
        } else if (self.used as usize) < self.pieces.len() {
            self.used += 1;
            Some(self.used - 1)
        } else {
            None
        }
    }

    const fn release(&mut self, index: u16) {
        piece!(self, index) = Piece { next: self.free, ..Piece::FREE };
        self.free = index;
    }
}
