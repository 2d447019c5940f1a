//! Designing a level: a [sketch](crate::sketch) is bent until it is long, even and hard enough.

use core::fmt;
use core::ops::RangeInclusive;

use const_maze_core::{Cell, Level, Maze, Route};

use crate::aim::{Aim, LEAST_FLOOR};
use crate::cells::Cells;
use crate::random::Random;
use crate::sketch::{Ends, Sketch, steps_of};
use crate::{Difficulty, Grade};

/// How to make one attempt at a level.
struct Style {
    /// The share of the cells, in percent, that the route covers if its steps are not given.
    cover: RangeInclusive<u32>,
    /// The changes to try for each cell: for the shape, and then for the traps, which cost far more.
    shape_rounds: u32,
    trap_rounds: u32,
}

const THOROUGH: Style = Style { cover: 75..=81, shape_rounds: 600, trap_rounds: 100 };

/// For the substitutes of a repeat. Thorough attempts keep ending in the same few best levels: a 5×5
/// board with no door has only about a hundred.
const VARIED: Style = Style { cover: LEAST_FLOOR..=88, shape_rounds: 30, trap_rounds: 10 };

/// If no grade is asked for, a substitute may have any grade after so many attempts.
const ATTEMPTS_AT_MEDIUM: usize = 16;

/// The attempts at one level, times the cells of its board. Even the largest board gets six
/// attempts, as any one may miss its grade.
const CELLS_TO_TRY: u32 = 2048;

/// Designs levels that have exactly one route.
///
/// The route covers about three quarters of the board, which is all the floor, and has a choice at
/// about two steps in five. A player can find it by reasoning, with no guess.
///
/// The same request, seed and number give the same level on every platform. A later release may
/// give another, so pin the version if players share a daily level.
///
/// ```
/// # use const_maze_design::*;
/// let level = Designer::new(8, 8).grade(Grade::Hard).steps(50).seed(7).design(0)?;
/// assert_eq!(level.maze().count_up_to(50, 2), 1);
/// # Ok::<(), DesignError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Designer {
    rows: u8,
    columns: u8,
    seed: u64,
    steps: Option<u32>,
    grade: Option<Grade>,
    fills: bool,
    has_door: bool,
}

impl Designer {
    /// A designer of boards of this size, with the seed 0.
    pub const fn new(rows: u8, columns: u8) -> Self {
        Self { rows, columns, seed: 0, steps: None, grade: None, fills: false, has_door: true }
    }

    /// Chooses other levels.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Asks for routes of exactly `steps`. Up to about 85% of the cells can be had.
    pub const fn steps(self, steps: u32) -> Self {
        Self { steps: Some(steps), ..self }
    }

    /// Asks for this grade. Without it, levels are medium wherever the board has room for that.
    pub const fn grade(self, grade: Grade) -> Self {
        Self { grade: Some(grade), ..self }
    }

    /// Makes the route [fill](Maze::fill) the level even if it is short. Otherwise a route of less
    /// than two thirds of the cells has dead ends beside it.
    ///
    /// ```
    /// # use const_maze_design::*;
    /// assert_eq!(Designer::new(6, 6).steps(12).fill().design(0)?.maze().fill(), 12);
    /// # Ok::<(), DesignError>(())
    /// ```
    pub const fn fill(self) -> Self {
        Self { fills: true, ..self }
    }

    /// Asks for levels with [no door](Maze::has_door), which the route fills. It finishes in a dead
    /// end, as it must if it is to be the only one.
    ///
    /// ```
    /// # use const_maze_design::*;
    /// let maze = *Designer::new(7, 6).door_anywhere().design(0)?.maze();
    /// assert!(!maze.has_door());
    /// assert_eq!(maze.count_up_to(maze.fill(), 2), 1);
    /// # Ok::<(), DesignError>(())
    /// ```
    pub const fn door_anywhere(self) -> Self {
        Self { has_door: false, ..self.fill() }
    }

    /// The level with this number. It does not depend on any other, so on a small board two numbers
    /// may give the same level. A [`series`](Self::series) has no repeats.
    pub fn design(&self, number: u64) -> Result<Design, DesignError> {
        let board = self.board()?;
        let cells = Cells::open(&board).len();
        if self.steps.is_some_and(|steps| steps == 0 || steps >= cells) {
            return Err(DesignError::Steps);
        }

        let random = &mut Random::new(self.mixed_seed(), number);
        let mut outcome = Err(DesignError::Steps);
        for _ in 0..self.attempts(cells) {
            let Some(design) = self.attempt(&board, &THOROUGH, random) else { continue };
            let (grade, choices) = (design.difficulty.grade(), design.difficulty.choices());
            if grade == self.aimed_grade() && 3 * choices >= design.steps() {
                return Ok(design);
            }
            let will_do = self.grade.is_none_or(|wanted| grade == wanted);
            if will_do && self.is_cramped() {
                return Ok(design);
            }
            outcome = outcome.or(if will_do { Ok(design) } else { Err(DesignError::Grade) });
        }
        outcome
    }

    /// Levels to stand in for a repeat, from so many `attempts`. They meet the request, but vary in
    /// what it leaves open: first in their steps, and then in their grade too.
    pub(crate) fn substitutes(self, number: u64, attempts: usize) -> impl Iterator<Item = Design> {
        let mut random = Random::new(!self.mixed_seed(), number);
        (0..attempts).filter_map(move |attempt| {
            let any_grade = random.pick([Grade::Easy, Grade::Medium, Grade::Hard].into_iter());
            let is_free = self.grade.is_none() && attempt >= ATTEMPTS_AT_MEDIUM;
            let designer = if is_free { self.grade(any_grade?) } else { self };
            let design = designer.attempt(&self.board().ok()?, &VARIED, &mut random)?;
            (is_free || design.difficulty.grade() == self.aimed_grade()).then_some(design)
        })
    }

    /// The board with no walls, and any door in the corner across from the start.
    fn board(&self) -> Result<Maze, DesignError> {
        let corner = Cell::new(self.rows.wrapping_sub(1), self.columns.wrapping_sub(1));
        let door = self.has_door.then_some(corner);
        Maze::from_fn(self.rows, self.columns, Cell::new(0, 0), door, |_| true)
            .ok_or(DesignError::Size)
    }

    /// The seed, mixed with the request. From one seed, two requests would make the same changes
    /// until their aims part, and end as near twins.
    fn mixed_seed(&self) -> u64 {
        // The default request comes to 0, so it uses the seed as it is.
        let grade = self.aimed_grade() as u64 ^ Grade::Medium as u64;
        let request =
            u64::from(self.steps.unwrap_or(0)) << 3 | u64::from(!self.has_door) << 2 | grade;
        // An odd factor with well-mixed bits keeps this far from the seeds that people type.
        self.seed ^ request.wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }

    fn attempts(&self, cells: u32) -> u32 {
        // On these boards as few as one attempt in fifteen comes out hard, but each is quick.
        let is_rare = self.grade == Some(Grade::Hard) && (25..=40).contains(&cells);
        if is_rare { 256 } else { (CELLS_TO_TRY / cells).clamp(6, 32) }
    }

    /// Whether the board is too small or too narrow for the traps and choices that are aimed at, so
    /// that more attempts would take long and give no better level.
    fn is_cramped(&self) -> bool {
        self.rows.min(self.columns) <= 2 || u32::from(self.rows) * u32::from(self.columns) < 20
    }

    fn aimed_grade(&self) -> Grade {
        self.grade.unwrap_or(Grade::Medium)
    }

    /// A level of the right length, and as near to the grade as it came.
    fn attempt(&self, board: &Maze, style: &Style, random: &mut Random) -> Option<Design> {
        let all = Cells::open(board);
        let cells = all.len();
        let steps = self.steps.or_else(|| Some(cells * random.pick(style.cover.clone())? / 100))?;
        let mut aim = Aim::new(board, steps, self.aimed_grade());

        // On a large board something is always getting worse, so each such change must be rarer.
        let odds = 2 + cells as usize / 64;
        let mut sketch = Sketch::direct(board, Ends::Free, random);
        // A large board with hardly a wall is all but sure to fail, so it should fail soon.
        let is_long_shot = cells > 128 && steps * 10 > cells * 9;
        let effort = (style.shape_rounds * cells / if is_long_shot { 20 } else { 1 }, odds);
        sketch.anneal(random, effort, |walk| aim.shape(walk), |walk| aim.choices(walk));
        let steps = steps_of(sketch.walk());
        if self.steps.is_some_and(|wanted| steps != wanted) {
            return None;
        }
        aim.steps = steps;
        let shape = |walk: &[_]| if steps_of(walk) == steps { aim.shape(walk) } else { u32::MAX };
        let play = |walk: &[_]| aim.choices(walk) + aim.traps(walk);
        sketch.anneal(random, (style.trap_rounds * cells, odds), shape, play);

        let walk = sketch.walk().iter().copied().collect();
        let maze =
            sketch.to_maze(if self.fills { walk } else { with_dead_ends(walk, all, random) });
        let route = sketch.to_route(&maze)?;
        Some(Design { maze, route, difficulty: Difficulty::of_unique(&maze, &route) })
    }
}

/// The `open` cells, and dead ends up to [`LEAST_FLOOR`]. Each new cell has one open neighbour,
/// so it closes no loop and opens no route.
fn with_dead_ends(mut open: Cells, all: Cells, random: &mut Random) -> Cells {
    while open.len() * 100 < all.len() * LEAST_FLOOR {
        let tips = open.beside() - open.between() - open;
        let Some(tip) = random.pick((tips & all).iter()) else { break };
        open = open | Cells::from_iter([tip]);
    }
    open
}

/// A level from a [`Designer`].
///
/// ```
/// # use const_maze_design::*;
/// let level = Designer::new(8, 8).design(0)?;
/// assert_eq!(level.maze().route(level.steps()).as_ref(), Ok(level.route()));
/// assert_eq!(level.difficulty().grade(), Grade::Medium);
/// # Ok::<(), DesignError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Design {
    maze: Maze,
    route: Route,
    difficulty: Difficulty,
}

impl Design {
    /// The board.
    pub const fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The steps of the route.
    pub const fn steps(&self) -> u32 {
        self.route.steps()
    }

    /// The only route.
    pub const fn route(&self) -> &Route {
        &self.route
    }

    /// How hard it is.
    pub const fn difficulty(&self) -> Difficulty {
        self.difficulty
    }
}

/// The level has an empty name. [`Level::with_name`] gives it another.
///
/// ```
/// # use const_maze_core::*;
/// # use const_maze_design::*;
/// let level = Level::from(Designer::new(6, 6).steps(27).design(0)?).with_name("Daily");
/// assert_eq!(level.game().steps(), 27);
/// # Ok::<(), DesignError>(())
/// ```
impl From<Design> for Level {
    fn from(design: Design) -> Self {
        Self::new("", design.maze, design.steps())
    }
}

/// Which part of a request a [`Designer`] could not meet.
///
/// ```
/// # use const_maze_design::*;
/// assert_eq!(Designer::new(33, 8).design(0), Err(DesignError::Size));
/// assert_eq!(Designer::new(4, 4).steps(16).design(0), Err(DesignError::Steps));
/// assert_eq!(Designer::new(1, 9).grade(Grade::Hard).design(0), Err(DesignError::Grade));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DesignError {
    /// The board has fewer than two cells, or a side longer than 32.
    Size,
    /// No level with so many steps was found. There may be one all the same.
    Steps,
    /// No level of that grade was found. There may be one all the same.
    Grade,
    /// A series found no level that it has not given already.
    Exhausted,
}

impl fmt::Display for DesignError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Size => "a board needs at least two cells, and at most 32 rows and columns",
            Self::Steps => "found no level of that size with one route of that many steps",
            Self::Grade => "found no level of that size and length with that grade",
            Self::Exhausted => "found no more levels that differ when turned or mirrored",
        })
    }
}

impl core::error::Error for DesignError {}
