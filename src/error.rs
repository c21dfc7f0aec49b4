//! The one error type: a list of problems, each with its place and remedy.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Where in a user's files something stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    /// The file, as the user named it.
    pub file: Arc<str>,
    /// The line, or the row of a spreadsheet, from 1. Zero stands for the whole file.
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

    /// An error here.
    pub fn error(&self, message: impl fmt::Display) -> Error {
        Error::new(format!("{self}: {message}"))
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

/// One or more problems, each a line of text.
#[derive(Clone, Debug, Default)]
pub struct Error {
    problems: Vec<String>,
    closed_pipe: bool,
}

impl Error {
    /// A problem that belongs to no file.
    pub fn new(message: impl Into<String>) -> Self {
        Self { problems: vec![message.into()], closed_pipe: false }
    }

    /// A failure to read or write `path`.
    pub fn io(path: &Path, cause: &std::io::Error) -> Self {
        let closed_pipe = cause.kind() == std::io::ErrorKind::BrokenPipe;
        Self { closed_pipe, ..Place::file(path).error(cause) }
    }

    /// Adds the problems of `other`.
    pub fn add(&mut self, other: Error) {
        self.problems.extend(other.problems);
    }

    /// Returns the value of `result`, or adds its problems.
    pub fn keep<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.add(error)).ok()
    }

    /// `Ok(value)` if no problem was added. A problem that was found twice is told once.
    pub fn or<T>(mut self, value: T) -> Result<T> {
        let mut seen = std::collections::HashSet::new();
        self.problems.retain(|problem| seen.insert(problem.clone()));
        if self.problems.is_empty() { Ok(value) } else { Err(self) }
    }

    /// Each problem, with its place and remedy.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    /// Whether the reader of our output went away, which calls for no message.
    pub fn is_closed_pipe(&self) -> bool {
        self.closed_pipe
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.problems.join("\n"))
    }
}

impl std::error::Error for Error {}

/// The cells of a column that have the same kind of problem. They get one message, with their count.
#[derive(Default)]
pub(crate) struct BadCells {
    /// The message about the first cell.
    first: Option<String>,
    /// The first few distinct values, each with its line.
    examples: Vec<(String, usize)>,
    count: usize,
}

impl BadCells {
    const MAX_EXAMPLES: usize = 4;

    /// Adds `count` cells that hold `value`, of which the first is at `place`. Only the first call runs `why`.
    pub fn add(&mut self, place: &Place, value: &str, count: usize, why: impl FnOnce() -> String) {
        self.first.get_or_insert_with(|| format!("{place}: {}", why()));
        self.count += count;
        if self.examples.len() < Self::MAX_EXAMPLES && self.examples.iter().all(|(known, _)| known != value) {
            self.examples.push((value.into(), place.line));
        }
    }

    /// The message, if any cell was added.
    pub fn message(self) -> Option<String> {
        let others = self.examples.iter().skip(1).map(|(value, line)| format!(", `{value:.40}` on line {line}"));
        let others = others.collect::<String>().replacen(", ", "; among them are ", 1);
        let total = if self.count > 1 { format!(" ({} such cells in all{others})", self.count) } else { String::new() };
        self.first.map(|first| first + &total)
    }

    /// The message as an error, if any cell was added.
    pub fn check(self) -> Result<()> {
        self.message().map_or(Ok(()), |message| Err(Error::new(message)))
    }
}

/// The remedy for an unknown name: the one probably meant, or else the choices.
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
