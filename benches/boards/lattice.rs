//! The hardest kind of board to fill that is known.

use fastrand::Rng;

use crate::support::Board;

/// A hall with pillars in staggered rows, inside a clear margin. It may be a row or a column smaller.
pub fn lattice(rng: &mut Rng, side: usize) -> Board {
    loop {
        let (rows, columns) = (side - rng.usize(..2), side - rng.usize(..2));
        let (shift, phase, margin) = (2 * rng.usize(1..=2), rng.usize(..6), rng.usize(1..=3));
        let is_pillar = |row, column| {
            let is_inside = (margin..rows - margin).contains(&row)
                && (margin..columns - margin).contains(&column);
            is_inside && (row + shift * column) % 6 == phase
        };
        let cell = |at: usize| if is_pillar(at / columns, at % columns) { b'X' } else { b'.' };
        let mut cells: Vec<_> = (0..rows * columns).map(cell).collect();
        let floor: Vec<_> = (0..cells.len()).filter(|&at| cells[at] == b'.').collect();
        let mut ends = rng.choose_multiple(floor, 2);
        rng.shuffle(&mut ends);
        (cells[ends[0]], cells[ends[1]]) = (b'S', b'D');
        let board = Board::from_cells(&cells, columns);
        if board.maze().fill_obstacle().is_none() {
            return board;
        }
    }
}
