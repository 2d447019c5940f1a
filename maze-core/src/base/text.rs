//! Writing messages in a `const fn`, where `core::fmt` cannot go.
//!
//! A failed const evaluation, the macro and `Display` all take their wording from here.

use core::fmt;

/// Up to `N` bytes of text. What does not fit is left off.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Text<const N: usize> {
    bytes: [u8; N],
    len: usize,
}

impl<const N: usize> Text<N> {
    pub(crate) const EMPTY: Self = Self { bytes: [0; N], len: 0 };

    /// The text so far.
    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => "",
        }
    }

    pub(crate) const fn push(&mut self, character: char) {
        if self.len + character.len_utf8() <= N {
            self.len += character.encode_utf8(self.bytes.split_at_mut(self.len).1).len();
        }
    }

    /// Appends an ASCII `template`. Each `{}` in it is the next of `numbers`, and each `{s}` is the
    /// plural ending for the last one.
    pub(crate) const fn write(&mut self, template: &str, mut numbers: &[u32]) {
        let mut rest = template.as_bytes();
        let mut last = 0;
        loop {
            rest = match (rest, numbers) {
                ([b'{', b'}', rest @ ..], [number, others @ ..]) => {
                    (last, numbers) = (*number, others);
                    self.number(last as u64);
                    rest
                }
                ([b'{', b's', b'}', rest @ ..], _) => {
                    if last != 1 {
                        self.push('s');
                    }
                    rest
                }
                ([byte, rest @ ..], _) => {
                    self.push(*byte as char);
                    rest
                }
                ([], _) => return,
            };
        }
    }

    /// Appends a character from the input, so that it can be told even if it is invisible.
    pub(crate) const fn quote(&mut self, character: char) {
        if matches!(character, '!'..='~' | '\u{A1}'..='\u{2FF}' | '\u{2010}'..='\u{2027}' | '\u{2500}'..='\u{25FF}')
        {
            self.push('`');
            self.push(character);
            self.push('`');
        } else {
            self.write("U+", &[]);
            self.digits(character as u64, 16, 4);
        }
    }

    pub(crate) const fn number(&mut self, number: u64) {
        self.digits(number, 10, 1);
    }

    const fn digits(&mut self, number: u64, radix: u64, at_least: u32) {
        if number >= radix || at_least > 1 {
            self.digits(number / radix, radix, at_least.saturating_sub(1));
        }
        self.push(b"0123456789ABCDEF"[(number % radix) as usize] as char);
    }

    /// Shows what `describe` writes.
    pub(crate) fn display(f: &mut fmt::Formatter, describe: impl FnOnce(&mut Self)) -> fmt::Result {
        let mut text = Self::EMPTY;
        describe(&mut text);
        f.pad(text.as_str())
    }
}
