//! Asks a model for the kind, the results and the values of each tool.

use crate::Result;
use crate::commands::model::ModelOptions;
use crate::commands::runner::Commands;
use crate::model::{MAX_REPLY, ModelClient, ReplyShape, Request};
use crate::schema::{Tool, ToolAdvice};

/// One request for each tool.
pub(super) fn requests(tools: &[Tool], options: &ModelOptions) -> Result<Vec<Request>> {
    let (prompts, ask_settings) = (options.load_prompts()?, options.ask_settings());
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

/// The advice for each tool. It is empty where the model gave no usable answer.
pub(super) fn ask(
    commands: &Commands,
    tools: &[Tool],
    model: &ModelClient,
    options: &ModelOptions,
) -> Result<Vec<ToolAdvice>> {
    let mut all = Vec::new();
    for (tool, request) in tools.iter().zip(requests(tools, options)?) {
        let mut advice = None;
        for attempt in 0..options.ask_settings().attempts {
            // Values in other scripts take several times the tokens of English ones.
            let margin = MAX_REPLY.saturating_sub(request.max_tokens);
            let reply = model.ask_with_margin(&Request { attempt, ..request.clone() }, margin)?;
            if let Some(why) = reply.refused {
                commands.emit_note(format!("the prompt for `{}` was {why}", tool.name))?;
                break;
            }
            advice = reply.candidates.iter().find_map(|candidate| ToolAdvice::read(tool, &candidate.json()?));
            if advice.is_some() {
                break;
            }
        }
        if advice.is_none() {
            commands.emit_note(format!(
                "the model gave no usable draft of `{}`, so it keeps the guessed values",
                tool.name
            ))?;
        }
        all.push(advice.unwrap_or_default());
    }
    Ok(all)
}
