//! Lists the values of a slot, and joins the spellings of one value.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::inputs::MappingInputs;
use super::sheet::SlotChoices;
use super::{MappingEntry, MappingSource, SlotMapping, is_worded};
use crate::Str;
use crate::localize::spellings::{SpellingIndex, SpellingMatch};
use crate::localize::survey::respelled;
use crate::nlg::PackRow;
use crate::schema::{SlotRef, Type};
use crate::seeds::ValueKind;

/// Who vouches for a spelling, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SpellingSource {
    Schema,
    Database,
    Pack,
    /// Somebody typed it.
    Typed,
}

/// `packed` has the pack's rows for each value, and `reviewed` the sheet's.
pub(super) fn group(
    inputs: &MappingInputs<'_>,
    at: SlotRef,
    packed: &BTreeMap<Str, Vec<PackRow>>,
    reviewed: &SlotChoices,
) -> SlotMapping {
    let slot = &inputs.schema.services[at.service].slots[at.slot];
    let seen = inputs.survey.values(at);
    let mut standings: HashMap<&Str, SpellingSource> =
        reviewed.keys().map(|value| (value, SpellingSource::Typed)).collect();
    standings.extend(seen.keys().map(|value| (value, SpellingSource::Typed)));
    if is_worded(slot) {
        standings.extend(packed.keys().map(|value| (value, SpellingSource::Pack)));
        standings
            .extend(seen.iter().filter(|(_, seen)| seen.returned).map(|(value, _)| (value, SpellingSource::Database)));
        let defaults = inputs.schema.services[at.service].intents.iter().filter_map(|intent| intent.default(at.slot));
        let listed = slot.allowed.iter().filter(|_| slot.categorical);
        standings.extend(listed.chain(defaults).map(|value| (value, SpellingSource::Schema)));
    }
    let count = |value: &Str| seen.get(value).map_or(0, |seen| seen.count);
    let mut order: Vec<(&Str, SpellingSource)> = standings.into_iter().collect();
    order.sort_by_key(|&(value, standing)| (standing, std::cmp::Reverse(count(value)), value));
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
            let standings: Vec<SpellingSource> = order.iter().map(|(_, standing)| *standing).collect();
            let people = ValueKind::of(&inputs.schema.services[at.service], slot) == Some(ValueKind::Person);
            values.match_spellings(&standings, people, packed, reviewed);
        }
        Type::Identifier => {}
        _ => values.entries.iter_mut().for_each(|entry| read(entry, inputs, at)),
    }
    values.follow(reviewed);
    values
}

/// A quantity needs no decision if it can be read.
fn read(entry: &mut MappingEntry, inputs: &MappingInputs<'_>, at: SlotRef) {
    let slot = &inputs.schema.services[at.service].slots[at.slot];
    if let Some(usual) = respelled(slot, &entry.value, inputs.numbers, inputs.schema.today) {
        (entry.ground, entry.same_as) = (MappingSource::Kept, Some(usual).filter(|usual| *usual != entry.value));
    }
}

impl SlotMapping {
    /// Each value meets those that stand before it.
    fn match_spellings(
        &mut self,
        standings: &[SpellingSource],
        people: bool,
        packed: &BTreeMap<Str, Vec<PackRow>>,
        reviewed: &SlotChoices,
    ) {
        let mut spellings = SpellingIndex::default();
        for (at, &standing) in standings.iter().enumerate() {
            let value = self.entries[at].value.clone();
            if let Some(row) = reviewed.get(&value) {
                if row.same_as.is_empty() {
                    spellings.add(at, &value);
                }
                continue;
            }
            // A pack that has entries for both holds them to be two values.
            let both_packed =
                |other: usize| packed.contains_key(&self.entries[other].value) && packed.contains_key(&value);
            if let Some((likeness, other)) = spellings.closest(&value).filter(|(_, other)| !both_packed(*other)) {
                self.meet([at, other], likeness, standing, people);
            }
            match self.entries[at].same_as {
                Some(_) => self.entries[at].ground = MappingSource::Spelling,
                None => spellings.add(at, &value),
            }
        }
    }

    /// Joins the value at `at` to the `other`, or marks the two. Names of `people` that differ by a
    /// letter are two people.
    fn meet(&mut self, [at, other]: [usize; 2], likeness: SpellingMatch, standing: SpellingSource, people: bool) {
        let (value, usual) = (self.entries[at].value.clone(), self.entries[other].value.clone());
        let (typed, pack_alone) =
            (standing == SpellingSource::Typed, standing == SpellingSource::Pack && self.entries[at].count == 0);
        let joins =
            likeness == SpellingMatch::Same || likeness == SpellingMatch::Slip && (typed || pack_alone) && !people;
        self.entries[at].same_as = joins.then(|| usual.clone());
        let (marked, doubt) = match (pack_alone, joins) {
            _ if likeness == SpellingMatch::Same => return,
            (true, true) => (other, format!("has the pack's entry for `{value}`; change it if that is another value")),
            (true, false) => (other, format!("may be the pack's `{value}`; if so, write that under same_as")),
            (false, true) => (at, format!("taken as a spelling of `{usual}`; clear same_as if it is another value")),
            _ if typed || likeness == SpellingMatch::Slip => {
                (at, format!("may be a spelling of `{usual}`; if so, write that under same_as"))
            }
            _ => return,
        };
        self.entries[marked].doubt = Some(doubt);
    }

    /// Takes the sheet's word on spellings, and counts each under its value too.
    fn follow(&mut self, reviewed: &SlotChoices) {
        for at in 0..self.entries.len() {
            let entry = &mut self.entries[at];
            if let Some(row) = reviewed.get(&entry.value).filter(|row| !row.same_as.is_empty()) {
                (entry.same_as, entry.ground, entry.doubt) = (Some(row.same_as.clone()), MappingSource::Spelling, None);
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
                    ground: MappingSource::Kept,
                    ..MappingEntry::default()
                });
            }
            self.entries[head].count += self.entries[at].count;
            self.entries[at].same_as = Some(usual);
        }
    }
}
