//! From cases to printed answers, on one thread or several.
//!
//! Cases travel in batches, so that small boards cost neither a write nor a thread switch each. A
//! batch closes when it holds a few milliseconds of work, or when the input might wait.

use std::cell::RefCell;
use std::io::Write;
use std::ops::ControlFlow;
use std::sync::mpsc;
use std::{mem, panic, thread};

use const_maze_core::__private::Case;

use crate::answer::{Answer, Question};
use crate::args::{Batch, Format};
use crate::failure::Failure;
use crate::input::{Input, Sink};
use crate::output::{Answers, Output};
use crate::{explain, json, report};

/// A batch is full at this sum of squared cell counts: about 200 6×6 boards, or 4 of 16×16.
const BATCH_WEIGHT: u32 = 1 << 18;

/// How many batches each thread may run ahead of a slow one. It bounds the memory in use.
const BATCHES_AHEAD: usize = 32;

pub fn run(question: Question, args: &Batch) -> Result<(), Failure> {
    let mut input = Input::open(args.file.as_deref())?;
    let task = Task { question, format: args.format, budget: args.budget.unwrap_or(u64::MAX) };
    let has_colours = question == Question::Explanation && args.format == Format::Text;
    let mut output = Output::new(has_colours, !input.is_terminal);
    if args.jobs == 1 {
        in_batches(&mut input, |cases| output.write(task.answer(&cases)))?;
    } else {
        in_parallel(&mut input, task, args.jobs.into(), &mut output)?;
    }
    output.finish()
}

fn in_parallel(
    input: &mut Input,
    task: Task,
    jobs: usize,
    output: &mut Output,
) -> Result<(), Failure> {
    let pool = rayon_core::ThreadPoolBuilder::new().num_threads(jobs).build().map_err(|error| {
        Failure::Input(report::error(&format!("cannot start {jobs} threads: {error}")))
    })?;
    // Each batch gets a channel of its own, and those queue up in input order.
    let (queue, in_order) = mpsc::sync_channel::<mpsc::Receiver<Answers>>(BATCHES_AHEAD * jobs);
    thread::scope(|scope| {
        let writer =
            scope.spawn(|| in_order.into_iter().flatten().try_for_each(|a| output.write(a)));
        let read = in_batches(input, move |cases| {
            let (done, answers) = mpsc::sync_channel(1);
            pool.spawn(move || drop(done.send(task.answer(&cases))));
            // The writer has stopped, and knows why.
            queue.send(answers).map_err(|_| Failure::Output(std::io::ErrorKind::BrokenPipe.into()))
        });
        writer.join().unwrap_or_else(|cause| panic::resume_unwind(cause)).and(read)
    })
}

/// Hands every good case to `consume`, even if a fault follows.
fn in_batches(
    input: &mut Input,
    consume: impl FnMut(Vec<Case>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let batcher = RefCell::new(Batcher { cases: Vec::new(), weight: 0, consume, consumed: Ok(()) });
    let read = input.feed(&batcher);
    let _ = batcher.pause();
    batcher.into_inner().consumed.and(read)
}

struct Batcher<F> {
    cases: Vec<Case>,
    weight: u32,
    consume: F,
    consumed: Result<(), Failure>,
}

impl<F: FnMut(Vec<Case>) -> Result<(), Failure>> Sink for RefCell<Batcher<F>> {
    fn case(&self, case: &Case) -> ControlFlow<()> {
        let cells = u32::from(case.maze.rows()) * u32::from(case.maze.columns());
        let weight = cells.max(32).pow(2);
        // Closing the batch first keeps a large board from holding back the answers before it.
        if self.borrow().weight + weight > BATCH_WEIGHT {
            self.pause()?;
        }
        let mut batcher = self.borrow_mut();
        batcher.cases.push(*case);
        batcher.weight += weight;
        ControlFlow::Continue(())
    }

    fn pause(&self) -> ControlFlow<()> {
        let Batcher { cases, weight, consume, consumed } = &mut *self.borrow_mut();
        if consumed.is_ok() && !cases.is_empty() {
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
    fn answer(self, cases: &[Case]) -> Answers {
        let mut answers = Answers::default();
        for case in cases {
            let answer = self.question.ask(case, self.budget);
            let text = &mut answers.text;
            match (self.format, self.question) {
                (Format::Json, question) => json::write(text, question, case, &answer),
                (Format::Text, Question::Explanation) => explain::write(text, case, &answer),
                (Format::Text, _) => writeln!(text, "{answer}"),
            }
            .expect("writing to a vector succeeds");
            answers.cases += 1;
            if let Answer::Unknown(cause) = answer {
                answers.unknown += 1;
                answers
                    .first_unknown
                    .get_or_insert_with(|| format!("case {}: {cause}", case.number));
            }
        }
        answers
    }
}
