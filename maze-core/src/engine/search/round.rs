//! One round of a search, from one restart to the next. Rounds set out from each end in turn.

/// How a round goes about its work.
#[derive(Clone, Copy)]
pub(super) enum Phase {
    /// The first round applies the costly rules only at its first fork. It settles most mazes.
    Dive,
    /// The next two, one from each end, apply every rule at every fork and follow the matching.
    Thorough,
    /// The rest also break ties arbitrarily, so that they do not retrace earlier ones.
    Shuffled,
}

#[derive(Clone, Copy)]
pub(super) struct Round {
    pub number: u32,
    pub phase: Phase,
    /// The forks examined since it began or last found a route.
    pub forks: u32,
    /// It is given up when `forks` passes this.
    pub allowance: u32,
    /// The routes that it has found, and the `earlier` ones.
    pub found: u32,
    /// On a maze with no door, the routes to the ends that were tried before this one.
    earlier: u32,
    /// The cells below this depth have led to a route, so they are no failures to remember.
    pub fruitful: u16,
}

impl Round {
    pub const fn first(allowance: u32, earlier: u32) -> Self {
        let phase = Phase::Dive;
        Self { number: 0, phase, forks: 0, allowance, found: earlier, earlier, fruitful: 0 }
    }

    pub const fn next(self) -> Self {
        let number = self.number + 1;
        let phase = if number <= 2 { Phase::Thorough } else { Phase::Shuffled };
        Self { number, phase, ..Self::first(self.allowance.saturating_mul(2), self.earlier) }
    }

    /// Whether it walks from the door to the start.
    pub const fn is_reversed(self) -> bool {
        self.number % 2 == 1
    }
}
