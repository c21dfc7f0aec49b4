//! `dialogen augment`.

use std::path::PathBuf;

use clap::Args;

use super::model_arguments::ModelArguments;
use super::model_messages::print_stats;
use super::print::{counted, grouped, output_name, print_message, printable};
use super::terminal::Terminal;
use crate::Result;
use crate::augment::kind_names;
use crate::commands::{AugmentOptions, AugmentSettings, Evidence, SlotReport, Technique};

#[derive(Args)]
pub(super) struct Arguments {
    /// Labelled sentences: Rasa's YAML, CoNLL, MASSIVE's JSON Lines, a spreadsheet, or our records
    file: PathBuf,
    /// Their language, such as ha or pt-BR [default: the one that the file states]
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
    /// The most sentences to write
    #[arg(short, value_name = "N", default_value_t = AugmentOptions::default().count)]
    n: usize,
    /// Your own values: SLOT.txt with one on each line, a spreadsheet with a column for each slot, or a folder of such
    /// files. May be repeated
    #[arg(long, value_name = "PATH")]
    values: Vec<PathBuf>,
    #[arg(long, value_name = "SLOT=KIND", value_parser = slot_and_kind, help = kind_help())]
    kind: Vec<(String, String)>,
    /// Techniques not to use, with commas between them
    #[arg(long, value_name = "TECHNIQUE", value_delimiter = ',')]
    skip: Vec<Technique>,
    /// The same seed gives the same sentences
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Where to write: .jsonl, .yml, .conll, .csv or .xlsx, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    /// How many further examples the model writes for each intent
    #[arg(long, value_name = "N", default_value_t = AugmentOptions::default().model_examples, requires = "model")]
    model_examples: usize,
    #[command(flatten)]
    model: ModelArguments,
}

fn kind_help() -> String {
    format!("What a slot holds: {}. May be repeated", kind_names().collect::<Vec<_>>().join(", "))
}

fn slot_and_kind(text: &str) -> Result<(String, String), String> {
    let pair = text.rsplit_once('=').map(|(slot, kind)| (slot.into(), kind.into()));
    pair.ok_or_else(|| "give a slot and a kind, such as origin=city".into())
}

pub(super) fn into_options(arguments: Arguments) -> (AugmentOptions, ModelArguments) {
    let Arguments { file, lang, n, values, kind, skip, seed, output, force, model_examples, model } = arguments;
    let settings = AugmentSettings { file, language: lang, values, kinds: kind, skip, seed };
    let options = AugmentOptions { settings, count: n, output, force, model: model.options(), model_examples };
    (options, model)
}

pub(super) fn run(arguments: Arguments, terminal: &Terminal) -> Result<()> {
    let (options, model) = into_options(arguments);
    if model.dry_run {
        return model.show_estimate(&terminal.run(|commands| commands.estimate_augment(&options))?);
    }
    let finished = terminal.run(|commands| commands.augment(&options))?;
    let summary = &finished.summary;
    print_slots(&summary.slots);
    summary.model.iter().for_each(|stats| print_stats(stats, "example"));
    let (sentences, examples) = (counted(summary.sentences, "new sentence"), counted(summary.examples, "example"));
    print_message(format_args!("Wrote {sentences} from {examples} to {}.", output_name(&options.output)));
    finished.check().map(drop)
}

fn print_slots(slots: &[SlotReport]) {
    let width = slots.iter().map(|report| report.slot.chars().count()).max().unwrap_or(0);
    for SlotReport { slot, kind, evidence, sources } in slots {
        let kind = match evidence {
            Evidence::Stated => format!("{kind}, as stated"),
            Evidence::UserList => format!("{kind}, by your list"),
            Evidence::Name => format!("{kind}, by its name"),
            Evidence::Examples => format!("{kind}, by its examples"),
            Evidence::Nothing => "not recognised".into(),
        };
        let sources: Vec<String> =
            sources.iter().map(|(source, &count)| format!("{} from {source}", grouped(count as u64))).collect();
        print_message(format_args!("{:width$}  {kind:26}  {}", printable(slot), sources.join("; ")));
    }
    if !slots.is_empty() {
        print_message("To correct a slot, use --kind SLOT=KIND. To give it your own values, use --values.");
    }
}
