//! A question about a maze with no door, as one question for each cell where a route may end.
//!
//! Every route has exactly one end, so the routes of the ends add up. One end can be very hard to rule
//! out while the next has a route at once. So the ends take turns, in rounds, and each round allows
//! those that are still undecided four times the work of the last.

use super::opening::{COUNT_OPENING, LEAST_OPENING, by_passages, goal, is_fill};
use super::{EVERY_ROUTE, Findings, Question};
use crate::base::budget::Budget;
use crate::base::set::{Set, count, first};
use crate::model::grid::{Grid, MAX_WORDS};
use crate::rules::Region;
use crate::rules::board::Board;
use crate::{Move, OutOfBudget};

const W: usize = MAX_WORDS;

/// The first round allows each end this much work, which is enough to find most routes.
pub(super) const FIRST_UNITS_PER_END: u64 = 20_000;

/// Answers `$question` about a `$grid` with no door. `$ask` answers about one with a door.
///
/// It is a macro because a `const fn` cannot take a closure.
macro_rules! ask_each_end {
    ($grid:ident, $question:ident, $moves:ident, $budget:ident, $ask:expr) => {{
        use $crate::engine::bisection::Bisection;
        use $crate::engine::strategy::ends::Ends;

        let mut bisection = Bisection::new($grid);
        loop {
            let (steps, limit) = match $question {
                Question::Routes { steps, limit } => (steps, limit),
                _ if bisection.is_done() => break Findings::of_times(bisection.times()),
                _ => (bisection.steps, 1),
            };
            let mut ends = Ends::new($grid, steps, limit, bisection.at_most);
            attempt!(ends.try_passages($moves, $budget));
            while let Some($grid) = &ends.next_maze() {
                let ($question, $moves) = (ends.question(), ends.room_in($moves));
                let answer = attempt!(allow!($budget, ends.allowance, $ask));
                ends.record(answer.as_ref());
            }
            if let Question::Routes { .. } = $question {
                break ends.findings;
            }
            bisection.record(ends.findings.routes > 0);
        }
    }};
}
pub(super) use ask_each_end;

/// Counts the routes of exactly `steps`, up to `limit`.
pub(super) struct Ends {
    /// The maze, with a door at the end whose turn it is.
    grid: Grid<W>,
    steps: u32,
    limit: u128,
    /// The ends that are yet to have their turn in this round, and those that need another round.
    waiting: Set<W>,
    undecided: Set<W>,
    /// The work for one end in this round.
    pub allowance: u64,
    /// What the ends that are decided add up to.
    pub findings: Findings,
}

impl Ends {
    /// No route takes more steps than `at_most`, so past that no end is worth asking about.
    pub const fn new(grid: &Grid<W>, steps: u32, limit: u128, at_most: u32) -> Self {
        let (board, mut region) = (Board::new(grid.rows, grid.columns), Region::of(grid));
        let (mut waiting, mut from) = ([0; W], 0);
        if 0 < steps && steps <= at_most {
            while region.try_end(&board, from, steps) {
                insert!(waiting, region.door);
                from = region.door + 1;
            }
        }
        // An exact count needs every end, so nothing is gained by taking turns.
        let allowance = if limit == EVERY_ROUTE { u64::MAX } else { FIRST_UNITS_PER_END };
        let findings = Findings::NONE;
        Self { grid: *grid, steps, limit, waiting, undecided: [0; W], allowance, findings }
    }

    /// Routes that fill the floor can be counted for all ends at once, unless they are very many.
    pub const fn try_passages(
        &mut self,
        moves: &mut [Move],
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        if !any!(self.waiting) || !is_fill(&self.grid, self.question()) {
            return Ok(());
        }
        // Allow them what the openings of all the ends would cost together.
        let per_end = if self.limit == EVERY_ROUTE { COUNT_OPENING } else { LEAST_OPENING };
        let units = per_end * count(self.waiting) as u64;
        let goal = &mut goal(self.steps, self.limit, moves);
        if let Some(routes) = attempt!(by_passages(units, &self.grid, goal, budget)) {
            (self.findings.routes, self.waiting) = (routes as u128, [0; W]);
        }
        Ok(())
    }

    /// The maze with a door at the next end, or `None` if the question is answered.
    pub const fn next_maze(&mut self) -> Option<Grid<W>> {
        if !any!(self.waiting) {
            (self.waiting, self.undecided) = (self.undecided, [0; W]);
            self.allowance = self.allowance.saturating_mul(4);
        }
        if !any!(self.waiting) || self.findings.routes == self.limit || self.findings.lacks_memory {
            return None;
        }
        let end = first(&self.waiting);
        remove!(self.waiting, end);
        self.grid.door = self.grid.cell(end);
        Some(self.grid)
    }

    /// What to ask about that maze.
    pub const fn question(&self) -> Question {
        let limit = match self.limit {
            EVERY_ROUTE => EVERY_ROUTE,
            limit => limit - self.findings.routes,
        };
        Question::Routes { steps: self.steps, limit }
    }

    /// The part of `moves` that the routes of other ends have not taken.
    pub const fn room_in<'a>(&self, moves: &'a mut [Move]) -> &'a mut [Move] {
        let taken = self.findings.routes.saturating_mul(self.steps as u128);
        moves.split_at_mut(min!(taken, moves.len() as u128) as usize).1
    }

    /// Takes in the answer, or `None` if the allowance ran out first.
    pub const fn record(&mut self, answer: Option<&Findings>) {
        match answer {
            Some(&Findings { routes, lacks_memory, .. }) => {
                self.findings.routes = self.findings.routes.saturating_add(routes);
                self.findings.lacks_memory = lacks_memory;
            }
            None => insert!(self.undecided, self.grid.index(self.grid.door)),
        }
    }
}
