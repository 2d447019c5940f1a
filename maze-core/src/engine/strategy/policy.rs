//! Every choice of method, and every share of the work, with the kind of board that needs it.
//!
//! A change here can make a question slower, but cannot change its answer. To see the effect of one,
//! run `cargo bench --bench stages`.

use super::Question;
use super::inquiry::Inquiry;
use super::schedule::{Stage, Status};
use crate::engine::sweep::{Plan, Tally, units};
use crate::model::grid::{Grid, MAX_WORDS};

// The opening search.

/// Up to this many cells the search is quick enough by itself, so `Maze` uses nothing else, and
/// matches `SmallMaze` unit for unit.
pub(super) const SMALL_BOARD: u16 = 64;

/// Up to this many cells, every stage fits in 64 KiB of stack.
pub(super) const MEDIUM_BOARD: u16 = 256;

/// The least work of the opening. It settles every 6×6 board known, and const evaluation can hardly
/// afford more.
const LEAST_OPENING: u64 = 2000;

/// The opening for an exact count, which the search can give only if the routes are few.
pub(super) const COUNT_OPENING: u64 = 16;

/// Lets the search walk the length of a route on a medium board about twice. If that finds nothing,
/// the other stages are quicker.
const VERDICT_OPENING_PER_STEP: u64 = 8;

/// The work of the opening for `Maze`. It lets the search walk from the start to the door once.
pub(super) const fn opening(grid: &Grid<MAX_WORDS>, question: Question) -> u64 {
    match question {
        Question::Routes { steps, .. } if grid.cells() > MEDIUM_BOARD => {
            max!(steps as u64 * MAX_WORDS as u64, LEAST_OPENING)
        }
        _ => LEAST_OPENING,
    }
}

/// The same for `Solver` and the macro, whose other stages have more memory and can start sooner.
pub(super) fn opening_with_heap(
    grid: &Grid<MAX_WORDS>,
    question: Question,
    wants_moves: bool,
) -> u64 {
    let units = opening(grid, question);
    match question {
        _ if grid.cells() <= SMALL_BOARD => units,
        // A search for all door times seldom finishes, and leaves nothing if it stops.
        Question::DoorTimes => 0,
        // If the moves are wanted it gets all its units, so that they are those that a `const` finds.
        Question::Routes { steps, .. } if grid.cells() <= MEDIUM_BOARD && !wants_moves => {
            units.min(VERDICT_OPENING_PER_STEP * u64::from(steps))
        }
        _ => units,
    }
}

/// After this much work on a large board, a `Maze` with no budget takes a larger stack.
pub(super) const WORK_BEFORE_LARGE_STACK: u64 = 200_000;

// The shares of the stages.

/// The effort of a stage stops doubling here, long before it would overflow.
pub(super) const MOST_DOUBLINGS: u8 = 24;

/// A stage gets a share of the work that is one over its weight.
pub(super) const fn weight(stage: Stage) -> u64 {
    match stage {
        // It only prepares for the sweep.
        Stage::Order => 2,
        // It has had the opening already. It stays for routes with many cells to spare, and because
        // it needs no memory, so that in the end it settles anything.
        Stage::Search => 16,
        _ => 1,
    }
}

/// A floor with at most this many passages to a hundred cells is mostly corridors, as in a braided
/// maze or among 30% of scattered walls. A bare corridor has 100, and an open hall nearly 200.
const CORRIDOR_PASSAGES: u64 = 140;

/// The first turn of mending or searching has this many units for each cell: about one try.
const FIRST_UNITS_PER_CELL: u64 = 2;

/// About what the search takes for each further route, where they are plenty, as in an open hall.
const UNITS_PER_ROUTE: u128 = 64;

/// The pairs of doorways that are tried. A ring of rooms has one. A maze of corridors has many, but
/// is quick to sweep.
pub(super) const MOST_DOORWAY_PAIRS: u8 = 3;

// The sweep.

/// The widest beam of orders that is worth its time.
pub(super) const MOST_DRAFTS: u64 = 256;

/// The first beam in the search for a route. It is enough for most boards of rooms.
const FIRST_BEAM: u64 = 16;

/// A count is of no use unless it is exact, so its first beam is what a board of 6×6 to 9×9 needs.
const FIRST_COUNT_BEAM: (u64, u64) = (256, 4096);

/// A beam that is full takes about three times the work of all the narrower ones before it. One that
/// takes less than this many times is seldom full, so the next will likely hold every state, and goes
/// first. That settles bricks and pillars two steps past the longest route.
const LEVELLING_OFF: u64 = 2;

/// More states than fit in any memory that a sweep is lent.
const MOST_BEAM: u64 = 1 << 22;

/// With up to this many states for each cell, as on most boards of up to 16×16, one sweep for all the
/// door times is quicker than to take even a few in turn.
const NARROW: u64 = 128;

/// On a wider board, door times are taken in turn until that has cost one part in so many of one sweep
/// for them all. Most boards are done by then, but bricks and pillars have many hard ones.
const PATIENCE_PER_SWEEP: u64 = 2;

/// One part in so many of that work is also granted to the search for an order.
const WORK_PER_ORDERING: u64 = 4;

/// If a route may skip at most this many cells more than the best cover does, as near the longest
/// route, the prices prune enough states to pay for themselves.
const TIGHT: u16 = 10;

impl Inquiry<'_> {
    /// On a small board the first turns are most of the work, so the likeliest stage takes them.
    pub const fn give_head_start(&mut self) {
        let cells = self.floor.open as u64;
        // Few boards have a bottleneck that matters, and it takes a survey to find out.
        self.schedule.delay(Stage::Bottlenecks, cells);
        if self.is_exact_count() {
            // Only a sweep can count many routes. The others can at best show that there are none.
            self.schedule.delay(Stage::Cover, 4 * cells);
            self.schedule.delay(Stage::Mend, 8 * cells);
            self.schedule.delay(Stage::Bottlenecks, 8 * cells);
            self.schedule.delay(Stage::Search, cells);
        } else if let Question::DoorTimes = self.question {
            // Most door times leave cells to spare, and the search finds those at once. Then an order
            // tells whether one sweep would find all the rest. These delays only set that sequence.
            self.schedule.delay(Stage::Order, 1);
            self.schedule.delay(Stage::Cover, 3);
            self.schedule.delay(Stage::Mend, 3);
            self.schedule.delay(Stage::Sweep, 3);
        } else if 100 * self.floor.passages() as u64 <= CORRIDOR_PASSAGES * cells {
            // Corridors are quick to sweep.
            self.schedule.delay(Stage::Cover, 2 * cells);
            self.schedule.delay(Stage::Mend, 3 * cells);
            self.schedule.delay(Stage::Search, cells / 4);
        }
    }

    /// The work for a turn of mending. Each turn has four times that of the last.
    pub const fn mending_allowance(&self) -> u64 {
        FIRST_UNITS_PER_CELL * self.floor.open as u64 * self.schedule.effort(Stage::Mend).pow(2)
    }

    /// The same for the search, which meets routes one by one. If there is a route, and to meet as
    /// many as are wanted looks quicker than a sweep, it has the time for that.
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
            min!(max!(self.order.states / 4, least), most)
        } else {
            FIRST_BEAM
        };
        min!(first * self.schedule.effort(Stage::Sweep).pow(2), MOST_BEAM)
    }

    /// How to sweep for the steps in question.
    pub const fn sweep_plan(&self) -> Plan {
        let is_exact = self.is_exact_count();
        let mut plan = Plan {
            tally: if self.is_counting() { Tally::OneCount } else { Tally::Lengths },
            steps: self.steps,
            spread: 0,
            // A beam ranks its states by their prices, so it has them at hand anyway.
            bounds_skips: !self.prices.is_empty() && (!is_exact || self.is_tight(self.steps)),
            // With many cells to spare, the trouble is to arrive in time.
            bounds_visits: self.survey.is_short(self.steps),
            beam: if is_exact { None } else { Some(self.beam() as usize) },
            keeps_layers: !is_exact,
        };
        // In the middle of the range, as on an open board, each frontier has routes of most lengths.
        // Near the shortest or the longest route it has few, and most of a full tally would be empty.
        let leeway = min!(self.steps - self.survey.shortest, self.survey.at_most - self.steps);
        let lengths = leeway as usize / 2 + 1;
        if is_exact && !plan.bounds_skips && 2 * lengths >= plan.entries(self.floor.open) {
            plan.tally = Tally::Counts;
        }
        plan
    }

    /// How to sweep for all the door times that are not known yet.
    pub const fn times_plan(&self) -> Plan {
        let (known, mut fewest) = (self.findings.door_times(), self.survey.shortest);
        while known.contains(fewest as u32) || self.survey.objection(fewest as u32).is_some() {
            fewest += 1;
        }
        Plan {
            tally: Tally::Lengths,
            steps: self.steps,
            spread: self.steps - fewest,
            bounds_skips: !self.prices.is_empty() && self.is_tight(fewest),
            bounds_visits: false,
            beam: None,
            keeps_layers: false,
        }
    }

    const fn is_tight(&self, steps: u16) -> bool {
        self.cover.passages() <= steps + TIGHT
    }

    /// A guess at the work of a sweep that drops no state.
    const fn sweep_units(&self, plan: &Plan) -> u64 {
        units(self.order.states, plan.state_words(self.floor.open))
    }

    /// Enters a turn of `units` in the schedule, with what it tells about the turns to come.
    pub const fn charge(&mut self, stage: Stage, units: u64) {
        let earlier = self.schedule.units(stage);
        self.schedule.add_turn(stage, units);
        if matches!(stage, Stage::Sweep) && units < LEVELLING_OFF * earlier {
            self.schedule.hasten(stage, units);
        }
        if matches!(self.question, Question::DoorTimes) {
            self.work_toward_one_sweep(stage, units);
        }
    }

    /// The work of taking door times in turn uses up the patience for that.
    const fn work_toward_one_sweep(&mut self, stage: Stage, units: u64) {
        if !matches!(stage, Stage::Order) {
            self.schedule.hasten(Stage::Order, units / WORK_PER_ORDERING);
        }
        let is_narrow = self.order.states <= NARROW * self.floor.open as u64;
        if matches!(self.schedule.status(Stage::Times), Status::Waiting)
            && (is_narrow
                || self.sweep_units(&self.times_plan()) / PATIENCE_PER_SWEEP <= self.schedule.total)
        {
            self.schedule.set_status(Stage::Times, Status::Ready);
        }
    }
}
