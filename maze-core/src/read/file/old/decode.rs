//! UTF-16, as PowerShell and Notepad save it.

use core::iter::Fuse;

/// Turns UTF-16 into UTF-8, and lets anything else through. It drops a leading byte-order mark.
pub(super) struct Decoder<I> {
    bytes: Fuse<I>,
    encoding: Encoding,
    /// Bytes to yield first, from `queue[queued - 1]` down.
    queue: [u8; 3],
    queued: usize,
}

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl<I: Iterator<Item = u8>> Decoder<I> {
    pub fn new(bytes: I) -> Self {
        Self { bytes: bytes.fuse(), encoding: Encoding::Unknown, queue: [0; 3], queued: 0 }
    }

    /// Without a mark, UTF-16 shows in the zero half of a first ASCII character.
    fn detect(&mut self) -> Option<()> {
        let (little, big) =
            (Encoding::Utf16(u16::from_le_bytes), Encoding::Utf16(u16::from_be_bytes));
        self.encoding = Encoding::Bytes;
        match (self.bytes.next()?, self.bytes.next()) {
            (0xFF, Some(0xFE)) => self.encoding = little,
            (0xFE, Some(0xFF)) => self.encoding = big,
            (first @ 1..0x80, Some(0)) => {
                self.encoding = little;
                self.enqueue(&[first]);
            }
            (0, Some(first @ 1..0x80)) => {
                self.encoding = big;
                self.enqueue(&[first]);
            }
            (0xEF, Some(0xBB)) => match self.bytes.next()? {
                0xBF => {}
                third => self.enqueue(&[0xEF, 0xBB, third]),
            },
            (first, Some(second)) => self.enqueue(&[first, second]),
            (first, None) => self.enqueue(&[first]),
        }
        Some(())
    }

    /// Half a unit or a surrogate is no part of a maze, so the replacement character will do.
    fn transcode(&mut self, unit: fn([u8; 2]) -> u16) -> Option<()> {
        let first = self.bytes.next()?;
        let code =
            self.bytes.next().and_then(|second| char::from_u32(unit([first, second]).into()));
        let character = code.unwrap_or(char::REPLACEMENT_CHARACTER);
        self.enqueue(character.encode_utf8(&mut [0; 4]).as_bytes());
        Some(())
    }

    #[inline(never)]
    fn next_decoded(&mut self) -> Option<u8> {
        while self.queued == 0 {
            match self.encoding {
                Encoding::Bytes => return self.bytes.next(),
                Encoding::Unknown => self.detect()?,
                Encoding::Utf16(unit) => self.transcode(unit)?,
            }
        }
        self.queued -= 1;
        Some(self.queue[self.queued])
    }

    fn enqueue(&mut self, bytes: &[u8]) {
        self.queued = bytes.len();
        self.queue[..self.queued].copy_from_slice(bytes);
        self.queue[..self.queued].reverse();
    }
}

impl<I: Iterator<Item = u8>> Iterator for Decoder<I> {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        match (self.encoding, self.queued) {
            (Encoding::Bytes, 0) => self.bytes.next(),
            _ => self.next_decoded(),
        }
    }
}
