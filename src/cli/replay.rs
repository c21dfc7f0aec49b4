//! `dialogen replay`.

use std::path::PathBuf;

use clap::Args;

use super::print::{counted, print, tell};
use super::schema_arguments::SchemaArguments;
use crate::eval::replay::replay;
use crate::{Place, Result};

#[derive(Args)]
pub(super) struct Arguments {
    /// Chats with tool calls and their results, one on each line in OpenAI's format, or - for standard input
    log: PathBuf,
    #[command(flatten)]
    sources: SchemaArguments,
}

pub(super) fn run(Arguments { log, sources }: Arguments) -> Result<()> {
    let summary =
        replay(&log, &sources.into(), |difference| print(difference.to_string().replace(char::is_control, " ")))?;
    for (name, count) in &summary.unknown_tools {
        tell(format_args!(
            "note: skipped {} of `{}`, which the schema lacks",
            counted(*count, "call"),
            name.escape_debug()
        ));
    }
    let (calls, chats) = (counted(summary.calls, "call"), counted(summary.chats, "chat"));
    if summary.differences > 0 {
        return Err(
            Place::file(&log).error(format!("{} of {calls} in {chats} differ from the schema", summary.differences))
        );
    }
    tell(format_args!("No difference in {calls} of {chats}."));
    Ok(())
}
