//! Standard output, and the progress line that shares a terminal with it.

mod failure;
pub mod report;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

pub use self::failure::Failure;

/// A shorter run shows no progress.
const QUIET_START: Duration = Duration::from_secs(1);

/// The text for some cases in a row.
#[derive(Default)]
pub struct Page {
    pub text: Vec<u8>,
    /// Lines for standard error, which follow the text.
    pub notes: String,
    pub cases: u64,
    pub unknown: u64,
    /// The first case that is unknown, and why.
    pub first_unknown: Option<String>,
}

impl Page {
    pub fn count_unknown(&mut self, case: &impl Display, cause: impl Display) {
        self.unknown += 1;
        self.first_unknown.get_or_insert_with(|| format!("{case}: {cause}"));
    }
}

pub struct Output {
    stream: Box<dyn Write + Send>,
    progress: Option<ProgressBar>,
    unknown: u64,
    first_unknown: Option<String>,
}

impl Output {
    /// `has_colours` output keeps them only where anstream finds them welcome.
    pub fn new(has_colours: bool, wants_progress: bool) -> Self {
        Self {
            stream: if has_colours { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) },
            progress: (wants_progress && io::stderr().is_terminal()).then(progress),
            unknown: 0,
            first_unknown: None,
        }
    }

    pub fn write(&mut self, page: Page) -> Result<(), Failure> {
        self.unknown += page.unknown;
        self.first_unknown = self.first_unknown.take().or(page.first_unknown);
        let mut write = || {
            self.stream.write_all(&page.text).and_then(|()| self.stream.flush())?;
            // A note that cannot be shown is no reason to stop.
            let _ = io::stderr().write_all(page.notes.as_bytes());
            Ok(())
        };
        let written = match &self.progress {
            Some(progress) => {
                progress.inc(page.cases);
                let shares_terminal = !page.notes.is_empty() || io::stdout().is_terminal();
                if shares_terminal { progress.suspend(write) } else { write() }
            }
            None => write(),
        };
        written.map_err(Failure::Output)
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        let cases = self.unknown;
        self.first_unknown.take().map_or(Ok(()), |first| Err(Failure::Unknown { cases, first }))
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        if let Some(progress) = &self.progress {
            progress.finish_and_clear();
        }
    }
}

fn progress() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {human_pos} cases done in {elapsed}");
    let progress = ProgressBar::hidden().with_style(style.expect("the template is valid"));
    let later = progress.clone();
    thread::spawn(move || {
        thread::sleep(QUIET_START);
        later.set_draw_target(ProgressDrawTarget::stderr());
        later.enable_steady_tick(Duration::from_millis(100));
    });
    progress
}
