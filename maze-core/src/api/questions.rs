//! The questions that every maze type answers.

use crate::base::budget::Budget;
use crate::engine::lean;
use crate::engine::position::left_after;
use crate::engine::search::Goal;
use crate::engine::strategy::stack::OnTarget;
use crate::rules::survey::shortest_route;
use crate::{
    DoorTimes, Maze, MediumMaze, MediumRoute, Move, OutOfBudget, Outlook, Reason, Route, SmallMaze,
    SmallRoute, Verdict,
};

macro_rules! questions {
    ($Maze:ident, $Route:ident, $engine:ident $(, $explain:ident)?) => {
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

            /// A route of exactly `steps`, or the reason that there is none. If the steps would fill
            /// a [`Maze`], that reason is its [obstacle](Maze::fill_obstacle), where it has one.
            ///
            /// It is the same route on every run, and on every platform where [`Maze`] has the same
            /// solving methods. A later release may pick another.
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
                match attempt!($engine::route(&self.0, steps, &mut route.moves, &mut Budget(budget))) {
                    None => Ok(Ok(route)),
                    Some(reason) => {
                        $(let reason = self.$explain(steps, reason);)?
                        Ok(Err(reason))
                    }
                }
            }

            /// A shortest route, or `None` if the door is walled off. It takes no search.
            ///
            #[doc = example!($Maze, "assert_eq!(maze.shortest().map(|route| route.steps()), Some(5));")]
            pub const fn shortest(&self) -> Option<$Route> {
                let mut moves = $Route::NO_MOVES;
                let Some(steps) = shortest_route(&self.0, &mut moves) else { return None };
                Some($Route::of_first(self.0.start, &moves, steps as u32))
            }

            /// A longest route, or `None` if the door is walled off.
            ///
            #[doc = example!($Maze, "assert_eq!(maze.longest().map(|route| route.steps()), Some(7));")]
            pub const fn longest(&self) -> Option<$Route> {
                unbounded!(self.longest_within())
            }

            /// [`longest`](Self::longest) within a [budget](OutOfBudget).
            ///
            #[doc = example!($Maze, "assert_eq!(maze.longest_within(100)?, maze.route(7).ok());")]
            pub const fn longest_within(&self, budget: u64) -> Result<Option<$Route>, OutOfBudget> {
                let mut moves = $Route::NO_MOVES;
                match attempt!($engine::longest(&self.0, &mut moves, &mut Budget(budget))) {
                    Some(steps) => Ok(Some($Route::of_first(self.0.start, &moves, steps))),
                    None => Ok(None),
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
                $engine::door_times(&self.0, &mut Budget(budget))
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
                $engine::find(&self.0, &mut goal, &mut Budget(budget))
            }

            /// Whether a walker who has made `moves` can still reach the door in `steps` in all.
            /// It takes one search, and works in a `const`.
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
                self.outlook_from_budget(moves, steps, &mut Budget(budget))
            }

            /// `outlook_within`, for a caller that asks several questions within one budget.
            // A call would cost firmware flash and stack.
            #[inline(always)]
            pub(crate) const fn outlook_from_budget(
                &self,
                moves: &[Move],
                steps: u32,
                budget: &mut Budget,
            ) -> Result<Outlook, OutOfBudget> {
                let (rest, steps) = match left_after(&self.0, moves, steps) {
                    Ok(left) => left,
                    Err(outlook) => return Ok(outlook),
                };
                let mut next = [Move::Up];
                let mut goal = Goal { steps, limit: 1, moves: &mut next };
                match attempt!($engine::find(&rest, &mut goal, budget)) {
                    0 => Ok(Outlook::Lost),
                    _ => Ok(Outlook::Winnable(next[0])),
                }
            }
        }
    };
}

// Only `Maze` looks for obstacles to filling: the small types have no flash to spare for that.
questions!(Maze, Route, OnTarget, obstacle_or);
questions!(MediumMaze, MediumRoute, lean);
questions!(SmallMaze, SmallRoute, lean);
