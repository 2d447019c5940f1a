#![cfg_attr(feature = "macros", doc = include_str!("../README.md"))]
#![cfg_attr(
    not(feature = "macros"),
    doc = "Proves whether a maze can be escaped in exactly T steps. Start at [`Maze`]."
)]
#![no_std]

pub use const_maze_core::*;

#[cfg(feature = "macros")]
#[doc = include_str!("../docs/macro.md")]
#[macro_export]
macro_rules! maze {
    ($($call:tt)*) => {
        $crate::__private::maze! { $crate $($call)* }
    };
}

/// What `maze!` expands to. Not public API.
#[cfg(feature = "macros")]
#[doc(hidden)]
pub mod __private {
    pub use const_maze_core::__private::*;
    pub use const_maze_macros::maze;
    pub use core::primitive::u32;
    pub use core::{include_bytes, include_str};
}

#[cfg(all(doctest, feature = "macros"))]
#[doc = include_str!("../docs/embedded.md")]
struct EmbeddedPage;
