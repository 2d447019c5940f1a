//! Recovering a route, by going back through the layers from its last state.
//!
//! Where the layers have been forgotten, the sweep runs again up to there.

use super::frontier::{Frontier, Ways};
use super::layers::{Divider, State};
use super::{STATES_PER_UNIT, Sweep};
use crate::base::budget::Budget;
use crate::engine::floor::Floor;
use crate::{Move, OutOfBudget};

impl Sweep<'_> {
    /// Writes one of the [routes](Self::routes): number `which`, from 0.
    pub(in crate::engine) const fn trace(
        &mut self,
        mut which: u128,
        moves: &mut [Move],
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let mut cells = self.plan.floor.open;
        let mut route = Floor::EMPTY;
        route.reset(self.plan.floor);
        let (mut frontier, mut skips) = (Frontier::EMPTY, self.skips());
        // Where the layer of that state begins, or 0 if the one before it is not at hand.
        let mut start = if self.swept == cells { self.layers.start } else { 0 };
        let mut ways = Ways::NONE;
        while cells > 0 {
            cells -= 1;
            if start == 0 {
                attempt!(self.run_until(cells, budget));
                start = self.layers.end + 1;
            }
            let end = start - 1;
            let Some(Divider { site, sides }) = Divider::of(&self.layers.states[end]) else {
                break;
            };
            start = end;
            while start > 0 && Divider::of(&self.layers.states[start - 1]).is_none() {
                start -= 1;
            }
            attempt!(budget.spend((end - start) as u64 / (4 * STATES_PER_UNIT)));

            let leaving = (frontier.opens | frontier.closes) >> site.splice.at;
            each!(0..site.splice.outs, |out| if leaving >> out & 1 == 1 {
                route.join(self.plan.order.cells[cells as usize], sides >> (2 * out) & 3);
            });
            let mut index = start;
            'found: while index < end {
                let state = State::of(&self.layers.states[index]);
                state.frontier.sweep(site, &mut ways);
                each!(0..ways.len, |way| {
                    let Frontier { opens, closes } = ways.frontiers[way];
                    if opens == frontier.opens && closes == frontier.closes {
                        let before = skips.wrapping_sub((way == 0 && ways.can_skip) as u16);
                        let routes = state.routes(self.plan.tally, before);
                        if which < routes {
                            (frontier, skips) = (state.frontier, before);
                            break 'found;
                        }
                        which -= routes;
                    }
                });
                index += 1;
            }
        }
        route.follow(moves);
        Ok(())
    }
}
