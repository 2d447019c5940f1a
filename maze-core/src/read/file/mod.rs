//! Reading files as people save them, for games, the macro and the command.
//!
//! The [`input`] gives lines. Each is [classified](classify) once, by its own text, by what was read
//! last and by the next line that is not blank. The [`reader`] then assembles the levels: the rows
//! that a [`header`] counts, or else a run of rows, which goes to the grid parser.
//!
//! Doubt may refuse a file, but never picks another reading. Only [`diagnose`] guesses, and only at
//! the wording of an error.
//!
//! Most functions here are generic or `#[inline]`, so only a crate that reads files compiles them.

mod classify;
mod diagnose;
mod error;
mod header;
mod input;
mod name;
mod pack;
mod reader;
mod run;
mod words;

pub use error::ReadError;
pub(super) use name::is_drawn;
#[cfg(feature = "alloc")]
pub use pack::PackReader;
pub use pack::{Pack, read_grid};
