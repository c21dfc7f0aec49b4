//! The `init` command.

mod advice;
mod policy;
mod trial;

use std::path::PathBuf;

use include_dir::{Dir, include_dir};

use super::model::ModelOptions;
use super::runner::Commands;
use crate::generate::Estimate;
use crate::io::{MAX_DOCUMENT_MB, Source, StagedFile};
use crate::model::Usage;
use crate::nlg::{Packs, default_language};
use crate::schema::{self, Schema, Tool, scaffold};
use crate::{Error, Result};
use policy::PolicyDrafter;

/// The largest policy document in megabytes. It is sent whole in one prompt.
const MAX_POLICY_MB: u64 = 1;

static STARTER: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/starter");

/// The options of [`Commands::init`].
#[derive(Clone, Debug, Default)]
pub struct InitOptions {
    /// The folder of the project.
    pub folder: PathBuf,
    /// Tool definitions or an OpenAPI description. Without them, the starter project is written.
    pub from: Option<PathBuf>,
    /// A policy document, from which the model drafts records and rules.
    pub policy: Option<PathBuf>,
    /// Whether to replace existing files.
    pub force: bool,
    /// The model that drafts what the definitions lack.
    pub model: ModelOptions,
}

/// What [`Commands::init`] wrote.
#[derive(Clone, Debug, Default)]
pub struct InitSummary {
    /// The number of tools that the project was made from.
    pub tools: usize,
    /// The number of lines in the schema that a person should check.
    pub todos: usize,
}

impl Commands {
    /// Writes a small working project.
    pub fn init(&self, options: &InitOptions) -> Result<InitSummary> {
        if options.from.is_some() || options.policy.is_some() || options.model.is_set() {
            return self.run(|| self.init_from_tools(options));
        }
        let files = STARTER.files().chain(STARTER.dirs().flat_map(Dir::files));
        let files: Vec<_> = files.map(|file| (options.folder.join(file.path()), file.contents())).collect();
        StagedFile::write_all(&files, options.force).map(|()| InitSummary::default())
    }

    /// Estimates the requests and tokens that [`Commands::init`] would use, if each reply takes half of its limit.
    pub fn estimate_init(&self, options: &InitOptions) -> Result<Estimate> {
        let (_, tools, policy) = self.read_definitions(options)?;
        let requests = match &policy {
            Some(policy) => {
                vec![PolicyDrafter::new(self, &tools, policy, &options.model)?.request(&scaffold(&tools, &[]), None)?]
            }
            None => advice::requests(&tools, &options.model)?,
        };
        let mut usage = Usage::default();
        for request in &requests {
            let (input_tokens, output_tokens) = (request.prompt_tokens(), u64::from(request.max_tokens) / 2);
            usage += Usage { requests: 1, input_tokens, output_tokens };
        }
        Ok(Estimate { prompt: requests[0].messages.clone(), usage })
    }

    /// Returns the file of definitions, its tools and the policy document.
    fn read_definitions(&self, options: &InitOptions) -> Result<(Source, Vec<Tool>, Option<Source>)> {
        let missing = || Error::new("a model needs tool definitions to draft a project from; name them with --from");
        let (source, mut notes) =
            (Source::read(options.from.as_ref().ok_or_else(missing)?, MAX_DOCUMENT_MB)?, Vec::new());
        let tools = schema::open(&source, &mut notes)?;
        self.emit_notes(&notes)?;
        let policy = options.policy.as_deref().map(|path| Source::read(path, MAX_POLICY_MB)).transpose()?;
        Ok((source, tools, policy))
    }

    fn init_from_tools(&self, init: &InitOptions) -> Result<InitSummary> {
        let InitOptions { folder, force, model: options, .. } = init;
        if init.policy.is_some() && !options.is_set() {
            return Err(Error::new("only a model can draft rules from --policy; name one with --model"));
        }
        let (source, tools, policy) = self.read_definitions(init)?;
        let mut project = scaffold(&tools, &[]);
        let drafter = policy.as_ref().map(|policy| PolicyDrafter::new(self, &tools, policy, options)).transpose()?;
        let definitions = schema::definitions_of_api(&tools).map_or_else(|| source.bytes.to_vec(), String::into_bytes);
        let mut copies = vec![(folder.join("tools.json"), definitions)];
        copies.extend(policy.iter().map(|policy| (folder.join("policy.md"), policy.bytes.to_vec())));
        copies.retain(|(path, bytes)| std::fs::read(path).ok().as_ref() != Some(bytes));
        if options.is_set() {
            // Check that the files can be written before any request is paid for.
            for path in copies.iter().map(|(path, _)| path).chain([&folder.join("schema.yaml")]) {
                StagedFile::create(path, *force)?;
            }
            let model = self.open_model(options, &serde_json::json!({"init": source.fingerprint().sha256}))?;
            project = self.report_usage(options, &model, || match &drafter {
                Some(drafter) => drafter.draft(&project, &model, folder),
                None => advice::ask(self, &tools, &model, options).map(|advice| scaffold(&tools, &advice)),
            })?;
        }
        if project.is_stateful && drafter.is_none() {
            for problem in trial::run(&project).err().iter().flat_map(Error::problems) {
                self.emit_note(format!("correct this before you generate: {problem}"))?;
            }
        }
        let files = project.files().map(|(name, text)| (folder.join(name), text.into()));
        StagedFile::write_all(&Vec::from_iter(files.chain(copies)), *force)?;
        // The trial above has reported a schema that cannot be read.
        if let Ok(schema) = Schema::declared(&[folder.join("schema.yaml")]) {
            self.emit_notes(&Packs::default().get(default_language())?.guess_notes(&schema)?)?;
        }
        Ok(InitSummary { tools: tools.len(), todos: project.guesses() })
    }
}
