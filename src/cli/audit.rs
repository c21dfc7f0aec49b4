//! `dialogen audit`.

use std::path::PathBuf;

use clap::Args;

use super::print::{counted, print, print_message, printable};
use super::terminal::Terminal;
use crate::Result;
use crate::commands::{AuditSettings, Finding};
use crate::nlu::Verdict;

#[derive(Args)]
pub(super) struct Arguments {
    /// Dialogues in any supported format, or - for standard input
    file: PathBuf,
    /// Their schema [default: the one that came with them]
    #[arg(long, value_name = "FILE")]
    schema: Vec<PathBuf>,
    /// Other labelled dialogues to learn from. May be repeated [default: those of NAME.run.json]
    #[arg(long, value_name = "FILE")]
    seeds: Vec<PathBuf>,
    /// The language of dialogues that name none [default: that of the seeds or the schema]
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
    /// A language pack to learn from. May be repeated [default: those of NAME.run.json]
    #[arg(long, value_name = "DIR")]
    pack: Vec<PathBuf>,
    /// Print each turn as a line of JSON
    #[arg(long)]
    json: bool,
}

fn print_finding(finding: &Finding) -> Result<()> {
    let Finding { dialogue_id, turn, score, reason, utterance, labels, .. } = finding;
    let language = finding.language.as_ref().map(|tag| format!(" in {tag}")).unwrap_or_default();
    let verdict = if finding.verdict == Verdict::Wrong { "wrong" } else { "doubtful" };
    print(printable(format_args!("dialogue {dialogue_id}{language}, turn {turn}: {verdict} ({score:.2}): {reason}")))?;
    print(printable(format_args!("    {:?}: {utterance}", finding.speaker)))?;
    print(printable(format_args!("    {}", labels.join(" "))))
}

pub(super) fn into_options(
    Arguments { file, schema, seeds, lang, pack, json: _ }: Arguments,
) -> (PathBuf, AuditSettings) {
    (file, AuditSettings { schemas: schema, seeds, language: lang, packs: pack })
}

pub(super) fn run(arguments: Arguments, terminal: &Terminal) -> Result<()> {
    let (json, (file, settings)) = (arguments.json, into_options(arguments));
    let finished = terminal.run(|commands| commands.audit(&file, &settings))?;
    for finding in &finished.summary.findings {
        match json {
            true => print(serde_json::to_string(finding).expect("a finding is plain data"))?,
            false => print_finding(finding)?,
        }
    }
    let turns = counted(finished.check()?.turns, "turn");
    print_message(format_args!("The reader found no disagreement of words and labels in {turns}."));
    Ok(())
}
