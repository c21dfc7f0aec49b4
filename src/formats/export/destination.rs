//! Where the files of an export go.

use std::io::Write;
use std::path::Path;

use crate::{Error, Result};

/// One file of an export.
#[derive(Clone, Copy, Debug)]
pub enum OutputPart<'a> {
    /// The output itself.
    Whole,
    /// The file beside the output that has this ending.
    Beside(&'a str),
    /// A file in the output, which is a folder.
    Inside(&'a str),
}

/// Makes the files of an export.
pub trait Destination {
    /// Starts a file.
    fn create(&mut self, part: OutputPart<'_>) -> Result<Box<dyn Write + Send>>;

    /// Marks the file `name` in the output folder for removal, because it could be mistaken for part of this export.
    /// Returns whether that file exists.
    fn retire(&mut self, _name: &str) -> Result<bool> {
        Ok(false)
    }
}

/// A destination for the formats that are a single file.
pub struct Stream(Option<Box<dyn Write + Send>>);

impl Stream {
    /// Writes to `out`.
    pub fn new(out: impl Write + Send + 'static) -> Self {
        Self(Some(Box::new(out)))
    }
}

impl Destination for Stream {
    fn create(&mut self, part: OutputPart<'_>) -> Result<Box<dyn Write + Send>> {
        let whole = self.0.take().filter(|_| matches!(part, OutputPart::Whole));
        whole.ok_or_else(|| Error::new("this format is a folder of files; name one with -o"))
    }
}

/// A part of a data set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Split {
    /// For training.
    #[default]
    Train,
    /// For tuning.
    Dev,
    /// For testing.
    Test,
}

impl Split {
    #[cfg(feature = "parquet")]
    pub(super) const ALL: [Self; 3] = [Self::Train, Self::Dev, Self::Test];

    /// The split that `path` names, as in `en.test.jsonl` or `dev/dialogues_001.json`. The last such word counts.
    pub fn of(path: &Path) -> Option<Self> {
        path.to_string_lossy().to_lowercase().rsplit(|c: char| !c.is_alphanumeric()).find_map(|word| match word {
            "train" => Some(Self::Train),
            "dev" | "valid" | "validation" => Some(Self::Dev),
            "test" => Some(Self::Test),
            _ => None,
        })
    }

    /// Its name in ConvLab and at Hugging Face.
    pub(super) fn name(self) -> &'static str {
        ["train", "validation", "test"][self as usize]
    }

    /// Its folder in the SGD corpus.
    pub(super) fn folder(self) -> &'static str {
        ["train", "dev", "test"][self as usize]
    }
}
