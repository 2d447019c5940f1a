//! Handing on the cases that are read, unless their T is in doubt.

use super::case::Case;
use crate::output::{Failure, report};

/// The most cases that wait for a level to use `--steps`. It bounds the memory in use.
const MOST_HELD: usize = 4096;

pub enum Event {
    Case(Case),
    /// The input may now wait for a person or for another program, or end.
    Pause,
}

pub struct Outlet<'a> {
    pub consume: &'a mut dyn FnMut(Event) -> Result<(), Failure>,
    /// The cases so far, while no level has used `--steps`. If none does, they are not answered.
    pub held: Option<Vec<Case>>,
    /// The message on the last stale header. It is kept back, to end the run with the remedy.
    pub stale: Option<String>,
}

impl Outlet<'_> {
    pub fn case(&mut self, case: Case, has_own_steps: bool) -> Result<(), Failure> {
        if let Some(held) = &mut self.held {
            if !has_own_steps || held.len() == MOST_HELD {
                held.drain(..).map(Event::Case).try_for_each(&mut self.consume)?;
            }
            if has_own_steps {
                held.push(case);
                return Ok(());
            }
            self.held = None;
        }
        // The answers end at a stale header, but the other headers are still checked.
        if self.stale.is_some() { Ok(()) } else { (self.consume)(Event::Case(case)) }
    }

    pub fn pause(&mut self) -> Result<(), Failure> {
        (self.consume)(Event::Pause)
    }

    pub fn stale_header(&mut self, message: String) -> Result<(), Failure> {
        self.pause()?;
        if let Some(earlier) = self.stale.replace(message) {
            report::print(&report::error(&earlier));
        }
        Ok(())
    }

    /// How a run ends whose input was `read` like this.
    pub fn finish(&mut self, read: Result<(), Failure>) -> Result<(), Failure> {
        self.pause()?;
        if let Some(last) = &self.stale {
            let help = "`maze fix --fill --in-place` mends the levels of a file, and their headers";
            let report = report::error(&format!("{last}\nhelp: {help}"));
            if read.is_ok() {
                return Err(Failure::Input(report));
            }
            report::print(&report);
        }
        if read.is_ok() && self.held.as_ref().is_some_and(|held| !held.is_empty()) {
            return Err(Failure::input(
                "no level uses `--steps`, as a level with a header has its own T\n\
                 help: remove `--steps`, or change T in the header",
            ));
        }
        read
    }
}
