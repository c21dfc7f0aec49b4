//! `dialogen split`.

use std::path::PathBuf;

use clap::Args;

use super::print::{counted, print_message};
use super::table::{figure, print_json, print_table, row};
use super::terminal::Terminal;
use crate::Result;
use crate::commands::SplitOptions;
use crate::eval::split::{SplitPart, SplitSettings, SplitSummary};
use crate::eval::{Overlap, Share};

#[derive(Args)]
pub(super) struct Arguments {
    /// Dialogues in any supported format, or - for standard input
    file: PathBuf,
    /// The folder for train.jsonl, dev.jsonl and test.jsonl
    #[arg(short, long, value_name = "DIR", default_value = "out/split")]
    output: PathBuf,
    /// The sizes of the sets
    #[arg(long, value_name = "TRAIN,DEV,TEST", default_value = "80,10,10", value_parser = ratio)]
    ratio: [f64; 3],
    /// Put every dialogue of this service in test. May be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    hold_out_service: Vec<String>,
    /// Make dev and test of dialogues with values of this slot that train never states. May be repeated
    #[arg(long, value_name = "[SERVICE.]SLOT", value_delimiter = ',')]
    hold_out_values: Vec<String>,
    /// Make dev and test of dialogues with templates that no user in train uses
    #[arg(long)]
    hold_out_wordings: bool,
    /// The same seed gives the same sets
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Their schema [default: the one that came with them]
    #[arg(long, value_name = "FILE")]
    schema: Vec<PathBuf>,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    /// Replace the sets if they exist
    #[arg(long)]
    force: bool,
}

fn ratio(text: &str) -> Result<[f64; 3], String> {
    let size = |size: &str| size.trim().parse().ok().filter(|size| (0.0..1e12).contains(size));
    let sizes: Option<Vec<f64>> = text.split([',', ':', '/']).map(size).collect();
    let sizes = sizes.and_then(|sizes| <[f64; 3]>::try_from(sizes).ok()).filter(|sizes| sizes[0] > 0.0);
    sizes.ok_or_else(|| "give three sizes, such as 80,10,10; only dev and test may be 0".into())
}

pub(super) fn run(arguments: Arguments, terminal: &Terminal) -> Result<()> {
    let settings = SplitSettings {
        ratio: arguments.ratio,
        hold_out_services: arguments.hold_out_service,
        hold_out_values: arguments.hold_out_values,
        hold_out_wordings: arguments.hold_out_wordings,
        seed: arguments.seed,
        schemas: arguments.schema,
    };
    let options = SplitOptions { file: arguments.file, output: arguments.output, force: arguments.force, settings };
    let summary = terminal.run(|commands| commands.split(&options))?;
    let written: u64 = summary.parts.iter().map(|part| part.dialogues).sum();
    let (written, duplicates) = (counted(written, "dialogue"), counted(summary.duplicates, "duplicate"));
    print_message(format_args!("Wrote {written} to {}, and left out {duplicates}.", options.output.display()));
    if arguments.json { print_json(&summary) } else { print_summary(&summary) }
}

fn print_summary(summary: &SplitSummary) -> Result<()> {
    let each = |name, cell: &dyn Fn(&SplitPart) -> String| row(name, summary.parts.iter().map(cell));
    let shared = |name, share: fn(&Overlap) -> Share| {
        each(name, &|part| part.overlap.as_ref().map_or_else(String::new, |overlap| figure(share(overlap).percent)))
    };
    let mut rows = vec![each("", &|part| part.name.into()), each("dialogues", &|part| part.dialogues.to_string())];
    if summary.parts.iter().any(|part| part.held_out_values + part.held_out_wordings > 0) {
        rows.push(each("values held out", &|part| part.held_out_values.to_string()));
        rows.push(each("wordings held out", &|part| part.held_out_wordings.to_string()));
    }
    rows.extend([
        each("percent also in train:", &|_| String::new()),
        shared("  dialogues", |overlap| overlap.dialogues),
        shared("  flows", |overlap| overlap.flows),
        shared("  user turns", |overlap| overlap.utterances),
        shared("  user turns, values aside", |overlap| overlap.patterns),
        shared("  wordings", |overlap| overlap.wordings),
        shared("  values", |overlap| overlap.values),
        shared("  services", |overlap| overlap.services),
    ]);
    print_table(&rows)
}
