//! Characters and words, as every reader of mazes sees them.

use core::ops::Range;

/// The character that starts at `at`, and where the next one starts.
///
/// A byte that is no part of UTF-8 is read as Windows would have meant it, as far as mazes care:
/// as Latin-1, but for the ellipsis.
#[inline]
pub(crate) const fn char_at(text: &[u8], at: usize) -> (char, usize) {
    if text[at] < 0x80 { (text[at] as char, at + 1) } else { wide_char_at(text, at) }
}

#[cold]
const fn wide_char_at(text: &[u8], at: usize) -> (char, usize) {
    let len = text[at].leading_ones() as usize;
    if let Some((bytes, _)) = text.split_at(at).1.split_at_checked(len)
        && str::from_utf8(bytes).is_ok()
    {
        let mut code = bytes[0] as u32 & (0x7F >> len);
        let mut i = 1;
        while i < len {
            code = code << 6 | (bytes[i] as u32 & 0x3F);
            i += 1;
        }
        if let Some(character) = char::from_u32(code) {
            return (character, at + len);
        }
    }
    (if text[at] == 0x85 { '…' } else { text[at] as char }, at + 1)
}

/// What a character in a grid stands for.
#[derive(Clone, Copy)]
pub(crate) enum Tile {
    Floor,
    Wall,
    Start,
    Door,
}

impl Tile {
    #[inline]
    pub const fn of(character: char) -> Option<Self> {
        match character {
            '.' => Some(Self::Floor),
            'X' | 'x' | '#' => Some(Self::Wall),
            'S' | 's' => Some(Self::Start),
            'D' | 'd' => Some(Self::Door),
            _ => None,
        }
    }
}

/// What may stand between cells and numbers, and means nothing: blanks of any width, what
/// spreadsheets put between fields, byte-order marks, and the end-of-file mark of DOS.
#[inline]
pub(crate) const fn is_separator(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t' | ',' | ';' | '"' | '\u{B}' | '\u{C}' | '\u{1A}' | '\u{A0}' | '\u{2000}'
            ..='\u{200F}' | '\u{202F}' | '\u{2060}' | '\u{3000}' | '\u{FEFF}'
    )
}

/// A run of characters between separators.
pub(crate) struct Word {
    pub bytes: Range<usize>,
    pub chars: usize,
}

/// The first word that starts in `from..to`.
#[inline]
pub(crate) const fn next_word(text: &[u8], mut from: usize, to: usize) -> Option<Word> {
    let (mut start, mut chars) = (from, 0);
    while from < to {
        let (character, next) = char_at(text, from);
        if !is_separator(character) {
            chars += 1;
        } else if chars == 0 {
            start = next;
        } else {
            break;
        }
        from = next;
    }
    if chars > 0 { Some(Word { bytes: start..from, chars }) } else { None }
}
