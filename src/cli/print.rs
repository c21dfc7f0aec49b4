//! Prints results to standard output, and messages to standard error.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;

use crate::io::is_plain_ascii;
use crate::{Error, Result};

pub(super) use crate::commands::{counted, grouped};

/// Writes a line of data or of a report to standard output.
pub(super) fn print(line: impl Display) -> Result<()> {
    writeln!(anstream::stdout(), "{line}").map_err(|e| Error::io(Path::new("standard output"), &e))
}

/// Writes a message to standard error. A failure is ignored, because it could not be reported.
pub(super) fn print_message(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// `text` on one line, without the control characters that a terminal would execute.
pub(super) fn printable(text: impl Display) -> String {
    let text = text.to_string();
    if is_plain_ascii(text.trim_matches(' ')) { text } else { text.replace(char::is_control, " ") }
}

/// The name of an output, for a message.
pub(super) fn output_name(path: &Path) -> String {
    if path == Path::new("-") { "standard output".into() } else { path.display().to_string() }
}
