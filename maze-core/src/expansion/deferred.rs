//! What `maze!` expands to when it cannot see a value.
//!
//! These run only inside a `const` item, where a panic is the way to raise a compile error.

use core::marker::PhantomData;

use super::help::OnStack;
use super::{
    Claim, Evidence, Helper, Known, Lookup, Message, Parts, Size, why_no_fill, why_no_route,
};
use crate::base::budget::Budget;
use crate::engine::search::Goal;
use crate::engine::strategy::stack::InCompiler;
use crate::read::grid::parse_file;
use crate::{
    Legend, Maze, MediumMaze, MediumRoute, ParseError, Route, SmallMaze, SmallRoute, Verdict,
};

/// The work allowed for the help under a false assertion.
const HELP_BUDGET: u64 = 800;

/// What follows an error that a legend might mend.
pub const LEGEND_HELP: &str =
    "\nhelp: name your own letters, as in `legend: { wall: \"W\", floor: \" \" }`";

/// The steps of the macro for const evaluation, with results for a maze of type `M`.
///
/// Under `FILL` the `steps` of a question are ignored: the maze gives its own.
pub struct Deferred<M = Maze, const FILL: bool = false>(PhantomData<M>);

impl Deferred {
    /// The default budget. It covers the judge's boards.
    pub const BUDGET: u64 = 2000;
}

impl<M, const FILL: bool> Deferred<M, FILL> {
    /// The maze of `grid:`.
    #[track_caller]
    pub const fn grid(text: &str, legend: &Legend) -> Maze {
        match Maze::parse_with(text, legend) {
            Ok(maze) => maze,
            Err(error) => malformed(error),
        }
    }

    /// The maze of `file:`.
    #[track_caller]
    pub const fn file(text: &str, legend: &Legend) -> Maze {
        match parse_file(text, legend) {
            Ok(grid) => Maze(grid),
            Err(error) => malformed(error),
        }
    }

    /// The maze of `rows:`.
    #[track_caller]
    pub const fn rows(rows: &[&str], legend: &Legend) -> Maze {
        match Maze::from_rows_with(rows, legend) {
            Ok(maze) => maze,
            Err(error) => malformed(error),
        }
    }

    /// Stands in for a file that the macro cannot find, as it was not told where the path is
    /// written. An editor never tells, but nor does it evaluate this, so only a real build fails.
    #[track_caller]
    pub const fn unlocated() -> ! {
        fail(
            "cannot tell which source file this path is written in\n\
             help: make it absolute, as in `concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/level.txt\")`",
        )
    }

    /// The verdict of `steps:`.
    #[track_caller]
    pub const fn verdict(maze: &Maze, steps: u32, budget: u64, lookup: Option<Lookup>) -> Verdict {
        Verdict::of(count(Claim::Escapes, maze, Self::steps(maze, steps), budget, lookup))
    }

    /// The check of `assert`.
    #[track_caller]
    pub const fn assert(
        claim: Claim,
        maze: &Maze,
        steps: u32,
        budget: u64,
        lookup: Option<Lookup>,
    ) {
        let steps = Self::steps(maze, steps);
        let count = count(claim, maze, steps, budget, lookup);
        if !claim.holds(count) {
            refute_by_count::<FILL>(claim, maze, steps, count, budget, lookup);
        }
    }

    const fn steps(maze: &Maze, given: u32) -> u32 {
        if FILL { maze.fill() } else { given }
    }
}

macro_rules! sized {
    ($Maze:ident, $Route:ident, $size:expr) => {
        impl<const FILL: bool> Deferred<$Maze, FILL> {
            /// The maze in this type, if it fits.
            #[track_caller]
            pub const fn maze(maze: &Maze) -> $Maze {
                match $size.objection(maze) {
                    Some(message) => fail(message.as_str()),
                    None => $Maze(maze.0.resized()),
                }
            }

            /// The route of `route`, which proves `escapes` or `unique`.
            #[track_caller]
            pub const fn route(
                claim: Claim,
                maze: &Maze,
                steps: u32,
                budget: u64,
                lookup: Option<Lookup>,
            ) -> $Route {
                let steps = Self::steps(maze, steps);
                let mut stored = $Route::blank(Self::maze(maze).start(), steps);
                let route = route::<FILL>(claim, maze, steps, budget, lookup);
                stored.moves.split_at_mut(steps as usize).0.copy_from_slice(route.moves());
                stored
            }
        }
    };
}

sized!(Maze, Route, Size::Full);
sized!(MediumMaze, MediumRoute, Size::Medium);
sized!(SmallMaze, SmallRoute, Size::Small);

#[track_caller]
const fn malformed(error: ParseError) -> ! {
    let mut text = Message::EMPTY;
    error.describe(&mut text);
    if error.suggests_legend() && !error.wording.has_legend {
        text.write(LEGEND_HELP, &[]);
    }
    fail(text.as_str())
}

#[track_caller]
const fn count(claim: Claim, maze: &Maze, steps: u32, budget: u64, lookup: Option<Lookup>) -> u32 {
    if let Some(lookup) = lookup
        && let Some(count) = lookup.count(claim, steps)
    {
        return count;
    }
    match InCompiler::find(
        &maze.0,
        &mut Goal { limit: claim.limit(), ..Goal::any(steps) },
        &mut Budget(budget),
    ) {
        Ok(count) => count,
        Err(_) => run_out(budget),
    }
}

#[track_caller]
const fn route<const FILL: bool>(
    claim: Claim,
    maze: &Maze,
    steps: u32,
    budget: u64,
    lookup: Option<Lookup>,
) -> Route {
    if let Some(table) = lookup {
        if let Some(count) = table.count(claim, steps)
            && !claim.holds(count)
        {
            refute_by_count::<FILL>(claim, maze, steps, count, budget, lookup);
        }
        if let Some(Known::Route(letters) | Known::UniqueRoute(letters)) = table.get(steps) {
            return Parts::<Maze>::route(maze.start().row, maze.start().column, letters);
        }
    }
    match Helper::<OnStack>::routes(maze, steps, claim, &mut Budget(budget)) {
        Ok([Some(route), None]) => route,
        Ok([None, _]) => refute_by_count::<FILL>(claim, maze, steps, 0, budget, lookup),
        Ok(routes) => refute::<FILL>(claim, maze, steps, &Ok(routes), lookup),
        Err(_) => run_out(budget),
    }
}

/// Refutes a claim that `count` routes make false. It looks for those routes, to draw them.
#[track_caller]
const fn refute_by_count<const FILL: bool>(
    claim: Claim,
    maze: &Maze,
    steps: u32,
    count: u32,
    budget: u64,
    lookup: Option<Lookup>,
) -> ! {
    if count == 0 {
        let reason = if FILL { why_no_fill(maze) } else { why_no_route(maze, steps) };
        refute::<FILL>(claim, maze, steps, &Err(reason), lookup);
    }
    // Only if const evaluation has counted the routes is it known to be able to find them.
    let budget = &mut Budget(if lookup.is_some() { HELP_BUDGET / 2 } else { budget });
    let found = Helper::<OnStack>::routes(maze, steps, claim, budget);
    let routes = if let Ok(routes) = found { routes } else { [None; 2] };
    refute::<FILL>(claim, maze, steps, &Ok(routes), lookup)
}

#[track_caller]
const fn refute<const FILL: bool>(
    claim: Claim,
    maze: &Maze,
    steps: u32,
    evidence: &Evidence,
    lookup: Option<Lookup>,
) -> ! {
    let mut helper = Helper::<OnStack>::new(HELP_BUDGET);
    if FILL {
        fail(helper.refute_fill(claim, maze, evidence).message().as_str());
    }
    let times = if let Some(lookup) = lookup { Some(lookup.times()) } else { None };
    fail(helper.refute(claim, maze, steps, evidence, times).message().as_str())
}

/// A larger budget alone would only meet rustc's own limit, a minute later.
#[track_caller]
const fn run_out(budget: u64) -> ! {
    let mut text = Message::EMPTY;
    text.write("const evaluation ran out of its budget of ", &[]);
    text.number(budget);
    text.write(
        " before the answer was known\n\
         help: the macro is far faster, if the maze is a literal or a `file` \
         and `steps` a literal\n\
         help: or raise `budget`, and put `#![allow(long_running_const_eval)]` \
         at the top of this module",
        &[],
    );
    fail(text.as_str())
}

#[track_caller]
const fn fail(message: &str) -> ! {
    panic!("{}", message)
}
