//! Every question, answered by the search alone. It takes the least flash and stack.

use super::bisection::Bisection;
pub(crate) use super::search::lean_search as find;
use super::search::{Goal, Memo, search_with, with_lean_memo};
use crate::base::budget::Budget;
use crate::base::set::Lengths;
use crate::model::grid::Grid;
use crate::rules::survey::{Survey, reason};
use crate::{DoorTimes, Move, OutOfBudget, Reason};

/// Writes a route to `moves`, or returns why there is none.
pub(crate) const fn route<const W: usize>(
    grid: &Grid<W>,
    steps: u32,
    moves: &mut [Move],
    budget: &mut Budget,
) -> Result<Option<Reason>, OutOfBudget> {
    let found = attempt!(find(grid, &mut Goal { steps, limit: 1, moves }, budget));
    Ok(if found > 0 { None } else { Some(reason(grid, steps)) })
}

/// Writes a longest route to `moves`, and returns its steps.
#[inline(never)]
pub(crate) const fn longest<const W: usize>(
    grid: &Grid<W>,
    moves: &mut [Move],
    budget: &mut Budget,
) -> Result<Option<u32>, OutOfBudget> {
    let times = attempt!(with_lean_memo!(|memo| search_down(grid, Some(moves), budget, memo)));
    Ok(DoorTimes::from_set(&times).longest())
}

#[inline(never)]
pub(crate) const fn door_times<const W: usize>(
    grid: &Grid<W>,
    budget: &mut Budget,
) -> Result<DoorTimes, OutOfBudget> {
    let times = attempt!(with_lean_memo!(|memo| search_down(grid, None, budget, memo)));
    Ok(DoorTimes::from_set(&times))
}

/// Searches for each number of steps that the survey leaves open, from the most down. Given room for
/// the `longest` route, it stops at that.
pub(super) const fn search_down<const W: usize>(
    grid: &Grid<W>,
    longest: Option<&mut [Move]>,
    budget: &mut Budget,
    memo: &mut Memo,
) -> Result<Lengths<W>, OutOfBudget> {
    let stops = longest.is_some();
    let moves = if let Some(moves) = longest { moves } else { &mut [] };
    let mut goal = Goal { steps: 0, limit: 1, moves };
    if !grid.has_door() {
        let mut bisection = Bisection::new(grid);
        while !bisection.is_done() {
            goal.steps = bisection.steps;
            bisection.record(attempt!(search_with(grid, &mut goal, budget, memo)) > 0);
        }
        return Ok(bisection.times());
    }
    let mut times = [0; W];
    let Some(survey) = Survey::of(grid) else { return Ok(times) };
    goal.steps = survey.at_most as u32;
    while goal.steps > 0 {
        if survey.objection(goal.steps).is_none()
            && attempt!(search_with(&survey.usable, &mut goal, budget, memo)) > 0
        {
            insert!(times, goal.steps);
            if stops {
                break;
            }
        }
        goal.steps = goal.steps.saturating_sub(2);
    }
    Ok(times)
}
