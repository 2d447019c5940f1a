//! The questions that are built on the search for routes of one length.

use super::position::left_after;
use super::search::{Goal, Memo, search, search_with, with_stack_memo};
use crate::base::budget::Budget;
use crate::model::grid::Grid;
use crate::rules::survey::Survey;
use crate::{DoorTimes, Move, OutOfBudget, Outlook};

#[inline(never)]
pub(crate) const fn door_times<const W: usize>(
    grid: &Grid<W>,
    budget: &mut Budget,
) -> Result<DoorTimes, OutOfBudget> {
    with_stack_memo!(|memo| door_times_with(grid, budget, memo))
}

/// Searches for each number of steps that the survey leaves open.
pub(crate) const fn door_times_with<const W: usize>(
    grid: &Grid<W>,
    budget: &mut Budget,
    memo: &mut Memo,
) -> Result<DoorTimes, OutOfBudget> {
    let Some(survey) = Survey::of(grid) else { return Ok(DoorTimes::NONE) };
    let mut times = [0; W];
    let mut steps = survey.shortest as u32;
    while steps <= survey.at_most as u32 {
        match search_with(&survey.usable, &mut Goal::any(steps), budget, memo) {
            Ok(0) => {}
            Ok(_) => flip!(times, steps),
            Err(error) => return Err(error),
        }
        steps += 2;
    }
    Ok(DoorTimes::from_set(&times))
}

pub(crate) const fn outlook<const W: usize>(
    grid: &Grid<W>,
    moves: &[Move],
    steps: u32,
    budget: &mut Budget,
) -> Result<Outlook, OutOfBudget> {
    let (rest, steps) = match left_after(grid, moves, steps) {
        Ok(left) => left,
        Err(outlook) => return Ok(outlook),
    };
    let mut next = [Move::Up];
    match search(&rest, &mut Goal { steps, limit: 1, moves: &mut next }, budget) {
        Ok(0) => Ok(Outlook::Lost),
        Ok(_) => Ok(Outlook::Winnable(next[0])),
        Err(error) => Err(error),
    }
}
