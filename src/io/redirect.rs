//! Lets a program that embeds the commands receive their standard output, and cancel them.
//!
//! The setting belongs to the thread that runs the command.

use std::cell::RefCell;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::{Error, ErrorKind, Result};

/// A function that takes the next bytes of standard output.
type Receiver = Arc<dyn Fn(&[u8]) -> io::Result<()> + Send + Sync>;

/// What replaces standard output and the interrupt signal for one command.
#[derive(Clone)]
pub(crate) struct Redirect {
    pub output: Receiver,
    /// When this is set, the command fails at the next line that it reads or writes.
    pub cancelled: Arc<AtomicBool>,
}

thread_local! {
    static CURRENT: RefCell<Option<Redirect>> = const { RefCell::new(None) };
}

#[cfg(feature = "cli")]
impl Redirect {
    /// Runs `command` with this setting.
    pub fn apply<T>(self, command: impl FnOnce() -> T) -> T {
        let earlier = CURRENT.replace(Some(self));
        let result = command();
        CURRENT.set(earlier);
        result
    }
}

impl Write for Redirect {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        (self.output)(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Standard output, or what replaces it.
pub(crate) fn stdout() -> Box<dyn Write + Send> {
    match CURRENT.with_borrow(Option::clone) {
        Some(redirect) => Box::new(redirect),
        None => Box::new(io::stdout()),
    }
}

/// Returns an error if the command of this thread has been cancelled.
pub(crate) fn check_cancelled() -> Result<()> {
    match CURRENT.with_borrow(|current| current.as_ref().is_some_and(|own| own.cancelled.load(Ordering::Relaxed))) {
        true => Err(Error::of(ErrorKind::Cancelled, "the command was cancelled")),
        false => Ok(()),
    }
}
