//! What the customer and the judge know about one request of a goal.

use crate::Str;
use crate::backend::records::{Facts, facts_of};
use crate::dialogue::{CallResult, Ending, Item};
use crate::rules::{Arguments, Json};
use crate::schema::SlotId;

/// Something that a text can name by its value, or by the fields that describe it.
#[derive(Clone, Debug, Default)]
pub(in crate::simulate) struct Entity {
    pub id: Str,
    pub facts: Facts,
}

impl Entity {
    pub fn of(item: &Item) -> Self {
        Self { id: item.value.clone(), facts: facts_of(item) }
    }
}

/// What the customer wants for one slot.
#[derive(Clone, Debug)]
pub(in crate::simulate) struct Wanted {
    /// The value, described so that nothing else fits.
    pub item: Item,
    /// Whether the customer first gives a description that also fits something else.
    pub is_vague: bool,
    /// Whether the customer chooses it from a list that the assistant gives.
    pub is_offered: bool,
    pub members: Vec<Entity>,
    /// The other things in the records that the slot could take.
    pub distractors: Vec<Entity>,
}

impl Wanted {
    /// A value that the customer states as it is.
    pub fn plain(item: &Item) -> Self {
        let members = item.members().iter().map(Entity::of).collect();
        Self { item: item.clone(), is_vague: false, is_offered: false, members, distractors: Vec::new() }
    }
}

#[derive(Clone, Debug)]
pub(in crate::simulate) struct Step {
    pub service: usize,
    pub intent: usize,
    pub ending: Ending,
    pub wanted: Vec<Wanted>,
    /// The arguments of the call that carries the request out.
    pub arguments: Arguments,
    /// For a stateful service, the changed records after that call.
    pub state: Json,
    /// The rule by which the request is refused.
    pub rule: Option<Str>,
    /// The values that answer a lookup, or that explain a refusal.
    pub answer: Vec<Item>,
    /// The answers to the customer's further questions.
    pub details: Vec<Item>,
    /// For a search: its results, the one that the customer takes, and how many offers the customer turns down.
    pub results: Vec<CallResult>,
    pub chosen: usize,
    pub skips: usize,
}

impl Step {
    pub fn new(service: usize, intent: usize, ending: Ending) -> Self {
        Self {
            service,
            intent,
            ending,
            wanted: Vec::new(),
            arguments: Vec::new(),
            state: Json::Null,
            rule: None,
            answer: Vec::new(),
            details: Vec::new(),
            results: Vec::new(),
            chosen: 0,
            skips: 0,
        }
    }

    pub fn wanted(&self, slot: SlotId) -> Option<&Wanted> {
        self.wanted.iter().find(|wanted| wanted.item.slot == slot)
    }
}
