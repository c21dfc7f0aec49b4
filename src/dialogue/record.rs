//! The record: a dialogue with its text, in the layout of the SGD corpus and with some further keys.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::act::{Act, Speaker};
use super::goal::{Firmness, Outcome, Profile};
use crate::rules::Json;
use crate::schema::Service;
use crate::{Pairs, Str};

/// The version of the record that this program writes.
pub const FORMAT: u32 = 1;
/// The most results that a call shows.
pub const MAX_RESULTS: usize = 10;
/// The active intent when there is none.
pub const NO_INTENT: &str = "NONE";

/// A list that usually has one member.
pub type Few<T> = SmallVec<[T; 1]>;

/// Adds `words` to the ways in which a value was said. A state lists the last three.
pub(crate) fn add_form(forms: &mut Few<Str>, words: &Str) {
    forms.retain(|form| form != words);
    if forms.len() == 3 {
        forms.remove(0);
    }
    forms.push(words.clone());
}

/// One line of a dialogue file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dialogue {
    /// Its name. Translations of one dialogue share it.
    pub dialogue_id: Str,
    /// The version of the record. Dialogues from elsewhere have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<u32>,
    /// Its language tag.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Str>,
    /// The day from which its relative dates count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub today: Option<Str>,
    /// The services that it uses.
    pub services: Vec<Str>,
    /// What the user wanted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    /// Choices that apply to the whole dialogue, such as formal or informal address.
    #[serde(default)]
    pub style: Pairs,
    /// Its turns.
    pub turns: Vec<Turn>,
    /// What a single-turn file says about its sentence, apart from the labels.
    #[serde(default, skip_serializing_if = "serde_json::Map::is_empty")]
    pub metadata: serde_json::Map<String, serde_json::Value>,
}

impl Dialogue {
    /// A dialogue that people wrote, with none of the keys of a generated one.
    pub fn new(dialogue_id: Str, services: Vec<Str>, turns: Vec<Turn>) -> Self {
        Self { dialogue_id, format: Some(FORMAT), services, turns, ..Self::default() }
    }

    /// Its line of JSON, with the line break.
    pub(crate) fn to_line(&self) -> Vec<u8> {
        let mut line = Vec::with_capacity(768 * self.turns.len());
        serde_json::to_writer(&mut line, self).expect("a record is plain data");
        line.push(b'\n');
        line
    }
}

/// A goal, with names in place of positions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    /// The goal in plain words.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub instruction: String,
    /// Its tasks.
    pub tasks: Vec<Task>,
    /// The user.
    pub profile: Profile,
    /// Who the user is in each stateful service.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub customers: Vec<Customer>,
}

/// The user as a customer of a stateful service.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Customer {
    /// The service.
    pub service: Str,
    /// The key of the customer's record, if the service has customers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<Str>,
    /// The records that the dialogue changes, by collection and key, as they are at its end.
    pub final_state: Json,
}

/// A [task](super::Task), with names in place of positions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields are those of the task")]
pub struct Task {
    pub service: Str,
    pub intents: Vec<Str>,
    pub constraints: Vec<Constraint>,
    pub requests: Vec<Str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fails_first: Option<Str>,
    pub outcome: Outcome,
}

/// A [constraint](super::Constraint), with names in place of positions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields are those of the constraint")]
pub struct Constraint {
    pub slot: Str,
    pub kind: Firmness,
    pub values: Few<Str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Str>,
}

/// One speaker's words and their labels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// Who speaks.
    pub speaker: Speaker,
    /// The words, in NFC.
    pub utterance: String,
    /// Where the words came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<Str>,
    /// The ids of the templates that were used.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wordings: Vec<Str>,
    /// The labels, by service.
    pub frames: Vec<Frame>,
}

impl Turn {
    /// A turn with no record of where its words came from.
    pub fn new(speaker: Speaker, utterance: String, frames: Vec<Frame>) -> Self {
        Self { speaker, utterance, source: None, wordings: Vec::new(), frames }
    }

    /// The actions of all its frames.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.frames.iter().flat_map(|frame| &frame.actions)
    }
}

/// The labels of a turn that concern one service.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// The service.
    pub service: Str,
    /// The acts.
    #[serde(default)]
    pub actions: Vec<Action>,
    /// Where the values are in the text, or what they refer to.
    #[serde(default)]
    pub slots: Vec<Span>,
    /// The state after a user's turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<State>,
    /// The system's call.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub service_call: Option<Call>,
    /// What the call returned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub service_results: Option<Vec<Pairs>>,
    /// Every call of a stateful service in this turn, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<ToolCall>,
    /// The rule by which the system refuses a request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<Box<Refusal>>,
    /// The values that the actions give by a description.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub descriptions: Vec<Description>,
}

/// A call of a stateful service, as the real tool takes and answers it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToolCall {
    /// The intent.
    pub name: Str,
    /// An object with its arguments.
    pub arguments: Json,
    /// What it returned.
    pub result: Json,
    /// Whether the result is an error.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub failed: bool,
}

/// Why a request is refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    /// The intent that was asked for.
    pub intent: Str,
    /// The name of the rule that it breaks.
    pub rule: Str,
    /// An object with the arguments that the rule depends on.
    pub arguments: Json,
}

/// How a speaker describes a value, such as "the blue lamp" for an item's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Description {
    /// The slot.
    pub slot: Str,
    /// The canonical value that is meant.
    pub value: Str,
    /// The fields that the words state, with their canonical values.
    pub fields: Pairs<Few<Str>>,
}

/// The words for a list in a state, from the words for its members.
pub(crate) fn join_members<'a>(members: impl IntoIterator<Item = &'a Str>) -> Str {
    members.into_iter().map(Str::as_str).collect::<Vec<_>>().join("; ").into()
}

impl Frame {
    /// The frame as the state sees it, if it has a list: each list is one value, and picking one
    /// member of a list changes nothing.
    pub(crate) fn with_whole_lists(&self, service: &Service) -> Option<Self> {
        let list = |action: &Action| {
            let slot = service.slot(&action.slot).map(|slot| &service.slots[slot]);
            slot.filter(|slot| slot.is_list() && !action.values.is_empty())
        };
        if service.policy.is_none() || !self.actions.iter().any(|action| list(action).is_some()) {
            return None;
        }
        let whole = |action: &Action| match list(action) {
            None => Some(action.clone()),
            Some(_) if action.act == Act::Select => None,
            Some(slot) => Some(Action::with(
                action.act,
                slot.name.clone(),
                join_members(&action.values),
                slot.canonical_list(action.canonical()),
            )),
        };
        let actions = self.actions.iter().filter_map(whole).collect();
        Some(Self { service: self.service.clone(), actions, state: self.state.clone(), ..Self::default() })
    }

    /// Whether it has `act`.
    pub fn has(&self, act: Act) -> bool {
        self.actions.iter().any(|action| action.act == act)
    }
}

/// An act with its slot and values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Action {
    /// The act.
    pub act: Act,
    /// The slot, `intent`, `count`, or nothing.
    #[serde(default)]
    pub slot: Str,
    /// What was said.
    #[serde(default)]
    pub values: Few<Str>,
    /// The same values in the form that the service takes.
    #[serde(default)]
    pub canonical_values: Few<Str>,
}

impl Action {
    /// An act with no slot.
    pub fn bare(act: Act) -> Self {
        Self { act, slot: Str::default(), values: Few::new(), canonical_values: Few::new() }
    }

    /// An act with one value.
    pub fn with(act: Act, slot: Str, said: Str, canonical: Str) -> Self {
        Self { act, slot, values: [said].into(), canonical_values: [canonical].into() }
    }

    /// The canonical values, or those said where a corpus gives none.
    pub fn canonical(&self) -> &[Str] {
        if self.canonical_values.is_empty() { &self.values } else { &self.canonical_values }
    }

    /// Its slot, or the intent that it names.
    pub(crate) fn subject(&self) -> &Str {
        let names_intent = matches!(self.act, Act::InformIntent | Act::OfferIntent);
        self.canonical().first().filter(|_| names_intent).unwrap_or(&self.slot)
    }
}

/// Where a value is in the text, in code points, or which slot it was taken from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Span {
    /// The slot.
    pub slot: Str,
    /// The first code point.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<usize>,
    /// The code point after the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exclusive_end: Option<usize>,
    /// The `service.slot` that the words refer to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copy_from: Option<Str>,
    /// The role that a single-turn file gives the value, such as `departure` for a city.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Str>,
    /// The group of values that a single-turn file puts it in, such as the first of two orders.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<Str>,
}

impl Span {
    /// A span over `range`.
    pub fn over(slot: Str, range: std::ops::Range<usize>) -> Self {
        Self { slot, start: Some(range.start), exclusive_end: Some(range.end), ..Self::default() }
    }

    /// The bytes of `text` that it covers, if it lies within the text and is not empty.
    pub fn bytes(&self, text: &str) -> Option<std::ops::Range<usize>> {
        let (start, end) = self.start.zip(self.exclusive_end).filter(|(start, end)| start < end)?;
        if text.is_ascii() {
            return (end <= text.len()).then_some(start..end);
        }
        let mut offsets = text.char_indices().map(|(offset, _)| offset).chain([text.len()]);
        Some(offsets.nth(start)?..offsets.nth(end - start - 1)?)
    }
}

/// What the user has asked of a service so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// The active intent, or `NONE`.
    #[serde(default)]
    pub active_intent: Str,
    /// The slots asked about in this turn.
    #[serde(default)]
    pub requested_slots: Vec<Str>,
    /// Each slot's value: as it was said, or the schema's for a categorical slot.
    #[serde(default)]
    pub slot_values: Pairs<Few<Str>>,
    /// Each slot's value as the service takes it.
    #[serde(default)]
    pub canonical_values: Pairs,
}

/// A call of a service.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    /// The intent.
    pub method: Str,
    /// Its canonical parameters.
    pub parameters: Pairs,
}
