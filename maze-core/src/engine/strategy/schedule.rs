//! Which stage goes next.
//!
//! Nothing cheap tells which method will settle a board. So each stage gets a fixed share of the
//! work, and tries harder on each turn. That costs a small multiple of what the best one alone would.

use super::{EVERY_ROUTE, Question};
use crate::engine::floor::Floor;

/// The effort of a stage stops doubling here, long before it would overflow.
const MOST_DOUBLINGS: u8 = 24;

/// A method, as the strategy uses it. [`stages`](super::stages) has the turn of each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    /// Decides passages, for routes that fill the floor or the cells of a first route.
    Passages,
    /// Finds the best cover, which bounds the steps.
    Cover,
    /// Mends that cover into a route.
    Mend,
    /// Surveys each way on from an end in a corridor by itself.
    Bottlenecks,
    /// Looks for a good order to sweep in.
    Order,
    /// Sweeps for all the door times that are left.
    Times,
    /// Sweeps for the steps in question.
    Sweep,
    /// Searches depth first.
    Search,
}

impl Stage {
    /// Of stages that are equally due, the earlier goes first.
    pub const ALL: [Self; 8] = [
        Self::Passages,
        Self::Cover,
        Self::Mend,
        Self::Bottlenecks,
        Self::Order,
        Self::Times,
        Self::Sweep,
        Self::Search,
    ];

    /// A stage gets a share of the work that is one over its weight.
    const fn weight(self) -> u64 {
        match self {
            // It only prepares for the sweep.
            Self::Order => 2,
            // It has had the opening already. It stays for routes with many cells to spare, and
            // because it cannot run out of memory, so that in the end it settles anything.
            Self::Search => 16,
            _ => 1,
        }
    }
}

/// Whether a stage can use another turn, or why not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Status {
    /// With more work it may get further.
    Ready,
    /// It needs what another stage may yet find: a cover, an order that is good enough, or a route.
    Waiting,
    /// It has done all that it can.
    Finished,
    /// It would need more memory than it is lent, or larger tables than it has.
    OutOfMemory,
    /// Its result failed a check. This takes a bug, and tests panic instead.
    #[cfg(not(test))]
    Faulty,
}

/// What one stage has had so far.
#[derive(Clone, Copy)]
struct Account {
    turns: u8,
    units: u64,
    status: Status,
}

impl Account {
    const FRESH: Self = Self { turns: 0, units: 0, status: Status::Ready };
}

pub(super) struct Schedule {
    accounts: [Account; Stage::ALL.len()],
    /// The work of all the turns on this floor.
    pub total: u64,
}

impl Schedule {
    pub const FRESH: Self = {
        let mut schedule = Self { accounts: [Account::FRESH; Stage::ALL.len()], total: 0 };
        schedule.set_status(Stage::Times, Status::Waiting);
        schedule
    };

    /// The ready stage whose work weighs least. The search is always ready.
    pub const fn next(&self) -> Stage {
        let (mut next, mut least) = (Stage::Search, u64::MAX);
        each!(0..Stage::ALL.len(), |index| {
            let stage = Stage::ALL[index];
            let Account { units, status, .. } = self.accounts[stage as usize];
            let work = units.saturating_mul(stage.weight());
            if matches!(status, Status::Ready) && work < least {
                next = stage;
                least = work;
            }
        });
        next
    }

    /// How hard a stage is to try: 1 on its first turn, and twice as much on each later one.
    pub const fn effort(&self, stage: Stage) -> u64 {
        1 << min!(self.accounts[stage as usize].turns, MOST_DOUBLINGS)
    }

    pub const fn turns(&self, stage: Stage) -> u8 {
        self.accounts[stage as usize].turns
    }

    pub const fn status(&self, stage: Stage) -> Status {
        self.accounts[stage as usize].status
    }

    pub const fn set_status(&mut self, stage: Stage, status: Status) {
        self.accounts[stage as usize].status = status;
    }

    /// Gives these stages no more turns.
    pub const fn finish(&mut self, stages: &[Stage]) {
        each!(0..stages.len(), |index| self.set_status(stages[index], Status::Finished));
    }

    /// Records a turn. Even one that spent nothing costs a unit, so that the next stage gets its go.
    pub const fn add_turn(&mut self, question: Question, stage: Stage, units: u64) {
        let account = &mut self.accounts[stage as usize];
        // A sweep whose beam is full costs about three times all its earlier turns. If this one cost
        // less than twice, the next will likely be exact, so it need not wait. Staggered pillars take
        // twice as long without that, two steps past the longest route.
        let is_levelling_off = matches!(stage, Stage::Sweep)
            && !matches!(question, Question::Routes { limit: EVERY_ROUTE, .. })
            && units < 2 * account.units;
        account.turns = account.turns.saturating_add(1);
        account.units += if is_levelling_off { 1 } else { max!(units, 1) };
        self.total += units;
        // One sweep may find all door times, so the search for its order gets a quarter more work.
        if matches!(question, Question::DoorTimes) && !matches!(stage, Stage::Order) {
            let order = &mut self.accounts[Stage::Order as usize];
            order.units = order.units.saturating_sub(units / 4);
        }
    }

    /// On a small board the first turns are most of the work. So the stages that are unlikely to
    /// settle a question are held back, as if they had had some turns already.
    pub const fn hold_back(&mut self, question: Question, floor: &Floor) {
        const UNLIKELY: &[Stage] = &[Stage::Cover, Stage::Mend, Stage::Bottlenecks, Stage::Search];
        let cells = floor.open as u64;
        match question {
            // Only a sweep can count many routes. The others can at best show that there are none.
            Question::Routes { limit: EVERY_ROUTE, .. } => self.delay(UNLIKELY, 6 * cells),
            // Most door times leave cells to spare, and the search finds those at once. Then an order
            // tells whether one sweep would find all the rest. A few units set that sequence.
            Question::DoorTimes => {
                self.delay(&[Stage::Order], 1);
                self.delay(&[Stage::Cover, Stage::Mend, Stage::Sweep], 3);
                self.delay(&[Stage::Bottlenecks], cells);
            }
            // A floor of corridors is quick to sweep.
            _ if floor.is_mostly_corridors() => self.delay(UNLIKELY, 2 * cells),
            // Few boards have a bottleneck that matters, and it takes a survey to find out.
            _ => self.delay(&[Stage::Bottlenecks], cells),
        }
    }

    const fn delay(&mut self, stages: &[Stage], units: u64) {
        each!(0..stages.len(), |index| self.accounts[stages[index] as usize].units += units);
    }

    /// Starts afresh on the same floor. The stages that do not depend on the steps in question keep
    /// their accounts.
    pub const fn restart(&mut self) {
        each!(0..Stage::ALL.len(), |index| {
            let stage = Stage::ALL[index];
            if !matches!(stage, Stage::Cover | Stage::Order | Stage::Times) {
                self.accounts[stage as usize] = Account::FRESH;
            }
        });
    }
}
