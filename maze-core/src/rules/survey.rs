//! What the rules say about a whole maze before any move is made.

use super::anywhere::{joined_to_start, most_steps};
use super::board::Board;
use super::matching::Matching;
use super::region::Region;
use crate::model::grid::Grid;
use crate::{Move, Reason};

/// Bounds that hold for every route of a maze.
#[derive(Clone, Copy)]
pub(crate) struct Survey<const W: usize> {
    /// The maze with every cell walled up that lies on no route.
    pub usable: Grid<W>,
    pub shortest: u16,
    /// No route is longer. With a door it has the parity of `shortest`, as every route does.
    pub at_most: u16,
    /// Any two routes differ by a multiple of this. It is even, or 1 if there is no door.
    pub period: u16,
}

impl<const W: usize> Survey<W> {
    /// `None` if the door is walled off.
    pub const fn of(grid: &Grid<W>) -> Option<Self> {
        let (board, mut region) = (Board::new(grid.rows, grid.columns), Region::of(grid));
        let Some(shortest) = region.drop_unreachable(&board) else { return None };
        region.drop_pockets(&board);
        let mut matching = Matching::EMPTY;
        let passages = matching.grow(&board, &region, u16::MAX);
        Some(Self {
            usable: Grid { open: region.cells, ..*grid },
            shortest: shortest.steps,
            at_most: passages - (passages - shortest.steps) % 2,
            period: region.period(&board),
        })
    }

    /// The survey of a maze with no door. Every cell that the start is joined to is the end of some route.
    pub const fn without_door(grid: &Grid<W>) -> Self {
        let usable = Grid { open: joined_to_start(grid), ..*grid };
        Self { usable, shortest: 1, at_most: most_steps(grid) as u16, period: 1 }
    }

    /// The same survey in sets of `V` words.
    pub const fn resized<const V: usize>(&self) -> Survey<V> {
        let Self { usable, shortest, at_most, period } = *self;
        Survey { usable: usable.resized(), shortest, at_most, period }
    }

    /// Why no route takes `steps`, if these bounds are enough to tell.
    pub const fn objection(&self, steps: u32) -> Option<Reason> {
        let (shortest, at_most) = (self.shortest as u32, self.at_most as u32);
        let period = self.period as u32;
        if steps < shortest {
            Some(Reason::TooFar { shortest })
        } else if period != 1 && steps % 2 != shortest % 2 {
            Some(Reason::WrongParity { odd: shortest % 2 == 1 })
        } else if steps > at_most {
            Some(Reason::TooFewCells { at_most })
        } else if !matches!((steps - shortest).checked_rem(period), Some(0)) {
            Some(Reason::WrongPeriod { period })
        } else {
            None
        }
    }
}

/// The reason, given that no route takes `steps`.
pub(crate) const fn reason<const W: usize>(grid: &Grid<W>, steps: u32) -> Reason {
    if !grid.has_door() {
        return match most_steps(grid) {
            at_most if steps > at_most || at_most == 0 => Reason::TooFewCells { at_most },
            _ if steps == 0 => Reason::TooFar { shortest: 1 },
            _ => Reason::RuledOut,
        };
    }
    let Some(survey) = Survey::of(grid) else { return Reason::WalledOff };
    match survey.objection(steps) {
        Some(reason) => reason,
        None => Reason::RuledOut,
    }
}

/// The maze with every cell walled up that is too far out for a route of at most `steps`.
pub(crate) const fn within_reach<const W: usize>(grid: &Grid<W>, steps: u16) -> Grid<W> {
    let mut region = Region::of(grid);
    region.drop_too_far_out(&Board::new(grid.rows, grid.columns), steps);
    Grid { open: region.cells, ..*grid }
}

/// Writes a shortest route to `moves`, which has room for any, and returns its steps.
pub(crate) const fn shortest_route<const W: usize>(
    grid: &Grid<W>,
    moves: &mut [Move],
) -> Option<u16> {
    let (board, mut region) = (Board::new(grid.rows, grid.columns), Region::of(grid));
    if !grid.has_door() {
        // Any one step will do.
        let exits = board.exits(region.walker, &region.cells);
        if exits == 0 {
            return None;
        }
        region.door = board.after(region.walker, Move::ALL[exits.trailing_zeros() as usize % 4]);
    }
    region.shortest_route(&board, moves)
}
