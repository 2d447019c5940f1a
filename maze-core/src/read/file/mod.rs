//! Reading files as people save them, for games, the macro and the command.
//!
//! Bytes become characters in [`decode`](mod@decode), and lines in a [`source`]. The [`reader`]
//! then decides between the two kinds of file:
//!
//! - With headers, a [`scanner`] takes the input word by word: a [`title`], and then [`cases`], each
//!   a [`name`], a [`header`] and [`rows`].
//! - Without headers, the whole text is cut into [`grids`].
//!
//! Most functions here are generic or `#[inline]`, so only a crate that reads files compiles them.

mod cases;
mod decode;
mod error;
mod grids;
mod header;
mod name;
mod pack;
mod reader;
mod rows;
mod scanner;
mod source;
mod title;
mod words;

pub use decode::decode;
pub use error::ReadError;
pub use pack::Pack;
#[cfg(feature = "alloc")]
pub use pack::PackReader;

use crate::{Legend, Maze};
use error::{Cause, Fault};
use grids::{Grids, grid_in};
use scanner::Scanner;
use source::Str;

/// Reads the text of a file that holds one bare grid. An error gives its line and column.
///
/// ```
/// # use const_maze_core::*;
/// let legend = Legend::new().floor(" ");
/// assert_eq!(read_grid("// Easy\n S#\n  D\n", &legend)?.to_string(), ".SX\n..D");
/// assert_eq!(read_grid("// Easy\n S#\n ?D\n", &legend).unwrap_err().line(), 3);
/// # Ok::<(), ReadError>(())
/// ```
#[inline]
pub fn read_grid(text: &str, legend: &Legend) -> Result<Maze, ReadError> {
    let mut input = Scanner::new(Str::new(text));
    while input.next_line()? {}
    let text = input.source.text;
    grid_in(text, 0..text.len(), legend).map_err(|fault| {
        let named = Grids::default().next(text, legend).filter(|block| !block.name.is_empty());
        match named {
            Some(block) if grid_in(text, block.rows.clone(), legend).is_ok() => {
                Fault::at(text, block.name.start, Cause::NamedGrid).into()
            }
            _ => fault.into(),
        }
    })
}
