//! Recovering a route, by going back through the layers from its last state.
//!
//! Where the layers have been overwritten, the sweep runs again up to there.

use super::frontier::{Frontier, Ways};
use super::layers::{Divider, Layer};
use super::{Skipped, Sweep, Terrain, units};
use crate::base::budget::Budget;
use crate::engine::floor::{Floor, Passage};
use crate::{Move, OutOfBudget};

/// To look at a state takes about this many times less work than to sweep it.
const LOOKS_PER_SWEEP: u64 = 4;

/// A partial route, as number `which` of those that have its frontier and its skips.
struct Partial {
    frontier: Frontier,
    skips: i32,
    which: u128,
}

impl Sweep<'_> {
    /// Writes one of the [routes](Self::routes): number `which`, from 0.
    pub(in crate::engine) const fn trace(
        &mut self,
        which: u128,
        moves: &mut [Move],
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let Terrain { floor, order, .. } = self.terrain;
        let mut route = Floor::EMPTY;
        route.reset(floor);
        let mut partial = Partial { frontier: Frontier::EMPTY, skips: self.skips(), which };
        // An earlier trace may have swept again, and stopped short.
        let is_at_end = self.swept == order.len;
        let mut next_layer = if is_at_end { self.layers.before(&self.layers.newest) } else { None };
        each!(0..order.len, |back| {
            let swept = order.len - 1 - back;
            let layer = if let Some(layer) = next_layer {
                layer
            } else {
                attempt!(self.run_until(swept, budget));
                self.layers.newest
            };
            attempt!(budget.spend(units(layer.len as u64 / LOOKS_PER_SWEEP, 0)));
            let divider @ Divider { site, exits } = self.layers.divider(&layer);
            each!(0..site.splice.outs, |out| {
                if partial.frontier.taken() >> (site.splice.at + out) & 1 == 1 {
                    let junction = order.junctions[swept as usize];
                    let mut onward = Some(Passage::new(junction, exits.sides[out as usize]));
                    while let Some(exit) = onward {
                        route.join(exit.cell(), exit.side());
                        onward = floor.onward(exit);
                    }
                }
            });
            self.step_back(&mut partial, &layer, &divider);
            next_layer = self.layers.before(&layer);
        });
        route.follow(moves);
        Ok(())
    }

    /// Changes a partial route into the one in `layer` from which it came.
    const fn step_back(&self, partial: &mut Partial, layer: &Layer, divider: &Divider) {
        let (skipped, mut ways) = (Skipped::at(divider), Ways::NONE);
        each!(0..layer.len, |index| {
            let place = self.layers.place(layer, index);
            let frontier = self.layers.state(place).frontier;
            frontier.sweep(divider.site, &mut ways);
            each!(0..ways.len, |way| {
                let Frontier { opens, closes } = ways.frontiers[way];
                if opens == partial.frontier.opens && closes == partial.frontier.closes {
                    let skips = partial.skips - skipped.on(&ways, way);
                    let routes = self.routes_at(place, skips);
                    if partial.which < routes {
                        *partial = Partial { frontier, skips, which: partial.which };
                        return;
                    }
                    partial.which -= routes;
                }
            });
        });
    }
}
