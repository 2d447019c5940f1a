//! `maze check`: reading the input without solving it.
//!
//! Under `--strict`, the input must be exactly what its cases give when they are printed again.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, BufReader, Read, Write};
use std::iter;
use std::path::Path;

use const_maze_core::{Maze, PackReader};

use super::generate::{TERMINATOR, judge_format};
use crate::input::{Input, Source, Spelling, Wants, malformed, no_cases, unreadable};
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
        cases = input.files().iter().map(|path| check_strictly(path)).sum::<Result<_, _>>()?;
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
fn check_strictly(path: &Path) -> Result<u64, Failure> {
    let Source { name, is_terminal, reader } = Source::open(path)?;
    let strict = RefCell::new(Strict { name: &name, raw: VecDeque::new(), line: 1, case: 1 });
    let (mut bytes, cut_short) = (BufReader::new(reader).bytes(), RefCell::new(None));
    let pack = PackReader::new(iter::from_fn(|| {
        let byte = bytes.next()?.map_err(|error| cut_short.replace(Some(error))).ok()?;
        let raw = &mut strict.borrow_mut().raw;
        raw.extend((raw.len() < RAW_LIMIT).then_some(byte));
        Some(byte)
    }));
    let mut pack = if is_terminal { pack.until_terminator() } else { pack };
    loop {
        let level = pack.next();
        cut_short.take().map_or(Ok(()), |error| Err(unreadable(&name, &error)))?;
        let mut strict = strict.borrow_mut();
        match level {
            _ if strict.raw.iter().take(TERMINATOR.len()).eq(TERMINATOR.as_bytes()) => break,
            Some(Ok(level)) => strict.expect_case(level.maze(), level.steps())?,
            Some(Err(error)) => {
                return Err(malformed(&name, &error, pack.quote(&error), &Spelling::default()));
            }
            None => break,
        }
    }
    let mut strict = strict.borrow_mut();
    strict.expect(TERMINATOR)?;
    if !strict.raw.is_empty() {
        return Err(strict.fault(0, "expected nothing after `0 0 0`"));
    }
    if strict.case == 1 { Err(no_cases(&name)) } else { Ok(strict.case - 1) }
}

struct Strict<'a> {
    name: &'a str,
    /// The bytes that have been read, from the start of `line`.
    raw: VecDeque<u8>,
    line: u64,
    /// The number of the next case.
    case: u64,
}

impl Strict<'_> {
    fn expect_case(&mut self, maze: &Maze, steps: u32) -> Result<(), Failure> {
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
        let (name, case, place) = (self.name, self.case, (self.line, offset + 1));
        let title = format!("{name}:{}:{}: case {case}: {cause}", place.0, place.1);
        Failure::Input(report::error_at(&title, place, line, []))
    }

    fn text_from(&self, at: usize) -> String {
        let bytes: Vec<u8> = self.raw.range(at..).copied().collect();
        String::from_utf8_lossy(&bytes).into()
    }
}
