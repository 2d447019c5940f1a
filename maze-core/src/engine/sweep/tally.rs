//! What a state keeps about the partial routes that share its frontier.
//!
//! Routes are told apart by the number of cells that they have skipped. Every move changes colour, and
//! the colours of the ends are given, so the frontier decides whether that number is odd. Entry `i` of
//! a tally therefore stands for `2 * i` more skips than entry 0.

use core::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tally {
    /// A bit for each entry: whether there is such a route.
    Lengths,
    /// A count for each entry. It sticks at `u128::MAX`.
    Counts,
    /// The same with a single entry, so that a frontier has a state for each number of skips. That
    /// takes less memory if the frontiers have few.
    OneCount,
}

/// The count in two words, the low one first.
macro_rules! count {
    ($memory:expr, $at:expr) => {
        ($memory[$at] as u128 | ($memory[$at + 1] as u128) << 64)
    };
}

/// A tally to add to.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub at: usize,
    /// Whether it is to count as empty, whatever its memory holds.
    pub is_new: bool,
}

/// How the tallies of one sweep are stored. A tally is named by the place of its first word.
#[derive(Clone, Copy)]
pub(super) struct Format {
    pub tally: Tally,
    pub words: usize,
}

impl Format {
    pub const fn new(tally: Tally, entries: usize) -> Self {
        let words = match tally {
            Tally::Lengths => entries.div_ceil(64),
            Tally::Counts => 2 * entries,
            Tally::OneCount => 2,
        };
        Self { tally, words }
    }

    /// The two commonest formats each get their own copy of the sweep's inner loops, in which the
    /// compiler knows the format. This tells them apart: their words, or 0 for any other format.
    pub const fn known_words(self) -> usize {
        match self {
            Self { tally: Tally::Lengths, words: 1 } => 1,
            Self { tally: Tally::OneCount, .. } => 2,
            _ => 0,
        }
    }

    /// The same format, as a constant if it has these [known words](Self::known_words).
    #[inline]
    pub const fn known_as<const WORDS: usize>(self) -> Self {
        match WORDS {
            1 => Self { tally: Tally::Lengths, words: 1 },
            2 => Self { tally: Tally::OneCount, words: 2 },
            _ => self,
        }
    }

    /// The routes in one entry, or 1 if there are some and they are not counted.
    pub const fn get(self, memory: &[u64], at: usize, entry: usize) -> u128 {
        match self.tally {
            Tally::Lengths if entry / 64 < self.words => {
                (memory[at + entry / 64] >> (entry % 64) & 1) as u128
            }
            Tally::Counts | Tally::OneCount if 2 * entry < self.words => {
                count!(memory, at + 2 * entry)
            }
            _ => 0,
        }
    }

    /// The entries from the first that has a route to the last. It is empty if none has.
    #[inline]
    pub const fn occupied(self, memory: &[u64], at: usize) -> Range<i32> {
        if let Tally::OneCount = self.tally {
            // Such a state is made only for a route.
            return 0..1;
        }
        let (mut first, mut end) = (0, self.words);
        while first < end && memory[at + first] == 0 {
            first += 1;
        }
        if first == end {
            return 0..0;
        }
        while memory[at + end - 1] == 0 {
            end -= 1;
        }
        let (first, end) = match self.tally {
            Tally::Lengths => (
                64 * first as u32 + memory[at + first].trailing_zeros(),
                64 * end as u32 - memory[at + end - 1].leading_zeros(),
            ),
            Tally::Counts | Tally::OneCount => (first as u32 / 2, (end as u32).div_ceil(2)),
        };
        first.cast_signed()..end.cast_signed()
    }

    /// Adds some `entries` of the tally at `from` to those that lie `shift` further on in another.
    /// Of [`Tally::Lengths`] it adds the other entries too, as far as they fit.
    #[expect(clippy::inline_always, reason = "a known format folds it to a few instructions")]
    #[inline(always)]
    pub const fn add(
        self,
        memory: &mut [u64],
        from: usize,
        to: Target,
        entries: Range<i32>,
        shift: i32,
    ) {
        match self.tally {
            Tally::Lengths => self.add_bits(memory, from, to, shift),
            Tally::Counts => self.add_counts(memory, from, to, entries, shift),
            Tally::OneCount => {
                let before = if to.is_new { 0 } else { count!(memory, to.at) };
                let sum = before.saturating_add(count!(memory, from));
                memory[to.at] = sum as u64;
                memory[to.at + 1] = (sum >> 64) as u64;
            }
        }
    }

    #[inline]
    const fn add_counts(
        self,
        memory: &mut [u64],
        from: usize,
        to: Target,
        entries: Range<i32>,
        shift: i32,
    ) {
        if to.is_new {
            each!(0..self.words, |word| memory[to.at + word] = 0);
        }
        let from = from + 2 * entries.start.unsigned_abs() as usize;
        let to = to.at + 2 * (entries.start + shift).unsigned_abs() as usize;
        let words = 2 * (entries.end - entries.start).unsigned_abs() as usize;
        // With two slices of one length, the loop needs no bounds checks.
        let (before, after) = memory.split_at_mut(max!(from, to));
        let (source, target) = if from < to {
            (before.split_at(from).1, after)
        } else {
            (&*after, before.split_at_mut(to).1)
        };
        let source = source.split_at(words).0.as_chunks::<2>().0;
        let target = target.split_at_mut(words).0.as_chunks_mut::<2>().0;
        each!(0..source.len(), |entry| {
            let sum = count!(target[entry], 0).saturating_add(count!(source[entry], 0));
            target[entry] = [sum as u64, (sum >> 64) as u64];
        });
    }

    #[inline]
    const fn add_bits(self, memory: &mut [u64], from: usize, to: Target, shift: i32) {
        let (whole_words, bits) = ((shift >> 6) as isize, shift & 63);
        // A word before the first wraps round to one far past the last, and so reads as empty.
        let mut source = 0_usize.wrapping_add_signed(-whole_words);
        let before = source.wrapping_sub(1);
        let mut lower = if before < self.words { memory[from + before] } else { 0 };
        each!(to.at..to.at + self.words, |place| {
            let upper = if source < self.words { memory[from + source] } else { 0 };
            // Two shifts, as one by 64 would overflow.
            let shifted = upper << bits | lower >> 1 >> (63 - bits);
            memory[place] = if to.is_new { shifted } else { memory[place] | shifted };
            lower = upper;
            source = source.wrapping_add(1);
        });
    }

    /// Empties every entry but the `kept` ones.
    #[inline]
    pub const fn keep(self, memory: &mut [u64], at: usize, kept: &Range<i32>) {
        each!(0..self.words, |word| {
            let mask = if let Tally::Lengths = self.tally {
                let first = 64 * (word as u32).cast_signed();
                bits_from(kept.start - first) & !bits_from(kept.end - first)
            } else {
                let entry = (word as u32 / 2).cast_signed();
                if kept.start <= entry && entry < kept.end { u64::MAX } else { 0 }
            };
            memory[at + word] &= mask;
        });
    }
}

/// The bits of a word from `first` up, where that may lie outside the word.
#[inline]
const fn bits_from(first: i32) -> u64 {
    u64::MAX.unbounded_shl(max!(first, 0).cast_unsigned())
}

/// Of some `entries` whose entry 0 stands for `base` skips, those from `least` to `most` skips.
#[inline]
pub(super) const fn within(entries: &Range<i32>, base: i32, least: i32, most: i32) -> Range<i32> {
    // A shift rounds down, also below zero.
    max!(entries.start, (least - base + 1) >> 1)..min!(entries.end, ((most - base) >> 1) + 1)
}
