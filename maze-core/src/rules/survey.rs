//! What the rules say about a whole maze before any move is made.

use super::board::Board;
use super::matching::Matching;
use super::region::Region;
use crate::Reason;
use crate::model::grid::Grid;

/// Bounds that hold for every route of a maze.
pub(crate) struct Survey<const W: usize> {
    /// The maze with every cell walled up that lies on no route.
    pub usable: Grid<W>,
    pub shortest: u16,
    /// No route is longer. It has the parity of `shortest`, as every route does.
    pub at_most: u16,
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
        })
    }

    /// Why no route takes `steps`, if these bounds are enough to tell.
    pub const fn objection(&self, steps: u32) -> Option<Reason> {
        let (shortest, at_most) = (self.shortest as u32, self.at_most as u32);
        if steps < shortest {
            Some(Reason::TooFar { shortest })
        } else if steps % 2 != shortest % 2 {
            Some(Reason::WrongParity { odd: shortest % 2 == 1 })
        } else if steps > at_most {
            Some(Reason::TooFewCells { at_most })
        } else {
            None
        }
    }
}

/// The reason, given that no route takes `steps`.
pub(crate) const fn reason<const W: usize>(grid: &Grid<W>, steps: u32) -> Reason {
    let Some(survey) = Survey::of(grid) else { return Reason::WalledOff };
    match survey.objection(steps) {
        Some(reason) => reason,
        None => Reason::RuledOut,
    }
}

/// The [usable](Survey::usable) cells, unless the survey shows that no route takes `steps`.
pub(crate) fn usable_for<const W: usize>(grid: &Grid<W>, steps: u32) -> Option<Grid<W>> {
    let survey = Survey::of(grid)?;
    survey.objection(steps).is_none().then_some(survey.usable)
}
