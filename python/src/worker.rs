//! Runs long work on a thread of its own, so that Python can handle signals while it waits.

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// How long a signal may wait for its handler.
pub const POLL: Duration = Duration::from_millis(50);
/// The stack of a main thread, on which the command line runs the same work.
const STACK_BYTES: usize = 8 << 20;
/// How many messages the thread may be ahead of its reader.
const MAX_AHEAD: usize = 4;

/// The messages of a thread.
pub struct Worker<T>(Mutex<Receiver<T>>);

impl<T: Send + 'static> Worker<T> {
    /// Starts `work`.
    pub fn start(work: impl FnOnce(SyncSender<T>) + Send + 'static) -> PyResult<Self> {
        let (sender, receiver) = sync_channel(MAX_AHEAD);
        std::thread::Builder::new().name("dialogen".into()).stack_size(STACK_BYTES).spawn(move || work(sender))?;
        Ok(Self(Mutex::new(receiver)))
    }

    /// Waits for the next message without the GIL. It fails if a signal handler raises an exception.
    pub fn receive(&self, py: Python<'_>) -> PyResult<T> {
        loop {
            py.check_signals()?;
            match py.detach(|| self.receive_within(POLL)) {
                Ok(message) => return Ok(message),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("dialogen stopped because of an internal error"));
                }
            }
        }
    }

    /// Waits for the next message, at most for `timeout`.
    pub fn receive_within(&self, timeout: Duration) -> Result<T, RecvTimeoutError> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(timeout)
    }
}
