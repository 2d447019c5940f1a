//! Drawing a maze, with or without a walk.

use core::fmt::{self, Write};

use crate::base::text::Text;
use crate::model::check::check;
use crate::model::grid::{Grid, MAX_SIDE};
use crate::{Cell, Move};

/// A maze, and the moves to draw on it.
pub(crate) struct Drawing<'a, const W: usize> {
    pub grid: &'a Grid<W>,
    pub moves: &'a [Move],
}

impl<const W: usize> Drawing<'_, W> {
    /// Appends one row. A floor cell that the walk leaves shows an arrow for that move.
    /// The `walker` shows as `@`.
    pub const fn row<const N: usize>(&self, walker: Option<Cell>, row: u8, text: &mut Text<N>) {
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
            text.push(match walker {
                Some(walker) if cell.is(walker) => '@',
                _ if cell.is(self.grid.start) => 'S',
                _ if cell.is(self.grid.door) => 'D',
                _ if self.grid.is_open(cell) => floor[cell.column as usize],
                _ => 'X',
            });
            cell.column += 1;
        }
    }

    fn rows_with(&self, walker: Option<Cell>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.grid.rows).try_for_each(|row| {
            if row > 0 {
                f.write_char('\n')?;
            }
            Text::<{ MAX_SIDE as usize }>::display(f, |text| self.row(walker, row, text))
        })
    }
}

impl<const W: usize> fmt::Display for Drawing<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows_with(None, f)
    }
}

/// A drawing of legal moves, and the walker at their end.
pub(crate) struct WithWalker<'a, const W: usize> {
    drawing: Drawing<'a, W>,
    walker: Cell,
}

impl<'a, const W: usize> WithWalker<'a, W> {
    pub const fn new(grid: &'a Grid<W>, moves: &'a [Move]) -> Self {
        match check(grid, moves, None) {
            Ok(walker) => Self { drawing: Drawing { grid, moves }, walker },
            Err(error) => Self::new(grid, moves.split_at(error.index()).0),
        }
    }
}

impl<const W: usize> fmt::Display for WithWalker<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.drawing.rows_with(Some(self.walker), f)
    }
}
