//! The parser and the solver behind `const-maze`. Depend on that crate, which re-exports this one.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

// The layers. Each uses only those above it.

#[macro_use]
mod base;

#[macro_use]
mod model;

mod answer;

mod read;

mod rules;

mod engine;

mod face;

mod expansion;

pub use answer::*;
pub use base::budget::OutOfBudget;
#[allow(unused_imports)]
pub use face::*;
pub use model::*;
pub use read::*;

/// What the macro and the command share. Not public API: it changes without notice.
#[doc(hidden)]
pub mod __private {
    pub use crate::base::heap::Heap;
    #[cfg(feature = "alloc")]
    pub use crate::base::heap::Vecs;
    pub use crate::engine::strategy::Strategy;
    pub use crate::expansion::*;
}
