//! Reading mazes: the one [grid] parser, and the [file](mod@file)s that hold grids and packs.
//! `docs/format.md` states the rules.

mod file;
pub(crate) mod grid;
mod parsing;
mod write;

#[cfg(feature = "alloc")]
pub use file::PackReader;
pub use file::{Pack, ReadError, read_grid};
pub use grid::{Legend, ParseError, ParseErrorKind, Tiles};
