//! One piece of a model's work, such as a dialogue: its requests, and the count of what came of them.

use std::sync::{LazyLock, Mutex};

use regex::Regex;
use serde::Serialize;

use super::model_stats::ModelStats;
use crate::dialogue::Speaker;
use crate::io::tidy;
use crate::model::{
    Candidate, LineShape, MAX_REPLY, Message, Model, Prompts, ReplyShape, Request, Stop, Usage, estimate_tokens,
};
use crate::nlu::Rejection;
use crate::{Result, Str};

/// Whether the model can answer questions about a line, once a run has had to find out.
#[derive(Default)]
pub(crate) struct ReadBackAbility(pub Mutex<Option<bool>>);

/// How many candidates a back end may draw from one prompt, if they cost it little.
const CANDIDATES: u32 = 4;

static NUMBERED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[\s*#-]*([0-9]{1,4})\s*[.):．、]\**\s*(.*)$").expect("the pattern is valid"));
/// What a model may repeat of the prompt around a line.
static ECHO: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)^\**(customer|agent|user|system|assistant|line|reword(ed)?)\**:\**\s*|\s*\(keep:.*\)$")
        .expect("the pattern is valid")
});

/// How a model is asked, and how strictly its work is checked.
#[derive(Clone, Debug, Serialize)]
pub struct AskSettings {
    /// How often a turn or row is asked for.
    pub attempts: u32,
    /// Whether every request is about one line, as small models need.
    pub one_at_a_time: bool,
    /// Whether the model reads its lines back against their labels.
    pub read_back: bool,
    /// The temperature at which it writes. It reads back at 0.
    pub temperature: f64,
    /// The tokens that it may spend on reasoning before each reply.
    pub reasoning_tokens: u32,
    /// The share of its work that must be accepted for the run to go on.
    #[serde(skip)]
    pub min_accepted: f64,
    /// How many requests may be in flight.
    #[serde(skip)]
    pub concurrency: usize,
}

impl Default for AskSettings {
    fn default() -> Self {
        Self {
            attempts: 3,
            one_at_a_time: false,
            read_back: true,
            temperature: 0.7,
            reasoning_tokens: 0,
            min_accepted: 0.1,
            concurrency: 8,
        }
    }
}

/// What a run would ask if every first try were accepted.
#[derive(Clone, Debug, Default)]
pub struct Estimate {
    /// Its first prompt.
    pub prompt: Vec<Message>,
    /// Its requests and tokens.
    pub usage: Usage,
}

impl Estimate {
    /// Scales the rehearsal of `jobs` up to `count` of them.
    pub(crate) fn of(jobs: Vec<ModelJob<'_>>, count: u64) -> Self {
        let mut sum = Usage::default();
        jobs.iter().for_each(|job| sum += job.review.usage);
        let scale = |part: u64| (part as f64 * count as f64 / jobs.len().max(1) as f64).round() as u64;
        let usage = Usage {
            requests: scale(sum.requests),
            input_tokens: scale(sum.input_tokens),
            output_tokens: scale(sum.output_tokens),
        };
        Self { usage, prompt: jobs.into_iter().find_map(|job| job.first).unwrap_or_default() }
    }
}

/// What the model does in a reply.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Write,
    Translate,
    Judge,
}

/// The limit of a reply that is `like` this text, and the margin beyond that limit.
///
/// The limit serves common languages and tokenizers. It is a part of the key in the cache, so a change
/// to it would lose users' replies. The margin serves the worst case: a token for each byte, a wordy
/// reply, JSON with escapes, or a translation into a script of three bytes for each letter.
fn reply_tokens(like: &str, purpose: Purpose) -> (u32, u32) {
    let (expected, ascii) = (estimate_tokens(like), like.bytes().filter(u8::is_ascii).count());
    let bytes = (2 * like.len() - ascii) as u64;
    let (extra, most) = match purpose {
        Purpose::Write => (24, bytes + 160),
        Purpose::Translate => (24, 2 * bytes + 160),
        Purpose::Judge => (8, bytes + 16),
    };
    let limit = if like.is_ascii() { 2 * expected } else { 4 * expected } + extra;
    (limit as u32, most.min(MAX_REPLY.into()).saturating_sub(limit) as u32)
}

/// What to ask.
pub(crate) struct Query<'a> {
    /// The template, and what it is filled with.
    pub prompt: &'a str,
    pub context: serde_json::Value,
    pub shape: ReplyShape,
    /// A reply of about the length to expect.
    pub like: &'a str,
    pub attempt: u32,
    pub purpose: Purpose,
    pub divisible: bool,
}

pub(crate) struct ModelJob<'a> {
    /// With none it is a rehearsal, which counts its requests and gets no replies.
    model: Option<&'a Model>,
    pub prompts: &'a Prompts,
    pub ask_settings: &'a AskSettings,
    pub read_back_ability: &'a ReadBackAbility,
    pub seed: u64,
    pub review: ModelStats,
    first: Option<Vec<Message>>,
    /// The prompts that were refused. They are not sent again.
    refused: Vec<Vec<Message>>,
}

/// What prompts call a speaker.
pub(crate) fn speaker_name(speaker: Speaker) -> &'static str {
    if speaker == Speaker::User { "customer" } else { "agent" }
}

/// A line without the prompt's words for a speaker before it, or quotes around it.
pub(super) fn strip_speaker(line: &str) -> Str {
    let line = tidy(&ECHO.replace_all(line.trim(), ""));
    let inside =
        |(open, close): (char, char)| line.strip_prefix(open)?.strip_suffix(close).filter(|text| !text.contains(close));
    [('"', '"'), ('“', '”'), ('«', '»')].into_iter().find_map(inside).unwrap_or(&line).trim().into()
}

/// Why a candidate lacks what was asked for.
pub(super) fn missing_reason(candidate: &Candidate) -> Rejection {
    match candidate {
        Candidate { cut: true, .. } => Rejection::CutOff,
        _ if candidate.answer().is_empty() => Rejection::Empty,
        _ => Rejection::Format,
    }
}

/// The line with this `number`. A line that was asked for `alone` needs none.
pub(crate) fn numbered_line(candidate: &Candidate, number: usize, alone: bool) -> Result<Str, Rejection> {
    let answer = candidate.answer();
    let numbered =
        answer.lines().filter_map(|line| NUMBERED.captures(line)).find(|found| found[1].parse() == Ok(number));
    // "Here is the new line:" is none.
    let first = || answer.lines().map(strip_speaker).find(|line| alone && !line.is_empty() && !line.ends_with(':'));
    numbered
        .map(|found| strip_speaker(&found[2]))
        .filter(|line| !line.is_empty())
        .or_else(first)
        .ok_or_else(|| missing_reason(candidate))
}

/// The shape of the line with this `number`.
pub(crate) fn numbered_shape(number: usize, values: Vec<Str>) -> LineShape {
    LineShape { prefix: smol_str::format_smolstr!("{number}. "), values, ..LineShape::default() }
}

impl<'a> ModelJob<'a> {
    pub fn new(
        model: Option<&'a Model>,
        prompts: &'a Prompts,
        ask_settings: &'a AskSettings,
        read_back_ability: &'a ReadBackAbility,
        seed: u64,
    ) -> Self {
        Self {
            model,
            prompts,
            ask_settings,
            read_back_ability,
            seed,
            review: ModelStats::default(),
            first: None,
            refused: Vec::new(),
        }
    }

    /// A job for requests that belong to the whole run.
    pub fn aside(&self) -> Self {
        Self::new(self.model, self.prompts, self.ask_settings, self.read_back_ability, 0)
    }

    /// Whether the model keeps to any shape, and gives likelihoods.
    pub fn is_local(&self) -> bool {
        self.model.is_some_and(|model| model.nature().is_some())
    }

    pub fn is_rehearsal(&self) -> bool {
        self.model.is_none()
    }

    /// The model's candidates. There are none in a rehearsal, or if the prompt is refused.
    pub fn ask(&mut self, ask: Query<'_>) -> Result<Vec<Candidate>, Stop> {
        let (expected, judges) = (estimate_tokens(ask.like), ask.purpose == Purpose::Judge);
        let (limit, margin) = reply_tokens(ask.like, ask.purpose);
        let request = Request {
            messages: self.prompts.render(ask.prompt, &ask.context)?,
            shape: ask.shape,
            max_tokens: limit + self.ask_settings.reasoning_tokens,
            temperature: if judges { 0.0 } else { self.ask_settings.temperature },
            candidates: if judges { 1 } else { CANDIDATES },
            seed: self.seed,
            attempt: ask.attempt,
            divisible: ask.divisible,
        };
        let Some(model) = self.model else {
            self.review.usage += Usage { requests: 1, input_tokens: request.prompt_tokens(), output_tokens: expected };
            self.first.get_or_insert(request.messages);
            return Ok(Vec::new());
        };
        if self.refused.contains(&request.messages) {
            return Ok(Vec::new());
        }
        // A local model completes the shape of its reply when it reaches the limit.
        let reply = model.ask_with_margin(&request, if self.is_local() { 0 } else { margin })?;
        if let Some(why) = reply.refused {
            *self.review.refused.entry(why).or_default() += 1;
            self.refused.push(request.messages);
        }
        self.review.usage += reply.usage;
        Ok(reply.candidates)
    }
}

/// Those of `candidates` that pass `check`, or else why the first does not.
pub(super) fn passing<T>(
    candidates: &[Candidate],
    check: impl Fn(&Candidate) -> Result<T, Rejection>,
) -> Result<Vec<T>, Rejection> {
    let mut first = None;
    let passed: Vec<T> =
        candidates.iter().filter_map(|one| check(one).map_err(|why| *first.get_or_insert(why)).ok()).collect();
    if passed.is_empty() { Err(first.unwrap_or(Rejection::Empty)) } else { Ok(passed) }
}

/// The first of them that passes.
pub(crate) fn first_passing<T>(
    candidates: &[Candidate],
    check: impl Fn(&Candidate) -> Result<T, Rejection>,
) -> Result<T, Rejection> {
    passing(candidates, check).map(|mut passed| passed.swap_remove(0))
}
