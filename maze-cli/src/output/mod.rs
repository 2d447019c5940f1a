//! Standard output, and the progress line that shares a terminal with it.

mod failure;
pub mod report;

use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

pub use self::failure::Failure;

/// A shorter run shows no progress.
const QUIET_START: Duration = Duration::from_secs(1);

/// What is printed at one time: the text for some cases in a row.
#[derive(Default)]
pub struct Page {
    pub text: Vec<u8>,
    /// Lines for standard error, which follow the text.
    pub notes: String,
    /// How many cases it adds to the progress line.
    pub cases: u64,
    /// Each case that is `UNKNOWN`, and why.
    pub unknown: Vec<String>,
}

pub struct Output {
    stream: Box<dyn Write + Send>,
    /// It clears its line when it is dropped.
    progress: Option<ProgressBar>,
    unknown: usize,
    first_unknown: Option<String>,
}

impl Output {
    pub fn new(wants_progress: bool) -> Self {
        let progress = (wants_progress && io::stderr().is_terminal()).then(progress);
        Self { stream: Box::new(io::stdout()), progress, unknown: 0, first_unknown: None }
    }

    /// For text with colours, which are dropped wherever anstream finds them unwelcome.
    pub fn with_colours(self) -> Self {
        Self { stream: Box::new(anstream::stdout()), ..self }
    }

    pub fn write(&mut self, page: Page) -> Result<(), Failure> {
        self.unknown += page.unknown.len();
        self.first_unknown = self.first_unknown.take().or(page.unknown.into_iter().next());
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

    /// Fails if any answer was `UNKNOWN`.
    pub fn finish(self) -> Result<(), Failure> {
        let Some(first) = self.first_unknown else { return Ok(()) };
        Err(Failure::Unknown(match self.unknown {
            1 => first,
            cases => format!("{cases} answers are unknown; the first is {first}"),
        }))
    }
}

fn progress() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {human_pos} cases done in {elapsed}");
    let progress = ProgressBar::hidden().with_style(style.expect("the template is valid"));
    let later = progress.downgrade();
    thread::spawn(move || {
        thread::sleep(QUIET_START);
        let Some(progress) = later.upgrade() else { return };
        progress.set_draw_target(ProgressDrawTarget::stderr());
        progress.enable_steady_tick(Duration::from_millis(100));
    });
    progress
}
