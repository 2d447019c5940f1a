//! Reading the cases of the input as they come.

mod case;
mod legend;
mod options;
mod source;

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::sync::Arc;
use std::{iter, vec};

use const_maze_core::{Level, PackReader, ReadError};
use encoding_rs_io::DecodeReaderBytes;

pub use self::case::Case;
pub use self::legend::{Spelling, Terrain};
pub use self::options::Input;
pub use self::source::{Source, unreadable};
use crate::output::{Failure, report};

/// The most cases that wait to learn whether any level uses `--steps`. It bounds the memory in use.
const MOST_HELD: usize = 4096;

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

pub enum Event {
    Case(Case),
    /// The input may now wait for a person or for another program, or end.
    Pause,
}

impl Input {
    /// Tells `consume` what happens in each file, until they end or it fails.
    pub fn for_each_event(
        &self,
        wants: Wants,
        consume: impl FnMut(Event) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let run = Run::new(self, wants, consume)?;
        run.held.replace(self.steps.map(|_| Vec::new()));
        for path in &self.files() {
            run.read(path, Source::open(path)?)?;
        }
        run.finish()
    }

    /// Hands each case to `consume`, until they end or it fails.
    pub fn for_each_case(
        &self,
        wants: Wants,
        consume: impl FnMut(Case) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.for_each_event(wants, only_cases(consume))
    }

    /// Hands `consume` each level to mend in `text`, which was read from the file at `path`.
    pub fn for_each_draft_in(
        &self,
        path: &Path,
        text: &str,
        consume: impl FnMut(Case) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        Run::new(self, Wants::Drafts, only_cases(consume))?.read(path, Source::text(path, text))
    }
}

fn only_cases(
    mut consume: impl FnMut(Case) -> Result<(), Failure>,
) -> impl FnMut(Event) -> Result<(), Failure> {
    move |event| if let Event::Case(case) = event { consume(case) } else { Ok(()) }
}

/// The reading of all the files.
struct Run<'a, F> {
    input: &'a Input,
    wants: Wants,
    spelling: Spelling,
    has_several_files: bool,
    consume: RefCell<F>,
    /// The cases so far, while no level has used `--steps`. If none does, they are not answered.
    held: RefCell<Option<Vec<Case>>>,
    /// The report on the last stale header. It is held back, to end the run with the remedy.
    stale: RefCell<Option<String>>,
}

impl<'a, F: FnMut(Event) -> Result<(), Failure>> Run<'a, F> {
    fn new(input: &'a Input, wants: Wants, consume: F) -> Result<Self, Failure> {
        let (spelling, consume) = (input.spelling()?, consume.into());
        let has_several_files = input.files().len() > 1;
        Ok(Self {
            input,
            wants,
            spelling,
            has_several_files,
            consume,
            held: None.into(),
            stale: None.into(),
        })
    }

    fn send(&self, event: Event) -> Result<(), Failure> {
        self.consume.borrow_mut()(event)
    }

    fn read(&self, path: &Path, mut source: Source) -> Result<(), Failure> {
        source.reader = Box::new(DecodeReaderBytes::new(source.reader));
        let read = self.cases(path, source);
        if read.is_err()
            && let Some(stale) = self.stale.take()
        {
            report::print(&report::error(&stale));
        }
        self.send(Event::Pause).and(read)
    }

    fn cases(&self, path: &Path, mut source: Source) -> Result<(), Failure> {
        let Self { input, wants, .. } = *self;
        let (name, is_terminal) = (source.name.clone(), source.is_terminal);
        let file: Option<Arc<str>> = self.has_several_files.then(|| path.to_string_lossy().into());
        // The pack sees only that its bytes end, so a failure to get more is kept here.
        let cut_short = Cell::new(None);
        let mut unread = vec::IntoIter::default();
        let bytes = iter::from_fn(|| {
            unread.next().or_else(|| {
                let more = self.send(Event::Pause).and_then(|()| source.read());
                unread = more.map_err(|failure| cut_short.set(Some(failure))).ok()?;
                unread.next()
            })
        });
        let legend = self.spelling.legend();
        let pack = PackReader::new(bytes).legend(&legend).steps(input.steps.unwrap_or(0));
        let mut pack = if is_terminal { pack.until_terminator() } else { pack };

        let mut number = 0;
        loop {
            let level = pack.next();
            cut_short.take().map_or(Ok(()), Err)?;
            let mut level = match level {
                Some(Ok(level)) => level,
                Some(Err(error)) => {
                    return Err(malformed(&name, &error, pack.quote(&error), &self.spelling));
                }
                None => break,
            };
            number += 1;
            let place = || format!("{name}:{}:1: {}", pack.line(), level.label(number));
            let has_steps = pack.has_header() || input.steps.is_some() || input.fill;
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
            if input.fill && !pack.has_header() {
                level = Level::new(level.as_deref().name().into(), *level.maze(), fill);
            } else if input.fill && wants != Wants::Drafts && steps != fill {
                self.add_stale(format!(
                    "{}: the header's T is {steps}, but to fill this level it must be {fill}",
                    place()
                ))?;
            }
            let case = Case { number, level, has_steps, is_fill: input.fill, file: file.clone() };
            self.add(case, pack.has_header())?;
        }
        match wants {
            _ if number > 0 => {}
            Wants::BoardsToCheck => return Err(no_cases(&name)),
            // Another program may rightly have nothing to send.
            _ if path == Path::new("-") => {}
            _ => report::warn(&format!("{name} holds no cases")),
        }
        Ok(())
    }

    fn add(&self, case: Case, has_own_steps: bool) -> Result<(), Failure> {
        let mut held = self.held.borrow_mut();
        if let Some(cases) = &mut *held {
            if !has_own_steps || cases.len() == MOST_HELD {
                cases.drain(..).try_for_each(|case| self.send(Event::Case(case)))?;
            }
            if has_own_steps {
                cases.push(case);
                return Ok(());
            }
            *held = None;
        }
        // The answers end at a stale header, but the other headers are still checked.
        if self.stale.borrow().is_some() { Ok(()) } else { self.send(Event::Case(case)) }
    }

    fn add_stale(&self, message: String) -> Result<(), Failure> {
        self.send(Event::Pause)?;
        if let Some(earlier) = self.stale.replace(Some(message)) {
            report::print(&report::error(&earlier));
        }
        Ok(())
    }

    fn finish(self) -> Result<(), Failure> {
        if let Some(last) = self.stale.take() {
            let help = "`maze fix --fill --in-place` mends the levels of a file, and their headers";
            return Err(Failure::input(format!("{last}\nhelp: {help}")));
        }
        if self.held.take().is_some() {
            return Err(Failure::input(
                "no level uses `--steps`, as a level with a header has its own T\n\
                 help: remove `--steps`, or change T in the header",
            ));
        }
        Ok(())
    }
}

pub fn no_cases(name: &str) -> Failure {
    Failure::input(format!("{name} holds no cases"))
}

pub fn malformed(name: &str, error: &ReadError, line: &str, spelling: &Spelling) -> Failure {
    let (title, place) = (format!("{name}:{error}"), (error.line(), error.column() as usize));
    Failure::Input(report::error_at(&title, place, line, spelling.help(error, line)))
}
