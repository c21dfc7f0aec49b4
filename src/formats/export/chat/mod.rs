//! Messages with tool calls and their results, for fine-tuning an assistant at OpenAI or with a Hugging Face
//! chat template.

mod policy;
mod setup;
mod tools;

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::options::Format;
use super::writer::{Encoder, Encoding, buffer};
use crate::dialogue::record::{Dialogue, Frame, Turn};
use crate::dialogue::{Act, Speaker};
use crate::random::{self, Draw, Rng, mix_text};
use crate::schema::{IntentKind, Service};
use crate::{Json, Pairs, Str};

pub(crate) use setup::{ChatSetup, tools_file};
pub(crate) use tools::ToolSet;

pub(crate) use tools::result as typed_value;

pub(super) struct Chat {
    setup: ChatSetup,
    /// Whether the messages are for a Hugging Face chat template.
    for_template: bool,
}

#[derive(Serialize)]
struct Example<'a> {
    messages: Vec<Message>,
    tools: Vec<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parallel_tool_calls: Option<bool>,
}

#[derive(Default, Serialize)]
struct Message {
    role: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool_call_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool_calls: Option<[ToolCall; 1]>,
}

#[derive(Serialize)]
struct ToolCall {
    id: String,
    r#type: &'static str,
    function: Function,
}

/// The name comes first, because some chat templates write this object as it is.
#[derive(Serialize)]
struct Function {
    name: Str,
    arguments: Json,
}

fn said(role: &'static str, content: String) -> Message {
    Message { role, content: Some(content), ..Message::default() }
}

/// What a tool returns. It has everything that the assistant says next, so that the assistant invents nothing.
#[derive(Serialize)]
struct Returned {
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u64>,
    results: Vec<Pairs<Value>>,
}

/// The JSON text that the tool for the intent `method` returns, in a service with a table.
pub(crate) fn table_result(
    service: &Service,
    method: &str,
    rows: &[Pairs],
    count: Option<u64>,
    failed: bool,
) -> String {
    let changes = service.intent(method).is_some_and(|id| service.intents[id].kind == IntentKind::Transaction);
    // The rows have the same slots, so the type of each is found once.
    let mut types = Pairs::default();
    let mut typed_cell = |(slot, value): &(Str, Str)| {
        let json = types.get(slot).copied().unwrap_or_else(|| {
            types.0.push((slot.clone(), tools::result_type(service, slot)));
            types.0[types.0.len() - 1].1
        });
        (slot.clone(), tools::typed_or_text(json, value))
    };
    let typed = |row: &Pairs| row.0.iter().map(&mut typed_cell).collect();
    let status = changes.then_some(if failed { "failed" } else { "done" });
    serde_json::to_string(&Returned { status, count, results: rows.iter().map(typed).collect() })
        .expect("it is plain data")
}

fn returned(frame: &Frame, service: &Service, method: &str) -> String {
    let counted = frame.actions.iter().find(|action| action.act == Act::InformCount);
    let count = counted.and_then(|action| action.canonical().first()?.parse().ok());
    let rows = frame.service_results.as_deref().unwrap_or_default();
    table_result(service, method, rows, count, frame.has(Act::NotifyFailure))
}

/// Nine letters and digits, because some chat templates accept nothing else.
fn call_id(rng: &mut Rng) -> String {
    (0..9).filter_map(|_| char::from_digit(rng.below(36) as u32, 36)).collect()
}

impl Chat {
    pub fn new(format: Format, job: &Encoding<'_>) -> crate::Result<Self> {
        let for_template = format == Format::ChatHf;
        Ok(Self { setup: ChatSetup::new(job.schema, job.options, for_template)?, for_template })
    }

    /// The name, the arguments and the result of each call of a turn. A stateful service has the real
    /// ones, and any other has slots and values.
    fn calls(&self, turn: &Turn, job: &Encoding<'_>) -> Result<Vec<(&Str, Json, String)>, String> {
        let mut calls = Vec::new();
        for frame in &turn.frames {
            for call in &frame.calls {
                let name = self.setup.tool_set.check(&frame.service, call)?;
                calls.push((name, call.arguments.clone(), call.result.text().into()));
            }
            if let Some(call) = frame.service_call.as_ref().filter(|_| frame.calls.is_empty()) {
                let (name, arguments) = self.setup.tool_set.call(&frame.service, call)?;
                let result = returned(frame, job.service(&frame.service), &call.method);
                let arguments = Json::deserialize(arguments).map_err(|error| error.to_string())?;
                calls.push((name, arguments, result));
            }
        }
        Ok(calls)
    }

    fn messages(&self, dialogue: &Dialogue, rng: &mut Rng, job: &Encoding<'_>) -> Result<Vec<Message>, String> {
        let today = dialogue.today.as_deref().and_then(crate::schema::date);
        let services =
            dialogue.services.iter().filter_map(|name| job.schema.service(name)).map(|at| &job.schema.services[at]);
        let system = self.setup.system_message(today, services);
        let mut messages = Vec::from_iter((!system.is_empty()).then(|| said("system", system)));
        // There is nothing to learn from what follows the assistant's last turn.
        let last = dialogue.turns.iter().rposition(|turn| turn.speaker == Speaker::System);
        for turn in &dialogue.turns[..=last.ok_or("the system never speaks")?] {
            for (name, arguments, result) in self.calls(turn, job)? {
                let id = call_id(rng);
                // A template writes the arguments as JSON itself, and many read `content` in every message.
                let arguments = if self.for_template { arguments } else { Json::Text(arguments.text()) };
                let content = self.for_template.then(String::new);
                let function = Function { name: name.clone(), arguments };
                let tool_calls = Some([ToolCall { id: id.clone(), r#type: "function", function }]);
                messages.push(Message { role: "assistant", content, tool_calls, ..Message::default() });
                let name = self.for_template.then(|| name.clone());
                messages.push(Message { tool_call_id: Some(id), name, ..said("tool", result) });
            }
            messages
                .push(said(if turn.speaker == Speaker::User { "user" } else { "assistant" }, turn.utterance.clone()));
        }
        Ok(messages)
    }
}

impl Encoder for Chat {
    type Encoded = Vec<u8>;

    fn encode(&self, dialogue: Dialogue, job: &mut Encoding<'_>) -> io::Result<Option<Vec<u8>>> {
        let frames = || dialogue.turns.iter().flat_map(|turn| &turn.frames);
        let tells = |turn: &Turn| {
            turn.speaker == Speaker::System
                && turn.actions().any(|action| matches!(action.act, Act::Inform | Act::Offer | Act::NotifySuccess))
        };
        if frames().all(|frame| frame.service_call.is_none() && frame.calls.is_empty())
            && dialogue.turns.iter().any(tells)
        {
            return job
                .leave_out("the system gives results with no `service_call`, which would teach it to make them up");
        }
        let rng = &mut random::stream(&[job.options.seed, mix_text(0, &job.id)]);
        match self.messages(&dialogue, rng, job) {
            Ok(messages) => {
                let used = |service: &str| frames().any(|frame| frame.service == service);
                let tools = self.setup.tool_set.offered(used, job.options.extra_tools, rng);
                let parallel_tool_calls = (!self.for_template).then_some(false);
                let mut line = buffer();
                job.line(&mut line, &Example { messages, tools, parallel_tool_calls }).map(|()| Some(line))
            }
            Err(cause) => job.leave_out(cause),
        }
    }
}
