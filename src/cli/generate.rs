//! `dialogen generate`.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde_json::{Value, json};

use super::model_arguments::{self, ModelArguments, interrupted, share};
use super::print::{counted, print, tell};
use super::schema_arguments::SchemaArguments;
use super::show;
use crate::dialogue::record::FORMAT;
use crate::formats::Output;
use crate::generate::{self, Generator, Method, MethodSettings, ModelGenerator, RunCounts, Settings, Shard};
use crate::goal::seeded::GoalSource;
use crate::nlg::Mix;
use crate::{Error, Result};

/// How many dialogues are made, and printed, when the user does not say.
const FEW: u64 = 5;
/// A run that is over sooner shows no progress bar.
const LONG: Duration = Duration::from_millis(500);

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    sources: SchemaArguments,
    /// A goal file: the mix of tasks and users, or exact goals
    #[arg(long, value_name = "FILE")]
    goals: Option<PathBuf>,
    /// Labelled dialogues to learn wordings, values and habits from. May be repeated
    #[arg(long, value_name = "FILE")]
    seeds: Vec<PathBuf>,
    /// Word each dialogue in these languages [default: those of --pack, or else the schema's]
    #[arg(long, value_name = "TAG[,TAG...]", value_delimiter = ',')]
    lang: Vec<String>,
    /// A language pack, laid over the bundled one of its language. May be repeated
    #[arg(long, value_name = "DIR")]
    pack: Vec<PathBuf>,
    /// Mix the second language of --lang into the user's turns in the first
    #[arg(long, value_name = "BY")]
    mix: Option<Mix>,
    /// Let this share of users type carelessly [default: 0, or 1 if no share is given]
    #[arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "1", value_parser = share)]
    noise: Option<f64>,
    /// How many dialogues to make [default: 5, or one for each exact goal]
    #[arg(short, value_name = "N")]
    n: Option<u64>,
    /// The seed of all randomness
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many threads to use. The output is the same for any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Make only part I of N of the run
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// Where to write, or - for standard output [default: a new file in out/, and the first few are printed]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    /// How dialogues get their words [default: outline, or paraphrase with --model]
    #[arg(long)]
    method: Option<Method>,
    /// How many example dialogues --method dialogic shows the model
    #[arg(long, value_name = "N", default_value_t = MethodSettings::new(Method::Dialogic).examples)]
    examples: usize,
    /// The temperature at which it draws them: the lower, the more like the goal
    #[arg(long, value_name = "T", default_value_t = MethodSettings::new(Method::Dialogic).tau, value_parser = model_arguments::amount)]
    tau: f64,
    /// Where its goals come from. The last two need --seeds
    #[arg(long, value_name = "WAY[,WAY...]", value_delimiter = ',', default_value = "sample,substitute,combine")]
    goals_from: Vec<GoalSource>,
    #[command(flatten)]
    pub model: ModelArguments,
}

impl Arguments {
    /// Opens the file of `-o`, or else a new one in `out/`.
    fn open(&self) -> Result<Output> {
        match &self.output {
            Some(path) => Output::open(path, self.force),
            None => Output::numbered(&Path::new("out").join("dialogues.jsonl")),
        }
    }
}

/// A run whose inputs have been read.
struct GenerateRun {
    generator: Generator,
    count: u64,
    range: Range<u64>,
    started: Instant,
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let started = Instant::now();
    let asks_model = arguments.model.model.is_some() || arguments.model.dry_run;
    let method = arguments.method.unwrap_or(if asks_model { Method::Paraphrase } else { Method::Outline });
    if method == Method::Outline && asks_model {
        return Err(Error::new("--method outline uses no model; drop --model and --dry-run, or choose another method"));
    }
    if arguments.seeds.is_empty() && !arguments.goals_from.contains(&GoalSource::Sample) {
        return Err(Error::new("--goals-from has no goals to start from; name some dialogues with --seeds"));
    }
    let generator = Generator::new(&Settings {
        sources: arguments.sources.clone().into(),
        goals: arguments.goals.clone(),
        seeds: arguments.seeds.clone(),
        languages: arguments.lang.clone(),
        packs: arguments.pack.clone(),
        mix: arguments.mix,
        noise: arguments.noise.unwrap_or(0.0),
        seed: arguments.seed,
    })?;
    generator.notes().iter().for_each(|note| tell(format_args!("note: {note}")));
    let count = arguments.n.unwrap_or(match generator.goals().listed() {
        0 => FEW,
        listed => listed as u64,
    });
    let run = GenerateRun { generator, count, range: arguments.shard.range(count), started };
    if method == Method::Outline { run.offline(&arguments) } else { run.with_model(&arguments, method) }
}

impl GenerateRun {
    /// A progress bar that is hidden until it is given a target.
    fn bar(&self) -> ProgressBar {
        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} dialogues, {eta} left")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::with_draw_target(Some(self.range.end - self.range.start), ProgressDrawTarget::hidden())
            .with_style(style)
    }

    /// The run's description, with `more` among its settings.
    fn describe(&self, arguments: &Arguments, more: &Value, tally: &RunCounts) -> Value {
        let mut settings = json!(self.generator.settings());
        let own =
            json!({"n": self.count, "shard": arguments.shard, "today": self.generator.schema().today.to_string()});
        for (key, value) in [&own, more].into_iter().filter_map(Value::as_object).flatten() {
            settings[key] = value.clone();
        }
        let mut description = json!({"format": FORMAT, "version": env!("CARGO_PKG_VERSION"), "settings": settings, "inputs": self.generator.inputs(), "counts": tally});
        if !self.generator.seeds().dialogues.is_empty() {
            description["seeds"] = json!(self.generator.seeds().repairs);
        }
        description
    }

    fn offline(&self, arguments: &Arguments) -> Result<()> {
        let mut output = arguments.open()?;
        let (bar, mut shown) = (self.bar(), false);
        let threads =
            arguments.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
        let tally = generate::run(&self.generator, self.range.clone(), threads, |lines, done| {
            if !shown && self.started.elapsed() > LONG {
                shown = true;
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(done);
            output.write(lines)
        });
        bar.finish_and_clear();
        let tally = tally?;
        let description = self.describe(arguments, &json!({"method": Method::Outline}), &tally);
        let path = output.finish(&self.generator.schema().to_json(), &format!("{description:#}\n"))?;
        if arguments.output.is_none() {
            for index in self.range.clone().take(FEW as usize) {
                self.generator
                    .dialogue(index)?
                    .iter()
                    .try_for_each(|dialogue| print(show::transcript(dialogue, false)))?;
            }
        }
        summarise(&tally, &path, self.started.elapsed());
        Ok(())
    }

    fn with_model(&self, arguments: &Arguments, method: Method) -> Result<()> {
        let Arguments { examples, tau, model: options, .. } = arguments;
        let (goal_sources, ask_settings) = (arguments.goals_from.clone(), options.ask_settings());
        let recipe =
            MethodSettings { method, examples: *examples, tau: tau.max(f64::MIN_POSITIVE), goal_sources, ask_settings };
        let prompts = options.prompts()?;
        let author = ModelGenerator::new(&self.generator, &recipe, &prompts)?;
        if options.dry_run {
            return options.show_estimate(&author.estimate(self.range.clone())?);
        }
        let inputs: Vec<&String> = self.generator.inputs().iter().map(|input| &input.sha256).collect();
        let model = options.open(&json!([method, self.generator.settings(), arguments.shard, inputs]))?;
        let mut output = arguments.open()?;
        let (bar, mut first, mut done) = (self.bar(), Vec::new(), 0);
        bar.set_draw_target(ProgressDrawTarget::stderr());
        bar.tick();
        let written = author.run(&model, self.range.clone(), |dialogues| {
            if arguments.output.is_none() && done < FEW {
                first.extend(dialogues.iter().map(|dialogue| show::transcript(dialogue, false)));
            }
            done += 1;
            bar.inc(1);
            dialogues.iter().try_for_each(|dialogue| {
                output
                    .write((serde_json::to_string(dialogue).map_err(|e| Error::new(e.to_string()))? + "\n").as_bytes())
            })
        });
        bar.finish_and_clear();
        let written = written.inspect_err(|_| options.tell_spent(&model))?;
        if written.interruption.is_none() || written.counts.dialogues > 0 {
            let mut settings = json!(recipe);
            settings["model"] = json!(options.model.as_ref().map(ToString::to_string));
            let mut description = self.describe(arguments, &settings, &written.counts);
            (description["prompts"], description["model"]) = (json!(prompts.inputs), options.account(&written.stats));
            description["complete"] = json!(written.interruption.is_none());
            let path = output.finish(&self.generator.schema().to_json(), &format!("{description:#}\n"))?;
            first.iter().try_for_each(print)?;
            summarise(&written.counts, &path, self.started.elapsed());
            options.tell_review(&written.stats, "turn");
        }
        options.tell_spent(&model);
        written.interruption.map_or(Ok(()), |cause| Err(interrupted(&cause, done, self.range.end - self.range.start)))
    }
}

fn summarise(tally: &RunCounts, path: &Path, time: Duration) {
    let place = super::print::shown(path);
    let (dialogues, turns, services) =
        (counted(tally.dialogues, "dialogue"), counted(tally.turns, "turn"), counted(tally.services.len(), "service"));
    tell(format_args!("Wrote {dialogues} ({turns}, {services}) to {place} in {:.1} s.", time.as_secs_f64()));
    let outcomes: Vec<String> =
        tally.outcomes.iter().map(|(outcome, count)| format!("{} {outcome}", indicatif::HumanCount(*count))).collect();
    if !outcomes.is_empty() {
        tell(format_args!("Tasks: {}.", outcomes.join(", ")));
    }
    if let Some(failure) = &tally.first_failure {
        tell(format_args!("Drawn again: {}. The first: {failure}", counted(tally.redrawn, "draft")));
    }
}
