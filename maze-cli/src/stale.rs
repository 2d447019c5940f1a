//! Headers whose T is not the one that `--fill` asks for, as they are after walls have been moved.

use crate::failure::Failure;
use crate::report;

/// Reports each of them. The last is held back, to end the run with the remedy.
#[derive(Default)]
pub struct StaleHeaders {
    last: Option<String>,
}

impl StaleHeaders {
    pub fn add(&mut self, place: &str, steps: u32, fill: u32) {
        let message =
            format!("{place}: the header's T is {steps}, but to fill this level it must be {fill}");
        if let Some(earlier) = self.last.replace(message) {
            report::print(&report::error(&earlier));
        }
    }

    pub fn any(&self) -> bool {
        self.last.is_some()
    }

    /// How a run ends whose input was `read` like this.
    pub fn finish(self, read: Result<(), Failure>) -> Result<(), Failure> {
        let Some(last) = self.last else { return read };
        let report = report::error(&format!(
            "{last}\nhelp: `maze fix --fill --in-place` mends the levels of a file, and their headers"
        ));
        if read.is_err() {
            report::print(&report);
        }
        read.and(Err(Failure::Input(report)))
    }
}
