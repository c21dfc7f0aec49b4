//! The options of `dialogen convert`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::cli::schema_arguments::SchemaArguments;
use crate::{Error, Result};

#[derive(Args)]
#[command(next_help_heading = "Options of some formats")]
pub(crate) struct ExportArguments {
    /// chat, chat-hf: the tool definitions to write and obey [default: made from the schema]
    #[arg(long, value_name = "FILE")]
    pub tools: Option<PathBuf>,
    /// chat, chat-hf: how many tools of services that the dialogue does not use are listed too [default: 3]
    #[arg(long, value_name = "N")]
    pub extra_tools: Option<usize>,
    /// chat, chat-hf: the system message, to which the dialogue's day is added
    #[arg(long, value_name = "TEXT")]
    pub system: Option<String>,
    /// chat, chat-hf: a policy document for the system message [default: a statement of the schema's rules]
    #[arg(long, value_name = "FILE")]
    pub policy: Option<PathBuf>,
    /// conll: write the system's turns too
    #[arg(long)]
    pub system_turns: bool,
    /// dst, tlm, xdm, rm: the most turns of history [default: all for dst, otherwise 8]
    #[arg(long, value_name = "TURNS", value_parser = clap::value_parser!(u32).range(1..))]
    pub context: Option<u32>,
    /// tlm, xdm, rm: what stands for a masked word [default: [MASK]]
    #[arg(long, value_name = "TEXT", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub mask_token: Option<String>,
    /// tlm, xdm: the share of words to mask [default: 0.15]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    pub mask_rate: Option<f64>,
    /// chat, chat-hf, tlm, xdm, rm: the seed of masks, and of the choice of tools [default: 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| *share > 0.0 && *share <= 1.0).ok_or("give a number above 0 and at most 1")
}

impl ExportArguments {
    /// An option that the format would pass over is a mistake.
    pub fn check(&self, to: TargetFormat) -> Result<()> {
        use TargetFormat::{Chat, ChatHf, Conll, Dst, Rm, Tlm, Xdm};
        let options: [(&str, bool, &[TargetFormat]); 9] = [
            ("policy", self.policy.is_some(), &[Chat, ChatHf]),
            ("tools", self.tools.is_some(), &[Chat, ChatHf]),
            ("extra-tools", self.extra_tools.is_some(), &[Chat, ChatHf]),
            ("system", self.system.is_some(), &[Chat, ChatHf]),
            ("system-turns", self.system_turns, &[Conll]),
            ("context", self.context.is_some(), &[Dst, Tlm, Xdm, Rm]),
            ("mask-token", self.mask_token.is_some(), &[Tlm, Xdm, Rm]),
            ("mask-rate", self.mask_rate.is_some(), &[Tlm, Xdm]),
            ("seed", self.seed.is_some(), &[Chat, ChatHf, Tlm, Xdm, Rm]),
        ];
        match options.iter().find(|(_, given, formats)| *given && !formats.contains(&to)) {
            Some((name, ..)) => Err(Error::new(format!("--{name} does nothing for this format; leave it out"))),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum TargetFormat {
    /// Our record
    Jsonl,
    /// A spreadsheet (.xlsx or .csv) for people to reword or label
    Sheet,
    /// A folder that code for the Schema-Guided Dialogue corpus reads
    Sgd,
    /// A folder in ConvLab-3's unified format
    Convlab,
    /// A folder of Rasa 3 examples, stories and domain
    Rasa,
    /// Tokens with BIO tags, and the intent
    Conll,
    /// Messages with tool calls, for fine-tuning an assistant
    Chat,
    /// The same for Hugging Face chat templates, with arguments as objects
    ChatHf,
    /// The history and the state, for each user's turn
    Dst,
    /// A folder or a .parquet file, with a data card
    Parquet,
    /// A stretch of dialogue and its translation, masked
    Tlm,
    /// The history in one language and the reply in another, masked
    Xdm,
    /// The history in one language, and the whole reply in another masked
    Rm,
}

#[derive(Args)]
pub(crate) struct Arguments {
    /// Dialogues: our record, SGD, MultiWOZ 2.2, M2M or ConvLab-3; or a sheet, or a chat log of speakers and text
    pub file: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    pub to: TargetFormat,
    /// Where to write, or - for standard output
    #[arg(short, long, value_name = "PATH", default_value = "-")]
    pub output: PathBuf,
    /// Replace the output if it exists
    #[arg(long)]
    pub force: bool,
    /// The language of dialogues that name none
    #[arg(long, value_name = "TAG")]
    pub lang: Option<String>,
    /// Keep only the dialogues in these languages
    #[arg(long, value_name = "TAG", value_delimiter = ',')]
    pub only: Vec<String>,
    /// A language pack that knows their values and wordings. May be repeated
    #[arg(long, value_name = "DIR")]
    pub pack: Vec<PathBuf>,
    /// Labelled dialogues, whose values and wordings help to label a chat log. May be repeated
    #[arg(long, value_name = "FILE")]
    pub seeds: Vec<PathBuf>,
    #[command(flatten)]
    pub sources: SchemaArguments,
    #[command(flatten)]
    pub choices: ExportArguments,
}
