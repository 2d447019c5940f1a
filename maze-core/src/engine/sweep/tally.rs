//! What a sweep records about the partial routes that share a frontier.
//!
//! The length of a partial route is the number of cells that it visits. A whole route has one cell
//! more than it has steps, so the cell that completes it is not counted.

use crate::base::set::Set;

pub(super) trait Tally: Copy {
    /// The tally of the one empty partial route.
    fn one() -> Self;

    fn zero() -> Self;

    fn merge(&mut self, other: Self);

    /// Makes every partial route one cell longer. `mark` is kept with the frontier, so tallies with
    /// different marks are not merged.
    fn lengthen(&mut self, mark: &mut u16);

    /// Whether some partial route may have a length in `least..=most`.
    fn reaches(&self, mark: u16, least: u16, most: u16) -> bool;
}

/// The set of their lengths.
#[derive(Clone, Copy)]
pub(super) struct Lengths<const W: usize>(pub Set<W>);

impl<const W: usize> Tally for Lengths<W> {
    fn one() -> Self {
        Self(crate::base::set::only(0))
    }

    fn zero() -> Self {
        Self([0; W])
    }

    fn merge(&mut self, other: Self) {
        self.0 = core::array::from_fn(|word| self.0[word] | other.0[word]);
    }

    fn lengthen(&mut self, _: &mut u16) {
        self.0 = raised!(self.0, 1);
    }

    fn reaches(&self, _: u16, least: u16, most: u16) -> bool {
        let (word, bit) = (usize::from(least / 64), least % 64);
        let long_enough = self.0[word] >> bit != 0 || self.0[word + 1..].iter().any(|&w| w != 0);
        long_enough && crate::base::set::first(&self.0) <= most
    }
}

/// How many there are of one length, which is the mark. It sticks at `u128::MAX`.
#[derive(Clone, Copy)]
pub(super) struct Count(pub u128);

impl Tally for Count {
    fn one() -> Self {
        Self(1)
    }

    fn zero() -> Self {
        Self(0)
    }

    fn merge(&mut self, other: Self) {
        self.0 = self.0.saturating_add(other.0);
    }

    fn lengthen(&mut self, length: &mut u16) {
        *length += 1;
    }

    fn reaches(&self, length: u16, least: u16, most: u16) -> bool {
        (least..=most).contains(&length)
    }
}
