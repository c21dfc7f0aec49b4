//! `dialogen init`.

use std::path::PathBuf;

use clap::Args;

use super::model_arguments::ModelArguments;
use super::print::{counted, print_message};
use super::terminal::Terminal;
use crate::Result;
use crate::commands::InitOptions;

#[derive(Args)]
pub(super) struct Arguments {
    /// The folder to write it in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Make the project from tool definitions (OpenAI, Anthropic, Gemini or MCP), or from an OpenAPI 3 description
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// A policy document, from which the model drafts records and rules
    #[arg(long, value_name = "FILE", requires = "from")]
    policy: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    model: ModelArguments,
}

pub(super) fn run(Arguments { folder, from, policy, force, model }: Arguments, terminal: &Terminal) -> Result<()> {
    let options = InitOptions { folder, from, policy, force, model: model.options() };
    if model.dry_run {
        return model.show_estimate(&terminal.run(|commands| commands.estimate_init(&options))?);
    }
    let (summary, folder) = (terminal.run(|commands| commands.init(&options))?, options.folder.display());
    if options.from.is_none() {
        print_message(format_args!(
            "Wrote a project to {folder}. In that folder, run:\n\n    dialogen generate --schema schema.yaml --goals goals.yaml --pack pack"
        ));
        return Ok(());
    }
    print_message(format_args!(
        "Wrote a project for {} to {folder}. Go through the {} in schema.yaml. Then, in that folder, run:

    dialogen generate --schema schema.yaml -n 1000 -o dialogues.jsonl
    dialogen convert dialogues.jsonl --to chat --tools tools.json{} -o chat.jsonl",
        counted(summary.tools, "tool"),
        counted(summary.todos, "TODO"),
        if options.policy.is_some() { " --policy policy.md" } else { "" },
    ));
    Ok(())
}
