//! x
#![no_std]
pub use const_maze_core::*;
