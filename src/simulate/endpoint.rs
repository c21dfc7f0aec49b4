//! An assistant behind an OpenAI-compatible endpoint.

use std::sync::Arc;

use serde_json::{Value, json};

use super::agent::{Agent, AgentError, AgentTurn, tool_message};
use crate::model::{MAX_REPLY, Message, MessageRole, ModelClient, Refused, ReplyShape, Request};
use crate::random::mix_text;

/// The token limit of a reply if the model's context is too short for [`MAX_REPLY`].
const MIN_REPLY: u32 = 1024;

/// Asks a model that [`ModelClient::open_agent`] has opened, until it writes a message with no tool call.
pub(crate) struct EndpointAgent {
    pub model: Arc<ModelClient>,
    pub reasoning_tokens: u32,
}

impl EndpointAgent {
    fn next_message(&self, turn: &AgentTurn) -> Result<Value, AgentError> {
        let encoded = |message: &Value| {
            let role = match message["role"].as_str() {
                Some("system") => MessageRole::System,
                Some("assistant") => MessageRole::Assistant,
                _ => MessageRole::User,
            };
            Message { role, content: message.to_string() }
        };
        let request = Request {
            messages: turn.messages.iter().map(encoded).collect(),
            shape: ReplyShape::Json(turn.tools.clone().into()),
            max_tokens: MIN_REPLY + self.reasoning_tokens,
            temperature: 0.0,
            candidates: 1,
            seed: mix_text(0, &turn.conversation),
            attempt: 0,
            // A resumed run then gives the same verdict for a conversation in which a request failed.
            divisible: true,
        };
        let reply = self
            .model
            .ask_with_margin(&request, MAX_REPLY - MIN_REPLY)
            .map_err(|stop| AgentError::Stop(stop.into()))?;
        let failed = |cause: &str| AgentError::Failed(cause.into());
        match (reply.candidates.first(), reply.refused) {
            (Some(candidate), _) if candidate.cut => Err(failed("its reply reached the token limit")),
            (Some(candidate), _) => {
                serde_json::from_str(&candidate.text).map_err(|_| failed("its server could not parse its reply"))
            }
            (None, Some(Refused::TooLong)) => Err(failed("the conversation does not fit its context")),
            (None, Some(Refused::Filtered)) => Err(failed("a content filter blocked the request")),
            (None, _) => Err(failed("the request failed or timed out, although its server answers other requests")),
        }
    }
}

/// Some servers leave a model's calls in its text as JSON: each between `<tool_call>` tags, or one as the whole text.
/// This adds them to the message as real calls.
fn add_written_calls(message: &mut Value) {
    let call = |text: &str| {
        let text = text.split("</tool_call>").next().unwrap_or_default();
        let function = serde_json::from_str::<Value>(text).unwrap_or_default();
        let arguments = match &function["arguments"] {
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        let name = function["name"].as_str().unwrap_or(text.trim());
        json!({"type": "function", "function": {"name": name, "arguments": arguments}})
    };
    let content = message["content"].as_str().unwrap_or_default();
    let is_call = |whole: Value| whole["name"].is_string() && whole["arguments"].is_object();
    let written: Vec<Value> = match serde_json::from_str(content).is_ok_and(is_call) {
        true => vec![call(content)],
        false => content.split("<tool_call>").skip(1).map(call).collect(),
    };
    if !written.is_empty() && message["tool_calls"][0].is_null() {
        message["tool_calls"] = written.into();
    }
}

impl Agent for EndpointAgent {
    fn respond(&self, mut turn: AgentTurn) -> Result<String, AgentError> {
        loop {
            let mut message = self.next_message(&turn)?;
            add_written_calls(&mut message);
            let Some(calls) = message["tool_calls"].as_array_mut().filter(|calls| !calls.is_empty()) else {
                return Ok(message["content"].as_str().unwrap_or_default().into());
            };
            let mut results = Vec::new();
            for (number, call) in calls.iter_mut().enumerate() {
                let arguments = match &call["function"]["arguments"] {
                    Value::String(text) if text.trim().is_empty() => json!({}),
                    Value::String(text) => serde_json::from_str(text).unwrap_or_else(|_| json!(text)),
                    // Some servers give the arguments as an object, and not as its text.
                    other => other.clone(),
                };
                let result = turn.call(call["function"]["name"].as_str().unwrap_or_default(), &arguments)?;
                if let Some(call) = call.as_object_mut().filter(|call| !call.contains_key("id")) {
                    call.insert("id".into(), json!(format!("t{:04}c{number:03}", turn.messages.len())));
                }
                results.push(tool_message(&call["id"], &result));
            }
            // The message goes back unchanged, because some servers require the reasoning that it holds.
            turn.messages.push(message);
            turn.messages.append(&mut results);
        }
    }
}
