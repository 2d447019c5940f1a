//! Why a maze cannot be filled, as far as that can be told without a search.
//!
//! These checks only explain. The solver needs none of them to answer.

use crate::model::grid::{Grid, MAX_WORDS};
use crate::rules::survey::Survey;
use crate::{Cell, Maze, Move, Reason};

impl Maze {
    /// A plain reason why no route [fills](Self::fill) the maze, with the cell to blame if there is
    /// one. It takes no search, so a maze with no obstacle may still have no such route.
    ///
    /// ```
    /// # use const_maze_core::*;
    /// let obstacle = Maze::parse("S.D\nX.X")?.fill_obstacle().unwrap();
    /// assert_eq!(obstacle.to_string(), "the floor at row 2, column 2 is a dead end");
    /// assert_eq!(Maze::parse("S..\nD..")?.fill_obstacle(), None);
    /// # Ok::<(), ParseError>(())
    /// ```
    pub const fn fill_obstacle(&self) -> Option<Reason> {
        let grid = &self.0;
        let Some(survey) = Survey::of(grid) else { return Some(Reason::WalledOff) };
        if let Some(reason) = self.floor_on_no_route(&survey.usable) {
            return Some(reason);
        }
        if let Some(cell) = bottleneck(grid) {
            return Some(Reason::Bottleneck { cell });
        }
        match colour_surplus(grid) {
            0 => None,
            surplus => Some(Reason::Unbalanced {
                surplus: surplus.unsigned_abs(),
                like_start: surplus > 0,
            }),
        }
    }

    /// Blames an open cell that is not `usable`. A dead end comes first, as it is easiest to see.
    const fn floor_on_no_route(&self, usable: &Grid<MAX_WORDS>) -> Option<Reason> {
        let mut blamed = None;
        each!(0..self.0.cells(), |index| {
            let cell = self.0.cell(index);
            if !self.is_open(cell) || usable.is_open(cell) {
                continue;
            }
            if open_neighbours(&self.0, cell) <= 1 {
                blamed = Some(cell);
                break;
            }
            if blamed.is_none() {
                blamed = Some(cell);
            }
        });
        let Some(cell) = blamed else { return None };
        let is_reachable = matches!(self.with_door(cell), Some(maze) if maze.shortest().is_some());
        Some(match (is_reachable, open_neighbours(&self.0, cell)) {
            (false, _) => Reason::CutOff { cell },
            (true, 1) => Reason::DeadEnd { cell },
            (true, _) => Reason::Pocket { cell },
        })
    }
}

/// A cell that too many of its neighbours depend on.
///
/// A route links the start and the door to one neighbour each, and any other cell to two. A cell
/// with no more open neighbours than that depends on all of them.
///
/// ```text
/// S..    the two floor cells beside the start each have two open neighbours,
/// .XD    so both depend on the start, which can link to only one
/// ...
/// ```
const fn bottleneck(grid: &Grid<MAX_WORDS>) -> Option<Cell> {
    each!(0..grid.cells(), |index| {
        let cell = grid.cell(index);
        let mut dependants = 0;
        each!(0..4, |step| {
            let next = cell.after(Move::ALL[step]);
            if grid.is_open(next) && open_neighbours(grid, next) == links(grid, next) {
                dependants += 1;
            }
        });
        if grid.is_open(cell) && dependants > links(grid, cell) {
            return Some(cell);
        }
    });
    None
}

/// How many neighbours a route links an open cell to.
const fn links(grid: &Grid<MAX_WORDS>, cell: Cell) -> u8 {
    if cell.is(grid.start) || cell.is(grid.door) { 1 } else { 2 }
}

pub(crate) const fn open_neighbours(grid: &Grid<MAX_WORDS>, cell: Cell) -> u8 {
    let mut open = 0;
    each!(0..4, |step| open += grid.is_open(cell.after(Move::ALL[step])) as u8);
    open
}

/// How many open cells of the start's colour are too many, or if negative, of the other colour.
///
/// Colour the board like a chessboard. A route alternates, so it has as many cells of one colour as
/// of the other, and one more of the start's if it also ends on that colour.
pub(crate) const fn colour_surplus(grid: &Grid<MAX_WORDS>) -> i32 {
    let mut surplus = -(has_start_colour(grid, grid.door) as i32);
    each!(0..grid.cells(), |index| {
        let cell = grid.cell(index);
        if grid.is_open(cell) {
            surplus += if has_start_colour(grid, cell) { 1 } else { -1 };
        }
    });
    surplus
}

pub(crate) const fn has_start_colour(grid: &Grid<MAX_WORDS>, cell: Cell) -> bool {
    (cell.row + cell.column) % 2 == (grid.start.row + grid.start.column) % 2
}
