//! Reading the cases of the input as they come.

mod case;
mod legend;
mod options;
mod outlet;
mod source;

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader};
use std::iter;
use std::path::Path;
use std::sync::Arc;

use const_maze_core::{Level, PackReader, ReadError};
use encoding_rs_io::DecodeReaderBytes;

pub use self::case::Case;
pub use self::legend::{Spelling, Terrain};
pub use self::options::Input;
pub use self::outlet::Event;
use self::outlet::Outlet;
pub use self::source::{STDIN, Source, unreadable};
use crate::output::{Failure, report};

const BUFFER_BYTES: usize = 1 << 16;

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
    /// Hands each case of the files to `consume`, until they end or it fails.
    pub fn for_each_case(
        &self,
        wants: Wants,
        consume: impl FnMut(Case) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.read(self.sources(), wants, only_cases(consume))
    }

    /// Tells `consume` what happens in each source, until they end or it fails.
    pub fn read<'a>(
        &self,
        mut sources: impl ExactSizeIterator<Item = Result<Source<'a>, Failure>>,
        wants: Wants,
        mut consume: impl FnMut(Event) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (has_several, held) = (sources.len() > 1, self.steps.map(|_| Vec::new()));
        let outlet = RefCell::new(Outlet { consume: &mut consume, held, has_stale_header: false });
        let read =
            sources.try_for_each(|source| self.read_one(source?, has_several, wants, &outlet));
        // The cases before a fault are answered too.
        let mut outlet = outlet.into_inner();
        outlet.pause().and(read)?;
        outlet.finish()
    }

    fn read_one(
        &self,
        Source { path, name, is_terminal, reader }: Source,
        has_several: bool,
        wants: Wants,
        outlet: &RefCell<Outlet>,
    ) -> Result<(), Failure> {
        let file = has_several.then(|| Arc::from(path.to_string_lossy()));
        let mut reader = BufReader::with_capacity(BUFFER_BYTES, DecodeReaderBytes::new(reader));
        // The pack sees only that its bytes end, so a failure to get more is kept here.
        let cut_short = Cell::new(None);
        // This is the one place where reading can block, so the consumer is told first.
        let chunks = iter::from_fn(|| {
            let read = |()| {
                reader.fill_buf().map(<[u8]>::to_vec).map_err(|error| unreadable(&name, &error))
            };
            let chunk = outlet.borrow_mut().pause().and_then(read);
            let chunk = chunk.map_err(|failure| cut_short.set(Some(failure))).ok()?;
            reader.consume(chunk.len());
            (!chunk.is_empty()).then_some(chunk)
        });
        let spelling = Spelling::new(&self.legend)?;
        let legend = spelling.legend();
        let pack = PackReader::new(chunks.flatten()).legend(&legend).interactive(is_terminal);
        // A T of 0 is a stand-in: the pack then accepts a level with any header or none.
        let mut pack = match (self.steps, self.fill, wants) {
            (Some(steps), ..) => pack.steps(steps),
            (None, false, Wants::Cases | Wants::Drafts) => pack,
            (None, false, _) | (None, true, Wants::Drafts) => pack.steps(0),
            (None, true, _) => pack.fill(),
        };

        let mut cases = 0;
        loop {
            let level = pack.next();
            cut_short.take().map_or(Ok(()), Err)?;
            let Some(level) = level else { break };
            cases += 1;
            let mut level = match level {
                Ok(level) => level,
                Err(error) if error.is_stale_header() => {
                    outlet.borrow_mut().stale_header(&format!("{name}:{error}"))?;
                    continue;
                }
                Err(error) => return Err(malformed(&name, &error, pack.quote(), &spelling)),
            };
            if wants == Wants::BoardsToCheck
                && let Some(lines) = pack.title_lines()
            {
                let lines = match lines.into_inner() {
                    (first, last) if first == last => format!("line {first} is"),
                    (first, last) => format!("lines {first} to {last} are"),
                };
                report::note(&format!("{name}: {lines} skipped as a title"));
            }
            let (has_own_steps, is_fill) = (pack.has_own_steps(), self.fill);
            // The stand-in gives way to the real T.
            if wants == Wants::Drafts && is_fill && !has_own_steps {
                level =
                    Level::new(level.as_deref().name().into(), *level.maze(), level.maze().fill());
            }
            let has_steps = has_own_steps || is_fill || self.steps.is_some();
            let case = Case { number: cases, level, has_steps, is_fill, file: file.clone() };
            outlet.borrow_mut().case(case, has_own_steps)?;
        }
        match wants {
            _ if cases > 0 => {}
            Wants::BoardsToCheck => return Err(Failure::input(format!("{name} holds no cases"))),
            // Another program may rightly have nothing to send.
            _ if path == Path::new(STDIN) => {}
            _ => report::warn(&format!("{name} holds no cases")),
        }
        Ok(())
    }
}

/// A consumer of events that ignores the pauses.
pub fn only_cases(
    mut consume: impl FnMut(Case) -> Result<(), Failure>,
) -> impl FnMut(Event) -> Result<(), Failure> {
    move |event| if let Event::Case(case) = event { consume(case) } else { Ok(()) }
}

fn malformed(name: &str, error: &ReadError, line: &str, spelling: &Spelling) -> Failure {
    let (title, place) = (format!("{name}:{error}"), (error.line(), error.column() as usize));
    Failure::Input(report::error_at(&title, place, line, spelling.help(error)))
}
