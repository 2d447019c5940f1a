//! The states of a sweep: one layer after each cell, of which as many are kept as fit.

use super::cut::{MAX_WIDTH, Splice};
use super::frontier::{Frontier, Site};
use crate::base::hash::MIXER;

/// A [`State`] as plain words, which an allocator can zero without touching them.
pub(crate) type Words = [u64; 4];

/// What is kept about the partial routes that share a frontier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tally {
    /// A state has a set: bit `i` is a route that has skipped `skips + 2 * i` cells. Every move
    /// changes colour, so the frontier decides whether that number is odd.
    Lengths,
    /// A state has the number of routes that have skipped `skips` cells. It sticks at `u128::MAX`.
    Routes,
}

/// The skips that one set of [`Tally::Lengths`] spans.
pub(super) const SPAN: u16 = 2 * u128::BITS as u16;

#[derive(Clone, Copy)]
pub(super) struct State {
    pub frontier: Frontier,
    pub skips: u16,
    /// Never zero.
    pub tally: u128,
}

impl State {
    #[inline]
    pub const fn of(&[opens, closes, low, high]: &Words) -> Self {
        Self {
            frontier: Frontier { opens, closes: closes % (1 << MAX_WIDTH) },
            skips: (closes >> MAX_WIDTH) as u16,
            tally: low as u128 | (high as u128) << 64,
        }
    }

    #[inline]
    pub const fn words(&self) -> Words {
        let Self { frontier: Frontier { opens, closes }, skips, tally } = *self;
        [opens, closes | (skips as u64) << MAX_WIDTH, tally as u64, (tally >> 64) as u64]
    }

    /// How many of these routes have skipped exactly `skips` cells, or 1 if they are not counted.
    pub const fn routes(&self, tally: Tally, skips: u16) -> u128 {
        match (tally, skips.wrapping_sub(self.skips)) {
            (Tally::Routes, 0) => self.tally,
            (Tally::Lengths, more @ 0..SPAN) if more % 2 == 0 => self.tally >> (more / 2) & 1,
            _ => 0,
        }
    }
}

/// What follows each layer: the cell that was swept next. It has the place of a tally of zero.
#[derive(Clone, Copy)]
pub(super) struct Divider {
    pub site: Site,
    /// For each crossing that leaves the cell, two bits for the side by which it does.
    pub sides: u8,
}

impl Divider {
    pub const fn of(words: &Words) -> Option<Self> {
        let &[packed, _, 0, 0] = words else { return None };
        let [turn, at, ins, outs, width, is_end, is_past_ends, sides] = packed.to_le_bytes();
        let splice = Splice { turn, at, ins, outs };
        let site = Site { splice, width, is_end: is_end == 1, is_past_ends: is_past_ends == 1 };
        Some(Self { site, sides })
    }

    const fn words(self) -> Words {
        let Site { splice: Splice { turn, at, ins, outs }, width, is_end, is_past_ends } =
            self.site;
        let bytes = [turn, at, ins, outs, width, is_end as u8, is_past_ends as u8, self.sides];
        [u64::from_le_bytes(bytes), 0, 0, 0]
    }
}

pub(super) struct Layers<'a> {
    pub states: &'a mut [Words],
    /// The newest layer is `states[start..end]`.
    pub start: usize,
    pub end: usize,
    /// A hash table of the newest layer while it is made. A slot holds a position plus one, or 0.
    /// Its length is a power of two.
    pub slots: &'a mut [u32],
    /// The table has `1 << bits` slots.
    bits: u32,
    /// Whether some state was lost that might have led to a route.
    pub has_dropped: bool,
}

impl<'a> Layers<'a> {
    pub const fn new(states: &'a mut [Words], slots: &'a mut [u32]) -> Self {
        Self { states, start: 0, end: 0, slots, bits: 0, has_dropped: false }
    }

    /// Leaves one layer, with the one empty partial route.
    pub const fn reset(&mut self) {
        self.states[0] = State { frontier: Frontier::EMPTY, skips: 0, tally: 1 }.words();
        (self.start, self.end, self.has_dropped) = (0, 1, false);
    }

    /// Ends the newest layer. [`Self::insert`] leaves room for this.
    pub const fn divide(&mut self, divider: Divider) {
        self.states[self.end] = divider.words();
    }

    /// Begins a layer that is about `growth` times the last, and returns where that one now is.
    ///
    /// If room is short, the older layers are forgotten. The last one moves to the back, so that the
    /// new one can grow from the front into the states that have been read.
    pub const fn begin(&mut self, growth: usize) -> (usize, usize) {
        let (mut last, len) = ((self.start, self.end), self.end - self.start);
        self.start = self.end + 1;
        if self.start + growth * len >= self.states.len() {
            last = (self.states.len() - len, self.states.len());
            each!(1..len + 1, |back| self.states[last.1 - back] = self.states[self.end - back]);
            self.start = 0;
        }
        self.end = self.start;
        self.bits = min!((growth * len * 5 / 4 + 8).ilog2() + 1, self.slots.len().ilog2());
        let table = self.slots.split_at_mut(1 << self.bits).0;
        each!(0..table.len(), |slot| table[slot] = 0);
        last
    }

    /// Adds a state to the newest layer, which must stay clear of the states from `unread` on.
    #[inline]
    pub const fn insert(&mut self, state: &State, tally: Tally, unread: usize) {
        let words = state.words();
        let mixed = words[0].wrapping_mul(MIXER).rotate_left(32) ^ words[1];
        let mut slot = (mixed.wrapping_mul(MIXER) >> (64 - self.bits)) as usize;
        while self.slots[slot] != 0 {
            let stored = &mut self.states[self.slots[slot] as usize - 1];
            if stored[0] == words[0] && stored[1] == words[1] {
                let old = stored[2] as u128 | (stored[3] as u128) << 64;
                let merged = match tally {
                    Tally::Lengths => old | state.tally,
                    Tally::Routes => old.saturating_add(state.tally),
                };
                (stored[2], stored[3]) = (merged as u64, (merged >> 64) as u64);
                return;
            }
            slot = (slot + 1) & ((1 << self.bits) - 1);
        }
        let limit = if unread > self.end { unread } else { self.states.len() };
        if self.end + 1 >= limit
            || self.end - self.start >= (1 << self.bits) - (1 << self.bits) / 8 - 1
        {
            self.has_dropped = true;
            return;
        }
        self.states[self.end] = words;
        self.end += 1;
        self.slots[slot] = self.end as u32;
    }
}
