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
mod parquet;
mod rasa;
mod sgd;

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

pub use destination::{Destination, OutputPart, Split, Stream};
use serde::Serialize;

use crate::dialogue::record::Dialogue;
use crate::schema::{Schema, Service};
use crate::{Error, Result, Str};

/// A format that some training tool reads. `docs/exports.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A folder in the layout of the Schema-Guided Dialogue corpus.
    Sgd,
    /// A folder in ConvLab-3's unified format.
    Convlab,
    /// A folder of Rasa 3 training data.
    Rasa,
    /// Tokens with BIO tags, and the intent.
    Conll,
    /// Messages with tool calls, for fine-tuning an assistant.
    Chat,
    /// The same for Hugging Face chat templates, which take a call's arguments as an object.
    ChatHf,
    /// The history and the state, for each user's turn.
    Dst,
    /// A Parquet data set with its card.
    Parquet,
    /// A stretch of dialogue and its translation, masked.
    Tlm,
    /// The history in one language and the reply in another, masked.
    Xdm,
    /// The same, with the whole reply masked.
    Rm,
}

/// The choices of an export. Each format reads those that concern it.
#[derive(Clone, Debug)]
pub struct Options {
    /// The name of the output, which ConvLab and the data card take for that of the data set.
    pub name: String,
    /// The seed of masks, call ids and the choice of tools.
    pub seed: u64,
    /// `chat`, `chat-hf`: the system message, before the sentence that gives the day.
    pub system: String,
    /// `chat`, `chat-hf`: a file of tool definitions, to use in the place of those made from the schema.
    pub tools: Option<PathBuf>,
    /// `chat`, `chat-hf`: how many tools of other services to mix in.
    pub extra_tools: usize,
    /// `rasa`: whether `config.yml` is written.
    pub rasa_config: bool,
    /// `conll`: whether the system's turns are written too.
    pub system_turns: bool,
    /// The most turns of history. The default is all for `dst`, and 8 for the masked formats.
    pub context: Option<usize>,
    /// What stands for a masked word.
    pub mask_token: String,
    /// The share of words that `tlm` and `xdm` mask.
    pub mask_rate: f64,
    /// `parquet`: the description of the run that made the dialogues, for the data card.
    pub run: Option<serde_json::Value>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            name: "dialogen".into(),
            seed: 0,
            system: "You are an assistant. Use the tools to do what the user asks.".into(),
            tools: None,
            extra_tools: 3,
            rasa_config: true,
            system_turns: false,
            context: None,
            mask_token: "[MASK]".into(),
            mask_rate: 0.15,
            run: None,
        }
    }
}

/// By cause: how often something happened, and in which dialogue first.
pub type Causes = BTreeMap<String, (u64, Str)>;

/// What an export wrote.
#[derive(Clone, Debug, Default)]
pub struct ExportSummary {
    /// The dialogues that it was given.
    pub dialogues: u64,
    /// The dialogues, turns or pairs that it wrote.
    pub examples: u64,
    /// What the format has no place for.
    pub notes: Causes,
    /// Why whole dialogues are missing.
    pub left_out: Causes,
}

type Sink = BufWriter<Box<dyn Write + Send>>;

/// What all writers work with.
struct ExportContext<'a> {
    schema: &'a Schema,
    options: &'a Options,
    destination: &'a mut dyn Destination,
    summary: ExportSummary,
    /// The dialogue at hand, and its split.
    id: Str,
    split: Option<Split>,
}

impl<'a> ExportContext<'a> {
    fn create(&mut self, part: OutputPart<'_>) -> io::Result<Sink> {
        self.destination.create(part).map(|file| BufWriter::with_capacity(1 << 16, file)).map_err(io::Error::other)
    }

    fn write(&mut self, part: OutputPart<'_>, text: &str) -> io::Result<()> {
        let mut file = self.create(part)?;
        file.write_all(text.as_bytes())?;
        file.flush()
    }

    fn service(&self, name: &str) -> &'a Service {
        &self.schema.services[self.schema.service(name).expect("`Exporter::add` has checked it")]
    }

    fn note(&mut self, cause: impl Into<String>) {
        self.summary.notes.entry(cause.into()).or_insert_with(|| (0, self.id.clone())).0 += 1;
    }

    fn leave_out(&mut self, cause: impl Into<String>) -> io::Result<()> {
        self.summary.left_out.entry(cause.into()).or_insert_with(|| (0, self.id.clone())).0 += 1;
        Ok(())
    }

    /// Writes one example as a line of JSON.
    fn line(&mut self, out: &mut impl Write, example: &impl Serialize) -> io::Result<()> {
        self.summary.examples += 1;
        serde_json::to_writer(&mut *out, example)?;
        out.write_all(b"\n")
    }
}

trait FormatWriter {
    fn add(&mut self, dialogue: &Dialogue, job: &mut ExportContext<'_>) -> io::Result<()>;
    fn finish(self: Box<Self>, job: &mut ExportContext<'_>) -> io::Result<()>;
    /// Whether it keeps train, dev and test apart.
    fn has_splits(&self) -> bool {
        false
    }
}

fn refuse(message: impl Into<String>) -> io::Error {
    io::Error::other(Error::new(message))
}

fn failed(cause: io::Error) -> Error {
    cause.downcast::<Error>().unwrap_or_else(|cause| Error::io(Path::new("the output"), &cause))
}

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
            Format::Parquet => boxed(Ok(parquet::Parquet::new(&job))),
            Format::Tlm | Format::Xdm | Format::Rm => boxed(masked::Masked::new(format, &mut job)),
        }?;
        Ok(Self { writer, job })
    }

    /// Adds a dialogue, which may belong to a `split`.
    pub fn add(&mut self, dialogue: &Dialogue, split: Option<Split>) -> Result<()> {
        let job = &mut self.job;
        if job.summary.dialogues > 0 && split != job.split && !self.writer.has_splits() {
            return Err(Error::new("this format would mix the train, dev and test sets; convert each on its own"));
        }
        let framed = dialogue.turns.iter().flat_map(|turn| &turn.frames).map(|frame| &frame.service);
        if let Some(name) = dialogue.services.iter().chain(framed).find(|name| job.schema.service(name).is_none()) {
            return Err(Error::new(format!(
                "dialogue {} uses the service `{name}`, which the schema lacks; name its schema with --schema",
                dialogue.dialogue_id
            )));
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
            let mut error =
                Error::new("there is nothing to write: the input has no dialogue that this format can hold");
            error.add(summary.missing());
            return Err(error);
        }
        Ok(summary)
    }
}

impl ExportSummary {
    /// A problem for each cause that left dialogues out.
    pub fn missing(&self) -> Error {
        let mut error = Error::default();
        for (cause, (count, first)) in &self.left_out {
            let others = if *count > 1 { format!(" and {} more", count - 1) } else { String::new() };
            error.add(Error::new(format!("left out dialogue {first}{others}: {cause}").replace(char::is_control, " ")));
        }
        error
    }
}
