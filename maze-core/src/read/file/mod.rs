//! Reading files as people save them, for games, the macro and the command.
//!
//! Bytes become characters in [`decode`](mod@decode), and lines in a [`source`]. The [`reader`]
//! then decides on the [`kind`] of file:
//!
//! - With headers, a [`scanner`] takes the input word by word: a [`title`], and then [`cases`], each
//!   a [`name`], a [`header`] and [`rows`].
//! - Without headers, the whole text is cut into [`grids`], and each is read as a [`bare`] one.
//!
//! Most functions here are generic or `#[inline]`, so only a crate that reads files compiles them.

mod bare;
mod cases;
mod decode;
mod error;
mod grids;
mod header;
mod kind;
mod name;
mod pack;
mod reader;
mod rows;
mod scanner;
mod source;
mod title;
mod words;

pub use bare::read_grid;
pub use decode::decode;
pub use error::ReadError;
pub(super) use name::is_spaced_symbols;
pub use pack::Pack;
#[cfg(feature = "alloc")]
pub use pack::PackReader;
