//! The options and the messages of any command that uses a model.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, value_parser};
use indicatif::{HumanBytes, HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

use super::print::{counted, print, tell};
use crate::generate::{AskSettings, Estimate, ModelStats};
use crate::model::{Caps, Downloads, Model, ModelName, ModelSettings, Prices, Prompts, Usage};
use crate::{Error, Result};

#[derive(Args)]
#[command(next_help_heading = "Model")]
pub(super) struct ModelArguments {
    /// The model: openai:NAME, on OpenAI or any server with its API. The key comes from OPENAI_API_KEY. Or
    /// local:REPO_OR_DIR, to run a model from Hugging Face, a folder or a .gguf file in this process
    #[arg(long, value_name = "openai:NAME|local:REPO_OR_DIR")]
    pub model: Option<ModelName>,
    /// The address of the API [default: OPENAI_BASE_URL, or else OpenAI's]
    #[arg(long, value_name = "URL", requires = "model")]
    base_url: Option<String>,
    /// Where replies are kept, so that none is paid for twice
    #[arg(long, value_name = "PATH", default_value = "out/cache.sqlite")]
    cache: PathBuf,
    /// Show a prompt and estimate the requests, tokens and cost. Nothing is sent or written
    #[arg(long)]
    pub dry_run: bool,
    /// Send no more requests than this, with retries and resumes
    #[arg(long, value_name = "N", requires = "model")]
    max_requests: Option<u64>,
    /// Spend no more than this, with retries and resumes
    #[arg(long, value_name = "AMOUNT", value_parser = amount, requires_all = ["model", "input_price"])]
    max_cost: Option<f64>,
    /// What a million tokens of prompts cost
    #[arg(long, value_name = "AMOUNT", value_parser = amount, requires = "output_price")]
    input_price: Option<f64>,
    /// What a million tokens of replies cost
    #[arg(long, value_name = "AMOUNT", value_parser = amount, requires = "input_price")]
    output_price: Option<f64>,
    /// How many requests may be in flight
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
    /// How often to send a request again after the server fails
    #[arg(long, value_name = "N", default_value_t = 6)]
    retries: u32,
    /// How often to ask for a line before giving up on it
    #[arg(long, value_name = "N", default_value_t = AskSettings::default().attempts, value_parser = value_parser!(u32).range(1..=20))]
    attempts: u32,
    /// Ask about one line at a time from the start, as small models need
    #[arg(long)]
    one_at_a_time: bool,
    /// Do not have the model read its lines back. This is cheaper, and lets wrong labels through
    #[arg(long)]
    no_read_back: bool,
    /// Stop if less than this share of the model's work is accepted
    #[arg(long, value_name = "SHARE", default_value_t = AskSettings::default().min_accepted, value_parser = share)]
    min_accepted: f64,
    /// The temperature at which the model writes
    #[arg(long, value_name = "T", default_value_t = AskSettings::default().temperature, value_parser = amount)]
    temperature: f64,
    /// Room for a reasoning model to think, added to each reply's limit
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=1_000_000))]
    reasoning_tokens: u32,
    /// A folder of prompts that take the place of the bundled ones of the same name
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

/// The error of a run that `cause` ended when `done` of `all` dialogues were finished.
pub(super) fn interrupted(cause: &Error, done: u64, all: u64) -> Error {
    let (force, all) = (if done > 0 { " with --force" } else { "" }, counted(all, "dialogue"));
    Error::new(format!(
        "{cause}. The run stopped with {} of {all} finished; to go on, run it again{force}, which pays for nothing twice",
        HumanCount(done)
    ))
}

/// Names each large file that is downloaded, and shows its progress on a terminal.
fn downloads() -> Downloads {
    let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}, {eta} left");
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    let bar = bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    Arc::new(move |file: &str, done, size| {
        if bar.message() != file && size > 1 << 20 {
            bar.suspend(|| tell(format_args!("Downloading {file} ({}).", HumanBytes(size))));
            bar.set_message(file.to_owned());
            bar.reset_eta();
        }
        bar.set_length(size);
        bar.set_position(done);
    })
}

impl ModelArguments {
    pub fn ask_settings(&self) -> AskSettings {
        AskSettings {
            attempts: self.attempts,
            // A local model gains nothing from long requests: each token costs the same.
            one_at_a_time: self.one_at_a_time || matches!(self.model, Some(ModelName::Local(_))),
            read_back: !self.no_read_back,
            temperature: self.temperature,
            reasoning_tokens: self.reasoning_tokens,
            min_accepted: self.min_accepted,
            concurrency: self.concurrency.into(),
        }
    }

    pub fn prompts(&self) -> Result<Prompts> {
        Prompts::load(self.prompts.as_deref())
    }

    fn prices(&self) -> Option<Prices> {
        self.input_price.zip(self.output_price).map(|(input, output)| Prices { input, output })
    }

    /// Opens the model. `run` is all that makes this run the one that it is.
    pub fn open(&self, run: &serde_json::Value) -> Result<Model> {
        let access = ModelSettings {
            name: self
                .model
                .clone()
                .ok_or_else(|| Error::new("this needs a model; name one, as in --model openai:NAME"))?,
            base_url: self.base_url.clone(),
            cache: self.cache.clone(),
            timeout: self.timeout,
            retries: self.retries,
            requests_per_minute: self.requests_per_minute,
            tokens_per_minute: self.tokens_per_minute,
            caps: Caps { requests: self.max_requests, cost: self.max_cost.zip(self.prices()) },
        };
        let model = Model::open_watching(&access, &run.to_string(), &downloads())?;
        model.nature().inspect(|nature| tell(format_args!("The model runs on {}.", nature.device)));
        Ok(model)
    }

    /// The model's work, for the run's description.
    pub fn account(&self, review: &ModelStats) -> serde_json::Value {
        let mut account = serde_json::json!(review);
        account["cost"] = serde_json::json!(self.prices().map(|prices| prices.of(review.usage)));
        account
    }

    fn bill(&self, usage: Usage) -> String {
        let cost = self.prices().map(|prices| format!(", costing {:.4}", prices.of(usage))).unwrap_or_default();
        let (input, output) = (HumanCount(usage.input_tokens), HumanCount(usage.output_tokens));
        format!("{} ({input} tokens in, {output} out{cost})", counted(usage.requests, "request"))
    }

    pub fn show_estimate(&self, estimate: &Estimate) -> Result<()> {
        for message in &estimate.prompt {
            print(format_args!("--- {}\n{}", format!("{:?}", message.role).to_lowercase(), message.content))?;
        }
        print(format_args!("\nAbout {}, if every first try is accepted.", self.bill(estimate.usage)))?;
        print("Rejections and reasoning add to that: a small model can take several times as much.")?;
        if self.prices().is_none() {
            print("For the cost, give --input-price and --output-price.")?;
        }
        Ok(())
    }

    /// Tells what became of the model's work on each `unit`.
    pub fn tell_review(&self, review: &ModelStats, unit: &str) {
        let share = |part: u64, whole: u64| 100.0 * part as f64 / whole.max(1) as f64;
        let ModelStats { asked, accepted, labelled, labels_added, labels_dropped, goals, .. } = *review;
        tell(format_args!(
            "The model worded {} of {} ({:.0}%).",
            HumanCount(accepted),
            counted(asked, unit),
            share(accepted, asked)
        ));
        if goals.values > 0 {
            let (turns, realised) = (counted(labelled, "user turn"), share(goals.said, goals.values));
            tell(format_args!(
                "It labelled {turns}; revision added {} and dropped {labels_dropped}.",
                counted(labels_added, "label")
            ));
            tell(format_args!(
                "Goals: {} of {} realised ({realised:.0}%).",
                HumanCount(goals.said),
                counted(goals.values, "value")
            ));
        }
        if review.not_read > 0 {
            let instead = if unit == "turn" { ", so only lines close to the pack's usage were accepted" } else { "" };
            tell(format_args!("It failed the test of reading lines back{instead}."));
        }
        if !review.rejections.is_empty() {
            tell(format_args!("Rejected: {}.", review.reasons()));
        }
        review.refusals().inspect(|refusals| tell(format_args!("{refusals}.")));
    }

    /// Tells what was sent, however the run ended.
    pub fn tell_spent(&self, model: &Model) {
        let spent = model.spent();
        tell(format_args!(
            "Sent {}, and took {} from {}.",
            self.bill(spent.now),
            HumanCount(model.replayed()),
            self.cache.display()
        ));
        if spent.in_all != spent.now {
            tell(format_args!("With its other starts, this run has sent {}.", self.bill(spent.in_all)));
        }
    }
}

pub(super) fn share(text: &str) -> Result<f64, String> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or_else(|| "give a number from 0 to 1".into())
}
