//! Reading files as people save them, for games, the macro and the command. `docs/format.md` states
//! the rules.
//!
//! Bytes become characters in [`decode`](mod@decode), text in a [`source`], and lines in the
//! [`input`]. Three steps follow, and each knows nothing of the next:
//!
//! 1. [`classify`](super::classify) tells what a line can be, from its own text and the legend.
//! 2. The [`reader`] assembles levels. It looks past any [`title`] for a [`header`], which counts its
//!    [`rows`]. If there is none, the level is one of the [`grids`] that names and blank lines part.
//!    The [`terminator`] `0 0 0` may end the levels.
//! 3. After a refusal, [`diagnose`] looks for the likely cause. Only this step goes by looks.
//!
//! Most functions here are generic or `#[inline]`, so only a crate that reads files compiles them.

mod decode;
mod diagnose;
mod error;
mod grids;
mod header;
mod input;
mod pack;
mod reader;
mod rows;
mod source;
mod terminator;
mod title;

pub use decode::decode;
pub use error::ReadError;
#[cfg(feature = "alloc")]
pub use pack::PackReader;
pub use pack::{Pack, read_grid};
