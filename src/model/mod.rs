//! Language models behind one trait, with a cache of their replies and caps on what a run spends.

mod backend;
mod budget;
#[cfg_attr(not(feature = "api"), path = "no_cache.rs")]
mod cache;
mod cache_key;
mod fetch;
#[cfg(feature = "local")]
mod local;
#[cfg(feature = "api")]
mod openai;
mod prompts;
mod rate_limit;
mod request;
#[cfg(feature = "api")]
mod server_error;
mod settings;
mod stop;
pub(crate) mod trigrams;
mod truncation;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use crate::{ErrorKind, Result};
use budget::Budget;
use cache::Cache;
use rate_limit::RateLimiter;

pub use backend::{Downloads, LocalModelInfo, ModelBackend, RequestFailure};
pub use budget::{Caps, Prices, Spent};
pub use prompts::Prompts;
pub(crate) use rate_limit::lock;
pub use request::{
    Candidate, LineShape, Message, MessageRole, Refused, Reply, ReplyShape, Request, Usage, estimate_tokens,
};
pub use settings::{ModelName, ModelSettings};
pub use stop::Stop;

/// The longest reply that a margin should make room for. Many models allow no longer one.
pub const MAX_REPLY: u32 = 4096;
/// The further tokens that a model gets, in turn, when it has used up its limit on reasoning.
const ROOM_TO_THINK: [u32; 2] = [2048, 12288];

/// A back end with its cache, caps and pace.
pub struct Model {
    name: String,
    backend: Box<dyn ModelBackend>,
    nature: Option<LocalModelInfo>,
    cache: Cache,
    budget: Budget,
    pace: RateLimiter,
    retries: u32,
    replayed: AtomicU64,
    /// How many requests the back end has completed.
    completed: AtomicU64,
    /// How many prompts have met an unexplained error since the last one that got a reply.
    errors_in_a_row: AtomicU64,
    stop: Mutex<Option<Stop>>,
}

impl Model {
    /// Opens the cache, and contacts no server yet. What is spent is counted under `run`, which
    /// must be the same when the run is resumed.
    pub fn open(access: &ModelSettings, run: &str) -> Result<Self> {
        Self::open_watching(access, run, &(Arc::new(|_: &str, _, _| ()) as Downloads))
    }

    /// The same, and `downloads` hears how the files of a local model arrive.
    #[cfg_attr(not(feature = "local"), expect(unused_variables))]
    pub fn open_watching(access: &ModelSettings, run: &str, downloads: &Downloads) -> Result<Self> {
        match &access.name {
            #[cfg(not(feature = "api"))]
            ModelName::OpenAi(_) => Err(crate::error::feature_disabled("use a model", "api")),
            #[cfg(feature = "api")]
            ModelName::OpenAi(name) => Self::with_backend(Box::new(openai::OpenAi::new(name, access)?), access, run),
            #[cfg(feature = "local")]
            ModelName::Local(name) => {
                let local = local::Local::load(name, downloads).map_err(|error| error.with_kind(ErrorKind::Model))?;
                Self::with_backend(Box::new(local), access, run)
            }
            #[cfg(not(feature = "local"))]
            ModelName::Local(_) => Err(crate::Error::of(
                ErrorKind::FeatureDisabled,
                "this dialogen cannot run a local model; add `--features local` to its `cargo install` (or `cuda` or `metal`, for a GPU), or serve the model and use --model openai:NAME with --base-url",
            )),
        }
    }

    /// The same, with a back end of the caller's own.
    pub fn with_backend(backend: Box<dyn ModelBackend>, access: &ModelSettings, run: &str) -> Result<Self> {
        let nature = backend.nature();
        let name = format!("{}{}", access.name, nature.as_ref().map_or("", |nature| &nature.fingerprint));
        let cache = Cache::open(&access.cache, &name, run)?;
        Ok(Self {
            name,
            backend,
            nature,
            budget: Budget::new(access.caps),
            cache,
            pace: RateLimiter::new(access.requests_per_minute, access.tokens_per_minute),
            retries: access.retries,
            replayed: AtomicU64::new(0),
            completed: AtomicU64::new(0),
            errors_in_a_row: AtomicU64::new(0),
            stop: Mutex::new(None),
        })
    }

    /// The reply to `request`, from the cache if it is there. A prompt that the model does not take
    /// gives a reply with no candidate, in which [`Reply::refused`] says why.
    pub fn ask(&self, request: &Request) -> Result<Reply, Stop> {
        self.ask_with_margin(request, 0)
    }

    /// The same, and the reply may be `margin` tokens longer than the request's limit, if the model's
    /// context allows that. The margin is no part of the key in the cache.
    pub fn ask_with_margin(&self, request: &Request, margin: u32) -> Result<Reply, Stop> {
        let mut reply = self.fetch(request, margin)?;
        for room in ROOM_TO_THINK {
            if reply.reasoned && reply.candidates.iter().all(|candidate| candidate.cut) {
                let before = reply.usage;
                reply = self.fetch(&Request { max_tokens: request.max_tokens + room, ..request.clone() }, margin)?;
                reply.usage += before;
            }
        }
        Ok(reply)
    }

    /// What it is, if it runs in this process.
    pub fn nature(&self) -> Option<&LocalModelInfo> {
        self.nature.as_ref()
    }

    /// What the run has spent, in this process and in all that share its cache.
    pub fn spent(&self) -> Spent {
        let now = self.budget.spent();
        Spent { now, in_all: self.cache.spent().unwrap_or(now) }
    }

    /// How many replies have come from the cache.
    pub fn replayed(&self) -> u64 {
        self.replayed.load(Relaxed)
    }

    /// Lets no further request start, and returns the first reason given. Those in flight go on
    /// into the cache.
    pub fn halt(&self, stop: Stop) -> Stop {
        let first = lock(&self.stop).get_or_insert(stop).clone();
        self.pace.close();
        first
    }
}
