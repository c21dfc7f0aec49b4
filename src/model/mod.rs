//! Access to language models. A [`Model`] completes prompts. A [`ModelClient`] wraps one, and adds the cache of
//! replies, retries, rate limits and caps on spending.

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
mod truncation;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use crate::{ErrorKind, Result};
use budget::Budget;
use cache::Cache;
use cache_key::CacheKey;
use rate_limit::RateLimiter;

pub(crate) use backend::Downloads;
pub use backend::{LocalModelInfo, Model, RequestFailure};
#[doc(hidden)]
pub use budget::Caps;
pub use budget::{Prices, Spent};
#[doc(hidden)]
pub use prompts::Prompts;
pub(crate) use rate_limit::lock;
#[doc(hidden)]
pub use request::estimate_tokens;
pub use request::{Candidate, LineShape, Message, MessageRole, Refused, Reply, ReplyShape, Request, Usage};
pub use settings::ModelName;
#[doc(hidden)]
pub use settings::ModelSettings;
#[doc(hidden)]
pub use stop::Stop;

/// The maximum length of a reply with its margin, in tokens. Many models do not allow longer replies.
pub const MAX_REPLY: u32 = 4096;
/// The extra tokens for each retry, when a model has used its whole token limit for reasoning.
const REASONING_RETRIES: [u32; 2] = [2048, 12288];

/// A [`Model`] with a cache, retries, rate limits and caps.
#[doc(hidden)]
pub struct ModelClient {
    name: String,
    model: Box<dyn Model>,
    local_info: Option<LocalModelInfo>,
    cache: Cache,
    budget: Budget,
    rate_limiter: RateLimiter,
    retries: u32,
    replayed: AtomicU64,
    /// How many requests the model has completed.
    completed: AtomicU64,
    /// How many prompts have failed with an unexplained error since the last reply.
    errors_in_a_row: AtomicU64,
    stop: Mutex<Option<Stop>>,
    /// The keys of the requests so far, if their replies are kept only until the run is complete.
    temporary: Option<Mutex<Vec<CacheKey>>>,
}

impl ModelClient {
    /// Opens the cache and the built-in model that `settings` names. No API is contacted yet. Spending is recorded
    /// under the name `run`, which must be the same when the run is resumed.
    pub fn open(settings: &ModelSettings, run: &str) -> Result<Self> {
        Self::open_with_progress(settings, run, &(Arc::new(|_: &str, _, _| ()) as Downloads))
    }

    /// Like [`Self::open`], and reports the download progress of a local model to `downloads`.
    #[cfg_attr(not(feature = "local"), expect(unused_variables))]
    pub fn open_with_progress(settings: &ModelSettings, run: &str, downloads: &Downloads) -> Result<Self> {
        match &settings.name {
            ModelName::Custom(name) => Err(crate::Error::of(
                ErrorKind::Model,
                format!("`{name}` is not a built-in model; set `ModelOptions::backend`"),
            )),
            #[cfg(not(feature = "api"))]
            ModelName::OpenAi(_) => Err(crate::error::feature_disabled("use a model", "api")),
            #[cfg(feature = "api")]
            ModelName::OpenAi(name) => {
                Self::with_model(Box::new(openai::OpenAi::new(name, settings, None)?), settings, run)
            }
            #[cfg(feature = "local")]
            ModelName::Local(name) => {
                let local = local::Local::load(name, downloads).map_err(|error| error.with_kind(ErrorKind::Model))?;
                Self::with_model(Box::new(local), settings, run)
            }
            #[cfg(not(feature = "local"))]
            ModelName::Local(_) => Err(crate::Error::of(
                ErrorKind::FeatureDisabled,
                "this dialogen cannot run a local model; add `--features local` to its `cargo install` (or `cuda` or `metal`, for a GPU), or serve the model and use --model openai:NAME with --base-url",
            )),
        }
    }

    /// Like [`Self::open`], but with your own [`Model`]. Its replies are cached under `settings.name`, so give each
    /// model its own [`ModelName::Custom`].
    pub fn with_model(model: Box<dyn Model>, settings: &ModelSettings, run: &str) -> Result<Self> {
        let local_info = model.local_info();
        let name = format!("{}{}", settings.name, local_info.as_ref().map_or("", |info| &info.fingerprint));
        let cache = Cache::open(&settings.cache, &name, run)?;
        Ok(Self {
            name,
            model,
            local_info,
            budget: Budget::new(settings.caps),
            cache,
            rate_limiter: RateLimiter::new(settings.requests_per_minute, settings.tokens_per_minute),
            retries: settings.retries,
            replayed: AtomicU64::new(0),
            completed: AtomicU64::new(0),
            errors_in_a_row: AtomicU64::new(0),
            stop: Mutex::new(None),
            temporary: None,
        })
    }

    /// Opens the assistant under test: the model `name` at `settings.base_url`, with these `tools`. Each message of
    /// its requests and replies is a whole message of OpenAI's API as JSON text.
    #[cfg_attr(not(feature = "api"), expect(unused_variables))]
    pub(crate) fn open_agent(
        name: &str,
        settings: &ModelSettings,
        tools: Vec<serde_json::Value>,
        run: &str,
    ) -> Result<Self> {
        #[cfg(not(feature = "api"))]
        return Err(crate::error::feature_disabled("test an endpoint", "api"));
        #[cfg(feature = "api")]
        {
            // Two servers may have different assistants under one name. The address may hold a secret.
            let server = crate::random::mix_text(0, settings.base_url.as_deref().unwrap_or_default());
            let named = ModelSettings { name: ModelName::Custom(format!("agent {name} {server}")), ..settings.clone() };
            let client = Self::with_model(Box::new(openai::OpenAi::new(name, settings, Some(tools))?), &named, run)?;
            Ok(Self { temporary: Some(Mutex::default()), ..client })
        }
    }

    /// Counts this client's spending towards the same caps as that of `other`, which must use the same cache.
    pub(crate) fn share_caps_with(&mut self, other: &Self) {
        self.cache.join_run(&other.cache);
    }

    /// Removes the replies of an assistant under test from the cache, together with what its run has spent.
    pub(crate) fn forget_run(&self) -> Result<()> {
        self.temporary.as_ref().map_or(Ok(()), |keys| self.cache.forget_run(&lock(keys)))
    }

    /// Returns the reply to `request`, from the cache if it is there. If the model refuses the prompt, the reply has no
    /// candidate, and [`Reply::refused`] has the reason.
    pub fn ask(&self, request: &Request) -> Result<Reply, Stop> {
        self.ask_with_margin(request, 0)
    }

    /// Like [`Self::ask`], but the reply may be `margin` tokens longer than the request's limit, if the model's context
    /// allows it. The margin is not part of the cache key.
    pub fn ask_with_margin(&self, request: &Request, margin: u32) -> Result<Reply, Stop> {
        let mut reply = self.fetch(request, margin)?;
        for room in REASONING_RETRIES {
            if reply.reasoned && reply.candidates.iter().all(|candidate| candidate.cut) {
                let before = reply.usage;
                reply = self.fetch(&Request { max_tokens: request.max_tokens + room, ..request.clone() }, margin)?;
                reply.usage += before;
            }
        }
        Ok(reply)
    }

    /// Details of the model, if it runs in this process.
    pub fn local_info(&self) -> Option<&LocalModelInfo> {
        self.local_info.as_ref()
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

    /// Stops new requests, and returns the first reason that was given. Replies to running requests are still cached.
    pub fn halt(&self, stop: Stop) -> Stop {
        let first = lock(&self.stop).get_or_insert(stop).clone();
        self.rate_limiter.close();
        first
    }
}
