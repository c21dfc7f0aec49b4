//! The mapping: the local value and text for each value of a corpus, and where they came from.

mod decide;
mod group;
mod inputs;
mod pack_values;
pub(super) mod sheet;

use foldhash::HashMap;
use serde::Serialize;

use crate::nlg::{Pack, PackRow, escape};
use crate::schema::{Schema, Slot, SlotRef, Type, ValuePool};
use crate::{Error, Place, Result, Str};

pub(super) use inputs::MappingInputs;

/// Where the mapping of a value came from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum MappingSource {
    /// The value has no mapping.
    #[default]
    Missing,
    /// It is a spelling of another value.
    Spelling,
    Sheet,
    Pack,
    /// The same value in another slot.
    Elsewhere,
    /// It was drawn at random from the pack's local values.
    Drawn,
    /// It stays as it is.
    Kept,
}

/// A value of one slot.
#[derive(Clone, Default)]
struct MappingEntry {
    value: Str,
    /// How often it occurs in the labels.
    count: u64,
    /// The value of which it is a spelling.
    same_as: Option<Str>,
    /// Its rows for a pack: the local value, the words, and any other forms.
    rows: Vec<PackRow>,
    source: MappingSource,
    /// Why a person should review it.
    warning: Option<String>,
}

/// The form that a row of `values` gives.
fn form(row: &PackRow) -> &str {
    row.key.rsplit('.').next().unwrap_or_default()
}

fn local(rows: &[PackRow]) -> Option<&PackRow> {
    rows.iter().find(|row| form(row) == "local")
}

/// The base forms in `rows`, formatted for a spreadsheet cell.
fn words(rows: &[PackRow]) -> String {
    let mut seen = foldhash::HashSet::default();
    let texts = rows.iter().filter(|row| form(row) == "say").map(|row| row.text.as_str());
    texts.filter(|text| seen.insert(*text)).collect::<Vec<_>>().join(" | ")
}

/// The rows for a local value and its words, either of which may be empty.
fn rows_of(local: &str, words: &str, place: &Place) -> Vec<PackRow> {
    let said = words.split('|').map(|words| ("say", escape(words.trim())));
    let texts = said.chain([("local", local.to_owned())]).filter(|(_, text)| !text.is_empty());
    texts.map(|(form, text)| PackRow { key: form.into(), text, place: place.clone(), ..PackRow::default() }).collect()
}

/// Whether the values of `slot` are text, and not quantities or yes/no.
pub(super) fn has_text_values(slot: &Slot) -> bool {
    !slot.kind.is_ordered() && slot.kind != Type::YesNo
}

/// The entries of one slot.
#[derive(Default)]
struct SlotMapping {
    entries: Vec<MappingEntry>,
    positions: HashMap<Str, usize>,
}

impl SlotMapping {
    fn get(&self, value: &str) -> Option<&MappingEntry> {
        self.positions.get(value).map(|&at| &self.entries[at])
    }

    /// The entries that the corpus uses, without those that are a spelling of another.
    fn main_entries(&self) -> impl Iterator<Item = &MappingEntry> {
        self.entries.iter().filter(|entry| entry.count > 0 && entry.same_as.is_none())
    }
}

/// The counts of a mapping. Each distinct value of a slot counts once.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct MappingCounts {
    /// All values.
    pub values: u64,
    /// The values that are treated as a spelling of another.
    pub spellings: u64,
    /// The values whose local value was drawn at random.
    pub drawn: u64,
    /// The values that a person should review.
    pub doubtful: u64,
    /// The values that have no mapping.
    pub missing: u64,
}

pub(super) struct Mapping {
    /// By service and slot.
    slots: Vec<Vec<SlotMapping>>,
}

fn slot_refs(schema: &Schema) -> impl Iterator<Item = SlotRef> {
    let services = schema.services.iter().enumerate();
    services.flat_map(|(service, known)| (0..known.slots.len()).map(move |slot| SlotRef { service, slot }))
}

impl Mapping {
    fn of(&self, at: SlotRef) -> &SlotMapping {
        &self.slots[at.service][at.slot]
    }

    /// The usual spelling of `value`, and whether that has a mapping.
    pub fn usual<'a>(&'a self, at: SlotRef, value: &'a Str) -> (&'a Str, bool) {
        let usual = self.of(at).get(value).and_then(|entry| entry.same_as.as_ref()).unwrap_or(value);
        (usual, self.of(at).get(usual).is_none_or(|entry| entry.source != MappingSource::Missing))
    }

    /// The entries that a sheet shows: all that the corpus uses, except quantities that could be parsed.
    fn shown(&self, schema: &Schema) -> impl Iterator<Item = (SlotRef, &MappingEntry)> {
        slot_refs(schema).flat_map(move |at| {
            let worded = has_text_values(&schema.services[at.service].slots[at.slot]);
            let wanted =
                move |entry: &&MappingEntry| entry.count > 0 && (worded || entry.source != MappingSource::Kept);
            self.of(at).entries.iter().filter(wanted).map(move |entry| (at, entry))
        })
    }

    pub fn counts(&self, schema: &Schema) -> MappingCounts {
        let mut counts = MappingCounts::default();
        for (_, entry) in self.shown(schema) {
            counts.values += 1;
            counts.spellings += u64::from(entry.source == MappingSource::Spelling);
            counts.drawn += u64::from(entry.source == MappingSource::Drawn);
            counts.missing += u64::from(entry.source == MappingSource::Missing);
            counts.doubtful += u64::from(entry.warning.is_some());
        }
        counts
    }

    /// The mapping as a pack that overrides the pack of `language`. It is partial, because it covers only the values of
    /// the corpus.
    pub fn pack(&self, schema: &Schema, language: &Str) -> Pack {
        let mut pack = Pack::empty(language.clone(), Place { file: "the mapping".into(), line: 0 });
        pack.rows.push(PackRow { key: "partial".into(), text: "yes".into(), ..PackRow::default() });
        for at in slot_refs(schema) {
            let (service, slot) = (&schema.services[at.service], &schema.services[at.service].slots[at.slot]);
            for entry in self.of(at).main_entries().filter(|_| has_text_values(slot)) {
                let stays = entry.source == MappingSource::Kept && slot.kind != Type::Identifier;
                let kept = rows_of(if stays { &entry.value } else { "" }, "", &pack.place);
                pack.rows.extend(entry.rows.iter().chain(&kept).map(|row| {
                    let conditions = row.when.iter().filter(|condition| !condition.starts_with('=')).cloned();
                    PackRow {
                        service: Some(service.name.clone()),
                        key: smol_str::format_smolstr!("values.{}.{}", slot.name, form(row)),
                        when: conditions.chain([smol_str::format_smolstr!("={}", entry.value)]).collect(),
                        bundled: false,
                        ..row.clone()
                    }
                }));
            }
        }
        pack
    }

    /// Gives the slots of `schema` the values that the corpus uses.
    pub fn add_values_to(&self, schema: &mut Schema) {
        for at in slot_refs(schema).collect::<Vec<_>>() {
            let slot = &mut schema.services[at.service].slots[at.slot];
            let readable = |entry: &&MappingEntry| {
                has_text_values(slot) || slot.categorical && entry.source == MappingSource::Kept
            };
            let values: Vec<Str> =
                self.of(at).main_entries().filter(readable).map(|entry| entry.value.clone()).collect();
            let allowed: foldhash::HashSet<Str> = slot.allowed.iter().cloned().collect();
            slot.allowed.extend(values.iter().filter(|value| slot.categorical && !allowed.contains(*value)).cloned());
            slot.pool = ValuePool::List(values);
        }
    }

    /// Checks that no two values of a slot get the same local value, and that defaults are not mapped.
    fn check(&self, schema: &Schema) -> Result<()> {
        let mut problems = Error::default();
        for at in slot_refs(schema) {
            let (name, mut taken) = (schema.qualified(at), HashMap::<Str, &MappingEntry>::default());
            for entry in self.of(at).main_entries() {
                let (value, row) = (&entry.value, local(&entry.rows));
                let becomes = row.map_or(value.clone(), |row| crate::io::tidy(&row.text));
                if let Some(row) = row.filter(|_| becomes != *value && is_default(schema, at, value)) {
                    problems.add(row.place.error(format!(
                        "`{value}` is a default of `{name}`, which all languages share; give it words, and no local value"
                    )));
                }
                if let Some(other) = taken.insert(becomes.clone(), entry) {
                    problems.add(row.or(local(&other.rows)).map(|row| row.place.clone()).unwrap_or_default().error(format!(
                        "both `{}` and `{value}` of `{name}` become `{becomes}`; give each its own local value, or make one `same_as` the other in the mapping",
                        other.value
                    )));
                }
            }
        }
        problems.or(())
    }
}

fn is_default(schema: &Schema, at: SlotRef, value: &Str) -> bool {
    schema.services[at.service].intents.iter().any(|intent| intent.default(at.slot) == Some(value))
}
