//! Which intents, slots, values and acts the dialogues have, and which they lack.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use serde::Serialize;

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

/// A service, and a name in it.
type Key = (Str, Str);

#[derive(Default)]
struct SlotCount {
    uses: u64,
    distinct: Distinct,
    /// The values that the schema lists.
    listed: HashMap<Str, u64>,
}

#[derive(Default)]
pub(super) struct CoverageCounter {
    has_schema: bool,
    intents: HashMap<Key, u64>,
    slots: HashMap<Key, SlotCount>,
    /// The key is whether the speaker is the user, and the act.
    acts: BTreeMap<(bool, Act), u64>,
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
            counter
                .intents
                .extend(service.intents.iter().map(|intent| ((service.name.clone(), intent.name.clone()), 0)));
            for slot in &service.slots {
                let listed = slot.allowed.iter().filter(|_| slot.categorical).map(|value| (value.clone(), 0)).collect();
                counter
                    .slots
                    .insert((service.name.clone(), slot.name.clone()), SlotCount { listed, ..SlotCount::default() });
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
            turn.frames.iter().for_each(|frame| self.add_frame(frame, turn.speaker));
            for (service, slot, value) in hashes::values(turn).collect::<BTreeSet<_>>() {
                let count = self.slots.entry((service.clone(), slot.clone())).or_default();
                count.distinct.add(mix_text(0, value));
                count.listed.get_mut(value).into_iter().for_each(|turns| *turns += 1);
            }
        }
    }

    fn add_frame(&mut self, frame: &Frame, speaker: Speaker) {
        let key = |name: &Str| (frame.service.clone(), name.clone());
        for action in &frame.actions {
            *self.acts.entry((speaker == Speaker::User, action.act)).or_default() += 1;
        }
        let slots = frame.actions.iter().filter(|action| action.act.is_about_slots()).map(|action| &action.slot);
        let in_state = frame.state.iter().flat_map(|state| &state.slot_values.0).map(|(slot, _)| slot);
        let slots: BTreeSet<&Str> = slots.chain(in_state).chain(frame.slots.iter().map(|span| &span.slot)).collect();
        slots
            .into_iter()
            .filter(|slot| !slot.is_empty())
            .for_each(|slot| self.slots.entry(key(slot)).or_default().uses += 1);
        let named =
            frame.actions.iter().filter(|action| action.act == Act::InformIntent).map(|action| action.subject());
        let intents: BTreeSet<&Str> = named.chain(frame.state.iter().map(|state| &state.active_intent)).collect();
        for intent in intents.into_iter().filter(|intent| !intent.is_empty() && *intent != NO_INTENT) {
            *self.intents.entry(key(intent)).or_default() += 1;
        }
    }

    pub fn figures(&self) -> Coverage {
        let name = |(service, name): &Key| format!("{service}.{name}");
        let values = self.slots.iter().flat_map(|(key, slot)| {
            slot.listed.iter().map(move |(value, count)| (format!("{}={value}", name(key)), *count))
        });
        let speaker = |user| role(if user { Speaker::User } else { Speaker::System });
        Coverage {
            has_schema: self.has_schema,
            intents: covered(self.intents.iter().map(|(key, count)| (name(key), *count))),
            slots: covered(self.slots.iter().map(|(key, slot)| (name(key), slot.uses))),
            values: covered(values),
            acts: covered(self.acts.iter().map(|((user, act), count)| (format!("{} {act}", speaker(*user)), *count))),
            distinct_values: covered(self.slots.iter().map(|(key, slot)| (name(key), slot.distinct.variety().unique)))
                .seen,
        }
    }
}
