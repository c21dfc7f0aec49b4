//! Reads from a logged call the values that a customer may have stated.

use std::path::Path;

use crate::dialogue::Speaker;
use crate::formats::{ChatEvent, LoggedCall, LoggedChat, read_call_log};
use crate::schema::{Service, SlotId, ValueSource};
use crate::{Json, Str};

/// Whether `path` is a file that starts with a chat in OpenAI's format.
pub(crate) fn is_call_log(path: &Path) -> bool {
    path.is_file() && read_call_log(path).is_ok_and(|mut chats| chats.next().is_some_and(|chat| chat.is_ok()))
}

pub(super) fn user_text(event: &ChatEvent) -> Option<&str> {
    if let ChatEvent::Utterance(Speaker::User, text) = event { Some(text) } else { None }
}

/// All that the users say in `chats`.
pub(crate) fn user_texts(chats: &[LoggedChat]) -> impl Iterator<Item = &str> {
    chats.iter().flat_map(|chat| &chat.events).filter_map(user_text)
}

/// The calls of `chat`, each with its position among the events.
pub(super) fn calls(chat: &LoggedChat) -> impl Iterator<Item = (usize, &LoggedCall)> {
    chat.events.iter().enumerate().filter_map(|(at, event)| match event {
        ChatEvent::Call(call) => Some((at, call)),
        ChatEvent::Utterance(..) => None,
    })
}

/// The service that has the most of the tools that `chat` calls, if any has one.
pub(crate) fn service_of(chat: &LoggedChat, services: &[Service]) -> Option<usize> {
    let known = |service: &Service| calls(chat).filter(|(_, call)| service.intent(&call.name).is_some()).count();
    let counts = services.iter().map(known).enumerate();
    counts.filter(|(_, count)| *count > 0).min_by_key(|(_, count)| std::cmp::Reverse(*count)).map(|(id, _)| id)
}

/// The result of `call` as JSON, or as a text if it is not JSON.
pub(super) fn result(call: &LoggedCall) -> Json {
    call.result.as_ref().map(|text| serde_json::from_str(text).unwrap_or(Json::Text(text.clone()))).unwrap_or_default()
}

/// Calls `visit` for `json` and for every value inside it.
pub(super) fn walk(json: &Json, visit: &mut impl FnMut(&Json)) {
    visit(json);
    match json {
        Json::List(members) => members.iter().for_each(|member| walk(member, visit)),
        _ => json.fields().iter().for_each(|(_, field)| walk(field, visit)),
    }
}

/// An argument of a call, or one member of it, for a slot that customers state.
pub(super) struct Argument {
    pub slot: SlotId,
    pub value: Str,
    /// If customers describe this slot's values: the texts of the objects in the results that have this id.
    pub descriptions: Vec<Str>,
}

/// The slot that a customer states for the parameter `name` of `intent`. A parameter that the assistant computes from
/// one slot stands for that slot.
fn stated_slot(service: &Service, intent: usize, name: &str) -> Option<SlotId> {
    let parameter = service.slot(name)?;
    let computed = service.logic.iter().flat_map(|logic| &logic.program.tools[intent].computed);
    let sources = computed.filter(|(slot, _)| *slot == parameter).map(|(_, expression)| expression.uses.slots).next();
    let slot = match sources {
        Some(bits) => (bits.count_ones() == 1).then(|| bits.trailing_zeros() as SlotId)?,
        None => parameter,
    };
    service.policy.as_ref().is_none_or(|policy| policy.stated.contains(&service.slots[slot].name)).then_some(slot)
}

/// The arguments of `call`, a call of `intent`. `results` are all the results of its chat.
pub(super) fn arguments(call: &LoggedCall, service: &Service, intent: usize, results: &[Json]) -> Vec<Argument> {
    let mut found = Vec::new();
    for (name, argument) in call.arguments.fields() {
        let Some(slot) = stated_slot(service, intent, name) else { continue };
        let is_described = service.logic.as_ref().map(|logic| &logic.slots[slot]).is_some_and(|slot| {
            matches!(slot.source, ValueSource::OneOf(_)) && !slot.fields.is_empty() && !slot.remembered
        });
        for id in argument.members().iter().filter(|member| matches!(member, Json::Text(_) | Json::Number(_))) {
            let mut descriptions = Vec::new();
            let mut describe = |object: &Json| {
                let fields = || object.fields().iter().map(|(_, field)| field);
                if is_described && fields().any(|field| field == id) {
                    descriptions.extend(fields().filter(|field| matches!(field, Json::Text(_))).map(Json::text));
                }
            };
            results.iter().for_each(|result| walk(result, &mut describe));
            descriptions.retain(|text| text.contains(char::is_alphabetic));
            found.push(Argument { slot, value: id.text(), descriptions });
        }
    }
    found
}
