//! Which intents, slots, values and acts the dialogues have, and which they lack.

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::Serialize;
use smallvec::SmallVec;

use super::counts::role;
use super::distinct::Distinct;
use crate::Str;
use crate::dialogue::record::{Dialogue, Frame, NO_INTENT};
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::eval::hashes;
use crate::random::mix_text;
use crate::schema::Schema;

/// The coverage of one kind of item, such as intents.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Covered {
    /// How often each occurs.
    pub seen: BTreeMap<Str, u64>,
    /// The items that could occur, but never do.
    pub missing: Vec<Str>,
}

/// What the dialogues cover. Names are `service.intent`, `service.slot` and `service.slot=value`.
#[derive(Clone, Debug, Serialize)]
pub struct Coverage {
    /// Whether there was a schema. Without one, only acts can be reported as missing.
    pub has_schema: bool,
    /// The user turns in which each intent is named or active.
    pub intents: Covered,
    /// The turns that have each slot in their acts or state.
    pub slots: Covered,
    /// The turns that have each value of a categorical slot in their acts or state.
    pub values: Covered,
    /// The acts of each speaker, as `user INFORM`.
    pub acts: Covered,
    /// How many different values each slot has.
    pub distinct_values: BTreeMap<Str, u64>,
}

#[derive(Default)]
struct SlotCount {
    uses: u64,
    distinct: Distinct,
    /// The values that the schema lists.
    listed: HashMap<Str, u64>,
}

#[derive(Default)]
struct ServiceCounts {
    intents: HashMap<Str, u64>,
    slots: HashMap<Str, SlotCount>,
}

#[derive(Default)]
pub(super) struct CoverageCounter {
    has_schema: bool,
    services: HashMap<Str, ServiceCounts>,
    /// The key is whether the speaker is the user, and the act.
    acts: HashMap<(bool, Act), u64>,
}

/// `items` without repeats. There are only a few.
fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> SmallVec<[T; 16]> {
    let mut kept = SmallVec::new();
    items.for_each(|item| {
        if !kept.contains(&item) {
            kept.push(item);
        }
    });
    kept
}

fn covered(counts: impl Iterator<Item = (String, u64)>) -> Covered {
    let (seen, missing): (BTreeMap<Str, u64>, _) =
        counts.map(|(name, count)| (name.into(), count)).partition(|(_, count)| *count > 0);
    Covered { seen, missing: missing.into_keys().collect() }
}

impl CoverageCounter {
    pub fn new(schema: Option<&Schema>) -> Self {
        let mut counter = Self { has_schema: schema.is_some(), ..Self::default() };
        for service in schema.iter().flat_map(|schema| &schema.services) {
            let counts = counter.services.entry(service.name.clone()).or_default();
            counts.intents.extend(service.intents.iter().map(|intent| (intent.name.clone(), 0)));
            for slot in &service.slots {
                let listed = slot.allowed.iter().filter(|_| slot.categorical).map(|value| (value.clone(), 0)).collect();
                counts.slots.insert(slot.name.clone(), SlotCount { listed, ..SlotCount::default() });
            }
        }
        for template_key in TemplateKey::ALL.iter().filter(|template_key| !template_key.is_stateful()) {
            let acts = template_key.acts().iter().copied().chain(template_key.item_act());
            counter.acts.extend(acts.map(|act| ((template_key.speaker() == Speaker::User, act), 0)));
        }
        counter
    }

    pub fn add(&mut self, dialogue: &Dialogue) {
        for turn in &dialogue.turns {
            for action in turn.actions() {
                *self.acts.entry((turn.speaker == Speaker::User, action.act)).or_default() += 1;
            }
            turn.frames.iter().for_each(|frame| self.services.entry(frame.service.clone()).or_default().add(frame));
        }
    }

    /// Adds the counts of `other`, which has the same schema.
    pub fn merge(&mut self, other: Self) {
        other.acts.into_iter().for_each(|(act, count)| *self.acts.entry(act).or_default() += count);
        for (service, ServiceCounts { intents, slots }) in other.services {
            let own = self.services.entry(service).or_default();
            intents.into_iter().for_each(|(intent, count)| *own.intents.entry(intent).or_default() += count);
            for (slot, SlotCount { uses, distinct, listed }) in slots {
                let own = own.slots.entry(slot).or_default();
                own.uses += uses;
                own.distinct.merge(distinct);
                listed.into_iter().for_each(|(value, count)| *own.listed.entry(value).or_default() += count);
            }
        }
    }

    pub fn figures(&self) -> Coverage {
        let intents = self.services.iter().flat_map(|(service, counts)| {
            counts.intents.iter().map(move |(intent, count)| (format!("{service}.{intent}"), *count))
        });
        let slots = self.services.iter().flat_map(|(service, counts)| {
            counts.slots.iter().map(move |(slot, count)| (format!("{service}.{slot}"), count))
        });
        let values = slots
            .clone()
            .flat_map(|(name, slot)| slot.listed.iter().map(move |(value, count)| (format!("{name}={value}"), *count)));
        let speaker = |user| role(if user { Speaker::User } else { Speaker::System });
        Coverage {
            has_schema: self.has_schema,
            intents: covered(intents),
            slots: covered(slots.clone().map(|(name, slot)| (name, slot.uses))),
            values: covered(values),
            acts: covered(self.acts.iter().map(|((user, act), count)| (format!("{} {act}", speaker(*user)), *count))),
            distinct_values: covered(slots.map(|(name, slot)| (name, slot.distinct.variety().unique))).seen,
        }
    }
}

impl ServiceCounts {
    fn add(&mut self, frame: &Frame) {
        let slots = frame.actions.iter().filter(|action| action.act.is_about_slots()).map(|action| &action.slot);
        let in_state = frame.state.iter().flat_map(|state| &state.slot_values.0).map(|(slot, _)| slot);
        let slots = slots.chain(in_state).chain(frame.slots.iter().map(|span| &span.slot));
        let values = distinct(hashes::frame_values(frame));
        for slot in distinct(slots.filter(|slot| !slot.is_empty())) {
            let count = self.slots.entry(slot.clone()).or_default();
            count.uses += 1;
            for (_, value) in values.iter().filter(|(of, _)| *of == slot) {
                count.distinct.add(mix_text(0, value));
                count.listed.get_mut(*value).into_iter().for_each(|turns| *turns += 1);
            }
        }
        let named =
            frame.actions.iter().filter(|action| action.act == Act::InformIntent).map(|action| action.subject());
        let intents = named.chain(frame.state.iter().map(|state| &state.active_intent));
        for intent in distinct(intents.filter(|intent| !intent.is_empty() && *intent != NO_INTENT)) {
            *self.intents.entry(intent.clone()).or_default() += 1;
        }
    }
}
