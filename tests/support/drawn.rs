//! Boards of the kinds that people draw.

use fastrand::Rng;

use super::Board;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A grid of rooms, with a doorway in most of the walls between them.
    Rooms,
    /// A corridor around a solid block, with rooms in its corners.
    Ring,
    /// A pillar on every second or third cell, and a few more walls.
    Pillars,
    /// Walls that reach in from the top and the bottom, some with a gap.
    Comb,
    /// A maze of corridors with some loops.
    Braided,
    /// An open hall with blocks of furniture.
    Hall,
    /// Courses of bricks, each shifted by half a brick. The mortar is the floor.
    Bricks,
    /// Thick pillars between narrow aisles, a few of them with a corner chipped off.
    ChippedPillars,
    /// Two halls of pillars, one a row lower than the other, with a few doorways between them.
    ShiftedHalls,
    /// This many cells in a hundred are walls.
    Scattered(u8),
}

impl Kind {
    pub const BUILT: [Self; 6] =
        [Self::Rooms, Self::Ring, Self::Pillars, Self::Comb, Self::Braided, Self::Hall];

    /// What a tile brush draws: mostly corridors, in a pattern that repeats.
    pub const PATTERNED: [Self; 3] = [Self::Bricks, Self::ChippedPillars, Self::ShiftedHalls];

    /// A board of at least 5×5, whose door can be reached.
    pub fn board(self, rng: &mut Rng, rows: usize, columns: usize) -> Board {
        loop {
            let mut cells = self.walls(rng, rows, columns).concat();
            let mut floor: Vec<_> = (0..cells.len()).filter(|&cell| cells[cell] == b'.').collect();
            rng.shuffle(&mut floor);
            if let [start, door, ..] = floor[..] {
                (cells[start], cells[door]) = (b'S', b'D');
                let board = Board::from_cells(&cells, columns);
                if board.maze().shortest().is_some() {
                    return board;
                }
            }
        }
    }

    fn walls(self, rng: &mut Rng, rows: usize, columns: usize) -> Vec<Vec<u8>> {
        let drawn = |is_wall: &mut dyn FnMut(usize, usize) -> bool| draw(rows, columns, is_wall);
        match self {
            Self::Scattered(share) => drawn(&mut |_, _| rng.u8(..100) < share),
            Self::Pillars => {
                let (pitch, flaws) = ([2, 2, 3][rng.usize(..3)], rng.u8(..2) * 3);
                drawn(&mut |r, c| (r % pitch > 0 && c % pitch > 0) != (rng.u8(..100) < flaws))
            }
            Self::Comb => {
                let (pitch, gap) = (rng.usize(2..=4), rng.usize(1..=3));
                drawn(&mut |r, c| {
                    let from_its_end = if c / pitch % 2 == 0 { r } else { rows - 1 - r };
                    c % pitch == pitch - 1 && from_its_end >= gap && rng.u8(..10) > 0
                })
            }
            Self::Ring => {
                let (width, room) = (rng.usize(1..=2), rng.usize(2..=rows.min(columns) / 2));
                drawn(&mut |r, c| {
                    let (r, c) = (r.min(rows - 1 - r), c.min(columns - 1 - c));
                    r.min(c) >= width && r.max(c) >= room
                })
            }
            Self::Hall => {
                let mut cells = drawn(&mut |_, _| false);
                for _ in 0..rows * columns / rng.usize(18..30) {
                    let (top, left, wide) =
                        (rng.usize(..rows), rng.usize(..columns), rng.usize(1..=5));
                    for row in cells.iter_mut().skip(top).take(rng.usize(1..=3)) {
                        row[left..columns.min(left + wide)].fill(b'X');
                    }
                }
                cells
            }
            Self::Rooms => {
                let pitch = rng.usize(4..=8).min(rows.min(columns) - 1);
                let mut cells = drawn(&mut |r, c| (r + 1) % pitch == 0 || (c + 1) % pitch == 0);
                for top in (0..rows).step_by(pitch) {
                    for left in (0..columns).step_by(pitch) {
                        for _ in 0..rng.usize(1..=2) {
                            let right = (top + rng.usize(..pitch - 1), left + pitch - 1);
                            let below = (top + pitch - 1, left + rng.usize(..pitch - 1));
                            for (row, column) in [right, below] {
                                if row < rows && column < columns && rng.u8(..10) > 0 {
                                    cells[row][column] = b'.';
                                }
                            }
                        }
                    }
                }
                cells
            }
            Self::Braided => braided(rng, rows, columns),
            Self::Bricks => {
                let (course, half) = (rng.usize(2..=3), rng.usize(2..=3));
                drawn(&mut |r, c| r % course > 0 && (c + r / course * half) % (2 * half) > 0)
            }
            Self::ChippedPillars => {
                let pitch = rng.usize(3..=4);
                let mut cells = drawn(&mut |r, c| r % pitch > 0 && c % pitch > 0);
                for _ in 0..rng.usize(1..=3) {
                    let [row, column] = [rows, columns].map(|side| rng.usize(..side / pitch));
                    cells[row * pitch + 1][column * pitch + 1] = b'.';
                }
                cells
            }
            Self::ShiftedHalls => {
                let (pitch, divide) = (rng.usize(2..=3), rng.usize(columns / 3..=columns / 2));
                // The aisles are counted from the dividing wall, so that one runs along each side.
                let mut cells = drawn(&mut |r, c| {
                    let row = r + usize::from(c < divide);
                    c == divide || (row % pitch > 0 && c.abs_diff(divide) % pitch != 1)
                });
                for _ in 0..rng.usize(2..=4) {
                    cells[rng.usize(..rows)][divide] = b'.';
                }
                cells
            }
        }
    }
}

fn draw(
    rows: usize,
    columns: usize,
    mut is_wall: impl FnMut(usize, usize) -> bool,
) -> Vec<Vec<u8>> {
    let mut cell = |row, column| if is_wall(row, column) { b'X' } else { b'.' };
    (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect()
}

fn braided(rng: &mut Rng, rows: usize, columns: usize) -> Vec<Vec<u8>> {
    let loops = rng.u8(10..35);
    let mut cells = draw(rows, columns, |r, c| (r + c) % 2 == 0 || rng.u8(..100) >= loops);
    let mut trail = vec![(0_usize, 0_usize)];
    cells[0][0] = b'.';
    while let Some(&(r, c)) = trail.last() {
        let ways = [(r + 2, c), (r, c + 2), (r.wrapping_sub(2), c), (r, c.wrapping_sub(2))];
        let is_new = |&(r, c): &(usize, usize)| r < rows && c < columns && cells[r][c] == b'X';
        match rng.choice(ways.into_iter().filter(is_new).collect::<Vec<_>>()) {
            Some((row, column)) => {
                cells[row][column] = b'.';
                cells[r.midpoint(row)][c.midpoint(column)] = b'.';
                trail.push((row, column));
            }
            None => drop(trail.pop()),
        }
    }
    cells
}
