//! Where the cases that are read leave for the subcommand.
//!
//! A case is not handed on while its answer might be for another T than the user meant. That is so
//! until some level has used `--steps`, and after a stale header: one that disagrees with `--fill`.

use annotate_snippets::Level;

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
    pub has_stale_header: bool,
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
        if self.has_stale_header { Ok(()) } else { (self.consume)(Event::Case(case)) }
    }

    pub fn pause(&mut self) -> Result<(), Failure> {
        (self.consume)(Event::Pause)
    }

    pub fn stale_header(&mut self, message: &str) -> Result<(), Failure> {
        self.pause()?;
        self.has_stale_header = true;
        report::print(&report::error(message));
        Ok(())
    }

    /// The faults that show only once all the input is read.
    pub fn finish(&self) -> Result<(), Failure> {
        if self.has_stale_header {
            let help = "`maze fix --fill --in-place` mends the levels of a file, and their headers";
            return Err(Failure::Input(report::titled(Level::HELP, help)));
        }
        if self.held.as_ref().is_some_and(|held| !held.is_empty()) {
            return Err(Failure::input(
                "no level uses `--steps`, as a level with a header has its own T\n\
                 help: remove `--steps`, or change T in the header",
            ));
        }
        Ok(())
    }
}
