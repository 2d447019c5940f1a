//! Reading the cases of the input: packs as they come, and bare grids whole.

use std::cell::{Cell, RefCell};
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::vec;

use const_maze_core::{Legend, Level, Maze, PackReader, ReadError, decode, read_grid};

use crate::args::Input;
use crate::case::Case;
use crate::failure::Failure;
use crate::legend::Letters;
use crate::report;
use crate::source::{BUFFER_BYTES, Source, unreadable};

/// The most bytes in the file of a bare grid.
const GRID_LIMIT: usize = 1 << 20;

const LEGEND_HELP: &str =
    "other characters need a legend, such as `--legend wall=W --legend 'floor= '`";
const STEPS_HELP: &str = "if this is a bare grid, give its T with `--steps`";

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
    /// Boards with their T, so a bare grid needs `--steps`.
    Cases,
    /// Boards alone.
    Boards,
    /// Boards, and a look past `0 0 0` even on a pipe.
    Everything,
    /// Cases in the judge's format, and no byte read past them.
    JudgeFormat,
}

impl Input {
    /// Hands each case of each file to `sink`, until they end or the sink has had enough.
    pub fn feed(&self, wants: Wants, sink: &impl Sink) -> Result<(), Failure> {
        for path in &self.files {
            if sink.pause().is_break() {
                break;
            }
            let file = (self.files.len() > 1).then(|| path.to_string_lossy().into());
            self.feed_from(&mut Source::open(path)?, file.as_ref(), wants, sink)?;
        }
        Ok(())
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

    pub fn feed_from(
        &self,
        source: &mut Source,
        file: Option<&Arc<str>>,
        wants: Wants,
        sink: &impl Sink,
    ) -> Result<(), Failure> {
        let (name, is_regular) = (source.name.clone(), source.is_regular);
        let letters = Letters::new(&self.legend);
        let legend = letters.legend()?;
        let feed =
            Feed { source: source.into(), start: Some(Vec::new()).into(), stop: None.into(), sink };
        let bytes = Bytes { unread: vec::IntoIter::default(), feed: &feed };
        let mut pack = PackReader::new(bytes).legend(&legend).until_terminator();
        let mut number = 0;
        let mut end = loop {
            let level = pack.next();
            // Input that was cut short looks to the reader like input that ended.
            if let Some(stop) = feed.stop.take() {
                return stop.map_err(|error| unreadable(&name, &error));
            }
            let Some(Ok(level)) = level else { break level.transpose().map(|_| None) };
            number += 1;
            if number == 1 {
                feed.start.take();
                if self.steps.is_some() {
                    report::warn(&format!(
                        "{name}: `--steps` is for bare grids; these cases keep their own T"
                    ));
                }
            }
            if sink.case(Case { number, level, has_steps: true, file: file.cloned() }).is_break() {
                return Ok(());
            }
        };

        let takes_bare = self.steps.is_some() || matches!(wants, Wants::Boards | Wants::Everything);
        let looks_on = is_regular || wants == Wants::Everything || number == 0;
        if end.is_ok() && looks_on && wants != Wants::JudgeFormat && sink.pause().is_continue() {
            // Zeros that are cells may be the top of a grid, which must be read whole.
            if !(number == 0 && takes_bare && letters.claims('0')) {
                feed.source.borrow_mut().stop_waiting();
            }
            end = pack.unread_case();
        }

        // By a legend, a row may look like anything.
        let lacks_header = end.as_ref().is_err_and(ReadError::suggests_bare_grid);
        let may_be_bare = number == 0 && (lacks_header || legend != Legend::new());
        if may_be_bare
            && takes_bare
            && let Some(text) = feed.whole_text()?
        {
            match bare_grid(&name, &text, &legend) {
                Ok(maze) => {
                    let level = Level::new(String::new(), maze, self.steps.unwrap_or(0));
                    let has_steps = self.steps.is_some();
                    let _ = sink.case(Case { number: 1, level, has_steps, file: file.cloned() });
                    return Ok(());
                }
                Err(failure) if lacks_header && !has_header_like_line(&text, &legend) => {
                    return Err(failure);
                }
                Err(_) => {}
            }
        }

        match end {
            Ok(None) => {}
            Ok(Some(line)) => report::warn(&format!(
                "{name}:{line}: this case follows `0 0 0`, so it and any after it are not read"
            )),
            Err(error) => {
                let needs_steps = may_be_bare && !takes_bare && wants == Wants::Cases;
                return Err(malformed(&name, &error, pack.quote(&error), needs_steps));
            }
        }
        Ok(())
    }
}

/// Then a malformed file is more likely a pack, and the pack's error is the one to give.
fn has_header_like_line(text: &str, legend: &Legend) -> bool {
    let numbers =
        |line: &str| line.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty()).count();
    let mut lines = text.split(['\n', '\r']).filter(|line| !line.contains("//"));
    *legend == Legend::new() && lines.any(|line| numbers(line) > 1)
}

fn bare_grid(name: &str, text: &str, legend: &Legend) -> Result<Maze, Failure> {
    read_grid(text, legend).map_err(|error| {
        let text = text.replace("\r\n", "\n");
        let line = text.split(['\n', '\r']).nth(error.line() as usize - 1);
        malformed(name, &error, line.unwrap_or(""), false)
    })
}

fn malformed(name: &str, error: &ReadError, line: &str, needs_steps: bool) -> Failure {
    let helps = [error.suggests_legend().then_some(LEGEND_HELP), needs_steps.then_some(STEPS_HELP)];
    let (title, place) = (format!("{name}:{error}"), (error.line(), error.column() as usize));
    Failure::Input(report::error_at(&title, place, line, helps.into_iter().flatten()))
}

/// What the reader's bytes share with the loop that drives it.
struct Feed<'a, S> {
    source: RefCell<&'a mut Source>,
    /// The bytes so far, while they may yet turn out to be a bare grid.
    start: RefCell<Option<Vec<u8>>>,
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
        let mut start = self.start.borrow_mut();
        start.take_if(|start| start.len() > GRID_LIMIT);
        if let Some(start) = start.as_mut() {
            start.extend(&bytes);
        }
        bytes
    }

    /// All of the input, unless it is too long for a bare grid.
    fn whole_text(&self) -> Result<Option<String>, Failure> {
        let Some(mut bytes) = self.start.take() else { return Ok(None) };
        self.source.borrow_mut().read_on(GRID_LIMIT + 1, &mut bytes)?;
        Ok((bytes.len() <= GRID_LIMIT).then(|| decode(bytes).collect()))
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
