//! Reading mazes: the one [grid] parser, and the [file](mod@file)s that hold grids and packs.

pub(crate) mod file;
pub(crate) mod grid;

pub use grid::{ParseError, ParseErrorKind};
