//! Requests to a model, and its replies.

use std::sync::LazyLock;

use regex::Regex;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use crate::Str;

/// The most tokens that a chat template adds to a message, and to a prompt.
const PER_MESSAGE: u64 = 16;
const PER_PROMPT: u64 = 128;

/// A tag around reasoning, such as `<think>`, `[THINK]` or `<thought>`. A closing tag has the first group.
static REASONING_TAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)[<\[◁](/)?(?:\w+:)?(?:think|thinking|thoughts?|reasoning)[>\]▷]").expect("the pattern is valid")
});

#[cfg(feature = "api")]
pub(super) fn has_reasoning(text: &str) -> bool {
    REASONING_TAG.is_match(text)
}

/// `text` without its blocks of reasoning. A block that is never closed runs to the end.
fn without_reasoning(text: &str) -> String {
    let (mut kept, mut outside_from) = (String::new(), Some(0));
    for tag in REASONING_TAG.captures_iter(text) {
        let (whole, closes) = (tag.get_match(), tag.get(1).is_some());
        match outside_from {
            // Some chat templates open the block themselves, so that the reply only closes it.
            Some(_) if closes => kept.clear(),
            Some(start) => kept.push_str(&text[start..whole.start()]),
            None => {}
        }
        outside_from = closes.then_some(whole.end());
    }
    kept + outside_from.map_or("", |start| &text[start..])
}

/// The author of a message.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "these are the roles of any chat template")]
pub enum MessageRole {
    System,
    User,
    Assistant,
}

/// A part of a prompt.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Message {
    /// Its author.
    pub role: MessageRole,
    /// Its text.
    pub content: String,
}

/// The constraints on one line of a reply.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LineShape {
    /// The start of the line, such as `3. `. It may be empty.
    pub prefix: Str,
    /// The values that the line must contain, each exactly once.
    pub values: Vec<Str>,
    /// The end of the line.
    pub suffix: Str,
    /// The original text, if the line is a rewrite. The line has about the same length, and no number that the original
    /// lacks.
    pub like: Str,
}

impl Serialize for LineShape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("LineShape", 5)?;
        fields.serialize_field("prefix", &self.prefix)?;
        fields.serialize_field("values", &self.values)?;
        fields.serialize_field("suffix", &self.suffix)?;
        fields.serialize_field("like", &self.like)?;
        // The keys of stored replies were computed with this empty list.
        fields.serialize_field("triples", &[(); 0])?;
        fields.end()
    }
}

/// The form that a reply must have. The prompt also asks for it and the caller checks it, so a model needs to enforce
/// it only as far as it can.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum ReplyShape {
    /// These lines, in order.
    Lines(Vec<LineShape>),
    /// JSON that fits this schema.
    Json(serde_json::Value),
    /// One of these answers.
    Choice(Vec<Str>),
}

/// A prompt, and how to complete it. Its JSON form, including the field names, is the cache key of the reply.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Request {
    /// The prompt.
    pub messages: Vec<Message>,
    /// The form of the reply.
    pub shape: ReplyShape,
    /// The maximum number of tokens in a candidate.
    pub max_tokens: u32,
    /// The sampling temperature.
    pub temperature: f64,
    /// How many candidates the caller can use. A model that charges for each candidate returns only one.
    pub candidates: u32,
    /// The seed of the dialogue, or of whatever else is being written.
    pub seed: u64,
    /// The number of earlier attempts.
    pub attempt: u32,
    /// Whether the caller can split the request into parts. If so, a cached refusal is always reused, so that the
    /// caller asks for the same parts again and finds their replies in the cache.
    pub divisible: bool,
}

/// Estimates the tokens in `text`: one for every four ASCII characters, and one for every three other bytes.
pub fn estimate_tokens(text: &str) -> u64 {
    let ascii = text.bytes().filter(u8::is_ascii).count();
    (ascii.div_ceil(4) + (text.len() - ascii).div_ceil(3)) as u64
}

impl Request {
    /// Estimates the tokens in the prompt.
    pub fn prompt_tokens(&self) -> u64 {
        self.messages.iter().map(|message| estimate_tokens(&message.content) + 4).sum()
    }

    /// An upper bound on the usage of the request. No tokenizer makes more than one token from a byte.
    pub(super) fn max_usage(&self) -> Usage {
        let schema = if let ReplyShape::Json(schema) = &self.shape { schema.to_string().len() as u64 } else { 0 };
        let prompt: u64 = self.messages.iter().map(|message| message.content.len() as u64 + PER_MESSAGE).sum();
        Usage { requests: 1, input_tokens: prompt + schema + PER_PROMPT, output_tokens: self.max_tokens.into() }
    }

    /// The seed for sampling, which fits any server's integers.
    pub fn sampling_seed(&self) -> u64 {
        crate::random::mix(self.seed, self.attempt.into()) >> 33
    }
}

/// One completion.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// What the model wrote, as it wrote it.
    pub text: String,
    /// Whether the token limit cut it off.
    pub cut: bool,
    /// The natural logarithm of its probability, if the model reports it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub likelihood: Option<f32>,
}

impl Candidate {
    /// The answer alone: without reasoning, code fences, or a last line that was cut off.
    pub fn answer(&self) -> String {
        let text = without_reasoning(&self.text);
        let text = if self.cut { text.rsplit_once('\n').map_or("", |(whole, _)| whole) } else { &text };
        let fenced = text.split("```").nth(1).map(|inside| inside.split_once('\n').map_or(inside, |(_, code)| code));
        fenced.unwrap_or(text).trim().into()
    }

    /// The first JSON object in the answer.
    pub fn json(&self) -> Option<serde_json::Value> {
        let answer = self.answer();
        serde_json::Deserializer::from_str(&answer[answer.find('{')?..]).into_iter().next()?.ok()
    }
}

/// Why a prompt got no completion, although the model answers other prompts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refused {
    /// A content filter or a moderator blocked the prompt or its reply.
    Filtered,
    /// The prompt and its reply do not fit the model's context.
    TooLong,
    /// The server gave an error with another cause.
    ServerError,
}

impl std::fmt::Display for Refused {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Filtered => "blocked by a content filter",
            Self::TooLong => "too long (give the model a longer context, or lower --examples)",
            Self::ServerError => "answered with an error by a server that took other prompts",
        })
    }
}

/// What a model answered.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The completions, the best first.
    pub candidates: Vec<Candidate>,
    /// Why there is none, if the prompt was refused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refused: Option<Refused>,
    /// Whether the model spent tokens on reasoning.
    pub reasoned: bool,
    /// The usage of the request. If it is unknown, leave it at zero, and the upper bound is charged.
    pub usage: Usage,
    /// How many tokens of the prompt a local model reused from an earlier request.
    #[serde(skip)]
    pub reused: u64,
}

/// Requests and their tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Usage {
    pub requests: u64,
    pub input_tokens: u64,
    pub output_tokens: u64,
}

impl Usage {
    /// The usage of a request that the server rejected.
    pub(super) const REFUSED: Self = Self { requests: 1, input_tokens: 0, output_tokens: 0 };
}

impl std::ops::AddAssign for Usage {
    fn add_assign(&mut self, other: Self) {
        self.requests += other.requests;
        self.input_tokens += other.input_tokens;
        self.output_tokens += other.output_tokens;
    }
}

impl std::ops::SubAssign for Usage {
    fn sub_assign(&mut self, other: Self) {
        self.requests -= other.requests;
        self.input_tokens -= other.input_tokens;
        self.output_tokens -= other.output_tokens;
    }
}
