//! The one parallel loop: it runs jobs on several threads, and yields their results in the order of the jobs.
//!
//! The jobs are read, and the results are used, on the calling thread. So the output does not depend on the number of
//! threads, and only a few jobs are in memory at a time.

use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::Scope;

use crate::{Error, ErrorKind, Result};

/// Small jobs are passed to a thread in batches of this many bytes, which fit in a core's cache.
const BATCH_BYTES: usize = 128 << 10;

thread_local! {
    /// The number of threads for the command that runs on this thread, if the user chose one.
    static CHOSEN: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Runs `command`, whose loops then use `threads` threads. The default is one for each core.
pub(crate) fn with_threads<T>(threads: Option<usize>, command: impl FnOnce() -> T) -> T {
    let earlier = CHOSEN.replace(threads);
    let result = command();
    CHOSEN.set(earlier);
    result
}

/// The number of threads for computing.
pub(crate) fn threads() -> usize {
    CHOSEN.get().unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
}

/// The threads of one loop.
#[derive(Clone, Copy)]
pub(crate) struct Workers {
    pub count: usize,
    /// How many jobs for each thread may be started after the oldest unfinished one.
    pub ahead: usize,
}

impl Default for Workers {
    fn default() -> Self {
        Self { count: threads(), ahead: 4 }
    }
}

impl Workers {
    /// The result of `work` for each of `jobs`. A single job, or a single thread, needs no new thread. If the
    /// iterator is dropped early, each thread ends after its current job.
    pub fn map<'s, J: Send + 's, T: Send + 's>(
        self,
        scope: &'s Scope<'s, '_>,
        jobs: impl Iterator<Item = J>,
        work: impl Fn(J) -> Result<T> + Send + Sync + 's,
    ) -> impl Iterator<Item = Result<T>> {
        let (sender, queue) = channel::<(J, SyncSender<Result<T>>)>();
        let (shared, mut jobs, mut started) = (Arc::new((Mutex::new(queue), work)), jobs.fuse().peekable(), 0);
        let mut waiting: VecDeque<Receiver<Result<T>>> = VecDeque::new();
        std::iter::from_fn(move || {
            while waiting.len() < self.count * self.ahead
                && let Some(job) = jobs.next()
            {
                if self.count == 1 || started == 0 && jobs.peek().is_none() {
                    return Some((shared.1)(job));
                }
                if started < self.count {
                    let shared = Arc::clone(&shared);
                    let next = move || {
                        let (job, reply) = shared.0.lock().ok()?.recv().ok()?;
                        reply.send((shared.1)(job)).ok()
                    };
                    // A loop inside a job runs on that job's thread.
                    let run = move || with_threads(Some(1), || while next().is_some() {});
                    if let Err(cause) = std::thread::Builder::new().spawn_scoped(scope, run) {
                        let message = format!("cannot start a thread ({cause}); lower --threads or --concurrency");
                        return Some(Err(Error::of(ErrorKind::Io, message)));
                    }
                    started += 1;
                }
                let (reply, result) = sync_channel(1);
                waiting.push_back(result);
                sender.send((job, reply)).expect("this iterator keeps the queue open");
            }
            let lost = |_| Err(Error::of(ErrorKind::Io, "a thread stopped before its work was done"));
            Some(waiting.pop_front()?.recv().unwrap_or_else(lost))
        })
    }
}

/// The result of `work` for each of many small `jobs`. `bytes` gives the approximate size of a job.
pub(crate) fn map<'s, J: Send + 's, T: Send + 's>(
    scope: &'s Scope<'s, '_>,
    mut jobs: impl Iterator<Item = J>,
    bytes: impl Fn(&J) -> usize,
    work: impl Fn(J) -> Result<T> + Send + Sync + 's,
) -> impl Iterator<Item = Result<T>> {
    let workers = Workers::default();
    let batches = std::iter::from_fn(move || {
        let (mut batch, mut size) = (Vec::new(), 0);
        while size < if workers.count == 1 { 1 } else { BATCH_BYTES }
            && let Some(job) = jobs.next()
        {
            size += bytes(&job).max(64);
            batch.push(job);
        }
        (!batch.is_empty()).then_some(batch)
    });
    let results = workers.map(scope, batches, move |batch| Ok(Vec::from_iter(batch.into_iter().map(&work))));
    results.flat_map(|batch| batch.unwrap_or_else(|error| vec![Err(error)]))
}

/// The results of `work` for a few large `jobs`.
pub(crate) fn collect<J: Send, T: Send>(
    jobs: impl IntoIterator<Item = J>,
    work: impl Fn(J) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let workers = Workers { ahead: 1 << 10, ..Workers::default() };
    std::thread::scope(|scope| workers.map(scope, jobs.into_iter(), &work).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_and_errors_keep_the_order_of_the_jobs() {
        for threads in [1, 2, 7] {
            let work = |job: u32| if job % 1000 == 999 { Err(Error::new(job.to_string())) } else { Ok(2 * job) };
            let run = || std::thread::scope(|scope| Vec::from_iter(map(scope, 0..5000, |_| 4000, work)));
            let results = with_threads(Some(threads), run);
            assert_eq!(format!("{results:?}"), format!("{:?}", Vec::from_iter((0..5000).map(work))));
        }
    }

    #[test]
    fn an_endless_input_is_read_only_a_little_ahead() {
        let (read, workers) = (Cell::new(0), Workers { count: 3, ahead: 2 });
        let jobs = (0u64..).inspect(|_| read.set(read.get() + 1));
        assert_eq!(std::thread::scope(|scope| workers.map(scope, jobs, Ok).take(10).count()), 10);
        assert!(read.get() <= 10 + 3 * 2, "{read:?}");
    }
}
