//! Shorter routes from a long one, which settle most door times with no search.
//!
//! ```text
//! >v>>D      >>>>D
//! ^>^..  to  ^....    wherever a route sees itself in a straight line, it can cut across
//! S....      S....
//! ```

use super::floor::MAX_CELLS;
use crate::base::budget::Budget;
use crate::model::grid::{Grid, MAX_WORDS};
use crate::{Move, OutOfBudget};

/// A shortcut takes about a unit of work for this many steps of the route.
const STEPS_PER_UNIT: u64 = 64;

/// Leaves the route after `from` moves, and goes `len` steps one `way` to join it again.
#[derive(Clone, Copy)]
struct Shortcut {
    from: usize,
    way: Move,
    len: usize,
    saving: usize,
}

/// Takes a shortcut on the route `moves`, and returns the steps that are left.
///
/// It takes the one that saves the most steps up to `wanted`, which leaves the small ones for making up
/// the rest. If every one saves more, it takes the one that saves least.
pub(super) const fn cut_short(
    grid: &Grid<MAX_WORDS>,
    moves: &mut [Move],
    wanted: usize,
    budget: &mut Budget,
) -> Result<Option<usize>, OutOfBudget> {
    attempt!(budget.spend((moves.len() as u64).div_ceil(STEPS_PER_UNIT)));
    let Some(Shortcut { from, way, len, saving }) = best(grid, moves, wanted) else {
        return Ok(None);
    };
    each!(from..moves.len() - saving, |index| {
        moves[index] = if index < from + len { way } else { moves[index + saving] };
    });
    Ok(Some(moves.len() - saving))
}

const fn best(grid: &Grid<MAX_WORDS>, moves: &[Move], wanted: usize) -> Option<Shortcut> {
    // For each cell of the route, the moves that lead to it, plus one.
    let mut arrivals = [0u16; MAX_CELLS];
    let mut cell = grid.start;
    arrivals[grid.index(cell) as usize] = 1;
    each!(0..moves.len(), |made| {
        cell = cell.after(moves[made]);
        arrivals[grid.index(cell) as usize] = made as u16 + 2;
    });
    let (mut best, mut least_miss) = (None, usize::MAX);
    cell = grid.start;
    each!(0..moves.len(), |from| {
        each!(0..4, |way| {
            let (way, mut len) = (Move::ALL[way], 1);
            let mut ahead = cell.after(way);
            while grid.is_open(ahead) && arrivals[grid.index(ahead) as usize] == 0 {
                ahead = ahead.after(way);
                len += 1;
            }
            let arrival =
                if grid.is_open(ahead) { arrivals[grid.index(ahead) as usize] } else { 0 };
            let saving = (arrival as usize).saturating_sub(1 + from + len);
            // To save too much is worse than any shortfall.
            let miss = if saving <= wanted { wanted - saving } else { saving };
            if 0 < saving && miss < least_miss {
                best = Some(Shortcut { from, way, len, saving });
                least_miss = miss;
            }
        });
        if least_miss == 0 {
            break;
        }
        cell = cell.after(moves[from]);
    });
    best
}
