//! A slot with its value, as one move states it.

use std::sync::Arc;

use crate::Str;
use crate::schema::{Slot, SlotId, SlotRef};

/// A slot in a move.
#[derive(Clone, Debug, Default)]
pub struct Item {
    /// The slot.
    pub slot: SlotId,
    /// Its canonical value. A request has none.
    pub value: Str,
    /// Whether the value is a limit, as in "after six", and not an entity's own.
    pub bound: bool,
    /// Whether this answers the one question just asked.
    pub asked: bool,
    /// The slot by which the user may refer to the value.
    pub from: Option<SlotRef>,
    /// A value that the user says by mistake first.
    pub slip: Option<Str>,
    /// The members of a list, or the description by which the value is given.
    pub parts: Option<Arc<Parts>>,
}

/// What an item of a stateful service is made of.
#[derive(Debug)]
pub enum Parts {
    /// The members of a list, each an item of the same slot.
    List(Vec<Item>),
    /// The fields that describe the value, each an item of its own slot.
    Description(Vec<Item>),
}

impl Item {
    /// A plain statement of `value`.
    pub fn new(slot: SlotId, value: Str) -> Self {
        Self { slot, value, ..Self::default() }
    }

    /// A request for `slot`.
    pub fn request(slot: SlotId) -> Self {
        Self { slot, ..Self::default() }
    }

    /// A list of `members`. `known` is the slot at `slot`.
    pub(crate) fn list(known: &Slot, slot: SlotId, members: Vec<Item>) -> Self {
        let value = known.canonical_list(members.iter().map(|member| &member.value));
        Self { parts: Some(Arc::new(Parts::List(members))), ..Self::new(slot, value) }
    }

    /// A `value` that is given by these fields, or as it is if there are none.
    pub(crate) fn described(slot: SlotId, value: Str, fields: Vec<Item>) -> Self {
        Self { parts: (!fields.is_empty()).then(|| Arc::new(Parts::Description(fields))), ..Self::new(slot, value) }
    }

    /// Whether it is a list.
    pub fn is_list(&self) -> bool {
        matches!(self.parts.as_deref(), Some(Parts::List(_)))
    }

    /// The members of a list. Any other item is its own only member.
    pub fn members(&self) -> &[Item] {
        if let Some(Parts::List(members)) = self.parts.as_deref() { members } else { std::slice::from_ref(self) }
    }

    /// The fields by which its value is given, if it is described.
    pub fn description(&self) -> &[Item] {
        if let Some(Parts::Description(fields)) = self.parts.as_deref() { fields } else { &[] }
    }
}
