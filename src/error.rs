//! The error type of the crate: a list of problems, each with a kind, a place and a message.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use std::{fmt, io};

/// The result type of this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, for a program to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The content of an input is wrong: a schema, a table, a pack, a grammar or a file of dialogues.
    InvalidInput,
    /// An option has a wrong value, or does not fit the other options or the inputs.
    InvalidOption,
    /// A file or folder does not exist.
    NotFound,
    /// An output would replace an input, or an existing file without `force`.
    OutputExists,
    /// The program that was reading the output has closed it.
    ClosedPipe,
    /// Any other failure of the operating system, such as a full disk.
    Io,
    /// A dialogue breaks a rule of the validator.
    CheckFailed,
    /// The output was written, but lacks a part of what was asked for.
    Incomplete,
    /// The model cannot be loaded or reached, or nearly all of its replies were rejected.
    Model,
    /// The run reached its limit on requests or cost.
    LimitReached,
    /// This build of the crate lacks a Cargo feature that is needed.
    FeatureDisabled,
    /// The caller stopped the command.
    Cancelled,
    /// A function of the caller failed, or gave an invalid reply.
    Callback,
}

/// A file, or a line in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    /// The file, as the user named it.
    pub file: Arc<str>,
    /// The line, or the row of a spreadsheet, counted from 1. Zero means the whole file.
    pub line: usize,
}

impl Place {
    /// A whole file.
    pub fn file(path: &Path) -> Self {
        Self { file: path.display().to_string().into(), line: 0 }
    }

    /// Another line of the same file.
    pub fn on(&self, line: usize) -> Self {
        Self { file: self.file.clone(), line }
    }

    /// An [`ErrorKind::InvalidInput`] error at this place.
    pub fn error(&self, message: impl fmt::Display) -> Error {
        let problem =
            Problem { kind: ErrorKind::InvalidInput, place: Some(self.clone()), message: message.to_string() };
        Error { problems: vec![problem] }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => write!(f, "{}", self.file),
            line => write!(f, "{}:{line}", self.file),
        }
    }
}

/// One problem of an [`Error`]. It is displayed as `file:line: message`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Problem {
    /// What went wrong.
    pub kind: ErrorKind,
    /// Where it went wrong, if the problem belongs to a file.
    pub place: Option<Place>,
    /// The cause, and how to correct it.
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.iter().try_for_each(|place| write!(f, "{place}: "))?;
        f.write_str(&self.message)
    }
}

/// One or more problems. The readers of files report all the problems that they find, not only the first.
///
/// ```
/// use dialogen::{ErrorKind, Generator, Settings};
///
/// let error = Generator::new(&Settings { goals: Some("missing.yaml".into()), ..Settings::default() }).unwrap_err();
/// assert_eq!((error.kind(), error.file(), error.line()), (ErrorKind::NotFound, Some("missing.yaml"), None));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Error {
    /// It is empty only in the default value, which is the start of a list that [`Error::add`] extends.
    problems: Vec<Problem>,
}

impl Error {
    /// An [`ErrorKind::InvalidOption`] error that belongs to no file.
    pub fn new(message: impl Into<String>) -> Self {
        Self::of(ErrorKind::InvalidOption, message)
    }

    /// An error of `kind` that belongs to no file.
    pub fn of(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { problems: vec![Problem { kind, place: None, message: message.into() }] }
    }

    /// A failure to read or write `path`.
    pub fn io(path: &Path, cause: &io::Error) -> Self {
        Place::file(path).error(cause).with_kind(match cause.kind() {
            io::ErrorKind::NotFound => ErrorKind::NotFound,
            io::ErrorKind::BrokenPipe => ErrorKind::ClosedPipe,
            _ => ErrorKind::Io,
        })
    }

    /// The same error, with `kind` for each of its problems.
    #[must_use]
    pub fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.problems.iter_mut().for_each(|problem| problem.kind = kind);
        self
    }

    /// The kind of the first problem.
    pub fn kind(&self) -> ErrorKind {
        self.problems.first().map_or(ErrorKind::InvalidInput, |problem| problem.kind)
    }

    /// The file of the first problem, as the user named it.
    pub fn file(&self) -> Option<&str> {
        Some(&self.problems.first()?.place.as_ref()?.file)
    }

    /// The line of the first problem, or its row in a spreadsheet, counted from 1.
    pub fn line(&self) -> Option<usize> {
        Some(self.problems.first()?.place.as_ref()?.line).filter(|&line| line > 0)
    }

    /// All the problems, in the order in which they were found.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Adds the problems of `other`.
    pub fn add(&mut self, other: Error) {
        self.problems.extend(other.problems);
    }

    /// Returns the value of `result`, or adds its problems and returns `None`.
    pub fn keep<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.add(error)).ok()
    }

    /// Returns `Ok(value)` if no problem was added. Otherwise it returns this error, without repeated problems.
    pub fn or<T>(mut self, value: T) -> Result<T> {
        let mut seen = HashSet::new();
        self.problems.retain(|problem| seen.insert(problem.to_string()));
        if self.problems.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Error {}

/// The error for `task`, which needs a Cargo `feature` that this build does not have.
#[cfg(not(all(feature = "api", feature = "parquet", feature = "xlsx")))]
pub(crate) fn feature_disabled(task: &str, feature: &str) -> Error {
    Error::of(
        ErrorKind::FeatureDisabled,
        format!("this build of dialogen cannot {task}; enable its `{feature}` feature"),
    )
}

/// The cells of a column that have the same problem. They get one message, which includes their count.
#[derive(Default)]
pub(crate) struct BadCells {
    /// The place of the first cell, and the message about it.
    first: Option<(Place, String)>,
    /// The first few distinct values, each with its line.
    examples: Vec<(String, usize)>,
    count: usize,
}

impl BadCells {
    const MAX_EXAMPLES: usize = 4;

    /// Adds `count` cells that contain `value`. The first of them is at `place`. Only the first call runs `why`.
    pub fn add(&mut self, place: &Place, value: &str, count: usize, why: impl FnOnce() -> String) {
        self.first.get_or_insert_with(|| (place.clone(), why()));
        self.count += count;
        if self.examples.len() < Self::MAX_EXAMPLES && self.examples.iter().all(|(known, _)| known != value) {
            self.examples.push((value.into(), place.line));
        }
    }

    /// Returns an error if any cell was added.
    pub fn check(self) -> Result<()> {
        let others = self.examples.iter().skip(1).map(|(value, line)| format!(", `{value:.40}` on line {line}"));
        let others = others.collect::<String>().replacen(", ", "; among them are ", 1);
        let total = if self.count > 1 { format!(" ({} such cells in all{others})", self.count) } else { String::new() };
        self.first.map_or(Ok(()), |(place, why)| Err(place.error(why + &total)))
    }

    /// The text of that error, for use in a note.
    pub fn message(self) -> Option<String> {
        self.check().err().map(|error| error.to_string())
    }
}

/// Advice for an unknown `name`: the most similar of the `known` names, or a list of them if none is similar.
pub(crate) fn suggest<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> String {
    let known: Vec<S> = known.into_iter().collect();
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    let lower: String = name.to_lowercase().chars().take(100).collect();
    let distance = |other: &&str| strsim::osa_distance(&lower, &other.to_lowercase());
    match known.iter().copied().min_by_key(distance) {
        None => "there are none to choose from".into(),
        Some(near) if distance(&near) <= near.len().min(8) / 3 => format!("did you mean `{near}`?"),
        Some(_) if known.len() > 40 => format!("use one of {}, …", known[..40].join(", ")),
        Some(_) => format!("use one of {}", known.join(", ")),
    }
}
