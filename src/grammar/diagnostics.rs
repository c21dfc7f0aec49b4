//! Collects the warnings and errors that reading grammars produces.

use std::fmt::Display;

use foldhash::HashSet;

use crate::io::Fingerprint;
use crate::{Error, Place};

/// The problems found so far, and the files that were read.
#[derive(Default)]
pub(super) struct Diagnostics {
    /// Mistakes that lose no pattern or value.
    pub notes: Vec<String>,
    noted: HashSet<String>,
    /// Mistakes that lose patterns or values.
    pub errors: Error,
    pub inputs: Vec<Fingerprint>,
}

impl Diagnostics {
    pub fn note(&mut self, place: &Place, message: impl Display) {
        let note = format!("{place}: {message}");
        if self.noted.insert(note.clone()) {
            self.notes.push(note);
        }
    }

    pub fn add_error(&mut self, cause: Error) {
        self.errors.add(cause);
    }
}
