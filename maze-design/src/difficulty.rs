//! How hard a level is to play.

use alloc::format;
use alloc::vec::Vec;
use core::fmt;

use const_maze_core::{Cell, Maze, Meter, OutOfBudget, Route, Solver};

use crate::orientation::standard;
use crate::position::Position;
use crate::random::Random;

/// Games are played until they have this many steps in all. The noise in a grade depends on that
/// sum, so a long level needs few games.
const STEPS_TO_PLAY: u32 = 600;

/// A band of [`Difficulty`], by the traps for each step. It is displayed in lower case.
///
/// Size is not part of it: a long easy level may take longer than a short hard one.
///
/// ```
/// # use const_maze_design::*;
/// assert!(Grade::Easy < Grade::Hard);
/// assert_eq!(Grade::Medium.to_string(), "medium");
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

/// The choices and the traps that a player meets on the way to a win.
///
/// A **trap** is a losing move that is not seen to fail within five moves: after it and some four
/// more, the door is still near enough, and with dead ends left out the walker can still reach as
/// many cells as there are steps to go. With no door, it may count one dead end.
///
/// On a level with many routes, the player picks evenly among the winning moves. The counts are
/// then the means of some seeded games. They stay the same if the board is turned or mirrored.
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
    /// Measures the level that `route` wins, within one budget of `solver`. Any route of `maze` with
    /// as many steps gives the same result.
    pub fn of(solver: &Solver, maze: &Maze, route: &Route) -> Result<Self, OutOfBudget> {
        let (mut meter, steps) = (solver.meter(), route.steps());
        let standard = standard(maze);
        if meter.count_up_to(&standard, steps, 2)? < 2 {
            return Ok(Self::of_unique(maze, route));
        }
        let games = STEPS_TO_PLAY.div_ceil(steps);
        let mut sum = Self { steps, choices: 0, traps: 0 };
        for game in 0..games {
            sum.add_game(&standard, &mut meter, &mut Random::new(0, game.into()))?;
        }
        let rounded_mean = |sum| (sum + games / 2) / games;
        Ok(Self { steps, choices: rounded_mean(sum.choices), traps: rounded_mean(sum.traps) })
    }

    /// Plays `maze` to a win, and adds what the player meets. The game depends only on which moves
    /// win, and not on the routes that the solver happens to find.
    fn add_game(
        &mut self,
        maze: &Maze,
        meter: &mut Meter,
        random: &mut Random,
    ) -> Result<(), OutOfBudget> {
        let mut position = Position::start(maze, self.steps);
        let route = meter.route(maze, self.steps)?.expect("the level has routes");
        // One way to win, from the walker's cell on. A move along it needs no search.
        let mut way: Vec<Cell> = route.cells().collect();
        loop {
            self.choices += u32::from(position.has_choice());
            if position.steps_left == 1 {
                return Ok(());
            }
            let mut winning_ways = Vec::new();
            for cell in position.exits() {
                let turn = position.after(cell);
                if cell == way[1] {
                    winning_ways.push(way[1..].to_vec());
                } else if let Ok(route) = meter.route(&turn.to_maze(maze), turn.steps_left)? {
                    winning_ways.push(route.cells().collect());
                } else if turn.is_tempting() {
                    self.traps += 1;
                }
            }
            way = winning_ways.swap_remove(random.below(winning_ways.len()));
            position = position.after(way[0]);
        }
    }

    /// Off the only route, every move loses.
    pub(crate) fn of_unique(maze: &Maze, route: &Route) -> Self {
        let (steps, walk) = (route.steps(), route.cells().collect::<Vec<_>>());
        let start = Position::start(maze, steps);
        let choices = start.sum_over_choices(&walk, |_, _| 1);
        Self { steps, choices, traps: start.sum_over_choices(&walk, Position::tempting_turns) }
    }

    /// The steps at which the walker could enter more than one floor cell.
    pub const fn choices(&self) -> u32 {
        self.choices
    }

    /// The losing moves that are not seen to fail within five moves.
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
