//! Why a maze cannot be filled, as far as that can be told without a search.
//!
//! These checks only explain. The solver needs none of them to answer.

use crate::base::set::{Set, count, only};
use crate::model::grid::{Grid, MAX_WORDS as W};
use crate::rules::Region;
use crate::rules::board::Board;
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
    ///
    /// let lane = Maze::parse_with(".S.", &Legend::new().door_anywhere())?;
    /// assert!(matches!(lane.fill_obstacle(), Some(Reason::TwoDeadEnds { .. })));
    /// # Ok::<(), ParseError>(())
    /// ```
    pub const fn fill_obstacle(&self) -> Option<Reason> {
        let grid = &self.0;
        let obstacle =
            if grid.has_door() { floor_on_no_route(grid) } else { no_place_to_end(grid) };
        if obstacle.is_some() {
            return obstacle;
        }
        if let Some(cell) = bottleneck(grid) {
            return Some(Reason::Bottleneck { cell });
        }
        match colour_surplus(grid, colour_lead(grid)) {
            0 => None,
            surplus => Some(Reason::Unbalanced {
                surplus: surplus.unsigned_abs(),
                like_start: surplus > 0,
            }),
        }
    }

    /// Why no route takes `steps`: an obstacle if they would fill the maze, as that says where to
    /// look, or else the solver's `reason`.
    pub(crate) const fn obstacle_or(&self, steps: u32, reason: Reason) -> Reason {
        if steps == self.fill()
            && let Some(obstacle) = self.fill_obstacle()
        {
            return obstacle;
        }
        reason
    }
}

/// Blames an open cell that lies on no route to the door.
const fn floor_on_no_route(grid: &Grid<W>) -> Option<Reason> {
    let Some(usable) = on_the_way_to(grid, grid.door) else { return Some(Reason::WalledOff) };
    let Some(cell) = floor_outside(grid, &usable) else { return None };
    Some(match (on_the_way_to(grid, cell), open_neighbours(grid, cell)) {
        (None, _) => Reason::CutOff { cell },
        (_, 1) => Reason::DeadEnd { cell },
        _ => Reason::Pocket { cell },
    })
}

/// With no door, looks for an end that has all the floor on the way to it.
///
/// Of any two cells, a route that fills the maze meets one on its way to the other. So if some floor
/// is not on the way to `end`, then `end` must be on the way to that floor, which is tried next.
///
/// ```text
/// ..X..    neither room is on the way to the other
/// ..S..
/// ```
const fn no_place_to_end(grid: &Grid<W>) -> Option<Reason> {
    let (mut end, mut usable) = (grid.start, only(grid.index(grid.start)));
    while let Some(cell) = floor_outside(grid, &usable) {
        let Some(further) = on_the_way_to(grid, cell) else { return Some(Reason::CutOff { cell }) };
        if !has!(further, grid.index(end)) {
            return Some(match open_neighbours(grid, cell) {
                1 => Reason::TwoDeadEnds { cell: end, other: cell },
                _ => Reason::TwoPockets { cell: end, other: cell },
            });
        }
        (end, usable) = (cell, further);
    }
    match open_neighbours(grid, end) {
        0 => Some(Reason::TooFewCells { at_most: 0 }),
        1 if !has_end_colour(grid, end) => Some(Reason::WrongEnd { cell: end }),
        1 => match bottleneck(&Grid { door: end, ..*grid }) {
            Some(cell) => Some(Reason::Bottleneck { cell }),
            None => None,
        },
        _ => None,
    }
}

/// The cells that some route from the start to `end` passes, or `None` if there is no such route.
const fn on_the_way_to(grid: &Grid<W>, end: Cell) -> Option<Set<W>> {
    let board = Board::new(grid.rows, grid.columns);
    let mut region = Region::of(&Grid { door: end, ..*grid });
    if region.drop_unreachable(&board).is_none() {
        return None;
    }
    region.drop_pockets(&board);
    Some(region.cells)
}

/// An open cell that is not among `cells`. A dead end comes first, as it is easiest to see.
const fn floor_outside(grid: &Grid<W>, cells: &Set<W>) -> Option<Cell> {
    let mut first = None;
    each!(0..grid.cells(), |index| if has!(grid.open, index) && !has!(cells, index) {
        let cell = grid.cell(index);
        if open_neighbours(grid, cell) <= 1 {
            return Some(cell);
        }
        if first.is_none() {
            first = Some(cell);
        }
    });
    first
}

/// A cell that too many of its neighbours depend on.
///
/// A route links the start and the door to one neighbour each, and any other cell to two. A cell
/// with no more open neighbours than that depends on all of them. With no door, one such neighbour
/// may be the end, and so need only one link, if it has the colour for that.
///
/// ```text
/// S..    the two floor cells beside the start each have two open neighbours,
/// .XD    so both depend on the start, which can link to only one
/// ...
/// ```
const fn bottleneck(grid: &Grid<W>) -> Option<Cell> {
    each!(0..grid.cells(), |index| {
        let cell = grid.cell(index);
        let mut dependants = 0;
        each!(0..4, |step| {
            let next = cell.after(Move::ALL[step]);
            if grid.is_open(next) && open_neighbours(grid, next) == links(grid, next) {
                dependants += 1;
            }
        });
        // With no door, one of them may be where the route ends, and then needs only one link.
        let may_be_the_end = (!grid.has_door() && !has_end_colour(grid, cell)) as u8;
        if grid.is_open(cell) && dependants > links(grid, cell) + may_be_the_end {
            return Some(cell);
        }
    });
    None
}

/// How many neighbours a route links an open cell to.
const fn links(grid: &Grid<W>, cell: Cell) -> u8 {
    if cell.is(grid.start) || cell.is(grid.door) { 1 } else { 2 }
}

pub(crate) const fn open_neighbours(grid: &Grid<W>, cell: Cell) -> u8 {
    let mut open = 0;
    each!(0..4, |step| open += grid.is_open(cell.after(Move::ALL[step])) as u8);
    open
}

/// How many more open cells have the start's colour than the other, were the board a chessboard.
pub(crate) const fn colour_lead(grid: &Grid<W>) -> i32 {
    let mut lead = 0;
    each!(0..grid.cells(), |index| if has!(grid.open, index) {
        lead += if has_start_colour(grid, grid.cell(index)) { 1 } else { -1 };
    });
    lead
}

/// By how many cells such a `lead` is too large, or if negative, too small.
///
/// A route alternates, so it has as many cells of one colour as of the other, and one more of the
/// start's if it also ends on that colour.
pub(crate) const fn colour_surplus(grid: &Grid<W>, lead: i32) -> i32 {
    let ends_like_start =
        if grid.has_door() { has_start_colour(grid, grid.door) } else { lead > 0 };
    lead - ends_like_start as i32
}

/// Whether a route with a step for each open cell but the start ends on the colour of `cell`.
const fn has_end_colour(grid: &Grid<W>, cell: Cell) -> bool {
    has_start_colour(grid, cell) == (count(grid.open) % 2 == 1)
}

pub(crate) const fn has_start_colour(grid: &Grid<W>, cell: Cell) -> bool {
    (cell.row + cell.column) % 2 == (grid.start.row + grid.start.column) % 2
}
