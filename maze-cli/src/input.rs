//! Reading the cases of the input as they come.

use std::cell::{Cell, RefCell};
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::vec;

use const_maze_core::{Level, PackReader, ReadError};

use crate::args::Input;
use crate::case::Case;
use crate::failure::Failure;
use crate::legend::Spelling;
use crate::report;
use crate::source::{BUFFER_BYTES, Source, unreadable};
use crate::stale::StaleHeaders;

/// Whoever consumes the input.
pub trait Sink {
    /// Takes the next case.
    fn case(&self, case: Case) -> ControlFlow<()>;

    /// Called before each read, which may wait for a person or for another program.
    fn pause(&self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Sees the bytes of each read.
    fn bytes(&self, _: &[u8]) {}
}

struct Each<F> {
    consume: F,
    consumed: Result<(), Failure>,
}

impl<F: FnMut(Case) -> Result<(), Failure>> Sink for RefCell<Each<F>> {
    fn case(&self, case: Case) -> ControlFlow<()> {
        let consumed = (self.borrow_mut().consume)(case);
        self.borrow_mut().consumed = consumed;
        self.pause()
    }

    fn pause(&self) -> ControlFlow<()> {
        if self.borrow().consumed.is_ok() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

/// What a command wants of its input.
#[derive(Clone, Copy, PartialEq)]
pub enum Wants {
    /// Boards with their T, so a level with no header needs `--steps` or `--fill`.
    Cases,
    /// Cases to mend, so a header need not agree with `--fill`.
    Drafts,
    /// Boards alone.
    Boards,
    /// Boards, and a look past `0 0 0` even on a pipe.
    BoardsToCheck,
    /// Cases in the judge's format, and no byte read past them.
    JudgeFormat,
}

impl Input {
    /// Hands each case of each file to `sink`, until they end or the sink has had enough.
    pub fn feed(&self, wants: Wants, sink: &impl Sink) -> Result<(), Failure> {
        let mut stale = StaleHeaders::default();
        let read =
            self.files.iter().take_while(|_| sink.pause().is_continue()).try_for_each(|path| {
                self.feed_from(
                    &mut Source::open(path)?,
                    self.label(path).as_ref(),
                    wants,
                    sink,
                    &mut stale,
                )
            });
        stale.finish(read)
    }

    /// Hands each case to `consume`, until they end or it fails.
    pub fn for_each_case(
        &self,
        consume: impl FnMut(Case) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let sink = RefCell::new(Each { consume, consumed: Ok(()) });
        let read = self.feed(Wants::Cases, &sink);
        sink.into_inner().consumed.and(read)
    }

    /// Hands `consume` each level to mend in `text`, which was read from the file at `path`.
    pub fn for_each_draft_in(
        &self,
        path: &Path,
        text: &str,
        consume: impl FnMut(Case) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let reader = Box::new(io::Cursor::new(text.to_owned()));
        let name = report::escaped(path.to_string_lossy().chars());
        let mut source = Source { name, is_regular: true, reader };
        let sink = RefCell::new(Each { consume, consumed: Ok(()) });
        let read = self.feed_from(
            &mut source,
            self.label(path).as_ref(),
            Wants::Drafts,
            &sink,
            &mut StaleHeaders::default(),
        );
        sink.into_inner().consumed.and(read)
    }

    /// What cases call their file, if there are several.
    fn label(&self, path: &Path) -> Option<Arc<str>> {
        (self.files.len() > 1).then(|| path.to_string_lossy().into())
    }

    pub fn feed_from(
        &self,
        source: &mut Source,
        file: Option<&Arc<str>>,
        wants: Wants,
        sink: &impl Sink,
        stale: &mut StaleHeaders,
    ) -> Result<(), Failure> {
        let (name, is_regular) = (source.name.clone(), source.is_regular);
        let spelling = Spelling::new(self)?;
        let legend = spelling.legend();
        let feed = Feed { source: source.into(), stop: None.into(), sink };
        let bytes = Bytes { unread: vec::IntoIter::default(), feed: &feed };
        let pack = PackReader::new(bytes).legend(&legend).until_terminator();
        // A level with no header is read even without `--steps`, to tell what it lacks.
        let mut pack =
            if wants == Wants::JudgeFormat { pack } else { pack.steps(self.steps.unwrap_or(0)) };

        let mut number = 0;
        loop {
            let level = pack.next();
            // Input that was cut short looks to the reader like input that ended.
            if let Some(stop) = feed.stop.take() {
                return stop.map_err(|error| unreadable(&name, &error));
            }
            let mut level = match level {
                Some(Ok(level)) => level,
                Some(Err(_)) if stale.any() && !is_regular => return Ok(()),
                Some(Err(error)) => {
                    return Err(malformed(&name, &error, pack.quote(&error), &spelling));
                }
                None => break,
            };
            number += 1;
            let place = || format!("{name}:{}:1: {}", pack.line(), level.label(number));
            let has_steps = pack.has_header() || self.steps.is_some() || self.fill;
            if !has_steps && matches!(wants, Wants::Cases | Wants::Drafts) {
                return Err(Failure::Input(report::error(&format!(
                    "{}: there is no header `N M T` to give the steps\n\
                     help: give them with `--steps`, or ask to walk on every cell with `--fill`",
                    place()
                ))));
            }
            if wants == Wants::BoardsToCheck
                && let Some(lines) = pack.title_lines()
            {
                report::note(&match lines.into_inner() {
                    (first, last) if first == last => {
                        format!("{name}: line {first} is skipped as a title")
                    }
                    (first, last) => {
                        format!("{name}: lines {first} to {last} are skipped as a title")
                    }
                });
            }
            if number == 1 && pack.has_header() && self.steps.is_some() {
                report::warn(&format!(
                    "{name}: `--steps` is for levels without headers; those with one keep their own T"
                ));
            }
            if self.fill && !pack.has_header() {
                let (name, maze) = (level.as_deref().name().into(), *level.maze());
                level = Level::new(name, maze, maze.fill());
            } else if self.fill && wants != Wants::Drafts && level.steps() != level.maze().fill() {
                // The answers end here, but the other headers are still checked.
                let _ = sink.pause();
                feed.source.borrow_mut().stop_waiting();
                stale.add(&place(), level.steps(), level.maze().fill());
            }
            let case = Case { number, level, has_steps, is_fill: self.fill, file: file.cloned() };
            if !stale.any() && sink.case(case).is_break() {
                return Ok(());
            }
        }

        // Warnings are for files and for `check`. A pipe may rightly be empty, or stay open after
        // `0 0 0`.
        let is_thorough = is_regular || wants == Wants::BoardsToCheck;
        if (is_thorough || number == 0) && wants != Wants::JudgeFormat && sink.pause().is_continue()
        {
            feed.source.borrow_mut().stop_waiting();
            let unread = pack.unread_case();
            let unread =
                unread.map_err(|error| malformed(&name, &error, pack.quote(&error), &spelling));
            if let Some(line) = unread? {
                report::warn(&format!(
                    "{name}:{line}: this case follows `0 0 0`, so it and any after it are not read"
                ));
            }
        }
        if number == 0 && (is_thorough || wants == Wants::JudgeFormat) {
            report::warn(&format!("{name} holds no case"));
        }
        Ok(())
    }
}

fn malformed(name: &str, error: &ReadError, line: &str, spelling: &Spelling) -> Failure {
    let (title, place) = (format!("{name}:{error}"), (error.line(), error.column() as usize));
    Failure::Input(report::error_at(&title, place, line, spelling.help(error, line)))
}

/// What the reader's bytes share with the loop that drives it.
struct Feed<'a, S> {
    source: RefCell<&'a mut Source>,
    /// Why the bytes ended early: an error, or a sink that has had enough.
    stop: Cell<Option<io::Result<()>>>,
    sink: &'a S,
}

impl<S: Sink> Feed<'_, S> {
    #[cold]
    fn read(&self) -> Vec<u8> {
        if self.sink.pause().is_break() {
            self.stop.set(Some(Ok(())));
            return Vec::new();
        }
        let mut bytes = vec![0; BUFFER_BYTES];
        let read = loop {
            match self.source.borrow_mut().reader.read(&mut bytes) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => break read.map_err(|error| self.stop.set(Some(Err(error)))).unwrap_or(0),
            }
        };
        bytes.truncate(read);
        self.sink.bytes(&bytes);
        bytes
    }
}

struct Bytes<'a, 'b, S> {
    unread: vec::IntoIter<u8>,
    feed: &'a Feed<'b, S>,
}

impl<S: Sink> Iterator for Bytes<'_, '_, S> {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        self.unread.next().or_else(|| {
            self.unread = self.feed.read().into_iter();
            self.unread.next()
        })
    }
}
