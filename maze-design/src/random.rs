//! Chance that is the same on every platform: whole numbers only, and none as wide as a pointer.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// Only the raw stream of a generator is stable, so the range is cut here.
    pub fn below(&mut self, end: usize) -> usize {
        ((u64::from(self.0.next_u32()) * end as u64) >> 32) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.below(items.clone().count()))
    }

    /// How much worse a change may be and still be taken. Each unit is `odds` times rarer.
    pub fn tolerance(&mut self, odds: usize) -> u32 {
        (0..u8::MAX).take_while(|_| self.one_in(odds)).count() as u32
    }
}
