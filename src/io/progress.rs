//! Tells the command that runs on this thread how much of a file has been read.

use std::cell::RefCell;

use crate::Result;

/// A function that takes the bytes read and the size of the file. If it returns an error, the reading stops.
type Observer = Box<dyn Fn(u64, u64) -> Result<()>>;

thread_local! {
    static CURRENT: RefCell<Option<Observer>> = const { RefCell::new(None) };
}

/// Runs `command`, and sends its progress to `observer`.
pub(crate) fn observe<T>(observer: Observer, command: impl FnOnce() -> T) -> T {
    let earlier = CURRENT.replace(Some(observer));
    let result = command();
    CURRENT.set(earlier);
    result
}

pub(crate) fn report(done: u64, total: u64) -> Result<()> {
    // The observer is taken out while it runs, because it may run another command.
    let Some(observer) = CURRENT.take() else { return Ok(()) };
    let result = observer(done, total);
    CURRENT.set(Some(observer));
    result
}
