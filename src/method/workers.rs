//! Runs jobs that mostly wait for a model, many at a time, and hands their results over in order.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::mpsc::channel;

use crate::model::{Model, Stop, lock};
use crate::{Error, Result};

/// How many jobs each worker may be ahead of the slowest one. This bounds memory.
const LEAD: u64 = 8;

/// Does `work` for each of `range` on `count` threads, each of which has one request in flight at
/// most. `take` gets the results in order. Returns the cap that ended the run, if one did: `take`
/// has then had every job that was finished.
pub(super) fn in_order<T: Send>(
    model: &Model,
    mut range: Range<u64>,
    count: usize,
    work: impl Fn(u64) -> Result<T, Stop> + Sync,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<Option<Error>> {
    let (jobs, queue) = channel::<u64>();
    let (queue, work) = (&Mutex::new(queue), &work);
    let count = (count as u64).clamp(1, (range.end - range.start).max(1));
    // Leaving this closure drops both channels, which sends the workers home.
    let lead = move |scope| {
        let (sender, results) = channel();
        for sender in std::iter::repeat_n(sender, count as usize) {
            let next = || lock(queue).recv().ok();
            let run = move |index: u64| {
                let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(index)));
                sender.send((index, result.unwrap_or_else(|_| Err(Error::new("a thread failed").into())))).ok()
            };
            std::thread::Builder::new()
                .spawn_scoped(scope, move || std::iter::from_fn(next).try_for_each(run))
                .map_err(|e| Error::new(format!("cannot start a thread ({e}); lower --concurrency")))?;
        }
        let (mut next, mut early, mut cap) = (range.start, BTreeMap::new(), None);
        loop {
            while cap.is_none() && range.start - next < LEAD * count && range.next().is_some_and(|index| jobs.send(index).is_ok()) {}
            if next == range.start {
                return Ok(cap);
            }
            match results.recv().map_err(|_| Error::new("a thread stopped before its work was done"))? {
                (_, Err(Stop::Failed(error))) => return Err(error),
                (index, Err(Stop::Cap(error))) => {
                    cap = Some(error);
                    early.insert(index, None);
                }
                (index, Ok(result)) => drop(early.insert(index, Some(result))),
            }
            while let Some(result) = early.remove(&next) {
                result.map_or(Ok(()), &mut take)?;
                next += 1;
            }
        }
    };
    std::thread::scope(|scope| lead(scope).inspect_err(|error: &Error| drop(model.halt(error.clone().into()))))
}
