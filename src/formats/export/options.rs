//! The formats and the options of an export.

use std::path::PathBuf;

/// A format that some training tool reads. `docs/reference/exports.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A folder in the layout of the Schema-Guided Dialogue corpus.
    Sgd,
    /// A folder in ConvLab-3's unified format.
    Convlab,
    /// A Rasa 3 project.
    Rasa,
    /// Tokens with BIO tags, and the intent.
    Conll,
    /// Messages with tool calls, for fine-tuning an assistant.
    Chat,
    /// The same for Hugging Face chat templates, which take a call's arguments as an object.
    ChatHf,
    /// The history and the state, for each user turn.
    Dst,
    /// A Parquet data set with its card.
    Parquet,
    /// A sequence of turns and its translation, with some words masked.
    Tlm,
    /// The history in one language and the reply in another, masked.
    Xdm,
    /// The same, with the whole reply masked.
    Rm,
}

/// The options of an export. Each format reads only those that apply to it.
#[derive(Clone, Debug)]
pub struct Options {
    /// The name of the output. ConvLab and the data card use it as the name of the data set.
    pub name: String,
    /// The seed of masks, call ids and the choice of tools.
    pub seed: u64,
    /// `chat`, `chat-hf`: the system message, before the sentence that gives the day.
    pub system: String,
    /// `chat`, `chat-hf`: a file whose text ends the system message, in the place of the policy that the schema states.
    pub policy: Option<PathBuf>,
    /// `chat`, `chat-hf`: a file of tool definitions, to use instead of those made from the schema.
    pub tools: Option<PathBuf>,
    /// `chat`, `chat-hf`: how many tools of other services to mix in.
    pub extra_tools: usize,
    /// `rasa`: whether `config.yml` is written.
    pub rasa_config: bool,
    /// `conll`: whether the system's turns are written too.
    pub system_turns: bool,
    /// The maximum number of turns of history. The default is all for `dst`, and 8 for the masked formats.
    pub context: Option<usize>,
    /// The token that replaces a masked word.
    pub mask_token: String,
    /// The share of words that `tlm` and `xdm` mask.
    pub mask_rate: f64,
    /// `parquet`: the contents of the run file, for the data card.
    pub run: Option<serde_json::Value>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            name: "dialogen".into(),
            seed: 0,
            system: "You are an assistant. Use the tools to do what the user asks.".into(),
            policy: None,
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
