//! Opening the input, and reading its cases.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::{ControlFlow, Range};
use std::path::Path;

use const_maze_core::__private::{Case, Cases, Position, Vecs};

use crate::failure::Failure;
use crate::report;

const BUFFER_BYTES: usize = 1 << 16;

/// Whoever consumes the input.
pub trait Sink {
    /// Takes the next case.
    fn case(&self, case: &Case) -> ControlFlow<()>;

    /// Called before each read, which may wait for a person or for another program.
    fn pause(&self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Sees the bytes of each read.
    fn bytes(&self, _: &[u8]) {}
}

pub struct Input {
    pub name: Name,
    pub is_terminal: bool,
    reader: Box<dyn Read>,
}

/// What messages call the input.
#[derive(Clone)]
pub struct Name(String);

impl Name {
    /// The failure for a fault in a case.
    pub fn fault(&self, case: u64, cause: &str, position: Position, line: &[u8]) -> Failure {
        Failure::Input(report::error_at(&format!("case {case}: {cause}"), &self.0, position, line))
    }

    fn unreadable(&self, error: &io::Error) -> Failure {
        Failure::Input(report::error(&format!("cannot read {}: {error}", self.0)))
    }
}

impl Input {
    /// No path, or `-`, is standard input.
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            let stdin = io::stdin().lock();
            let (name, is_terminal) = (Name("<stdin>".into()), stdin.is_terminal());
            return Ok(Self { name, is_terminal, reader: Box::new(stdin) });
        };
        let name = Name(report::escaped(path.to_string_lossy().chars()));
        if path.is_dir() {
            return Err(name.unreadable(&io::Error::other("it is a folder, not a file")));
        }
        match File::open(path) {
            Ok(file) => Ok(Self { name, is_terminal: false, reader: Box::new(file) }),
            Err(error) => Err(name.unreadable(&error)),
        }
    }

    /// Hands each case to `sink`, until the input ends or the sink has had enough.
    pub fn feed(&mut self, sink: &impl Sink) -> Result<(), Failure> {
        let stop = Cell::new(None);
        let buffer = vec![0; BUFFER_BYTES];
        let bytes = Bytes { reader: &mut self.reader, buffer, unread: 0..0, sink, stop: &stop };
        let mut cases = Cases::<_, Vecs>::new(bytes);
        loop {
            // Input that was cut short looks to the parser like input that ended.
            match (cases.next(), stop.take()) {
                (_, Some(Stop::Failed(error))) => return Err(self.name.unreadable(&error)),
                (_, Some(Stop::Enough)) | (None, _) => return Ok(()),
                (Some(Ok(case)), None) if sink.case(&case).is_break() => return Ok(()),
                (Some(Ok(_)), None) => {}
                (Some(Err(fault)), None) => {
                    let line = cases.line_text(fault.position.line);
                    let cause = fault.to_string();
                    return Err(self.name.fault(cases.number(), &cause, fault.position, line));
                }
            }
        }
    }

    /// Up to `limit` bytes from where [`feed`](Self::feed) stopped reading.
    pub fn rest(&mut self, limit: u64) -> Result<Vec<u8>, Failure> {
        let mut rest = Vec::new();
        match self.reader.by_ref().take(limit).read_to_end(&mut rest) {
            Ok(_) => Ok(rest),
            Err(error) => Err(self.name.unreadable(&error)),
        }
    }
}

enum Stop {
    Failed(io::Error),
    Enough,
}

/// Buffered bytes, with a word to the sink around each read.
struct Bytes<'a, S> {
    reader: &'a mut dyn Read,
    buffer: Vec<u8>,
    unread: Range<usize>,
    sink: &'a S,
    stop: &'a Cell<Option<Stop>>,
}

impl<S: Sink> Bytes<'_, S> {
    #[cold]
    fn refill(&mut self) -> Result<(), Stop> {
        if self.sink.pause().is_break() {
            return Err(Stop::Enough);
        }
        self.unread = loop {
            match self.reader.read(&mut self.buffer) {
                Ok(read) => break 0..read,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Stop::Failed(error)),
            }
        };
        self.sink.bytes(&self.buffer[self.unread.clone()]);
        Ok(())
    }
}

impl<S: Sink> Iterator for Bytes<'_, S> {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        if self.unread.is_empty() {
            self.refill().map_err(|stop| self.stop.set(Some(stop))).ok()?;
        }
        self.unread.next().map(|at| self.buffer[at])
    }
}
