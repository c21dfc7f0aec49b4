//! `dialogen init`.

mod advice;
mod policy;
mod trial;

use std::path::{Path, PathBuf};

use clap::Args;
use include_dir::{Dir, include_dir};

use super::model_arguments::ModelArguments;
use super::print::{counted, tell};
use crate::generate::Estimate;
use crate::io::{MAX_DOCUMENT_MB, Source, StagedFile};
use crate::model::{Request, Usage};
use crate::schema::{self, scaffold};
use crate::{Error, Result};
use policy::PolicyDrafter;

/// The largest policy document in megabytes. It is sent whole in one prompt.
const MAX_POLICY_MB: u64 = 1;

static STARTER: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/starter");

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

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    if let Some(file) = &arguments.from {
        return from_tools(file, arguments);
    }
    if arguments.model.model.is_some() || arguments.model.dry_run {
        return Err(Error::new("a model needs tool definitions to draft a project from; name them with --from"));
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
    let Arguments { folder, force, model: options, .. } = arguments;
    if arguments.policy.is_some() && options.model.is_none() && !options.dry_run {
        return Err(Error::new("only a model can draft rules from --policy; name one with --model"));
    }
    let (source, mut notes) = (Source::read(file, MAX_DOCUMENT_MB)?, Vec::new());
    let tools = schema::open(&source, &mut notes)?;
    notes.iter().for_each(|note| tell(format_args!("note: {note}")));
    let policy = arguments.policy.as_deref().map(|path| Source::read(path, MAX_POLICY_MB)).transpose()?;
    let mut project = scaffold(&tools, &[]);
    let drafter = policy.as_ref().map(|policy| PolicyDrafter::new(&tools, policy, options)).transpose()?;
    if options.dry_run {
        let request = drafter.map(|drafter| drafter.request(&project, None).map(|request| vec![request]));
        return estimate(&request.unwrap_or_else(|| advice::requests(&tools, options))?, options);
    }
    let definitions = schema::definitions_of_api(&tools).map_or_else(|| source.bytes.to_vec(), String::into_bytes);
    let mut copies = vec![(folder.join("tools.json"), definitions)];
    copies.extend(policy.iter().map(|policy| (folder.join("policy.md"), policy.bytes.to_vec())));
    copies.retain(|(path, bytes)| std::fs::read(path).ok().as_ref() != Some(bytes));
    if options.model.is_some() {
        // Check that the files can be written before any request is paid for.
        for path in copies.iter().map(|(path, _)| path).chain([&folder.join("schema.yaml")]) {
            StagedFile::create(path, *force)?;
        }
        let model = options.open(&serde_json::json!({"init": source.fingerprint().sha256}))?;
        let drafted = match &drafter {
            Some(drafter) => drafter.draft(&project, &model, folder),
            None => advice::ask(&tools, &model, options).map(|advice| scaffold(&tools, &advice)),
        };
        options.tell_spent(&model);
        project = drafted?;
    }
    if project.is_stateful && drafter.is_none() {
        for problem in trial::run(&project).err().iter().flat_map(Error::problems) {
            tell(format_args!("note: correct this before you generate: {problem}"));
        }
    }
    let files = project.files().map(|(name, text)| (folder.join(name), text.into()));
    StagedFile::write_all(&Vec::from_iter(files.chain(copies)), *force)?;
    tell(format_args!(
        "Wrote a project for {} to {}. Go through the {} in schema.yaml. Then, in that folder, run:

    dialogen generate --schema schema.yaml -n 1000 -o dialogues.jsonl
    dialogen convert dialogues.jsonl --to chat --tools tools.json{} -o chat.jsonl",
        counted(tools.len(), "tool"),
        folder.display(),
        counted(project.guesses(), "TODO"),
        if policy.is_some() { " --policy policy.md" } else { "" },
    ));
    Ok(())
}

/// Shows the first of `requests` and the usage of all, if each reply takes half of its limit.
fn estimate(requests: &[Request], options: &ModelArguments) -> Result<()> {
    let mut usage = Usage::default();
    for request in requests {
        usage += Usage {
            requests: 1,
            input_tokens: request.prompt_tokens(),
            output_tokens: u64::from(request.max_tokens) / 2,
        };
    }
    options.show_estimate(&Estimate { prompt: requests[0].messages.clone(), usage })
}
