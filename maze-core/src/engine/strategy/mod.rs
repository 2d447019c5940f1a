//! The one place that chooses between the methods.
//!
//! Every question [opens](open) with a brief search, which settles most. What is left becomes an
//! [inquiry], in which the [stages] take turns as the [schedule] says. Each stage settles the
//! question or gives up, and one that is not exhaustive can settle it only with a route that has
//! passed the checker. Every limit counts work, so the choices are the same on every machine.
//!
//! The stages are `const fn`s that borrow their memory. [`stack`] lends them arrays, for
//! [`Maze`](crate::Maze), and [`heap`] lends them lists that grow, for `Solver` and the macro.

mod heap;
mod inquiry;
mod schedule;
pub(crate) mod stack;
mod stages;

pub use heap::Strategy;

use super::lean::search_down;
use super::search::{Goal, search, with_stack_memo};
use crate::base::budget::Budget;
use crate::base::set::{Lengths, resized};
use crate::model::grid::{Grid, MAX_WORDS};
use crate::rules::survey::reason;
use crate::{DoorTimes, Move, OutOfBudget, Reason};

/// The least work of the opening search. Const evaluation can hardly afford more.
const LEAST_OPENING: u64 = 2000;

#[derive(Clone, Copy)]
enum Question {
    /// How many routes take `steps`, up to `limit`.
    Routes {
        steps: u32,
        limit: u128,
    },
    Longest,
    DoorTimes,
}

struct Findings {
    /// For [`Question::Routes`].
    routes: u128,
    /// Why there are none, if a stage can say more than the survey.
    reason: Option<Reason>,
    /// For the other questions.
    times: Lengths<MAX_WORDS>,
}

impl Findings {
    const NONE: Self = Self { routes: 0, reason: None, times: [0; MAX_WORDS] };

    const fn note(&mut self, door_time: u16) {
        const W: usize = MAX_WORDS;
        insert!(self.times, door_time);
    }

    const fn door_times(&self) -> DoorTimes {
        DoorTimes::from_set(&self.times)
    }

    /// Why no route takes `steps`, unless one does.
    const fn objection(&self, grid: &Grid<MAX_WORDS>, steps: u32) -> Option<Reason> {
        match (self.routes, self.reason) {
            (1.., _) => None,
            (0, None) => Some(at_narrowest!(grid, |grid| reason(&grid, steps))),
            (0, reason) => reason,
        }
    }
}

/// The work of the opening search. It covers one dive from the start to the door.
const fn opening(grid: &Grid<MAX_WORDS>, question: Question) -> u64 {
    match question {
        Question::Routes { steps, .. } if grid.cells() > 256 => {
            max!(steps as u64 * MAX_WORDS as u64, LEAST_OPENING)
        }
        _ => LEAST_OPENING,
    }
}

/// Searches for at most `units`. `moves` receives the first routes end to end, as far as they fit.
#[expect(clippy::inline_always, reason = "firmware must link only the question that it asks")]
#[inline(always)]
const fn open(
    grid: &Grid<MAX_WORDS>,
    question: Question,
    moves: &mut [Move],
    units: u64,
    budget: &mut Budget,
) -> Option<Findings> {
    let mut findings = Findings::NONE;
    let searched = allow!(
        budget,
        units,
        match question {
            Question::Routes { steps, limit } => {
                let goal = &mut Goal { steps, limit: min!(limit, u32::MAX as u128) as u32, moves };
                match at_narrowest!(grid, |grid| search(&grid, goal, budget)) {
                    Ok(routes) => {
                        findings.routes = routes as u128;
                        Ok(())
                    }
                    Err(error) => Err(error),
                }
            }
            Question::Longest => open_down(grid, Some(moves), &mut findings, budget),
            Question::DoorTimes => open_down(grid, None, &mut findings, budget),
        }
    );
    if searched.is_ok() { Some(findings) } else { None }
}

const fn open_down(
    grid: &Grid<MAX_WORDS>,
    longest: Option<&mut [Move]>,
    findings: &mut Findings,
    budget: &mut Budget,
) -> Result<(), OutOfBudget> {
    #[inline(never)]
    const fn fitted<const W: usize>(
        grid: &Grid<W>,
        longest: Option<&mut [Move]>,
        budget: &mut Budget,
    ) -> Result<Lengths<W>, OutOfBudget> {
        with_stack_memo!(|memo| search_down(grid, longest, budget, memo))
    }
    findings.times = at_narrowest!(grid, |grid| resized(&attempt!(fitted(&grid, longest, budget))));
    Ok(())
}
