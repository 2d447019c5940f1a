//! Mending a cover into a route: branch and bound on the 2-factor relaxation.
//!
//! Most stray cycles run beside the route or another cycle somewhere, and
//! [join it](Components::join_cycles) at no loss. For one that does not, a route either enters its
//! cells by one of the passages around them, or skips them all. Each case has a best cover of its own:
//!
//! ```text
//! find the best cover of this case; if it has too few passages, turn to the next case
//! join what cycles can be joined; if the route is now long enough, stop
//! choose a stray cycle, and split the case by how a route treats its cells
//! ```
//!
//! It does well where few cycles resist, as on open boards, which are too wide for the sweep.

mod split;
#[cfg(test)]
mod tests;

use super::components::Components;
use super::cover::{Best, Piece, Terms, best_cover};
use super::floor::Floor;
use crate::OutOfBudget;
use crate::base::budget::Budget;
pub(super) use split::Blame;
use split::{MAX_GATES, Split};

/// Besides finding its cover, a case takes about a unit of work for this many cells.
const CELLS_PER_UNIT: u64 = 8;

/// The most splits that can be nested.
const MAX_DEPTH: usize = 64;

/// How much of its tables mending may use. Tests make them small, so that they run out.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub depth: usize,
    pub gates: usize,
}

impl Limits {
    pub const FULL: Self = Self { depth: MAX_DEPTH, gates: MAX_GATES };
}

#[derive(Clone, Copy)]
pub(super) enum Mended {
    /// The cover now holds a route of this many steps, which are enough.
    Route(u16),
    /// Every case was looked at. No route has more steps than these, which are too few.
    AtMost(u16),
    /// Some case did not fit in the tables or the pieces. This proves nothing.
    GaveUp,
}

/// Looks for a route of `steps` or more, starting from the best `cover` of the floor.
#[inline(never)]
pub(super) const fn mend(
    floor: &Floor,
    cover: &mut Floor,
    steps: u16,
    limits: Limits,
    blame: &mut Blame,
    pieces: &mut [Piece],
    budget: &mut Budget,
) -> Result<Mended, OutOfBudget> {
    // The case at hand is the current one of each of the first `depth` splits.
    let (mut splits, mut depth) = ([Split::NONE; MAX_DEPTH], 0);
    let mut result_if_no_route = Mended::AtMost(0);
    let mut terms = Terms::EMPTY;
    let mut components = Components::APART;
    terms.reset(floor);
    loop {
        // Here the case has a cover with enough passages.
        components.join_cycles(cover, floor, &terms.forced);
        let found = components.size(floor.start) - 1;
        if found >= steps {
            return Ok(Mended::Route(found));
        }
        match Split::choose(&terms.floor, cover, &mut components, blame, limits.gates) {
            Some(split) if depth < limits.depth => {
                splits[depth] = split;
                depth += 1;
            }
            _ => result_if_no_route = Mended::GaveUp,
        }

        // Go through the cases, up to the next one that has such a cover.
        loop {
            while depth > 0 && !splits[depth - 1].begin_next_case() {
                depth -= 1;
                blame.add(&splits[depth]);
            }
            if depth == 0 {
                return Ok(result_if_no_route);
            }
            attempt!(budget.spend(floor.cells as u64 / CELLS_PER_UNIT));
            terms.reset(floor);
            each!(0..depth, |level| splits[level].impose(&mut terms, &mut components));
            match attempt!(best_cover(&terms, cover, pieces, None, budget)) {
                Best::Found if cover.passages() >= steps => break,
                Best::Found => {
                    if let Mended::AtMost(at_most) = &mut result_if_no_route {
                        *at_most = max!(*at_most, cover.passages());
                    }
                }
                Best::Impossible => {}
                Best::NoRoom => return Ok(Mended::GaveUp),
            }
        }
    }
}
