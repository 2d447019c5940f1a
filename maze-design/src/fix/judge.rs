//! Asking the solver many questions, of which no one may use up the work that is meant for all.

use const_maze_core::{Meter, Solver};

use super::repair::Draft;

/// The work that it takes to set a question up, which the solver does not count.
const OVERHEAD: u64 = 20;

pub struct Judge {
    left: u64,
    each: u64,
}

impl Judge {
    /// A judge with `work` in all, and at most `each` for one question.
    pub fn new(work: u64, each: u64) -> Self {
        Self { left: work, each }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// The answer, or `None` if it would take too much.
    pub fn ask<T, E>(&mut self, question: impl FnOnce(&mut Meter) -> Result<T, E>) -> Option<T> {
        if self.is_spent() {
            return None;
        }
        let mut meter = Solver::with_budget(self.each).meter();
        let answer = question(&mut meter);
        self.left = self.left.saturating_sub(meter.spent() + OVERHEAD);
        answer.ok()
    }

    /// Whether the draft is known to have exactly one route.
    pub fn passes(&mut self, draft: &Draft) -> bool {
        self.ask(|meter| meter.count_up_to(&draft.maze, draft.steps, 2)) == Some(1)
    }

    pub fn count(&mut self, draft: &Draft) -> Option<u128> {
        self.ask(|meter| meter.count(&draft.maze, draft.steps))
    }
}
