//! `maze check`: reading the input without solving it.
//!
//! Under `--strict`, the input must be exactly what its cases give when they are printed again.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::iter;

use super::generate::{TERMINATOR, judge_format};
use crate::input::{Case, Input, Source, Wants, only_cases};
use crate::output::{Failure, report};

/// Unchecked bytes past this many are not kept: no strict case is long enough to need them.
const RAW_LIMIT: usize = 1 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Hold the input to the judge's exact format, with 1 < N, M < 7 and 0 < T < 50
    #[arg(long, conflicts_with_all = ["legend", "tiles", "start", "door", "empty", "steps", "fill"])]
    strict: bool,
}

pub fn run(Args { input, strict }: &Args) -> Result<(), Failure> {
    let mut cases = 0;
    if *strict {
        cases =
            input.sources().map(|source| check_strictly(input, source?)).sum::<Result<_, _>>()?;
    } else {
        input.for_each_case(Wants::BoardsToCheck, |_| {
            cases += 1;
            Ok(())
        })?;
    }
    let plural = if cases == 1 { "" } else { "s" };
    writeln!(io::stdout(), "ok: {cases} case{plural}").map_err(Failure::Output)
}

/// Gives the number of cases.
fn check_strictly(input: &Input, source: Source<'static>) -> Result<u64, Failure> {
    let strict = Strict { name: source.name.clone(), raw: VecDeque::new(), line: 1, case: 1 };
    let strict = RefCell::new(strict);
    let source = Source { reader: Box::new(Tee(source.reader, &strict)), ..source };
    let expect = |case| strict.borrow_mut().expect_case(&case);
    input.read(iter::once(Ok(source)), Wants::BoardsToCheck, only_cases(expect))?;
    strict.borrow_mut().expect_end()?;
    Ok(strict.into_inner().case - 1)
}

/// Gives the check a copy of each byte that is read.
struct Tee<'a>(Box<dyn Read>, &'a RefCell<Strict>);

impl Read for Tee<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (length, raw) = (self.0.read(buffer)?, &mut self.1.borrow_mut().raw);
        if raw.len() < RAW_LIMIT {
            raw.extend(&buffer[..length]);
        }
        Ok(length)
    }
}

struct Strict {
    name: String,
    /// The bytes that have been read, from the start of `line`.
    raw: VecDeque<u8>,
    line: u64,
    /// The number of the next case.
    case: u64,
}

impl Strict {
    fn expect_case(&mut self, case: &Case) -> Result<(), Failure> {
        if self.raw.iter().take(TERMINATOR.len()).eq(TERMINATOR.as_bytes()) {
            return self.expect_end();
        }
        if !case.has_steps {
            return Err(self.fault(0, "the judge's format has a header `N M T` here"));
        }
        let (maze, steps) = (case.level.maze(), case.level.steps());
        let text = judge_format(maze, steps);
        let header = text.split_inclusive('\n').next().unwrap_or_default();
        self.compare(header)?;
        let fields = [
            ("1 < N < 7", (2..7).contains(&maze.rows())),
            ("1 < M < 7", (2..7).contains(&maze.columns())),
            ("0 < T < 50", (1..50).contains(&steps)),
        ];
        let mut offset = 0;
        for ((bound, holds), number) in fields.into_iter().zip(header.split_inclusive(' ')) {
            if !holds {
                return Err(self.fault(offset, &format!("the judge promises {bound}")));
            }
            offset += number.len();
        }
        self.expect(&text)?;
        self.case += 1;
        Ok(())
    }

    fn expect_end(&mut self) -> Result<(), Failure> {
        self.expect(TERMINATOR)?;
        if self.raw.is_empty() {
            Ok(())
        } else {
            Err(self.fault(0, "expected nothing after `0 0 0`"))
        }
    }

    /// Takes `text` from the input.
    fn expect(&mut self, text: &str) -> Result<(), Failure> {
        for line in text.split_inclusive('\n') {
            self.compare(line)?;
            self.raw.drain(..line.len());
            self.line += 1;
        }
        Ok(())
    }

    fn compare(&self, line: &str) -> Result<(), Failure> {
        let Some(at) = (0..line.len()).find(|&at| self.raw.get(at) != Some(&line.as_bytes()[at]))
        else {
            return Ok(());
        };
        let found = match self.text_from(at).chars().next() {
            None => "the end of the input".into(),
            Some(found) => format!("`{}`", report::escaped([found])),
        };
        let cause =
            format!("the judge's format has `{}` here, but found {found}", line.escape_debug());
        Err(self.fault(at, &cause))
    }

    /// `offset` follows bytes that matched, and those are ASCII.
    fn fault(&self, offset: usize, cause: &str) -> Failure {
        let text = self.text_from(0);
        let line = text.split('\n').next().unwrap_or_default();
        let (name, case, place) = (&self.name, self.case, (self.line, offset + 1));
        let title = format!("{name}:{}:{}: case {case}: {cause}", place.0, place.1);
        Failure::Input(report::error_at(&title, place, line, []))
    }

    fn text_from(&self, at: usize) -> String {
        let bytes: Vec<u8> = self.raw.range(at..).copied().collect();
        String::from_utf8_lossy(&bytes).into()
    }
}
