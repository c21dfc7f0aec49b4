//! Tokenizes messages with the model's own chat template, and knows which tokens end a reply.

use std::sync::LazyLock;

use jiff::civil::{DateTime, datetime};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, ErrorKind};
use regex::Regex;
use serde_json::{Value, json};

use super::errors::damaged;
use super::files::Files;
use super::gguf_tokenizer::tokenizer_json;
use super::vocabulary::Vocabulary;
use super::weights::Gguf;
use crate::io::Source;
use crate::model::request::{Message, MessageRole};
use crate::{Error, Result};

const FUEL: u64 = 5_000_000;
const MAX_TOKENIZER_MB: u64 = 256;
/// A Unicode noncharacter. It is inserted into any control token in a message, and the prompt is split there, so that
/// the token is treated as plain text.
const CUT: char = '\u{fdd0}';
/// The time that a template is given as the present. With the real time, a seed would give other replies each day.
/// The templates of Llama 3 use this day where they have no clock.
const NOW: DateTime = datetime(2024, 7, 26, 12, 0, 0, 0);

/// The tags with which a template marks the assistant's text for training. They do not change the text.
static GENERATION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(\{%[-+]?\s*)(end)?generation(\s*[-+]?%\})").expect("the pattern is valid"));

pub(super) struct Chat {
    pub vocabulary: Vocabulary,
    pub stops: Vec<u32>,
    environment: Environment<'static>,
    /// The text of the first and the last token of a sequence.
    marks: [String; 2],
}

fn read_tokenizer(files: &mut Files) -> Result<Vocabulary> {
    Vocabulary::new(&Source::read(&files.need("tokenizer.json")?, MAX_TOKENIZER_MB)?.bytes)
}

fn explain(error: minijinja::Error) -> Error {
    Error::new(format!("its chat template fails ({error}); correct it, or use another model"))
}

impl Chat {
    /// Loads it for a model in safetensors, whose config.json is `config`.
    pub fn of_files(files: &mut Files, config: &Value) -> Result<Self> {
        let (settings, generation) = (files.json("tokenizer_config.json")?, files.json("generation_config.json")?);
        let named = |templates: &Value| {
            let default = templates.as_array().and_then(|all| all.iter().find(|one| one["name"] == "default"));
            default.map_or(templates, |one| &one["template"]).as_str().map(String::from)
        };
        let template = match (files.source("chat_template.jinja")?, named(&settings["chat_template"])) {
            (Some(source), _) => Some(source.text()?.into_owned()),
            (None, None) => named(&files.json("chat_template.json")?["chat_template"]),
            (None, inline) => inline,
        };
        let mark = |key: &str| settings[key].as_str().or(settings[key]["content"].as_str()).unwrap_or_default().into();
        let stops = [&generation["eos_token_id"], &config["eos_token_id"]];
        let stops = stops.into_iter().flat_map(|ids| ids.as_array().map_or(std::slice::from_ref(ids), Vec::as_slice));
        Self::new(
            read_tokenizer(files)?,
            template,
            [mark("bos_token"), mark("eos_token")],
            stops.filter_map(Value::as_u64),
        )
    }

    pub fn of_gguf(files: &mut Files, gguf: &Gguf) -> Result<Self> {
        let vocabulary = match tokenizer_json(gguf) {
            Some(json) => Vocabulary::new(json.to_string().as_bytes())?,
            None if files.find("tokenizer.json")?.is_some() => read_tokenizer(files)?,
            None => {
                return Err(Error::new(
                    "its kind of tokenizer is unknown; put the model's tokenizer.json beside the file",
                ));
            }
        };
        let id = |name: &str| gguf.json(&format!("tokenizer.ggml.{name}_token_id")).as_u64();
        let mark = |name: &str| gguf.list("tokenizer.ggml.tokens").get(id(name)? as usize)?.to_string().ok().cloned();
        let template = gguf.text("tokenizer.chat_template").map(String::from);
        let marks = ["bos", "eos"].map(|name| mark(name).unwrap_or_default());
        Self::new(vocabulary, template, marks, ["eos", "eot", "eom"].into_iter().filter_map(id))
    }

    fn new(
        vocabulary: Vocabulary,
        template: Option<String>,
        marks: [String; 2],
        stops: impl Iterator<Item = u64>,
    ) -> Result<Self> {
        let template = template
            .ok_or_else(|| Error::new("it has no chat template; use the instruction-tuned version of the model"))?;
        // The same Jinja setup as in transformers.
        let mut environment = Environment::new();
        environment.set_fuel(Some(FUEL));
        environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build().map_err(explain)?);
        environment.set_unknown_method_callback(minijinja_contrib::pycompat::unknown_method_callback);
        environment.add_function("raise_exception", |cause: String| -> Result<String, minijinja::Error> {
            Err(minijinja::Error::new(ErrorKind::InvalidOperation, cause))
        });
        environment.add_function("strftime_now", |format: &str| {
            jiff::fmt::strtime::format(format, NOW)
                .map_err(|cause| minijinja::Error::new(ErrorKind::InvalidOperation, cause.to_string()))
        });
        let template = GENERATION.replace_all(&template, |tag: &regex::Captures<'_>| {
            [&tag[1], if tag.get(2).is_some() { "endif" } else { "if true" }, &tag[3]].concat()
        });
        environment.add_template_owned("chat", template.into_owned()).map_err(explain)?;
        let stops = stops.map(|id| id as u32).chain(vocabulary.token(&marks[1])).collect();
        let mut chat = Self { vocabulary, stops, environment, marks };
        // Many files name only the end of a text, and not the token with which their template ends a turn.
        let exchange = [(MessageRole::User, "?".into()), (MessageRole::Assistant, CUT.into())]
            .map(|(role, content)| Message { role, content });
        let shown = chat.render(&exchange, false).map_err(explain)?;
        let after = chat.vocabulary.encode(shown.rsplit_once(CUT).map_or("", |(_, after)| after.trim_start()))?;
        chat.stops.extend(after.first().filter(|first| chat.vocabulary.controls.iter().any(|(id, _)| id == *first)));
        chat.stops.retain(|&stop| (stop as usize) < chat.vocabulary.bytes.len());
        chat.stops.sort_unstable();
        chat.stops.dedup();
        if chat.stops.is_empty() { Err(damaged("it names no token that ends a reply")) } else { Ok(chat) }
    }

    /// The log-probability of a stop, among the log-probabilities or logits of all tokens.
    pub fn stop_log_prob(&self, log_probs: &[f32]) -> f32 {
        super::fused::log_sum_exp(&self.stops.iter().map(|&stop| log_probs[stop as usize]).collect::<Vec<_>>())
    }

    fn render(&self, messages: &[Message], opens_reply: bool) -> Result<String, minijinja::Error> {
        let context = json!({
            "messages": messages, "add_generation_prompt": opens_reply, "enable_thinking": false,
            "bos_token": self.marks[0], "eos_token": self.marks[1],
        });
        self.environment.get_template("chat")?.render(minijinja::Value::from(Serde(&context)))
    }

    fn tokens(&self, messages: &[Message]) -> Result<Vec<u32>> {
        let mut text = match (self.render(messages, true), messages) {
            // Some templates refuse a system message.
            (Err(_), [Message { role: MessageRole::System, content }, first, rest @ ..]) => {
                let first = Message { content: format!("{content}\n\n{}", first.content), ..*first };
                self.render(&[&[first], rest].concat(), true)
            }
            (text, _) => text,
        }
        .map_err(explain)?;
        // The reply is constrained from its first token, so the model cannot reason first.
        if text.trim_end().ends_with("<think>") {
            text += "\n</think>\n\n";
        }
        Ok(text.split(CUT).map(|part| self.vocabulary.encode(part)).collect::<Result<Vec<_>>>()?.concat())
    }

    /// The tokens of a prompt, and how many of them come before its last message.
    pub fn prompt(&self, messages: &[Message]) -> Result<(Vec<u32>, usize)> {
        let mut messages = messages.to_vec();
        for Message { content, .. } in &mut messages {
            let controls = self.vocabulary.controls.iter().filter(|_| content.contains(['<', '[']));
            for control in controls.map(|(_, text)| text).filter(|text| content.contains(*text)).collect::<Vec<_>>() {
                let (head, tail) = control.split_at(control.ceil_char_boundary(1));
                *content = content.replace(control, &format!("{head}{CUT}{tail}"));
            }
        }
        let whole = self.tokens(&messages)?;
        messages.last_mut().into_iter().for_each(|last| last.content.clear());
        let shared = whole.iter().zip(self.tokens(&messages)?).take_while(|(own, other)| *own == other).count();
        if whole.is_empty() { Err(damaged("its chat template gives no text")) } else { Ok((whole, shared)) }
    }
}
