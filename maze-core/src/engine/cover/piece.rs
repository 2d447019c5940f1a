//! The record that the matcher keeps for each node and each blossom.

use super::arc::Arc;

/// No piece, or no arc. An `Option` would make the table too large for the stack.
pub(super) const NONE: u16 = u16::MAX;

/// The `tree` of a root whose tree has met another in this phase, and so has stopped growing.
pub(super) const MATCHED: u16 = NONE - 1;

/// A node, a blossom, or room for a blossom. Pieces refer to each other by their indices.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub(super) place: Place,
    /// A shortcut toward the outermost piece that holds it, or that piece itself, as in union-find.
    pub(super) top: u16,
    /// For a blossom, the piece in it through which it is matched. For a node, [`NONE`].
    pub(super) base: u16,
    /// The root of its tree, [`MATCHED`], or [`NONE`] if it is in no tree.
    pub(super) tree: u16,
    /// The piece after it in the matcher's queue.
    pub(super) queued: u16,
    /// For a node, this includes the prices of the blossoms around it.
    pub(super) price: i16,
}

/// Where a piece is.
#[derive(Clone, Copy)]
pub(super) enum Place {
    /// In the list of unused pieces.
    Free { next_free: u16 },
    /// In no blossom.
    Outermost {
        /// The matched arc that leaves it.
        mate: Arc,
        /// At an odd depth of a tree, the arc toward the root. At an even depth that is `mate`.
        via: Arc,
        /// The last blossom in whose making a climb to the root passed here.
        climbed_for: u16,
    },
    /// On the cycle of the blossom `parent`, where `link` leads on to the piece `next`.
    Inside { parent: u16, next: u16, link: Arc },
}

impl Place {
    /// In no blossom and no tree.
    pub const fn matched_by(mate: Arc) -> Self {
        Self::Outermost { mate, via: NONE, climbed_for: NONE }
    }
}

impl Piece {
    pub(crate) const FREE: Self = Self {
        place: Place::Free { next_free: NONE },
        top: NONE,
        base: NONE,
        tree: NONE,
        queued: NONE,
        price: 0,
    };

    pub(super) const fn is_free(&self) -> bool {
        matches!(self.place, Place::Free { .. })
    }

    pub(super) const fn is_outermost(&self) -> bool {
        matches!(self.place, Place::Outermost { .. })
    }

    pub(super) const fn is_blossom(&self) -> bool {
        self.base != NONE
    }

    /// The blossom that holds it directly.
    pub(super) const fn parent(&self) -> u16 {
        if let Place::Inside { parent, .. } = self.place { parent } else { NONE }
    }

    /// The next piece round the cycle of its blossom, and the arc to it.
    pub(super) const fn onward(&self) -> (u16, Arc) {
        if let Place::Inside { next, link, .. } = self.place { (next, link) } else { (NONE, NONE) }
    }

    pub(super) const fn mate(&self) -> Arc {
        if let Place::Outermost { mate, .. } = self.place { mate } else { NONE }
    }

    pub(super) const fn via(&self) -> Arc {
        if let Place::Outermost { via, .. } = self.place { via } else { NONE }
    }
}
