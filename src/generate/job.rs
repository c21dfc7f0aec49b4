//! A job is one unit of a model's work, such as a dialogue. It sends the requests, and counts their results.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};

use rand::RngExt;
use regex::Regex;
use serde::Serialize;

use super::model_stats::ModelStats;
use crate::dialogue::Speaker;
use crate::io::tidy;
use crate::model::{
    Candidate, LineShape, MAX_REPLY, Message, ModelClient, Prompts, ReplyShape, Request, Stop, Usage, estimate_tokens,
};
use crate::nlu::Rejection;
use crate::{Result, Str};

/// Whether the model can answer questions about a line: without and with the question of who says it. Each is `None`
/// until the run has tested the model.
#[derive(Default)]
pub(crate) struct ReadBackAbility(pub Mutex<[Option<bool>; 2]>);

/// How many candidates are requested for each prompt. Only a model that samples them cheaply gives more than one.
const CANDIDATES: u32 = 4;

static NUMBERED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[\s*#-]*([0-9]{1,4})\s*[.):．、]\**\s*(.*)$").expect("the pattern is valid"));
/// Parts of the prompt that a model may repeat before or after a line.
static ECHO: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?i)^\**(customer|agent|user|system|assistant|line|reword(ed)?)\**:\**\s*|\s*\((keep|meaning|rejected):.*\)$",
    )
    .expect("the pattern is valid")
});

/// How a model is asked, and how strictly its work is checked.
#[derive(Clone, Debug, Serialize)]
pub struct AskSettings {
    /// The maximum number of attempts for a turn or row.
    pub attempts: u32,
    /// Whether each request is about only one line. Small models need this.
    pub one_at_a_time: bool,
    /// Whether the model is asked questions about each line that the reader cannot judge. Without them, a doubtful
    /// turn is rejected, and a line that has no reader is accepted.
    pub read_back: bool,
    /// The sampling temperature for writing. Read-back questions always use 0.
    pub temperature: f64,
    /// How many tokens the model may use for reasoning before each reply.
    pub reasoning_tokens: u32,
    /// The run stops if a smaller share of the model's lines is accepted.
    #[serde(skip)]
    pub min_accepted: f64,
    /// The maximum number of concurrent requests.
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

/// The requests that a run is likely to send, with retries and read-backs.
#[derive(Clone, Debug, Default)]
pub struct Estimate {
    /// The first prompt.
    pub prompt: Vec<Message>,
    /// The number of requests and tokens.
    pub usage: Usage,
}

impl Estimate {
    /// The share of lines that an estimate takes to be rejected in each attempt.
    pub const REJECTED: f64 = 0.1;
    /// The share of turns that it takes to be doubtful to the reader, and so read back.
    pub const DOUBTFUL: f64 = 0.35;

    /// Extrapolates from the dry runs in `jobs` to a run of `count` jobs.
    pub(crate) fn of(jobs: Vec<ModelJob<'_>>, count: u64) -> Self {
        let mut sum = Usage::default();
        jobs.iter().for_each(|job| sum += job.stats.usage);
        let scale = |part: u64| (part as f64 * count as f64 / jobs.len().max(1) as f64).round() as u64;
        let usage = Usage {
            requests: scale(sum.requests),
            input_tokens: scale(sum.input_tokens),
            output_tokens: scale(sum.output_tokens),
        };
        Self { usage, prompt: jobs.into_iter().find_map(|job| job.first_prompt).unwrap_or_default() }
    }
}

/// What the model does in a reply.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Write,
    Translate,
    Judge,
}

/// Returns the token limit for a reply about as long as `sample_reply`, and a margin to add to that limit.
///
/// The limit is enough for common languages and tokenizers. It is part of the cache key, so changing it would make
/// users' cached replies unusable. The margin covers the worst cases: one token for each byte, a verbose reply, JSON
/// with escapes, or a translation into a script with three bytes for each letter.
fn reply_tokens(sample_reply: &str, purpose: Purpose) -> (u32, u32) {
    let (expected, ascii) = (estimate_tokens(sample_reply), sample_reply.bytes().filter(u8::is_ascii).count());
    let bytes = (2 * sample_reply.len() - ascii) as u64;
    let (extra, most) = match purpose {
        Purpose::Write => (24, bytes + 160),
        Purpose::Translate => (24, 2 * bytes + 160),
        Purpose::Judge => (8, bytes + 16),
    };
    let limit = if sample_reply.is_ascii() { 2 * expected } else { 4 * expected } + extra;
    (limit as u32, most.min(MAX_REPLY.into()).saturating_sub(limit) as u32)
}

/// A request whose prompt is not rendered yet.
pub(crate) struct Query<'a> {
    /// The file name of the prompt template. It is filled in from `context`.
    pub prompt: &'a str,
    pub context: serde_json::Value,
    pub shape: ReplyShape,
    /// A text of about the length that the reply should have.
    pub sample_reply: &'a str,
    pub attempt: u32,
    pub purpose: Purpose,
    /// Whether the query has several lines that can also be requested separately.
    pub divisible: bool,
}

impl<'a> Query<'a> {
    /// A read-back question. Its answer is not sampled, so it has only one attempt.
    pub fn question(prompt: &'a str, context: serde_json::Value, shape: ReplyShape, sample_reply: &'a str) -> Self {
        Self { prompt, context, shape, sample_reply, attempt: 0, purpose: Purpose::Judge, divisible: false }
    }
}

pub(crate) struct ModelJob<'a> {
    /// `None` in a dry run, which counts its requests and gets no replies.
    model: Option<&'a ModelClient>,
    pub prompts: &'a Prompts,
    pub ask_settings: &'a AskSettings,
    pub read_back_ability: &'a ReadBackAbility,
    pub seed: u64,
    pub stats: ModelStats,
    /// Why the last attempt at each line of the current task was rejected.
    pub(super) faults: BTreeMap<usize, Rejection>,
    first_prompt: Option<Vec<Message>>,
    /// The prompts that were refused. They are not sent again.
    refused: Vec<Vec<Message>>,
}

/// The name of a speaker in prompts.
pub(super) fn speaker_name(speaker: Speaker) -> &'static str {
    if speaker == Speaker::User { "customer" } else { "agent" }
}

/// Removes a role such as `Customer:` before a line, and quotation marks around it.
pub(super) fn strip_speaker(line: &str) -> Str {
    let line = tidy(&ECHO.replace_all(line.trim(), ""));
    let inside =
        |(open, close): (char, char)| line.strip_prefix(open)?.strip_suffix(close).filter(|text| !text.contains(close));
    [('"', '"'), ('“', '”'), ('«', '»')].into_iter().find_map(inside).unwrap_or(&line).trim().into()
}

/// The rejection for a candidate that does not contain the requested line.
pub(super) fn missing_reason(candidate: &Candidate) -> Rejection {
    match candidate {
        Candidate { cut: true, .. } => Rejection::CutOff,
        _ if candidate.answer().is_empty() => Rejection::Empty,
        _ => Rejection::Format,
    }
}

/// Extracts the line with this `number` from a reply. If the line was requested `alone`, the number is optional.
pub(crate) fn numbered_line(candidate: &Candidate, number: usize, alone: bool) -> Result<Str, Rejection> {
    let answer = candidate.answer();
    let numbered =
        answer.lines().filter_map(|line| NUMBERED.captures(line)).find(|found| found[1].parse() == Ok(number));
    // Skip an introduction such as "Here is the new line:".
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
        model: Option<&'a ModelClient>,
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
            stats: ModelStats::default(),
            faults: BTreeMap::new(),
            first_prompt: None,
            refused: Vec::new(),
        }
    }

    /// Creates a job whose requests do not depend on this job's seed, so that the whole run shares their replies.
    pub fn shared_job(&self) -> Self {
        Self::new(self.model, self.prompts, self.ask_settings, self.read_back_ability, 0)
    }

    /// Whether the model is local. A local model follows every reply shape, and gives likelihoods.
    pub fn is_local(&self) -> bool {
        self.model.is_some_and(|model| model.local_info().is_some())
    }

    pub fn is_dry_run(&self) -> bool {
        self.model.is_none()
    }

    /// Decides whether an event with this `probability` happens in a dry run. The same `key` gives the same result.
    pub(super) fn assumes(&self, probability: f64, key: u64) -> bool {
        crate::random::stream(&[self.seed, key]).random_bool(probability)
    }

    /// Whether the doubtful lines of a task are read back in one request.
    pub(super) fn reads_together(&self) -> bool {
        self.ask_settings.read_back && !self.ask_settings.one_at_a_time && !self.is_local()
    }

    /// Tells the model why its last attempt at `line` was rejected. It is empty in the first attempt.
    pub fn fault(&self, line: usize) -> String {
        let describe = |reason: &Rejection| {
            let advice = serde_json::json!(reason).as_str().and_then(|name| self.prompts.words.faults.get(name));
            advice.map_or_else(|| reason.to_string(), Str::to_string)
        };
        self.faults.get(&line).map(describe).unwrap_or_default()
    }

    /// Sends a query and returns the candidates. There are none in a dry run, or if the prompt is refused.
    pub fn ask(&mut self, query: Query<'_>) -> Result<Vec<Candidate>, Stop> {
        let (expected, judges) = (estimate_tokens(query.sample_reply), query.purpose == Purpose::Judge);
        let (limit, margin) = reply_tokens(query.sample_reply, query.purpose);
        let request = Request {
            messages: self.prompts.render(query.prompt, &query.context)?,
            shape: query.shape,
            max_tokens: limit + self.ask_settings.reasoning_tokens,
            temperature: if judges { 0.0 } else { self.ask_settings.temperature },
            candidates: if judges { 1 } else { CANDIDATES },
            seed: self.seed,
            attempt: query.attempt,
            divisible: query.divisible,
        };
        let Some(model) = self.model else {
            self.stats.usage += Usage { requests: 1, input_tokens: request.prompt_tokens(), output_tokens: expected };
            self.first_prompt.get_or_insert(request.messages);
            return Ok(Vec::new());
        };
        if self.refused.contains(&request.messages) {
            return Ok(Vec::new());
        }
        // A local model completes the shape of its reply when it reaches the limit.
        let reply = model.ask_with_margin(&request, if self.is_local() { 0 } else { margin })?;
        if let Some(why) = reply.refused {
            *self.stats.refused.entry(why).or_default() += 1;
            self.refused.push(request.messages);
        }
        self.stats.usage += reply.usage;
        Ok(reply.candidates)
    }
}

/// Returns the candidates that pass `check`. If none does, it returns the rejection of the first.
pub(super) fn passing<T>(
    candidates: &[Candidate],
    check: impl Fn(&Candidate) -> Result<T, Rejection>,
) -> Result<Vec<T>, Rejection> {
    let mut first = None;
    let passed: Vec<T> =
        candidates.iter().filter_map(|one| check(one).map_err(|why| *first.get_or_insert(why)).ok()).collect();
    if passed.is_empty() { Err(first.unwrap_or(Rejection::Empty)) } else { Ok(passed) }
}

/// Returns the first candidate that passes `check`.
pub(super) fn first_passing<T>(
    candidates: &[Candidate],
    check: impl Fn(&Candidate) -> Result<T, Rejection>,
) -> Result<T, Rejection> {
    passing(candidates, check).map(|mut passed| passed.swap_remove(0))
}
