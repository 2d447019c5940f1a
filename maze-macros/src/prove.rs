//! Solving inside the macro, which is far faster than const evaluation.

use const_maze_core::__private::{Case, Claim, Strategy, out_of_budget};
use const_maze_core::{Maze, OutOfBudget, Route};

use crate::heap::HostHeap;

/// A few seconds of work for an unoptimised macro.
pub const DEFAULT_BUDGET: u64 = 500_000;

/// A fraction of a second, for help that the build can do without.
const HELP_BUDGET: u64 = 50_000;

/// The text of a compile error.
pub enum Failure {
    Refuted(String),
    OutOfBudget(String),
}

pub struct Prover {
    pub budget: u64,
}

impl Prover {
    pub fn routes(&self, maze: &Maze, steps: u32, limit: u32) -> Result<u32, Failure> {
        self.within_budget(|strategy| strategy.count_up_to(maze, steps, limit))
    }

    pub fn assert(&self, claim: Claim, maze: &Maze, steps: u32) -> Result<(), Failure> {
        let routes = self.routes(maze, steps, claim.limit())?;
        if claim.holds(routes) { Ok(()) } else { Err(refute(claim, maze, steps, routes)) }
    }

    pub fn route(&self, maze: &Maze, steps: u32) -> Result<Route, Failure> {
        // The const search goes first, so that a literal and a constant get the same route.
        let route = match maze.route_within(steps, self.budget.min(HELP_BUDGET)) {
            Ok(route) => route,
            Err(OutOfBudget) => self.within_budget(|strategy| strategy.route(maze, steps))?,
        };
        route.map_err(|_| refute(Claim::Escapes, maze, steps, 0))
    }

    /// The cases of a pack that fail.
    ///
    /// Once one runs out of budget the build has failed anyway. The rest then get only a quick look,
    /// or a pack of hopeless cases would stall the editor.
    pub fn assert_all(mut self, claim: Claim, cases: &[Case]) -> Vec<(&Case, String)> {
        let mut has_run_out = false;
        let mut failures = Vec::new();
        for case in cases {
            match self.assert(claim, &case.maze, case.steps) {
                Err(Failure::Refuted(message)) => failures.push((case, message)),
                Err(Failure::OutOfBudget(message)) if !has_run_out => {
                    failures.push((case, message + "\nnote: later cases got only a quick look"));
                    (has_run_out, self.budget) = (true, self.budget.min(HELP_BUDGET / 25));
                }
                Ok(()) | Err(Failure::OutOfBudget(_)) => {}
            }
        }
        failures
    }

    fn within_budget<T>(
        &self,
        ask: impl FnOnce(&mut Strategy<HostHeap>) -> Result<T, OutOfBudget>,
    ) -> Result<T, Failure> {
        ask(&mut Strategy::new(self.budget))
            .map_err(|_| Failure::OutOfBudget(out_of_budget(self.budget).as_str().into()))
    }
}

fn refute(claim: Claim, maze: &Maze, steps: u32, routes: u32) -> Failure {
    let times = Strategy::<HostHeap>::new(HELP_BUDGET).door_times(maze).ok();
    let message = claim.refute(maze, steps, routes, times.as_ref(), HELP_BUDGET);
    Failure::Refuted(message.as_str().into())
}
