//! The object that runs commands. The file of each command adds its methods.

use std::fmt;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use super::event::Event;
use super::messages::incomplete_input;
use crate::formats::{is_complete, sidecar};
use crate::io::{extension, opened, progress};
use crate::{Error, Result, parallel};

/// Runs the commands of `dialogen`. It is cheap to clone, and several threads may use it at once.
///
/// No command replaces a file that it has read, even if `force` is set.
#[derive(Clone)]
pub struct Commands {
    observer: Arc<dyn Fn(Event) -> Result<()> + Send + Sync>,
    pub(super) threads: Option<usize>,
}

/// The result of a command that can produce a useful output and still fail in part.
#[derive(Clone, Debug)]
#[must_use = "the command may have failed in part; call `check`"]
pub struct Finished<T> {
    /// What the command did.
    pub summary: T,
    /// What is wrong or missing: for example, the run reached its cost limit, or some dialogues were left out.
    pub error: Option<Error>,
}

impl<T> Finished<T> {
    /// Returns the summary if the command succeeded completely, and otherwise the error.
    pub fn check(self) -> Result<T> {
        self.error.map_or(Ok(self.summary), Err)
    }
}

impl Commands {
    /// Commands that ignore their events.
    pub fn new() -> Self {
        Self::with_observer(|_| Ok(()))
    }

    /// Commands that send their events to `observer`. If it returns an error, the command stops with that error
    /// and removes its unfinished files. [`ErrorKind::Cancelled`](crate::ErrorKind::Cancelled) is meant for this.
    pub fn with_observer(observer: impl Fn(Event) -> Result<()> + Send + Sync + 'static) -> Self {
        Self { observer: Arc::new(observer), threads: None }
    }

    /// The same commands on this many threads. The default is one for each core. The output is the same for any
    /// number.
    #[must_use]
    pub fn with_threads(self, threads: Option<NonZeroUsize>) -> Self {
        Self { threads: threads.map(usize::from), ..self }
    }

    pub(super) fn emit(&self, event: Event) -> Result<()> {
        (self.observer)(event)
    }

    pub(super) fn emit_note(&self, note: String) -> Result<()> {
        self.emit(Event::Note(note))
    }

    pub(super) fn emit_notes(&self, notes: &[String]) -> Result<()> {
        notes.iter().try_for_each(|note| self.emit_note(note.clone()))
    }

    /// Runs one command, and protects the files that it reads from being replaced. At the end, it reports each
    /// file of dialogues that comes from a run that stopped early.
    pub(crate) fn run<T>(&self, command: impl FnOnce() -> Result<T>) -> Result<T> {
        let Some(inputs) = opened::Tracker::start() else { return command() };
        let observer = Arc::clone(&self.observer);
        let show_progress = Box::new(move |done, total| observer(Event::Reading { done, total }));
        let result = parallel::with_threads(self.threads, || progress::observe(show_progress, command));
        let has_run_file =
            |path: &PathBuf| extension(path).starts_with("json") && opened::contains(&sidecar(path, "run"));
        let incomplete = inputs.files().into_iter().filter(|path| has_run_file(path) && !is_complete(path));
        let noted = self.emit_notes(&incomplete.map(|path| incomplete_input(&path)).collect::<Vec<_>>());
        result.and_then(|value| noted.map(|()| value))
    }
}

impl Default for Commands {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Commands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Commands").finish_non_exhaustive()
    }
}
