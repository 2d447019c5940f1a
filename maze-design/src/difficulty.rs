//! How hard a level is to play.

use alloc::format;
use core::fmt;
use core::str::FromStr;

use const_maze_core::{Maze, OutOfBudget, Route, Solver};

use crate::position::{choices, played, tempting_turns};

/// A band of [`Difficulty`], by the traps for each step. It is displayed and parsed in lower case.
///
/// Size is not part of it: a long easy level may take longer than a short hard one.
///
/// ```
/// # use const_maze_design::*;
/// assert!(Grade::Easy < Grade::Hard);
/// assert_eq!(Grade::Medium.to_string(), "medium");
/// assert_eq!("hard".parse(), Ok(Grade::Hard));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    /// Less than one trap in ten steps.
    Easy,
    /// At least one trap in ten steps, but less than one in five.
    Medium,
    /// At least one trap in five steps.
    Hard,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

impl FromStr for Grade {
    type Err = ParseGradeError;

    fn from_str(name: &str) -> Result<Self, ParseGradeError> {
        match name {
            "easy" => Ok(Self::Easy),
            "medium" => Ok(Self::Medium),
            "hard" => Ok(Self::Hard),
            _ => Err(ParseGradeError),
        }
    }
}

/// The text is not the name of a [`Grade`].
///
/// ```
/// # use const_maze_design::*;
/// let error = "tough".parse::<Grade>().unwrap_err();
/// assert_eq!(error.to_string(), "expected `easy`, `medium` or `hard`");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParseGradeError;

impl fmt::Display for ParseGradeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("expected `easy`, `medium` or `hard`")
    }
}

impl core::error::Error for ParseGradeError {}

/// The choices and the traps that a player meets along a route.
///
/// A **trap** is a losing move off the route that is not seen to fail within five moves: after it
/// and some four more, the door is still near enough, and with dead ends left out the walker can
/// still reach as many cells as there are steps to go. With no door, it may count one dead end.
///
/// ```
/// # use const_maze_core::*;
/// # use const_maze_design::*;
/// let maze = Maze::parse("S.X.\n..X.\n...D")?;
/// let difficulty = Difficulty::of(&Solver::new(), &maze, &maze.route(7)?)?;
/// assert_eq!((difficulty.choices(), difficulty.traps()), (2, 0));
/// assert_eq!(difficulty.grade(), Grade::Easy);
/// assert_eq!(difficulty.to_string(), "easy, with 0 traps and 2 choices in 7 steps");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Difficulty {
    steps: u32,
    choices: u32,
    traps: u32,
}

impl Difficulty {
    /// Measures `route`, which is a route of `maze`, within one budget of `solver`.
    pub fn of(solver: &Solver, maze: &Maze, route: &Route) -> Result<Self, OutOfBudget> {
        let mut meter = solver.meter();
        let mut difficulty = Self::of_unique(maze, route);
        if meter.count_up_to(maze, route.steps(), 2)? > 1 {
            for turn in tempting_turns(played(maze, route)) {
                let Some(rest) = turn.to_maze(maze) else { continue };
                difficulty.traps -= u32::from(meter.solve(&rest, turn.steps_left())?.escapes());
            }
        }
        Ok(difficulty)
    }

    /// Off the only route, every move loses.
    pub(crate) fn of_unique(maze: &Maze, route: &Route) -> Self {
        let along = played(maze, route);
        let traps = tempting_turns(along.clone()).count() as u32;
        Self { steps: route.steps(), choices: choices(along), traps }
    }

    /// The steps at which the walker could enter more than one floor cell.
    pub const fn choices(&self) -> u32 {
        self.choices
    }

    /// The losing moves off the route that are not seen to fail within five moves.
    pub const fn traps(&self) -> u32 {
        self.traps
    }

    /// The band that this falls in.
    pub const fn grade(&self) -> Grade {
        match self.traps {
            traps if traps * 10 < self.steps => Grade::Easy,
            traps if traps * 5 < self.steps => Grade::Medium,
            _ => Grade::Hard,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let (traps, choices) = (counted(self.traps, "trap"), counted(self.choices, "choice"));
        let steps = counted(self.steps, "step");
        f.pad(&format!("{}, with {traps} and {choices} in {steps}", self.grade()))
    }
}
