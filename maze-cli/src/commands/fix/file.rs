//! A file to fix, and the way from its bytes to its text and back.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;

use super::replace::replace;
use crate::input::{STDIN, Source, unreadable};
use crate::output::{Failure, report};

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

pub struct File {
    path: PathBuf,
    name: String,
    bytes: Vec<u8>,
    pub text: String,
    is_utf8: bool,
    is_malformed: bool,
}

impl File {
    /// Reads all of it, and closes it again, as Windows cannot replace an open file.
    pub fn read(path: PathBuf, is_to_be_saved: bool) -> Result<Self, Failure> {
        if is_to_be_saved && path == Path::new(STDIN) {
            return Err(Failure::input("`--in-place` needs files, not standard input"));
        }
        // Even to open a FIFO would wait for its writer.
        if is_to_be_saved && fs::metadata(&path).is_ok_and(|metadata| !metadata.is_file()) {
            let name = report::escaped(path.to_string_lossy().chars());
            return Err(Failure::input(format!("cannot fix {name}: it is not a regular file")));
        }
        let (Source { name, mut reader, .. }, mut bytes) = (Source::open(&path)?, Vec::new());
        reader.read_to_end(&mut bytes).map_err(|error| unreadable(&name, &error))?;
        let (text, encoding, is_malformed) = UTF_8.decode(&bytes);
        Ok(Self { path, name, text: text.into(), is_utf8: encoding == UTF_8, is_malformed, bytes })
    }

    pub fn source(&self) -> Source<'_> {
        let (path, name) = (self.path.clone(), self.name.clone());
        Source { path, name, is_terminal: false, reader: Box::new(&self.bytes[..]) }
    }

    pub fn refusal(&self, cause: &str) -> Failure {
        Failure::input(format!(
            "cannot fix {}: {cause}\nhelp: `--format json` tells what to change",
            self.name
        ))
    }

    /// The `fixed` text in UTF-8, but with the file's own bytes wherever those were not UTF-8.
    pub fn to_bytes(&self, fixed: &str) -> Result<Vec<u8>, Failure> {
        if !self.is_utf8 && self.is_malformed {
            return Err(self.refusal("it is not all UTF-16, and would lose what is not"));
        } else if !self.is_utf8 {
            return Ok(fixed.into());
        }
        // Each U+FFFD of the text stands for itself or for one invalid sequence, and no fix moves it.
        let mut originals = self.bytes.utf8_chunks().flat_map(|chunk| {
            chunk.valid().matches('\u{FFFD}').map(str::as_bytes).chain([chunk.invalid()])
        });
        let mut parts =
            vec![if self.bytes.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { &[] }];
        for part in fixed.split('\u{FFFD}') {
            parts.extend([part.as_bytes(), originals.next().unwrap_or_default()]);
        }
        Ok(parts.concat())
    }

    pub fn save(&self, fixed: &str) -> Result<(), Failure> {
        if fixed == self.text {
            return Ok(());
        }
        let name = &self.name;
        replace(&self.path, &self.bytes, &self.to_bytes(fixed)?)
            .map_err(|error| Failure::Unmet(format!("cannot save {name}: {error}")))?;
        if !self.is_utf8 {
            report::note(&format!("{name} was UTF-16, and is now saved as UTF-8"));
        }
        Ok(())
    }
}
