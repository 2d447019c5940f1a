//! `maze check`. Strict input is exactly what the parsed cases give when they are printed again.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, Write};
use std::ops::ControlFlow;

use const_maze_core::__private::{Case, Position, chars};

use crate::args::Check;
use crate::failure::Failure;
use crate::generate::{TERMINATOR, judge_format};
use crate::input::{Input, Name, Sink};
use crate::report::escaped;

/// Unchecked bytes past this many are not kept: no strict case is long enough to need them.
const RAW_LIMIT: usize = 1 << 20;

pub fn run(args: &Check) -> Result<(), Failure> {
    let mut input = Input::open(args.file.as_deref())?;
    let strict = Strict { name: input.name.clone(), raw: VecDeque::new(), line: 1, failure: None };
    let checker =
        Checker { cases: Cell::new(0), strict: args.strict.then(|| RefCell::new(strict)) };
    input.feed(&checker)?;
    let cases = checker.cases.get();
    if let Some(mut strict) = checker.strict.map(RefCell::into_inner) {
        strict.failure.take().map_or(Ok(()), Err)?;
        if !input.is_terminal {
            strict.raw.extend(input.rest(TERMINATOR.len() as u64)?);
        }
        strict.expect(cases + 1, TERMINATOR)?;
        if !strict.raw.is_empty() {
            return Err(strict.fault(cases + 1, 0, "expected nothing after `0 0 0`"));
        }
    }
    let plural = if cases == 1 { "" } else { "s" };
    writeln!(io::stdout(), "ok: {cases} case{plural}").map_err(Failure::Output)
}

struct Checker {
    cases: Cell<u64>,
    strict: Option<RefCell<Strict>>,
}

impl Sink for Checker {
    fn case(&self, case: &Case) -> ControlFlow<()> {
        self.cases.set(case.number);
        let Some(mut strict) = self.strict.as_ref().map(RefCell::borrow_mut) else {
            return ControlFlow::Continue(());
        };
        strict.failure = strict.case(case).err();
        if strict.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn bytes(&self, bytes: &[u8]) {
        if let Some(mut strict) = self.strict.as_ref().map(RefCell::borrow_mut)
            && strict.raw.len() < RAW_LIMIT
        {
            strict.raw.extend(bytes);
        }
    }
}

struct Strict {
    name: Name,
    /// The input from the start of `line`.
    raw: VecDeque<u8>,
    line: u64,
    failure: Option<Failure>,
}

impl Strict {
    fn case(&mut self, case: &Case) -> Result<(), Failure> {
        let text = judge_format(&case.maze, case.steps);
        let (header, rows) = text.split_at(text.find('\n').map_or(0, |end| end + 1));
        self.compare(case.number, header)?;
        let fields = [
            ("1 < N < 7", (2..7).contains(&case.maze.rows())),
            ("1 < M < 7", (2..7).contains(&case.maze.columns())),
            ("0 < T < 50", (1..50).contains(&case.steps)),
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
        let ahead: Vec<u8> = self.raw.range(at..).take(4).copied().collect();
        let found = match chars(&ahead).next() {
            None => "the end of the input".into(),
            Some(found) => format!("`{}`", escaped([found].into_iter())),
        };
        let cause =
            format!("the judge's format has `{}` here, but found {found}", line.escape_debug());
        Err(self.fault(case, at, &cause))
    }

    /// `offset` follows bytes that matched, and those are ASCII.
    fn fault(&self, case: u64, offset: usize, cause: &str) -> Failure {
        let line: Vec<u8> = self.raw.iter().copied().take_while(|&byte| byte != b'\n').collect();
        self.name.fault(case, cause, Position { line: self.line, column: offset + 1 }, &line)
    }
}
