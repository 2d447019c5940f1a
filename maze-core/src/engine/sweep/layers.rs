//! The states of a sweep: one layer after each junction, in a ring buffer.
//!
//! ```text
//! ... | layer | divider | layer | divider | newest layer | ...
//! ```
//!
//! A new layer overwrites the oldest ones, and if need be the part of the last one that has been read.
//! Every record, a state or a divider, has the same number of words, and at least three.

use super::cut::{Exits, MAX_WIDTH, Splice};
use super::frontier::{Frontier, Site};
use super::tally::Target;
use crate::base::hash::MIXER;

/// The words of a [`State`]. Its tally follows them.
pub(super) const STATE_WORDS: usize = 2;

/// The partial routes that share a frontier.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub frontier: Frontier,
    /// The skipped cells that entry 0 of its tally stands for.
    pub skips: u16,
    /// How unpromising it looks to a beam. It is 0 until its layer is pruned.
    pub rank: u16,
}

impl State {
    #[inline]
    const fn words(self) -> [u64; STATE_WORDS] {
        let Frontier { opens, closes } = self.frontier;
        [opens | (self.rank as u64) << MAX_WIDTH, closes | (self.skips as u64) << MAX_WIDTH]
    }
}

/// What follows each layer: the junction that was swept next.
#[derive(Clone, Copy)]
pub(super) struct Divider {
    pub site: Site,
    pub exits: Exits,
}

#[derive(Clone, Copy)]
pub(super) struct Layer {
    /// The place of its first word.
    first: usize,
    pub len: usize,
    /// The records before it that have not been overwritten.
    intact: usize,
}

impl Layer {
    const EMPTY: Self = Self { first: 0, len: 0, intact: 0 };
}

pub(super) struct Layers<'a> {
    pub memory: &'a mut [u64],
    /// The words of a record, and the records that fit.
    stride: usize,
    capacity: usize,
    pub newest: Layer,
    /// A hash table of the newest layer while it is made. A slot holds a place plus one, or 0.
    slots: &'a mut [u32],
    /// It uses `1 << bits` slots.
    bits: u32,
    /// The most states that the newest layer can get: all that can arise, or all that the table holds.
    most_states: usize,
    /// Whether some state was lost that might have led to a route.
    pub has_dropped: bool,
}

impl<'a> Layers<'a> {
    /// The number of `slots` is a power of two, and at least 2.
    pub const fn new(memory: &'a mut [u64], slots: &'a mut [u32], stride: usize) -> Self {
        let capacity = memory.len() / stride;
        let memory = memory.split_at_mut(capacity * stride).0;
        Self {
            memory,
            stride,
            capacity,
            newest: Layer::EMPTY,
            slots,
            bits: 0,
            most_states: 0,
            has_dropped: false,
        }
    }

    /// Leaves one layer, with the one empty partial route.
    pub const fn reset(&mut self) {
        self.newest = Layer::EMPTY;
        self.has_dropped = false;
        self.most_states = 1;
        let empty = State { frontier: Frontier::EMPTY, skips: 0, rank: 0 };
        if let Some(Target { at, .. }) = self.push(empty, 0) {
            each!(at..self.stride, |place| self.memory[place] = (place == at) as u64);
        }
    }

    /// Drops every state.
    pub const fn give_up(&mut self) {
        self.has_dropped = true;
        self.newest.len = 0;
    }

    /// The place of the record `index` after the start of a layer, for up to one turn of the ring.
    #[inline]
    pub const fn place(&self, layer: &Layer, index: usize) -> usize {
        let place = layer.first + index * self.stride;
        if place < self.memory.len() { place } else { place - self.memory.len() }
    }

    #[inline]
    pub const fn state(&self, place: usize) -> State {
        const CROSSINGS: u64 = (1 << MAX_WIDTH) - 1;
        let (first, second) = (self.memory[place], self.memory[place + 1]);
        State {
            frontier: Frontier { opens: first & CROSSINGS, closes: second & CROSSINGS },
            skips: (second >> MAX_WIDTH) as u16,
            rank: (first >> MAX_WIDTH) as u16,
        }
    }

    /// Makes `state`, with the tally of the state at `place`, number `index` of the newest layer.
    #[inline]
    pub const fn move_to(&mut self, index: usize, state: State, place: usize, tally_words: usize) {
        let to = self.place(&self.newest, index);
        [self.memory[to], self.memory[to + 1]] = state.words();
        if to != place {
            each!(STATE_WORDS..STATE_WORDS + tally_words, |word| self.memory[to + word] =
                self.memory[place + word]);
        }
    }

    /// Ends the newest layer, which always leaves room for this. The third word of the divider also
    /// gets the layer's length, by which [`Self::before`] finds its start.
    pub const fn divide(&mut self, Divider { site, exits }: Divider) {
        let Site {
            splice: Splice { rotation, at, ins, outs },
            width,
            is_end,
            is_past_ends,
            may_end,
        } = site;
        let place = self.place(&self.newest, self.newest.len);
        let [a, b, c, d] = exits.cells;
        self.memory[place] = u64::from_le_bytes([
            rotation,
            at,
            ins,
            outs,
            width,
            is_end as u8,
            is_past_ends as u8,
            may_end as u8,
        ]);
        self.memory[place + 1] = a as u64 | (b as u64) << 16 | (c as u64) << 32 | (d as u64) << 48;
        self.memory[place + 2] =
            self.newest.len as u64 | (u32::from_le_bytes(exits.sides) as u64) << 32;
    }

    /// The divider that follows a layer.
    pub const fn divider(&self, layer: &Layer) -> Divider {
        let place = self.place(layer, layer.len);
        let [rotation, at, ins, outs, width, is_end, is_past_ends, may_end] =
            self.memory[place].to_le_bytes();
        let splice = Splice { rotation, at, ins, outs };
        let site = Site {
            splice,
            width,
            is_end: is_end == 1,
            is_past_ends: is_past_ends == 1,
            may_end: may_end == 1,
        };
        let cells = self.memory[place + 1];
        let cells =
            [cells as u16, (cells >> 16) as u16, (cells >> 32) as u16, (cells >> 48) as u16];
        let sides = ((self.memory[place + 2] >> 32) as u32).to_le_bytes();
        Divider { site, exits: Exits { sides, cells } }
    }

    /// The layer before a layer, unless some of it has been overwritten.
    pub const fn before(&self, layer: &Layer) -> Option<Layer> {
        if layer.intact == 0 {
            return None;
        }
        let len = self.memory[self.place(layer, self.capacity - 1) + 2] as u32 as usize;
        let Some(intact) = layer.intact.checked_sub(len + 1) else { return None };
        Some(Layer { first: self.place(layer, self.capacity - 1 - len), len, intact })
    }

    /// Begins a layer of at most `most` states, and returns the last one. Unless it `keeps_layers`,
    /// it goes back to the front of the memory whenever it can, and so stays in the cache.
    pub const fn begin(&mut self, most: usize, keeps_layers: bool) -> Layer {
        let last = self.newest;
        let (first, intact) = (self.place(&last, last.len + 1), last.intact + last.len + 1);
        let fits_in_front = most < last.first / self.stride && last.first < first;
        self.newest = if fits_in_front && !keeps_layers {
            Layer::EMPTY
        } else {
            Layer { first, len: 0, intact }
        };
        self.most_states = most;
        last
    }

    /// Prepares the layer that has begun for [`Self::find_or_push`].
    pub const fn clear_slots(&mut self) {
        self.bits = min!((self.most_states * 5 / 4 + 8).ilog2() + 1, self.slots.len().ilog2());
        let table = self.slots.split_at_mut(1 << self.bits).0;
        each!(0..table.len(), |slot| table[slot] = 0);
        // Probing needs an empty slot, and slows down as the table fills.
        self.most_states = table.len() - table.len() / 8 - 1;
    }

    /// Notes what the finished layer has overwritten.
    pub const fn end(&mut self) {
        self.newest.intact = min!(self.newest.intact, self.capacity - self.newest.len - 1);
    }

    /// Adds a state to the newest layer, and returns its tally. If there is no
    /// room beside the `unread` states of the last layer, it drops the state.
    #[inline]
    pub const fn push(&mut self, state: State, unread: usize) -> Option<Target> {
        // Both layers have a divider.
        if self.newest.len + unread + 2 >= self.capacity || self.newest.len >= self.most_states {
            self.has_dropped = true;
            return None;
        }
        let place = self.place(&self.newest, self.newest.len);
        self.newest.len += 1;
        [self.memory[place], self.memory[place + 1]] = state.words();
        Some(Target { at: place + STATE_WORDS, is_new: true })
    }

    /// The same, unless the layer has that state already.
    #[expect(clippy::inline_always, reason = "it is most of the sweep's innermost loop")]
    #[inline(always)]
    pub const fn find_or_push(&mut self, state: State, unread: usize) -> Option<Target> {
        let [first, second] = state.words();
        let mixed = first.wrapping_mul(MIXER).rotate_left(32) ^ second;
        let mut slot = (mixed.wrapping_mul(MIXER) >> (64 - self.bits)) as usize;
        while self.slots[slot] != 0 {
            let place = self.slots[slot] as usize - 1;
            if self.memory[place] == first && self.memory[place + 1] == second {
                return Some(Target { at: place + STATE_WORDS, is_new: false });
            }
            slot = (slot + 1) & ((1 << self.bits) - 1);
        }
        let Some(tally) = self.push(state, unread) else { return None };
        self.slots[slot] = (tally.at - STATE_WORDS) as u32 + 1;
        Some(tally)
    }
}
