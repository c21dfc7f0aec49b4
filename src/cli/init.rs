//! `dialogen init`.

use std::path::{Path, PathBuf};

use clap::Args;
use include_dir::{Dir, include_dir};

use super::model_arguments::ModelArguments;
use super::print::{counted, tell};
use crate::generate::Estimate;
use crate::io::{MAX_DOCUMENT_MB, Source, StagedFile};
use crate::model::{MAX_REPLY, Model, ReplyShape, Request, Usage};
use crate::schema::{self, Tool, ToolAdvice, scaffold};
use crate::{Error, Result};

static STARTER: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/starter");

#[derive(Args)]
pub(super) struct Arguments {
    /// The folder to write it in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Make the project from these tool definitions (OpenAI, Anthropic, Gemini or MCP), in JSON or JSON Lines
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    model: ModelArguments,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    if let Some(file) = &arguments.from {
        return from_tools(file, arguments);
    }
    if arguments.model.model.is_some() || arguments.model.dry_run {
        return Err(Error::new("a model drafts what tool definitions lack; name them with --from"));
    }
    let files = STARTER.files().chain(STARTER.dirs().flat_map(Dir::files));
    let files: Vec<_> = files.map(|file| (arguments.folder.join(file.path()), file.contents())).collect();
    StagedFile::write_all(&files, arguments.force)?;
    tell(format_args!(
        "Wrote a project to {}. In that folder, run:\n\n    dialogen generate --schema schema.yaml --goals goals.yaml --pack pack",
        arguments.folder.display()
    ));
    Ok(())
}

fn from_tools(file: &Path, arguments: &Arguments) -> Result<()> {
    let (source, mut notes) = (Source::read(file, MAX_DOCUMENT_MB)?, Vec::new());
    let tools = schema::open(&source, &mut notes)?;
    notes.iter().for_each(|note| tell(format_args!("note: {note}")));
    let mut advice = Vec::new();
    if arguments.model.dry_run {
        return estimate(&tools, &arguments.model);
    } else if arguments.model.model.is_some() {
        // Nothing is paid for that could not be written.
        StagedFile::create(&arguments.folder.join("schema.yaml"), arguments.force)?;
        let model = arguments.model.open(&serde_json::json!({"init": source.fingerprint().sha256}))?;
        let drafted = draft(&tools, &model, &arguments.model);
        arguments.model.tell_spent(&model);
        advice = drafted?;
    }
    let made = scaffold(&tools, &advice);
    let mut files: Vec<_> =
        made.files.into_iter().map(|(name, text)| (arguments.folder.join(name), text.into_bytes())).collect();
    let copy = arguments.folder.join("tools.json");
    if std::fs::read(&copy).ok().as_deref() != Some(&source.bytes) {
        files.push((copy, source.bytes.into()));
    }
    StagedFile::write_all(&files, arguments.force)?;
    tell(format_args!(
        "Wrote a project for {} to {}. Go through the {} in schema.yaml. Then, in that folder, run:

    dialogen generate --schema schema.yaml -n 1000 -o dialogues.jsonl
    dialogen convert dialogues.jsonl --to chat --tools tools.json -o chat.jsonl",
        counted(tools.len(), "tool"),
        arguments.folder.display(),
        counted(made.guesses, "TODO"),
    ));
    Ok(())
}

fn requests(tools: &[Tool], arguments: &ModelArguments) -> Result<Vec<Request>> {
    let (prompts, ask_settings) = (arguments.prompts()?, arguments.ask_settings());
    let request = |tool: &Tool| {
        Ok(Request {
            messages: prompts.render("tool-draft.txt", &ToolAdvice::question(tool))?,
            shape: ReplyShape::Json(ToolAdvice::shape(tool)),
            max_tokens: 600 + 120 * tool.parameters.len() as u32 + ask_settings.reasoning_tokens,
            temperature: ask_settings.temperature,
            candidates: 1,
            seed: 0,
            attempt: 0,
            divisible: false,
        })
    };
    tools.iter().map(request).collect()
}

fn estimate(tools: &[Tool], arguments: &ModelArguments) -> Result<()> {
    let (requests, mut usage) = (requests(tools, arguments)?, Usage::default());
    for request in &requests {
        usage += Usage {
            requests: 1,
            input_tokens: request.prompt_tokens(),
            output_tokens: u64::from(request.max_tokens) / 2,
        };
    }
    arguments.show_estimate(&Estimate { prompt: requests[0].messages.clone(), usage })
}

fn draft(tools: &[Tool], model: &Model, arguments: &ModelArguments) -> Result<Vec<ToolAdvice>> {
    let mut all = Vec::new();
    for (tool, request) in tools.iter().zip(requests(tools, arguments)?) {
        let mut advice = None;
        for attempt in 0..arguments.ask_settings().attempts {
            // Values in other scripts take several times the tokens of English ones.
            let margin = MAX_REPLY.saturating_sub(request.max_tokens);
            let reply = model.ask_with_margin(&Request { attempt, ..request.clone() }, margin)?;
            if let Some(why) = reply.refused {
                tell(format_args!("note: the prompt for `{}` was {why}", tool.name));
                break;
            }
            advice = reply.candidates.iter().find_map(|candidate| ToolAdvice::read(tool, &candidate.json()?));
            if advice.is_some() {
                break;
            }
        }
        if advice.is_none() {
            tell(format_args!("note: the model gave no usable draft of `{}`, which keeps its stand-ins", tool.name));
        }
        all.push(advice.unwrap_or_default());
    }
    Ok(all)
}
