//! `dialogen generate`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;

use super::model_arguments::{self, ModelArguments};
use super::model_messages::print_stats;
use super::print::{counted, grouped, output_name, print, print_message};
use super::settings_arguments::SettingsArguments;
use super::show::transcript;
use super::terminal::Terminal;
use crate::Result;
use crate::commands::{GenerateOptions, GenerateOutput};
use crate::generate::{Method, RunCounts, Shard};
use crate::goal::seeded::GoalSource;

/// The number of dialogues that are printed if the user names no output.
const PREVIEW: u64 = 5;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    settings: SettingsArguments,
    /// How many dialogues to generate [default: 5, or one for each exact goal]
    #[arg(short, value_name = "N")]
    n: Option<u64>,
    /// Generate only part I of N of the run
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// Where to write, or - for standard output [default: a new file in out/, and the first few are printed]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    /// How the text is produced [default: outline, or paraphrase with --model, or self-chat with --task]
    #[arg(long, help_heading = "Method")]
    method: Option<Method>,
    /// What the dialogues of --method self-chat are about, in one sentence
    #[arg(long, value_name = "SENTENCE", help_heading = "Method")]
    task: Option<String>,
    /// How many example dialogues --method dialogic shows the model
    #[arg(long, value_name = "N", default_value_t = GenerateOptions::default().examples, help_heading = "Method")]
    examples: usize,
    /// The temperature for sampling those examples. A lower one picks examples that are closer to the goal
    #[arg(long, value_name = "T", default_value_t = GenerateOptions::default().tau, value_parser = model_arguments::amount, help_heading = "Method")]
    tau: f64,
    /// The sources of goals for --method dialogic. The last two need --seeds
    #[arg(
        long,
        value_name = "SOURCE[,SOURCE...]",
        value_delimiter = ',',
        default_value = "sample,substitute,combine",
        help_heading = "Method"
    )]
    goals_from: Vec<GoalSource>,
    #[command(flatten)]
    model: ModelArguments,
}

pub(super) fn into_options(arguments: Arguments) -> (GenerateOptions, ModelArguments) {
    let options = GenerateOptions {
        settings: arguments.settings.into(),
        count: arguments.n,
        shard: arguments.shard,
        preview: if arguments.output.is_none() { PREVIEW } else { 0 },
        output: arguments.output.map_or(GenerateOutput::NewFile, GenerateOutput::Path),
        force: arguments.force,
        method: arguments.method,
        task: arguments.task,
        examples: arguments.examples,
        tau: arguments.tau,
        goals_from: arguments.goals_from,
        model: arguments.model.options(),
        callbacks: Default::default(),
    };
    (options, arguments.model)
}

pub(super) fn run(arguments: Arguments, terminal: &Terminal) -> Result<()> {
    let (started, (options, model)) = (Instant::now(), into_options(arguments));
    if model.dry_run {
        return model.show_estimate(&terminal.run(|commands| commands.estimate_generate(&options))?);
    }
    let finished = terminal.run(|commands| commands.generate(&options))?;
    let summary = &finished.summary;
    if let Some(path) = &summary.path {
        summary.preview.iter().try_for_each(|dialogue| print(transcript(dialogue, false)))?;
        print_counts(&summary.counts, path, started.elapsed());
        let unit = if options.method == Some(Method::Collect) { "dialogue" } else { "turn" };
        summary.model.iter().for_each(|stats| print_stats(stats, unit));
    }
    finished.check().map(drop)
}

fn print_counts(counts: &RunCounts, path: &Path, time: Duration) {
    let (dialogues, turns) = (counted(counts.dialogues, "dialogue"), counted(counts.turns, "turn"));
    let (services, output) = (counted(counts.services.len(), "service"), output_name(path));
    print_message(format_args!("Wrote {dialogues} ({turns}, {services}) to {output} in {:.1} s.", time.as_secs_f64()));
    let outcomes: Vec<String> =
        counts.outcomes.iter().map(|(outcome, count)| format!("{} {outcome}", grouped(*count))).collect();
    if !outcomes.is_empty() {
        print_message(format_args!("Tasks: {}.", outcomes.join(", ")));
    }
    if let Some(failure) = &counts.first_failure {
        print_message(format_args!("Drawn again: {}. The first: {failure}", counted(counts.redrawn, "draft")));
    }
}
