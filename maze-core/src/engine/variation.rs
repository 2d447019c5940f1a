//! A second route from a first, by local search. If any short stretch of it can be walked another
//! way in as many steps, with the rest left as it is, the route is not unique.

use super::search::{Goal, Memo, search_with};
use crate::base::budget::Budget;
use crate::model::grid::{Grid, MAX_WORDS};
use crate::{Move, OutOfBudget};

/// The steps of a stretch. Each overlaps the next by half.
const STRETCH: usize = 24;

/// The most work for one stretch.
const UNITS: u64 = 512;

/// Changes `route` into another of the same length, and returns whether it found one.
pub(super) const fn vary(
    grid: &Grid<MAX_WORDS>,
    route: &mut [Move],
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    each!(0..route.len().div_ceil(STRETCH / 2), |half| {
        let from = half * STRETCH / 2;
        let len = min!(STRETCH, route.len() - from);
        let rest = between(grid, route, from, from + len);
        let mut ways = [Move::Up; 2 * STRETCH];
        let goal = &mut Goal { steps: len as u32, limit: 2, moves: &mut ways };
        let found = allow!(
            budget,
            UNITS,
            at_narrowest!(rest, |rest| search_with(&rest, goal, budget, &mut Memo(&mut [])))
        );
        if let Some(2) = attempt!(found) {
            // At most one of the two ways is the route's own.
            let mut is_first_new = false;
            each!(0..len, |index| is_first_new |= ways[index] as u8 != route[from + index] as u8);
            let new = if is_first_new { 0 } else { len };
            each!(0..len, |index| route[from + index] = ways[new + index]);
            return Ok(true);
        }
    });
    Ok(false)
}

/// The maze that is left once the moves of `route` before `from`, and those from `to` on, are made.
const fn between(
    grid: &Grid<MAX_WORDS>,
    route: &[Move],
    from: usize,
    to: usize,
) -> Grid<MAX_WORDS> {
    let mut rest = *grid;
    each!(0..from, |index| rest.walk(route[index]));
    // The door comes back along the route.
    (rest.start, rest.door) = (rest.door, rest.start);
    each!(0..route.len() - to, |back| rest.walk(route[route.len() - 1 - back].opposite()));
    (rest.start, rest.door) = (rest.door, rest.start);
    rest
}
