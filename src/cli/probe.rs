//! `dialogen probe`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;

use super::print::{counted, print, print_message};
use super::table::{figure, print_json, print_table, row};
use super::terminal::Terminal;
use crate::Result;
use crate::eval::probe::{Measure, ProbeResult, ProbeSettings};

#[derive(Args)]
pub(super) struct Arguments {
    /// Real dialogues to train on
    #[arg(long, value_name = "FILE", required = true, num_args = 1..)]
    train: Vec<PathBuf>,
    /// Generated dialogues to add to them
    #[arg(long, value_name = "FILE", num_args = 1..)]
    generated: Vec<PathBuf>,
    /// Real dialogues to test on, none of which may be in the others
    #[arg(long, value_name = "FILE", required = true, num_args = 1..)]
    test: Vec<PathBuf>,
    /// Use only the first N of each file of generated dialogues
    #[arg(short, value_name = "N", default_value = "5000")]
    n: NonZeroUsize,
    /// The schema [default: those that came with the dialogues]
    #[arg(long, value_name = "FILE")]
    schema: Vec<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: Arguments, terminal: &Terminal) -> Result<()> {
    let Arguments { train, generated, test, n, schema, json } = arguments;
    let settings = ProbeSettings { train, generated, test, limit: n.get(), schemas: schema };
    let result = terminal.run(|commands| commands.probe(&settings))?;
    print_message(format_args!(
        "Trained on {} and {}. Tested on {}, of which {}% appear word for word in the training data.",
        counted(result.train_dialogues, "real dialogue"),
        counted(result.generated_dialogues, "generated one"),
        counted(result.test_turns, "user turn"),
        figure(result.overlap.utterances.percent)
    ));
    if json { print_json(&result) } else { print_result(&result) }
}

fn line(name: &str, measure: &Measure) -> Vec<String> {
    let gain = measure.gain.map_or_else(|| "-".into(), |gain| format!("{gain:+.1}"));
    let interval = measure.interval.map_or_else(|| "-".into(), |[low, high]| format!("{low:+.1} to {high:+.1}"));
    row(name, [figure(Some(measure.real)), figure(measure.with_generated), gain, interval])
}

fn print_result(result: &ProbeResult) -> Result<()> {
    let measures =
        [("slot F1", &result.slot_f1), ("act F1", &result.act_f1), ("frame accuracy", &result.frame_accuracy)];
    let mut rows = vec![row("", ["real", "with generated", "gain", "95% interval"])];
    rows.extend(measures.into_iter().filter_map(|(name, measure)| Some(line(name, measure.as_ref()?))));
    if result.generated_dialogues == 0 {
        rows.iter_mut().for_each(|row| row.truncate(2));
        return print_table(&rows);
    }
    print_table(&rows)?;
    print(match result.frame_accuracy.as_ref().and_then(|measure| measure.interval) {
        Some([low, _]) if low > 0.0 => "By frame accuracy, the generated dialogues help.",
        Some([_, high]) if high < 0.0 => "By frame accuracy, the generated dialogues do harm.",
        _ => "By frame accuracy, this test set shows no clear difference.",
    })
}
