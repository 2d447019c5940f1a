//! The sweep: frontier DP, as in Knuth's Simpath.
//!
//! It takes the junctions one at a time, and decides for each which of its corridors the route takes.
//! Partial routes that cross the [cut] between swept and unswept cells in the same way have the same
//! futures, so only a [tally] is kept for each such [frontier]. The work grows exponentially with the
//! width of the cut, and hardly at all with how hard the maze is to search.
//!
//! ```text
//! for each junction, in an order that keeps the cut narrow:
//!     expand: follow each state every way that a route can treat the junction
//!     prune:  forget the routes that, by the forecast, will be too short or too long
//!     thin:   if more states are left than the beam holds, drop the least promising
//! ```
//!
//! A sweep that has dropped nothing gives [`Count::Exact`]. One that has can still find routes, and
//! [`trace`] recovers them, but it gives only [`Count::AtLeast`].

mod cut;
mod forecast;
mod frontier;
mod layers;
mod order;
mod prune;
mod tally;
#[cfg(test)]
pub(super) mod tests;
mod trace;

pub(super) use order::{Draft, Link, Order};
pub(super) use tally::Tally;

use super::cover::Prices;
use super::floor::Floor;
use crate::OutOfBudget;
use crate::base::budget::Budget;
use crate::base::set::Index;
use cut::Cut;
use forecast::Forecast;
use frontier::{Frontier, Site, Ways};
use layers::{Divider, Layers, STATE_WORDS, State};
use tally::{Format, within};

/// The work on a state is measured in words: those of the state, plus this many for hashing it.
const WORDS_OF_OVERHEAD: u64 = 12;

/// About this many words of such work make a unit of the budget.
const WORDS_PER_UNIT: u64 = 256;

/// What a sweep knows of a number of routes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Count {
    Exact(u128),
    /// Some states were dropped, so there may be more.
    AtLeast(u128),
}

/// Which routes a sweep is for, and how it is to go about it.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub tally: Tally,
    /// The steps of the routes that are wanted, which must be fewer than the open cells.
    pub steps: u16,
    /// Routes of up to this many steps less are wanted too, if they have the same parity. They cannot
    /// be traced.
    pub spread: u16,
    /// Whether to prune the routes that will skip too many cells.
    pub prunes_by_prices: bool,
    /// Whether to prune those that will visit too many.
    pub prunes_by_lines: bool,
    /// The most states in a layer. With no beam, the sweep gives up once a layer does not fit.
    pub beam: Option<usize>,
    /// Whether to keep the old layers as far as they fit, which makes tracing quick.
    pub keeps_layers: bool,
}

impl Plan {
    /// The entries that a tally needs on a floor of `open` cells.
    pub const fn entries(&self, open: u16) -> usize {
        // The routes of one layer differ by no more than they may skip, or may visit.
        let (most_skips, most_visits) = (open - 1 - self.steps + self.spread, self.steps + 1);
        min!(most_skips, most_visits) as usize / 2 + 1
    }

    /// The words of memory that a state takes.
    pub const fn state_words(&self, open: u16) -> usize {
        STATE_WORDS + Format::new(self.tally, self.entries(open)).words
    }
}

/// The work of sweeping `states` of `state_words` each past a junction.
pub(super) const fn units(states: u64, state_words: usize) -> u64 {
    states.saturating_mul(WORDS_OF_OVERHEAD + state_words as u64).div_ceil(WORDS_PER_UNIT)
}

/// A floor, and what is known about it.
#[derive(Clone, Copy)]
pub(super) struct Terrain<'a> {
    /// It is connected. If it has a door, it has no dead end but that and the start.
    pub floor: &'a Floor,
    pub order: &'a Order,
    pub prices: &'a Prices<'a>,
    /// A beam prefers the states that keep close to these passages.
    pub guide: &'a Floor,
}

/// Calls the copy of a method that is for the sweep's [format](Format::known_words).
macro_rules! with_known_words {
    ($sweep:ident.$method:ident $arguments:tt) => {
        match $sweep.format.known_words() {
            1 => $sweep.$method::<1> $arguments,
            2 => $sweep.$method::<2> $arguments,
            _ => $sweep.$method::<0> $arguments,
        }
    };
}

pub(super) struct Sweep<'a> {
    terrain: Terrain<'a>,
    plan: Plan,
    format: Format,
    layers: Layers<'a>,
    /// The junctions that have been swept.
    swept: u16,
    /// The cells that have not.
    unswept_cells: u16,
}

impl<'a> Sweep<'a> {
    /// The number of `slots` is a power of two, and at least 2.
    pub const fn new(
        terrain: Terrain<'a>,
        plan: Plan,
        memory: &'a mut [u64],
        slots: &'a mut [u32],
    ) -> Self {
        let open = terrain.floor.open;
        let format = Format::new(plan.tally, plan.entries(open));
        let layers = Layers::new(memory, slots, plan.state_words(open));
        Self { terrain, plan, format, layers, swept: 0, unswept_cells: open }
    }

    /// Sweeps the whole floor.
    pub const fn run(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        self.run_until(self.terrain.order.len, budget)
    }

    /// The routes of `steps` that were found. Under [`Tally::Lengths`] it is 1 if there are any.
    pub const fn routes(&self, steps: u16) -> Count {
        let (skips, mut routes) = (self.terrain.floor.open - 1 - steps, 0);
        // Every state of the last layer has the empty frontier, and at most one has those skips.
        each!(0..self.layers.newest.len, |index| {
            routes |= self.routes_at(self.layers.place(&self.layers.newest, index), skips as i32);
        });
        if self.layers.has_dropped { Count::AtLeast(routes) } else { Count::Exact(routes) }
    }

    /// The partial routes of the state at `place` that have skipped exactly `skips` cells.
    const fn routes_at(&self, place: usize, skips: i32) -> u128 {
        let more = skips - self.layers.state(place).skips as i32;
        if more < 0 || more % 2 == 1 {
            return 0;
        }
        self.format.get(self.layers.memory, place + STATE_WORDS, more.unsigned_abs() as usize / 2)
    }

    /// The cells that a route of the plan's steps skips.
    const fn skips(&self) -> i32 {
        (self.terrain.floor.open - 1 - self.plan.steps) as i32
    }

    /// With no door, a route may end on any cell of the colour that its steps lead to.
    const fn may_end_on(&self, cell: Index) -> bool {
        let floor = self.terrain.floor;
        let changes_colour = floor.is_dark(cell) != floor.is_dark(floor.start);
        !floor.has_door() && cell != floor.start && changes_colour == (self.plan.steps % 2 == 1)
    }

    /// Sweeps that many junctions from the beginning, or fewer if no state is left. If it stops short
    /// of the end, it writes the divider after its last layer too, as a trace needs that.
    const fn run_until(&mut self, junctions: u16, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let Terrain { floor, order, prices, .. } = self.terrain;
        let Plan { prunes_by_prices, prunes_by_lines, beam, .. } = self.plan;
        let (mut cut, mut ends_left) = (Cut::EMPTY, 1 + floor.has_door() as u8);
        let mut forecast = Forecast::new(floor, prices);
        let least_cost = forecast.cost(Frontier::EMPTY);
        self.layers.reset();
        self.swept = 0;
        self.unswept_cells = floor.open;
        while self.swept < order.len && self.layers.newest.len > 0 {
            let cell = order.junctions[self.swept as usize];
            let Some(splice) = cut.splice(floor, cell) else {
                // An order is made of splices that fit. If one did not, the sweep would prove nothing.
                self.layers.give_up();
                break;
            };
            let site = Site {
                splice,
                width: cut.width,
                is_end: floor.is_end(cell),
                is_past_ends: ends_left == 0,
                may_end: self.may_end_on(cell),
            };
            let exits;
            (cut, exits) = cut.after(floor, cell, splice);
            let divider = Divider { site, exits };
            self.layers.divide(divider);
            if self.swept == junctions {
                break;
            }

            attempt!(
                budget.spend(units(self.layers.newest.len as u64, STATE_WORDS + self.format.words))
            );
            let skipped = Skipped::at(&divider);
            ends_left -= site.is_end as u8;
            self.swept += 1;
            self.unswept_cells -= skipped.all();
            with_known_words!(self.expand(site, &skipped));
            if prunes_by_prices || prunes_by_lines || beam.is_some() {
                forecast.pass(floor, prices, cell, &exits, splice.outs);
                forecast.look_from(&cut, floor, prices);
                with_known_words!(self.prune(&forecast, &cut, least_cost));
            }
            if beam.is_none() && self.layers.has_dropped {
                self.layers.give_up();
            }
        }
        Ok(())
    }

    /// Makes the next layer.
    const fn expand<const WORDS: usize>(&mut self, site: Site, skipped: &Skipped) {
        // A route that has skipped fewer will be too long, even if it skips every cell that is left.
        let least = max!(self.skips() - self.unswept_cells as i32, 0);
        let most = self.skips() + self.plan.spread as i32;
        let (format, mut ways) = (self.format.known_as::<WORDS>(), Ways::NONE);
        let last =
            self.layers.begin(self.layers.newest.len * site.most_ways(), self.plan.keeps_layers);
        let can_merge = site.can_merge();
        if can_merge {
            self.layers.clear_slots();
        }
        each!(0..last.len, |index| {
            let from = self.layers.place(&last, index);
            let state = self.layers.state(from);
            let occupied = format.occupied(self.layers.memory, from + STATE_WORDS);
            state.frontier.sweep(site, &mut ways);
            each!(0..ways.len, |way| {
                let skips = state.skips as i32 + skipped.on(&ways, way);
                let entries = within(&occupied, skips, least, most);
                if entries.start >= entries.end {
                    continue;
                }
                // Equal frontiers must get the same base, or they would not merge. It is the least
                // number of skips that has their parity.
                let base = if let Tally::OneCount = format.tally {
                    skips
                } else {
                    least + ((skips - least) & 1)
                };
                let next = State {
                    frontier: ways.frontiers[way],
                    skips: base.unsigned_abs() as u16,
                    rank: 0,
                };
                let unread = last.len - index;
                let to = if can_merge {
                    self.layers.find_or_push(next, unread)
                } else {
                    self.layers.push(next, unread)
                };
                if let Some(to) = to {
                    let shift = (skips - base) >> 1;
                    format.add(self.layers.memory, from + STATE_WORDS, to, entries, shift);
                }
            });
        });
        self.layers.end();
    }
}

/// The cells that a route skips at one junction.
struct Skipped {
    /// For each set of the exits that a route can take, the cells in the others.
    corridors: [u16; 16],
    splice: cut::Splice,
}

impl Skipped {
    const fn at(Divider { site, exits }: &Divider) -> Self {
        let mut corridors = [0; 16];
        each!(0..1 << site.splice.outs, |taken| {
            let untaken: usize = !taken & 0b1111;
            each_bit!(untaken, |out| corridors[taken] += exits.cells[out as usize]);
        });
        Self { corridors, splice: site.splice }
    }

    /// The junction, and all the corridors that are swept with it.
    const fn all(&self) -> u16 {
        1 + self.corridors[0]
    }

    /// The cells that one of the `ways` skips.
    #[inline]
    const fn on(&self, ways: &Ways, way: usize) -> i32 {
        let exits = (1 << self.splice.outs) - 1;
        let taken = (ways.frontiers[way].taken() >> self.splice.at) & exits;
        self.corridors[taken as usize % 16] as i32 + (way == 0 && ways.can_skip) as i32
    }
}
