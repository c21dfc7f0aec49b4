//! The trait that each export format implements, and the context that it works with.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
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

/// The schema, options, destination and summary that every writer uses.
pub(super) struct ExportContext<'a> {
    pub schema: &'a Schema,
    pub options: &'a Options,
    pub destination: &'a mut dyn Destination,
    pub summary: ExportSummary,
    /// The lookups, synonyms, regexes and responses that came with the input.
    pub lists: SentenceSet,
    /// For each service: the schema's own names and descriptions, and then each variant of them. It may be empty.
    pub variants: &'a [Vec<Vec<Term>>],
    /// The id and the split of the current dialogue.
    pub id: Str,
    pub split: Option<Split>,
}

impl<'a> ExportContext<'a> {
    pub fn create(&mut self, part: OutputPart<'_>) -> io::Result<Sink> {
        self.destination.create(part).map(|file| BufWriter::with_capacity(1 << 16, file)).map_err(io::Error::other)
    }

    pub fn write(&mut self, part: OutputPart<'_>, text: &str) -> io::Result<()> {
        let mut file = self.create(part)?;
        file.write_all(text.as_bytes())?;
        file.flush()
    }

    pub fn service(&self, name: &str) -> &'a Service {
        &self.schema.services[self.schema.service(name).expect("`Exporter::add` has checked it")]
    }

    pub fn note(&mut self, cause: impl Into<String>) {
        self.summary.notes.entry(cause.into()).or_insert_with(|| (0, self.id.clone())).0 += 1;
    }

    pub fn leave_out(&mut self, cause: impl Into<String>) -> io::Result<()> {
        self.summary.left_out.entry(cause.into()).or_insert_with(|| (0, self.id.clone())).0 += 1;
        Ok(())
    }

    /// Writes one example as a line of JSON.
    pub fn line(&mut self, out: &mut impl Write, example: &impl Serialize) -> io::Result<()> {
        self.summary.examples += 1;
        serde_json::to_writer(&mut *out, example)?;
        out.write_all(b"\n")
    }
}

pub(super) trait FormatWriter {
    fn add(&mut self, dialogue: &Dialogue, job: &mut ExportContext<'_>) -> io::Result<()>;
    fn finish(self: Box<Self>, job: &mut ExportContext<'_>) -> io::Result<()>;
    /// Whether it keeps train, dev and test apart.
    fn has_splits(&self) -> bool {
        false
    }
}

pub(super) fn refuse(message: impl Into<String>) -> io::Error {
    io::Error::other(Error::new(message))
}

pub(super) fn failed(cause: io::Error) -> Error {
    cause.downcast::<Error>().unwrap_or_else(|cause| Error::io(Path::new("the output"), &cause))
}

impl ExportSummary {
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
