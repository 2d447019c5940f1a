//! From cases to printed answers, on one thread or several.
//!
//! Cases travel in batches, so that small boards cost neither a write nor a thread switch each. A
//! batch closes when it holds a few milliseconds of work, or when the input might wait. Any
//! large board may take minutes, so the answers before it are printed first.

pub mod json;
mod options;
pub mod parallel;

use std::borrow::Cow;
use std::io::{self, Write};
use std::mem;

use const_maze_core::CountError;

pub use self::options::{Batch, Budget, Format, Jobs};
use self::parallel::Sink;
use crate::input::{Case, Event, Input, Wants};
use crate::output::{Failure, Output, Page};

/// A batch is full at this sum of squared cell counts: about 200 6×6 boards, or 4 of 16×16.
const BATCH_WEIGHT: u32 = 1 << 18;

/// No question takes long on a board of this many cells.
const QUICK_CELLS: u32 = 64;

/// What a subcommand asks of each case.
pub trait Question: Copy + Send + 'static {
    const WANTS: Wants = Wants::Cases;
    /// Whether the text draws each board, in colour and with a blank line between two, and the JSON
    /// has its rows.
    const SHOWS_BOARD: bool = false;

    fn answer(self, case: &Case, budget: u64, format: Format) -> Result<Answer, CountError>;

    /// The text in place of an answer that could not be found.
    fn unknown(_: &Case, _: CountError) -> String {
        "UNKNOWN".into()
    }
}

/// An answer in the [`Format`] that was asked for.
pub enum Answer {
    /// With no line end after it.
    Text(Cow<'static, str>),
    Json(json::Fields),
}

impl Batch {
    pub fn run<Q: Question>(&self, question: Q) -> Result<(), Failure> {
        let (format, budget) = (self.format, self.budget.units);
        let draws = Q::SHOWS_BOARD && format == Format::Text;
        let output = Output::new(!self.input.is_terminal());
        let mut output = if draws { output.with_colours() } else { output };
        let work = move |cases: Cases, print: Sink<Page>| {
            let mut page = Page::default();
            for (place, case) in cases.list.iter().enumerate() {
                if place > 0 && cells(case) > QUICK_CELLS {
                    print(mem::take(&mut page))?;
                }
                if draws && (place > 0 || !cases.is_first) {
                    page.text.push(b'\n');
                }
                let answer = question.answer(case, budget, format);
                write::<Q>(&mut page, format, case, answer).map_err(Failure::Output)?;
            }
            print(page)
        };
        let plan = |start: Sink<Cases>| in_batches(&self.input, Q::WANTS, start);
        parallel::run(self.jobs.threads(), |page| output.write(page), work, plan)?;
        output.finish()
    }
}

#[derive(Default)]
struct Cases {
    list: Vec<Case>,
    weight: u32,
    /// Nothing is printed before them.
    is_first: bool,
}

/// Hands every good case to `consume`, even if a fault follows.
fn in_batches(
    input: &Input,
    wants: Wants,
    mut consume: impl FnMut(Cases) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut cases = Cases { is_first: true, ..Cases::default() };
    input.read(input.sources(), wants, |event| match event {
        Event::Case(case) => {
            let weight = cells(&case).pow(2).max(32 * 32);
            if cases.weight + weight > BATCH_WEIGHT && !cases.list.is_empty() {
                consume(mem::take(&mut cases))?;
            }
            cases.list.push(case);
            cases.weight += weight;
            Ok(())
        }
        Event::Pause if cases.list.is_empty() => Ok(()),
        Event::Pause => consume(mem::take(&mut cases)),
    })
}

fn write<Q: Question>(
    page: &mut Page,
    format: Format,
    case: &Case,
    answer: Result<Answer, CountError>,
) -> io::Result<()> {
    page.cases += 1;
    let answer = answer.unwrap_or_else(|cause| {
        page.unknown.push(format!("{case}: {cause}"));
        match format {
            Format::Text => Answer::Text(Q::unknown(case, cause).into()),
            Format::Json => Answer::Json(vec![("unknown", json::unknown(cause))]),
        }
    });
    match answer {
        Answer::Text(text) => writeln!(page.text, "{text}"),
        Answer::Json(fields) => {
            let rows = Q::SHOWS_BOARD.then(|| ("rows", json::rows(case.level.maze())));
            json::write(&mut page.text, case, rows.into_iter().chain(fields))
        }
    }
}

fn cells(case: &Case) -> u32 {
    u32::from(case.level.maze().rows()) * u32::from(case.level.maze().columns())
}
