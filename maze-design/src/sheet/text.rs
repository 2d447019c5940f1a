//! Fitting a name into a card. SVG neither measures text nor wraps it.

use alloc::vec::Vec;
use core::fmt::{self, Formatter, Write};

/// The width in pixels of bold text of size 15. Only the viewer knows the font, so this is a
/// generous guess: enough for the broadest of the fonts that a sheet names.
pub fn width_of(text: &str) -> u32 {
    text.chars().map(width_of_character).fold(0, u32::saturating_add)
}

fn width_of_character(character: char) -> u32 {
    match character {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | '\'' => 6,
        'M' | 'W' | 'm' | 'w' | '@' | '%' => 17,
        'a'..='z' | '0'..='9' => 11,
        _ if character.is_ascii() => 13,
        _ if character.is_uppercase() => 20,
        _ => 17,
    }
}

/// Breaks `text` into lines of at most `width` pixels, after a space where there is one. Empty text
/// is one line.
pub fn wrap(mut text: &str, width: u32) -> Vec<&str> {
    let mut lines = Vec::new();
    while let Some(overflow) = first_overflow(text, width) {
        let end = text[..overflow].rfind(' ').map_or(overflow, |space| space + 1);
        lines.push(&text[..end]);
        text = &text[end..];
    }
    lines.push(text);
    lines
}

/// Where the first character begins that does not fit in `width`, which has room for at least one.
fn first_overflow(text: &str, width: u32) -> Option<usize> {
    let mut used = 0;
    text.char_indices().find_map(|(at, character)| {
        used += width_of_character(character);
        (used > width).then_some(at)
    })
}

/// Text as XML, in which no name can become markup or spoil the file.
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '\t' | '\n' | '\r' => f.write_char(' '),
            ..' ' | '\u{FFFE}' | '\u{FFFF}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })
    }
}
