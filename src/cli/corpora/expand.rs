//! `dialogen expand`.

use std::path::PathBuf;

use clap::{Args, value_parser};
use serde_json::json;

use crate::cli::print::{counted, shown, tell};
use crate::dialogue::record::FORMAT;
use crate::formats::{Output, with_sidecars};
use crate::grammar::{GrammarSettings, Grammars, IntentGraph, MAX_UTTERANCES, SamplePlan};
use crate::io::refuse_overwriting_inputs;
use crate::{Error, Result};

/// The bytes that are gathered for one write.
const BATCH: usize = 1 << 16;

#[derive(Args)]
pub(in crate::cli) struct Arguments {
    /// JSGF grammars, or folders of them
    #[arg(required = true, value_name = "GRAMMAR")]
    grammars: Vec<PathBuf>,
    /// A folder with files of values, which tokens name. May be repeated [default: a folder `slots` near the grammar]
    #[arg(long, value_name = "DIR")]
    slots: Vec<PathBuf>,
    /// How many utterances to sample, evenly over the intents [default: every pattern once]
    #[arg(short, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_UTTERANCES))]
    n: Option<u64>,
    /// The same seed gives the same utterances
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Where to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    /// Take only the intents that all the languages have, equally often in each. -n then counts for each language
    #[arg(long)]
    test_set: bool,
    /// The language of grammars whose headers name none [default: that of a folder such as pt-BR]
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
    /// Expand this rule and not the public ones. May be repeated
    #[arg(long, value_name = "NAME")]
    rule: Vec<String>,
    /// How often `*` and `+` may repeat an item, and a rule may lie within itself
    #[arg(long, value_name = "N", default_value_t = GrammarSettings::default().repeats, value_parser = value_parser!(u8).range(1..=100))]
    repeats: u8,
    /// Go on without the patterns and values that mistakes spoil. Each mistake is still reported
    #[arg(long)]
    skip_broken: bool,
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let Arguments { grammars, slots, n, seed, output: path, force, test_set, lang, rule, repeats, skip_broken } =
        arguments;
    let settings = GrammarSettings { grammars, slots, language: lang, rules: rule, repeats, skip_broken };
    let mut notes = Vec::new();
    let grammars = Grammars::read(&settings, &mut notes);
    notes.iter().for_each(|note| tell(format_args!("note: {note}")));
    let grammars = grammars?;
    let plan = if test_set { grammars.test_set(n, seed)? } else { grammars.sample(n, seed)? };

    refuse_overwriting_inputs(grammars.inputs.iter().map(|input| &input.file), &with_sidecars(&path))?;
    let mut output = Output::open(&path, force)?;
    write(&plan, &mut output)?;

    let count: u64 = plan.shares.iter().map(|(_, share)| share).sum();
    let intents = plan.shares.iter().map(|(intent, share)| {
        (intent.to_string(), json!({"patterns": intent.patterns(), "possible": intent.utterances(), "written": share}))
    });
    let mut settings = json!(settings);
    (settings["n"], settings["seed"], settings["test_set"]) = (json!(n), json!(seed), json!(test_set));
    let run = json!({
        "format": FORMAT, "version": env!("CARGO_PKG_VERSION"), "settings": settings, "inputs": grammars.inputs,
        "counts": {"dialogues": count, "turns": count, "intents": serde_json::Map::from_iter(intents)},
        "notes": notes,
    });
    output.finish(&grammars.schema.to_json(), &format!("{run:#}\n"))?;

    if n.is_some() || test_set {
        name_shortages(&plan);
    }
    let intents = counted(plan.shares.iter().filter(|(_, share)| *share > 0).count(), "intent");
    tell(format_args!("Wrote {} of {intents} to {}.", counted(count, "utterance"), shown(&path)));
    match plan.missing {
        0 => Ok(()),
        missing => Err(Error::new(format!(
            "the grammars are {} short; ask for fewer, or add patterns or values",
            counted(missing, "utterance")
        ))),
    }
}

fn write(plan: &SamplePlan<'_>, output: &mut Output) -> Result<()> {
    let mut lines = Vec::with_capacity(2 * BATCH);
    for utterance in plan.utterances() {
        utterance?.write(&mut lines);
        if lines.len() >= BATCH {
            output.write(&lines)?;
            lines.clear();
        }
    }
    output.write(&lines)
}

fn name_shortages(plan: &SamplePlan<'_>) {
    let name = |remark: &str, intents: Vec<&IntentGraph>| {
        let names: Vec<String> = intents.iter().map(ToString::to_string).collect();
        if !names.is_empty() {
            tell(format_args!("note: {} {remark}: {}", counted(names.len(), "intent"), names.join(", ")));
        }
    };
    let those = |test: fn(&IntentGraph, u64) -> bool| {
        plan.shares.iter().filter(|(intent, share)| test(intent, *share)).map(|&(intent, _)| intent).collect()
    };
    name("left out, as some language has no match", plan.unshared.clone());
    name(
        "ran out of patterns, and reused them with other values",
        those(|it, n| it.patterns() < n && n < it.utterances()),
    );
    name("ran out of patterns and values, and gave all there is", those(|it, n| n == it.utterances()));
}
