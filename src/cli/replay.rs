//! `dialogen replay`.

use std::path::PathBuf;

use clap::Args;

use super::print::{counted, print_message};
use super::schema_arguments::SchemaArguments;
use super::terminal::Terminal;
use crate::Result;

#[derive(Args)]
pub(super) struct Arguments {
    /// Chats with tool calls and their results, one on each line in OpenAI's format, or - for standard input
    log: PathBuf,
    #[command(flatten)]
    sources: SchemaArguments,
}

pub(super) fn run(Arguments { log, sources }: Arguments, terminal: &Terminal) -> Result<()> {
    let finished = terminal.run(|commands| commands.replay(&log, &sources.into()))?;
    for (name, count) in &finished.summary.unknown_tools {
        let (calls, name) = (counted(*count, "call"), name.escape_debug());
        print_message(format_args!("note: skipped {calls} of `{name}`, which the schema lacks"));
    }
    let summary = finished.check()?;
    print_message(format_args!(
        "No difference in {} of {}.",
        counted(summary.calls, "call"),
        counted(summary.chats, "chat")
    ));
    Ok(())
}
