//! How a maze is stored, at any width.

use crate::base::set::{Index, Set};
use crate::{Cell, Move};

/// The most rows, and the most columns, that a board can have.
pub(crate) const MAX_SIDE: u8 = 32;

/// The words in a set that holds the largest board.
pub(crate) const MAX_WORDS: usize = 16;

/// A maze of at most `64 * W` cells, whose start and door are open cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Grid<const W: usize> {
    pub open: Set<W>,
    pub rows: u8,
    pub columns: u8,
    pub start: Cell,
    /// No route can end on the start, so a door there stands for none: a route may end anywhere.
    pub door: Cell,
}

impl<const W: usize> Grid<W> {
    pub const fn cells(&self) -> u16 {
        self.rows as u16 * self.columns as u16
    }

    pub const fn has_door(&self) -> bool {
        !self.door.is(self.start)
    }

    /// Whether `cell` is the door. A maze with no door has no such cell.
    pub const fn is_door(&self, cell: Cell) -> bool {
        cell.is(self.door) && self.has_door()
    }

    pub const fn index(&self, cell: Cell) -> Index {
        cell.row as Index * self.columns as Index + cell.column as Index
    }

    /// The inverse of [`index`](Self::index).
    pub const fn cell(&self, index: Index) -> Cell {
        let columns = self.columns as Index;
        Cell { row: (index / columns) as u8, column: (index % columns) as u8 }
    }

    pub const fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    pub const fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell) && has!(self.open, self.index(cell))
    }

    /// The same maze in sets of `V` words, which must hold all its cells.
    pub const fn resized<const V: usize>(&self) -> Grid<V> {
        let Self { rows, columns, start, door, .. } = *self;
        Grid { open: crate::base::set::resized(&self.open), rows, columns, start, door }
    }

    /// What is left for a walker who has made a legal move that does not reach the door.
    pub const fn walk(&mut self, step: Move) {
        remove!(self.open, self.index(self.start));
        *self = self.with_start(self.start.after(step));
    }

    /// The same walls and the same door, or still none, for a walker who starts on an open `cell`.
    pub const fn with_start(&self, cell: Cell) -> Self {
        Self { start: cell, door: if self.has_door() { self.door } else { cell }, ..*self }
    }
}

/// Evaluates `$body` with the grid in the narrowest sets that hold it.
macro_rules! at_narrowest {
    ($wide:expr, |$grid:ident| $body:expr) => {
        at_narrowest!($wide, |$grid| $body, 0..=64 => 1, 65..=128 => 2, 129..=256 => 4, _ => 16)
    };
    ($wide:expr, |$grid:ident| $body:expr, $($cells:pat => $words:literal),+) => {
        match $wide.cells() {
            $($cells => {
                let $grid = $wide.resized::<$words>();
                $body
            })+
        }
    };
}
