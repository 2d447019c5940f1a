//! From cases to printed answers, on one thread or several.
//!
//! Cases travel in batches, so that small boards cost neither a write nor a thread switch each. A
//! batch closes when it holds a few milliseconds of work, or when the input might wait. Any
//! large board may take minutes, so the answers before it are printed first.

use std::cell::RefCell;
use std::io::Write;
use std::mem;
use std::ops::ControlFlow;

use crate::answer::Question;
use crate::args::{Batch, Format, Input};
use crate::case::Case;
use crate::failure::Failure;
use crate::input::{Sink, Wants};
use crate::output::{Output, Page};
use crate::parallel::{self, Print, Worker};
use crate::{explain, fix, json};

/// A batch is full at this sum of squared cell counts: about 200 6×6 boards, or 4 of 16×16.
const BATCH_WEIGHT: u32 = 1 << 18;

/// No question takes long on a board of this many cells.
const QUICK_CELLS: u32 = 64;

pub fn run(question: Question, args: &Batch) -> Result<(), Failure> {
    let answerer = Answerer { question, format: args.format, budget: args.budget.units() };
    let has_colours = question == Question::Explanation && args.format == Format::Text;
    let mut output = Output::new(has_colours, !args.input.is_terminal());
    parallel::run(
        args.jobs.threads(),
        |page| output.write(page),
        answerer,
        |start| in_batches(&args.input, answerer, start),
    )?;
    output.finish()
}

/// Hands every good case to `consume`, even if a fault follows.
fn in_batches(
    input: &Input,
    answerer: Answerer,
    consume: impl FnMut(Cases) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let wants = match answerer.question {
        Question::DoorTimes => Wants::Boards,
        Question::Fix(_) => Wants::Drafts,
        _ => Wants::Cases,
    };
    let batcher = RefCell::new(Batcher {
        cases: Cases { list: Vec::new(), is_first: true },
        weight: 0,
        // A fix takes a second even on a small board.
        least_weight: if wants == Wants::Drafts { BATCH_WEIGHT } else { 32 * 32 },
        consume,
        consumed: Ok(()),
    });
    let read = input.feed(wants, &batcher);
    let _ = batcher.pause();
    batcher.into_inner().consumed.and(read)
}

#[derive(Default)]
struct Cases {
    list: Vec<Case>,
    /// Nothing is printed before them.
    is_first: bool,
}

struct Batcher<F> {
    cases: Cases,
    weight: u32,
    least_weight: u32,
    consume: F,
    consumed: Result<(), Failure>,
}

impl<F: FnMut(Cases) -> Result<(), Failure>> Sink for RefCell<Batcher<F>> {
    fn case(&self, case: Case) -> ControlFlow<()> {
        let weight = cells(&case).pow(2).max(self.borrow().least_weight);
        if self.borrow().weight + weight > BATCH_WEIGHT {
            self.pause()?;
        }
        let mut batcher = self.borrow_mut();
        batcher.cases.list.push(case);
        batcher.weight += weight;
        ControlFlow::Continue(())
    }

    fn pause(&self) -> ControlFlow<()> {
        let Batcher { cases, weight, consume, consumed, .. } = &mut *self.borrow_mut();
        if consumed.is_ok() && !cases.list.is_empty() {
            (*consumed, *weight) = (consume(mem::take(cases)), 0);
        }
        if consumed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

#[derive(Clone, Copy)]
struct Answerer {
    question: Question,
    format: Format,
    budget: u64,
}

impl Worker for Answerer {
    type Job = Cases;

    fn work(self, cases: Cases, print: Print) -> Result<(), Failure> {
        let mut page = Page::default();
        for (place, case) in cases.list.iter().enumerate() {
            if place > 0 && cells(case) > QUICK_CELLS {
                print(mem::take(&mut page))?;
            }
            let answer = self.question.ask(case, self.budget);
            let text = &mut page.text;
            match (self.format, self.question) {
                (Format::Json, question) => json::write(text, question, case, &answer),
                (Format::Text, Question::Explanation) => {
                    explain::write(text, case, &answer, cases.is_first && place == 0)
                }
                (Format::Text, Question::Fix(_)) => {
                    fix::note(&mut page, case, &answer);
                    fix::write(&mut page.text, case, &answer, cases.is_first && place == 0)
                }
                (Format::Text, _) => writeln!(text, "{answer}"),
            }
            .expect("writing to a vector succeeds");
            page.cases += 1;
            page.count_failure(case, &answer);
        }
        print(page)
    }
}

fn cells(case: &Case) -> u32 {
    u32::from(case.level.maze().rows()) * u32::from(case.level.maze().columns())
}
