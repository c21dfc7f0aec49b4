//! `dialogen expand`.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::print::{counted, output_name, print_message};
use super::terminal::Terminal;
use crate::Result;
use crate::commands::ExpandOptions;
use crate::grammar::{GrammarSettings, MAX_UTTERANCES};

#[derive(Args)]
pub(super) struct Arguments {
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
    /// How many times `*` and `+` may repeat an item, and a rule may refer to itself
    #[arg(long, value_name = "N", default_value_t = GrammarSettings::default().repeats, value_parser = value_parser!(u8).range(1..=100))]
    repeats: u8,
    /// Skip the patterns and values that have errors. Each error is still reported
    #[arg(long)]
    skip_broken: bool,
}

pub(super) fn run(arguments: Arguments, terminal: &Terminal) -> Result<()> {
    let Arguments { grammars, slots, n, seed, output, force, test_set, lang, rule, repeats, skip_broken } = arguments;
    let settings = GrammarSettings { grammars, slots, language: lang, rules: rule, repeats, skip_broken };
    let options = ExpandOptions { settings, count: n, seed, test_set, output, force };
    let finished = terminal.run(|commands| commands.expand(&options))?;
    let (utterances, intents) =
        (counted(finished.summary.utterances, "utterance"), counted(finished.summary.intents, "intent"));
    print_message(format_args!("Wrote {utterances} of {intents} to {}.", output_name(&options.output)));
    finished.check().map(drop)
}
