//! Turns errors of the library into Python exceptions, and carries exceptions through the library.

use std::cell::RefCell;

use dialogen::{ErrorKind, Problem};
use pyo3::prelude::*;
use serde_json::Value;

pyo3::import_exception!(dialogen._errors, Error);

thread_local! {
    /// The exception of a callback that has made the current call of the library fail.
    static PENDING: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// The exception for `error`. If a callback on this thread caused the error, it is that callback's exception.
pub fn exception(error: dialogen::Error) -> PyErr {
    let fields = |Problem { kind, place, message, .. }: &Problem| {
        let (file, line) = place.as_ref().map(|place| (place.file.to_string(), place.line)).unzip();
        (snake_case(&format!("{kind:?}")), file, line.filter(|&line| line > 0), message.clone())
    };
    PENDING.take().unwrap_or_else(|| Error::new_err((error.problems().iter().map(fields).collect::<Vec<_>>(),)))
}

/// Keeps `cause` for [`exception`], and returns the error that stops the library.
pub fn hold(cause: PyErr) -> dialogen::Error {
    PENDING.set(Some(cause));
    stopped()
}

/// The error that ends a command whose result is no longer wanted.
pub fn stopped() -> dialogen::Error {
    dialogen::Error::of(ErrorKind::Cancelled, "the command was cancelled")
}

/// Parses JSON that the package has written.
pub fn parse_json(text: &str) -> PyResult<Value> {
    serde_json::from_str(text).map_err(|e| pyo3::exceptions::PyValueError::new_err(e.to_string()))
}

fn snake_case(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        words.extend((letter.is_uppercase() && !words.is_empty()).then_some('_'));
        words.push(letter.to_ascii_lowercase());
    }
    words
}
