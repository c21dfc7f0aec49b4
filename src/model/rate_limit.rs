//! Spreads requests evenly over time, and holds all of them back when the server asks for a pause.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Locks `mutex`. A thread that panics ends the run anyway.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct PauseState {
    /// When the next request may leave.
    opens: Instant,
    /// Whether the run is over, so that nobody need wait any more.
    closed: bool,
}

pub(super) struct RateLimiter {
    requests_per_minute: Option<u32>,
    tokens_per_minute: Option<u32>,
    gate: Mutex<PauseState>,
    closing: Condvar,
}

impl RateLimiter {
    pub fn new(requests_per_minute: Option<u32>, tokens_per_minute: Option<u32>) -> Self {
        let gate = Mutex::new(PauseState { opens: Instant::now(), closed: false });
        Self { requests_per_minute, tokens_per_minute, gate, closing: Condvar::new() }
    }

    /// Waits until a request of about this many `tokens` may leave.
    pub fn wait_turn(&self, tokens: u64) {
        let share = |amount: u64, limit: Option<u32>| limit.map_or(0.0, |limit| amount as f64 / f64::from(limit));
        let minutes = share(1, self.requests_per_minute).max(share(tokens, self.tokens_per_minute));
        let mut gate = lock(&self.gate);
        while let Some(left) = gate.opens.checked_duration_since(Instant::now()).filter(|_| !gate.closed) {
            gate = self.closing.wait_timeout(gate, left).unwrap_or_else(PoisonError::into_inner).0;
        }
        gate.opens = Instant::now() + Duration::from_secs_f64(60.0 * minutes);
    }

    /// Lets no request leave for `time`.
    pub fn pause(&self, time: Duration) {
        let mut gate = lock(&self.gate);
        gate.opens = gate.opens.max(Instant::now() + time);
    }

    /// Sleeps for `time`, or until the run is over.
    pub fn sleep(&self, time: Duration) {
        drop(self.closing.wait_timeout_while(lock(&self.gate), time, |gate| !gate.closed));
    }

    pub fn close(&self) {
        lock(&self.gate).closed = true;
        self.closing.notify_all();
    }
}
