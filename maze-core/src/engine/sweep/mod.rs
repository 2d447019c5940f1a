//! The frontier sweep, which backs up the search where there is a heap.
//!
//! It passes over the cells in reading order and decides, for each, which of its sides the route
//! crosses. Partial routes that cross the line between swept and unswept cells in the same way have
//! the same futures, so only a [tally] is kept for each such [frontier]. The work
//! grows exponentially with the number of passages across that line, and hardly at all with how
//! hard the maze is to search.

mod frontier;
mod layer;
mod tally;

use core::ops::RangeInclusive;

use crate::answer::CountError;
use crate::base::budget::Budget;
use crate::base::heap::{Heap, MEMORY_LIMIT};
use crate::model::grid::Grid;
use crate::{Cell, DoorTimes};
use frontier::{Frontier, Outcome, Site};
use layer::Layer;
use tally::{Count, Lengths, Tally};

/// About this many states take as long to sweep past a cell as a fork takes to examine.
const STATES_PER_UNIT: u64 = 16;

/// Where a key holds the tally's mark, above the 33 crossings of the widest frontier.
const MARK_SHIFT: u32 = 112;

/// A maze, turned whichever way is cheaper to sweep.
pub(crate) struct Sweep<const W: usize> {
    grid: Grid<W>,
    transposed: bool,
}

impl<const W: usize> Sweep<W> {
    /// The sweep, and a rough guess at its work.
    pub fn plan(grid: Grid<W>) -> (Self, u64) {
        let (upright, turned) = (Self { grid, transposed: false }, Self { grid, transposed: true });
        match (upright.guess_work(), turned.guess_work()) {
            (work, other) if work <= other => (upright, work),
            (_, work) => (turned, work),
        }
    }

    /// The door times. Any outside `steps` may be left out.
    pub fn door_times<H: Heap>(
        &self,
        steps: RangeInclusive<u16>,
        budget: &mut Budget,
    ) -> Result<DoorTimes, CountError> {
        self.run::<H, Lengths<W>>(steps, budget).map(|lengths| DoorTimes::from_set(&lengths.0))
    }

    /// The routes of exactly `steps`, or `u128::MAX` if there are more.
    pub fn count<H: Heap>(&self, steps: u16, budget: &mut Budget) -> Result<u128, CountError> {
        self.run::<H, Count>(steps..=steps, budget).map(|count| count.0)
    }

    fn run<H: Heap, T: Tally>(
        &self,
        steps: RangeInclusive<u16>,
        budget: &mut Budget,
    ) -> Result<T, CountError> {
        let (least, most) = steps.into_inner();
        let (mut layer, mut next) = (Layer::<H, T>::new(), Layer::<H, T>::new());
        layer.entries.extend([(0, T::one())]);
        let mut routes = T::zero();
        let mut cells_left = crate::base::set::count(self.grid.open);
        for row in 0..self.rows() {
            for site in self.sites(row) {
                cells_left -= 1;
                // No state has more than two ways on.
                let capacity = 2 * layer.entries.len();
                if 2 * Layer::<H, T>::bytes(capacity) > MEMORY_LIMIT {
                    return Err(CountError::MemoryLimit);
                }
                budget.spend((layer.entries.len() as u64).div_ceil(STATES_PER_UNIT))?;
                next.reset(capacity);
                // A shorter partial route falls short even if it takes every cell that is left, and
                // none ever gets shorter than it is.
                let needed = (least + 1).saturating_sub(cells_left);
                for &(key, tally) in layer.entries.iter() {
                    Frontier(key % (1 << MARK_SHIFT)).sweep(site, |outcome| {
                        let (mut tally, mut mark) = (tally, (key >> MARK_SHIFT) as u16);
                        let frontier = match outcome {
                            Outcome::Skips(frontier) => frontier,
                            Outcome::Visits(frontier) => {
                                tally.lengthen(&mut mark);
                                frontier
                            }
                            Outcome::Completes => {
                                if tally.reaches(mark, least, most) {
                                    routes.merge(tally);
                                }
                                return;
                            }
                        };
                        if cells_left > 0 && tally.reaches(mark, needed, most) {
                            next.insert(frontier.0 | (mark as u128) << MARK_SHIFT, tally, T::merge);
                        }
                    });
                }
                core::mem::swap(&mut layer, &mut next);
            }
            for (key, _) in layer.entries.iter_mut() {
                let frontier = Frontier(*key % (1 << MARK_SHIFT));
                *key = *key - frontier.0 + frontier.next_row().0;
            }
        }
        Ok(routes)
    }

    /// Each passage across the line multiplies the states by about 2.5.
    fn guess_work(&self) -> u64 {
        let states = (0..self.rows()).map(|row| {
            let (cells, states) = self.sites(row).fold((0, 2), |(cells, states), site| {
                (cells + 1, if site.opens_down { states * 5 / 2 } else { states })
            });
            cells * states
        });
        states.sum::<u64>() / STATES_PER_UNIT
    }

    fn rows(&self) -> u8 {
        if self.transposed { self.grid.columns } else { self.grid.rows }
    }

    /// The open cells of a row. Nothing crosses into a wall, so the sweep passes over those.
    fn sites(&self, row: u8) -> impl Iterator<Item = Site> {
        let Self { grid, transposed } = self;
        let at = move |row, column| {
            if *transposed { Cell { row: column, column: row } } else { Cell { row, column } }
        };
        let columns = if *transposed { grid.rows } else { grid.columns };
        (0..columns).filter(move |&column| grid.is_open(at(row, column))).map(move |column| Site {
            column: column.into(),
            is_end: [grid.start, grid.door].contains(&at(row, column)),
            opens_down: grid.is_open(at(row + 1, column)),
            opens_right: grid.is_open(at(row, column + 1)),
        })
    }
}
