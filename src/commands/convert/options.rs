//! The options of the `convert` command.

use std::path::PathBuf;

use crate::commands::messages::check_range;
use crate::commands::model::ModelOptions;
use crate::formats::export::Format;
use crate::schema::Sources;
use crate::{Error, Result};

/// A format that [`Commands::convert`](crate::Commands::convert) writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum ConvertFormat {
    /// Dialogen's own format, with one dialogue on each line
    #[default]
    Jsonl,
    /// A spreadsheet (.xlsx or .csv) for people to reword or label
    Sheet,
    /// Labelled sentences, in the format that the output's name gives: .yml (Rasa), .conll, .csv, .xlsx or .jsonl
    Sentences,
    /// Labelled sentences, as the JSON Lines of the MASSIVE corpus
    Massive,
    /// A folder in the layout of the Schema-Guided Dialogue corpus
    Sgd,
    /// A folder in ConvLab-3's unified format
    Convlab,
    /// A Rasa 3 project that trains and runs, with forms and rules
    Rasa,
    /// Tokens with BIO tags, and the intent
    Conll,
    /// Messages with tool calls, for fine-tuning an assistant
    Chat,
    /// The same for Hugging Face chat templates, with arguments as objects
    ChatHf,
    /// The history and the state, for each user turn
    Dst,
    /// A folder or a .parquet file, with a data card
    Parquet,
    /// A part of a dialogue and its translation, with masked words
    Tlm,
    /// The history in one language and the reply in another, with masked words
    Xdm,
    /// The history in one language, and a fully masked reply in another
    Rm,
}

impl ConvertFormat {
    /// The exporter's format, unless this is a format that dialogen reads back as its own.
    pub(super) fn export(self) -> Option<Format> {
        Some(match self {
            Self::Jsonl | Self::Sheet | Self::Sentences | Self::Massive => return None,
            Self::Sgd => Format::Sgd,
            Self::Convlab => Format::Convlab,
            Self::Rasa => Format::Rasa,
            Self::Conll => Format::Conll,
            Self::Chat => Format::Chat,
            Self::ChatHf => Format::ChatHf,
            Self::Dst => Format::Dst,
            Self::Parquet => Format::Parquet,
            Self::Tlm => Format::Tlm,
            Self::Xdm => Format::Xdm,
            Self::Rm => Format::Rm,
        })
    }

    /// What [`ConvertSummary::written`](super::ConvertSummary::written) counts for this format.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Sentences | Self::Massive | Self::Conll => "sentence",
            Self::Dst | Self::Tlm | Self::Xdm | Self::Rm => "example",
            _ => "dialogue",
        }
    }
}

/// The options of [`Commands::convert`](crate::Commands::convert).
#[derive(Clone, Debug, Default)]
pub struct ConvertOptions {
    /// Dialogues or sentences in any supported format, a spreadsheet, or a chat log. `-` is standard input.
    pub file: PathBuf,
    /// The format to write.
    pub to: ConvertFormat,
    /// The output file or folder. `-` is standard output.
    pub output: PathBuf,
    /// Whether to replace existing files.
    pub force: bool,
    /// The language of dialogues that name none.
    pub language: Option<String>,
    /// The languages to keep. If it is empty, all are kept.
    pub only: Vec<String>,
    /// Language packs that have the values and templates of the dialogues.
    pub packs: Vec<PathBuf>,
    /// Labelled dialogues that help to label a chat log.
    pub seeds: Vec<PathBuf>,
    /// The services and their data.
    pub sources: Sources,
    /// The options of single formats.
    pub export: ExportOptions,
    /// A model that writes the variants of [`ExportOptions::vary_descriptions`]. Without one, rules make them.
    pub model: ModelOptions,
}

impl ConvertOptions {
    pub(super) fn check(&self, uses_model: bool) -> Result<()> {
        if uses_model && self.export.vary_descriptions.is_none() {
            return Err(Error::new("convert uses a model only for --vary-descriptions; drop --model and --dry-run"));
        }
        self.export.check(self.to)
    }
}

/// The options that only some formats have. It is an error to set one that the format does not use.
#[derive(Clone, Debug, Default)]
pub struct ExportOptions {
    /// `chat`, `chat-hf`: a file of tool definitions. By default they are made from the schema.
    pub tools: Option<PathBuf>,
    /// `chat`, `chat-hf`: the number of tools of other services to list too.
    pub extra_tools: Option<usize>,
    /// `chat`, `chat-hf`: the system message.
    pub system: Option<String>,
    /// `chat`, `chat-hf`: a policy document for the system message.
    pub policy: Option<PathBuf>,
    /// `conll`: whether to write the system turns too.
    pub system_turns: bool,
    /// `dst`, `tlm`, `xdm`, `rm`: the maximum number of turns of history.
    pub context: Option<usize>,
    /// `dst`: how many variants of the names and descriptions of slots and intents each example is also written in.
    pub vary_descriptions: Option<usize>,
    /// `tlm`, `xdm`, `rm`: the token that replaces a masked word.
    pub mask_token: Option<String>,
    /// `tlm`, `xdm`: the share of words to mask.
    pub mask_rate: Option<f64>,
    /// `chat`, `chat-hf`, `dst`, `tlm`, `xdm`, `rm`: the random seed of masks, variants and the choice of tools.
    pub seed: Option<u64>,
}

impl ExportOptions {
    fn check(&self, to: ConvertFormat) -> Result<()> {
        use ConvertFormat::{Chat, ChatHf, Conll, Dst, Rm, Tlm, Xdm};
        check_range("context", self.context, 1..=usize::MAX)?;
        check_range("vary_descriptions", self.vary_descriptions, 1..=100)?;
        check_range("mask_rate", self.mask_rate, 0.0..=1.0)?;
        let options: &[(&str, bool, &[ConvertFormat])] = &[
            ("policy", self.policy.is_some(), &[Chat, ChatHf]),
            ("tools", self.tools.is_some(), &[Chat, ChatHf]),
            ("extra-tools", self.extra_tools.is_some(), &[Chat, ChatHf]),
            ("system", self.system.is_some(), &[Chat, ChatHf]),
            ("system-turns", self.system_turns, &[Conll]),
            ("context", self.context.is_some(), &[Dst, Tlm, Xdm, Rm]),
            ("vary-descriptions", self.vary_descriptions.is_some(), &[Dst]),
            ("mask-token", self.mask_token.is_some(), &[Tlm, Xdm, Rm]),
            ("mask-rate", self.mask_rate.is_some(), &[Tlm, Xdm]),
            ("seed", self.seed.is_some() && self.vary_descriptions.is_none(), &[Chat, ChatHf, Tlm, Xdm, Rm]),
        ];
        match options.iter().find(|(_, given, formats)| *given && !formats.contains(&to)) {
            Some((name, ..)) => Err(Error::new(format!("--{name} does nothing for this format; leave it out"))),
            None => Ok(()),
        }
    }
}
