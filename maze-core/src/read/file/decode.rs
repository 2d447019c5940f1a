//! From bytes to characters: UTF-8, UTF-16 as PowerShell and Notepad save it, or Windows-1252.

use core::iter::Fuse;

/// The characters of a file, without a leading byte-order mark.
///
/// The file is UTF-16 if it has that mark or starts with an ASCII character in that form, and
/// otherwise UTF-8. A byte that is no part of UTF-8 is read as Windows-1252.
///
/// ```
/// # use const_maze_core::*;
/// assert_eq!(decode(*b"\xFF\xFES\0D\0").collect::<String>(), "SD");
/// assert_eq!(decode(*b"Entr\xE9e").collect::<String>(), "Entrée");
/// ```
pub fn decode(bytes: impl IntoIterator<Item = u8>) -> impl Iterator<Item = char> {
    Decoder::new(bytes.into_iter())
}

/// What Windows-1252 has from 0x80 on, where it differs from Latin-1.
const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

/// It never reads past the end of a line, so it suits a terminal.
pub(super) struct Decoder<I> {
    bytes: Fuse<I>,
    encoding: Encoding,
    /// The first `held` of these have been read, and not yet decoded.
    ahead: [u8; 4],
    held: usize,
    /// Nothing is held, and ASCII stands for itself.
    is_direct: bool,
}

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl<I: Iterator<Item = u8>> Decoder<I> {
    pub fn new(bytes: I) -> Self {
        let encoding = Encoding::Unknown;
        Self { bytes: bytes.fuse(), encoding, ahead: [0; 4], held: 0, is_direct: false }
    }

    /// Appends the printable ASCII that comes next, in bulk, and returns the character after it.
    #[cfg(feature = "alloc")]
    #[inline]
    pub fn next_after_ascii(
        &mut self,
        text: &mut alloc::string::String,
        most: usize,
    ) -> Option<char> {
        if self.is_direct {
            let other = self.bytes.find(|&byte| {
                let is_other = !matches!(byte, b' '..=b'~') || text.len() >= most;
                if !is_other {
                    text.push(char::from(byte & 0x7F));
                }
                is_other
            })?;
            if other.is_ascii() {
                return Some(other.into());
            }
            (self.ahead[0], self.held) = (other, 1);
        }
        self.next()
    }

    fn peek(&mut self, at: usize) -> Option<u8> {
        while self.held <= at {
            self.ahead[self.held] = self.bytes.next()?;
            self.held += 1;
        }
        Some(self.ahead[at])
    }

    #[inline(never)]
    fn decode(&mut self) -> Option<char> {
        let first = self.peek(0)?;
        let (character, len) = match self.encoding {
            Encoding::Unknown => {
                self.encoding = match (first, self.peek(1)) {
                    (0xFF, Some(0xFE)) | (1..0x80, Some(0)) => Encoding::Utf16(u16::from_le_bytes),
                    (0xFE, Some(0xFF)) | (0, Some(1..0x80)) => Encoding::Utf16(u16::from_be_bytes),
                    _ => Encoding::Utf8,
                };
                let first = self.decode()?;
                return if first == '\u{FEFF}' { self.decode() } else { Some(first) };
            }
            Encoding::Utf8 => self.utf8(first).unwrap_or_else(|| (windows(first), 1)),
            Encoding::Utf16(unit) => self.utf16(unit).unwrap_or(('\u{FFFD}', self.held.min(2))),
        };
        self.ahead.copy_within(len.., 0);
        self.held -= len;
        self.is_direct = self.held == 0 && matches!(self.encoding, Encoding::Utf8);
        Some(character)
    }

    fn utf8(&mut self, first: u8) -> Option<(char, usize)> {
        let len = first.leading_ones().clamp(1, 4) as usize;
        for at in 1..len {
            self.peek(at).filter(|byte| byte >> 6 == 0b10)?;
        }
        Some((str::from_utf8(&self.ahead[..len]).ok()?.chars().next()?, len))
    }

    fn utf16(&mut self, unit: fn([u8; 2]) -> u16) -> Option<(char, usize)> {
        let units = [0, 2].into_iter().map_while(|at| Some([self.peek(at)?, self.peek(at + 1)?]));
        let character = char::decode_utf16(units.map(unit)).next()?.ok()?;
        Some((character, 2 * character.len_utf16()))
    }
}

#[inline]
fn windows(byte: u8) -> char {
    WINDOWS.chars().nth(byte.wrapping_sub(0x80).into()).unwrap_or(byte.into())
}

impl<I: Iterator<Item = u8>> Iterator for Decoder<I> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        self.decode()
    }
}
