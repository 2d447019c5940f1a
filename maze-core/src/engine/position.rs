//! A game in progress, as a maze of its own.

use crate::model::check::check;
use crate::model::grid::Grid;
use crate::{Move, Outlook};

/// The maze and the steps that are left after `moves`, or the outlook if that takes no search.
pub(crate) const fn left_after<const W: usize>(
    grid: &Grid<W>,
    mut moves: &[Move],
    steps: u32,
) -> Result<(Grid<W>, u32), Outlook> {
    let at_door = match check(grid, moves, None) {
        Ok(cell) => grid.is_door(cell),
        Err(error) => return Err(Outlook::Illegal(error)),
    };
    let steps = match steps.checked_sub(moves.len() as u32) {
        Some(0) if at_door || !(grid.has_door() || moves.is_empty()) => return Err(Outlook::Won),
        Some(steps_left) if !at_door => steps_left,
        _ => return Err(Outlook::Lost),
    };
    let mut rest = *grid;
    while let [step, later @ ..] = moves {
        rest.walk(*step);
        moves = later;
    }
    Ok((rest, steps))
}
