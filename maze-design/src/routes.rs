//! Listing the routes one by one.

use alloc::vec::Vec;
use core::iter;

use const_maze_core::{Maze, Meter, Move, OutOfBudget, Route, Solver};

use crate::cells::move_between;
use crate::position::Position;

/// Every route of exactly `steps`, each found only when it is asked for.
///
/// The first is that of [`Solver::route`]. They all share one budget of `solver`: if it runs out,
/// that is the last item.
///
/// ```
/// # use const_maze_core::*;
/// # use const_maze_design::*;
/// let maze = Maze::parse("S.X.\n..X.\n...D")?;
/// let all: Vec<Route> = routes(&Solver::new(), &maze, 5).collect::<Result<_, _>>()?;
/// assert_eq!(all.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn routes(
    solver: &Solver,
    maze: &Maze,
    steps: u32,
) -> impl Iterator<Item = Result<Route, OutOfBudget>> + use<> {
    let start = Branch { made: 0, turn: None, rest: *maze };
    let (meter, branches) = (solver.meter(), [start].into());
    let mut routes = Routes { meter, maze: *maze, steps, moves: Vec::new(), branches };
    iter::from_fn(move || routes.find_next().inspect_err(|_| routes.branches.clear()).transpose())
}

struct Routes {
    meter: Meter,
    maze: Maze,
    steps: u32,
    /// The last route.
    moves: Vec<Move>,
    /// The turns off it that have not been tried, the latest on top. Every route still to come
    /// takes exactly one of them.
    branches: Vec<Branch>,
}

/// The routes that share `made` moves with the last one, and then take `turn`.
struct Branch {
    made: usize,
    turn: Option<Move>,
    rest: Maze,
}

impl Routes {
    fn find_next(&mut self) -> Result<Option<Route>, OutOfBudget> {
        while let Some(Branch { made, turn, rest }) = self.branches.pop() {
            self.moves.truncate(made);
            self.moves.extend(turn);
            let steps_left = self.steps - self.moves.len() as u32;
            // With no door, any last step makes a route.
            let is_whole = turn.is_some() && steps_left == 0 && !rest.has_door();
            if !is_whole {
                let Ok(onward) = self.meter.route(&rest, steps_left)? else { continue };
                self.follow(&rest, &onward);
            }
            // A fault of ours must not pass for the end of the routes.
            let route = Route::from_moves(&self.maze, &self.moves);
            return Ok(Some(
                route.expect("a legal walk and a route of what it leaves make a route"),
            ));
        }
        Ok(None)
    }

    /// Adds `onward`, a route of `rest`, to the moves, and keeps each turn off it for later.
    fn follow(&mut self, rest: &Maze, onward: &Route) {
        let mut position = Position::start(rest, onward.steps());
        let steps = onward.cells().zip(onward.cells().skip(1));
        for (made, (from, next)) in (self.moves.len()..).zip(steps) {
            self.branches.extend(position.exits().filter(|&to| to != next).map(|to| Branch {
                made,
                turn: move_between(from, to),
                rest: position.after(to).to_maze(rest),
            }));
            position = position.after(next);
        }
        self.moves.extend(onward.moves());
    }
}
