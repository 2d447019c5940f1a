//! The cells whose change, from floor to wall or back, might make a false claim true.

use super::refutation::Evidence;
use super::{Claim, Routes};
use crate::face::fill::{colour_lead, colour_surplus, has_start_colour, open_neighbours};
use crate::model::grid::MAX_SIDE;
use crate::{Cell, Maze, Reason};

/// A bit for each column of each row.
pub(super) struct Suspects([u32; MAX_SIDE as usize]);

impl Suspects {
    const NONE: Self = Self([0; MAX_SIDE as usize]);

    pub const fn new(maze: &Maze, evidence: Evidence) -> Self {
        match evidence {
            Ok(routes) => Self::on(routes),
            // No wall changes the colours of the start and the door.
            Err(Reason::WrongParity { .. }) => Self::NONE,
            Err(_) => Self::thin_walls(maze),
        }
    }

    /// The suspects of a claim about filling. To open a route, a change must balance the colours.
    pub const fn of_fill(maze: &Maze, evidence: Evidence, claim: Claim) -> Self {
        let blamed = match (evidence, claim) {
            (Ok(routes), Claim::Trapped) => return Self::on(routes),
            (Err(Reason::CutOff { cell } | Reason::DeadEnd { cell }), _) => Some(cell),
            _ => None,
        };
        let (mut suspects, lead) = (Self::thin_walls(maze), colour_lead(&maze.0));
        each!(0..maze.0.cells(), |index| {
            let cell = maze.0.cell(index);
            let (row, bit) = (&mut suspects.0[cell.row as usize], 1 << cell.column);
            // A wall anywhere else would leave the blamed cell as it is.
            if maze.is_open(cell) && !matches!(blamed, Some(blamed) if !blamed.is(cell)) {
                *row |= bit;
            }
            let change = if has_start_colour(&maze.0, cell) == maze.is_open(cell) { -1 } else { 1 };
            if colour_surplus(&maze.0, lead + change) != 0 {
                *row &= !bit;
            }
        });
        suspects
    }

    /// The walls that a route could pass through, or with no door, end on.
    const fn thin_walls(maze: &Maze) -> Self {
        let (mut walls, links) = (Self::NONE, if maze.has_door() { 2 } else { 1 });
        each!(0..maze.0.cells(), |index| {
            let cell = maze.0.cell(index);
            if !maze.is_open(cell) && open_neighbours(&maze.0, cell) >= links {
                walls.0[cell.row as usize] |= 1 << cell.column;
            }
        });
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
        let cells = Self::on(routes);
        each!(0..self.0.len(), |row| self.0[row] &= cells.0[row]);
    }

    /// Removes the first cell in reading order.
    pub const fn take(&mut self) -> Option<Cell> {
        each!(0..MAX_SIDE, |row| {
            let columns = &mut self.0[row as usize];
            if *columns != 0 {
                let column = columns.trailing_zeros() as u8;
                *columns &= *columns - 1;
                return Some(Cell { row, column });
            }
        });
        None
    }
}
