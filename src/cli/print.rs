//! Prints results to standard output, and messages to standard error.

use std::io::Write;
use std::path::Path;

use crate::{Error, Result};

/// Writes a line of data or of a report to standard output.
pub(super) fn print(line: impl std::fmt::Display) -> Result<()> {
    writeln!(anstream::stdout(), "{line}").map_err(|e| Error::io(Path::new("standard output"), &e))
}

/// Writes a message to standard error. If nobody is listening, there is nobody to tell.
pub(super) fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// The name of an output, for a message.
pub(super) fn shown(path: &Path) -> String {
    if path == Path::new("-") { "standard output".into() } else { path.display().to_string() }
}

/// `count` and `noun`, in the plural if need be.
pub(super) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}

/// Says that the dialogues of `path` are only a part of those that were asked for.
pub(super) fn note_incomplete(path: &Path) {
    tell(format_args!("note: {} is incomplete: it comes from a run that stopped early", path.display()));
}
