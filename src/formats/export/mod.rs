//! Writes dialogues in the formats that training tools read, one dialogue at a time.
//!
//! ```
//! use dialogen::formats::export::{Exporter, Format, Options, Stream};
//! use dialogen::{Generator, Settings};
//!
//! let generator = Generator::new(&Settings::default())?;
//! let (options, mut out) = (Options::default(), Stream::new(std::io::sink()));
//! let mut exporter = Exporter::new(Format::Chat, generator.schema(), &options, &mut out)?;
//! exporter.add(&generator.dialogue(0)?[0], None)?;
//! assert_eq!(exporter.finish()?.examples, 1);
//! # Ok::<(), dialogen::Error>(())
//! ```

mod chat;
mod conll;
mod convlab;
mod destination;
mod dst;
mod labels;
mod masked;
mod options;
#[cfg(feature = "parquet")]
mod parquet;
mod rasa;
pub(super) mod sentences;
mod sgd;
mod writer;

use std::io;

use crate::dialogue::record::Dialogue;
use crate::formats::sentences::SentenceSet;
use crate::schema::{Schema, Term};
use crate::{Error, ErrorKind, Result, Str};
use writer::{ExportContext, FormatWriter, failed};

pub(crate) use chat::{ChatSetup, ToolSet, table_result, tools_file, typed_value};
pub use destination::{Destination, OutputPart, Split, Stream};
pub use options::{Format, Options};
pub use writer::{Causes, ExportSummary};

/// Writes dialogues as they are added.
pub struct Exporter<'a> {
    writer: Box<dyn FormatWriter>,
    job: ExportContext<'a>,
}

impl<'a> Exporter<'a> {
    /// Starts an export of dialogues about the services of `schema`.
    pub fn new(
        format: Format,
        schema: &'a Schema,
        options: &'a Options,
        destination: &'a mut dyn Destination,
    ) -> Result<Self> {
        fn boxed(writer: io::Result<impl FormatWriter + 'static>) -> Result<Box<dyn FormatWriter>> {
            Ok(Box::new(writer.map_err(failed)?))
        }
        let mut job = ExportContext {
            schema,
            options,
            destination,
            summary: ExportSummary::default(),
            lists: SentenceSet::default(),
            variants: &[],
            id: Str::default(),
            split: None,
        };
        let writer = match format {
            Format::Sgd => boxed(Ok(sgd::Sgd::default())),
            Format::Convlab => boxed(convlab::Convlab::new(&mut job)),
            Format::Rasa => boxed(rasa::Rasa::new(&mut job)),
            Format::Conll => boxed(conll::Conll::new(&mut job)),
            Format::Chat | Format::ChatHf => boxed(chat::Chat::new(format, &mut job)),
            Format::Dst => boxed(job.create(OutputPart::Whole).map(dst::Dst)),
            #[cfg(not(feature = "parquet"))]
            Format::Parquet => Err(crate::error::feature_disabled("write Parquet", "parquet")),
            #[cfg(feature = "parquet")]
            Format::Parquet => boxed(Ok(parquet::Parquet::new(&job))),
            Format::Tlm | Format::Xdm | Format::Rm => boxed(masked::Masked::new(format, &mut job)),
        }?;
        Ok(Self { writer, job })
    }

    /// Gives the export the lookups, synonyms, regexes and responses of single-turn input.
    pub(crate) fn set_lists(&mut self, lists: SentenceSet) {
        self.job.lists = lists;
    }

    /// Gives the export the names and descriptions of each service: the schema's own, and then their variants.
    pub(crate) fn set_variants(&mut self, variants: &'a [Vec<Vec<Term>>]) {
        self.job.variants = variants;
    }

    /// Adds a dialogue, which may belong to a `split`.
    pub fn add(&mut self, dialogue: &Dialogue, split: Option<Split>) -> Result<()> {
        let job = &mut self.job;
        if job.summary.dialogues > 0 && split != job.split && !self.writer.has_splits() {
            return Err(Error::new("this format would mix the train, dev and test sets; convert each on its own"));
        }
        let framed = dialogue.turns.iter().flat_map(|turn| &turn.frames).map(|frame| &frame.service);
        if let Some(name) = dialogue.services.iter().chain(framed).find(|name| job.schema.service(name).is_none()) {
            return Err(Error::of(
                ErrorKind::InvalidInput,
                format!(
                    "dialogue {} uses the service `{name}`, which the schema lacks; name its schema with --schema",
                    dialogue.dialogue_id
                ),
            ));
        }
        (job.id, job.split) = (dialogue.dialogue_id.clone(), split);
        job.summary.dialogues += 1;
        let written = match labels::unfit(dialogue) {
            Some(cause) => job.leave_out(cause),
            None => self.writer.add(dialogue, job),
        };
        written.map_err(failed)
    }

    /// Completes the files. It is an error if they would hold nothing.
    pub fn finish(mut self) -> Result<ExportSummary> {
        self.writer.finish(&mut self.job).map_err(failed)?;
        let summary = self.job.summary;
        if summary.examples == 0 {
            let mut error = Error::of(
                ErrorKind::InvalidInput,
                "there is nothing to write: the input has no dialogue that this format can hold",
            );
            error.add(summary.missing());
            return Err(error);
        }
        Ok(summary)
    }
}
