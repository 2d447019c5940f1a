//! The questions that every maze type answers.

use crate::base::budget::Budget;
use crate::engine::questions::{door_times, outlook};
use crate::engine::search::{Goal, search};
use crate::rules::survey::reason;
use crate::{
    DoorTimes, Maze, MediumMaze, MediumRoute, Move, OutOfBudget, Outlook, Reason, Route, SmallMaze,
    SmallRoute, Verdict,
};

/// The counterpart of `at_narrowest!` for a grid that has one width only.
macro_rules! as_it_is {
    ($narrow:expr, |$grid:ident| $body:expr) => {{
        let $grid = $narrow;
        $body
    }};
}

/// The answer of a search whose budget would last for millennia. The loop never repeats; it only
/// spares an arm that would have to panic or to guess.
macro_rules! unbounded {
    ($maze:ident.$within:ident($($argument:expr),*)) => {
        loop {
            if let Ok(answer) = $maze.$within($($argument,)* u64::MAX) {
                break answer;
            }
        }
    };
}

macro_rules! questions {
    ($Maze:ident, $Route:ident, $fitted:ident) => {
        impl $Maze {
            /// Whether the walker can reach the door in exactly `steps`, entering no cell twice.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.solve(5), Verdict::Escapes);",
                "assert_eq!(maze.solve(u32::MAX), Verdict::Trapped);"
            )]
            pub const fn solve(&self, steps: u32) -> Verdict {
                unbounded!(self.solve_within(steps))
            }

            /// [`solve`](Self::solve) within a [budget](OutOfBudget).
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.solve_within(7, 100), Ok(Verdict::Escapes));",
                "assert_eq!(maze.solve_within(7, 0), Err(OutOfBudget));"
            )]
            pub const fn solve_within(&self, steps: u32, budget: u64) -> Result<Verdict, OutOfBudget> {
                match self.count_up_to_within(steps, 1, budget) {
                    Ok(routes) => Ok(Verdict::of(routes)),
                    Err(error) => Err(error),
                }
            }

            /// A route of exactly `steps`, or the reason that there is none.
            ///
            /// It is the same route on every run and platform. A later release may pick another.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.route(7)?.to_string(), \"RDLDRRR\");",
                "assert!(matches!(maze.route(6), Err(Reason::WrongParity { .. })));"
            )]
            pub const fn route(&self, steps: u32) -> Result<$Route, Reason> {
                unbounded!(self.route_within(steps))
            }

            /// [`route`](Self::route) within a [budget](OutOfBudget).
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.route_within(7, 100)??.steps(), 7);"
            )]
            pub const fn route_within(
                &self,
                steps: u32,
                budget: u64,
            ) -> Result<Result<$Route, Reason>, OutOfBudget> {
                let mut route = $Route::blank(self.0.start, steps);
                let mut goal = Goal { steps, limit: 1, moves: &mut route.moves };
                match $fitted!(self.0, |grid| search(&grid, &mut goal, &mut Budget(budget))) {
                    Ok(0) => Ok(Err($fitted!(self.0, |grid| reason(&grid, steps)))),
                    Ok(_) => Ok(Ok(route)),
                    Err(error) => Err(error),
                }
            }

            /// Every number of steps for which the walker escapes.
            ///
            #[doc = example!($Maze, "assert_eq!(maze.door_times().to_string(), \"5 or 7\");")]
            pub const fn door_times(&self) -> DoorTimes {
                unbounded!(self.door_times_within())
            }

            /// [`door_times`](Self::door_times) within one [budget](OutOfBudget) for them all.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.door_times_within(100)?.longest(), Some(7));"
            )]
            pub const fn door_times_within(&self, budget: u64) -> Result<DoorTimes, OutOfBudget> {
                $fitted!(self.0, |grid| door_times(&grid, &mut Budget(budget)))
            }

            /// The number of routes of exactly `steps`, or `limit` if there are more.
            ///
            /// A level has a unique route if counting up to 2 gives 1.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.count_up_to(5, 100), 3);",
                "assert_eq!(maze.count_up_to(5, 2), 2);",
                "assert_eq!(maze.count_up_to(7, 2), 1);"
            )]
            pub const fn count_up_to(&self, steps: u32, limit: u32) -> u32 {
                unbounded!(self.count_up_to_within(steps, limit))
            }

            /// [`count_up_to`](Self::count_up_to) within a [budget](OutOfBudget).
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.count_up_to_within(5, 2, 100)?, 2);"
            )]
            pub const fn count_up_to_within(
                &self,
                steps: u32,
                limit: u32,
                budget: u64,
            ) -> Result<u32, OutOfBudget> {
                let mut goal = Goal { steps, limit, moves: &mut [] };
                $fitted!(self.0, |grid| search(&grid, &mut goal, &mut Budget(budget)))
            }

            /// Whether a walker who has made `moves` can still reach the door in `steps` in all.
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.outlook(&[Move::Right], 7), Outlook::Winnable(Move::Down));",
                "assert_eq!(maze.outlook(&[Move::Down], 7), Outlook::Lost);"
            )]
            pub const fn outlook(&self, moves: &[Move], steps: u32) -> Outlook {
                unbounded!(self.outlook_within(moves, steps))
            }

            /// [`outlook`](Self::outlook) within a [budget](OutOfBudget).
            ///
            #[doc = example!($Maze,
                "assert_eq!(maze.outlook_within(&[Move::Down], 7, 100)?, Outlook::Lost);"
            )]
            pub const fn outlook_within(
                &self,
                moves: &[Move],
                steps: u32,
                budget: u64,
            ) -> Result<Outlook, OutOfBudget> {
                $fitted!(self.0, |grid| outlook(&grid, moves, steps, &mut Budget(budget)))
            }

        }
    };
}

questions!(Maze, Route, at_narrowest);
questions!(MediumMaze, MediumRoute, as_it_is);
questions!(SmallMaze, SmallRoute, as_it_is);
