//! A walk on an empty board, which is bent by chance until it suits a purpose.
//!
//! Wall up every other cell and the walk is a level. A change is kept only if
//! [deduction](crate::deduction) still proves that level unique. That is what lets a player solve
//! it with no guess, and it makes designing about twice as quick as asking the solver would.
//!
//! With no door, the walk must also finish in a dead end. Then every route that covers the floor
//! finishes there, as if that were the door. Nothing less will do: if the last cell touches an
//! earlier one, the loop that this closes can be walked the other way round.
//!
//! ```text
//! S>v      Sv.    the same five cells
//! X.<      X>^
//! ```

use alloc::vec::Vec;

use const_maze_core::{Cell, Maze, Route};

use crate::cells::{Cells, SIDE, distance, move_between, neighbours};
use crate::deduction::{NOWHERE, not_struck_out};
use crate::random::Random;

/// The most cells that one change takes out of the walk, and the most that it puts in.
const REACH: usize = 8;

/// Whether the start and the door may move. With no door, the last cell always may.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ends {
    Fixed,
    Free,
}

/// The place on a walk of each cell, by row and column from 1, inside a frame of [`NOWHERE`].
type Places = [[u16; SIDE + 2]; SIDE + 2];

#[derive(Clone)]
pub struct Sketch {
    rows: u8,
    columns: u8,
    ends: Ends,
    has_door: bool,
    /// From the start on: two cells at least.
    walk: Vec<Cell>,
    places: Places,
}

impl Sketch {
    /// One of the shortest walks across `board`, heedless of its walls: to the door, or else to the
    /// farthest cell.
    pub fn direct(board: &Maze, ends: Ends, random: &mut Random) -> Self {
        let farthest = board.cells().max_by_key(|&cell| distance(board.start(), cell));
        let goal = board.door().or(farthest).unwrap_or(board.start());
        let nearer = |&cell: &Cell| {
            random
                .pick(neighbours(cell).filter(|&next| distance(next, goal) < distance(cell, goal)))
        };
        Self::new(board, ends, core::iter::successors(Some(board.start()), nearer).collect())
    }

    /// `route`, shortened a little at a time until it is provably unique. Its ends are fixed.
    pub fn along(board: &Maze, route: &Route) -> Self {
        let mut sketch = Self::new(board, Ends::Fixed, route.cells().collect());
        loop {
            let walk = &sketch.walk;
            // Any shortcut that is left may be part of a second route. Taking it removes it.
            let shorter =
                match sketch.open_shortcuts().min_by_key(|(earlier, later)| later - earlier) {
                    Some((earlier, later)) => [&walk[..=earlier], &walk[later..]].concat(),
                    None if !sketch.has_certain_end() => walk[..walk.len() - 1].to_vec(),
                    None => return sketch,
                };
            sketch = sketch.with_walk(shorter);
        }
    }

    fn new(board: &Maze, ends: Ends, walk: Vec<Cell>) -> Self {
        let (rows, columns, has_door) = (board.rows(), board.columns(), board.has_door());
        Self { rows, columns, ends, has_door, places: places(&walk), walk }
    }

    fn with_walk(&self, walk: Vec<Cell>) -> Self {
        Self { places: places(&walk), walk, ..*self }
    }

    pub fn walk(&self) -> &[Cell] {
        &self.walk
    }

    /// The maze with the walk's ends, in which `open` are not walls.
    pub fn to_maze(&self, open: Cells) -> Maze {
        open.to_maze(self.rows, self.columns, self.walk[0], self.has_door.then(|| self.last()))
    }

    /// The walk as a route of `maze`, if it is one.
    pub fn to_route(&self, maze: &Maze) -> Option<Route> {
        let moves = self.walk.windows(2).map(|pair| move_between(pair[0], pair[1]));
        Route::from_moves(maze, &moves.collect::<Option<Vec<_>>>()?).ok()
    }

    /// Tries up to `rounds` changes, or until the cost is 0, and ends as the cheapest walk that it
    /// met. A change for the worse is taken once in `odds` for each unit that it costs.
    ///
    /// The cost is `quick` plus `slow`. The slow part is worked out only if all other tests pass.
    pub fn anneal(
        &mut self,
        random: &mut Random,
        (rounds, odds): (u32, usize),
        quick: impl Fn(&[Cell]) -> u32,
        slow: impl Fn(&[Cell]) -> u32,
    ) {
        let mut cost = quick(&self.walk) + slow(&self.walk);
        let (mut least, mut best) = (cost, self.clone());
        for _ in 0..rounds {
            if cost == 0 {
                break;
            }
            let Some(walk) = self.changed(random) else { continue };
            let (most, part) = (cost + random.tolerance(odds), quick(&walk));
            if part > most {
                continue;
            }
            let changed = self.with_walk(walk);
            let whole = changed.is_unique().then(|| part + slow(&changed.walk));
            if let Some(whole) = whole.filter(|&whole| whole <= most) {
                (*self, cost) = (changed, whole);
                if cost < least {
                    (least, best) = (cost, self.clone());
                }
            }
        }
        *self = best;
    }

    fn place(&self, cell: Cell) -> Option<usize> {
        let place = self.places[usize::from(cell.row) + 1][usize::from(cell.column) + 1];
        (place != NOWHERE).then_some(place.into())
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        neighbours(cell).filter(|next| next.row < self.rows && next.column < self.columns)
    }

    fn last(&self) -> Cell {
        self.walk[self.walk.len() - 1]
    }

    fn is_unique(&self) -> bool {
        self.has_certain_end() && self.open_shortcuts().next().is_none()
    }

    /// Whether the last cell is a door or a dead end, so that every route finishes there.
    fn has_certain_end(&self) -> bool {
        self.has_door || neighbours(self.last()).filter_map(|cell| self.place(cell)).count() == 1
    }

    /// The shortcuts that deduction cannot strike out.
    fn open_shortcuts(&self) -> impl Iterator<Item = (usize, usize)> {
        let shortcuts = self.walk.iter().enumerate().map(|(here, cell)| {
            let (row, column) = (usize::from(cell.row) + 1, usize::from(cell.column) + 1);
            let beside =
                [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
            let places = beside.map(|(row, column)| self.places[row][column]);
            places.map(|there| if there.abs_diff(here as u16) > 1 { there } else { NOWHERE })
        });
        not_struck_out(shortcuts.collect())
    }

    fn changed(&self, random: &mut Random) -> Option<Vec<Cell>> {
        if (self.ends == Ends::Free || !self.has_door) && random.one_in(8) {
            self.with_an_end_moved(random)
        } else {
            self.with_a_detour(random)
        }
    }

    /// Leaves the walk somewhere, and wanders until it meets a later part of it.
    fn with_a_detour(&self, random: &mut Random) -> Option<Vec<Cell>> {
        let from = random.below(self.walk.len() - 1);
        // The cells up to this place are given up, so the detour may use them in another order.
        let freed = (from + random.below(REACH / 2)).min(self.walk.len() - 2);
        let may_enter = |cell| self.place(cell).is_none_or(|to| from < to && to <= from + REACH);
        let mut detour = [self.walk[from]; REACH + 1];
        for made in 1..=REACH {
            let exits = self.neighbours(detour[made - 1]);
            let cell = random.pick(exits.filter(|&to| may_enter(to) && !detour.contains(&to)))?;
            if let Some(to) = self.place(cell).filter(|&to| to > freed) {
                let parts = [&self.walk[..from], &detour[..made], &self.walk[to..]];
                return (detour[..made] != self.walk[from..to]).then(|| parts.concat());
            }
            detour[made] = cell;
        }
        None
    }

    /// Takes a step back or on from one end. A step onto the walk reverses the loop that it closes.
    fn with_an_end_moved(&self, random: &mut Random) -> Option<Vec<Cell>> {
        let mut walk = self.walk.clone();
        let at_start = self.ends == Ends::Free && random.one_in(2);
        if at_start {
            walk.reverse();
        }
        let next = random.pick(self.neighbours(*walk.last()?))?;
        match walk.iter().position(|&cell| cell == next) {
            None => walk.push(next),
            Some(place) if place + 2 == walk.len() => walk.truncate(place + 1),
            Some(place) => walk[place + 1..].reverse(),
        }
        if at_start {
            walk.reverse();
        }
        (walk.len() > 1).then_some(walk)
    }
}

fn places(walk: &[Cell]) -> Places {
    let mut places = [[NOWHERE; SIDE + 2]; SIDE + 2];
    for (place, cell) in (0..).zip(walk) {
        places[usize::from(cell.row) + 1][usize::from(cell.column) + 1] = place;
    }
    places
}

pub fn steps_of(walk: &[Cell]) -> u32 {
    walk.len() as u32 - 1
}

#[cfg(test)]
mod tests;
