//! `dialogen localize`.

use std::path::{Path, PathBuf};

use clap::Args;
use jiff::civil::Date;

use super::model_arguments::ModelArguments;
use super::model_messages::print_stats;
use super::print::{counted, grouped, output_name, print_message};
use super::schema_arguments::day;
use super::terminal::Terminal;
use crate::Result;
use crate::commands::{LocalizeOptions, LocalizeSummary};
use crate::io::is_sheet;
use crate::localize::LocalizeSettings;

#[derive(Args)]
pub(super) struct Arguments {
    /// Labelled dialogues in dialogen's format, SGD, MultiWOZ 2.2, M2M or ConvLab-3
    file: PathBuf,
    /// The new language
    #[arg(long, value_name = "TAG")]
    lang: String,
    /// The language of the dialogues [default: the one that they or their schema name]
    #[arg(long, value_name = "TAG")]
    from: Option<String>,
    /// Their schema. A later one adds to an earlier one [default: the one that came with them]
    #[arg(long, value_name = "FILE")]
    schema: Vec<PathBuf>,
    /// A language pack, which extends or overrides the bundled one of its language. May be repeated
    #[arg(long, value_name = "DIR")]
    pack: Vec<PathBuf>,
    /// Write the mapping of values as a spreadsheet (.xlsx or .csv) to review. Without -o, nothing else is written
    #[arg(long, value_name = "SHEET")]
    write_mapping: Option<PathBuf>,
    /// A reviewed mapping, which has priority over the pack
    #[arg(long, value_name = "SHEET")]
    mapping: Option<PathBuf>,
    /// The reference day for relative dates, where dialogues name none [default: their earliest date]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day)]
    today: Option<Date>,
    /// Also write dialogues that have label faults, if their originals have the same
    #[arg(long)]
    keep_faulty: bool,
    /// The random seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Where to write. A spreadsheet (.xlsx or .csv) is for people to translate [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace outputs that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    model: ModelArguments,
}

pub(super) fn run(arguments: Arguments, terminal: &Terminal) -> Result<()> {
    let Arguments {
        file,
        lang,
        from,
        schema,
        pack,
        write_mapping,
        mapping,
        today,
        keep_faulty,
        seed,
        output,
        force,
        model,
    } = arguments;
    let settings = LocalizeSettings {
        corpus: file,
        schemas: schema,
        from,
        language: lang,
        packs: pack,
        mapping,
        today,
        keep_faulty,
        seed,
    };
    let options = LocalizeOptions { settings, write_mapping, output, force, model: model.options() };
    if model.dry_run {
        return model.show_estimate(&terminal.run(|commands| commands.estimate_localize(&options))?);
    }
    let finished = terminal.run(|commands| commands.localize(&options))?;
    print_summary(&finished.summary, options.output.as_deref().unwrap_or(Path::new("-")));
    finished.check().map(drop)
}

fn print_summary(LocalizeSummary { counts, left_out, model }: &LocalizeSummary, path: &Path) {
    if counts.dialogues > 0 {
        let (all, turns) =
            (counted(counts.dialogues + left_out.len() as u64, "dialogue"), counted(counts.turns, "turn"));
        print_message(format_args!("Wrote {} of {all} ({turns}) to {}.", grouped(counts.dialogues), output_name(path)));
        if is_sheet(path) {
            print_message(
                "Have each turn translated in the column `text`, and then import it with `dialogen convert --to jsonl`.",
            );
        }
    }
    if let Some(stats) = model {
        print_stats(stats, "line");
        if stats.not_read > 0 {
            print_message(
                "Its lines were rejected for that reason; use a stronger model, or skip the check with --no-read-back.",
            );
        }
    }
}
