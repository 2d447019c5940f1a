//! Random numbers and boards. A seed must give the same ones in every release, so the order in
//! which numbers are drawn cannot change.

use std::ops::RangeInclusive;

use const_maze_core::{Cell, Maze};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// The size of a board, and how many of its cells are walls.
#[derive(Clone, Copy)]
pub struct Shape {
    pub rows: u8,
    pub columns: u8,
    pub walls: u32,
}

impl Shape {
    pub fn new(rows: u8, columns: u8, share_of_walls: f64) -> Self {
        #[expect(clippy::cast_sign_loss, reason = "the share is not negative")]
        let walls = (share_of_walls * (f64::from(rows) * f64::from(columns))).round() as u32;
        Self { rows, columns, walls }
    }

    /// The start and the door count as open.
    pub fn open_cells(self) -> u32 {
        u32::from(self.rows) * u32::from(self.columns) - self.walls
    }
}

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    /// A number from 0 to `end - 1`. It is scaled by hand, since the `rand` crates may change how
    /// they pick from a range, and promise only to keep the raw 32-bit numbers.
    pub fn below(&mut self, end: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(end)) >> 32) as u32
    }

    /// One of `sides`. If there is only one, it uses up no random number, so that a seed gives the
    /// same boards for a fixed size in every release.
    pub fn side(&mut self, sides: &RangeInclusive<u8>) -> u8 {
        match sides.len() {
            1 => *sides.start(),
            choices => sides.start() + self.below(choices as u32) as u8,
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    pub fn board(&mut self, Shape { rows, columns, walls }: Shape) -> Option<Maze> {
        let mut cells = vec!['S', 'D'];
        cells.resize(2 + walls as usize, 'X');
        cells.resize(usize::from(rows) * usize::from(columns), '.');
        self.shuffle(&mut cells);
        let places = (0..rows).flat_map(|row| (0..columns).map(move |column| Cell { row, column }));
        let all = |kind| places.clone().zip(&cells).filter(move |&(_, &at)| at == kind);
        let open = Maze::open(rows, columns, all('S').next()?.0, all('D').next()?.0)?;
        all('X').try_fold(open, |maze, (cell, _)| maze.with_wall(cell))
    }
}
