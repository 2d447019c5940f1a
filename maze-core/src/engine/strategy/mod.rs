//! The strategy, which combines the methods to answer a question.
//!
//! ```text
//! try briefly; if that finishes, it is the answer                              opening
//! for each number of steps that the question is about:                         inquiry
//!     until a stage has settled those steps:
//!         pick the stage that has had the least of its share of the work       schedule
//!         lend it memory                                                       stack or heap
//!         let it take a turn, and record what it has proved                    stages
//! ```
//!
//! [`schedule`] has the shares of the stages, and [`policy`] how hard each one tries in a turn. A number
//! that tunes the inside of one method, or sets the size of a memory, stands with that.
//!
//! The stages are `const fn`s that borrow their memory. [`stack`] lends them arrays, for
//! [`Maze`](crate::Maze), and [`heap`] lends them lists that grow, for `Solver` and the macro.

mod heap;
mod inquiry;
mod ledger;
mod opening;
mod policy;
mod schedule;
pub(crate) mod stack;
mod stages;
#[cfg(test)]
mod tests;

pub use heap::Strategy;

use crate::base::set::Lengths;
use crate::model::grid::{Grid, MAX_WORDS};
use crate::rules::survey::reason;
use crate::{DoorTimes, Reason};

#[derive(Clone, Copy)]
enum Question {
    /// How many routes take `steps`, up to `limit`.
    Routes { steps: u32, limit: u128 },
    /// The most steps that a route takes.
    Longest,
    /// Every number of steps that a route takes.
    DoorTimes,
}

/// The limit of a question that asks for an exact count.
const EVERY_ROUTE: u128 = u128::MAX;

/// The answer to a [`Question`].
struct Findings {
    /// For [`Question::Routes`].
    routes: u128,
    /// Why there are none, if that is known without a new survey.
    reason: Option<Reason>,
    /// For the other questions.
    times: Lengths<MAX_WORDS>,
    /// Whether an exact count was given up for lack of memory, so that `routes` means nothing.
    lacks_memory: bool,
}

impl Findings {
    const NONE: Self = Self { routes: 0, reason: None, times: [0; MAX_WORDS], lacks_memory: false };

    const fn add_door_time(&mut self, steps: u16) {
        const W: usize = MAX_WORDS;
        insert!(self.times, steps);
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
