//! How the pieces of a partial route cross the line between swept cells and the rest.
//!
//! ```text
//! S-+ +---+      A piece has both its ends on the line, or one there and one at the
//!   | | +-+      start or the door. Pieces cannot cross, so the first kind nest like
//!   | | |        brackets, and two bits for each crossing tell which belong together.
//!   * ( )
//! ```

/// One place where a piece may cross the line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Crossing {
    Empty,
    Opens,
    Closes,
    /// The piece leads to the start or the door.
    Anchored,
}
use Crossing::{Anchored, Closes, Empty, Opens};

/// A cell that is about to be swept.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub column: u32,
    /// It is the start or the door.
    pub is_end: bool,
    pub opens_down: bool,
    pub opens_right: bool,
}

/// One way to sweep a cell.
pub(super) enum Outcome {
    Skips(Frontier),
    Visits(Frontier),
    /// It joins the start to the door, and leaves no other piece.
    Completes,
}

/// The crossings from left to right. Before a cell in column `c` is swept, place `c` is its left
/// side and place `c + 1` its top; afterwards they are its bottom and its right side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Frontier(pub u128);

impl Frontier {
    /// Moves down a row: the side crossing goes from the far right to the far left, both empty.
    pub fn next_row(self) -> Self {
        Self(self.0 << 2)
    }

    /// Calls `emit` for each way that a route can treat the cell.
    #[inline]
    pub fn sweep(self, site: Site, mut emit: impl FnMut(Outcome)) {
        let (left, top) = (site.column, site.column + 1);
        let cleared = self.with(left, Empty).with(top, Empty);
        let mut leave = |crossing| {
            if site.opens_down {
                emit(Outcome::Visits(cleared.with(left, crossing)));
            }
            if site.opens_right {
                emit(Outcome::Visits(cleared.with(top, crossing)));
            }
        };
        // An end acts like an anchored piece that enters the cell.
        let (far_end, becomes) = match (self.get(left), self.get(top), site.is_end) {
            (Empty, Empty, false) => {
                emit(Outcome::Skips(self));
                if site.opens_down && site.opens_right {
                    emit(Outcome::Visits(self.with(left, Opens).with(top, Closes)));
                }
                return;
            }
            (Empty, Empty, true) => return leave(Anchored),
            (crossing, Empty, false) | (Empty, crossing, false) => return leave(crossing),
            (Anchored, Anchored, false) | (Anchored, Empty, true) | (Empty, Anchored, true) => {
                if cleared.0 == 0 {
                    emit(Outcome::Completes);
                }
                return;
            }
            (_, Empty, true) | (_, Anchored, false) => (self.partner(left), Anchored),
            (Empty, _, true) | (Anchored, _, false) => (self.partner(top), Anchored),
            (Opens, Opens, false) => (self.partner(top), Opens),
            (Closes, Closes, false) => (self.partner(left), Closes),
            (Closes, Opens, false) => return emit(Outcome::Visits(cleared)),
            // A piece would close into a loop, or the walk would pass through an end.
            (Opens, Closes, false) | (_, _, true) => return,
        };
        emit(Outcome::Visits(cleared.with(far_end, becomes)));
    }

    #[inline]
    fn get(self, place: u32) -> Crossing {
        [Empty, Opens, Closes, Anchored][(self.0 >> (2 * place)) as usize % 4]
    }

    #[inline]
    fn with(self, place: u32, crossing: Crossing) -> Self {
        Self(self.0 & !(3 << (2 * place)) | (crossing as u128) << (2 * place))
    }

    /// The other end of the piece that opens or closes at `place`.
    #[inline]
    fn partner(self, mut place: u32) -> u32 {
        let mut unmatched = 0;
        loop {
            match self.get(place) {
                Opens => unmatched += 1,
                Closes => unmatched -= 1,
                Empty | Anchored => {}
            }
            match unmatched {
                0 => return place,
                1.. => place += 1,
                _ => place -= 1,
            }
        }
    }
}
