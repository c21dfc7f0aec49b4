//! Hard caps on requests and cost: a request leaves only if the most that it can cost still fits.

use std::sync::{Condvar, Mutex, PoisonError};

use super::Usage;
use super::pace::lock;
use crate::{Error, Result};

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

/// The most that a run may spend, with its retries and resumes.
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
    /// In this process and those that it resumes.
    pub in_all: Usage,
}

pub(super) struct Budget {
    caps: Caps,
    /// What is spent, and the most that the requests in flight can add.
    state: Mutex<(Spent, Usage)>,
    settled: Condvar,
}

/// Room for one request. When it is dropped, `used` is spent and the rest is free again.
pub(super) struct Hold<'a> {
    budget: &'a Budget,
    most: Usage,
    pub used: Usage,
}

impl Budget {
    pub fn new(caps: Caps, before: Usage) -> Self {
        let spent = Spent { in_all: before, ..Spent::default() };
        Self { caps, state: Mutex::new((spent, Usage::default())), settled: Condvar::new() }
    }

    pub fn spent(&self) -> Spent {
        lock(&self.state).0
    }

    /// Sets `most` aside. If it does not fit, it first waits for the requests in flight, which
    /// mostly cost far less than they might.
    pub fn hold(&self, most: Usage) -> Result<Hold<'_>> {
        let mut state = lock(&self.state);
        loop {
            let (spent, held) = &mut *state;
            let mut total = spent.in_all;
            total += *held;
            total += most;
            if let Some(cap) = self.caps.requests.filter(|&cap| total.requests > cap) {
                return Err(Error::new(format!("the run has reached --max-requests {cap}")));
            }
            match self.caps.cost.filter(|(cap, prices)| prices.of(total) > *cap) {
                None => {
                    *held += most;
                    return Ok(Hold { budget: self, most, used: Usage::default() });
                }
                Some((cap, prices)) if held.requests == 0 => {
                    let cost = prices.of(spent.in_all);
                    return Err(Error::new(format!(
                        "the run has cost {cost:.4}, and its next request could pass --max-cost {cap}"
                    )));
                }
                Some(_) => state = self.settled.wait(state).unwrap_or_else(PoisonError::into_inner),
            }
        }
    }
}

impl Drop for Hold<'_> {
    fn drop(&mut self) {
        let (spent, held) = &mut *lock(&self.budget.state);
        *held -= self.most;
        spent.now += self.used;
        spent.in_all += self.used;
        self.budget.settled.notify_all();
    }
}
