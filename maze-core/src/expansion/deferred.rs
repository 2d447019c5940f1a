//! What `maze!` expands to when it cannot see a value.
//!
//! These run only inside a `const` item, where a panic is the way to raise a compile error.

use crate::expansion::claim::{Claim, Message, out_of_budget};
use crate::{Maze, ParseError, Route, SmallMaze, SmallRoute, Verdict};

/// The work allowed for the help under a false assertion.
const HELP_BUDGET: u64 = 400;

/// The steps of the macro, for const evaluation.
pub struct Deferred;

impl Deferred {
    /// The default budget. It covers the judge's boards, and runs out before rustc's patience does.
    pub const BUDGET: u64 = 2000;

    /// The maze of `grid:`.
    #[track_caller]
    pub const fn grid(text: &str) -> Maze {
        parsed(Maze::parse(text))
    }

    /// The maze of `rows:`.
    #[track_caller]
    pub const fn rows(rows: &[&str]) -> Maze {
        parsed(Maze::from_rows(rows))
    }

    /// The maze of `small`.
    #[track_caller]
    pub const fn small(maze: &Maze) -> SmallMaze {
        match maze.to_small() {
            Some(small) => small,
            None => fail(&Self::not_small(maze)),
        }
    }

    /// The message for `small` on a larger maze.
    pub const fn not_small(maze: &Maze) -> Message {
        let mut text = Message::EMPTY;
        text.write(
            "a `small` maze has at most 64 cells, but this one has {}\nhelp: remove `small`",
            &[maze.0.cells() as u32],
        );
        text
    }

    /// The verdict of `steps:`.
    #[track_caller]
    pub const fn verdict(maze: &Maze, steps: u32, budget: u64) -> Verdict {
        Verdict::of(count_up_to(maze, steps, 1, budget))
    }

    /// The check of `assert`.
    #[track_caller]
    pub const fn assert(claim: Claim, maze: &Maze, steps: u32, budget: u64) {
        let routes = count_up_to(maze, steps, claim.limit(), budget);
        if !claim.holds(routes) {
            refute(claim, maze, steps, routes, budget);
        }
    }

    /// The route of `route`.
    #[track_caller]
    pub const fn route(maze: &Maze, steps: u32, budget: u64) -> Route {
        match maze.route_within(steps, budget) {
            Ok(Ok(route)) => route,
            Ok(Err(_)) => refute(Claim::Escapes, maze, steps, 0, budget),
            Err(_) => fail(&out_of_budget(budget)),
        }
    }

    /// The route of `small, route`.
    #[track_caller]
    pub const fn small_route(maze: &Maze, steps: u32, budget: u64) -> SmallRoute {
        let mut small = SmallRoute::blank(Self::small(maze).start(), steps);
        let route = Self::route(maze, steps, budget);
        small.moves.split_at_mut(steps as usize).0.copy_from_slice(route.moves());
        small
    }
}

#[track_caller]
const fn parsed(result: Result<Maze, ParseError>) -> Maze {
    match result {
        Ok(maze) => maze,
        Err(error) => {
            let mut text = Message::EMPTY;
            error.describe(&mut text);
            fail(&text)
        }
    }
}

#[track_caller]
const fn count_up_to(maze: &Maze, steps: u32, limit: u32, budget: u64) -> u32 {
    match maze.count_up_to_within(steps, limit, budget) {
        Ok(routes) => routes,
        Err(_) => fail(&out_of_budget(budget)),
    }
}

#[track_caller]
const fn refute(claim: Claim, maze: &Maze, steps: u32, routes: u32, budget: u64) -> ! {
    let times = maze.door_times_within(HELP_BUDGET);
    let times = if let Ok(times) = &times { Some(times) } else { None };
    fail(&claim.refute(maze, steps, routes, times, budget))
}

#[track_caller]
const fn fail(message: &Message) -> ! {
    panic!("{}", message.as_str())
}
