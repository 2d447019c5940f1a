//! What shows a claim to be false.

use crate::rules::survey::reason;
use crate::{Maze, Reason, Route};

/// Up to two routes.
pub type Routes = [Option<Route>; 2];

/// The routes that should not be there, as far as they are known, or why there is none.
pub type Evidence = Result<Routes, Reason>;

/// The plainest reason, given that no route takes `steps`. It takes no search.
pub const fn why_no_route(maze: &Maze, steps: u32) -> Reason {
    at_narrowest!(maze.0, |grid| reason(&grid, steps))
}

/// The same, given that no route fills the maze.
pub const fn why_no_fill(maze: &Maze) -> Reason {
    if let Some(obstacle) = maze.fill_obstacle() { obstacle } else { Reason::RuledOut }
}
