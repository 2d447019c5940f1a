//! Splitting input into lines of bounded length.

use super::decode::Decoder;
use super::fault::{Cause, Fault, LINE_LIMIT, Position};
use crate::base::heap::Heap;

/// Lines that end in LF, CR LF or CR. It never reads past a line's end, so it suits a terminal.
pub(super) struct Lines<I, H: Heap> {
    bytes: Decoder<I>,
    after_return: bool,
    /// The current line, without its end.
    pub text: H::List<u8>,
    /// Its number, from 1.
    pub number: u64,
}

impl<I: Iterator<Item = u8>, H: Heap> Lines<I, H> {
    pub fn new(bytes: I) -> Self {
        let text = H::List::default();
        Self { bytes: Decoder::new(bytes), after_return: false, text, number: 0 }
    }

    /// Moves to the next line, or returns `false` at the end of the input.
    pub fn advance(&mut self) -> Result<bool, Fault> {
        H::clear(&mut self.text);
        self.number += 1;
        let mut next = self.bytes.next();
        if self.after_return && next == Some(b'\n') {
            next = self.bytes.next();
        }
        let cause = loop {
            match next {
                None => return Ok(!self.text.is_empty()),
                Some(byte @ (b'\n' | b'\r')) => {
                    self.after_return = byte == b'\r';
                    return Ok(true);
                }
                Some(0) => break Cause::Binary,
                Some(_) if self.text.len() as u32 == LINE_LIMIT => break Cause::LongLine,
                Some(byte) => self.text.extend([byte]),
            }
            next = self.bytes.next();
        };
        Err(self.fault(self.text.len(), cause))
    }

    /// A fault at a byte of the current line.
    pub fn fault(&self, offset: usize, cause: Cause) -> Fault {
        Fault { position: Position::after(self.number, &self.text[..offset]), cause }
    }
}
