//! Describes candidates by their fields, as in "the blue lamp", and finds those that fit a description.

use std::sync::Arc;

use super::{Candidate, RecordBackend, Selection};
use crate::dialogue::Item;
use crate::rules::{Json, Owner};
use crate::schema::{Facts, MAX_MEMBERS, SlotId, ValueSource};
use crate::{Result, Str};

/// The facts that a described item states.
pub(crate) fn facts_of(item: &Item) -> Facts {
    item.description().iter().flat_map(Item::members).map(|part| (part.slot, part.value.clone())).collect()
}

/// Adds to `given` those facts of `target` that tell it apart from `others`, as far as any do.
pub(crate) fn narrow<'f>(target: &Facts, mut given: Facts, others: impl Iterator<Item = &'f Facts>) -> Facts {
    let mut others: Vec<&Facts> = others.filter(|other| given.iter().all(|fact| other.contains(fact))).collect();
    while let Some((left, fact)) = target
        .iter()
        .map(|fact| (others.iter().filter(|other| other.contains(fact)).count(), fact))
        .min_by_key(|(left, _)| *left)
        && left < others.len()
    {
        others.retain(|other| other.contains(fact));
        given.push(fact.clone());
    }
    target.iter().filter(|fact| given.contains(fact)).cloned().collect()
}

impl RecordBackend<'_> {
    /// Everything by which `candidate` can be described.
    pub fn facts(&mut self, slot: SlotId, candidate: &Candidate) -> Result<Facts> {
        let Some(address) = self.constant_address(slot, candidate) else { return self.read_facts(slot, candidate) };
        let known_facts = &self.logic.slots[slot].known_facts;
        if let Some(facts) = known_facts.read().ok().and_then(|known| Some(known.get(&address)?.1.clone())) {
            return Ok(facts);
        }
        let facts = self.read_facts(slot, candidate)?;
        if let Ok(mut known) = known_facts.write() {
            // The cache holds the object too, so that no other can take its address.
            known.insert(address, (candidate.source.clone(), facts.clone()));
        }
        Ok(facts)
    }

    /// The address of `candidate`, if its facts are the same in every dialogue: it is part of an unchanged
    /// record, and its fields depend on nothing else.
    fn constant_address(&self, slot: SlotId, candidate: &Candidate) -> Option<usize> {
        let Json::Object(object) = &candidate.source else { return None };
        let Owner::Part(collection, key) = &object.owner else { return None };
        let is_unchanged = self.runtime.changed(0).all(|record| record != (*collection, key));
        let is_local = self.logic.slots[slot].fields.iter().all(|(_, expression)| expression.uses.is_empty());
        (is_unchanged && is_local).then(|| Arc::as_ptr(object).addr())
    }

    fn read_facts(&mut self, slot: SlotId, candidate: &Candidate) -> Result<Facts> {
        let mut facts = Facts::new();
        for (field, expression) in &self.logic.slots[slot].fields {
            let value = self.runtime.eval(expression, std::slice::from_ref(&candidate.source))?;
            for member in value.members().iter().take(MAX_MEMBERS) {
                let fact = (*field, self.plain_item(*field, member).map_err(|why| expression.place.error(why))?.value);
                if !fact.1.is_empty() && !facts.contains(&fact) {
                    facts.push(fact);
                }
            }
        }
        Ok(facts)
    }

    /// The facts of each candidate.
    pub fn all_facts(&mut self, slot: SlotId, candidates: &[Candidate]) -> Result<Vec<Facts>> {
        candidates.iter().map(|candidate| self.facts(slot, candidate)).collect()
    }

    /// The item that gives `value` by these facts, or by itself if there are none.
    pub fn described_item(&self, slot: SlotId, value: &Json, facts: &[(SlotId, Str)]) -> Item {
        let slots = &self.service.slots;
        let part = |facts: &[(SlotId, Str)]| {
            let mut members: Vec<Item> = facts.iter().map(|(field, value)| Item::new(*field, value.clone())).collect();
            if members.len() == 1 { members.remove(0) } else { Item::list(&slots[facts[0].0], facts[0].0, members) }
        };
        Item::described(slot, slots[slot].canonical(value), facts.chunk_by(|a, b| a.0 == b.0).map(part).collect())
    }

    /// The item that states `value` in full: an object by its fields, and anything else as it is.
    pub fn stated_item(&self, slot: SlotId, value: &Json) -> Item {
        let fact = |(name, value): &(Str, Json)| {
            self.service.slot(name).map(|field| (field, self.service.slots[field].canonical(value)))
        };
        let facts: Facts = value.fields().iter().filter_map(fact).filter(|(_, value)| !value.is_empty()).collect();
        self.described_item(slot, value, &facts)
    }

    /// Whether the slot's values are given by a description, which the assistant must resolve.
    pub fn is_described(&self, slot: SlotId) -> bool {
        let logic = &self.logic.slots[slot];
        matches!(logic.source, ValueSource::OneOf(_)) && !logic.fields.is_empty()
    }

    /// The item for a whole selection, from the items of its members.
    pub fn whole_item(&self, slot: SlotId, mut members: Vec<Item>) -> Item {
        let known = &self.service.slots[slot];
        if known.is_list() { Item::list(known, slot, members) } else { members.swap_remove(0) }
    }

    /// The item for `selection` in which `choose` picks the facts of each described member. It is
    /// given the member's facts and those of the other candidates. The slots before it must be bound.
    pub fn describe(
        &mut self,
        selection: &Selection,
        selections: &[Selection],
        mut choose: impl FnMut(&Facts, &[Facts]) -> Facts,
    ) -> Result<Item> {
        let (slot, parents) = (selection.slot, self.parents(selection.slot, selections));
        let mut members = Vec::with_capacity(selection.members.len());
        for (member, parent) in selection.members.iter().zip(parents.iter().cycle()) {
            if !self.is_described(slot) {
                members.push(self.stated_item(slot, &member.value));
                continue;
            }
            let mut others = self.candidates(slot, parent)?;
            others.retain(|other| other.value != member.value);
            let facts = choose(&self.facts(slot, member)?, &self.all_facts(slot, &others)?);
            members.push(self.described_item(slot, &member.value, &facts));
        }
        Ok(self.whole_item(slot, members))
    }

    /// The item that states `selection` by its values, with no description.
    pub fn state(&self, selection: &Selection) -> Item {
        let member = |member: &Candidate| match self.is_described(selection.slot) {
            true => self.described_item(selection.slot, &member.value, &[]),
            false => self.stated_item(selection.slot, &member.value),
        };
        self.whole_item(selection.slot, selection.members.iter().map(member).collect())
    }
}
