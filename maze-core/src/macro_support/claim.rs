//! What an assertion claims.

use crate::base::heap::Heap;
use crate::engine::strategy::Strategy;
use crate::{Maze, OutOfBudget, Route};

/// Up to two routes.
pub type Routes = [Option<Route>; 2];

/// The word after `assert`.
#[derive(Clone, Copy, Debug)]
pub enum Claim {
    /// There is a route.
    Escapes,
    /// There is none.
    Trapped,
    /// There is exactly one.
    Unique,
}

impl Claim {
    /// How many routes to count to settle the claim.
    pub const fn limit(self) -> u32 {
        match self {
            Self::Escapes | Self::Trapped => 1,
            Self::Unique => 2,
        }
    }

    /// Whether the claim is true, given the routes counted up to its [limit](Self::limit).
    pub const fn holds(self, count: u32) -> bool {
        match self {
            Self::Escapes => count > 0,
            Self::Trapped => count == 0,
            Self::Unique => count == 1,
        }
    }

    /// The same, given those routes themselves.
    pub const fn is_proved_by(self, [first, second]: &Routes) -> bool {
        self.holds(first.is_some() as u32 + second.is_some() as u32)
    }

    /// Finds those routes.
    pub fn routes<H: Heap>(
        self,
        strategy: &mut Strategy<H>,
        maze: &Maze,
        steps: u32,
    ) -> Result<Routes, OutOfBudget> {
        match self {
            Self::Escapes | Self::Trapped => Ok([strategy.route(maze, steps)?.ok(), None]),
            Self::Unique => strategy.two_routes(maze, steps),
        }
    }
}
