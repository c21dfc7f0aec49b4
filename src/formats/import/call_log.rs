//! Reads logs of real tool calls: one chat on each line, in the format of OpenAI's Chat Completions.

use std::path::Path;

use serde::Deserialize;

use super::jsonl::JsonLines;
use crate::dialogue::Speaker;
use crate::io::{fold, json_error};
use crate::schema::hints::HINTS;
use crate::{Json, Place, Result, Str};

/// One line of a log.
#[derive(Debug)]
pub(crate) struct LoggedChat {
    pub place: Place,
    /// The `user` of the request, which names the customer where the customer is signed in.
    pub user: Option<Str>,
    pub events: Vec<ChatEvent>,
    /// The first role that has words and is not known. Its messages are not among the events.
    pub unknown_role: Option<Str>,
}

#[derive(Debug)]
pub(crate) enum ChatEvent {
    Utterance(Speaker, String),
    Call(LoggedCall),
}

#[derive(Debug)]
pub(crate) struct LoggedCall {
    pub name: Str,
    /// An object, unless the model wrote something else.
    pub arguments: Json,
    /// What the tool returned, if the log has it.
    pub result: Option<Str>,
}

#[derive(Deserialize)]
struct Line {
    messages: Vec<Message>,
    user: Option<Json>,
}

#[derive(Deserialize)]
struct Message {
    role: Str,
    #[serde(default)]
    content: Json,
    tool_calls: Option<Vec<Call>>,
    tool_call_id: Option<Str>,
}

#[derive(Deserialize)]
struct Call {
    id: Option<Str>,
    function: Function,
}

#[derive(Deserialize)]
struct Function {
    name: Str,
    #[serde(default)]
    arguments: Json,
}

/// The speaker that a word such as `customer` or `agent` names.
pub(crate) fn speaker_named(word: &str) -> Option<Speaker> {
    let among = |names: &[String]| names.contains(&fold(word));
    among(&HINTS.user).then_some(Speaker::User).or(among(&HINTS.system).then_some(Speaker::System))
}

/// The text of a message, whose content may be a list of parts.
fn text(content: &Json) -> Str {
    let is_part = |part: &Json| part.get("type").is_some() && part.get("text").is_some();
    match content {
        Json::Null => Str::default(),
        Json::List(parts) if !parts.is_empty() && parts.iter().all(is_part) => {
            parts.iter().filter_map(|part| part.get("text")).map(Json::text).collect::<Vec<_>>().concat().into()
        }
        other => other.text(),
    }
}

impl Line {
    fn into_chat(self, place: Place) -> LoggedChat {
        // The id and the position of each call that has no result yet.
        let (mut events, mut open) = (Vec::new(), Vec::<(Option<Str>, usize)>::new());
        let mut unknown_role = None;
        for Message { role, content, tool_calls, tool_call_id } in self.messages {
            let content = text(&content);
            match fold(&role).as_str() {
                "tool" if !open.is_empty() => {
                    let (_, at) = open.remove(open.iter().position(|(id, _)| *id == tool_call_id).unwrap_or(0));
                    if let ChatEvent::Call(call) = &mut events[at] {
                        call.result = Some(content);
                    }
                }
                "system" | "developer" | "tool" | "function" => {}
                _ if content.trim().is_empty() => {}
                _ => match speaker_named(&role) {
                    Some(speaker) => events.push(ChatEvent::Utterance(speaker, content.into())),
                    None => unknown_role = unknown_role.or(Some(role)),
                },
            }
            for Call { id, function: Function { name, arguments } } in tool_calls.into_iter().flatten() {
                let arguments = match &arguments {
                    _ if text(&arguments).trim().is_empty() => Json::object([]),
                    Json::Text(written) => serde_json::from_str(written).unwrap_or(arguments),
                    _ => arguments,
                };
                open.push((id, events.len()));
                events.push(ChatEvent::Call(LoggedCall { name, arguments, result: None }));
            }
        }
        LoggedChat { place, user: self.user.as_ref().map(Json::text), events, unknown_role }
    }
}

/// The chats of the log at `path`, where `-` is standard input. A line that is no chat is an error,
/// after which reading goes on.
pub(crate) fn read_call_log(path: &Path) -> Result<impl Iterator<Item = Result<LoggedChat>> + use<>> {
    Ok(JsonLines::open(path)?.map(|read| {
        read.and_then(|(place, line)| match serde_json::from_slice::<Line>(&line) {
            Ok(line) => Ok(line.into_chat(place)),
            Err(error) if error.is_syntax() => Err(json_error(&place, &error)),
            Err(error) => Err(place
                .error(format!("this is no chat ({error}); put one object like {{\"messages\": [...]}} on each line"))),
        })
    }))
}
