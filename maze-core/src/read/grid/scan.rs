//! Characters and numbers, as every reader of mazes sees them.

/// The character of UTF-8 `text` that starts at `at`, and where the next one starts. Any
/// modifiers after it are a part of it.
#[inline]
pub(super) const fn char_at(text: &[u8], at: usize) -> (char, usize) {
    let is_plain = text[at] < 0x80 && (at + 1 == text.len() || text[at + 1] < 0x80);
    if is_plain { (text[at] as char, at + 1) } else { wide_char_at(text, at) }
}

#[cold]
const fn wide_char_at(text: &[u8], at: usize) -> (char, usize) {
    let (character, mut next) = code_point_at(text, at);
    while next < text.len()
        && let (modifier, after) = code_point_at(text, next)
        && is_modifier(modifier)
    {
        next = after;
    }
    (character, next)
}

/// Variation selectors and the keycap, which only change how the character before them is drawn.
pub(super) const fn is_modifier(character: char) -> bool {
    matches!(character, '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}' | '\u{20E3}')
}

const fn code_point_at(text: &[u8], mut at: usize) -> (char, usize) {
    let mut code = text[at] as u32 & (0x7F >> text[at].leading_ones());
    at += 1;
    while at < text.len() && text[at] >> 6 == 0b10 {
        code = code << 6 | (text[at] as u32 & 0x3F);
        at += 1;
    }
    (if let Some(character) = char::from_u32(code) { character } else { '\u{FFFD}' }, at)
}

/// What may stand between cells and numbers, and means nothing: blanks of any width, what
/// spreadsheets put between fields, byte-order marks, and the end-of-file mark of DOS.
#[inline]
pub(crate) const fn is_separator(character: char) -> bool {
    !matches!(character, '-'..=':' | '<'..='~')
        && matches!(
            character,
            ' ' | '\t' | ',' | ';' | '"' | '\u{B}' | '\u{C}' | '\u{1A}' | '\u{A0}' | '\u{2000}'
                ..='\u{200F}' | '\u{202F}' | '\u{2060}' | '\u{3000}' | '\u{FEFF}'
        )
}

/// `&text[from..to]`, which a `const fn` cannot write.
#[inline]
pub(super) const fn part(text: &[u8], from: usize, to: usize) -> &[u8] {
    text.split_at(to).0.split_at(from).1
}

/// The value of a word that is a whole number, perhaps with a sign or leading zeros.
pub(super) const fn number(word: &[u8]) -> Option<i64> {
    let Ok(word) = str::from_utf8(word) else { return None };
    if let Ok(number) = i64::from_str_radix(word, 10) { Some(number) } else { None }
}
