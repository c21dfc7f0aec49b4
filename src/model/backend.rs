//! The trait that each kind of model implements.

use std::sync::Arc;
use std::time::Duration;

use super::request::{Reply, Request};
use crate::Result;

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
