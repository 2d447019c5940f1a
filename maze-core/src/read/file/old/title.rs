//! Telling a title above the first case from a first case that is broken.
//!
//! To skip a broken case would shift every later verdict. So a line is a title only if it looks
//! like neither a header nor a row with the start or the door, and every case has such a row.

use core::iter::successors;

use super::L;
use super::chars;
use crate::read::grid::{legend::Tile, scan::next_word};

/// Where on a line the first case begins, well formed or not. `None` if the whole line is a title.
pub(super) fn first_case(line: &[u8]) -> Option<usize> {
    let word_from = |at| next_word(line, at, line.len(), L).map(|word| word.bytes);
    let spans = || successors(word_from(0), |word| word_from(word.end));
    let words = || spans().map(|span| &line[span]);
    let has_an_end = chars(line).any(|c| matches!(Tile::usual(c), Some(Tile::Start | Tile::Door)));
    if words().take(2).all(is_number) || (has_an_end && !words().any(is_prose)) {
        return Some(0);
    }
    // A title may share its line with a case: numbers, and then cells.
    let (mut start, mut numbers) = (0, 0);
    for span in spans() {
        if is_number(&line[span.clone()]) {
            start = if numbers == 0 { span.start } else { start };
            numbers += 1_u32;
        } else if numbers > 1 && is_cells(&line[span]) {
            return Some(start);
        } else {
            numbers = 0;
        }
    }
    None
}

/// It has more letters that are no cells than a typing mistake would leave.
fn is_prose(word: &[u8]) -> bool {
    chars(word).filter(|&c| c.is_alphabetic() && Tile::usual(c).is_none()).count() > 1
}

pub(super) fn is_cells(word: &[u8]) -> bool {
    chars(word).all(|character| character == '…' || Tile::usual(character).is_some())
}

pub(super) fn is_number(word: &[u8]) -> bool {
    let digits = if let [b'+' | b'-', digits @ ..] = word { digits } else { word };
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}
