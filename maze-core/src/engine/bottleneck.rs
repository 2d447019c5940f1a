//! Case analysis at an end that has only two ways on.
//!
//! Each case is a maze of its own, and its survey may rule out steps that the survey of the whole
//! maze allows.

use crate::Move;
use crate::model::grid::{Grid, MAX_WORDS};

/// Two ways on from the start, times two from the door.
pub(super) const END_CASES: usize = 4;

/// **Ends.** An end that lies in a corridor has two ways on, and a route takes one of them. Gives the
/// maze and the steps that are left in one case. Cases may coincide.
///
/// ```text
/// .S.....    the survey allows 10, 16, ... steps for a route that sets out to the left,
/// .XX.XX.    and 8, 14, ... for one to the right,
/// .XX.XX.    so none takes 12
/// ......D
/// ```
pub(super) const fn end_case(
    mut grid: Grid<MAX_WORDS>,
    mut steps: u32,
    case: usize,
) -> (Grid<MAX_WORDS>, u32) {
    // The ends swap places after each turn of this loop, so that it always works on the start.
    each!(0..2, |end| {
        let (mut ways, mut count) = ([Move::Up; 4], 0);
        each!(0..4, |way| {
            // With more than one step left, a route cannot enter the other end yet.
            let next = grid.start.after(Move::ALL[way]);
            if grid.is_open(next) && !next.is(grid.door) {
                ways[count] = Move::ALL[way];
                count += 1;
            }
        });
        if steps > 1 && matches!(count, 1 | 2) {
            grid.walk(ways[(case >> end) % count]);
            steps -= 1;
        }
        (grid.start, grid.door) = (grid.door, grid.start);
    });
    (grid, steps)
}
