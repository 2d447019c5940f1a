//! How hard a stage tries in a turn, with the kind of board that needs it.
//!
//! A change here cannot change a verdict, a count or a door time. It can change the time taken, and
//! which route or reason is given. To see what each stage spends, print a `Meter` with `{:?}`, as
//! `cargo bench --bench stages` does for a pack.

use super::Question;
use super::inquiry::Inquiry;
use super::schedule::{Stage, Status};
use crate::engine::sweep::{Plan, Tally, units};
use crate::rules::survey::Survey;

// The turns of the stages.

/// The first turn of the passages, of mending or of the search has this many units for each cell.
const FIRST_UNITS_PER_CELL: u64 = 2;

/// About what the search takes for each further route, where they are plenty, as in an open hall.
const UNITS_PER_ROUTE: u128 = 64;

// The sweep.

/// The widest beam of orders that is worth its time.
pub(super) const MOST_DRAFTS: u64 = 256;

/// The first beam in the search for a route. It is enough for most boards of rooms.
pub(super) const FIRST_BEAM: u64 = 16;

/// A count is of no use unless it is exact, so its first beam is what a board of 6×6 to 9×9 needs.
const FIRST_COUNT_BEAM: (u64, u64) = (256, 4096);

/// More states than fit in any memory that a sweep is lent.
pub(super) const MOST_BEAM: u64 = 1 << 22;

/// The states of a whole sweep, divided by this, are a guess at its widest layer. The guess is high
/// enough on any board but a very small one.
const SWEEP_PER_WIDEST_LAYER: u64 = 4;

/// A sweep that keeps no old layers gets room for this many: two are in use, and they vary in size.
pub(super) const WORKING_LAYERS: u64 = 4;

/// The widest beam for a memory of `capacity` states. The rest is for a layer to grow into.
pub(super) const fn widest_beam(capacity: usize) -> usize {
    capacity * 2 / 3
}

/// A count keeps all lengths in one tally if that has at most this many entries for each length that
/// is likely to occur.
const ENTRIES_PER_LENGTH: usize = 2;

/// With fewer lengths than this, as near the longest route of a small board, a state for each is quicker.
const LEAST_LENGTHS: usize = 4;

/// Split the range from the shortest route to the longest into this many parts. Steps in the lowest
/// part count as short: partial routes then mostly fail by being too long, so that is worth pruning.
const PARTS_OF_RANGE: u16 = 3;

/// Door times are taken in turn, until the work so far reaches the guessed cost of one sweep for them
/// all, divided by this. Most boards are done by then, but bricks and pillars have many hard ones.
const SWEEP_COST_PER_WAIT: u64 = 2;

/// With up to this many states for each cell, as on most boards of up to 16×16, that sweep is quicker
/// than to take even a few door times in turn.
const NARROW: u64 = 128;

/// If a route may skip at most this many cells more than the best cover does, as near the longest
/// route, the prices prune enough states to pay for themselves.
const TIGHT: u16 = 10;

impl Inquiry<'_> {
    /// The stage whose turn it is.
    pub const fn next_stage(&mut self) -> Stage {
        if matches!(self.question, Question::DoorTimes)
            && matches!(self.schedule.status(Stage::Times), Status::Waiting)
            && self.is_one_sweep_due()
        {
            self.schedule.set_status(Stage::Times, Status::Ready);
        }
        self.schedule.next()
    }

    /// Whether to sweep for all the door times that are left, in place of taking them in turn.
    const fn is_one_sweep_due(&self) -> bool {
        self.order.states <= NARROW * self.floor.open as u64
            || self.sweep_units(&self.times_plan()) / SWEEP_COST_PER_WAIT <= self.schedule.total
    }

    /// The work for a turn of mending or of deciding passages: four times that of its last turn.
    pub const fn allowance(&self, stage: Stage) -> u64 {
        FIRST_UNITS_PER_CELL * self.floor.open as u64 * self.schedule.effort(stage).pow(2)
    }

    /// The same for the search, which lists routes one by one. If a route is known, and to list as many
    /// as are wanted looks cheaper than a sweep, it gets that much more.
    pub const fn search_allowance(&self) -> u64 {
        let mut units = FIRST_UNITS_PER_CELL * self.floor.open as u64;
        let one_by_one = self.limit().saturating_mul(UNITS_PER_ROUTE);
        if self.first_route.is_some() && one_by_one < self.sweep_units(&self.sweep_plan()) as u128 {
            units += one_by_one as u64;
        }
        units.saturating_mul(self.schedule.effort(Stage::Search).pow(2))
    }

    /// The drafts that a turn of ordering keeps.
    pub const fn drafts(&self) -> usize {
        min!(self.schedule.effort(Stage::Order), MOST_DRAFTS) as usize
    }

    /// The states that a turn of sweeping keeps. Each turn has four times those of the last.
    pub const fn beam(&self) -> u64 {
        let (least, most) = FIRST_COUNT_BEAM;
        let first = if self.is_exact_count() {
            min!(max!(self.widest_layer(), least), most)
        } else {
            FIRST_BEAM
        };
        min!(first * self.schedule.effort(Stage::Sweep).pow(2), MOST_BEAM)
    }

    /// Whether the next turn could keep more states than this one, in a memory of `capacity`.
    pub const fn can_widen_beam(&self, capacity: usize) -> bool {
        // An exact count has no beam, and uses all its memory. If it was lent less than it asked
        // for, the memory limit is reached, and another turn would only repeat this one.
        let widest = if self.is_exact_count() {
            capacity as u64 / WORKING_LAYERS + 1
        } else {
            widest_beam(capacity) as u64
        };
        self.beam() < min!(widest, MOST_BEAM)
    }

    /// A guess at the states of the widest layer, if none are dropped.
    pub const fn widest_layer(&self) -> u64 {
        self.order.states / SWEEP_PER_WIDEST_LAYER
    }

    /// How to sweep for the steps in question.
    pub const fn sweep_plan(&self) -> Plan {
        let is_exact = self.is_exact_count();
        let mut plan = Plan {
            tally: if self.is_counting() { Tally::OneCount } else { Tally::Lengths },
            steps: self.steps,
            spread: 0,
            // A beam needs the prices for its ranks anyway. A count uses them only where they pay.
            prunes_by_prices: !self.prices.is_empty() && (!is_exact || self.is_tight(self.steps)),
            prunes_by_lines: self.is_short(),
            beam: if is_exact { None } else { Some(self.beam() as usize) },
            keeps_layers: !is_exact,
        };
        // In the middle of the range, as on an open board, each frontier has routes of most lengths.
        // Near the shortest or the longest route it has few, and most of a full tally would be empty.
        let leeway = min!(self.steps - self.survey.shortest, self.survey.at_most - self.steps);
        let lengths = leeway as usize / 2 + 1;
        if is_exact
            && !plan.prunes_by_prices
            && lengths >= LEAST_LENGTHS
            && ENTRIES_PER_LENGTH * lengths >= plan.entries(self.floor.open)
        {
            plan.tally = Tally::Counts;
        }
        plan
    }

    /// How to sweep for all the door times that are not known yet.
    pub const fn times_plan(&self) -> Plan {
        let fewest = self.fewest_undecided();
        Plan {
            tally: Tally::Lengths,
            steps: self.steps,
            spread: self.steps - fewest,
            prunes_by_prices: !self.prices.is_empty() && self.is_tight(fewest),
            prunes_by_lines: false,
            beam: None,
            keeps_layers: false,
        }
    }

    const fn is_short(&self) -> bool {
        let Survey { shortest, at_most, .. } = self.survey;
        PARTS_OF_RANGE * (self.steps - shortest) < at_most - shortest
    }

    const fn is_tight(&self, steps: u16) -> bool {
        self.cover.passages() <= steps + TIGHT
    }

    /// A guess at the work of a sweep that drops no state.
    const fn sweep_units(&self, plan: &Plan) -> u64 {
        units(self.order.states, plan.state_words(self.floor.open))
    }
}
