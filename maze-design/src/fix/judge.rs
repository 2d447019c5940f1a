//! Counting the routes of many drafts within one budget, with a cap on each.

use const_maze_core::Solver;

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

    /// Whether the draft is known to have exactly one route. False if the count runs out of budget.
    pub fn passes(&mut self, draft: &Draft) -> bool {
        if self.is_spent() {
            return false;
        }
        let mut meter = Solver::with_budget(self.each).meter();
        let routes = meter.count_up_to(&draft.maze, draft.steps, 2);
        self.left = self.left.saturating_sub(meter.spent() + OVERHEAD);
        routes == Ok(1)
    }
}
