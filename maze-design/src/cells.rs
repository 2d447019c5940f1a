//! Sets of cells, and the ways between cells and mazes.

use core::array;
use core::iter::successors;
use core::ops::{BitAnd, BitOr, BitXor, Sub};

use const_maze_core::{Cell, Maze, Move};

pub const SIDE: usize = Maze::MAX_SIDE as usize;

/// A set of cells, one word a row.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub struct Cells([u32; SIDE]);

impl Cells {
    /// Every cell of `maze` that is not a wall.
    pub fn open(maze: &Maze) -> Self {
        maze.cells().filter(|&cell| maze.is_open(cell)).collect()
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[usize::from(cell.row)] &= !(1 << cell.column);
    }

    pub fn without(mut self, cell: Cell) -> Self {
        self.remove(cell);
        self
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let row = self.0.get(usize::from(cell.row));
        row.and_then(|row| row.checked_shr(cell.column.into())).is_some_and(|row| row & 1 == 1)
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        (0..).zip(self.0).flat_map(|(row, columns)| {
            let rests = successors(Some(columns), |rest| Some(rest & rest.wrapping_sub(1)));
            let columns = rests.take_while(|&rest| rest != 0).map(u32::trailing_zeros);
            columns.map(move |column| Cell { row, column: column as u8 })
        })
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    /// How many neighbours of `cell` are in this set.
    pub fn count_beside(&self, Cell { row, column }: Cell) -> u32 {
        let row_at = |row: u8| self.0.get(usize::from(row)).copied().unwrap_or(0);
        let rows =
            [row_at(row.wrapping_sub(1)), row_at(row + 1), row_at(row) << 1, row_at(row) >> 1];
        rows.iter().map(|row| row >> column & 1).sum()
    }

    /// The cells with a neighbour in this set.
    pub fn beside(&self) -> Self {
        self.by_neighbours(|up, down, left, right| up | down | left | right)
    }

    /// The cells with two or more neighbours in this set.
    pub fn between(&self) -> Self {
        self.by_neighbours(|up, down, left, right| {
            (up & down) | (left & right) | ((up | down) & (left | right))
        })
    }

    /// How many squares of 2×2 cells lie wholly in this set.
    pub fn squares(&self) -> u32 {
        let pairs = self.0.windows(2).map(|rows| rows[0] & rows[1]);
        pairs.map(|pairs| (pairs & pairs >> 1).count_ones()).sum()
    }

    fn by_neighbours(&self, rule: impl Fn(u32, u32, u32, u32) -> u32) -> Self {
        let mut framed = [0; SIDE + 2];
        framed[1..=SIDE].copy_from_slice(&self.0);
        Self(array::from_fn(|i| rule(framed[i], framed[i + 2], self.0[i] << 1, self.0[i] >> 1)))
    }

    /// This set without its dead ends, and those that this exposes. `ends` stay.
    pub fn without_dead_ends(mut self, ends: Self) -> Self {
        loop {
            let passable = self & (self.between() | ends);
            if passable == self {
                return self;
            }
            self = passable;
        }
    }

    /// The maze in which these cells and the ends are open.
    pub fn to_maze(self, rows: u8, columns: u8, start: Cell, door: Option<Cell>) -> Maze {
        let maze = Maze::from_fn(rows, columns, start, door, |cell| self.contains(cell));
        maze.expect("the ends are different cells of the board")
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        for cell in cells {
            set.0[usize::from(cell.row)] |= 1 << cell.column;
        }
        set
    }
}

macro_rules! operator {
    ($Trait:ident, $method:ident, |$a:ident, $b:ident| $row:expr) => {
        impl $Trait for Cells {
            type Output = Self;

            fn $method(mut self, other: Self) -> Self {
                self.0.iter_mut().zip(other.0).for_each(|($a, $b)| $row);
                self
            }
        }
    };
}

operator!(BitAnd, bitand, |a, b| *a &= b);
operator!(BitOr, bitor, |a, b| *a |= b);
operator!(BitXor, bitxor, |a, b| *a ^= b);
operator!(Sub, sub, |a, b| *a &= !b);

/// The cells next to `cell`. Some may be below or right of the board.
pub fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> + Clone {
    Move::ALL.into_iter().filter_map(move |step| cell.step(step))
}

/// The steps from one cell to another, if no wall is in the way.
pub fn distance(from: Cell, to: Cell) -> u32 {
    u32::from(from.row.abs_diff(to.row)) + u32::from(from.column.abs_diff(to.column))
}

/// The move from one cell to another, if they are neighbours.
pub fn move_between(from: Cell, to: Cell) -> Option<Move> {
    Move::ALL.into_iter().find(|&step| from.step(step) == Some(to))
}
