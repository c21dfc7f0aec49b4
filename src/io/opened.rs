//! The files that a command has read, so that no output of the same command replaces one.
//!
//! Only the command keeps this list. A program that uses the library may read a file and replace it later.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use crate::{Error, ErrorKind, Place, Result};

/// For each file's canonical path, the path as the user named it.
type OpenedFiles = BTreeMap<PathBuf, PathBuf>;

static FILES: OnceLock<Mutex<OpenedFiles>> = OnceLock::new();

fn lock() -> Option<MutexGuard<'static, OpenedFiles>> {
    Some(FILES.get()?.lock().unwrap_or_else(PoisonError::into_inner))
}

/// Starts to keep the list.
pub(crate) fn start() {
    FILES.get_or_init(Mutex::default);
}

/// Records `path` as an input, if it exists. `-` is standard input, which may be redirected from a file.
pub(crate) fn record(path: &Path) {
    let file = if path == Path::new("-") { Path::new("/dev/stdin") } else { path };
    if let Some(mut files) = lock()
        && let Ok(canonical) = file.canonicalize()
    {
        files.entry(canonical).or_insert_with(|| path.into());
    }
}

/// Whether `path` is an input, under any name.
pub(crate) fn contains(path: &Path) -> bool {
    lock().is_some_and(|files| path.canonicalize().is_ok_and(|path| files.contains_key(&path)))
}

/// Refuses to replace or remove an input.
pub(crate) fn refuse(path: &Path) -> Result<()> {
    if contains(path) { Err(replacement_error(path)) } else { Ok(()) }
}

pub(crate) fn replacement_error(path: &Path) -> Error {
    Place::file(path).error("this would replace an input; choose another output").with_kind(ErrorKind::OutputExists)
}

/// The inputs, as the user named them.
pub(crate) fn all() -> Vec<PathBuf> {
    lock().map(|files| files.values().cloned().collect()).unwrap_or_default()
}
