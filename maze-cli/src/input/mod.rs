//! Reading the cases of the input as they come.

mod case;
mod legend;
mod options;
mod outlet;
mod source;

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{iter, vec};

use const_maze_core::{Level, PackReader, ReadError};
use encoding_rs_io::DecodeReaderBytes;

pub use self::case::Case;
pub use self::legend::{Spelling, Terrain};
pub use self::options::Input;
pub use self::outlet::Event;
use self::outlet::Outlet;
use self::source::STANDARD_INPUT;
pub use self::source::{Source, unreadable};
use crate::output::{Failure, report};

/// What a subcommand wants of its input.
#[derive(Clone, Copy, PartialEq)]
pub enum Wants {
    /// Boards with their T, so a level with no header needs `--steps` or `--fill`.
    Cases,
    /// Cases to mend, so a header need not agree with `--fill`.
    Drafts,
    /// Boards alone.
    Boards,
    /// At least one board in each file, and a note on each title.
    BoardsToCheck,
}

impl Input {
    /// Tells `consume` what happens in each file, until they end or it fails.
    pub fn for_each_event(
        &self,
        wants: Wants,
        consume: impl FnMut(Event) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.read_all(self.files().iter().map(|path| Source::open(path)), wants, consume)
    }

    /// Reads `sources`, which are one for each of the files.
    fn read_all<'a>(
        &self,
        sources: impl Iterator<Item = Result<Source<'a>, Failure>>,
        wants: Wants,
        mut consume: impl FnMut(Event) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (files, held) = (self.files(), self.steps.map(|_| Vec::new()));
        let outlet = RefCell::new(Outlet { consume: &mut consume, held, stale: None });
        let read = files.iter().zip(sources).try_for_each(|(path, source)| {
            self.read(source?, label(path, &files).as_ref(), wants, &outlet)
        });
        outlet.borrow_mut().finish(read)
    }

    /// Hands each case to `consume`, until they end or it fails.
    pub fn for_each_case(
        &self,
        wants: Wants,
        consume: impl FnMut(Case) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.for_each_event(wants, only_cases(consume))
    }

    /// Hands `consume` each level to mend in `sources`, which are one for each of the files.
    pub fn for_each_draft_in<'a>(
        &self,
        sources: impl Iterator<Item = Source<'a>>,
        consume: impl FnMut(Case) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.read_all(sources.map(Ok), Wants::Drafts, only_cases(consume))
    }

    /// The same as [`Self::for_each_case`] for one of the files, which need not use `--steps`.
    pub fn for_each_case_in(
        &self,
        path: &Path,
        source: Source,
        wants: Wants,
        consume: impl FnMut(Case) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let outlet = Outlet { consume: &mut only_cases(consume), held: None, stale: None };
        self.read(source, label(path, &self.files()).as_ref(), wants, &outlet.into())
    }

    fn read(
        &self,
        mut source: Source,
        file: Option<&Arc<str>>,
        wants: Wants,
        outlet: &RefCell<Outlet>,
    ) -> Result<(), Failure> {
        source.reader = Box::new(DecodeReaderBytes::new(source.reader));
        let (name, is_terminal) = (source.name.clone(), source.is_terminal);
        let spelling = self.spelling()?;
        // The pack sees only that its bytes end, so a failure to get more is kept here.
        let cut_short = Cell::new(None);
        let mut unread = vec::IntoIter::default();
        let bytes = iter::from_fn(|| {
            unread.next().or_else(|| {
                let more = outlet.borrow_mut().pause().and_then(|()| source.read());
                unread = more.map_err(|failure| cut_short.set(Some(failure))).ok()?;
                unread.next()
            })
        });
        let legend = spelling.legend();
        let pack = PackReader::new(bytes).legend(&legend).steps(self.steps.unwrap_or(0));
        let mut pack = pack.interactive(is_terminal);

        let mut number = 0;
        loop {
            let level = pack.next();
            cut_short.take().map_or(Ok(()), Err)?;
            let mut level = match level {
                Some(Ok(level)) => level,
                Some(Err(error)) => {
                    return Err(malformed(&name, &error, pack.quote(), &spelling));
                }
                None => break,
            };
            number += 1;
            let place = || format!("{name}:{}:1: {}", pack.line(), level.label(number));
            let has_steps = pack.has_own_steps() || self.steps.is_some() || self.fill;
            if !has_steps && matches!(wants, Wants::Cases | Wants::Drafts) {
                return Err(Failure::input(format!(
                    "{}: there is no header `N M T` to give the steps\n\
                     help: give them with `--steps`, or ask to walk on every cell with `--fill`",
                    place()
                )));
            }
            if wants == Wants::BoardsToCheck
                && let Some(lines) = pack.title_lines()
            {
                let lines = match lines.into_inner() {
                    (first, last) if first == last => format!("line {first} is"),
                    (first, last) => format!("lines {first} to {last} are"),
                };
                report::note(&format!("{name}: {lines} skipped as a title"));
            }
            let (steps, fill) = (level.steps(), level.maze().fill());
            if self.fill && !pack.has_own_steps() {
                level = Level::new(level.as_deref().name().into(), *level.maze(), fill);
            } else if self.fill && wants != Wants::Drafts && steps != fill {
                outlet.borrow_mut().stale_header(format!(
                    "{}: the header's T is {steps}, but to fill this level it must be {fill}",
                    place()
                ))?;
            }
            let case = Case { number, level, has_steps, is_fill: self.fill, file: file.cloned() };
            outlet.borrow_mut().case(case, pack.has_own_steps())?;
        }
        match wants {
            _ if number > 0 => {}
            Wants::BoardsToCheck => return Err(Failure::input(format!("{name} holds no cases"))),
            // Another program may rightly have nothing to send.
            _ if name == STANDARD_INPUT => {}
            _ => report::warn(&format!("{name} holds no cases")),
        }
        Ok(())
    }
}

fn only_cases(
    mut consume: impl FnMut(Case) -> Result<(), Failure>,
) -> impl FnMut(Event) -> Result<(), Failure> {
    move |event| if let Event::Case(case) = event { consume(case) } else { Ok(()) }
}

/// What cases call their file, if there are several.
fn label(path: &Path, files: &[PathBuf]) -> Option<Arc<str>> {
    (files.len() > 1).then(|| path.to_string_lossy().into())
}

fn malformed(name: &str, error: &ReadError, line: &str, spelling: &Spelling) -> Failure {
    let (title, place) = (format!("{name}:{error}"), (error.line(), error.column() as usize));
    Failure::Input(report::error_at(&title, place, line, spelling.help(error, line)))
}
