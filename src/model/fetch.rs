//! Gets the reply to one request from the cache, or else from the model, with retries and within the caps.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::backend::RequestFailure;
use super::cache_key::cache_key;
use super::rate_limit::lock;
use super::request::{Message, Refused, Reply, ReplyShape, Request, Usage};
use super::stop::Stop;
use super::{ModelClient, truncation};
use crate::{Error, ErrorKind, Result};

/// The first wait after a temporary failure. It doubles with each further failure.
const BACK_OFF: Duration = Duration::from_millis(500);
const MAX_BACK_OFF: Duration = Duration::from_secs(60);
/// A server is treated as out of quota if it asks for a longer wait, or for more waits without completing any request.
const MAX_WAIT: Duration = Duration::from_secs(600);
const MAX_WAITS: u32 = 20;
/// A server is treated as down if more prompts fail in a row, even if it answers the test prompt.
const MAX_ERRORS_IN_A_ROW: u64 = 32;

/// The result of one attempt. The outer error stops the run.
type FetchOutcome = Result<Result<Reply, RequestFailure>, Stop>;

fn unavailable(cause: String) -> Stop {
    Stop::Unavailable(Error::of(ErrorKind::Model, cause))
}

fn refused(why: Refused) -> Reply {
    Reply { refused: Some(why), usage: Usage::REFUSED, ..Reply::default() }
}

impl ModelClient {
    pub(super) fn fetch(&self, request: &Request, margin: u32) -> Result<Reply, Stop> {
        let key = cache_key(&(&self.name, request));
        self.temporary.iter().for_each(|keys| lock(keys).push(key));
        let fresh = |reply: Reply| {
            self.check_truncation(request, &reply).map_err(|stop| self.halt(stop))?;
            self.cache.put(&key, &reply)?;
            Ok::<_, Stop>(reply)
        };
        let Some(cached) = self.cache.get(&key)? else {
            return fresh(self.retry(request, margin, key[0]).map_err(|stop| self.halt(stop))?);
        };
        // The server may have been repaired, or given a longer context, since it refused.
        let may_succeed = !request.divisible && cached.refused.is_some_and(|why| why != Refused::Filtered);
        if may_succeed && let Ok(Ok(reply)) = self.attempt(request, margin) {
            return fresh(reply);
        }
        self.replayed.fetch_add(1, Relaxed);
        Ok(cached)
    }

    /// Sends `request` until it is answered or refused. The `jitter` spreads out the retries of requests that failed at
    /// the same time.
    fn retry(&self, request: &Request, margin: u32, jitter: u8) -> Result<Reply, Stop> {
        let (mut failures, mut waits, mut completed) = (0, 0, self.completed.load(Relaxed));
        loop {
            match self.attempt(request, margin)? {
                Ok(reply) => {
                    self.errors_in_a_row.store(0, Relaxed);
                    return Ok(reply);
                }
                Err(RequestFailure::Adapted) => {}
                Err(RequestFailure::Fatal(cause)) => return Err(unavailable(cause)),
                Err(RequestFailure::TooLong(_)) => return Ok(refused(Refused::TooLong)),
                Err(RequestFailure::Filtered) => return Ok(refused(Refused::Filtered)),
                Err(RequestFailure::Unclear(cause)) => return self.diagnose(request, cause),
                Err(RequestFailure::Temporary { cause, wait: Some(wait), .. }) if !wait.is_zero() => {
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
                    self.rate_limiter.pause(wait);
                }
                Err(RequestFailure::Temporary { cause, .. }) if failures == self.retries => {
                    return self.diagnose(
                        request,
                        format!("{cause}; gave up after {} tries, so check the server", failures + 1),
                    );
                }
                Err(RequestFailure::Temporary { .. }) => {
                    let wait = BACK_OFF.saturating_mul(1 << failures.min(16)).min(MAX_BACK_OFF);
                    self.rate_limiter.sleep(wait.mul_f64(0.5 + f64::from(jitter) / 510.0));
                    failures += 1;
                }
            }
        }
    }

    /// Decides whether the prompt or the server caused a failure. It sends the same request with a greeting in place of
    /// each message. If the server answers that, the prompt was the cause.
    fn diagnose(&self, request: &Request, cause: String) -> Result<Reply, Stop> {
        let greeting = |message: &Message| Message { role: message.role, content: "Hello.".into() };
        let messages = request.messages.iter().map(greeting).collect();
        let control = Request { messages, shape: ReplyShape::Lines(Vec::new()), ..request.clone() };
        if self.errors_in_a_row.fetch_add(1, Relaxed) < MAX_ERRORS_IN_A_ROW && self.attempt(&control, 0)?.is_ok() {
            return Ok(refused(Refused::ServerError));
        }
        Err(unavailable(cause))
    }

    /// Stops the run if the server read only a part of the prompt. A suspicious count of tokens is
    /// confirmed by a longer prompt that gets the same count.
    fn check_truncation(&self, request: &Request, reply: &Reply) -> Result<(), Stop> {
        let count = reply.usage.input_tokens;
        if self.local_info.is_some() || !truncation::is_suspected(request, count) {
            return Ok(());
        }
        match self.attempt(&truncation::padded(request), 0)? {
            Ok(longer) if longer.usage.input_tokens == count => Err(unavailable(truncation::message(count))),
            _ => Ok(()),
        }
    }

    /// Makes one attempt. It is repeated at once if the server does not support a field, or if the margin may be too
    /// large.
    fn attempt(&self, request: &Request, mut margin: u32) -> FetchOutcome {
        loop {
            match self.send(&Request { max_tokens: request.max_tokens + margin, ..request.clone() })? {
                Err(RequestFailure::Adapted) => {}
                Err(RequestFailure::TooLong(_) | RequestFailure::Unclear(_)) if margin > 0 => margin = 0,
                outcome => return Ok(outcome),
            }
        }
    }

    /// Sends one request. Its highest possible cost is written to the cache first.
    fn send(&self, request: &Request) -> FetchOutcome {
        self.rate_limiter.wait_turn(request.prompt_tokens() + u64::from(request.max_tokens));
        lock(&self.stop).clone().map_or(Ok(()), Err)?;
        let max_usage = request.max_usage();
        let reservation = self.budget.reserve(&self.cache, max_usage)?;
        let outcome = match self.model.complete(request) {
            Ok(reply) if reply.usage.requests == 0 => Ok(Reply { usage: max_usage, ..reply }),
            outcome => outcome,
        };
        self.completed.fetch_add(outcome.is_ok().into(), Relaxed);
        reservation.settle(match &outcome {
            Ok(reply) => reply.usage,
            // Azure charges for a prompt that it has read, even if it then refuses it.
            Err(RequestFailure::Temporary { charged: true, .. } | RequestFailure::Filtered) => max_usage,
            Err(RequestFailure::TooLong(_)) => Usage { output_tokens: 0, ..max_usage },
            Err(_) => Usage::REFUSED,
        })?;
        Ok(outcome)
    }
}
