//! Drawing a maze, with or without a walk.

use core::fmt::{self, Write};

use crate::base::text::Text;
use crate::model::grid::{Grid, MAX_SIDE};
use crate::{Cell, Move};

/// A maze, and the moves to draw on it.
pub(crate) struct Drawing<'a, const W: usize> {
    pub grid: &'a Grid<W>,
    pub moves: &'a [Move],
    /// Whether `@` is drawn even on the start and the door, as in a game.
    pub is_game: bool,
}

impl<'a, const W: usize> Drawing<'a, W> {
    pub const fn new(grid: &'a Grid<W>, moves: &'a [Move]) -> Self {
        Self { grid, moves, is_game: false }
    }

    /// Appends one row. A floor cell that the walk leaves shows an arrow for that move, and the one
    /// where it ends shows the walker, `@`.
    pub const fn row<const N: usize>(&self, row: u8, text: &mut Text<N>) {
        let mut floor = ['.'; MAX_SIDE as usize];
        let (mut walker, mut moves) = (self.grid.start, self.moves);
        while let [step, later @ ..] = moves
            && self.grid.is_open(walker)
        {
            if walker.row == row {
                floor[walker.column as usize] = ['^', 'v', '<', '>'][*step as usize];
            }
            (walker, moves) = (walker.after(*step), later);
        }
        each!(0..self.grid.columns, |column| {
            text.push(match Cell::new(row, column) {
                cell if cell.is(walker) && self.is_game => '@',
                cell if cell.is(self.grid.start) => 'S',
                cell if cell.is(self.grid.door) => 'D',
                cell if !self.grid.is_open(cell) => 'X',
                cell if cell.is(walker) => '@',
                _ => floor[column as usize],
            });
        });
    }
}

impl<const W: usize> fmt::Display for Drawing<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.grid.rows).try_for_each(|row| {
            if row > 0 {
                f.write_char('\n')?;
            }
            Text::<{ MAX_SIDE as usize }>::display(f, |text| self.row(row, text))
        })
    }
}
