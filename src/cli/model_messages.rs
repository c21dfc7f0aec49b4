//! Prints the estimate, the statistics and the usage of a run with a model.

use super::print::{counted, grouped, print, print_message};
use crate::Result;
use crate::commands::ModelUsage;
use crate::generate::{Estimate, ModelStats};
use crate::model::{Prices, Usage};

fn describe(usage: Usage, prices: Option<Prices>) -> String {
    let cost = prices.map(|prices| format!(", costing {:.4}", prices.of(usage))).unwrap_or_default();
    let (input, output) = (grouped(usage.input_tokens), grouped(usage.output_tokens));
    format!("{} ({input} tokens in, {output} out{cost})", counted(usage.requests, "request"))
}

pub(super) fn print_estimate(estimate: &Estimate, prices: Option<Prices>) -> Result<()> {
    for message in &estimate.prompt {
        print(format_args!("--- {}\n{}", format!("{:?}", message.role).to_lowercase(), message.content))?;
    }
    print(format_args!("\nAbout {}, with likely retries and read-backs.", describe(estimate.usage, prices)))?;
    print(format_args!(
        "This assumes that {:.0}% of the lines are rejected. A small or a reasoning model can take several times as much.",
        100.0 * Estimate::REJECTED
    ))?;
    if prices.is_none() {
        print("For the cost, give --input-price and --output-price.")?;
    }
    Ok(())
}

/// Prints how much of the model's work was accepted. `unit` is what it wrote: a turn, a line or a row.
pub(super) fn print_stats(stats: &ModelStats, unit: &str) {
    let percent = |part: u64, whole: u64| 100.0 * part as f64 / whole.max(1) as f64;
    let ModelStats { asked, accepted, labelled, labels_added, labels_dropped, goals, .. } = *stats;
    let (share, asked) = (percent(accepted, asked), counted(asked, unit));
    print_message(format_args!("The model wrote {} of {asked} ({share:.0}%).", grouped(accepted)));
    if goals.values > 0 {
        let (turns, added) = (counted(labelled, "user turn"), counted(labels_added, "label"));
        print_message(format_args!("It labelled {turns}; revision added {added} and dropped {labels_dropped}."));
        let (share, values) = (percent(goals.said, goals.values), counted(goals.values, "value"));
        print_message(format_args!("Goals: {} of {values} realised ({share:.0}%).", grouped(goals.said)));
    }
    if stats.not_read > 0 {
        let effect = if unit == "turn" { ", so only turns that the reader found clear were accepted" } else { "" };
        print_message(format_args!("It failed the test of reading lines back{effect}."));
    }
    if !stats.rejections.is_empty() {
        print_message(format_args!("Rejected: {}.", stats.reasons()));
    }
    if !stats.dropped.is_empty() {
        let dropped = counted(stats.dropped.values().sum::<u64>(), "dialogue");
        print_message(format_args!("Dropped {dropped}, for which every attempt was rejected."));
    }
    stats.refusals().inspect(|refusals| print_message(format_args!("{refusals}.")));
}

pub(super) fn print_usage(ModelUsage { spent, prices, cached_replies, cache }: &ModelUsage) {
    let (sent, cached) = (describe(spent.now, *prices), grouped(*cached_replies));
    print_message(format_args!("Sent {sent}, and took {cached} from {}.", cache.display()));
    if spent.in_all != spent.now {
        print_message(format_args!("With its other starts, this run has sent {}.", describe(spent.in_all, *prices)));
    }
}
