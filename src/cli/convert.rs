//! `dialogen convert`.

use std::path::PathBuf;

use clap::Args;

use super::model_arguments::ModelArguments;
use super::model_messages::print_stats;
use super::print::{counted, output_name, print_message, printable};
use super::schema_arguments::SchemaArguments;
use super::terminal::Terminal;
use crate::Result;
use crate::commands::{ConvertFormat, ConvertOptions, ConvertSummary, ExportOptions};

#[derive(Args)]
pub(super) struct Arguments {
    /// Dialogues in dialogen's format, SGD, MultiWOZ 2.2, M2M or ConvLab-3; sentences in Rasa's format, CoNLL or MASSIVE; a sheet, or a chat log
    file: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT", default_value = "sentences")]
    to: ConvertFormat,
    /// Where to write, or - for standard output
    #[arg(short, long, value_name = "PATH", default_value = "-")]
    output: PathBuf,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    /// The language of dialogues that name none
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
    /// Keep only the dialogues in these languages
    #[arg(long, value_name = "TAG", value_delimiter = ',')]
    only: Vec<String>,
    /// A language pack that has their values and templates. May be repeated
    #[arg(long, value_name = "DIR")]
    pack: Vec<PathBuf>,
    /// Labelled dialogues, whose values and phrases help to label a chat log. May be repeated
    #[arg(long, value_name = "FILE")]
    seeds: Vec<PathBuf>,
    #[command(flatten)]
    sources: SchemaArguments,
    #[command(flatten)]
    export: ExportArguments,
    #[command(flatten)]
    model: ModelArguments,
}

#[derive(Args)]
#[command(next_help_heading = "Options of some formats")]
struct ExportArguments {
    /// chat, chat-hf: the tool definitions to write, which the calls then follow [default: made from the schema]
    #[arg(long, value_name = "FILE")]
    tools: Option<PathBuf>,
    /// chat, chat-hf: how many tools of services that the dialogue does not use are listed too [default: 3]
    #[arg(long, value_name = "N")]
    extra_tools: Option<usize>,
    /// chat, chat-hf: the system message, to which the dialogue's day is added
    #[arg(long, value_name = "TEXT")]
    system: Option<String>,
    /// chat, chat-hf: a policy document for the system message [default: a statement of the schema's rules]
    #[arg(long, value_name = "FILE")]
    policy: Option<PathBuf>,
    /// conll: write the system's turns too
    #[arg(long)]
    system_turns: bool,
    /// dst, tlm, xdm, rm: the maximum number of turns of history [default: all for dst, otherwise 8]
    #[arg(long, value_name = "TURNS", value_parser = clap::value_parser!(u32).range(1..))]
    context: Option<u32>,
    /// dst: describe the slots and intents in each example, and write it again in N variants of their names and
    /// descriptions. Rules make the variants, or --model does
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    vary_descriptions: Option<u8>,
    /// tlm, xdm, rm: the token that replaces a masked word [default: [MASK]]
    #[arg(long, value_name = "TEXT", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    mask_token: Option<String>,
    /// tlm, xdm: the share of words to mask [default: 0.15]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    mask_rate: Option<f64>,
    /// chat, chat-hf, dst, tlm, xdm, rm: the seed of masks, variants and the choice of tools [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| *share > 0.0 && *share <= 1.0).ok_or("give a number above 0 and at most 1")
}

pub(super) fn into_options(arguments: Arguments) -> (ConvertOptions, ModelArguments) {
    let Arguments { file, to, output, force, lang, only, pack, seeds, sources, export, model } = arguments;
    let export = ExportOptions {
        tools: export.tools,
        extra_tools: export.extra_tools,
        system: export.system,
        policy: export.policy,
        system_turns: export.system_turns,
        context: export.context.map(|turns| turns as usize),
        vary_descriptions: export.vary_descriptions.map(usize::from),
        mask_token: export.mask_token,
        mask_rate: export.mask_rate,
        seed: export.seed,
    };
    let sources = sources.into();
    let options = ConvertOptions {
        file,
        to,
        output,
        force,
        language: lang,
        only,
        packs: pack,
        seeds,
        sources,
        export,
        model: model.options(),
    };
    (options, model)
}

pub(super) fn run(arguments: Arguments, terminal: &Terminal) -> Result<()> {
    let (options, model) = into_options(arguments);
    if model.dry_run {
        return model.show_estimate(&terminal.run(|commands| commands.estimate_convert(&options))?);
    }
    let finished = terminal.run(|commands| commands.convert(&options))?;
    print_faults_and_notes(&finished.summary);
    finished.summary.model.iter().for_each(|stats| print_stats(stats, "description"));
    print_message(format_args!(
        "Wrote {} to {}.",
        counted(finished.summary.written, options.to.unit()),
        output_name(&options.output)
    ));
    finished.check().map(drop)
}

fn print_faults_and_notes(ConvertSummary { faults, notes, .. }: &ConvertSummary) {
    if faults.dialogues > 0 {
        let faulty = counted(faults.dialogues, "dialogue");
        print_message(format_args!("Label faults in {faulty}, which `dialogen validate` lists in full:"));
    }
    for (count, first) in faults.rules.values() {
        print_message(format_args!("{count:>7} like {}", printable(first)));
    }
    for (cause, (count, first)) in notes {
        match first.as_str() {
            "" => print_message(format_args!("note: {cause}")),
            id => print_message(format_args!(
                "note: {cause} ({}, first in dialogue {})",
                counted(*count, "time"),
                printable(id)
            )),
        }
    }
}
