//! Boards to be filled, whose colours balance. No solver has a say in which boards are made.

use std::mem;

use fastrand::Rng;

use crate::support::Board;

/// A plain diamond. Its stepped edges leave few ways to fill it, and for many ends none.
pub fn diamond(rng: &mut Rng, side: usize) -> Board {
    let from_middle = |line: usize| (2 * line + 1).abs_diff(side);
    let is_floor = |cell: usize| from_middle(cell / side) + from_middle(cell % side) <= side;
    Board::from_cells(&with_ends(rng, side, is_floor), side)
}

/// An open board in which pairs of nearby cells become walls, as long as a [`Cover`] remains.
pub fn pitted(rng: &mut Rng, side: usize) -> Board {
    let area = side * side;
    let cells = with_ends(rng, side, |_| true);
    let mut cover = Cover { side, cells, taken: vec![vec![]; area] };
    let mut pairs_left = rng.usize(area / 20..=area / 10);
    for _ in 0..4 * area {
        let (row, column) = (rng.usize(..side), rng.usize(..side));
        let mut near = |line: usize| rng.usize(line.saturating_sub(5)..side.min(line + 6));
        let pits = [row * side + column, near(row) * side + near(column)];
        let is_balanced = colour(pits[0], side) != colour(pits[1], side);
        if pairs_left > 0 && is_balanced && pits.iter().all(|&pit| cover.cells[pit] == b'.') {
            let mut tighter = cover.clone();
            tighter.wall_in(pits);
            if tighter.complete() {
                cover = tighter;
                pairs_left -= 1;
            }
        }
    }
    Board::from_cells(&cover.cells, side)
}

fn colour(cell: usize, side: usize) -> usize {
    (cell / side + cell % side) % 2
}

/// The cells of a square board, with the start and the door on floor of opposite colours.
fn with_ends(rng: &mut Rng, side: usize, is_floor: impl Fn(usize) -> bool) -> Vec<u8> {
    let all = 0..side * side;
    let mut cells: Vec<_> = all.clone().map(|at| if is_floor(at) { b'.' } else { b'X' }).collect();
    for (shade, end) in [b'S', b'D'].into_iter().enumerate() {
        let places = all.clone().filter(|&cell| is_floor(cell) && colour(cell, side) == shade);
        cells[rng.choice(places.collect::<Vec<_>>()).expect("the board is too small")] = end;
    }
    cells
}

/// One passage for each end and two for all other floor: a route, and perhaps some stray cycles.
#[derive(Clone)]
struct Cover {
    side: usize,
    cells: Vec<u8>,
    /// The neighbours that each cell has a passage to.
    taken: Vec<Vec<usize>>,
}

impl Cover {
    fn wall_in(&mut self, pits: [usize; 2]) {
        for pit in pits {
            self.cells[pit] = b'X';
            for near in self.taken[pit].clone() {
                self.release(pit, near);
            }
        }
    }

    fn release(&mut self, one: usize, other: usize) {
        self.taken[one].retain(|&cell| cell != other);
        self.taken[other].retain(|&cell| cell != one);
    }

    fn is_short(&self, cell: usize) -> bool {
        let wanted = match self.cells[cell] {
            b'X' => 0,
            b'.' => 2,
            _ => 1,
        };
        self.taken[cell].len() < wanted
    }

    /// Gives each cell the passages that it lacks, if that can be done.
    fn complete(&mut self) -> bool {
        for cell in 0..self.cells.len() {
            while self.is_short(cell) {
                if !self.augment(cell, &mut vec![false; self.cells.len()]) {
                    return false;
                }
            }
        }
        true
    }

    /// Gives `cell` one more passage by an augmenting path, as in bipartite matching.
    fn augment(&mut self, cell: usize, seen: &mut [bool]) -> bool {
        if mem::replace(&mut seen[cell], true) {
            return false;
        }
        let (side, row, column) = (self.side, cell / self.side, cell % self.side);
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let around = [(above, column), (row + 1, column), (row, left), (row, column + 1)];
        for near in around.iter().filter(|&&(r, c)| r.max(c) < side).map(|(r, c)| r * side + c) {
            if self.taken[cell].contains(&near) || mem::replace(&mut seen[near], true) {
                continue;
            }
            if !self.is_short(near) {
                let mut rivals = self.taken[near].clone().into_iter();
                let Some(rival) = rivals.find(|&rival| self.augment(rival, seen)) else { continue };
                self.release(near, rival);
            }
            self.taken[cell].push(near);
            self.taken[near].push(cell);
            return true;
        }
        false
    }
}
