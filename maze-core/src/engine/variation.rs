//! A second route from a first. If any short stretch of it can be walked another way in as many
//! steps, with the rest left as it is, the route is not unique.

use super::search::{Goal, Memo, search_with};
use crate::Move;
use crate::base::budget::Budget;
use crate::model::grid::{Grid, MAX_WORDS};

/// The steps of a stretch. Each overlaps the next by half.
const STRETCH: usize = 24;

/// The most work for one stretch.
const UNITS: u64 = 512;

/// Changes `route` into another of the same length, and returns whether it found one.
pub(super) const fn vary(grid: &Grid<MAX_WORDS>, route: &mut [Move], budget: &mut Budget) -> bool {
    each!(0..route.len().div_ceil(STRETCH / 2), |half| {
        let from = half * STRETCH / 2;
        let len = min!(STRETCH, route.len() - from);
        // The walker comes forward to the stretch, and the door comes back to it.
        let mut rest = *grid;
        each!(0..from, |index| rest.walk(route[index]));
        (rest.start, rest.door) = (rest.door, rest.start);
        each!(0..route.len() - from - len, |back| rest
            .walk(route[route.len() - 1 - back].opposite()));
        (rest.start, rest.door) = (rest.door, rest.start);

        let mut ways = [Move::Up; 2 * STRETCH];
        let (goal, memo) =
            (&mut Goal { steps: len as u32, limit: 2, moves: &mut ways }, &mut Memo(&mut []));
        if let Ok(2) = allow!(
            budget,
            UNITS,
            at_narrowest!(rest, |rest| search_with(&rest, goal, budget, memo))
        ) {
            let mut is_first_new = false;
            each!(0..len, |index| is_first_new |= ways[index] as u8 != route[from + index] as u8);
            each!(0..len, |index| route[from + index] =
                ways[index + if is_first_new { 0 } else { len }]);
            return true;
        }
    });
    false
}
