//! The `expand` command.

use std::path::PathBuf;

use serde_json::json;

use super::messages::{check_range, counted};
use super::runner::{Commands, Finished};
use crate::dialogue::record::FORMAT;
use crate::formats::Output;
use crate::grammar::{GrammarSettings, Grammars, IntentGraph, MAX_UTTERANCES, SamplePlan};
use crate::{Error, ErrorKind, Result};

/// The number of bytes that are collected before a write.
const BUFFER_SIZE: usize = 1 << 16;

/// The options of [`Commands::expand`].
#[derive(Clone, Debug, Default)]
pub struct ExpandOptions {
    /// The grammars, and how to read them.
    pub settings: GrammarSettings,
    /// The number of utterances to sample, evenly over the intents. The default is every pattern once.
    pub count: Option<u64>,
    /// The random seed.
    pub seed: u64,
    /// Whether to take only the intents that all languages have. `count` then applies to each language.
    pub test_set: bool,
    /// The output file. `-` is standard output.
    pub output: PathBuf,
    /// Whether to replace existing files.
    pub force: bool,
}

/// What [`Commands::expand`] wrote.
#[derive(Clone, Debug)]
pub struct ExpandSummary {
    /// The number of utterances.
    pub utterances: u64,
    /// The number of intents that have an utterance.
    pub intents: usize,
}

impl Commands {
    /// Expands JSGF grammars into labelled utterances. [`Finished::error`] is set if they have fewer than `count`.
    pub fn expand(&self, options: &ExpandOptions) -> Result<Finished<ExpandSummary>> {
        let &ExpandOptions { ref settings, count, seed, test_set, output: ref path, force } = options;
        check_range("count", count, 1..=MAX_UTTERANCES)?;
        check_range("repeats", settings.repeats, 1..=100)?;
        self.run(|| {
            let mut notes = Vec::new();
            let grammars = Grammars::read(settings, &mut notes);
            self.emit_notes(&notes)?;
            let grammars = grammars?;
            let plan = if test_set { grammars.test_set(count, seed)? } else { grammars.sample(count, seed)? };
            let mut output = Output::open(path, force)?;
            write(&plan, &mut output)?;

            let utterances: u64 = plan.shares.iter().map(|(_, share)| share).sum();
            let intents = plan.shares.iter().map(|(intent, share)| {
                let counts = json!({"patterns": intent.patterns(), "possible": intent.utterances(), "written": share});
                (intent.to_string(), counts)
            });
            let mut settings = json!(settings);
            (settings["n"], settings["seed"], settings["test_set"]) = (json!(count), json!(seed), json!(test_set));
            let run_file = json!({
                "format": FORMAT, "version": env!("CARGO_PKG_VERSION"), "settings": settings, "inputs": grammars.inputs,
                "counts": {"dialogues": utterances, "turns": utterances, "intents": serde_json::Map::from_iter(intents)},
                "notes": notes,
            });
            output.finish(&grammars.schema.to_json(), &format!("{run_file:#}\n"))?;

            if count.is_some() || test_set {
                self.emit_notes(&shortages(&plan))?;
            }
            let missing = counted(plan.missing, "utterance");
            let message = format!("the grammars are {missing} short; ask for fewer, or add patterns or values");
            Ok(Finished {
                summary: ExpandSummary { utterances, intents: plan.shares.iter().filter(|(_, share)| *share > 0).count() },
                error: (plan.missing > 0).then(|| Error::of(ErrorKind::Incomplete, message)),
            })
        })
    }
}

fn write(plan: &SamplePlan<'_>, output: &mut Output) -> Result<()> {
    let mut lines = Vec::with_capacity(2 * BUFFER_SIZE);
    for utterance in plan.utterances() {
        utterance?.write(&mut lines);
        if lines.len() >= BUFFER_SIZE {
            output.write(&lines)?;
            lines.clear();
        }
    }
    output.write(&lines)
}

/// Notes that name the intents which could not supply their share of a sample.
fn shortages(plan: &SamplePlan<'_>) -> Vec<String> {
    let matching = |test: fn(&IntentGraph, u64) -> bool| {
        plan.shares.iter().filter(|(intent, share)| test(intent, *share)).map(|&(intent, _)| intent).collect()
    };
    let groups: [(&str, Vec<&IntentGraph>); 3] = [
        ("left out, as some language has no match", plan.unshared.clone()),
        (
            "ran out of patterns, and reused them with other values",
            matching(|intent, share| intent.patterns() < share && share < intent.utterances()),
        ),
        (
            "ran out of patterns and values, and gave every possible utterance",
            matching(|intent, share| share == intent.utterances()),
        ),
    ];
    let note = |(remark, intents): (&str, Vec<&IntentGraph>)| {
        let names: Vec<String> = intents.iter().map(ToString::to_string).collect();
        (!names.is_empty()).then(|| format!("{} {remark}: {}", counted(names.len(), "intent"), names.join(", ")))
    };
    groups.into_iter().filter_map(note).collect()
}
