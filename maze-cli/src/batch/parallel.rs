//! Doing jobs on one thread or several, and printing their pages in order.

use std::io::ErrorKind;
use std::sync::mpsc;
use std::{panic, thread};

use crate::output::Failure;

/// How many jobs each thread may run ahead of a slow one. It bounds the memory in use.
const JOBS_AHEAD: usize = 32;

/// Takes values one at a time. If it fails, the run ends.
pub type Sink<'a, T> = &'a mut dyn FnMut(T) -> Result<(), Failure>;

/// `plan` starts the jobs, `work` turns each into results, and `print` gets those in order.
///
/// A failure of the work ends the run, once all that comes before it is printed.
pub fn run<Job: Send + 'static, T: Send + 'static>(
    threads: usize,
    mut print: impl FnMut(T) -> Result<(), Failure> + Send,
    work: impl Fn(Job, Sink<T>) -> Result<(), Failure> + Copy + Send + 'static,
    plan: impl FnOnce(Sink<Job>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    if threads == 1 {
        return plan(&mut |job| work(job, &mut print));
    }
    let pool = rayon_core::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .map_err(|error| Failure::input(format!("cannot start {threads} threads: {error}")))?;
    // Each job gets a channel of its own, and those queue up in order.
    let (queue, in_order) = mpsc::sync_channel(JOBS_AHEAD * threads);
    thread::scope(|scope| {
        let writer = scope.spawn(|| {
            let mut pages = in_order.into_iter().flatten();
            pages.try_for_each(|page: Result<_, _>| print(page?))
        });
        let planned = plan(&mut |job| {
            let (done, pages) = mpsc::channel();
            pool.spawn(move || {
                let worked = work(job, &mut |page| done.send(Ok(page)).map_err(stopped));
                let _ = worked.map_err(|failure| done.send(Err(failure)));
            });
            queue.send(pages).map_err(stopped)
        });
        drop(queue);
        writer.join().unwrap_or_else(|cause| panic::resume_unwind(cause)).and(planned)
    })
}

/// The writer has stopped, and knows why.
fn stopped<E>(_: E) -> Failure {
    Failure::Output(ErrorKind::BrokenPipe.into())
}
