//! The error messages of local models.

use std::fmt::Display;

use crate::Error;

fn first_line(cause: impl Display) -> String {
    // candle adds a backtrace, if RUST_BACKTRACE is set.
    cause.to_string().lines().next().unwrap_or_default().into()
}

pub(super) fn damaged(cause: impl Display) -> Error {
    Error::new(format!("the model is damaged ({}); download it again", first_line(cause)))
}

pub(super) fn failed(cause: candle_core::Error) -> Error {
    Error::new(format!("it failed ({}); if memory ran out, use a smaller or a quantized model", first_line(cause)))
}
