//! Which model to use, and the limits of a run.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use super::budget::Caps;
use crate::Result;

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
