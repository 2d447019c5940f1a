//! Drawing a maze, with or without a walk.

use core::fmt::{self, Write};

use crate::base::text::Text;
use crate::model::grid::{Grid, MAX_SIDE};
use crate::{Cell, Move};

/// A maze, and the moves to draw on it.
pub(crate) struct Drawing<'a, const W: usize> {
    pub grid: &'a Grid<W>,
    pub moves: &'a [Move],
}

impl<const W: usize> Drawing<'_, W> {
    /// Appends one row. A floor cell that the walk leaves shows an arrow for that move.
    pub const fn row<const N: usize>(&self, row: u8, text: &mut Text<N>) {
        let mut floor = ['.'; MAX_SIDE as usize];
        let (mut cell, mut moves) = (self.grid.start, self.moves);
        while let [step, later @ ..] = moves
            && self.grid.is_open(cell)
        {
            if cell.row == row {
                floor[cell.column as usize] = ['^', 'v', '<', '>'][*step as usize];
            }
            (cell, moves) = (cell.after(*step), later);
        }
        let mut cell = Cell { row, column: 0 };
        while self.grid.contains(cell) {
            text.push(match cell {
                _ if cell.is(self.grid.start) => 'S',
                _ if cell.is(self.grid.door) => 'D',
                _ if self.grid.is_open(cell) => floor[cell.column as usize],
                _ => 'X',
            });
            cell.column += 1;
        }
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
