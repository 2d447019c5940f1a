//! The states of a sweep between one cell and the next.

use core::iter::repeat_n;

use crate::base::hash::MIXER;
use crate::base::heap::Heap;

/// A hash map from states to tallies, which keeps them side by side in the order of insertion.
pub(super) struct Layer<H: Heap, T> {
    pub entries: H::List<(u128, T)>,
    /// Open addressing. A slot holds a position in `entries` plus one, or 0.
    slots: H::List<u32>,
}

impl<H: Heap, T> Layer<H, T> {
    pub fn new() -> Self {
        Self { entries: H::List::default(), slots: H::List::default() }
    }

    /// The most bytes that a layer reset for `capacity` entries takes, spare room included.
    pub fn bytes(capacity: usize) -> u64 {
        capacity.next_power_of_two() as u64 * (size_of::<(u128, T)>() + 2 * size_of::<u32>()) as u64
    }

    /// Empties the layer, to take at most `capacity` entries.
    pub fn reset(&mut self, capacity: usize) {
        H::clear(&mut self.entries);
        H::clear(&mut self.slots);
        self.slots.extend(repeat_n(0, 2 * capacity.next_power_of_two()));
    }

    #[inline]
    pub fn insert(&mut self, key: u128, tally: T, merge: impl FnOnce(&mut T, T)) {
        let folded = key as u64 ^ ((key >> 64) as u64).wrapping_mul(MIXER);
        let mut slot = (folded.wrapping_mul(MIXER) >> (64 - self.slots.len().ilog2())) as usize;
        while let Some(position) = self.slots[slot].checked_sub(1) {
            let entry = &mut self.entries[position as usize];
            if entry.0 == key {
                return merge(&mut entry.1, tally);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.entries.extend([(key, tally)]);
        self.slots[slot] = self.entries.len() as u32;
    }
}
