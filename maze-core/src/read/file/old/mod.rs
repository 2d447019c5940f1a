//! Reading files as people save them, for both the macro and the command.
//!
//! Bytes become UTF-8 in [`decode`], lines in [`lines`], and then either [`Cases`] or one grid.

mod cases;
mod decode;
mod fault;
mod lines;
mod title;

pub use cases::{Case, Cases};
pub use fault::{Fault, Position};

use crate::Maze;
use crate::base::heap::Heap;
use crate::read::grid::{parse_text, scan::char_at};
use fault::Cause;
use lines::Lines;

/// Reads a file that holds one bare grid.
pub fn read_grid<H: Heap>(bytes: impl Iterator<Item = u8>) -> Result<Maze, Fault> {
    let mut lines = Lines::<_, H>::new(bytes);
    let mut text = H::List::default();
    while lines.advance()? {
        for c in super::decode(lines.text.iter().copied()).chain(['\n']) {
            text.extend(c.encode_utf8(&mut [0; 4]).bytes());
        }
    }
    parse_text(str::from_utf8(&text).unwrap_or("?"), L).map(Maze).map_err(|error| {
        let before = text[..error.offset].split(|&byte| byte == b'\n');
        let (line, before) = (1..).zip(before).last().unwrap_or((1, &[]));
        Fault { position: Position::after(line, before), cause: Cause::Grid(error.kind) }
    })
}

/// The characters of a line, as the readers see and count them.
pub fn chars(line: &[u8]) -> impl Iterator<Item = char> {
    let mut at = 0;
    core::iter::from_fn(move || {
        let character;
        (character, at) = (at < line.len()).then(|| char_at(line, at))?;
        Some(character)
    })
}

const L: &crate::Legend = &crate::Legend::new();
