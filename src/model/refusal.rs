//! Reads a server's error, in whatever shape it comes, and says what to do about it.

use std::time::{Duration, SystemTime};

use http::HeaderMap;
use serde_json::Value;

use super::Failure;

/// How much of a server's message is shown, in characters.
const SHOWN: usize = 300;

/// An answer that is no completion.
#[derive(Debug)]
pub(super) struct Refusal {
    pub status: u16,
    pub wait: Option<Duration>,
    pub body: String,
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let json: Value = serde_json::from_str(&self.body).unwrap_or_default();
        let places = ["/error/message", "/0/error/message", "/error", "/message", "/detail/0/msg", "/detail"];
        let message = places.iter().find_map(|place| json.pointer(place)?.as_str()).unwrap_or(&self.body);
        let shown: String = crate::input::tidy(message).chars().take(SHOWN).collect();
        write!(f, "{}{}{}", self.status, if shown.is_empty() { "" } else { ": " }, shown.trim_end_matches('.'))
    }
}

impl std::error::Error for Refusal {}

/// The wait that `Retry-After` asks for, in seconds or as a date, or its finer `retry-after-ms`.
pub(super) fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let header = |name: &str| Some(headers.get(name)?.to_str().ok()?.trim());
    let seconds =
        |name: &str, unit: f64| Duration::try_from_secs_f64((header(name)?.parse::<f64>().ok()? * unit).min(1e9)).ok();
    let date = || httpdate::parse_http_date(header("retry-after")?).ok()?.duration_since(SystemTime::now()).ok();
    seconds("retry-after-ms", 1e-3).or_else(|| seconds("retry-after", 1.0)).or_else(date)
}

impl Refusal {
    /// Whether the body has one of `words`, in any case.
    pub fn mentions(&self, words: &[&str]) -> bool {
        let body = self.body.to_lowercase();
        words.iter().any(|word| body.contains(word))
    }

    pub fn is_too_long(&self) -> bool {
        let signs = ["context_length", "context length", "context size", "context window", "too long", "too large"];
        self.status == 413 || self.status != 429 && self.mentions(&signs)
    }

    /// What it means for a request to the model `name` at `server`.
    pub fn failure(&self, server: &str, name: &str) -> Failure {
        let cause = format!("{server} answered {self}");
        let no_quota = self.mentions(&["insufficient_quota", "exceeded your current quota", "credit balance"]);
        let remedy = match self.status {
            401 | 403 => "check the key in OPENAI_API_KEY".into(),
            _ if no_quota || self.status == 402 => "the account has no quota left".into(),
            _ if self.is_too_long() => return Failure::TooLong(cause),
            408 | 409 | 425 | 429 | 500.. => {
                return Failure::Passing { cause, wait: self.wait, charged: matches!(self.status, 504 | 524) };
            }
            300..=399 => "redirects are not followed, so give the final address with --base-url".into(),
            _ if self.mentions(&["model"]) => format!("check that the server has the model `{name}`"),
            404 | 405 => "check --base-url, which mostly ends in /v1".into(),
            _ => "check --model and --base-url".into(),
        };
        Failure::Fatal(format!("{cause}; {remedy}"))
    }
}
