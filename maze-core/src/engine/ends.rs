//! **Ends.** An end that lies in a corridor has two ways on, and a route takes one of them. So the
//! routes fall into four cases, each a maze of its own, which may have a period where the whole
//! has none.
//!
//! ```text
//! .S.....    routes that set out to the left take 10, 16, ... steps,
//! .XX.XX.    and those to the right 8, 14, ...,
//! .XX.XX.    so none takes 12
//! ......D
//! ```

use crate::Move;
use crate::model::grid::{Grid, MAX_WORDS};

pub(super) const CASES: usize = 4;

/// The maze and the steps that are left in one case. Cases may coincide.
pub(super) const fn case(
    mut grid: Grid<MAX_WORDS>,
    mut steps: u32,
    case: usize,
) -> (Grid<MAX_WORDS>, u32) {
    each!(0..2, |end| {
        let (mut ways, mut count) = ([Move::Up; 4], 0);
        each!(0..4, |way| {
            // With steps to go, the other end is no way on.
            let next = grid.start.after(Move::ALL[way]);
            if grid.is_open(next) && !next.is(grid.door) {
                (ways[count], count) = (Move::ALL[way], count + 1);
            }
        });
        if steps > 1 && matches!(count, 1 | 2) {
            let step = ways[(case >> end) % count];
            grid.walk(step);
            steps -= 1;
        }
        (grid.start, grid.door) = (grid.door, grid.start);
    });
    (grid, steps)
}
