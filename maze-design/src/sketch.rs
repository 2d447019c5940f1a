//! A walk on an empty board, which is bent by chance until it suits a purpose.
//!
//! Wall up every other cell and the walk is a level. A change is kept only if
//! [deduction](crate::deduction) still proves that level unique, which takes microseconds, so a
//! sketch can go through a million changes where a solver would check a few thousand.

use alloc::vec::Vec;

use const_maze_core::{Cell, Maze, Route};

use crate::cells::{Cells, SIDE, distance, move_between, neighbours};
use crate::deduction::strike_out;
use crate::random::Random;

/// The most cells that one change takes out of the walk, and the most that it puts in.
const REACH: usize = 8;

/// Whether the start and the door may move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ends {
    Fixed,
    Free,
}

#[derive(Clone)]
pub struct Sketch {
    rows: u8,
    columns: u8,
    ends: Ends,
    /// From the start to the door: two cells at least.
    walk: Vec<Cell>,
    /// The place of each cell on the walk.
    places: [[Option<u16>; SIDE]; SIDE],
}

impl Sketch {
    /// One of the shortest walks across `board`, heedless of its walls.
    pub fn direct(board: &Maze, ends: Ends, random: &mut Random) -> Self {
        let nearer = |&cell: &Cell| {
            let to_go = distance(cell, board.door());
            random.pick(neighbours(cell).filter(|&next| distance(next, board.door()) < to_go))
        };
        let walk = core::iter::successors(Some(board.start()), nearer).collect();
        Self::new(board.rows(), board.columns(), ends, walk)
    }

    /// `route`, cut short a little at a time until it is provably unique. Its ends are fixed.
    pub fn along(board: &Maze, route: &Route) -> Self {
        let mut walk: Vec<Cell> = route.cells().collect();
        loop {
            let sketch = Self::new(board.rows(), board.columns(), Ends::Fixed, walk);
            let least = sketch.shortcuts_in_doubt().into_iter().min_by_key(|[from, to]| to - from);
            let Some([from, to]) = least else { return sketch };
            walk = [&sketch.walk[..=from], &sketch.walk[to..]].concat();
        }
    }

    fn new(rows: u8, columns: u8, ends: Ends, walk: Vec<Cell>) -> Self {
        let mut places = [[None; SIDE]; SIDE];
        for (place, cell) in (0..).zip(&walk) {
            places[usize::from(cell.row)][usize::from(cell.column)] = Some(place);
        }
        Self { rows, columns, ends, walk, places }
    }

    pub fn walk(&self) -> &[Cell] {
        &self.walk
    }

    /// The maze with this start and door, in which `open` are not walls.
    pub fn to_maze(&self, open: Cells) -> Maze {
        let (start, door) = (self.walk[0], self.walk[self.walk.len() - 1]);
        open.to_maze(self.rows, self.columns, start, door).expect("the walk lies on its board")
    }

    /// The walk as a route of `maze`, if it is one.
    pub fn to_route(&self, maze: &Maze) -> Option<Route> {
        let moves = self.walk.windows(2).map(|pair| move_between(pair[0], pair[1]));
        Route::from_moves(maze, &moves.collect::<Option<Vec<_>>>()?).ok()
    }

    /// Tries up to `rounds` changes, or until the cost is 0, and ends as the cheapest walk that it
    /// met. A change for the worse is taken once in `odds` for each unit that it costs.
    ///
    /// The cost is the sum of two parts. The `slow` one is left until nothing else can refuse.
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
            let changed = Self::new(self.rows, self.columns, self.ends, walk);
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
        self.places.get(usize::from(cell.row))?.get(usize::from(cell.column))?.map(usize::from)
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        neighbours(cell).filter(|next| next.row < self.rows && next.column < self.columns)
    }

    fn is_unique(&self) -> bool {
        self.shortcuts_in_doubt().is_empty()
    }

    fn shortcuts_in_doubt(&self) -> Vec<[usize; 2]> {
        let mut shortcuts = Vec::with_capacity(self.walk.len());
        for (from, &Cell { row, column }) in self.walk.iter().enumerate() {
            for next in [Cell { row: row + 1, column }, Cell { row, column: column + 1 }] {
                let to = self.place(next).filter(|to| to.abs_diff(from) > 1);
                shortcuts.extend(to.map(|to| [from.min(to), from.max(to)]));
            }
        }
        strike_out(&mut shortcuts, self.walk.len());
        shortcuts
    }

    fn changed(&self, random: &mut Random) -> Option<Vec<Cell>> {
        if self.ends == Ends::Free && random.one_in(8) {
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

    /// Takes a step back or on from one end. A step onto the walk turns the loop that it closes.
    fn with_an_end_moved(&self, random: &mut Random) -> Option<Vec<Cell>> {
        let (mut walk, at_start) = (self.walk.clone(), random.one_in(2));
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

pub fn steps_of(walk: &[Cell]) -> u32 {
    walk.len() as u32 - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Goes on from `walk` in every way, and checks the proof for each against plain search.
    fn proofs(walk: &mut Vec<Cell>, rows: u8, columns: u8) -> u32 {
        fn covers(free: Cells, walker: Cell, door: Cell) -> u32 {
            if walker == door {
                return free.is_empty().into();
            }
            let exits = neighbours(walker).filter(|&cell| free.contains(cell));
            exits.map(|cell| covers(free.without(cell), cell, door)).sum()
        }
        let sketch = Sketch::new(rows, columns, Ends::Fixed, walk.clone());
        let (start, door) = (walk[0], walk[walk.len() - 1]);
        let mut proved = u32::from(sketch.is_unique());
        if proved == 1 {
            assert_eq!(covers(walk[1..].iter().copied().collect(), start, door), 1, "{walk:?}");
        }
        for next in sketch.neighbours(door).filter(|&next| sketch.place(next).is_none()) {
            walk.push(next);
            proved += proofs(walk, rows, columns);
            walk.pop();
        }
        proved
    }

    #[test]
    fn every_walk_that_deduction_proves_on_a_4x5_board_is_the_only_one() {
        let starts = (0..2).flat_map(|row| (0..3).map(move |column| Cell { row, column }));
        let proved: u32 = starts.map(|start| proofs(&mut [start].into(), 4, 5)).sum();
        assert!(proved > 40_000, "{proved}");
    }
}
