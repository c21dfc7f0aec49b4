//! `dialogen label`.

use std::path::PathBuf;

use clap::Args;

use super::model_arguments::ModelArguments;
use super::model_messages::print_stats;
use super::print::{counted, grouped, output_name, print_message};
use super::schema_arguments::SchemaArguments;
use super::terminal::Terminal;
use crate::Result;
use crate::commands::{LabelOptions, LabelSummary};
use crate::io::is_sheet;

#[derive(Args)]
pub(super) struct Arguments {
    /// A spreadsheet with the columns speaker and text, chats in JSON Lines, or a WhatsApp export (.txt)
    log: PathBuf,
    /// A spreadsheet (.xlsx or .csv) for a person to check, or a .jsonl file [default: NAME.labelled.xlsx]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    schema: SchemaArguments,
    /// The language of the log [default: that of the seeds, the pack or the schema]
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
    /// Labelled dialogues to learn from. May be repeated
    #[arg(long, value_name = "FILE")]
    seeds: Vec<PathBuf>,
    /// A language pack to learn from. May be repeated
    #[arg(long, value_name = "DIR")]
    pack: Vec<PathBuf>,
    /// Who speaks for the service in a WhatsApp export. May be repeated [default: found from the words]
    #[arg(long, value_name = "NAME")]
    assistant: Vec<String>,
    #[command(flatten)]
    model: ModelArguments,
}

pub(super) fn into_options(arguments: Arguments) -> (LabelOptions, ModelArguments) {
    let Arguments { log, output, force, schema, lang, seeds, pack, assistant, model } = arguments;
    let options = LabelOptions {
        file: log,
        output,
        force,
        sources: schema.into(),
        language: lang,
        packs: pack,
        seeds,
        assistants: assistant,
        model: model.options(),
    };
    (options, model)
}

pub(super) fn run(arguments: Arguments, terminal: &Terminal) -> Result<()> {
    let (options, model) = into_options(arguments);
    if model.dry_run {
        return model.show_estimate(&terminal.run(|commands| commands.estimate_label(&options))?);
    }
    let finished = terminal.run(|commands| commands.label(&options))?;
    let LabelSummary { file, dialogues, turns, doubtful, model } = &finished.summary;
    let (dialogues, turns, name) = (counted(*dialogues, "dialogue"), counted(*turns, "turn"), output_name(file));
    let advice = match is_sheet(file) {
        true => "Check the rows that have a `doubt`, and then convert the sheet --to jsonl.",
        false => "These labels are unchecked; to have a person check them, write a .xlsx file.",
    };
    print_message(format_args!(
        "Wrote {dialogues} to {name}, with doubts in {} of {turns}. {advice}",
        grouped(*doubtful)
    ));
    model.as_ref().inspect(|stats| print_stats(stats, "turn"));
    finished.check().map(drop)
}
