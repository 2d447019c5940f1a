//! Spreading keys over the slots of a table.

/// 2^64 divided by the golden ratio: multiplying by it spreads any bit over the high ones.
pub(crate) const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;
