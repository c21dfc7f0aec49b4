//! Runs jobs concurrently while they wait for a model, and delivers their results in order.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};

use crate::model::{ModelClient, Stop, lock};
use crate::{Error, ErrorKind, Result};

/// How many jobs each worker may be ahead of the slowest one. This bounds memory.
const MAX_AHEAD: u64 = 8;

/// Calls `work` for each index of `range` on `count` threads. Each thread sends one request at a time. `take` gets the
/// results in order. If a cap or an unavailable model ends the run, `take` still gets every finished job, and the cause
/// is returned.
pub(crate) fn run_in_order<'m, T: Send>(
    model: impl Into<Option<&'m ModelClient>>,
    range: Range<u64>,
    count: usize,
    work: impl Fn(u64) -> Result<T, Stop> + Sync,
    take: impl FnMut(T) -> Result<()>,
) -> Result<Option<Error>> {
    let ((jobs, queue), (sender, results)) = (channel(), channel());
    let (queue, work) = (&Mutex::new(queue), &work);
    let model = model.into();
    let count = model.and_then(ModelClient::local_info).map_or(count, |info| info.concurrency.min(count));
    let count = (count as u64).clamp(1, (range.end - range.start).max(1));
    std::thread::scope(move |scope| {
        for sender in std::iter::repeat_n(sender, count as usize) {
            let next = || lock(queue).recv().ok();
            let run = move |index: u64| {
                let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(index)));
                sender
                    .send((index, result.unwrap_or_else(|_| Err(Error::of(ErrorKind::Io, "a thread failed").into()))))
                    .ok()
            };
            std::thread::Builder::new()
                .spawn_scoped(scope, move || std::iter::from_fn(next).try_for_each(run))
                .map_err(|e| Error::of(ErrorKind::Io, format!("cannot start a thread ({e}); lower --concurrency")))?;
        }
        distribute(range, MAX_AHEAD * count, jobs, results, take)
            .inspect_err(|error| drop(model.map(|model| model.halt(error.clone().into()))))
    })
}

/// Distributes the jobs, at most `window` beyond the oldest unfinished one. When it returns, both channels close and
/// the workers stop.
fn distribute<T>(
    mut range: Range<u64>,
    window: u64,
    jobs: Sender<u64>,
    results: Receiver<(u64, Result<T, Stop>)>,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<Option<Error>> {
    let lost = || Error::of(ErrorKind::Io, "a thread stopped before its work was done");
    let (mut oldest, mut early, mut cap) = (range.start, BTreeMap::new(), None);
    loop {
        let room = if cap.is_none() { oldest + window - range.start } else { 0 };
        range.by_ref().take(room as usize).try_for_each(|index| jobs.send(index).map_err(|_| lost()))?;
        if oldest == range.start {
            return Ok(cap);
        }
        let (index, result) = results.recv().map_err(|_| lost())?;
        match &result {
            Err(Stop::Failed(error)) => return Err(error.clone()),
            Err(Stop::Cap(error) | Stop::Unavailable(error)) => cap = Some(error.clone()),
            Ok(_) => {}
        }
        early.insert(index, result.ok());
        while let Some(result) = early.remove(&oldest) {
            result.map_or(Ok(()), &mut take)?;
            oldest += 1;
        }
    }
}
