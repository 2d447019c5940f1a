//! What `maze!` expands to when it cannot see a value.
//!
//! These run only inside a `const` item, where a panic is the way to raise a compile error.

use core::marker::PhantomData;

use super::help::OnStack;
use super::times::Times;
use super::{Claim, Helper, Known, Lookup, Message, Parts, Routes, Size};
use crate::base::budget::Budget;
use crate::engine::search::Goal;
use crate::engine::strategy::stack::InCompiler;
use crate::read::grid::{Origin, parse_text};
use crate::{
    Legend, Maze, MediumMaze, MediumRoute, OutOfBudget, ParseError, ParseErrorKind, Route,
    SmallMaze, SmallRoute, Verdict,
};

/// The work allowed for the help under a false assertion.
const HELP_BUDGET: u64 = 800;

/// The work that the macro leaves to const evaluation. `M` is the type of maze that the call asks for.
pub struct Deferred<M = Maze>(PhantomData<M>);

impl<M> Deferred<M> {
    /// The maze of `grid:`.
    #[track_caller]
    pub const fn grid(text: &str, legend: &Legend) -> Maze {
        well_formed(Maze::parse_with(text, legend), legend)
    }

    /// The maze of `file:`.
    #[track_caller]
    pub const fn file(text: &str, legend: &Legend) -> Maze {
        match parse_text(text, Origin::File, legend) {
            Ok(grid) => Maze(grid),
            Err(error) => well_formed(Err(error), legend),
        }
    }

    /// The maze of `rows:`.
    #[track_caller]
    pub const fn rows(rows: &[&str], legend: &Legend) -> Maze {
        well_formed(Maze::from_rows_with(rows, legend), legend)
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
    pub const fn verdict(question: &Question) -> Verdict {
        Verdict::of(question.count())
    }

    /// The check of `assert`.
    #[track_caller]
    pub const fn assert(question: &Question) {
        question.check(question.count());
    }
}

macro_rules! sized {
    ($Maze:ident, $Route:ident, $size:expr) => {
        impl Deferred<$Maze> {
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
            pub const fn route(question: &Question) -> $Route {
                let (start, route) = (Self::maze(question.maze).start(), question.route());
                $Route::of_first(start, route.moves(), route.steps())
            }
        }
    };
}

sized!(Maze, Route, Size::Full);
sized!(MediumMaze, MediumRoute, Size::Medium);
sized!(SmallMaze, SmallRoute, Size::Small);

/// What a call asks of one maze.
pub struct Question<'a> {
    /// `Escapes`, if the call asserts nothing.
    pub claim: Claim,
    /// The maze.
    pub maze: &'a Maze,
    /// `None` under `fill`.
    pub steps: Option<u32>,
    /// The most work to spend.
    pub budget: u64,
    /// What the macro has found out already.
    pub lookup: Option<Lookup<'a>>,
}

impl<'a> Question<'a> {
    /// The default budget. It covers the judge's boards.
    pub const BUDGET: u64 = 2000;

    const fn steps(&self) -> u32 {
        if let Some(steps) = self.steps { steps } else { self.maze.fill() }
    }

    /// What the macro found out about these steps. Its lookup omits only those that have no route.
    const fn known(&self) -> Known<&'a str> {
        let steps = self.steps();
        let Some(lookup) = self.lookup else { return Known { steps, count: None, route: None } };
        each!(0..lookup.len(), |at| if lookup[at].steps == steps {
            return lookup[at];
        });
        Known { steps, count: Some(0), route: None }
    }

    /// The routes, up to the limit of the claim.
    #[track_caller]
    const fn count(&self) -> u32 {
        if let Some(count) = self.known().count {
            return count;
        }
        let goal = &mut Goal { limit: self.claim.limit(), ..Goal::any(self.steps()) };
        match InCompiler::find(&self.maze.0, goal, &mut Budget(self.budget)) {
            Ok(count) => count,
            Err(_) => run_out(self.budget),
        }
    }

    #[track_caller]
    const fn route(&self) -> Route {
        let Known { count, route, .. } = self.known();
        if let Some(count) = count {
            self.check(count);
        }
        if let Some(letters) = route {
            return Parts::<Maze>::route(self.maze.start().row, self.maze.start().column, letters);
        }
        match self.routes(self.budget) {
            Ok([Some(route), None]) => route,
            Ok([None, _]) => self.refute(None),
            Ok(routes) => self.refute(Some(&routes)),
            Err(_) => run_out(self.budget),
        }
    }

    const fn routes(&self, budget: u64) -> Result<Routes, OutOfBudget> {
        Helper::<OnStack>::routes(self.maze, self.steps(), self.claim, &mut Budget(budget))
    }

    /// Refutes the claim if `count` routes make it false. It looks for those routes, to draw them.
    #[track_caller]
    const fn check(&self, count: u32) {
        if self.claim.holds(count) {
            return;
        }
        if count == 0 {
            self.refute(None);
        }
        // Routes that the macro counted may be too hard to find here, so they get only a short try.
        let found = self.routes(if self.lookup.is_some() { HELP_BUDGET / 2 } else { self.budget });
        self.refute(Some(if let Ok(routes) = &found { routes } else { &[None; 2] }));
    }

    #[track_caller]
    const fn refute(&self, routes: Option<&Routes>) -> ! {
        let times = if let Some(lookup) = self.lookup { Some(Times::of(lookup)) } else { None };
        let mut helper = Helper::<OnStack>::new(HELP_BUDGET);
        fail(helper.refute(self.claim, self.maze, self.steps, routes, times).as_str())
    }
}

#[track_caller]
const fn well_formed(parsed: Result<Maze, ParseError>, legend: &Legend) -> Maze {
    let error = match parsed {
        Ok(maze) => return maze,
        Err(error) => error,
    };
    let mut text = Message::EMPTY;
    error.describe(&mut text);
    text.write(legend_help(Some(error.kind()), error.suggests_legend(), legend), &[]);
    fail(text.as_str())
}

/// What follows an error in a grid: the entry that may make it readable, if there is one.
pub const fn legend_help(
    kind: Option<ParseErrorKind>,
    suggests_legend: bool,
    legend: &Legend,
) -> &'static str {
    match kind {
        Some(ParseErrorKind::MissingStart) => {
            "\nhelp: mark one, or give its row and column, as in `start: (1, 1)`"
        }
        Some(ParseErrorKind::MissingDoor) => {
            "\nhelp: if a route may end on any cell, add `door: anywhere`\n\
             help: or mark a door, or give its row and column, as in `door: (1, 2)`"
        }
        Some(ParseErrorKind::EmptyField) => {
            "\nhelp: if empty fields are cells, say which: `empty: floor` or `empty: wall`"
        }
        Some(ParseErrorKind::NeedsTiles) => {
            "\nhelp: give the numbers of each kind, as in `tiles: { wall: [11, 12], floor: [0] }`"
        }
        _ if suggests_legend && !legend.is_custom => {
            "\nhelp: name your own letters, as in `legend: { wall: \"W\", floor: \" \" }`"
        }
        _ => "",
    }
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
