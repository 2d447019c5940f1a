//! `maze check`. Strict input is exactly what the parsed cases give when they are printed again.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;

use const_maze_core::decode;

use crate::args::{Check, Input};
use crate::case::Case;
use crate::failure::Failure;
use crate::generate::{TERMINATOR, judge_format};
use crate::input::{Sink, Wants};
use crate::report::{self, escaped};
use crate::source::Source;
use crate::stale::StaleHeaders;

/// Unchecked bytes past this many are not kept: no strict case is long enough to need them.
const RAW_LIMIT: usize = 1 << 20;

pub fn run(Check { input, strict }: &Check) -> Result<(), Failure> {
    let cases = if *strict {
        input.files.iter().map(|path| check_strictly(input, path)).sum::<Result<_, _>>()?
    } else {
        let counter = Counter::default();
        input.feed(Wants::BoardsToCheck, &counter)?;
        counter.0.get()
    };
    let plural = if cases == 1 { "" } else { "s" };
    writeln!(io::stdout(), "ok: {cases} case{plural}").map_err(Failure::Output)
}

#[derive(Default)]
struct Counter(Cell<u64>);

impl Sink for Counter {
    fn case(&self, _: Case) -> ControlFlow<()> {
        self.0.update(|cases| cases + 1);
        ControlFlow::Continue(())
    }
}

/// Gives the number of cases.
fn check_strictly(input: &Input, path: &Path) -> Result<u64, Failure> {
    let mut source = Source::open(path)?;
    let name = source.name.clone();
    let strict =
        RefCell::new(Strict { name, raw: VecDeque::new(), line: 1, cases: 0, failure: None });
    input.feed_from(
        &mut source,
        None,
        Wants::JudgeFormat,
        &strict,
        &mut StaleHeaders::default(),
    )?;
    let mut strict = strict.into_inner();
    strict.failure.take().map_or(Ok(()), Err)?;
    if !input.is_terminal() {
        let mut rest = Vec::new();
        source.read_on(TERMINATOR.len(), &mut rest)?;
        strict.raw.extend(rest);
    }
    strict.expect(strict.cases + 1, TERMINATOR)?;
    if !strict.raw.is_empty() {
        return Err(strict.fault(strict.cases + 1, 0, "expected nothing after `0 0 0`"));
    }
    Ok(strict.cases)
}

impl Sink for RefCell<Strict> {
    fn case(&self, case: Case) -> ControlFlow<()> {
        let mut strict = self.borrow_mut();
        (strict.cases, strict.failure) = (case.number, strict.case(&case).err());
        if strict.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn bytes(&self, bytes: &[u8]) {
        let raw = &mut self.borrow_mut().raw;
        if raw.len() < RAW_LIMIT {
            raw.extend(bytes);
        }
    }
}

struct Strict {
    name: String,
    /// The input from the start of `line`.
    raw: VecDeque<u8>,
    line: u64,
    cases: u64,
    failure: Option<Failure>,
}

impl Strict {
    fn case(&mut self, case: &Case) -> Result<(), Failure> {
        let (maze, steps) = (case.level.maze(), case.level.steps());
        let text = judge_format(maze, steps);
        let (header, rows) = text.split_at(text.find('\n').map_or(0, |end| end + 1));
        self.compare(case.number, header)?;
        let fields = [
            ("1 < N < 7", (2..7).contains(&maze.rows())),
            ("1 < M < 7", (2..7).contains(&maze.columns())),
            ("0 < T < 50", (1..50).contains(&steps)),
        ];
        let mut offset = 0;
        for ((bound, holds), number) in fields.into_iter().zip(header.split_inclusive(' ')) {
            if !holds {
                return Err(self.fault(
                    case.number,
                    offset,
                    &format!("the judge promises {bound}"),
                ));
            }
            offset += number.len();
        }
        self.expect(case.number, header)?;
        self.expect(case.number, rows)
    }

    /// Takes `text` from the input.
    fn expect(&mut self, case: u64, text: &str) -> Result<(), Failure> {
        for line in text.split_inclusive('\n') {
            self.compare(case, line)?;
            self.raw.drain(..line.len());
            self.line += 1;
        }
        Ok(())
    }

    fn compare(&self, case: u64, line: &str) -> Result<(), Failure> {
        let Some(at) = (0..line.len()).find(|&at| self.raw.get(at) != Some(&line.as_bytes()[at]))
        else {
            return Ok(());
        };
        let found = match self.text_from(at).next() {
            None => "the end of the input".into(),
            Some(found) => format!("`{}`", escaped([found])),
        };
        let cause =
            format!("the judge's format has `{}` here, but found {found}", line.escape_debug());
        Err(self.fault(case, at, &cause))
    }

    /// `offset` follows bytes that matched, and those are ASCII.
    fn fault(&self, case: u64, offset: usize, cause: &str) -> Failure {
        let line: String = self.text_from(0).take_while(|&character| character != '\n').collect();
        let (name, place) = (&self.name, (self.line, offset + 1));
        let title = format!("{name}:{}:{}: case {case}: {cause}", place.0, place.1);
        Failure::Input(report::error_at(&title, place, &line, []))
    }

    /// The two spaces ahead of it keep a byte-order mark in view.
    fn text_from(&self, at: usize) -> impl Iterator<Item = char> {
        decode(b"  ".iter().chain(self.raw.range(at..)).copied()).skip(2)
    }
}
