//! The cells whose change, from floor to wall or back, might make a false claim true.

use super::refutation::Evidence;
use super::{Claim, Routes};
use crate::api::fill::{colour_lead, colour_surplus, has_start_colour, open_neighbours};
use crate::base::set::{Set, first};
use crate::model::grid::{Grid, MAX_WORDS as W};
use crate::{Cell, Reason};

pub(super) struct Suspects<'a> {
    grid: &'a Grid<W>,
    cells: Set<W>,
}

impl<'a> Suspects<'a> {
    pub const fn new(grid: &'a Grid<W>, claim: Claim, is_fill: bool, evidence: Evidence) -> Self {
        let cells = match (evidence, claim) {
            (Ok(routes), Claim::Trapped) => cells_on(grid, routes),
            (Err(Reason::CutOff { cell } | Reason::DeadEnd { cell }), _) => {
                for_fill(grid, Some(cell))
            }
            _ if is_fill => for_fill(grid, None),
            (Ok(routes), _) => cells_on(grid, routes),
            // No wall changes the colours of the start and the door.
            (Err(Reason::WrongParity { .. }), _) => [0; W],
            (Err(_), _) => thin_walls(grid),
        };
        Self { grid, cells }
    }

    /// These `routes` are too many, so a new wall can help only if it blocks one of them.
    pub const fn keep_those_on(&mut self, routes: &Routes) {
        let on_routes = cells_on(self.grid, routes);
        self.cells = set!(self.cells & on_routes);
    }

    /// Removes the first cell in reading order.
    pub const fn take(&mut self) -> Option<Cell> {
        if !any!(self.cells) {
            return None;
        }
        let index = first(&self.cells);
        remove!(self.cells, index);
        Some(self.grid.cell(index))
    }
}

/// To let a route fill the maze, a change must leave the chessboard colours balanced. If a cell is
/// `blamed`, a new wall can help only on that cell.
const fn for_fill(grid: &Grid<W>, blamed: Option<Cell>) -> Set<W> {
    let (mut cells, lead) = (thin_walls(grid), colour_lead(grid));
    each!(0..grid.cells(), |index| {
        let (cell, is_open) = (grid.cell(index), has!(grid.open, index));
        let change = if has_start_colour(grid, cell) == is_open { -1 } else { 1 };
        if colour_surplus(grid, lead + change) != 0 {
            remove!(cells, index);
        } else if is_open && !matches!(blamed, Some(blamed) if !blamed.is(cell)) {
            insert!(cells, index);
        }
    });
    cells
}

/// The walls that a route could pass through, or with no door, end on.
const fn thin_walls(grid: &Grid<W>) -> Set<W> {
    let (mut walls, least_neighbours) = ([0; W], if grid.has_door() { 2 } else { 1 });
    each!(0..grid.cells(), |index| {
        if !has!(grid.open, index) && open_neighbours(grid, grid.cell(index)) >= least_neighbours {
            insert!(walls, index);
        }
    });
    walls
}

/// The cells that these routes step on.
const fn cells_on(grid: &Grid<W>, routes: &Routes) -> Set<W> {
    let mut cells = [0; W];
    each!(0..routes.len(), |which| if let Some(route) = &routes[which] {
        let (mut cell, mut moves) = (grid.start, route.moves());
        while let [step, later @ ..] = moves {
            (cell, moves) = (cell.after(*step), later);
            insert!(cells, grid.index(cell));
        }
    });
    cells
}
