//! The options of every command that uses a model.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};

use super::model_messages::print_estimate;
use crate::Result;
use crate::commands::ModelOptions;
use crate::generate::{AskSettings, Estimate};
use crate::model::{ModelName, Prices};

#[derive(Args)]
#[command(next_help_heading = "Model")]
pub(super) struct ModelArguments {
    /// The model: openai:NAME, on OpenAI or any server with its API. The key comes from OPENAI_API_KEY. Or
    /// local:REPO_OR_DIR, to run a model from Hugging Face, a folder or a .gguf file in this process
    #[arg(long, value_name = "openai:NAME|local:REPO_OR_DIR")]
    model: Option<ModelName>,
    /// The address of the API [default: OPENAI_BASE_URL, or else OpenAI's]
    #[arg(long, value_name = "URL", requires = "model")]
    base_url: Option<String>,
    /// The file that stores replies, so that no request is paid for twice
    #[arg(long, value_name = "PATH", default_value_os_t = ModelOptions::default().cache)]
    cache: PathBuf,
    /// Show a prompt and estimate the requests, tokens and cost. Nothing is sent or written
    #[arg(long)]
    pub dry_run: bool,
    /// Send no more requests than this, including retries and resumes
    #[arg(long, value_name = "N", requires = "model")]
    max_requests: Option<u64>,
    /// Spend no more than this, including retries and resumes
    #[arg(long, value_name = "AMOUNT", value_parser = amount, requires_all = ["model", "input_price"])]
    max_cost: Option<f64>,
    /// The price of a million prompt tokens
    #[arg(long, value_name = "AMOUNT", value_parser = amount, requires = "output_price")]
    input_price: Option<f64>,
    /// The price of a million reply tokens
    #[arg(long, value_name = "AMOUNT", value_parser = amount, requires = "input_price")]
    output_price: Option<f64>,
    /// How many requests may run at the same time
    #[arg(long, value_name = "N", default_value_t = AskSettings::default().concurrency as u16, value_parser = value_parser!(u16).range(1..=1024))]
    concurrency: u16,
    /// Send at most this many requests a minute
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    requests_per_minute: Option<u32>,
    /// Ask for at most about this many tokens a minute
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    tokens_per_minute: Option<u32>,
    /// How long one request may take
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = seconds)]
    timeout: Duration,
    /// How many times to send a request again after the server fails
    #[arg(long, value_name = "N", default_value_t = ModelOptions::default().retries)]
    retries: u32,
    /// How many times to ask for a line before giving up on it
    #[arg(long, value_name = "N", default_value_t = AskSettings::default().attempts, value_parser = value_parser!(u32).range(1..=20))]
    attempts: u32,
    /// Ask about one line at a time from the start, as small models need
    #[arg(long)]
    one_at_a_time: bool,
    /// Do not have the model check doubtful lines. `generate` then rejects them; in other commands, labels may be wrong
    #[arg(long)]
    no_read_back: bool,
    /// Stop if less than this share of the model's work is accepted
    #[arg(long, value_name = "SHARE", default_value_t = AskSettings::default().min_accepted, value_parser = share)]
    min_accepted: f64,
    /// The sampling temperature of the model
    #[arg(long, value_name = "T", default_value_t = AskSettings::default().temperature, value_parser = amount)]
    temperature: f64,
    /// Extra tokens for a reasoning model, added to the limit of each reply
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=1_000_000))]
    reasoning_tokens: u32,
    /// A folder of prompts that replace the bundled ones of the same name
    #[arg(long, value_name = "DIR")]
    prompts: Option<PathBuf>,
}

pub(super) fn amount(text: &str) -> Result<f64, String> {
    text.parse().ok().filter(|amount| (0.0..1e15).contains(amount)).ok_or_else(|| "give a number such as 2.5".into())
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| "give a number of seconds, up to a day".into())
}

pub(super) fn share(text: &str) -> Result<f64, String> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or_else(|| "give a number from 0 to 1".into())
}

impl ModelArguments {
    pub fn options(&self) -> ModelOptions {
        ModelOptions {
            name: self.model.clone(),
            backend: None,
            base_url: self.base_url.clone(),
            cache: self.cache.clone(),
            max_requests: self.max_requests,
            max_cost: self.max_cost,
            prices: self.input_price.zip(self.output_price).map(|(input, output)| Prices { input, output }),
            requests_per_minute: self.requests_per_minute,
            tokens_per_minute: self.tokens_per_minute,
            timeout: self.timeout,
            retries: self.retries,
            ask: AskSettings {
                attempts: self.attempts,
                one_at_a_time: self.one_at_a_time,
                read_back: !self.no_read_back,
                temperature: self.temperature,
                reasoning_tokens: self.reasoning_tokens,
                min_accepted: self.min_accepted,
                concurrency: self.concurrency.into(),
            },
            prompts: self.prompts.clone(),
        }
    }

    pub fn show_estimate(&self, estimate: &Estimate) -> Result<()> {
        print_estimate(estimate, self.options().prices)
    }
}
