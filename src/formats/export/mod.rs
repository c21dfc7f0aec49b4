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
mod pipeline;
mod rasa;
pub(super) mod sentences;
mod sgd;
mod writer;

use std::io;

use crate::check::FaultCounts;
use crate::dialogue::record::Dialogue;
use crate::formats::import::DialogueStream;
use crate::formats::sentences::SentenceSet;
use crate::schema::{Schema, Term};
use crate::{Error, ErrorKind, Place, Result, Str};
use pipeline::{Pipeline, Select};
use writer::{Encoding, ExportContext, failed};

pub(crate) use chat::{ChatSetup, ToolSet, table_result, tools_file, typed_value};
pub use destination::{Destination, OutputPart, Split, Stream};
pub use options::{Format, Options};
pub(crate) use pipeline::Selected;
pub use writer::{Causes, ExportSummary};

/// Writes dialogues as they are added.
pub struct Exporter<'a> {
    pipeline: Box<dyn Pipeline>,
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
        fn boxed(parts: io::Result<impl Pipeline + 'static>) -> Result<Box<dyn Pipeline>> {
            Ok(Box::new(parts.map_err(failed)?))
        }
        let (summary, id) = (ExportSummary::default(), Str::default());
        let encoding = Encoding { schema, options, variants: &[], summary, id, split: None };
        let mut job = ExportContext { encoding, destination, lists: SentenceSet::default() };
        let pipeline = match format {
            Format::Sgd => boxed(Ok((sgd::SgdEncoder, sgd::Sgd::default()))),
            Format::Convlab => boxed(convlab::start(&mut job)),
            Format::Rasa => boxed(rasa::start(&mut job)),
            Format::Conll => boxed(job.create(OutputPart::Whole).map(|out| (conll::Conll::new(schema), out))),
            Format::Chat | Format::ChatHf => {
                let chat = chat::Chat::new(format, &job)?;
                boxed(job.create(OutputPart::Whole).map(|out| (chat, out)))
            }
            Format::Dst => boxed(job.create(OutputPart::Whole).map(|out| (dst::Dst, out))),
            #[cfg(not(feature = "parquet"))]
            Format::Parquet => Err(crate::error::feature_disabled("write Parquet", "parquet")),
            #[cfg(feature = "parquet")]
            Format::Parquet => boxed(Ok(parquet::start(&job))),
            Format::Tlm | Format::Xdm | Format::Rm => boxed(masked::start(format, &mut job)),
        }?;
        Ok(Self { pipeline, job })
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
        let one = DialogueStream::of([Ok((Place::default(), dialogue.clone()))].into_iter());
        self.add_all(one, &|_, _| Ok(Some(Selected { split, faults: FaultCounts::default() }))).map(drop)
    }

    /// Adds the `dialogues` that `select` chooses, and returns the faults that it found.
    pub(crate) fn add_all(&mut self, dialogues: DialogueStream, select: &Select<'_>) -> Result<FaultCounts> {
        self.pipeline.add(dialogues, select, &mut self.job)
    }

    /// Completes the files. It is an error if they would hold nothing.
    pub fn finish(mut self) -> Result<ExportSummary> {
        self.pipeline.finish(&mut self.job)?;
        let summary = self.job.encoding.summary;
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
