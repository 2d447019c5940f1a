//! From cases to printed answers, on one thread or several.
//!
//! Cases travel in batches, so that small boards cost neither a write nor a thread switch each. A
//! batch closes when it holds a few milliseconds of work, or when the input might wait. Any
//! large board may take minutes, so the answers before it are printed first.

use std::cell::RefCell;
use std::io::Write;
use std::ops::ControlFlow;
use std::sync::mpsc;
use std::{mem, panic, thread};

use crate::answer::{Answer, Question};
use crate::args::{Batch, Format, Input};
use crate::case::Case;
use crate::failure::Failure;
use crate::input::{Sink, Wants};
use crate::output::{Output, Page};
use crate::{explain, json, report};

/// A batch is full at this sum of squared cell counts: about 200 6×6 boards, or 4 of 16×16.
const BATCH_WEIGHT: u32 = 1 << 18;

/// No question takes long on a board of this many cells.
const QUICK_CELLS: u32 = 64;

/// How many batches each thread may run ahead of a slow one. It bounds the memory in use.
const BATCHES_AHEAD: usize = 32;

pub fn run(question: Question, args: &Batch) -> Result<(), Failure> {
    let task = Task { question, format: args.format, budget: args.budget.unwrap_or(u64::MAX) };
    let has_colours = question == Question::Explanation && args.format == Format::Text;
    let mut output = Output::new(has_colours, !args.input.is_terminal());
    // Threads past the cores would only take turns, and each may hold its own tables.
    match thread::available_parallelism().map_or(usize::MAX, usize::from).min(args.jobs.into()) {
        1 => in_batches(&args.input, task, |cases| task.answer(&cases, |page| output.write(page)))?,
        jobs => in_parallel(&args.input, task, jobs, &mut output)?,
    }
    output.finish()
}

fn in_parallel(input: &Input, task: Task, jobs: usize, output: &mut Output) -> Result<(), Failure> {
    let pool = rayon_core::ThreadPoolBuilder::new().num_threads(jobs).build().map_err(|error| {
        Failure::Input(report::error(&format!("cannot start {jobs} threads: {error}")))
    })?;
    // Each batch gets a channel of its own, and those queue up in input order.
    let (queue, in_order) = mpsc::sync_channel::<mpsc::Receiver<Page>>(BATCHES_AHEAD * jobs);
    thread::scope(|scope| {
        let writer =
            scope.spawn(|| in_order.into_iter().flatten().try_for_each(|page| output.write(page)));
        let read = in_batches(input, task, move |cases| {
            let (done, pages) = mpsc::channel();
            pool.spawn(move || drop(task.answer(&cases, |page| done.send(page))));
            // The writer has stopped, and knows why.
            queue.send(pages).map_err(|_| Failure::Output(std::io::ErrorKind::BrokenPipe.into()))
        });
        writer.join().unwrap_or_else(|cause| panic::resume_unwind(cause)).and(read)
    })
}

/// Hands every good case to `consume`, even if a fault follows.
fn in_batches(
    input: &Input,
    task: Task,
    consume: impl FnMut(Cases) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let batcher = RefCell::new(Batcher {
        cases: Cases { list: Vec::new(), is_first: true },
        weight: 0,
        consume,
        consumed: Ok(()),
    });
    let wants = if task.question == Question::DoorTimes { Wants::Boards } else { Wants::Cases };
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
    consume: F,
    consumed: Result<(), Failure>,
}

impl<F: FnMut(Cases) -> Result<(), Failure>> Sink for RefCell<Batcher<F>> {
    fn case(&self, case: Case) -> ControlFlow<()> {
        let weight = cells(&case).max(32).pow(2);
        if self.borrow().weight + weight > BATCH_WEIGHT {
            self.pause()?;
        }
        let mut batcher = self.borrow_mut();
        batcher.cases.list.push(case);
        batcher.weight += weight;
        ControlFlow::Continue(())
    }

    fn pause(&self) -> ControlFlow<()> {
        let Batcher { cases, weight, consume, consumed } = &mut *self.borrow_mut();
        if consumed.is_ok() && !cases.list.is_empty() {
            (*consumed, *weight) = (consume(mem::take(cases)), 0);
        }
        if consumed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

#[derive(Clone, Copy)]
struct Task {
    question: Question,
    format: Format,
    budget: u64,
}

impl Task {
    fn answer<E>(
        self,
        cases: &Cases,
        mut print: impl FnMut(Page) -> Result<(), E>,
    ) -> Result<(), E> {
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
                (Format::Text, _) => writeln!(text, "{answer}"),
            }
            .expect("writing to a vector succeeds");
            page.cases += 1;
            if let Answer::Unknown(cause) = answer {
                page.unknown += 1;
                page.first_unknown.get_or_insert_with(|| format!("{case}: {cause}"));
            }
        }
        print(page)
    }
}

fn cells(case: &Case) -> u32 {
    u32::from(case.level.maze().rows()) * u32::from(case.level.maze().columns())
}
