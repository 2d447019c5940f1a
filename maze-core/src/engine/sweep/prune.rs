//! Making a layer smaller. Pruning loses no route that is wanted. Thinning, for a beam search, may.

use super::cut::Cut;
use super::forecast::Forecast;
use super::layers::{STATE_WORDS, State};
use super::tally::within;
use super::{Plan, Sweep, Terrain};
use crate::engine::cover::SKIP;

/// The ranks above the best that thinning tells apart.
const RANKS: usize = 64;

/// A route with skips to spare must use them along the way, or it ends up too long. So a beam prefers
/// states that have used the same share of their spare skips as of the floor. This many skips do not
/// count as spare, since obstacles ahead may force them.
const RESERVE: i32 = 12;

impl Sweep<'_> {
    /// Forgets the routes that will be too short or too long, and then thins the layer to the beam.
    /// No cover of the whole floor costs less than `least_cost`.
    pub(super) const fn prune<const WORDS: usize>(
        &mut self,
        forecast: &Forecast,
        cut: &Cut,
        least_cost: i32,
    ) {
        const SKIP_COST: i32 = SKIP as i32;
        let Terrain { floor, guide, .. } = self.terrain;
        let Plan { spread, prunes_by_prices, prunes_by_lines, beam, .. } = self.plan;
        let (skips, unswept) = (self.skips(), self.unswept_cells as i32);

        // A state is promising if it takes the crossings that the guide takes, and if its skips, past
        // and to come, cost about `on_schedule`.
        let mut guided = 0;
        each!(0..cut.width as usize, |place| {
            let crossing = cut.crossings[place];
            guided |= (guide.has(crossing.cell(), crossing.side()) as u64) << place;
        });
        let spare = max!(SKIP_COST * (skips - RESERVE) - least_cost, 0);
        let on_schedule = least_cost + spare * (floor.open as i32 - unswept) / floor.open as i32;

        let mut best_rank = u16::MAX;
        let (format, mut kept) = (self.format.known_as::<WORDS>(), 0);
        each!(0..self.layers.newest.len, |index| {
            let place = self.layers.place(&self.layers.newest, index);
            let (state, tally) = (self.layers.state(place), place + STATE_WORDS);
            let cost_to_come = if prunes_by_prices { forecast.cost(state.frontier) } else { 0 };
            let visits_to_come = if prunes_by_lines { forecast.visits(state.frontier) } else { 0 };
            let least = skips - (unswept - visits_to_come);
            let most = skips + spread as i32 - (max!(cost_to_come, 0) + SKIP_COST - 1) / SKIP_COST;

            let occupied = format.occupied(self.layers.memory, tally);
            let entries = within(&occupied, state.skips as i32, least, most);
            if entries.start >= entries.end {
                continue;
            }
            if entries.end - entries.start < occupied.end - occupied.start {
                format.keep(self.layers.memory, tally, &entries);
            }
            let mut rank = 0;
            if beam.is_some() {
                let cost = SKIP_COST * (state.skips as i32 + 2 * entries.start) + cost_to_come;
                let astray = (state.frontier.taken() ^ guided).count_ones();
                rank = (2 * cost.abs_diff(on_schedule) + astray) as u16;
                best_rank = min!(best_rank, rank);
            }
            self.layers.move_to(kept, State { rank, ..state }, place, format.words);
            kept += 1;
        });
        self.layers.newest.len = kept;
        if let Some(beam) = beam
            && kept > beam
        {
            self.thin(beam, best_rank);
        }
    }

    /// Keeps the `beam` states of the lowest ranks, and drops the others, of which there are some.
    /// The lowest rank is `best`.
    const fn thin(&mut self, beam: usize, best: u16) {
        let layer = self.layers.newest;
        let mut counts = [0; RANKS];
        each!(0..layer.len, |index| {
            counts[above(best, &self.layers.state(self.layers.place(&layer, index)))] += 1;
        });

        // The worst rank that is kept, and how many states of that rank there is room for.
        let (mut worst, mut room) = (0, beam);
        while counts[worst] < room {
            room -= counts[worst];
            worst += 1;
        }
        let mut kept = 0;
        each!(0..layer.len, |index| {
            let place = self.layers.place(&layer, index);
            let state = self.layers.state(place);
            let rank = above(best, &state);
            if rank < worst || (rank == worst && room > 0) {
                room -= (rank == worst) as usize;
                self.layers.move_to(kept, state, place, self.format.words);
                kept += 1;
            }
        });
        self.layers.newest.len = kept;
        self.layers.has_dropped = true;
    }
}

/// How far the rank of a state is above the `best`, as far as thinning tells ranks apart.
#[inline]
const fn above(best: u16, state: &State) -> usize {
    min!((state.rank - best) as usize, RANKS - 1)
}
