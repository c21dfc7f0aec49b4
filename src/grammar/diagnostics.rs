//! Collects the warnings and errors that reading grammars produces.

use std::fmt::Display;

use foldhash::HashSet;

use crate::io::Fingerprint;
use crate::{Error, Place};

/// What reading has turned up.
#[derive(Default)]
pub(super) struct Diagnostics {
    /// Mistakes that cost nothing.
    pub notes: Vec<String>,
    noted: HashSet<String>,
    /// Mistakes that cost patterns or values.
    pub losses: Error,
    pub inputs: Vec<Fingerprint>,
}

impl Diagnostics {
    pub fn note(&mut self, place: &Place, remark: impl Display) {
        let note = format!("{place}: {remark}");
        if self.noted.insert(note.clone()) {
            self.notes.push(note);
        }
    }

    pub fn lose(&mut self, cause: Error) {
        self.losses.add(cause);
    }
}
