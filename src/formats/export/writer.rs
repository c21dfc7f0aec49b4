//! The trait that each export format implements, and the context that it works with.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::ops::{Deref, DerefMut};
use std::path::Path;

use serde::Serialize;

use super::destination::{Destination, OutputPart, Split};
use super::options::Options;
use crate::dialogue::record::Dialogue;
use crate::formats::sentences::SentenceSet;
use crate::schema::{Schema, Service, Term};
use crate::{Error, ErrorKind, Str};

/// For each cause: how often it occurred, and the id of the first dialogue with it.
pub type Causes = BTreeMap<String, (u64, Str)>;

/// What an export wrote.
#[derive(Clone, Debug, Default)]
pub struct ExportSummary {
    /// The dialogues that it was given.
    pub dialogues: u64,
    /// The dialogues, turns or pairs that it wrote.
    pub examples: u64,
    /// The details that were changed or dropped because the format cannot hold them.
    pub notes: Causes,
    /// Why whole dialogues are missing.
    pub left_out: Causes,
}

pub(super) type Sink = BufWriter<Box<dyn Write + Send>>;

/// What is needed to encode a dialogue, on any thread.
pub(super) struct Encoding<'a> {
    pub schema: &'a Schema,
    pub options: &'a Options,
    /// For each service: the schema's own names and descriptions, and then each variant of them. It may be empty.
    pub variants: &'a [Vec<Vec<Term>>],
    pub summary: ExportSummary,
    /// The id and the split of the current dialogue.
    pub id: Str,
    pub split: Option<Split>,
}

/// The same, with what is needed to write files.
pub(super) struct ExportContext<'a> {
    pub encoding: Encoding<'a>,
    pub destination: &'a mut dyn Destination,
    /// The lookups, synonyms, regexes and responses that came with the input.
    pub lists: SentenceSet,
}

impl<'a> Deref for ExportContext<'a> {
    type Target = Encoding<'a>;

    fn deref(&self) -> &Self::Target {
        &self.encoding
    }
}

impl DerefMut for ExportContext<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.encoding
    }
}

impl ExportContext<'_> {
    pub fn create(&mut self, part: OutputPart<'_>) -> io::Result<Sink> {
        self.destination.create(part).map(|file| BufWriter::with_capacity(1 << 16, file)).map_err(io::Error::other)
    }

    pub fn write(&mut self, part: OutputPart<'_>, text: &str) -> io::Result<()> {
        let mut file = self.create(part)?;
        file.write_all(text.as_bytes())?;
        file.flush()
    }
}

impl<'a> Encoding<'a> {
    /// A copy with an empty summary, for another thread.
    pub fn fresh(&self) -> Self {
        Self { summary: ExportSummary::default(), id: Str::default(), ..*self }
    }

    pub fn service(&self, name: &str) -> &'a Service {
        &self.schema.services[self.schema.service(name).expect("the exporter has checked it")]
    }

    pub fn note(&mut self, cause: impl Into<String>) {
        self.summary.notes.entry(cause.into()).or_insert_with(|| (0, self.id.clone())).0 += 1;
    }

    pub fn leave_out<T>(&mut self, cause: impl Into<String>) -> io::Result<Option<T>> {
        self.summary.left_out.entry(cause.into()).or_insert_with(|| (0, self.id.clone())).0 += 1;
        Ok(None)
    }

    /// Writes one example as a line of JSON.
    pub fn line(&mut self, out: &mut Vec<u8>, example: &impl Serialize) -> io::Result<()> {
        self.summary.examples += 1;
        serde_json::to_writer(&mut *out, example)?;
        out.write_all(b"\n")
    }
}

/// The part of a format that needs no other dialogue, and so runs on all cores.
pub(super) trait Encoder: Sync {
    type Encoded: Send;

    /// The result is `None` if the dialogue is [left out](Encoding::leave_out).
    fn encode(&self, dialogue: Dialogue, job: &mut Encoding<'_>) -> io::Result<Option<Self::Encoded>>;
}

/// The part of a format that takes the encoded dialogues in order.
pub(super) trait FormatWriter<E: Encoder> {
    /// Whether it keeps train, dev and test apart.
    const HAS_SPLITS: bool = false;

    fn add(&mut self, encoded: E::Encoded, job: &mut ExportContext<'_>) -> io::Result<()>;
    fn finish(self, encoder: E, job: &mut ExportContext<'_>) -> io::Result<()>;
}

/// A format that is one file, with the bytes of each dialogue in turn.
impl<E: Encoder<Encoded = Vec<u8>>> FormatWriter<E> for Sink {
    fn add(&mut self, bytes: Vec<u8>, _: &mut ExportContext<'_>) -> io::Result<()> {
        self.write_all(&bytes)
    }

    fn finish(mut self, _: E, _: &mut ExportContext<'_>) -> io::Result<()> {
        self.flush()
    }
}

/// A buffer that has room for most dialogues.
pub(super) fn buffer() -> Vec<u8> {
    Vec::with_capacity(16 << 10)
}

pub(super) fn refuse(message: impl Into<String>) -> io::Error {
    io::Error::other(Error::new(message))
}

pub(super) fn failed(cause: io::Error) -> Error {
    cause.downcast::<Error>().unwrap_or_else(|cause| Error::io(Path::new("the output"), &cause))
}

impl ExportSummary {
    /// Adds the summary of later dialogues.
    pub(super) fn add(&mut self, later: Self) {
        self.dialogues += later.dialogues;
        self.examples += later.examples;
        for (causes, more) in [(&mut self.notes, later.notes), (&mut self.left_out, later.left_out)] {
            more.into_iter().for_each(|(cause, (count, first))| causes.entry(cause).or_insert((0, first)).0 += count);
        }
    }

    /// An error with one message for each cause that left dialogues out.
    pub fn missing(&self) -> Error {
        let mut error = Error::default();
        for (cause, (count, first)) in &self.left_out {
            let others = if *count > 1 { format!(" and {} more", count - 1) } else { String::new() };
            error.add(Error::of(
                ErrorKind::Incomplete,
                format!("left out dialogue {first}{others}: {cause}").replace(char::is_control, " "),
            ));
        }
        error
    }
}
