//! Reading files as people save them, for games, the macro and the command.
//!
//! Bytes become characters in [`decode`](mod@decode), then [`lines`], which a [`scanner`] takes word
//! by word. A pack is a [`title`] and then [`cases`]: each a [`name`], a [`header`] and [`rows`].
//!
//! Most functions here are generic or `#[inline]`, so only a crate that reads files compiles them.

mod cases;
mod decode;
mod error;
mod header;
mod lines;
mod name;
mod pack;
mod rows;
mod scanner;
mod title;
mod words;

pub use decode::decode;
pub use error::ReadError;
pub use pack::Pack;
#[cfg(feature = "alloc")]
pub use pack::PackReader;

use super::grid::parse_file;
use super::grid::scan::comment_start;
use crate::{Legend, Maze};
use error::{Cause, Fault};
use lines::{Lines, Source, Str};
use name::{RowSize, name_in};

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
    let text = decode::without_mark(text);
    let mut lines = Lines::new(Str::new(text));
    let grid = parse_file(text, legend);
    let mut place = None;
    while lines.advance()? {
        if let Err(error) = grid
            && let Some(offset) = error.offset.checked_sub(lines.source.start())
            && offset <= lines.source.line().len()
        {
            place = Some(if is_named(text, legend) {
                lines.fault(0, Cause::NamedGrid)
            } else {
                lines.fault(offset, Cause::from(error))
            });
        }
    }
    let at_start = |error| Fault { line: 1, column: 1, cause: Cause::from(error) };
    grid.map(Maze).map_err(|error| place.unwrap_or_else(|| at_start(error)).into())
}

/// Whether a grid that is refused would be well formed without the names above it.
#[inline]
fn is_named(text: &str, legend: &Legend) -> bool {
    let is_above = |line: &&str| {
        let line = line[..comment_start(line.as_bytes(), 0, line.len())].trim_end();
        line.is_empty() || name_in(line, legend, RowSize::default()).is_some()
    };
    let above = text.split_inclusive(['\n', '\r']).take_while(is_above);
    let (above, grid) = text.split_at(above.map(str::len).sum());
    above.lines().any(|line| line.starts_with('#') && line.contains(char::is_alphanumeric))
        && parse_file(grid, legend).map(Maze).is_ok()
}
