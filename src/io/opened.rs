//! Records the files that a command reads, so that no output of the same command replaces one.
//!
//! The list belongs to the thread that runs the command, and exists only while a [`Tracker`] does.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::{Error, ErrorKind, Place, Result};

thread_local! {
    /// For the canonical path of each input, the path as the user named it.
    static INPUTS: RefCell<Option<BTreeMap<PathBuf, PathBuf>>> = const { RefCell::new(None) };
}

/// Keeps the list of inputs until it is dropped.
pub(crate) struct Tracker(());

impl Tracker {
    /// Starts a list. Returns `None` if this thread already has one.
    pub fn start() -> Option<Self> {
        INPUTS.with_borrow(Option::is_none).then(|| {
            INPUTS.set(Some(BTreeMap::new()));
            Self(())
        })
    }

    /// The inputs, as the user named them.
    pub fn files(&self) -> Vec<PathBuf> {
        INPUTS.with_borrow(|inputs| inputs.iter().flat_map(BTreeMap::values).cloned().collect())
    }
}

impl Drop for Tracker {
    fn drop(&mut self) {
        INPUTS.set(None);
    }
}

/// Records `path` as an input, if it exists. `-` is standard input, which may be redirected from a file.
pub(crate) fn record(path: &Path) {
    let file = if path == Path::new("-") { Path::new("/dev/stdin") } else { path };
    INPUTS.with_borrow_mut(|inputs| {
        if let Some(inputs) = inputs
            && let Ok(canonical) = file.canonicalize()
        {
            inputs.entry(canonical).or_insert_with(|| path.into());
        }
    });
}

/// Whether `path` is an input, under any name.
pub(crate) fn contains(path: &Path) -> bool {
    INPUTS.with_borrow(|inputs| {
        inputs.as_ref().is_some_and(|inputs| path.canonicalize().is_ok_and(|path| inputs.contains_key(&path)))
    })
}

/// Returns an error if `path` is an input.
pub(crate) fn refuse(path: &Path) -> Result<()> {
    if contains(path) { Err(replacement_error(path)) } else { Ok(()) }
}

pub(super) fn replacement_error(path: &Path) -> Error {
    Place::file(path).error("this would replace an input; choose another output").with_kind(ErrorKind::OutputExists)
}
