//! Memory that the caller supplies.
//!
//! The macro needs the strategy, but must not turn on this crate's `alloc` feature: Cargo's first
//! resolver would pass that on to the user's firmware, which would then need an allocator. So the
//! macro brings its own `Vec`.

use core::ops::DerefMut;

/// The most bytes that the tables of one question may take.
pub(crate) const MEMORY_LIMIT: u64 = 128 << 20;

/// A family of lists whose length is chosen at run time.
pub trait Heap {
    /// `Vec<T>`, in effect.
    type List<T>: DerefMut<Target = [T]>;

    /// `vec![value; len]`, which does not touch the memory if the value is all zeros.
    fn filled<T: Clone>(value: T, len: usize) -> Self::List<T>;
}

/// The heap of the `alloc` crate.
#[cfg(feature = "alloc")]
pub struct Vecs;

#[cfg(feature = "alloc")]
impl Heap for Vecs {
    type List<T> = alloc::vec::Vec<T>;

    fn filled<T: Clone>(value: T, len: usize) -> Self::List<T> {
        alloc::vec![value; len]
    }
}
