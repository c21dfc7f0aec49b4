//! Learns which values belong together: a subcategory and its category, or an address and its city.

use std::collections::{BTreeMap, BTreeSet};

use crate::Str;
use crate::nlu::LabelledTurn;
use crate::schema::hints::HINTS;
use crate::schema::{Schema, Service, SlotId};
use crate::seeds::induce::learned_pack::LearnedPack;

/// Adds `data.pairs` to the pack. Each pair has a value, and then the value of the broader slot that it goes with.
pub(super) fn learn_pairs(turns: &[LabelledTurn], schema: &Schema, learned: &mut LearnedPack) {
    for (id, service) in schema.services.iter().enumerate().filter(|(_, service)| service.policy.is_none()) {
        let (slots, mut number) = (|| 0..service.slots.len(), 0);
        let candidates = slots().flat_map(|slot| slots().map(move |parent| (slot, parent)));
        for (slot, parent) in candidates.filter(|&(slot, parent)| may_depend(service, slot, parent)) {
            let pairs = seen_pairs(turns, id, slot, parent);
            let values: BTreeSet<&Str> = pairs.iter().map(|(value, _)| value).collect();
            // A value with two broader values shows that the slots are independent.
            if values.len() < pairs.len() {
                continue;
            }
            for (value, parent_value) in &pairs {
                number += 1;
                for (slot, value) in [(slot, value), (parent, parent_value)] {
                    learned.data(&service.name, &format!("pairs.{number}.{}", service.slots[slot].name), [value]);
                }
            }
        }
    }
}

/// Whether the names of the slots suggest that each value of `slot` has one value of `parent`.
fn may_depend(service: &Service, slot: SlotId, parent: SlotId) -> bool {
    let (own, other) = (&service.slots[slot], &service.slots[parent]);
    let is_subclass = HINTS.subclass.without(&own.words).is_some_and(|words| words == other.words);
    let is_address = HINTS.address.fits(&own.words) && HINTS.city.fits(&other.words) && service.parameters.has(slot);
    slot != parent && !service.table.has(slot) && (is_subclass || is_address)
}

/// The values that `slot` and `parent` have at the same time in the seeds.
fn seen_pairs(turns: &[LabelledTurn], service: usize, slot: SlotId, parent: SlotId) -> BTreeSet<(Str, Str)> {
    let mut pairs = BTreeSet::new();
    for dialogue in turns.chunk_by(|a, b| a.dialogue == b.dialogue) {
        let mut values: BTreeMap<SlotId, &Str> = BTreeMap::new();
        for turn in dialogue {
            let items = turn.moves.iter().filter(|said| said.service == service).flat_map(|said| &said.items);
            let stated: BTreeMap<SlotId, &Str> = items
                .filter(|item| item.has_value())
                .map(|item| (item.slot, item.value.as_ref().unwrap_or(&item.said)))
                .collect();
            // After a change of the category, the earlier subcategory no longer counts.
            if values.get(&parent).zip(stated.get(&parent)).is_some_and(|(old, new)| old != new) {
                values.remove(&slot);
            }
            values.extend(stated);
            pairs.extend(values.get(&slot).zip(values.get(&parent)).map(|(&own, &other)| (own.clone(), other.clone())));
        }
    }
    pairs
}
