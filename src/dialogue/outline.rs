//! A dialogue as acts and values, before it has words.

use std::sync::Arc;

use super::act::{Act, Speaker, TemplateKey};
use super::goal::Goal;
use super::item::Item;
use super::record::{Refusal, ToolCall};
use super::situation::Situation;
use crate::Str;
use crate::schema::{DONTCARE, Intent, Service, SlotId};

/// A whole dialogue, and its goal.
#[derive(Clone, Debug)]
pub struct Outline {
    /// The goal, with each task's outcome.
    pub goal: Goal,
    /// The turns, the user's first.
    pub turns: Vec<Turn>,
}

/// What one speaker does before the other speaks.
#[derive(Clone, Debug)]
pub struct Turn {
    /// Who speaks.
    pub speaker: Speaker,
    /// The moves, in the order said.
    pub moves: Vec<Move>,
    /// After a user's turn, the state of each service in it, in the order of the moves.
    pub states: smallvec::SmallVec<[State; 1]>,
    /// The system's call of the service.
    pub call: Option<Call>,
    /// Every call of a stateful service, in order, with its real arguments and result.
    pub calls: Vec<ToolCall>,
    /// What the turn reacts to.
    pub situation: Situation,
}

impl Turn {
    /// A turn with no state and no call.
    pub fn new(speaker: Speaker, moves: Vec<Move>) -> Self {
        Self {
            speaker,
            moves,
            states: Default::default(),
            call: None,
            calls: Vec::new(),
            situation: Situation::default(),
        }
    }

    /// This turn as a reply to the moves `heard`, which followed the speaker's own moves `said`.
    pub(crate) fn after(self, said: &[Move], heard: &[Move]) -> Self {
        let situation =
            Situation::new(self.speaker, said.iter().flat_map(Move::acts), heard.iter().flat_map(Move::acts));
        Self { situation, ..self }
    }
}

/// A template key with its slots: what a speaker does in a sentence or two.
#[derive(Clone, Debug)]
pub struct Move {
    /// What is done.
    pub template_key: TemplateKey,
    /// The service's position in the schema.
    pub service: usize,
    /// The intent that is named, or else the active one.
    pub intent: usize,
    /// The slots, with their values.
    pub items: Vec<Item>,
    /// The number of results, for [`TemplateKey::Count`].
    pub count: usize,
    /// The rule that is broken, for [`TemplateKey::Deny`].
    pub refusal: Option<Arc<Refusal>>,
}

impl Move {
    /// A move about `intent` of `service`.
    pub fn new(template_key: TemplateKey, service: usize, intent: usize, items: Vec<Item>) -> Self {
        Self { template_key, service, intent, items, count: 0, refusal: None }
    }

    /// Its acts, without their slots.
    pub(crate) fn acts(&self) -> impl Iterator<Item = Act> + use<> {
        let key = self.template_key;
        key.acts().iter().copied().chain(key.item_act().filter(|_| !self.items.is_empty()))
    }
}

/// Slots and their canonical values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Values(pub Vec<(SlotId, Str)>);

impl Values {
    /// The value of `slot`, which may be `dontcare`.
    pub fn get(&self, slot: SlotId) -> Option<&Str> {
        self.0.iter().find(|(known, _)| *known == slot).map(|(_, value)| value)
    }

    /// The value of `slot`, unless it is `dontcare`.
    pub fn definite(&self, slot: SlotId) -> Option<&Str> {
        self.get(slot).filter(|value| *value != DONTCARE)
    }

    /// The value that a call of `intent` gives to `slot`: this one, or the default if there is none here.
    pub(crate) fn argument<'a>(&'a self, intent: &'a Intent, slot: SlotId) -> Option<&'a Str> {
        self.get(slot).map_or_else(|| intent.default(slot), |value| (value != DONTCARE).then_some(value))
    }

    /// The parameters for a call of `intent`, from these values and the intent's defaults.
    pub fn arguments(&self, intent: &Intent) -> Self {
        Self(intent.parameters().filter_map(|slot| Some((slot, self.argument(intent, slot)?.clone()))).collect())
    }

    /// Sets all the values of `other`.
    pub(crate) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(slot, value)| self.set(*slot, value.clone()));
    }

    /// Sets the value of `slot`, and replaces any earlier one.
    pub fn set(&mut self, slot: SlotId, value: Str) {
        match self.0.iter_mut().find(|(known, _)| *known == slot) {
            Some((_, old)) => *old = value,
            None => self.0.push((slot, value)),
        }
    }
}

/// What the user has asked of one service so far.
#[derive(Clone, Debug, Default)]
pub struct State {
    /// The active intent.
    pub intent: Option<usize>,
    /// The values that the user has stated or agreed to.
    pub values: Values,
}

/// A call of a service.
#[derive(Clone, Debug)]
pub struct Call {
    /// The intent called.
    pub intent: usize,
    /// Its parameters.
    pub parameters: Values,
    /// Its results.
    pub results: Vec<CallResult>,
}

/// One result: a row of the table, values of its own, or both.
#[derive(Clone, Debug, Default)]
pub struct CallResult {
    /// The row of the service's table. A backend of your own can leave it out.
    pub row: Option<u32>,
    /// The other values. They take precedence over the cells of the row.
    pub own: Values,
}

impl CallResult {
    /// The value of `slot`, unless it is unknown.
    pub fn get<'a>(&'a self, service: &'a Service, slot: SlotId) -> Option<&'a Str> {
        self.own.get(slot).or_else(|| service.table.cell(self.row?, slot))
    }
}
