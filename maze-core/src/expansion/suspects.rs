//! The cells whose change, from floor to wall or back, might make a false claim true.

use super::Routes;
use crate::model::grid::MAX_SIDE;
use crate::{Cell, Maze, Move, Reason};

/// A bit for each column of each row.
pub(super) struct Suspects([u32; MAX_SIDE as usize]);

impl Suspects {
    const NONE: Self = Self([0; MAX_SIDE as usize]);

    pub const fn new(maze: &Maze, reason: Option<Reason>, routes: &Routes) -> Self {
        match reason {
            None => Self::on(routes),
            // No wall changes the colours of the start and the door.
            Some(Reason::WrongParity { .. }) => Self::NONE,
            Some(_) => Self::thin_walls(maze),
        }
    }

    /// The walls that a route could pass through: they have two open neighbours.
    const fn thin_walls(maze: &Maze) -> Self {
        let (mut walls, mut cell) = (Self::NONE, Cell { row: 0, column: 0 });
        while cell.row < maze.rows() {
            if !maze.is_open(cell) {
                let (mut open, mut steps) = (0, Move::ALL.as_slice());
                while let [step, others @ ..] = steps {
                    (open, steps) = (open + maze.is_open(cell.after(*step)) as u8, others);
                }
                walls.0[cell.row as usize] |= ((open >= 2) as u32) << cell.column;
            }
            cell.column = (cell.column + 1) % maze.columns();
            cell.row += (cell.column == 0) as u8;
        }
        walls
    }

    const fn on(routes: &Routes) -> Self {
        let (mut cells, mut routes) = (Self::NONE, routes.as_slice());
        while let [Some(route), others @ ..] = routes
            && let Some(mut cell) = route.cell(0)
        {
            let mut moves = route.moves();
            while let [step, later @ ..] = moves {
                (cell, moves) = (cell.after(*step), later);
                cells.0[cell.row as usize] |= 1 << cell.column;
            }
            routes = others;
        }
        cells
    }

    /// These `routes` are one too many, so a wall that stands on none of them is no fix.
    pub const fn keep_on(&mut self, routes: &Routes) {
        let (cells, mut row) = (Self::on(routes), 0);
        while row < self.0.len() {
            self.0[row] &= cells.0[row];
            row += 1;
        }
    }

    /// Removes the first cell in reading order.
    pub const fn take(&mut self) -> Option<Cell> {
        let mut row = 0;
        while row < MAX_SIDE {
            let columns = &mut self.0[row as usize];
            if *columns != 0 {
                let column = columns.trailing_zeros() as u8;
                *columns &= *columns - 1;
                return Some(Cell { row, column });
            }
            row += 1;
        }
        None
    }
}
