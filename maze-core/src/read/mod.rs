//! Reading mazes: the one [grid] parser, and the [file](mod@file)s that hold grids and packs.
//!
//! Each module uses only those before it in this order: `grid`, `words`, `classify`, `file`.

mod classify;
pub(crate) mod file;
pub(crate) mod grid;
mod parsing;
mod words;
mod write;

#[cfg(feature = "alloc")]
pub use file::PackReader;
pub use file::{Pack, ReadError, decode, read_grid};
pub use grid::{Legend, ParseError, ParseErrorKind, Tiles};
