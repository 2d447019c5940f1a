//! How the fragments of a partial route cross the cut.
//!
//! ```text
//! S-+ +---+      A fragment has both its ends on the cut, or one there and one at the
//!   | | +-+      start or the door. Fragments cannot cross, so the first kind nest like
//!   | | |        brackets, and two bits for each crossing tell which belong together.
//!   * ( )
//! ```
//!
//! With no door, a route may take any cell for its end, as if a door stood there. Its frontier
//! tells whether it has done so yet, by the number of fragments that lead to the start or the end.

use super::cut::Splice;

/// A bit for each place in the cut, set where a bracket opens or closes. A fragment that leads to the
/// start or the door has both bits, and a crossing that the route does not take has neither.
#[derive(Clone, Copy)]
pub(super) struct Frontier {
    pub opens: u64,
    pub closes: u64,
}

/// A junction that is about to be swept.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub splice: Splice,
    /// The width of the cut before it.
    pub width: u8,
    /// It is the start or the door.
    pub is_end: bool,
    /// The start is swept, and the door if there is one. So a route with an empty frontier is whole.
    pub is_past_ends: bool,
    /// There is no door, and a route may end here.
    pub may_end: bool,
}

impl Site {
    /// The most [`Ways`] that any frontier has here: to skip the junction, to take any two exits, or
    /// to end here and take any one.
    pub const fn most_ways(self) -> usize {
        let outs = self.splice.outs as usize;
        [1, 1, 2, 4, 7][outs] + if self.may_end { max!(outs, 1) } else { 0 }
    }

    /// Whether two frontiers can lead to the same one. If only one corridor enters the junction, the
    /// exits that a route takes tell whether it came in, so they cannot.
    pub const fn can_merge(self) -> bool {
        self.splice.ins > 1 || self.is_end || self.may_end
    }
}

/// The ways to sweep a junction. If `can_skip`, the first skips it. The others visit it.
pub(super) struct Ways {
    pub frontiers: [Frontier; 11],
    pub len: usize,
    pub can_skip: bool,
}

impl Ways {
    pub const NONE: Self = Self { frontiers: [Frontier::EMPTY; 11], len: 0, can_skip: false };

    #[inline]
    const fn push(&mut self, rest: Frontier, opens: u64, closes: u64) {
        self.frontiers[self.len] =
            Frontier { opens: rest.opens | opens, closes: rest.closes | closes };
        self.len += 1;
    }
}

impl Frontier {
    pub const EMPTY: Self = Self { opens: 0, closes: 0 };

    /// The crossings that the route takes.
    #[inline]
    pub const fn taken(self) -> u64 {
        self.opens | self.closes
    }

    /// Whether a route on a floor with no door has yet to choose its end. Then no fragment leads to an
    /// end, but for that to the start once the start is swept.
    #[inline]
    pub const fn lacks_end(self, is_past_start: bool) -> bool {
        (self.opens & self.closes).count_ones() == is_past_start as u32
    }

    /// Lists the ways that a route can treat the junction.
    #[expect(clippy::inline_always, reason = "what depends only on the site leaves the loop")]
    #[inline(always)]
    pub const fn sweep(mut self, site: Site, ways: &mut Ways) {
        each!(0..site.splice.rotation, |_| self.rotate(site.width));
        (ways.len, ways.can_skip) = (0, false);
        self.add_ways(site, ways);
        if site.may_end && self.lacks_end(site.is_past_ends) {
            self.add_ways(Site { is_end: true, ..site }, ways);
        }
    }

    #[expect(clippy::inline_always, reason = "what depends only on the site leaves the loop")]
    #[inline(always)]
    const fn add_ways(mut self, site: Site, ways: &mut Ways) {
        let Splice { at, ins, outs, .. } = site.splice;
        // The first crossing by which the route enters the junction, and any others.
        let entering = self.taken() & (((1 << ins) - 1) << at);
        let one = entering & entering.wrapping_neg();
        let other = entering ^ one;

        if other == 0 && !(site.is_end && one != 0) {
            let rest = self.spliced(site.splice);
            if one == 0 && !site.is_end {
                // It skips the junction, or begins a new fragment there.
                let is_complete = self.opens == 0 && site.is_past_ends;
                ways.can_skip = true;
                ways.push(rest, 0, 0);
                if !is_complete {
                    each!(at..at + outs, |left| each!(left + 1..at + outs, |right| {
                        ways.push(rest, 1 << left, 1 << right);
                    }));
                }
            } else {
                // A fragment goes on by any exit, or begins at this end.
                let opens = (site.is_end || self.opens & one != 0) as u64;
                let closes = (site.is_end || self.closes & one != 0) as u64;
                each!(at..at + outs, |place| ways.push(rest, opens << place, closes << place));
            }
            return;
        }

        // Two fragments join here, or one meets an end. Each has a far end, or 0 for the start or door.
        let three_enter = other & other.wrapping_sub(1) != 0;
        if three_enter || (site.is_end && other != 0) {
            return;
        }
        let (far, other_far) = (self.partner(one), self.partner(other));
        let ends = far | other_far;
        if ends & entering != 0 || (ends == 0 && self.taken() != entering) {
            // The fragment would close into a loop, or the route would end with fragments left over.
            return;
        }
        // The far ends become the two brackets of one fragment. If there is only one, it gets both.
        let left = ends & ends.wrapping_neg();
        let right = if left == ends { left } else { ends ^ left };
        self.opens = (self.opens & !ends) | left;
        self.closes = (self.closes & !ends) | right;
        ways.push(self.spliced(site.splice), 0, 0);
    }

    #[inline]
    const fn spliced(self, Splice { at, ins, outs, .. }: Splice) -> Self {
        let before = (1 << at) - 1;
        Self {
            opens: self.opens & before | self.opens >> (at + ins) << (at + outs),
            closes: self.closes & before | self.closes >> (at + ins) << (at + outs),
        }
    }

    /// Moves the first crossing to the back, where it closes the fragment that it opened.
    const fn rotate(&mut self, width: u8) {
        let far = self.partner(self.opens & 1);
        let ends = if far == 0 { 0 } else { far | 1 };
        let (opens, closes) = (self.opens ^ ends, self.closes ^ ends);
        self.opens = opens >> 1 | (opens & 1) << (width - 1);
        self.closes = closes >> 1 | (closes & 1) << (width - 1);
    }

    /// The other crossing of the fragment that crosses at the one bit of `place`, or 0 if it has none.
    #[inline]
    pub const fn partner(self, place: u64) -> u64 {
        let brackets = self.opens ^ self.closes;
        if brackets & place == 0 {
            return 0;
        }
        let rightward = self.opens & place != 0;
        let (mut ahead, deeper) = if rightward {
            (brackets & !(2 * place - 1), self.opens)
        } else {
            (brackets & (place - 1), self.closes)
        };
        let mut depth = 1;
        loop {
            let next = if rightward { ahead & ahead.wrapping_neg() } else { 1 << ahead.ilog2() };
            depth += if deeper & next != 0 { 1 } else { -1 };
            if depth == 0 {
                return next;
            }
            ahead ^= next;
        }
    }
}
