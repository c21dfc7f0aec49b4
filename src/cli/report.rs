//! `dialogen report`.

use std::path::PathBuf;

use clap::Args;

use super::print::{counted, print, print_message};
use super::terminal::Terminal;
use crate::Result;
use crate::commands::ReportOptions;

#[derive(Args)]
pub(super) struct Arguments {
    /// Dialogues in any supported format, or - for standard input
    file: PathBuf,
    /// Other dialogues, such as real ones, to compare them with
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// The HTML page. The statistics go to a .json file beside it; - prints only those [default: NAME.report.html]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The maximum number of dialogues from each file in the page. The statistics cover all dialogues
    #[arg(long, value_name = "N", default_value_t = ReportOptions::default().sample)]
    sample: usize,
    /// Their schema [default: the one that came with them]
    #[arg(long, value_name = "FILE")]
    schema: Vec<PathBuf>,
    /// Replace the page and the figures if they exist
    #[arg(long)]
    force: bool,
}

pub(super) fn run(arguments: Arguments, terminal: &Terminal) -> Result<()> {
    let Arguments { file, against, output, sample, schema, force } = arguments;
    let options = ReportOptions { file, against, schemas: schema, sample, output, force };
    let summary = terminal.run(|commands| commands.report(&options))?;
    let Some([page, json]) = summary.files else { return print(summary.json.trim_end()) };
    let dialogues = counted(summary.dialogues, "dialogue");
    print_message(format_args!(
        "Wrote a report on {dialogues} to {}, and its figures to {}.",
        page.display(),
        json.display()
    ));
    Ok(())
}
