//! Maps the values of a language's dialogues back to the values of the tables.

use foldhash::HashMap;

use super::slot_set::SlotId;
use super::{LocalValues, Schema, Service, SlotRef};
use crate::Str;

impl LocalValues {
    /// Whether the column of `slot` has the same values in this language as in the table.
    pub fn keeps(&self, slot: SlotId) -> bool {
        self.originals[slot].is_none()
    }

    /// The table's value for `local`, or `None` if `local` stands for several.
    pub fn original<'a>(&'a self, slot: SlotId, local: &'a Str) -> Option<&'a Str> {
        self.originals[slot].as_ref().and_then(|map| map.get(local)).map_or(Some(local), Option::as_ref)
    }
}

impl Schema {
    /// Records the value of each cell in `language`, so that its dialogues can be checked against the tables.
    pub(crate) fn add_language(&mut self, language: &Str, local: impl Fn(&Self, SlotRef, &Str) -> Str) {
        for service in 0..self.services.len() {
            let known = &self.services[service];
            let column = |slot: SlotId| {
                let values = if known.table.has(slot) { known.slots[slot].pool.listed() } else { &[] };
                let pairs = || values.iter().map(|value| (local(self, SlotRef { service, slot }, value), value));
                pairs().any(|(local, value)| local != *value).then(|| {
                    let mut map = HashMap::default();
                    for (local, value) in pairs() {
                        map.entry(local).and_modify(|original| *original = None).or_insert(Some(value.clone()));
                    }
                    map
                })
            };
            let originals = (0..known.slots.len()).map(column).collect();
            if self.services[service].localization(language).is_none() {
                self.services[service].localize(language, None, &[]);
            }
            self.services[service].local.push(LocalValues { language: language.clone(), originals });
        }
    }
}

impl Service {
    /// The mapping from `language` to the table's values, if the service has a table and the mapping was recorded.
    pub(crate) fn local_values(&self, language: &str) -> Option<&LocalValues> {
        self.local.iter().find(|local| self.table.len > 0 && local.language == language)
    }
}
