//! Language models behind one trait, with a cache of their replies and caps on what a run spends.

mod budget;
mod cache;
mod fetch;
#[cfg(feature = "local")]
mod local;
mod openai;
mod pace;
mod prompts;
mod refusal;
mod request;
pub(crate) mod triples;
mod truncation;

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use budget::{Caps, Prices, Spent};
pub(crate) use pace::lock;
pub use prompts::Prompts;
pub use request::{
    Candidate, LineShape, Message, MessageRole, Refused, Reply, ReplyShape, Request, Usage, estimate_tokens,
};

use crate::{Error, Result};
use budget::Budget;
use cache::Cache;
use pace::RateLimiter;

/// The longest reply that a margin should make room for. Many models allow no longer one.
pub const MAX_REPLY: u32 = 4096;
/// The further tokens that a model gets, in turn, when it has used up its limit on reasoning.
const ROOM_TO_THINK: [u32; 2] = [2048, 12288];

/// Something that completes prompts. It is called from several threads at once.
pub trait ModelBackend: Send + Sync {
    /// Makes one try at `request`.
    fn complete(&self, request: &Request) -> Result<Reply, RequestFailure>;

    /// What it is, if it runs in this process. Such a back end keeps to every [`ReplyShape`], and gives each
    /// option of a choice with its likelihood.
    fn nature(&self) -> Option<LocalModelInfo> {
        None
    }
}

/// A model that runs in this process.
#[derive(Clone, Debug)]
pub struct LocalModelInfo {
    /// What it runs on, in words.
    pub device: String,
    /// How many requests at a time keep that busy.
    pub lanes: usize,
    /// Tells its files from others of the same name.
    pub fingerprint: String,
}

/// Hears of a model's download: the file, how many of its bytes are here, and how many it has.
pub type Downloads = Arc<dyn Fn(&str, u64, u64) + Send + Sync>;

/// Why a try gave no reply.
#[derive(Clone, Debug, PartialEq)]
pub enum RequestFailure {
    /// No further try can help. The text has the cause and the remedy.
    Fatal(String),
    /// The prompt and its reply do not fit the model's context.
    TooLong(String),
    /// A content filter or a moderator blocked the prompt.
    Filtered,
    /// The server turned the request away, and did not say whether it would take another prompt. The
    /// text has the cause, and the remedy in case it would not.
    Unclear(String),
    /// The server lacks a feature, and the next try does without it.
    Adapted,
    /// It may pass.
    Passing {
        /// What happened.
        cause: String,
        /// How long the server asks us to wait.
        wait: Option<Duration>,
        /// Whether the server may have done the work, and charged for it.
        charged: bool,
    },
}

/// A model, as `--model` names it.
#[derive(Clone, Debug, PartialEq)]
pub enum ModelName {
    /// One behind an OpenAI-compatible API.
    OpenAi(String),
    /// One that runs in this process, from a repository or a folder.
    Local(String),
}

impl FromStr for ModelName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once(':').filter(|(_, name)| !name.is_empty()) {
            Some(("openai", name)) => Ok(Self::OpenAi(name.into())),
            Some(("local", name)) => Ok(Self::Local(name.into())),
            _ => Err("write it like openai:NAME, for any server with OpenAI's API, or local:REPO_OR_DIR".into()),
        }
    }
}

impl std::fmt::Display for ModelName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::OpenAi(name) => write!(f, "openai:{name}"),
            Self::Local(name) => write!(f, "local:{name}"),
        }
    }
}

/// How to reach a model, and how much to ask of it. None of it but the name changes a reply.
#[derive(Clone, Debug)]
pub struct ModelSettings {
    /// The model.
    pub name: ModelName,
    /// The API's address. Without one it is `OPENAI_BASE_URL`, or else OpenAI's.
    pub base_url: Option<String>,
    /// The file of cached replies.
    pub cache: PathBuf,
    /// How long one request may take.
    pub timeout: Duration,
    /// How often a request is sent again after a passing failure.
    pub retries: u32,
    /// The most requests in a minute.
    pub requests_per_minute: Option<u32>,
    /// The most tokens in a minute.
    pub tokens_per_minute: Option<u32>,
    /// What the run may spend.
    pub caps: Caps,
}

/// Why a run ends before its work is done.
#[derive(Clone, Debug)]
pub enum Stop {
    /// It has reached a cap. What is finished is good.
    Cap(Error),
    /// The model can no longer be used: its server is down, for example. What is finished is good.
    Unavailable(Error),
    /// Something went wrong.
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Stop> for Error {
    fn from((Stop::Cap(error) | Stop::Unavailable(error) | Stop::Failed(error)): Stop) -> Self {
        error
    }
}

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
            ModelName::OpenAi(name) => Self::with_backend(Box::new(openai::OpenAi::new(name, access)?), access, run),
            #[cfg(feature = "local")]
            ModelName::Local(name) => Self::with_backend(Box::new(local::Local::load(name, downloads)?), access, run),
            #[cfg(not(feature = "local"))]
            ModelName::Local(_) => Err(Error::new(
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
