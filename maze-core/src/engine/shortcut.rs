//! Shorter routes from a long one, which settle most door times with no search.
//!
//! ```text
//! >v>>D      >>>>D
//! ^>^..  to  ^....    wherever a route passes next to itself, it can cut across
//! S....      S....
//! ```

use super::floor::MAX_CELLS;
use crate::Move;
use crate::model::grid::{Grid, MAX_WORDS};

/// Takes the shortcut that saves least on the route `moves`, and returns the steps that are left.
pub(super) const fn cut_short(grid: &Grid<MAX_WORDS>, moves: &mut [Move]) -> Option<usize> {
    // For each cell of the route so far, the moves that lead to it, plus one.
    let mut arrivals = [0u16; MAX_CELLS];
    let (mut cell, mut best) = (grid.start, None);
    let mut least = usize::MAX;
    each!(made in 0, moves.len() => {
        arrivals[grid.index(cell) as usize] = made as u16 + 1;
        cell = cell.after(moves[made]);
        each!(way in 0, 4 => {
            let other = cell.after(Move::ALL[way]);
            if grid.contains(other)
                && let Some(from) = (arrivals[grid.index(other) as usize] as usize).checked_sub(1)
                && from < made
                && made - from < least
            {
                (least, best) = (made - from, Some((from, Move::ALL[way].opposite())));
            }
        });
    });
    let Some((from, across)) = best else { return None };
    moves[from] = across;
    each!(index in from + 1, moves.len() - least => moves[index] = moves[index + least]);
    Some(moves.len() - least)
}
