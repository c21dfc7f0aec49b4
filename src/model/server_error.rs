//! Parses a server's error in any of the common formats, and classifies it.

use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use http::HeaderMap;
use regex::Regex;
use serde_json::Value;

use super::backend::RequestFailure;

/// How much of a server's message is shown, in characters.
const SHOWN: usize = 300;

/// The words that providers use for errors that the prompt causes.
const FILTERED: &[&str] = &[
    "content_filter",
    "content filter",
    "content_policy",
    "content policy",
    "content management policy",
    "moderation",
    "flagged",
    "invalid_prompt",
    "guardrail",
    "prohibited_content",
    "blockreason",
    "safety",
    "inappropriate content",
    "data_inspection_failed",
    "content exists risk",
];
const TOO_LONG: &[&str] = &[
    "context_length",
    "context length",
    "context_size",
    "context size",
    "context window",
    "context limit",
    "too long",
    "too large",
    "maximum number of tokens",
    "maximum prompt length",
    "maximum model length",
    "reduce the length",
    "which is the maximum allowed",
    "max_new_tokens",
    "token_limit_exceeded",
];
const CUT_OFF: &[&str] = &["output limit was reached", "max completion tokens reached"];
/// llama-server reports these when it cannot parse the model's output, and Groq when the output is not JSON.
const UNPARSED: &[&str] = &["failed to parse input at pos", "does not match the expected", "json_validate_failed"];

/// A delay in a message, such as "try again in 1m2.5s", or in Google's `retryDelay`.
static DELAY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?i)(?:(?:retry|try again) (?:in|after)|retry_?delay\\?"\s*:)[\s\\"]*((?:[0-9.]+ ?[a-z]+ ?)+)"#)
        .expect("the pattern is valid")
});
static DELAY_PART: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"([0-9.]+) ?(ms|milli|s|m|h)").expect("the pattern is valid"));

/// The options and variables that configure a server. Messages name them.
pub(super) struct OptionNames {
    pub model: &'static str,
    pub url: &'static str,
    pub key: &'static str,
}

/// An error response from a server.
#[derive(Debug)]
pub(super) struct ServerError {
    pub status: u16,
    pub wait: Option<Duration>,
    pub body: String,
}

impl std::fmt::Display for ServerError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let json: Value = serde_json::from_str(&self.body).unwrap_or_default();
        let places = ["/error/message", "/0/error/message", "/error", "/message", "/detail/0/msg", "/detail"];
        let message = places.iter().find_map(|place| json.pointer(place)?.as_str()).unwrap_or(&self.body);
        let shown: String = crate::io::tidy(message).chars().take(SHOWN).collect();
        write!(f, "{}{}{}", self.status, if shown.is_empty() { "" } else { ": " }, shown.trim_end_matches('.'))
    }
}

impl std::error::Error for ServerError {}

/// The wait that `Retry-After` asks for, in seconds or as a date, or its finer `retry-after-ms`.
pub(super) fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let header = |name: &str| Some(headers.get(name)?.to_str().ok()?.trim());
    let seconds =
        |name: &str, unit: f64| Duration::try_from_secs_f64((header(name)?.parse::<f64>().ok()? * unit).min(1e9)).ok();
    let date = || httpdate::parse_http_date(header("retry-after")?).ok()?.duration_since(SystemTime::now()).ok();
    seconds("retry-after-ms", 1e-3).or_else(|| seconds("retry-after", 1.0)).or_else(date)
}

/// The longest delay that `body` names.
fn named_delay(body: &str) -> Option<Duration> {
    let part = |found: regex::Captures<'_>| {
        let unit = match &found[2] {
            "h" => 3600.0,
            "m" => 60.0,
            "s" => 1.0,
            _ => 1e-3,
        };
        Duration::try_from_secs_f64((found[1].parse::<f64>().ok()? * unit).min(1e9)).ok()
    };
    let whole = |found: regex::Captures<'_>| {
        DELAY_PART.captures_iter(&found[1].to_lowercase()).filter_map(part).reduce(Duration::saturating_add)
    };
    DELAY.captures_iter(body).filter_map(whole).max()
}

impl ServerError {
    /// Whether the body has one of `words`, in any case.
    pub fn mentions(&self, words: &[&str]) -> bool {
        let body = self.body.to_lowercase();
        words.iter().any(|word| body.contains(word))
    }

    /// Whether the body has one of `words`, and the status is one that the prompt can cause.
    fn blames_prompt(&self, words: &[&str]) -> bool {
        matches!(self.status, 400 | 403 | 422 | 424 | 446 | 451 | 500 | 502) && self.mentions(words)
    }

    pub fn is_filtered(&self) -> bool {
        self.blames_prompt(FILTERED)
    }

    pub fn is_too_long(&self) -> bool {
        self.status == 413 || self.blames_prompt(TOO_LONG)
    }

    /// Whether the model reached the limit of its reply.
    pub fn is_cut_off(&self) -> bool {
        self.blames_prompt(CUT_OFF)
    }

    /// Whether the model replied, and the server could not read that reply.
    pub fn is_unparsed(&self) -> bool {
        self.blames_prompt(UNPARSED)
    }

    /// Classifies the error of a request to the model `name` at `server`.
    pub fn failure(&self, server: &str, name: &str, options: &OptionNames) -> RequestFailure {
        let OptionNames { model, url, key } = options;
        let cause = format!("{server} answered {self}");
        let wait = self.wait.or_else(|| named_delay(&self.body));
        let no_quota = self.mentions(&["insufficient_quota", "exceeded your current quota", "credit balance"]);
        let remedy = match self.status {
            429 if wait.is_some() => return RequestFailure::Temporary { cause, wait, charged: false },
            _ if self.is_filtered() => return RequestFailure::Filtered,
            _ if self.is_too_long() => return RequestFailure::TooLong(cause),
            _ if no_quota || self.status == 402 => {
                return RequestFailure::Fatal(format!("{cause}; the account has no quota left"));
            }
            401 | 403 => format!("check the key in {key}"),
            408 | 409 | 425 | 429 | 500.. => {
                return RequestFailure::Temporary { cause, wait, charged: matches!(self.status, 408 | 504 | 524) };
            }
            300..=399 => format!("redirects are not followed, so give the final address with {url}"),
            _ if self.mentions(&["model"]) => format!("check that the server has the model `{name}`"),
            404 | 405 => format!("check {url}, which usually ends in /v1"),
            _ => format!("check {model} and {url}"),
        };
        match self.status {
            400 | 403 | 406.. => RequestFailure::Unclear(format!("{cause}; {remedy}")),
            _ => RequestFailure::Fatal(format!("{cause}; {remedy}")),
        }
    }
}
