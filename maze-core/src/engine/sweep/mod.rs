//! The sweep: it takes the cells one at a time, and decides for each which of its sides the route
//! crosses. Partial routes that cross the [cut] between swept and unswept cells in the same way have
//! the same futures, so only a [tally](Tally) is kept for each such [frontier]. The work grows
//! exponentially with the width of the cut, and hardly at all with how hard the maze is to search.
//!
//! ```text
//! for each cell, in an order that keeps the cut narrow:
//!     expand: follow each state every way that a route can treat the cell
//!     prune:  forget the routes that, by the forecast, will be too short or too long
//!     thin:   if more states are left than the beam holds, drop the least promising
//! ```
//!
//! A sweep that has dropped nothing is exhaustive. One that has can still find routes, and
//! [`trace`] recovers them, but it proves nothing by finding none.

mod cut;
mod forecast;
mod frontier;
mod layers;
mod order;
mod trace;

pub(super) use layers::{Tally, Words};
pub(super) use order::{Draft, Link, Order};

use super::cover::{Prices, SKIP};
use super::floor::{Floor, Side};
use crate::OutOfBudget;
use crate::base::budget::Budget;
use cut::Cut;
use forecast::Forecast;
use frontier::{Site, Ways};
use layers::{Divider, Layers, SPAN, State};

/// About this many states take as long to sweep past a cell as a fork takes to examine.
const STATES_PER_UNIT: u64 = 16;

/// The ranks that thinning tells apart.
const RANKS: usize = 64;

/// The cost that the beam keeps in hand for obstacles ahead. Any more to spare it spends evenly, or
/// it would reach the last cell with routes that are all too long.
const RESERVE: i32 = 12 * SKIP as i32;

/// With more cost than this to spare, prices prune too few states to pay for themselves.
const TIGHT: i32 = 10 * SKIP as i32;

/// What a sweep knows of a number of routes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Count {
    Exact(u128),
    /// Some states were dropped, so there may be more.
    AtLeast(u128),
}

/// What to sweep, and for which routes.
pub(super) struct Plan<'a> {
    pub floor: &'a Floor,
    pub order: &'a Order,
    pub prices: &'a Prices<'a>,
    /// The beam keeps close to these passages.
    pub guide: &'a Floor,
    pub tally: Tally,
    /// Fewer than the open cells.
    pub steps: u16,
    /// Routes of up to this many steps less are wanted too. They cannot be traced.
    pub spread: u16,
    /// Whether they leave so many cells unvisited that routes are more likely too long than too short.
    pub is_short: bool,
    /// The most states in a layer.
    pub beam: usize,
    /// Whether to give up at the first state that is dropped.
    pub is_strict: bool,
}

pub(super) struct Sweep<'a> {
    plan: Plan<'a>,
    layers: Layers<'a>,
    /// The cells that have been swept.
    swept: u16,
}

impl<'a> Sweep<'a> {
    /// The number of `slots` is a power of two.
    pub const fn new(plan: Plan<'a>, states: &'a mut [Words], slots: &'a mut [u32]) -> Self {
        Self { plan, layers: Layers::new(states, slots), swept: 0 }
    }

    /// Sweeps the whole board.
    pub const fn run(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        self.run_until(self.plan.floor.open, budget)
    }

    /// The routes of `steps` that were found. Under [`Tally::Lengths`] it is 1 if there are any.
    pub const fn routes(&self, steps: u16) -> Count {
        let skips = self.plan.floor.open - 1 - steps;
        let mut routes = 0;
        each!(self.layers.start..self.layers.end, |index| {
            routes |= State::of(&self.layers.states[index]).routes(self.plan.tally, skips);
        });
        if self.layers.has_dropped { Count::AtLeast(routes) } else { Count::Exact(routes) }
    }

    /// The cells that a route of the plan's steps skips.
    const fn skips(&self) -> u16 {
        self.plan.floor.open - 1 - self.plan.steps
    }

    /// Sweeps that many cells from the beginning, or fewer if no state is left.
    const fn run_until(&mut self, cells: u16, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let Plan { floor, order, prices, guide, spread, is_short, is_strict, .. } = self.plan;
        let (mut cut, mut forecast) = (Cut::EMPTY, Forecast::new(floor, prices));
        let least_cost = forecast.cost(frontier::Frontier::EMPTY);
        let slack = SKIP as i32 * (self.skips() + spread) as i32 - least_cost;
        // A beam needs the ranks. Otherwise only a forecast that binds is worth its time.
        let is_worth_pruning = !is_strict || is_short || (!prices.is_empty() && slack <= TIGHT);
        self.layers.reset();
        self.swept = 0;
        while self.swept < floor.open && self.layers.start < self.layers.end {
            let cell = order.cells[self.swept as usize];
            let Some(splice) = cut.splice(floor, cell) else {
                // An order is made of splices that fit, but if one did not, this would prove nothing.
                self.layers.has_dropped = true;
                self.layers.end = self.layers.start;
                break;
            };
            let (is_end, is_past_ends) = (floor.is_end(cell), forecast.ends_left == 0);
            let site = Site { splice, width: cut.width, is_end, is_past_ends };
            cut = cut.after(floor, cell, splice);
            let (mut sides, mut outs) = (0, 0);
            each!(0..splice.outs, |out| {
                let side = (cut.crossings[(splice.at + out) as usize] as Side & 3) ^ 2;
                (sides, outs) = (sides | side << (2 * out), outs | 1 << side);
            });
            self.layers.divide(Divider { site, sides });
            if self.swept == cells {
                break;
            }

            let states = (self.layers.end - self.layers.start) as u64;
            attempt!(budget.spend(states.div_ceil(STATES_PER_UNIT)));
            self.swept += 1;
            forecast.pass(floor, guide, prices, cell, outs, &cut);
            self.expand(site);
            if is_worth_pruning {
                self.prune(&forecast, least_cost);
            }
            let is_over = self.layers.end - self.layers.start > self.plan.beam;
            self.layers.has_dropped |= is_over;
            if is_strict && self.layers.has_dropped {
                self.layers.end = self.layers.start;
            } else if is_over {
                self.thin();
            }
        }
        Ok(())
    }

    const fn expand(&mut self, site: Site) {
        let (tally, most) = (self.plan.tally, self.skips() + self.plan.spread);
        // A route that has skipped fewer will be too long, even if it skips every cell that is left.
        let least = match tally {
            Tally::Routes => self.skips().saturating_sub(self.plan.floor.open - self.swept),
            Tally::Lengths => 0,
        };
        let (first, end) = self.layers.begin(if site.splice.outs > 2 { 4 } else { 2 });
        let mut ways = Ways::NONE;
        each!(first..end, |index| {
            let state = State::of(&self.layers.states[index]);
            let unread = if first > self.layers.start { index + 1 } else { 0 };
            state.frontier.sweep(site, &mut ways);
            each!(0..ways.len, |way| {
                let mut next = State { frontier: ways.frontiers[way], ..state };
                if way == 0 && ways.can_skip {
                    next.skips += 1;
                    if matches!(tally, Tally::Lengths) && next.skips.is_multiple_of(2) {
                        (next.skips, next.tally) = (next.skips - 2, next.tally << 1);
                        if state.tally >> (u128::BITS - 1) == 1 {
                            let carry = State { skips: next.skips + SPAN, tally: 1, ..next };
                            self.layers.insert(&carry, tally, unread);
                        }
                    }
                }
                if next.tally != 0 && least <= next.skips && next.skips <= most {
                    self.layers.insert(&next, tally, unread);
                }
            });
        });
    }

    /// Also ranks each state, by how far its cost is from the pace and its crossings from the cover.
    /// The ranks go in the slots, which are idle until the next cell.
    const fn prune(&mut self, forecast: &Forecast, least_cost: i32) {
        let Plan { floor, tally, spread, is_short, is_strict, prices, .. } = self.plan;
        let in_all = self.skips() as i32;
        let unswept = (floor.open - self.swept) as i32;
        let skip = SKIP as i32;
        let spare = max!(skip * in_all - least_cost - RESERVE, 0);
        let pace = least_cost + spare * self.swept as i32 / floor.open as i32;
        let (start, mut kept) = (self.layers.start, self.layers.start);
        each!(start..self.layers.end, |index| {
            let mut state = State::of(&self.layers.states[index]);
            let cost = if prices.is_empty() { 0 } else { forecast.cost(state.frontier) };
            let visits = if is_short { forecast.visits(state.frontier) } else { 0 };
            // The skips so far must lie in this window, counted from the state's own.
            let low = in_all - (unswept - visits) - state.skips as i32;
            let high =
                in_all + spread as i32 - (max!(cost, 0) + skip - 1) / skip - state.skips as i32;
            let mut skips = state.skips as i32;
            if high < 0 {
                continue;
            } else if matches!(tally, Tally::Lengths) {
                let (below, above) = (max!(low + 1, 0) / 2, max!(127 - high / 2, 0));
                state.tally &= u128::MAX.unbounded_shl(below.cast_unsigned()) & u128::MAX >> above;
                if state.tally == 0 {
                    continue;
                }
                skips += 2 * state.tally.trailing_zeros().cast_signed();
            } else if low > 0 {
                continue;
            }
            if !is_strict {
                let astray = (state.frontier.opens | state.frontier.closes) ^ forecast.covered;
                let loss = (skip * skips + cost).abs_diff(pace);
                self.layers.slots[kept - start] = 2 * loss + astray.count_ones();
            }
            self.layers.states[kept] = state.words();
            kept += 1;
        });
        self.layers.end = kept;
    }

    const fn thin(&mut self) {
        let Layers { start, end, .. } = self.layers;
        let (ranks, mut best, mut counts) = (&mut *self.layers.slots, u32::MAX, [0; RANKS]);
        each!(0..end - start, |index| best = min!(best, ranks[index]));
        each!(0..end - start, |index| {
            ranks[index] = min!(ranks[index] - best, RANKS as u32 - 1);
            counts[ranks[index] as usize] += 1;
        });
        let (mut worst, mut room) = (0, self.plan.beam as u32);
        while counts[worst as usize] < room {
            (worst, room) = (worst + 1, room - counts[worst as usize]);
        }
        let mut kept = start;
        each!(0..end - start, |index| {
            let rank = ranks[index];
            if rank < worst || (rank == worst && room > 0) {
                room -= (rank == worst) as u32;
                self.layers.states[kept] = self.layers.states[start + index];
                kept += 1;
            }
        });
        self.layers.end = kept;
    }
}
