//! Reading files as people save them, for games, the macro and the command.
//!
//! Each line of the [`input`] is [classified](classify) once, by its own text, by what was read last
//! and by the next line. The [`reader`] then assembles each level: a [`case`], whose header counts
//! its rows, or else a run of rows for the grid parser. Doubt may refuse a file, but never picks
//! another reading. Only [`diagnose`] guesses, and only at the wording of an error.
//!
//! A *case* is a level with a header, as the judge calls it. A *mark* is what a row holds in the
//! place of one cell, and a *stranger* is a mark that is no cell.
//!
//! Most functions here are generic or `#[inline]`, so only a crate that reads files compiles them.

mod case;
mod classify;
mod diagnose;
mod error;
mod input;
mod name;
mod pack;
mod reader;
mod words;

pub(super) use classify::header_in;
pub use error::ReadError;
pub(super) use name::is_drawn;
#[cfg(feature = "alloc")]
pub use pack::PackReader;
pub use pack::{Pack, read_grid};
