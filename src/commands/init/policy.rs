//! Has a model draft records and rules from a policy document, and repair its draft until it runs.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use super::trial;
use crate::commands::messages::counted;
use crate::commands::model::ModelOptions;
use crate::commands::runner::Commands;
use crate::io::{Source, StagedFile, tidy};
use crate::model::{MAX_REPLY, ModelClient, ReplyShape, Request};
use crate::schema::{DraftedSchema, ProjectScaffold, Tool};
use crate::{Error, ErrorKind, Result};

/// The most problems that are sent back with one draft.
const MAX_PROBLEMS: usize = 12;
/// The most tokens that a draft may have.
const MAX_TOKENS: u32 = 12_000;
/// Where the last draft is kept if none of them ran.
const REJECTED: &str = "rejected-draft.txt";

#[derive(Deserialize)]
struct Answer {
    schema: String,
    #[serde(default)]
    not_drafted: Vec<String>,
}

pub(super) struct PolicyDrafter<'a> {
    commands: &'a Commands,
    tools: &'a [Tool],
    policy: String,
    options: &'a ModelOptions,
}

impl<'a> PolicyDrafter<'a> {
    pub fn new(commands: &'a Commands, tools: &'a [Tool], policy: &Source, options: &'a ModelOptions) -> Result<Self> {
        let text = policy.text()?;
        if text.trim().is_empty() {
            return Err(policy.place.error("the policy is empty; write the rules of the service in it"));
        }
        Ok(Self { commands, tools, policy: text.into(), options })
    }

    /// The request for a draft, or for the repair of a `rejected` one. Users' text is given as JSON, so
    /// that it cannot pass for a part of the prompt.
    pub fn request(&self, start: &ProjectScaffold, rejected: Option<&(String, Error)>) -> Result<Request> {
        let functions: Vec<_> = self.tools.iter().map(|tool| &tool.function).collect();
        let mut context = json!({
            "tools": serde_json::to_string(&functions).map_err(|cause| Error::new(cause.to_string()))?,
            "policy": json!(self.policy).to_string(),
            "start": json!(start.schema).to_string(),
        });
        if let Some((draft, error)) = rejected {
            context["draft"] = json!(draft).to_string().into();
            context["problems"] =
                error.problems().iter().take(MAX_PROBLEMS).map(|one| tidy(&one.to_string()).to_string()).collect();
        }
        let shape = json!({
            "type": "object",
            "properties": {"schema": {"type": "string"}, "not_drafted": {"type": "array", "items": {"type": "string"}}},
            "required": ["schema", "not_drafted"],
            "additionalProperties": false,
        });
        let settings = self.options.ask_settings();
        Ok(Request {
            messages: self.options.load_prompts()?.render("policy-draft.txt", &context)?,
            shape: ReplyShape::Json(shape),
            max_tokens: (1500 + 400 * self.tools.len() as u32).min(MAX_TOKENS) + settings.reasoning_tokens,
            temperature: settings.temperature,
            candidates: 1,
            seed: 0,
            attempt: 0,
            divisible: false,
        })
    }

    /// The first draft that runs. If there is none within `--attempts`, the last one is kept in `folder`.
    pub fn draft(&self, start: &ProjectScaffold, model: &ModelClient, folder: &Path) -> Result<ProjectScaffold> {
        let (attempts, mut rejected) = (self.options.ask_settings().attempts, None);
        for attempt in 0..attempts {
            let request = Request { attempt, ..self.request(start, rejected.as_ref())? };
            let reply = model.ask_with_margin(&request, MAX_REPLY)?;
            if let Some(why) = reply.refused {
                return Err(Error::of(
                    ErrorKind::Model,
                    format!("the prompt with the policy was {why}; nothing was written"),
                ));
            }
            let answers = reply.candidates.iter().filter_map(|candidate| candidate.json());
            let Some(answer) = answers.filter_map(|answer: Value| Answer::deserialize(answer).ok()).next() else {
                self.commands
                    .emit_note(format!("reply {} is cut off, or is not the JSON that was asked for", attempt + 1))?;
                continue;
            };
            let draft = DraftedSchema::marked(&answer.schema);
            match self.try_draft(start, &draft) {
                Ok(project) => {
                    answer
                        .not_drafted
                        .iter()
                        .try_for_each(|part| self.commands.emit_note(format!("not drafted: {}", tidy(part))))?;
                    return Ok(project);
                }
                Err(error) => {
                    self.commands.emit_note(format!(
                        "draft {} has {}",
                        attempt + 1,
                        counted(error.problems().len(), "problem")
                    ))?;
                    rejected = Some((draft.0, error));
                }
            }
        }
        let mut error = Error::of(
            ErrorKind::Model,
            format!(
                "the model gave no draft that runs in {}, so no project was written; raise --attempts, try another model, or leave out --policy and write the rules yourself",
                counted(attempts, "attempt")
            ),
        );
        if let Some((draft, problems)) = rejected {
            StagedFile::write_all(&[(folder.join(REJECTED), draft)], true)?;
            error.add(Error::new(format!(
                "{} has its last schema.yaml, with these problems:",
                folder.join(REJECTED).display()
            )));
            error.add(problems);
        }
        Err(error)
    }

    fn try_draft(&self, start: &ProjectScaffold, draft: &DraftedSchema) -> Result<ProjectScaffold> {
        // A draft may use the records that were made from an API, and no other file.
        let mut data = if start.is_stateful { start.data.clone() } else { Vec::new() };
        data.retain(|(name, _)| draft.0.contains(name));
        let lacking = draft.check(self.tools, &Vec::from_iter(data.iter().map(|(name, _)| name.as_str())))?;
        let project = ProjectScaffold { schema: draft.0.clone(), data, is_stateful: true };
        trial::run(&project)?;
        lacking.iter().try_for_each(|tool| self.commands.emit_note(format!("not drafted: the tool `{tool}`")))?;
        Ok(project)
    }
}
