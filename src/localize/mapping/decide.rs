//! Chooses each local value from, in order: the sheet, the pack, the same value in another slot, or a random draw.

use foldhash::{HashMap, HashSet};

use super::group::group;
use super::inputs::MappingInputs;
use super::pack_values::PackValues;
use super::sheet::{SheetChoice, SlotChoices};
use super::{
    Mapping, MappingEntry, MappingSource, SlotMapping, has_text_values, is_default, local, rows_of, slot_refs, words,
};
use crate::localize::spellings::key;
use crate::nlg::PackRow;
use crate::random::{self, Draw, mix_text};
use crate::schema::{Slot, SlotRef, Type};
use crate::seeds::{Samples, ValueKind};
use crate::{Place, Result, Str};

/// A draw uses only this many values at the front of a list, because packs list local places before foreign ones.
const DRAW_WINDOW: usize = 20;

/// The mapping that a value already has in some slot.
struct EarlierChoice {
    at: SlotRef,
    rows: Vec<PackRow>,
    drawn: bool,
}

struct MappingBuilder<'a> {
    inputs: &'a MappingInputs<'a>,
    /// By service and slot.
    pack_values: Vec<Vec<PackValues>>,
    /// By the value's key.
    earlier_choices: HashMap<String, Vec<EarlierChoice>>,
    /// The keys of the values that some slot keeps.
    kept: HashSet<String>,
    /// The keys of all values, and of all local values and their words, none of which may be drawn.
    taken: HashSet<String>,
}

impl Mapping {
    pub fn new(inputs: &MappingInputs<'_>) -> Result<Self> {
        let (schema, none) = (inputs.schema, SlotChoices::new());
        let mut builder = MappingBuilder::new(inputs)?;
        let reviewed = |at: SlotRef| inputs.choices.get(&(at.service, at.slot)).unwrap_or(&none);
        let mut slots: Vec<Vec<SlotMapping>> = schema.services.iter().map(|_| Vec::new()).collect();
        for at in slot_refs(schema) {
            let mut values = group(inputs, at, &builder.pack_values[at.service][at.slot].values, reviewed(at));
            builder.apply_choices(at, &mut values, reviewed(at));
            slots[at.service].push(values);
        }
        let text_slots: Vec<SlotRef> =
            slot_refs(schema).filter(|at| has_text_values(&schema.services[at.service].slots[at.slot])).collect();
        for &at in &text_slots {
            builder.draw(at, &mut slots[at.service][at.slot]);
        }
        for &at in &text_slots {
            builder.apply_earlier_choices(at, &mut slots[at.service][at.slot]);
        }
        let mapping = Self { slots };
        mapping.check(schema).map(|()| mapping)
    }
}

/// Whether the corpus uses the value, and no choice has been made for it yet.
fn needs_mapping(entry: &MappingEntry) -> bool {
    entry.source == MappingSource::Missing && entry.count > 0
}

/// The local value that `rows` give, as the sheet shows it. It is empty if they give none.
fn local_value(rows: &[PackRow]) -> Str {
    local(rows).map(|row| crate::io::tidy(&row.text)).unwrap_or_default()
}

/// The local value and the words that the sheet shows for `rows`.
fn sheet_cells(rows: &[PackRow]) -> (Str, String) {
    (local_value(rows), words(rows))
}

impl<'a> MappingBuilder<'a> {
    fn new(inputs: &'a MappingInputs<'a>) -> Result<Self> {
        let (earlier_choices, kept, taken) = Default::default();
        let mut builder = Self { inputs, pack_values: Vec::new(), earlier_choices, kept, taken };
        let samples = Samples::new(&crate::localize::source_language::core(inputs.pack, inputs.schema)?);
        for service in &inputs.schema.services {
            let rows = inputs.pack.value_rows(service)?;
            let pack_values = |slot: &Slot| {
                PackValues::of(&rows, &slot.name, ValueKind::of(service, slot).map_or(&[], |kind| samples.of(kind)))
            };
            builder.pack_values.push(service.slots.iter().map(pack_values).collect());
        }
        Ok(builder)
    }

    /// Applies the choices of the sheet, or else those of the pack.
    fn apply_choices(&mut self, at: SlotRef, values: &mut SlotMapping, reviewed: &SlotChoices) {
        let slot = &self.inputs.schema.services[at.service].slots[at.slot];
        let pack_values = &self.pack_values[at.service][at.slot];
        let rows_of_variant_spellings = values
            .entries
            .iter()
            .filter_map(|entry| Some((entry.same_as.clone()?, pack_values.values.get(&entry.value)?)));
        let rows_of_variant_spellings: HashMap<Str, &Vec<PackRow>> = rows_of_variant_spellings.collect();
        for entry in values.entries.iter_mut().filter(|entry| has_text_values(slot) && entry.same_as.is_none()) {
            let pack_rows =
                pack_values.values.get(&entry.value).or(rows_of_variant_spellings.get(&entry.value).copied());
            let usable = pack_rows.filter(|rows| sheet_cells(rows) != Default::default());
            (entry.rows, entry.source) =
                usable.map_or((Vec::new(), MappingSource::Missing), |rows| (rows.clone(), MappingSource::Pack));
            if let Some(choice) =
                reviewed.get(&entry.value).filter(|choice| !choice.local.is_empty() || !choice.words.is_empty())
                && sheet_cells(&entry.rows) != (choice.local.clone(), choice.words.to_string())
            {
                (entry.rows, entry.source) =
                    (self.rows_for(choice, &entry.value, pack_rows, pack_values), MappingSource::Sheet);
            }
            self.taken.extend(entry.rows.iter().filter(|_| local(&entry.rows).is_some()).map(|row| key(&row.text)));
            let key = key(&entry.value);
            self.taken.extend((entry.count > 0).then(|| key.clone()));
            match entry.source {
                MappingSource::Missing => self.kept.extend((pack_values.keep && entry.count > 0).then_some(key)),
                _ => self.earlier_choices.entry(key).or_default().push(EarlierChoice {
                    at,
                    rows: entry.rows.clone(),
                    drawn: false,
                }),
            }
        }
    }

    /// The rows for the sheet's choice for `value`. If the cells equal the pack's entry for some slot, the pack's other
    /// forms of the value are used too.
    fn rows_for(
        &self,
        choice: &SheetChoice,
        value: &Str,
        pack_rows: Option<&Vec<PackRow>>,
        pack_values: &PackValues,
    ) -> Vec<PackRow> {
        let elsewhere = self.pack_values.iter().flatten().filter_map(|pack_values| pack_values.values.get(value));
        let with_same_words: Vec<&Vec<PackRow>> =
            pack_rows.into_iter().chain(elsewhere).filter(|rows| words(rows) == choice.words).collect();
        if let Some(same) = with_same_words.iter().find(|rows| local_value(rows) == choice.local) {
            return same.to_vec();
        }
        // The pack's words belong to its own local value, so they are wrong if the sheet chose another.
        let stale = !choice.local.is_empty() && with_same_words.iter().any(|rows| local(rows).is_some());
        let from_pack = Some(pack_values.rows_for(&choice.local, &choice.place))
            .filter(|rows| stale || words(rows) == choice.words);
        from_pack.unwrap_or_else(|| rows_of(&choice.local, &choice.words, &choice.place))
    }

    /// Draws a local value for each value that has no mapping in any slot.
    fn draw(&mut self, at: SlotRef, values: &mut SlotMapping) {
        let (service, pack_values) = (&self.inputs.schema.services[at.service], &self.pack_values[at.service][at.slot]);
        let slot = &service.slots[at.slot];
        let sampled = pack_values.samples.iter().map(|cases| &cases[0]);
        let mut pools: [Vec<&Str>; 2] = [pack_values.pool.iter().rev().collect(), sampled.rev().collect()];
        for entry in
            values.entries.iter_mut().filter(|entry| needs_mapping(entry) && !slot.categorical && !pack_values.keep)
        {
            let value_key = key(&entry.value);
            if self.earlier_choices.contains_key(&value_key)
                || self.kept.contains(&value_key)
                || is_default(self.inputs.schema, at, &entry.value)
            {
                continue;
            }
            let rng = &mut random::stream(&[self.inputs.seed, mix_text(0, &value_key)]);
            let mut draws = std::iter::from_fn(|| {
                let pool = pools.iter_mut().find(|pool| !pool.is_empty())?;
                Some(pool.remove(pool.len() - 1 - rng.below(pool.len().min(DRAW_WINDOW))))
            });
            let Some(drawn) = draws.find(|drawn| self.taken.insert(key(drawn))) else { return };
            (entry.rows, entry.source) = (pack_values.rows_for(drawn, &Place::default()), MappingSource::Drawn);
            self.earlier_choices.entry(value_key).or_default().push(EarlierChoice {
                at,
                rows: entry.rows.clone(),
                drawn: true,
            });
        }
    }

    /// Gives a value the mapping that it has in another slot, so that it can carry over. Otherwise the value stays
    /// unchanged, if that is allowed.
    fn apply_earlier_choices(&self, at: SlotRef, values: &mut SlotMapping) {
        let (schema, keep) = (self.inputs.schema, self.pack_values[at.service][at.slot].keep);
        let is_code = schema.services[at.service].slots[at.slot].kind == Type::Identifier;
        let mut taken: HashSet<Str> =
            values.main_entries().flat_map(|entry| [entry.value.clone(), local_value(&entry.rows)]).collect();
        for entry in values.entries.iter_mut().filter(|entry| needs_mapping(entry)) {
            let (value_key, has_letters) = (key(&entry.value), entry.value.contains(char::is_alphabetic));
            let stays = keep || is_code || !has_letters || self.inputs.same_language;
            let is_usable = |earlier: &&EarlierChoice| match local_value(&earlier.rows) {
                local if local.is_empty() || local == entry.value => !stays,
                local => (has_letters || is_code) && !taken.contains(&local) && !is_default(schema, at, &entry.value),
            };
            let earlier_choices = self.earlier_choices.get(&value_key).into_iter().flatten().filter(is_usable);
            match earlier_choices
                .min_by_key(|earlier| (local(&earlier.rows).is_none(), earlier.at.service != at.service))
            {
                Some(EarlierChoice { at: other, rows, drawn }) => {
                    (entry.rows, entry.source) =
                        (rows.clone(), if *drawn { MappingSource::Drawn } else { MappingSource::Elsewhere });
                    let kind = |at: &SlotRef| {
                        ValueKind::of(&schema.services[at.service], &schema.services[at.service].slots[at.slot])
                    };
                    let is_same_kind = kind(other).is_some() && kind(other) == kind(&at);
                    entry.warning =
                        entry.warning.take().or((!is_same_kind).then(|| format!("as in {}", schema.qualified(*other))));
                    taken.insert(local_value(rows));
                }
                None if stays || self.kept.contains(&value_key) => entry.source = MappingSource::Kept,
                None => {}
            }
        }
    }
}
