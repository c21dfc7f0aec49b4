//! A dialogue as acts and values, before it has words.

use std::sync::Arc;

use super::act::{Speaker, TemplateKey};
use super::goal::Goal;
use super::item::Item;
use super::record::{Refusal, ToolCall};
use crate::Str;
use crate::schema::{DONTCARE, Service, SlotId};

/// A whole dialogue, and the goal behind it.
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
}

impl Turn {
    /// A turn with no state and no call.
    pub fn new(speaker: Speaker, moves: Vec<Move>) -> Self {
        Self { speaker, moves, states: Default::default(), call: None, calls: Vec::new() }
    }
}

/// A cue with its slots.
#[derive(Clone, Debug)]
pub struct Move {
    /// What is done.
    pub template_key: TemplateKey,
    /// The service's position in the schema.
    pub service: usize,
    /// The intent that is named, or else the one under way.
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

    /// Gives `slot` its one value.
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
    /// What came back.
    pub results: Vec<CallResult>,
}

/// One result: a row of the table, and values that stand in for its cells or beside them.
#[derive(Clone, Debug, Default)]
pub struct CallResult {
    /// The row.
    pub row: Option<u32>,
    /// The other values.
    pub own: Values,
}

impl CallResult {
    /// The value of `slot`, unless it is unknown.
    pub fn get<'a>(&'a self, service: &'a Service, slot: SlotId) -> Option<&'a Str> {
        self.own.get(slot).or_else(|| service.table.cell(self.row?, slot))
    }
}
