//! What a command reports while it runs.

use std::fmt;
use std::path::PathBuf;

use crate::check::Fault;
use crate::eval::replay::Difference;
use crate::localize::{LeftOut, MappingCounts};
use crate::model::{Prices, Spent};
use crate::{Place, Problem, Str};

/// Something that happened during a command.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// A fact about the inputs or the output that the user should know.
    Note(String),
    /// A part of the work is done.
    Progress {
        /// The dialogues, or batches of pack rows, that are finished.
        done: u64,
        /// How many there are in all.
        total: u64,
    },
    /// A part of a large file of dialogues has been read.
    Reading {
        /// The bytes that have been read.
        done: u64,
        /// The size of the file.
        total: u64,
    },
    /// `generate` with [`GenerateOutput::Observer`](super::GenerateOutput::Observer): the next dialogues, as whole
    /// lines of JSON.
    Lines(Vec<u8>),
    /// `validate`: a dialogue breaks a rule.
    Fault(DialogueFault),
    /// `validate`: a line is not a dialogue.
    Unreadable(Problem),
    /// `replay`: the result of a call in the log differs from that of the schema.
    Difference(Difference),
    /// `localize`: the values have been mapped.
    Mapping(MappingCounts),
    /// `localize`: the mapping was written to this spreadsheet.
    MappingWritten(PathBuf),
    /// `localize`: a dialogue is not in the output.
    LeftOut(LeftOut),
    /// A file of a local model is being downloaded.
    Download {
        /// The name of the file.
        file: String,
        /// The bytes that have arrived.
        done: u64,
        /// The size of the file in bytes.
        total: u64,
    },
    /// A local model is ready.
    ModelLoaded {
        /// A description of the processor that runs it.
        device: String,
    },
    /// The work with a model has ended. This event is also sent if the command fails.
    ModelUsage(ModelUsage),
}

/// A broken rule, and the dialogue that breaks it.
#[derive(Clone, Debug)]
pub struct DialogueFault {
    /// The file and line of the dialogue.
    pub place: Place,
    /// The id of the dialogue.
    pub dialogue_id: Str,
    /// The rule, the turn and the details.
    pub fault: Fault,
}

impl fmt::Display for DialogueFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: dialogue {}: {}", self.place, self.dialogue_id, self.fault)
    }
}

/// What a command sent to a model.
#[derive(Clone, Debug)]
pub struct ModelUsage {
    /// The requests and tokens.
    pub spent: Spent,
    /// The prices of tokens, if they were given.
    pub prices: Option<Prices>,
    /// The number of replies that came from the cache.
    pub cached_replies: u64,
    /// The cache.
    pub cache: PathBuf,
}
