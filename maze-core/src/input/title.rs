//! Telling a title above the first case from a first case that is broken.
//!
//! To skip a broken case would shift every later verdict, so a line is a title only if it looks
//! like neither a header nor a row with the start or the door. Every case has such a row.

use super::chars;
use crate::parse::scan::{Tile, is_separator, next_word};

pub(super) fn is_title(line: &[u8]) -> bool {
    !looks_like_header(line) && !looks_like_row(line)
}

/// It begins with two numbers, or is a single one.
fn looks_like_header(line: &[u8]) -> bool {
    let Some(first) = next_word(line, 0, line.len()) else { return false };
    let second = next_word(line, first.bytes.end, line.len());
    is_number(&line[first.bytes]) && second.is_none_or(|second| is_number(&line[second.bytes]))
}

/// It has a start or a door, and digits aside, most of it is cells.
fn looks_like_row(line: &[u8]) -> bool {
    let tiles = || chars(line).filter(|&c| !is_separator(c) && !c.is_ascii_digit()).map(Tile::of);
    tiles().any(|tile| matches!(tile, Some(Tile::Start | Tile::Door)))
        && 2 * tiles().flatten().count() > tiles().count()
}

pub(super) fn is_number(word: &[u8]) -> bool {
    let digits = if let [b'+' | b'-', digits @ ..] = word { digits } else { word };
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}
