//! `dialogen score`.

use std::path::PathBuf;

use clap::Args;

use super::print::{counted, print_message};
use super::table::{figure, print_json, print_table, row};
use super::terminal::Terminal;
use crate::Result;
use crate::commands::ScoreOptions;
use crate::eval::score::{ScoreSettings, Scores};

#[derive(Args)]
pub(super) struct Arguments {
    /// The dialogues with the correct labels
    gold: PathBuf,
    /// The same dialogues with the model's labels, or - for standard input
    predictions: PathBuf,
    /// The predictions are a file of examples, as `convert --to dst` writes them
    #[arg(long)]
    dst: bool,
    /// The model's training dialogues, whose services count as seen. May be repeated
    #[arg(long, value_name = "FILE")]
    train: Vec<PathBuf>,
    /// A service that counts as seen. May be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    seen: Vec<String>,
    /// Match free values exactly, and not by similarity
    #[arg(long)]
    exact: bool,
    /// Take all services of a turn together for joint accuracy, as MultiWOZ does
    #[arg(long)]
    across_turn: bool,
    /// Leave out gold dialogues that have no prediction
    #[arg(long)]
    partial: bool,
    /// The schema [default: the one that came with the gold dialogues, or else one inferred from them]
    #[arg(long, value_name = "FILE")]
    schema: Vec<PathBuf>,
    /// Print the scores as JSON
    #[arg(long)]
    json: bool,
}

fn line(name: &str, scores: &Scores) -> Vec<String> {
    let figures = [
        scores.joint_goal_accuracy,
        scores.average_goal_accuracy,
        scores.active_intent_accuracy,
        scores.requested_slots_f1,
        scores.slot_tagging_f1,
        scores.span_f1,
        scores.act_f1,
    ];
    row(name, [scores.frames.to_string()].into_iter().chain(figures.map(figure)))
}

pub(super) fn into_options(arguments: Arguments) -> ScoreOptions {
    let Arguments { gold, predictions, train, seen, exact, across_turn, partial, dst, schema, json: _ } = arguments;
    let settings = ScoreSettings { schemas: schema, train, seen, exact, across_turn, partial, dst };
    ScoreOptions { gold, predictions, settings }
}

pub(super) fn run(arguments: Arguments, terminal: &Terminal) -> Result<()> {
    let (json, options) = (arguments.json, into_options(arguments));
    let report = terminal.run(|commands| commands.score(&options))?;
    if report.skipped > 0 {
        print_message(format_args!("Left out {} with no prediction.", counted(report.skipped, "dialogue")));
    }
    if json {
        return print_json(&report);
    }
    let headings =
        ["frames", "joint goal", "average goal", "intent", "requested F1", "tagging F1", "span F1", "act F1"];
    let mut rows = vec![row("", headings), line("all", &report.all)];
    rows.extend(report.seen.iter().map(|scores| line("seen", scores)));
    rows.extend(report.unseen.iter().map(|scores| line("unseen", scores)));
    rows.extend(report.services.iter().map(|(name, scores)| line(&format!("  {name}"), scores)));
    print_table(&rows)
}
