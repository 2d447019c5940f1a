//! One file or standard input, as bytes.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use crate::failure::Failure;
use crate::report;

pub const BUFFER_BYTES: usize = 1 << 16;

/// How long a pipe gets for what follows `0 0 0`. Its writer may keep it open for ever.
const PATIENCE: Duration = Duration::from_millis(500);

pub struct Source {
    /// What messages call it.
    pub name: String,
    /// Reading it never waits.
    pub is_regular: bool,
    pub reader: Box<dyn Read + Send>,
}

impl Source {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        if path == Path::new("-") {
            let is_regular = stdin_as_file().is_ok_and(|file| is_regular(&file));
            return Ok(Self { name: "<stdin>".into(), is_regular, reader: Box::new(io::stdin()) });
        }
        let name = report::escaped(path.to_string_lossy().chars());
        if path.is_dir() {
            return Err(unreadable(&name, &io::Error::other("it is a folder, not a file")));
        }
        match File::open(path) {
            Ok(file) => Ok(Self { name, is_regular: is_regular(&file), reader: Box::new(file) }),
            Err(error) => Err(unreadable(&name, &error)),
        }
    }

    /// Appends up to `limit` bytes.
    pub fn read_on(&mut self, limit: usize, bytes: &mut Vec<u8>) -> Result<(), Failure> {
        let read = self.reader.by_ref().take(limit as u64).read_to_end(bytes);
        read.map(drop).map_err(|error| unreadable(&self.name, &error))
    }

    /// From now on, a pipe or a terminal ends once it has had its [`PATIENCE`].
    pub fn stop_waiting(&mut self) {
        // From then on it never waits for long, like a regular file.
        if std::mem::replace(&mut self.is_regular, true) {
            return;
        }
        let (sender, chunks) = mpsc::sync_channel(1);
        let deadline = Instant::now() + PATIENCE;
        let mut reader = std::mem::replace(
            &mut self.reader,
            Box::new(Impatient { chunks, deadline, unread: VecDeque::new() }),
        );
        thread::spawn(move || {
            let mut buffer = vec![0; BUFFER_BYTES];
            while let Ok(read @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..read].to_vec()).is_ok()
            {}
        });
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::Input(report::error(&format!("cannot read {name}: {error}")))
}

fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    return Ok(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?.into());
    #[cfg(windows)]
    return Ok(std::os::windows::io::AsHandle::as_handle(&io::stdin())
        .try_clone_to_owned()?
        .into());
    #[cfg(not(any(unix, windows)))]
    return Err(io::ErrorKind::Unsupported.into());
}

struct Impatient {
    chunks: mpsc::Receiver<Vec<u8>>,
    deadline: Instant,
    unread: VecDeque<u8>,
}

impl Read for Impatient {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty()
            && let Some(left) = self.deadline.checked_duration_since(Instant::now())
        {
            self.unread = self.chunks.recv_timeout(left).unwrap_or_default().into();
        }
        self.unread.read(buffer)
    }
}
