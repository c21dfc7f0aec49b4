//! Hard caps on requests and cost. A request is sent only if its highest possible cost fits under the cap.

use std::sync::{Condvar, Mutex, PoisonError};

use super::cache::Cache;
use super::rate_limit::lock;
use super::request::Usage;
use super::stop::Stop;
use crate::{Error, ErrorKind, Result};

/// What a million tokens cost, in any currency.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prices {
    /// Tokens of prompts.
    pub input: f64,
    /// Tokens of replies, with any reasoning.
    pub output: f64,
}

impl Prices {
    /// What `usage` costs.
    pub fn of(self, usage: Usage) -> f64 {
        (usage.input_tokens as f64 * self.input + usage.output_tokens as f64 * self.output) / 1e6
    }
}

/// The maximum that a run may spend, including its retries and resumed runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Caps {
    /// Requests.
    pub requests: Option<u64>,
    /// Money, and the prices at which it is counted.
    pub cost: Option<(f64, Prices)>,
}

/// What a run has sent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spent {
    /// In this process.
    pub now: Usage,
    /// In all processes of the run, earlier or at the same time.
    pub in_all: Usage,
}

/// The total of a run is in the cache, so that the caps hold for all processes that share it.
pub(super) struct Budget {
    caps: Caps,
    state: Mutex<BudgetState>,
    settled: Condvar,
}

#[derive(Default)]
struct BudgetState {
    /// What this process has spent.
    spent: Usage,
    /// How many of its requests are in flight.
    in_flight: u64,
}

/// The budget reserved for one request. It stays charged in full unless it is settled.
pub(super) struct Reservation<'a> {
    budget: &'a Budget,
    cache: &'a Cache,
    /// The request's limit on output tokens.
    limit: u64,
    charged: Usage,
}

impl Caps {
    /// Returns the reason if a request that may use `max_usage` would exceed a cap, given what is already `spent`.
    fn refusal(&self, spent: Usage, max_usage: Usage) -> Option<String> {
        let mut total = spent;
        total += max_usage;
        if let Some(cap) = self.requests.filter(|&cap| total.requests > cap) {
            return Some(format!("the run has reached --max-requests {cap}"));
        }
        let (cap, prices) = self.cost.filter(|(cap, prices)| prices.of(total) > *cap)?;
        Some(format!("the run has cost {:.4}, and its next request could pass --max-cost {cap}", prices.of(spent)))
    }
}

impl Budget {
    pub fn new(caps: Caps) -> Self {
        Self { caps, state: Mutex::default(), settled: Condvar::new() }
    }

    pub fn spent(&self) -> Usage {
        lock(&self.state).spent
    }

    /// Charges `max_usage` to the run. If that exceeds a cap, it first waits for the running requests, which usually
    /// cost far less than was reserved.
    pub fn reserve<'a>(&'a self, cache: &'a Cache, max_usage: Usage) -> Result<Reservation<'a>, Stop> {
        let mut state = lock(&self.state);
        loop {
            // Some servers let a model's reasoning exceed the token limit. This shows only in a reply. So with a cap on
            // cost, requests are sent one at a time until the first reply arrives.
            let is_unknown = self.caps.cost.is_some() && state.spent.output_tokens == 0;
            if !is_unknown || state.in_flight == 0 {
                let charged = Usage { output_tokens: max_usage.output_tokens + 2 * cache.overrun()?, ..max_usage };
                match cache.charge(charged, |spent| self.caps.refusal(spent, charged))? {
                    None => {
                        state.in_flight += 1;
                        return Ok(Reservation { budget: self, cache, limit: max_usage.output_tokens, charged });
                    }
                    Some(cap) if state.in_flight == 0 => {
                        return Err(Stop::Cap(Error::of(ErrorKind::LimitReached, format!("{cap}; raise the cap"))));
                    }
                    Some(_) => {}
                }
            }
            state = self.settled.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
    }
}

impl Reservation<'_> {
    /// Corrects the charge to what was `used`.
    pub fn settle(mut self, used: Usage) -> Result<()> {
        if used.output_tokens > self.limit {
            self.cache.note_overrun(used.output_tokens)?;
        }
        self.cache.settle(std::mem::replace(&mut self.charged, used), used)
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        let mut state = lock(&self.budget.state);
        state.in_flight -= 1;
        state.spent += self.charged;
        self.budget.settled.notify_all();
    }
}
