//! The options of every command that uses a model, and the steps that those commands share.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::event::{Event, ModelUsage};
use super::messages::{check_range, counted, grouped};
use super::runner::Commands;
use crate::generate::{AskSettings, ModelStats};
use crate::model::{Caps, Downloads, Model, ModelClient, ModelName, ModelSettings, Prices, Prompts};
use crate::{Error, Result};

/// Which model a command uses, and how. The default is no model.
#[derive(Clone, Debug)]
pub struct ModelOptions {
    /// The model. The key of an API comes from the environment variable `OPENAI_API_KEY`.
    pub name: Option<ModelName>,
    /// Your own model. Its replies are cached under `name`, so give each model its own [`ModelName::Custom`].
    pub backend: Option<Arc<dyn Model>>,
    /// The address of the API. The default is `OPENAI_BASE_URL`, or else OpenAI's address.
    pub base_url: Option<String>,
    /// The file that stores the replies, so that no request is paid for twice.
    pub cache: PathBuf,
    /// The limit on requests, including retries and resumed runs.
    pub max_requests: Option<u64>,
    /// The limit on cost, including retries and resumed runs. It needs `prices`.
    pub max_cost: Option<f64>,
    /// The prices of tokens.
    pub prices: Option<Prices>,
    /// The limit on requests in a minute.
    pub requests_per_minute: Option<u32>,
    /// The approximate limit on tokens in a minute.
    pub tokens_per_minute: Option<u32>,
    /// How long one request may take.
    pub timeout: Duration,
    /// How many times a request is repeated after a server error.
    pub retries: u32,
    /// How the model is asked, and how its replies are checked.
    pub ask: AskSettings,
    /// A folder of prompts, which replace the bundled prompts of the same name.
    pub prompts: Option<PathBuf>,
}

impl Default for ModelOptions {
    fn default() -> Self {
        Self {
            name: None,
            backend: None,
            base_url: None,
            cache: "out/cache.sqlite".into(),
            max_requests: None,
            max_cost: None,
            prices: None,
            requests_per_minute: None,
            tokens_per_minute: None,
            timeout: Duration::from_secs(300),
            retries: 6,
            ask: AskSettings::default(),
            prompts: None,
        }
    }
}

impl ModelOptions {
    /// The settings for asking this model.
    pub(super) fn ask_settings(&self) -> AskSettings {
        // Long requests save nothing with a local model, because each token takes the same time.
        let one_at_a_time = self.ask.one_at_a_time || matches!(self.name, Some(ModelName::Local(_)));
        AskSettings { one_at_a_time, ..self.ask.clone() }
    }

    pub(super) fn load_prompts(&self) -> Result<Prompts> {
        Prompts::load(self.prompts.as_deref())
    }

    /// Whether the caller asks for a model.
    pub(super) fn is_set(&self) -> bool {
        self.name.is_some() || self.backend.is_some()
    }

    pub(super) fn settings(&self) -> Result<ModelSettings> {
        check_range("concurrency", self.ask.concurrency, 1..=1024)?;
        check_range("attempts", self.ask.attempts, 1..=20)?;
        check_range("reasoning_tokens", self.ask.reasoning_tokens, 0..=1_000_000)?;
        check_range("min_accepted", self.ask.min_accepted, 0.0..=1.0)?;
        check_range("requests_per_minute", self.requests_per_minute, 1..=u32::MAX)?;
        check_range("tokens_per_minute", self.tokens_per_minute, 1..=u32::MAX)?;
        check_range("max_cost", self.max_cost, 0.0..=1e15)?;
        check_range("prices.input", self.prices.map(|prices| prices.input), 0.0..=1e15)?;
        check_range("prices.output", self.prices.map(|prices| prices.output), 0.0..=1e15)?;
        if self.max_cost.is_some() && self.prices.is_none() {
            return Err(Error::new("`max_cost` needs the prices of tokens; set `prices`"));
        }
        let no_name = || Error::new("this needs a model; name one, as in --model openai:NAME");
        Ok(ModelSettings {
            name: self.name.clone().ok_or_else(no_name)?,
            base_url: self.base_url.clone(),
            cache: self.cache.clone(),
            timeout: self.timeout,
            retries: self.retries,
            requests_per_minute: self.requests_per_minute,
            tokens_per_minute: self.tokens_per_minute,
            caps: Caps { requests: self.max_requests, cost: self.max_cost.zip(self.prices) },
        })
    }

    /// What has been sent to `model` so far.
    pub(super) fn usage(&self, model: &ModelClient) -> ModelUsage {
        ModelUsage {
            spent: model.spent(),
            prices: self.prices,
            cached_replies: model.replayed(),
            cache: self.cache.clone(),
        }
    }

    /// The `model` section of a run file.
    pub(super) fn describe(&self, stats: &ModelStats) -> Value {
        let mut description = json!(stats);
        description["cost"] = json!(self.prices.map(|prices| prices.of(stats.usage)));
        description
    }
}

impl Commands {
    /// Opens the model. `run_key` identifies the run, so that a resumed run counts towards the same limits.
    pub(super) fn open_model(&self, options: &ModelOptions, run_key: &Value) -> Result<ModelClient> {
        let commands = self.clone();
        // A download cannot be stopped, so an error from the observer is ignored here.
        let downloads: Downloads = Arc::new(move |file: &str, done, total| {
            let _ = commands.emit(Event::Download { file: file.into(), done, total });
        });
        let (settings, run_key) = (options.settings()?, run_key.to_string());
        let model = match options.backend.clone() {
            Some(backend) => ModelClient::with_model(Box::new(backend), &settings, &run_key),
            None => ModelClient::open_with_progress(&settings, &run_key, &downloads),
        }?;
        if let Some(info) = model.local_info() {
            self.emit(Event::ModelLoaded { device: info.device.clone() })?;
        }
        Ok(model)
    }

    /// Runs `work` with `model`, and then reports the usage, also if `work` failed.
    pub(super) fn report_usage<T>(
        &self,
        options: &ModelOptions,
        model: &ModelClient,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let result = work();
        let reported = self.emit(Event::ModelUsage(options.usage(model)));
        result.and_then(|value| reported.map(|()| value))
    }
}

/// The error of a run that `cause` ended when `done` of `total` dialogues were finished.
pub(super) fn stopped_early(cause: &Error, done: u64, total: u64) -> Error {
    let (force, done, total) = (if done > 0 { " with --force" } else { "" }, grouped(done), counted(total, "dialogue"));
    Error::of(
        cause.kind(),
        format!(
            "{cause}. The run stopped with {done} of {total} finished; to continue, run it again{force}, which reuses the cached replies"
        ),
    )
}
