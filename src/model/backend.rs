//! The trait that every language model implements.

use std::sync::Arc;
use std::time::Duration;

use super::request::{Reply, Request};
use crate::Result;

/// A language model. Implement it to use a model that is not built in, and set it as
/// [`ModelOptions::backend`](crate::commands::ModelOptions::backend). The client handles caching, retries and caps, and calls
/// the model from several threads at once.
pub trait Model: Send + Sync {
    /// Makes one attempt to complete `request`. A reply needs only one candidate with its text.
    fn complete(&self, request: &Request) -> Result<Reply, RequestFailure>;

    /// Details of a model that runs in this process. Return them only if the model follows every
    /// [`ReplyShape`](super::ReplyShape), and returns each option of a choice with its likelihood.
    fn local_info(&self) -> Option<LocalModelInfo> {
        None
    }
}

impl<M: Model + ?Sized> Model for Arc<M> {
    fn complete(&self, request: &Request) -> Result<Reply, RequestFailure> {
        M::complete(self, request)
    }

    fn local_info(&self) -> Option<LocalModelInfo> {
        M::local_info(self)
    }
}

impl std::fmt::Debug for dyn Model {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Model")
    }
}

/// A model that runs in this process.
#[derive(Clone, Debug)]
pub struct LocalModelInfo {
    /// A description of the device that it runs on.
    pub device: String,
    /// How many concurrent requests keep the device busy.
    pub concurrency: usize,
    /// Identifies the model's files, so that the cache distinguishes models of the same name.
    pub fingerprint: String,
}

/// A callback for download progress. It gets the file name, the bytes received, and the total bytes.
pub type Downloads = Arc<dyn Fn(&str, u64, u64) + Send + Sync>;

/// Why an attempt gave no reply.
#[derive(Clone, Debug, PartialEq)]
pub enum RequestFailure {
    /// A retry cannot help. The text has the cause and the remedy.
    Fatal(String),
    /// The prompt and its reply do not fit the model's context.
    TooLong(String),
    /// A content filter or a moderator blocked the prompt.
    Filtered,
    /// The server rejected the request, and it is unknown whether the prompt was the cause. The text has the cause, and
    /// the remedy for the case that all prompts fail.
    Unclear(String),
    /// The server does not support an optional field. The next attempt omits it.
    Adapted,
    /// A temporary failure. The request is retried.
    Temporary {
        /// What happened.
        cause: String,
        /// How long the server asks the client to wait.
        wait: Option<Duration>,
        /// Whether the server may have done the work, and charged for it.
        charged: bool,
    },
}
