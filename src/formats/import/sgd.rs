//! Reads dialogues in the layout of the Schema-Guided Dialogue corpus, and in variants of it with missing keys or
//! other types.

use serde::Deserialize;
use serde_json::Value;

use crate::dialogue::record::{self, Action, Few, Span};
use crate::dialogue::{Act, Speaker};
use crate::{Pairs, Str};

#[derive(Deserialize)]
pub(super) struct Dialogue {
    #[serde(default)]
    dialogue_id: Value,
    language: Option<Str>,
    today: Option<Str>,
    #[serde(default)]
    services: Vec<Str>,
    turns: Vec<Turn>,
}

#[derive(Deserialize)]
struct Turn {
    speaker: Speaker,
    utterance: String,
    source: Option<Str>,
    frames: Vec<Frame>,
}

#[derive(Deserialize)]
struct Frame {
    service: Str,
    #[serde(default)]
    actions: Vec<LooseAction>,
    #[serde(default)]
    slots: Vec<LooseSpan>,
    state: Option<record::State>,
    service_call: Option<Call>,
    service_results: Option<Vec<Pairs<Value>>>,
    #[serde(default)]
    calls: Vec<record::ToolCall>,
    refusal: Option<Box<record::Refusal>>,
    #[serde(default)]
    descriptions: Vec<record::Description>,
}

#[derive(Deserialize)]
struct LooseAction {
    act: Str,
    slot: Option<Str>,
    values: Option<Vec<Value>>,
    canonical_values: Option<Vec<Value>>,
}

#[derive(Deserialize)]
struct LooseSpan {
    slot: Str,
    start: Option<i64>,
    exclusive_end: Option<i64>,
    copy_from: Option<Str>,
}

#[derive(Deserialize)]
struct Call {
    method: Str,
    #[serde(default)]
    parameters: Pairs<Value>,
}

/// A JSON scalar as text.
pub(super) fn text(value: &Value) -> Str {
    match value {
        Value::String(text) => text.into(),
        Value::Bool(yes) => if *yes { "True" } else { "False" }.into(),
        Value::Null => Str::default(),
        other => other.to_string().into(),
    }
}

pub(super) fn texts(pairs: Pairs<Value>) -> Pairs {
    pairs.0.into_iter().map(|(name, value)| (name, text(&value))).collect()
}

/// The act that SGD, M2M, MultiWOZ or ConvLab calls `name`. An unknown name gives `OTHER`.
pub(super) fn act(name: &str) -> Act {
    match crate::io::fold(name).as_str() {
        "bye" | "goodbye" => Act::Goodbye,
        "thank" | "thankyou" | "welcome" => Act::ThankYou,
        "greet" => Act::Greeting,
        "reqmore" => Act::ReqMore,
        "reqalts" => Act::RequestAlts,
        "recommend" => Act::Offer,
        "offerbook" => Act::OfferIntent,
        "nooffer" | "nobook" => Act::NotifyFailure,
        "book" | "offerbooked" => Act::NotifySuccess,
        _ => serde_json::from_value(name.trim().to_uppercase().into()).unwrap_or(Act::Other),
    }
}

/// The services of the frames, in the order in which they come up.
pub(crate) fn services(turns: &[record::Turn], mut listed: Vec<Str>) -> Vec<Str> {
    for frame in turns.iter().flat_map(|turn| &turn.frames) {
        if !listed.contains(&frame.service) {
            listed.push(frame.service.clone());
        }
    }
    listed
}

pub(super) fn read(dialogue: Dialogue) -> record::Dialogue {
    let list = |values: Option<Vec<Value>>| values.iter().flatten().map(text).collect::<Few<Str>>();
    let offset = |at: Option<i64>| at.map(|at| at.max(0) as usize);
    let frame = |frame: Frame| record::Frame {
        service: frame.service,
        actions: Vec::from_iter(frame.actions.into_iter().map(|action| Action {
            act: act(&action.act),
            slot: action.slot.unwrap_or_default(),
            values: list(action.values),
            canonical_values: list(action.canonical_values),
        })),
        slots: Vec::from_iter(frame.slots.into_iter().map(|span| Span {
            slot: span.slot,
            start: offset(span.start),
            exclusive_end: offset(span.exclusive_end),
            copy_from: span.copy_from,
            ..Span::default()
        })),
        state: frame.state,
        calls: frame.calls,
        refusal: frame.refusal,
        descriptions: frame.descriptions,
        service_call: frame
            .service_call
            .map(|call| record::Call { method: call.method, parameters: texts(call.parameters) }),
        service_results: frame.service_results.map(|rows| rows.into_iter().map(texts).collect()),
    };
    let turn = |turn: Turn| record::Turn {
        source: turn.source,
        ..record::Turn::new(turn.speaker, turn.utterance, turn.frames.into_iter().map(frame).collect())
    };
    let turns: Vec<record::Turn> = dialogue.turns.into_iter().map(turn).collect();
    record::Dialogue {
        language: dialogue.language,
        today: dialogue.today,
        ..record::Dialogue::new(text(&dialogue.dialogue_id), services(&turns, dialogue.services), turns)
    }
}
