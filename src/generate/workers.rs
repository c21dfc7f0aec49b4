//! Runs jobs concurrently while they wait for a model, and delivers their results in order.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;

use crate::model::{ModelClient, Stop};
use crate::parallel::Workers;
use crate::{Error, ErrorKind, Result};

/// Calls `work` for each index of `range` on `count` threads. Each thread sends one request at a time. `take` gets the
/// results in order. If a cap or an unavailable model ends the run, `take` still gets every finished job, and the cause
/// is returned.
pub(crate) fn run_in_order<'m, T: Send>(
    model: impl Into<Option<&'m ModelClient>>,
    range: Range<u64>,
    count: usize,
    work: impl Fn(u64) -> Result<T, Stop> + Sync,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<Option<Error>> {
    let (model, interruption) = (model.into(), OnceLock::new());
    let count = model.and_then(ModelClient::local_info).map_or(count, |info| info.concurrency.min(count));
    // After a failure, the other threads must not send more requests.
    let halt = |error: &Error| drop(model.map(|model| model.halt(error.clone().into())));
    let run = |index: u64| {
        let panicked = |_| Err(Error::of(ErrorKind::Io, "a thread failed").into());
        match catch_unwind(AssertUnwindSafe(|| work(index))).unwrap_or_else(panicked) {
            Ok(result) => Ok(Some(result)),
            Err(Stop::Failed(error)) => Err(error).inspect_err(halt),
            Err(Stop::Cap(cause) | Stop::Unavailable(cause)) => {
                interruption.get_or_init(|| cause);
                Ok(None)
            }
        }
    };
    std::thread::scope(|scope| {
        let jobs = range.take_while(|_| interruption.get().is_none());
        let mut results = Workers { count: count.max(1), ahead: 8 }.map(scope, jobs, &run);
        results.try_for_each(|result| result?.map_or(Ok(()), &mut take)).inspect_err(halt)
    })?;
    Ok(interruption.into_inner())
}
