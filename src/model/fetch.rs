//! Gets the reply to one request: from the cache, or else from the back end, with retries and within the caps.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::backend::RequestFailure;
use super::cache_key::cache_key;
use super::rate_limit::lock;
use super::request::{Message, Refused, Reply, ReplyShape, Request, Usage};
use super::stop::Stop;
use super::{Model, truncation};
use crate::{Error, ErrorKind, Result};

/// The first wait after a passing failure. It doubles with each further one.
const BACK_OFF: Duration = Duration::from_millis(500);
const MAX_BACK_OFF: Duration = Duration::from_secs(60);
/// A server that asks for a longer wait, or for more waits while it completes nothing, has no quota left.
const MAX_WAIT: Duration = Duration::from_secs(600);
const MAX_WAITS: u32 = 20;
/// A server that fails on more prompts in a row is down, even if it answers a greeting.
const MAX_ERRORS_IN_A_ROW: u64 = 32;

/// What one try gave, unless the run must stop.
type FetchOutcome = Result<Result<Reply, RequestFailure>, Stop>;

fn unavailable(cause: String) -> Stop {
    Stop::Unavailable(Error::of(ErrorKind::Model, cause))
}

fn refused(why: Refused) -> Reply {
    Reply { refused: Some(why), usage: Usage::REFUSED, ..Reply::default() }
}

impl Model {
    pub(super) fn fetch(&self, request: &Request, margin: u32) -> Result<Reply, Stop> {
        let key = cache_key(&(&self.name, request));
        let fresh = |reply: Reply| {
            self.check_truncation(request, &reply).map_err(|stop| self.halt(stop))?;
            self.cache.put(&key, &reply)?;
            Ok::<_, Stop>(reply)
        };
        let Some(cached) = self.cache.get(&key)? else {
            return fresh(self.retry(request, margin, key[0]).map_err(|stop| self.halt(stop))?);
        };
        // The server may have been repaired, or given a longer context, since it refused.
        let may_pass = !request.divisible && cached.refused.is_some_and(|why| why != Refused::Filtered);
        if may_pass && let Ok(Ok(reply)) = self.adapt(request, margin) {
            return fresh(reply);
        }
        self.replayed.fetch_add(1, Relaxed);
        Ok(cached)
    }

    /// Sends `request` until it is answered or refused. The `jitter` keeps requests that failed together
    /// from coming back together.
    fn retry(&self, request: &Request, margin: u32, jitter: u8) -> Result<Reply, Stop> {
        let (mut failures, mut waits, mut completed) = (0, 0, self.completed.load(Relaxed));
        loop {
            match self.adapt(request, margin)? {
                Ok(reply) => {
                    self.errors_in_a_row.store(0, Relaxed);
                    return Ok(reply);
                }
                Err(RequestFailure::Adapted) => {}
                Err(RequestFailure::Fatal(cause)) => return Err(unavailable(cause)),
                Err(RequestFailure::TooLong(_)) => return Ok(refused(Refused::TooLong)),
                Err(RequestFailure::Filtered) => return Ok(refused(Refused::Filtered)),
                Err(RequestFailure::Unclear(cause)) => return self.diagnose(request, cause),
                Err(RequestFailure::Passing { cause, wait: Some(wait), .. }) if !wait.is_zero() => {
                    let before = std::mem::replace(&mut completed, self.completed.load(Relaxed));
                    waits = if before == completed { waits + 1 } else { 1 };
                    if wait > MAX_WAIT {
                        return Err(unavailable(format!(
                            "{cause}; it asks for a wait of {} minutes",
                            wait.as_secs() / 60
                        )));
                    } else if waits > MAX_WAITS.max(self.retries) {
                        return Err(unavailable(format!("{cause}; gave up after {waits} tries, so check the quota")));
                    }
                    self.pace.pause(wait);
                }
                Err(RequestFailure::Passing { cause, .. }) if failures == self.retries => {
                    return self.diagnose(
                        request,
                        format!("{cause}; gave up after {} tries, so check the server", failures + 1),
                    );
                }
                Err(RequestFailure::Passing { .. }) => {
                    let wait = BACK_OFF.saturating_mul(1 << failures.min(16)).min(MAX_BACK_OFF);
                    self.pace.sleep(wait.mul_f64(0.5 + f64::from(jitter) / 510.0));
                    failures += 1;
                }
            }
        }
    }

    /// Decides whether a failure belongs to one prompt or to the server. It belongs to the prompt if the
    /// server answers the same request with a greeting in the place of each message.
    fn diagnose(&self, request: &Request, cause: String) -> Result<Reply, Stop> {
        let greeting = |message: &Message| Message { role: message.role, content: "Hello.".into() };
        let messages = request.messages.iter().map(greeting).collect();
        let control = Request { messages, shape: ReplyShape::Lines(Vec::new()), ..request.clone() };
        if self.errors_in_a_row.fetch_add(1, Relaxed) < MAX_ERRORS_IN_A_ROW && self.adapt(&control, 0)?.is_ok() {
            return Ok(refused(Refused::ServerError));
        }
        Err(unavailable(cause))
    }

    /// Stops the run if the server read only a part of the prompt. A suspicious count of tokens is
    /// confirmed by a longer prompt that gets the same count.
    fn check_truncation(&self, request: &Request, reply: &Reply) -> Result<(), Stop> {
        let count = reply.usage.input_tokens;
        if self.nature.is_some() || !truncation::is_suspected(request, count) {
            return Ok(());
        }
        match self.adapt(&truncation::padded(request), 0)? {
            Ok(longer) if longer.usage.input_tokens == count => Err(unavailable(truncation::message(count))),
            _ => Ok(()),
        }
    }

    /// One try, which is repeated at once without a field that the server lacks, or without a margin
    /// that may be too large for it.
    fn adapt(&self, request: &Request, mut margin: u32) -> FetchOutcome {
        loop {
            match self.send(&Request { max_tokens: request.max_tokens + margin, ..request.clone() })? {
                Err(RequestFailure::Adapted) => {}
                Err(RequestFailure::TooLong(_) | RequestFailure::Unclear(_)) if margin > 0 => margin = 0,
                outcome => return Ok(outcome),
            }
        }
    }

    /// One request. The most that it can cost is on the disk before it leaves.
    fn send(&self, request: &Request) -> FetchOutcome {
        self.pace.wait_turn(request.prompt_tokens() + u64::from(request.max_tokens));
        lock(&self.stop).clone().map_or(Ok(()), Err)?;
        let most = request.most_usage();
        let hold = self.budget.hold(&self.cache, most)?;
        let outcome = match self.backend.complete(request) {
            Ok(reply) if reply.usage.requests == 0 => Ok(Reply { usage: most, ..reply }),
            outcome => outcome,
        };
        self.completed.fetch_add(outcome.is_ok().into(), Relaxed);
        hold.settle(match &outcome {
            Ok(reply) => reply.usage,
            // Azure charges for a prompt that it has read, even if it then refuses it.
            Err(RequestFailure::Passing { charged: true, .. } | RequestFailure::Filtered) => most,
            Err(RequestFailure::TooLong(_)) => Usage { output_tokens: 0, ..most },
            Err(_) => Usage::REFUSED,
        })?;
        Ok(outcome)
    }
}
