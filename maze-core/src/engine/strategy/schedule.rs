//! Which stage goes next.
//!
//! Nothing cheap tells which method will settle a board, so each gets a fixed share of the work, and
//! tries harder on each turn. That costs a small multiple of what the best one alone would.

#[derive(Clone, Copy)]
pub(super) enum Stage {
    Cover,
    Mend,
    Ends,
    Variation,
    Order,
    Times,
    Sweep,
    Search,
}

/// The stages in the order of their first turns, each with a weight on its work: the next turn goes
/// to the one whose work weighs least.
const STAGES: [(Stage, u64); 8] = [
    (Stage::Cover, 1),
    (Stage::Mend, 1),
    (Stage::Ends, 1),
    (Stage::Variation, 1),
    (Stage::Order, 2),
    (Stage::Times, 1),
    (Stage::Sweep, 1),
    (Stage::Search, 16),
];

/// What each stage has had so far.
pub(super) struct Schedule {
    turns: [u8; STAGES.len()],
    spent: [u64; STAGES.len()],
    /// Whether another turn would be of no use.
    is_idle: [bool; STAGES.len()],
}

impl Schedule {
    pub const FRESH: Self = {
        let mut is_idle = [false; STAGES.len()];
        // It waits for an order that is narrow enough.
        is_idle[Stage::Times as usize] = true;
        Self { turns: [0; STAGES.len()], spent: [0; STAGES.len()], is_idle }
    };

    /// Makes a stage wait, as if it had had `units` of work already.
    pub const fn delay(&mut self, stage: Stage, units: u64) {
        self.spent[stage as usize] += units;
    }

    /// The search is never idle, and in the end it settles anything.
    pub const fn next(&self) -> Stage {
        let (mut next, mut least) = (Stage::Search, u64::MAX);
        each!(0..STAGES.len(), |index| {
            let (stage, weight) = STAGES[index];
            let work = self.spent[stage as usize].saturating_mul(weight);
            if !self.is_idle[stage as usize] && work < least {
                (next, least) = (stage, work);
            }
        });
        next
    }

    /// How hard a stage is to try: 1 on its first turn, and twice as much on each later one.
    pub const fn effort(&self, stage: Stage) -> u64 {
        1 << min!(self.turns[stage as usize], 24)
    }

    pub const fn record(&mut self, stage: Stage, units: u64) {
        self.turns[stage as usize] = self.turns[stage as usize].saturating_add(1);
        self.spent[stage as usize] += max!(units, 1);
    }

    pub const fn is_idle(&self, stage: Stage) -> bool {
        self.is_idle[stage as usize]
    }

    pub const fn set_idle(&mut self, stage: Stage, is_idle: bool) {
        self.is_idle[stage as usize] = is_idle;
    }

    /// Turns to other steps on the same floor, for which its cover and its order still serve.
    pub const fn restart(&mut self) {
        each!(0..STAGES.len(), |index| if !matches!(
            STAGES[index].0,
            Stage::Cover | Stage::Order | Stage::Times
        ) {
            let index = STAGES[index].0 as usize;
            (self.turns[index], self.spent[index], self.is_idle[index]) = (0, 0, false);
        });
    }
}
