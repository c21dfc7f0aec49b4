//! Which model to use, and the limits of a run.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use super::budget::Caps;
use crate::Result;

/// A model, as `--model` names it.
#[derive(Clone, Debug, PartialEq)]
pub enum ModelName {
    /// A model behind an OpenAI-compatible API.
    OpenAi(String),
    /// A model that runs in this process, from a repository or a folder.
    Local(String),
    /// Your own [`Model`](super::Model). The name identifies its replies in the cache.
    Custom(String),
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
            Self::Custom(name) => write!(f, "custom:{name}"),
        }
    }
}

/// How to reach a model, and the limits on its use. Only the name affects the replies.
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
    /// How many times a request is retried after a temporary failure.
    pub retries: u32,
    /// The maximum number of requests per minute.
    pub requests_per_minute: Option<u32>,
    /// The maximum number of tokens per minute.
    pub tokens_per_minute: Option<u32>,
    /// What the run may spend.
    pub caps: Caps,
}

impl ModelSettings {
    /// The default settings for a model whose replies are kept in the file `cache`. There are no rate limits or caps.
    pub fn new(name: ModelName, cache: impl Into<PathBuf>) -> Self {
        let (cache, timeout, retries, caps) = (cache.into(), Duration::from_secs(300), 6, Caps::default());
        Self { name, base_url: None, cache, timeout, retries, requests_per_minute: None, tokens_per_minute: None, caps }
    }
}
