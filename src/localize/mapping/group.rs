//! Lists the values of a slot, and joins the spellings of one value.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::inputs::MappingInputs;
use super::sheet::SlotChoices;
use super::{MappingEntry, MappingSource, SlotMapping, has_text_values};
use crate::Str;
use crate::localize::spellings::{SpellingIndex, SpellingMatch};
use crate::localize::survey::respelled;
use crate::nlg::PackRow;
use crate::schema::{SlotRef, Type};
use crate::seeds::ValueKind;

/// Where a spelling was found, the most reliable source first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SpellingSource {
    Schema,
    Database,
    Pack,
    /// Somebody typed it.
    Typed,
}

/// Builds the entries of one slot. `pack_values` has the pack's rows for each value, and `reviewed` the sheet's.
pub(super) fn group(
    inputs: &MappingInputs<'_>,
    at: SlotRef,
    pack_values: &BTreeMap<Str, Vec<PackRow>>,
    reviewed: &SlotChoices,
) -> SlotMapping {
    let slot = &inputs.schema.services[at.service].slots[at.slot];
    let seen = inputs.survey.values(at);
    let mut spelling_sources: HashMap<&Str, SpellingSource> =
        reviewed.keys().map(|value| (value, SpellingSource::Typed)).collect();
    spelling_sources.extend(seen.keys().map(|value| (value, SpellingSource::Typed)));
    if has_text_values(slot) {
        spelling_sources.extend(pack_values.keys().map(|value| (value, SpellingSource::Pack)));
        spelling_sources
            .extend(seen.iter().filter(|(_, seen)| seen.returned).map(|(value, _)| (value, SpellingSource::Database)));
        let defaults = inputs.schema.services[at.service].intents.iter().filter_map(|intent| intent.default(at.slot));
        let listed = slot.allowed.iter().filter(|_| slot.categorical);
        spelling_sources.extend(listed.chain(defaults).map(|value| (value, SpellingSource::Schema)));
    }
    let count = |value: &Str| seen.get(value).map_or(0, |seen| seen.count);
    let mut order: Vec<(&Str, SpellingSource)> = spelling_sources.into_iter().collect();
    order.sort_by_key(|&(value, spelling_source)| (spelling_source, std::cmp::Reverse(count(value)), value));
    let entry = |&(value, _): &(&Str, SpellingSource)| MappingEntry {
        value: value.clone(),
        count: count(value),
        ..MappingEntry::default()
    };
    let mut values = SlotMapping {
        entries: order.iter().map(entry).collect(),
        positions: order.iter().enumerate().map(|(position, (value, _))| ((*value).clone(), position)).collect(),
    };
    match slot.kind {
        Type::Text | Type::Category => {
            let spelling_sources: Vec<SpellingSource> =
                order.iter().map(|(_, spelling_source)| *spelling_source).collect();
            let people = ValueKind::of(&inputs.schema.services[at.service], slot) == Some(ValueKind::Person);
            values.match_spellings(&spelling_sources, people, pack_values, reviewed);
        }
        Type::Identifier => {}
        _ => values.entries.iter_mut().for_each(|entry| parse_quantity(entry, inputs, at)),
    }
    values.apply_same_as(reviewed);
    values
}

/// A quantity needs no mapping if it can be parsed.
fn parse_quantity(entry: &mut MappingEntry, inputs: &MappingInputs<'_>, at: SlotRef) {
    let slot = &inputs.schema.services[at.service].slots[at.slot];
    if let Some(usual) = respelled(slot, &entry.value, inputs.numbers, inputs.schema.today) {
        (entry.source, entry.same_as) = (MappingSource::Kept, Some(usual).filter(|usual| *usual != entry.value));
    }
}

impl SlotMapping {
    /// Compares each value with the values before it.
    fn match_spellings(
        &mut self,
        spelling_sources: &[SpellingSource],
        people: bool,
        pack_values: &BTreeMap<Str, Vec<PackRow>>,
        reviewed: &SlotChoices,
    ) {
        let mut spellings = SpellingIndex::default();
        for (at, &spelling_source) in spelling_sources.iter().enumerate() {
            let value = self.entries[at].value.clone();
            if let Some(row) = reviewed.get(&value) {
                if row.same_as.is_empty() {
                    spellings.add(at, &value);
                }
                continue;
            }
            // If the pack has an entry for each, they are different values.
            let both_packed =
                |other: usize| pack_values.contains_key(&self.entries[other].value) && pack_values.contains_key(&value);
            if let Some((similarity, other)) = spellings.closest(&value).filter(|(_, other)| !both_packed(*other)) {
                self.join_or_mark([at, other], similarity, spelling_source, people);
            }
            match self.entries[at].same_as {
                Some(_) => self.entries[at].source = MappingSource::Spelling,
                None => spellings.add(at, &value),
            }
        }
    }

    /// Makes the value at `at` a spelling of `other`, or marks one of them for review. Names of `people` that differ by
    /// one letter are different people.
    fn join_or_mark(
        &mut self,
        [at, other]: [usize; 2],
        similarity: SpellingMatch,
        spelling_source: SpellingSource,
        people: bool,
    ) {
        let (value, usual) = (self.entries[at].value.clone(), self.entries[other].value.clone());
        let (typed, pack_alone) = (
            spelling_source == SpellingSource::Typed,
            spelling_source == SpellingSource::Pack && self.entries[at].count == 0,
        );
        let joins =
            similarity == SpellingMatch::Same || similarity == SpellingMatch::Typo && (typed || pack_alone) && !people;
        self.entries[at].same_as = joins.then(|| usual.clone());
        let (marked, warning) = match (pack_alone, joins) {
            _ if similarity == SpellingMatch::Same => return,
            (true, true) => (other, format!("has the pack's entry for `{value}`; change it if that is another value")),
            (true, false) => (other, format!("may be the pack's `{value}`; if so, write that under same_as")),
            (false, true) => (at, format!("taken as a spelling of `{usual}`; clear same_as if it is another value")),
            _ if typed || similarity == SpellingMatch::Typo => {
                (at, format!("may be a spelling of `{usual}`; if so, write that under same_as"))
            }
            _ => return,
        };
        self.entries[marked].warning = Some(warning);
    }

    /// Applies the sheet's `same_as` column, and adds the count of each spelling to its value.
    fn apply_same_as(&mut self, reviewed: &SlotChoices) {
        for at in 0..self.entries.len() {
            let entry = &mut self.entries[at];
            if let Some(row) = reviewed.get(&entry.value).filter(|row| !row.same_as.is_empty()) {
                (entry.same_as, entry.source, entry.warning) =
                    (Some(row.same_as.clone()), MappingSource::Spelling, None);
            }
        }
        for at in 0..self.entries.len() {
            let Some(mut usual) = self.entries[at].same_as.clone() else { continue };
            // The sheet may point to a spelling that it does not list.
            if let Some(further) = self.get(&usual).and_then(|entry| entry.same_as.clone()) {
                usual = further;
            }
            let head = *self.positions.entry(usual.clone()).or_insert(self.entries.len());
            if head == self.entries.len() {
                self.entries.push(MappingEntry {
                    value: usual.clone(),
                    source: MappingSource::Kept,
                    ..MappingEntry::default()
                });
            }
            self.entries[head].count += self.entries[at].count;
            self.entries[at].same_as = Some(usual);
        }
    }
}
