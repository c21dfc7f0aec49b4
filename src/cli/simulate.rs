//! `dialogen simulate`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::builder::Resettable;
use clap::{Arg, Args, value_parser};

use super::model_arguments::{ModelArguments, amount};
use super::print::{counted, grouped, output_name, print, print_message, printable};
use super::settings_arguments::SettingsArguments;
use super::terminal::Terminal;
use crate::commands::{AgentOptions, SimulateOptions};
use crate::generate::Shard;
use crate::model::ModelName;
use crate::simulate::{GroupCounts, SimulationFigures};
use crate::{Error, ErrorKind, Result, Str};

/// Adapts an option of the model to this command. Limits also apply to the assistant, so they need no `--model`.
fn adapted(argument: Arg) -> Arg {
    match argument.get_id().as_str() {
        "model" => argument.help(
            "A model that reads the assistant's turns for the customer, as openai:NAME or local:REPO_OR_DIR. Its key comes from OPENAI_API_KEY [default: the offline reader]",
        ),
        "max_requests" | "requests_per_minute" => argument.requires(Resettable::Reset),
        "max_cost" => argument.requires(Resettable::Reset).requires("input_price"),
        "concurrency" => argument.help("How many conversations may run at the same time"),
        "dry_run" | "one_at_a_time" | "no_read_back" | "min_accepted" => argument.hide(true),
        _ => argument,
    }
}

#[derive(Args)]
#[command(mut_args(adapted))]
pub(super) struct Arguments {
    /// The assistant under test: a model on a server with OpenAI's API. Its key comes from AGENT_API_KEY
    #[arg(long, value_name = "openai:NAME", help_heading = "Assistant")]
    agent: Option<ModelName>,
    /// The address of the assistant's API, such as http://localhost:8000/v1
    #[arg(long, value_name = "URL", help_heading = "Assistant")]
    agent_url: Option<String>,
    /// A text file with the assistant's policy [default: the rules of the schema]
    #[arg(long, value_name = "FILE", help_heading = "Assistant")]
    policy: Option<PathBuf>,
    /// A file with the assistant's tool definitions [default: one tool for each intent]
    #[arg(long, value_name = "FILE", help_heading = "Assistant")]
    tools: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingsArguments,
    /// How many goals to test [default: 20, or one for each exact goal]
    #[arg(short, value_name = "N")]
    n: Option<u64>,
    /// How often to play each goal, for pass^k
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1000))]
    trials: u32,
    /// The most turns that the customer takes in one conversation
    #[arg(long, value_name = "N", default_value_t = SimulateOptions::default().max_turns, value_parser = value_parser!(u32).range(1..=1000))]
    max_turns: u32,
    /// Exit with status 1 if the success rate is lower than this
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    min_success: Option<f64>,
    /// Test only part I of N of the goals
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// Where to save the conversations [default: a new file in out/]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Where to write the HTML report [default: beside the conversations]
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Replace the outputs if they exist
    #[arg(long)]
    force: bool,
    /// How many example dialogues --model is shown
    #[arg(long, value_name = "N", default_value_t = SimulateOptions::default().examples, help_heading = "Model")]
    examples: usize,
    /// The temperature for sampling those examples. A lower one picks examples that are closer to the goal
    #[arg(long, value_name = "T", default_value_t = SimulateOptions::default().tau, value_parser = amount, help_heading = "Model")]
    tau: f64,
    #[command(flatten)]
    model: ModelArguments,
}

fn percent(text: &str) -> Result<f64, String> {
    let rate = text.trim_end_matches('%').parse().ok().filter(|rate| (0.0..=100.0).contains(rate));
    rate.ok_or_else(|| "give a percentage from 0 to 100".into())
}

impl Arguments {
    pub(super) fn options(&self) -> SimulateOptions {
        SimulateOptions {
            settings: self.settings.clone().into(),
            count: self.n,
            shard: self.shard,
            trials: self.trials,
            max_turns: self.max_turns,
            min_success: self.min_success,
            agent: AgentOptions {
                name: self.agent.clone(),
                url: self.agent_url.clone(),
                policy: self.policy.clone(),
                tools: self.tools.clone(),
                ..AgentOptions::default()
            },
            model: self.model.options(),
            examples: self.examples,
            tau: self.tau,
            output: self.output.clone(),
            report: self.report.clone(),
            force: self.force,
        }
    }
}

pub(super) fn run(arguments: &Arguments, terminal: &Terminal) -> Result<()> {
    if arguments.model.dry_run {
        let remedy = "the cost of a simulation depends on the assistant; drop --dry-run, and try -n 5 or --max-cost";
        return Err(Error::of(ErrorKind::InvalidOption, remedy));
    }
    let finished = terminal.run(|commands| commands.simulate(&arguments.options()))?;
    let summary = &finished.summary;
    if let Some(path) = &summary.path {
        match arguments.output.as_deref() == Some("-".as_ref()) {
            true => print_message(describe(&summary.figures)),
            false => print(describe(&summary.figures))?,
        }
        let report = summary.report.as_ref().map(|path| format!(", and the report to {}", path.display()));
        print_message(format_args!("Wrote the conversations to {}{}.", output_name(path), report.unwrap_or_default()));
    }
    finished.check().map(drop)
}

fn describe(figures: &SimulationFigures) -> String {
    let SimulationFigures { success_rate, interval: [low, high], mean_turns, .. } = *figures;
    let (passed, all) = (grouped(figures.passed), counted(figures.conversations, "conversation"));
    let mut lines = vec![
        format!("Passed {passed} of {all}: {success_rate:.1}% (95% interval {low:.1}% to {high:.1}%)."),
        format!("The customer took {mean_turns:.1} turns on average."),
    ];
    let mut list = |title: &str, parts: Vec<String>| {
        lines.extend((!parts.is_empty()).then(|| printable(format_args!("{title}: {}.", parts.join(", ")))));
    };
    let rates = figures.pass_k.iter().zip(1..).filter(|_| figures.pass_k.len() > 1);
    list("Over the trials", rates.map(|(rate, k)| format!("pass^{k} {rate:.1}%")).collect());
    list("Failed, by cause", figures.causes.iter().map(|(cause, count)| format!("{cause} {count}")).collect());
    let failed = |groups: &BTreeMap<Str, GroupCounts>| {
        let groups = groups.iter().filter(|(_, group)| group.failed > 0);
        groups.map(|(name, group)| format!("{name} {} of {}", group.failed, group.conversations)).collect()
    };
    list("Failed, by intent", failed(&figures.intents));
    list("Failed, by profile", failed(&figures.profiles));
    list("Failed, by language", failed(&figures.languages));
    if figures.not_understood > 0 {
        let rest = figures.success_rate_understood.map(|rate| format!(" Of the others, {rate:.1}% passed."));
        let count = counted(figures.not_understood, "conversation");
        lines.push(format!("The customer did not understand the assistant in {count}.{}", rest.unwrap_or_default()));
    }
    lines.join("\n")
}
