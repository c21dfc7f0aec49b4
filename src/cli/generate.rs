//! `dialogen generate`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;

use super::{SchemaArguments, counted, print, show, tell};
use crate::Result;
use crate::dialogue::record::FORMAT;
use crate::formats::sidecar;
use crate::language::Mix;
use crate::method::{self, Generator, Output, Settings, Shard, Tally};

/// How many dialogues are made, and printed, when the user does not say.
const FEW: u64 = 5;
/// A run that is over sooner shows no progress bar.
const LONG: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
enum Method {
    /// Two bots talk, and a language pack words what they do
    Outline,
}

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
    /// How dialogues get their words
    #[arg(long, default_value = "outline")]
    method: Method,
}

fn share(text: &str) -> Result<f64, String> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or_else(|| "give a number from 0 to 1".into())
}

/// The first of `out/dialogues.jsonl`, `out/dialogues-2.jsonl` and so on that is free.
fn free_name() -> PathBuf {
    let name = |number: u64| {
        Path::new("out").join(if number == 1 { "dialogues.jsonl".into() } else { format!("dialogues-{number}.jsonl") })
    };
    let taken = |path: &PathBuf| {
        [path.clone(), sidecar(path, "schema"), sidecar(path, "run")].iter().any(|path| path.symlink_metadata().is_ok())
    };
    (1..).map(name).find(|path| !taken(path)).unwrap_or_default()
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let started = Instant::now();
    let generator = Generator::new(&Settings {
        sources: arguments.sources.into(),
        goals: arguments.goals,
        seeds: arguments.seeds,
        languages: arguments.lang,
        packs: arguments.pack,
        mix: arguments.mix,
        noise: arguments.noise.unwrap_or(0.0),
        seed: arguments.seed,
    })?;
    generator.notes().iter().for_each(|note| tell(format_args!("note: {note}")));
    let count = arguments.n.unwrap_or(match generator.goals().listed() {
        0 => FEW,
        listed => listed as u64,
    });
    let range = arguments.shard.range(count);
    let path = arguments.output.clone().unwrap_or_else(free_name);
    let written = [path.clone(), sidecar(&path, "schema"), sidecar(&path, "run")].map(|path| path.canonicalize().ok());
    if let Some(input) = generator
        .inputs()
        .iter()
        .find(|input| Path::new(&input.file).canonicalize().is_ok_and(|input| written.contains(&Some(input))))
    {
        return Err(crate::Error::new(format!(
            "writing {} would replace the input {}; choose another name",
            path.display(),
            input.file
        )));
    }
    let mut output = Output::open(&path, arguments.force)?;

    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} dialogues, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar =
        ProgressBar::with_draw_target(Some(range.end - range.start), ProgressDrawTarget::hidden()).with_style(style);
    let mut shown = false;
    let threads =
        arguments.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
    let tally = method::run(&generator, range.clone(), threads, |lines, done| {
        if !shown && started.elapsed() > LONG {
            shown = true;
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(done);
        output.write(lines)
    });
    bar.finish_and_clear();
    let tally = tally?;

    let mut settings = serde_json::json!(generator.settings());
    let more = serde_json::json!({"method": arguments.method, "n": count, "shard": arguments.shard, "today": generator.schema().today.to_string()});
    settings.as_object_mut().into_iter().zip(more.as_object()).for_each(|(all, more)| all.extend(more.clone()));
    let description = serde_json::json!({"format": FORMAT, "version": env!("CARGO_PKG_VERSION"), "settings": settings, "inputs": generator.inputs(), "counts": tally});
    output.finish(&generator.schema().to_json(), &format!("{description:#}\n"))?;

    if arguments.output.is_none() {
        for index in range.take(FEW as usize) {
            generator.dialogue(index)?.iter().try_for_each(|dialogue| print(show::transcript(dialogue, false)))?;
        }
    }
    summarise(&tally, &path, started.elapsed());
    Ok(())
}

fn summarise(tally: &Tally, path: &Path, time: Duration) {
    let place = super::shown(path);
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
