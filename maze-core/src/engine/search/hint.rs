//! The search behind an outlook, run a slice at a time.

use super::{Goal, Memo, Search};
use crate::base::budget::Budget;
use crate::engine::position::left_after;
use crate::model::grid::Grid;
use crate::rules::pace::{Pace, Paused};
use crate::{Move, Outlook};

#[derive(Clone, Copy, Debug)]
// Makes `Idle` zero, like the rest of a new hint.
#[repr(u8)]
pub(crate) enum State {
    Idle,
    /// `saved` is what the last slice left of its budget, up to the price of one fork.
    Searching {
        steps: u32,
        saved: u8,
    },
    Known(Outlook),
}

pub(crate) struct Hint<const W: usize, const MEMO: usize> {
    pub state: State,
    search: Search<W>,
    memo: [u64; MEMO],
}

impl<const W: usize, const MEMO: usize> Hint<W, MEMO> {
    pub const IDLE: Self = Self { state: State::Idle, search: Search::UNUSED, memo: [0; MEMO] };

    pub const fn start(&mut self, grid: &Grid<W>, moves: &[Move], steps: u32) {
        self.memo = [0; MEMO];
        self.state = match left_after(grid, moves, steps) {
            Ok((rest, steps)) if self.search.begin(&rest, steps) => {
                State::Searching { steps, saved: 0 }
            }
            Ok(_) => State::Known(Outlook::Lost),
            Err(outlook) => State::Known(outlook),
        };
    }

    pub const fn run(&mut self, units: u32) -> Option<Outlook> {
        if let State::Searching { steps, saved } = self.state {
            let mut next = [Move::Up];
            let goal = &mut Goal { steps, limit: 1, moves: &mut next };
            let mut budget = Budget(units as u64 + saved as u64);
            let memo = &mut Memo(&mut self.memo);
            self.state = match self.search.run(goal, &mut budget, memo, &mut Pace::of(units)) {
                Ok(0) => State::Known(Outlook::Lost),
                Ok(_) => State::Known(Outlook::Winnable(next[0])),
                // Small slices save up for a fork.
                Err(Paused) if budget.0 < W as u64 => {
                    State::Searching { steps, saved: budget.0 as u8 }
                }
                Err(Paused) => State::Searching { steps, saved: W as u8 },
            };
        }
        if let State::Known(outlook) = self.state { Some(outlook) } else { None }
    }
}
