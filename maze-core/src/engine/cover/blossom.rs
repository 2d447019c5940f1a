//! The cheapest perfect matching, by Edmonds' blossom algorithm.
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
//! The trees are grown afresh in each phase, which is simpler than keeping them up to date.

use super::arc::{Arc, Arcs, cost, head, reversed, tail};
use super::piece::{MATCHED, NONE, Piece, Place};
use super::{Best, NODES, Node, SKIP, Terms, nodes_of, outside};
use crate::OutOfBudget;
use crate::base::budget::Budget;
use crate::engine::floor::Floor;

/// A phase takes about a unit of work for this many open cells.
const CELLS_PER_UNIT: u64 = 8;

pub(super) struct Matcher<'a> {
    terms: &'a Terms,
    floor: &'a Floor,
    pub pieces: &'a mut [Piece],
    /// The pieces from here on have never been used.
    pub used: u16,
    /// The first of the list of unused pieces.
    free: u16,
    /// The ends of the queue of pieces to scan.
    first: u16,
    last: u16,
}

/// How a phase of growing the trees ended.
enum Growth {
    /// Some trees met, so more nodes are matched.
    TreesMet,
    /// No tight arc leads on.
    Stuck,
    /// There is no piece left for a new blossom.
    NoRoom,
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
            let is_outside = node == outside(floor) && !floor.has_door();
            if is_outside || nodes_of(floor, node / NODES) >> (node % NODES) & 1 == 1 {
                piece!(matcher, node) =
                    Piece { place: Place::matched_by(NONE), top: node, ..Piece::FREE };
            } else {
                matcher.release(node);
            }
        });
        matcher
    }

    /// Matches an arc that leaves a side, and so costs nothing, before the run.
    pub const fn pair(&mut self, arc: Arc) {
        piece!(self, arc >> 3).place = Place::matched_by(arc);
        piece!(self, head(self.floor, arc)).place = Place::matched_by(reversed(self.floor, arc));
    }

    /// Matches every node, or shows that no matching does.
    pub const fn run(&mut self, budget: &mut Budget) -> Result<Best, OutOfBudget> {
        // The sum of all prices is at most the cost of any perfect matching, and none costs more
        // than to skip every cell. So if the prices pass that, there is no perfect matching.
        let mut headroom = SKIP as i32 * self.floor.open as i32;
        while headroom >= 0 {
            let trees = self.plant();
            if trees == 0 {
                return Ok(Best::Found);
            }
            attempt!(budget.spend((self.floor.open as u64).div_ceil(CELLS_PER_UNIT)));
            match self.grow() {
                Growth::TreesMet => {}
                // A tree has one more piece at even depths than at odd ones.
                Growth::Stuck => headroom -= trees * self.reprice() as i32,
                Growth::NoRoom => return Ok(Best::NoRoom),
            }
            self.dissolve(0);
        }
        Ok(Best::Impossible)
    }

    /// Makes each unmatched piece the root of a tree, and returns how many there are.
    const fn plant(&mut self) -> i32 {
        let mut trees = 0;
        each!(0..self.used, |index| {
            let piece = &mut piece!(self, index);
            piece.tree = NONE;
            match piece.place {
                Place::Free { .. } => {}
                Place::Inside { parent, .. } => piece.top = parent,
                Place::Outermost { mate, .. } => {
                    piece.place = Place::matched_by(mate);
                    piece.top = index;
                    if mate == NONE {
                        piece.tree = index;
                        trees += 1;
                        self.enqueue(index);
                    }
                }
            }
        });
        trees
    }

    /// Grows the trees along tight arcs, as far as they go.
    const fn grow(&mut self) -> Growth {
        let mut growth = Growth::Stuck;
        while self.first != NONE {
            let index = self.first;
            let Piece { base, queued, .. } = piece!(self, index);
            self.first = queued;
            let mut near = self.top(index);
            if !self.is_growing(near) {
                continue;
            }
            if base != NONE {
                self.enqueue_cycle(base);
                continue;
            }
            let mut arcs = Arcs::leaving(self.terms, index);
            while let Some(arc) = arcs.next(self.floor) {
                let other = head(self.floor, arc);
                let far = self.top(other);
                let Piece { place: Place::Outermost { mate, via: NONE, .. }, tree, .. } =
                    piece!(self, far)
                else {
                    // It is at an odd depth.
                    continue;
                };
                if far == near || self.slack(index, arc, other) != 0 {
                    continue;
                }
                let own_tree = piece!(self, near).tree;
                if tree == NONE {
                    let (via, beyond) = (reversed(self.floor, arc), self.top_at_head(mate));
                    piece!(self, far).place = Place::Outermost { mate, via, climbed_for: NONE };
                    piece!(self, far).tree = own_tree;
                    piece!(self, beyond).tree = own_tree;
                    self.enqueue(beyond);
                } else if tree == own_tree {
                    let Some(blossom) = self.allocate() else { return Growth::NoRoom };
                    self.shrink(near, arc, far, blossom);
                    near = blossom;
                } else if self.is_growing(far) {
                    self.augment(near, arc);
                    self.augment(far, reversed(self.floor, arc));
                    growth = Growth::TreesMet;
                    break;
                }
            }
        }
        growth
    }

    /// Matches `arc`, which leaves the piece `from`, and swaps the arcs from there to the root.
    const fn augment(&mut self, mut from: u16, mut arc: Arc) {
        let root = piece!(self, from).tree;
        piece!(self, root).tree = MATCHED;
        loop {
            let old = piece!(self, from).mate();
            self.set_mate(from, arc);
            if old == NONE {
                return;
            }
            let odd = self.top_at_head(old);
            let via = piece!(self, odd).via();
            self.set_mate(odd, via);
            from = self.top_at_head(via);
            arc = reversed(self.floor, via);
        }
    }

    /// Makes a `blossom` of the cycle that `arc` closes, from `near` to `far` in one tree.
    const fn shrink(&mut self, near: u16, arc: Arc, far: u16, blossom: u16) {
        let base = self.common_ancestor(near, far, blossom);
        let (place, tree) = (Place::matched_by(piece!(self, base).mate()), piece!(self, base).tree);
        piece!(self, blossom) = Piece { place, top: blossom, base, tree, ..Piece::FREE };

        // The cycle runs up from `far` to the base, down to `near`, and along `arc` back to `far`.
        let mut child = far;
        while child != base {
            let (up, above) = self.climb(child);
            self.put_inside(child, blossom, above, up);
            child = above;
        }
        let (mut child, mut next, mut link) = (near, far, arc);
        while child != base {
            let (up, above) = self.climb(child);
            self.put_inside(child, blossom, next, link);
            next = child;
            link = reversed(self.floor, up);
            child = above;
        }
        self.put_inside(base, blossom, next, link);
    }

    /// Where the ways to the root from two pieces of one tree meet. The two climb in turn, and mark
    /// their way with the new `blossom`, until one finds the other's mark.
    const fn common_ancestor(&mut self, mut one: u16, mut other: u16, blossom: u16) -> u16 {
        loop {
            if one != NONE
                && let Place::Outermost { climbed_for, .. } = &mut piece!(self, one).place
            {
                if *climbed_for == blossom {
                    return one;
                }
                *climbed_for = blossom;
                one = self.climb(one).1;
            }
            (one, other) = (other, one);
        }
    }

    const fn put_inside(&mut self, child: u16, parent: u16, next: u16, link: Arc) {
        // A blossom is at an even depth, so the tree can now grow from this piece too.
        if piece!(self, child).via() != NONE {
            self.enqueue(child);
        }
        piece!(self, child).place = Place::Inside { parent, next, link };
        piece!(self, child).top = parent;
    }

    /// Changes the prices as far as the arcs and blossoms allow. Returns by how much, which is
    /// `i16::MAX` if nothing sets a limit, as then no matching is perfect.
    const fn reprice(&mut self) -> i16 {
        let mut change = i16::MAX;
        each!(0..self.used, |index| {
            let piece = piece!(self, index);
            if piece.is_blossom() {
                // At an odd depth its price falls, but must not pass zero.
                if piece.via() != NONE {
                    change = min!(change, piece.price);
                }
            } else if !piece.is_free() && self.direction(index) > 0 {
                let mut arcs = Arcs::leaving(self.terms, index);
                while let Some(arc) = arcs.next(self.floor) {
                    let other = head(self.floor, arc);
                    // How many times the change comes off the slack: twice between even depths.
                    let closing = 1 + self.direction(other);
                    if closing > 0 && self.top(other) != self.top(index) {
                        change = min!(change, self.slack(index, arc, other) >> (closing - 1));
                    }
                }
            }
        });
        if change == i16::MAX {
            return change;
        }
        each!(0..self.used, |index| {
            let piece = piece!(self, index);
            if piece.is_outermost() || !(piece.is_free() || piece.is_blossom()) {
                piece!(self, index).price += change * self.direction(index);
            }
        });
        change
    }

    /// Takes apart the outermost blossoms for as long as they have a price of at most `price`.
    pub const fn dissolve(&mut self, price: i16) {
        each!(0..self.used, |index| self.enqueue_if_cheap(index, price));
        while self.first != NONE {
            let blossom = piece!(self, self.first);
            self.release(self.first);
            self.first = blossom.queued;
            let (mut one, _) = piece!(self, blossom.base).onward();
            piece!(self, blossom.base).place = Place::matched_by(blossom.mate());
            self.enqueue_if_cheap(blossom.base, price);
            // The cycle is odd, so the rest of it falls into pairs.
            while one != blossom.base {
                let (other, link) = piece!(self, one).onward();
                let (after, _) = piece!(self, other).onward();
                self.set_mate(one, link);
                self.set_mate(other, reversed(self.floor, link));
                self.enqueue_if_cheap(one, price);
                self.enqueue_if_cheap(other, price);
                one = after;
            }
        }
    }

    const fn enqueue_if_cheap(&mut self, index: u16, price: i16) {
        let piece = &piece!(self, index);
        if piece.is_blossom() && piece.is_outermost() && piece.price <= price {
            self.enqueue(index);
        }
    }

    /// Makes a piece outermost, and matched by `arc`. The matching inside a blossom follows from its
    /// base, so only the bases need to change.
    const fn set_mate(&mut self, index: u16, arc: Arc) {
        piece!(self, index).place = Place::matched_by(arc);
        let mut inner = tail(self.floor, arc);
        while inner != index {
            let parent = piece!(self, inner).parent();
            piece!(self, parent).base = inner;
            inner = parent;
        }
    }

    /// The arc from an outermost piece toward its root, and the piece that it leads to.
    const fn climb(&mut self, index: u16) -> (Arc, u16) {
        let piece = &piece!(self, index);
        let arc = if piece.via() == NONE { piece.mate() } else { piece.via() };
        (arc, if arc == NONE { NONE } else { self.top_at_head(arc) })
    }

    /// Which way the price of a piece moves: up at an even depth, down at an odd one.
    const fn direction(&mut self, index: u16) -> i16 {
        let top = self.top(index);
        match piece!(self, top) {
            Piece { tree: NONE, .. } => 0,
            Piece { place: Place::Outermost { via: NONE, .. }, .. } => 1,
            _ => -1,
        }
    }

    /// Whether a piece that is in a tree is in one whose root is still unmatched.
    const fn is_growing(&self, index: u16) -> bool {
        let root = piece!(self, index).tree;
        root != MATCHED && piece!(self, root).tree != MATCHED
    }

    /// By how much an arc between two outermost pieces falls short of being tight.
    const fn slack(&self, tail: Node, arc: Arc, head: Node) -> i16 {
        cost(arc) - piece!(self, tail).price - piece!(self, head).price
    }

    /// The outermost piece that holds a piece.
    const fn top(&mut self, mut index: u16) -> u16 {
        while piece!(self, index).top != index {
            let above = piece!(self, piece!(self, index).top).top;
            piece!(self, index).top = above;
            index = above;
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

    /// Enqueues the pieces of the blossom that has this `base`.
    const fn enqueue_cycle(&mut self, base: u16) {
        let mut child = base;
        loop {
            self.enqueue(child);
            (child, _) = piece!(self, child).onward();
            if child == base {
                return;
            }
        }
    }

    const fn allocate(&mut self) -> Option<u16> {
        let index = self.free;
        if index != NONE
            && let Place::Free { next_free } = piece!(self, index).place
        {
            self.free = next_free;
            Some(index)
        } else if (self.used as usize) < self.pieces.len() {
            self.used += 1;
            Some(self.used - 1)
        } else {
            None
        }
    }

    const fn release(&mut self, index: u16) {
        piece!(self, index) = Piece { place: Place::Free { next_free: self.free }, ..Piece::FREE };
        self.free = index;
    }
}
