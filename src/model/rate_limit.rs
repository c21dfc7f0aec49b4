//! Spreads requests evenly over time, and delays all of them when the server asks for a pause.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Locks `mutex`, and ignores poisoning, because a panic in any thread ends the run anyway.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct PauseState {
    /// When the next request may be sent.
    next_request: Instant,
    /// Whether the run has ended, so that no thread needs to wait.
    closed: bool,
}

pub(super) struct RateLimiter {
    requests_per_minute: Option<u32>,
    tokens_per_minute: Option<u32>,
    state: Mutex<PauseState>,
    closing: Condvar,
}

impl RateLimiter {
    pub fn new(requests_per_minute: Option<u32>, tokens_per_minute: Option<u32>) -> Self {
        let state = Mutex::new(PauseState { next_request: Instant::now(), closed: false });
        Self { requests_per_minute, tokens_per_minute, state, closing: Condvar::new() }
    }

    /// Waits until a request of about this many `tokens` may be sent.
    pub fn wait_turn(&self, tokens: u64) {
        let share = |amount: u64, limit: Option<u32>| limit.map_or(0.0, |limit| amount as f64 / f64::from(limit));
        let minutes = share(1, self.requests_per_minute).max(share(tokens, self.tokens_per_minute));
        let mut state = lock(&self.state);
        while let Some(left) = state.next_request.checked_duration_since(Instant::now()).filter(|_| !state.closed) {
            state = self.closing.wait_timeout(state, left).unwrap_or_else(PoisonError::into_inner).0;
        }
        state.next_request = Instant::now() + Duration::from_secs_f64(60.0 * minutes);
    }

    /// Delays all requests by `time`.
    pub fn pause(&self, time: Duration) {
        let mut state = lock(&self.state);
        state.next_request = state.next_request.max(Instant::now() + time);
    }

    /// Sleeps for `time`, or until the run is over.
    pub fn sleep(&self, time: Duration) {
        drop(self.closing.wait_timeout_while(lock(&self.state), time, |state| !state.closed));
    }

    pub fn close(&self) {
        lock(&self.state).closed = true;
        self.closing.notify_all();
    }
}
