//! Decides what each value becomes: by the sheet, the pack, the same value elsewhere, or a draw.

use foldhash::{HashMap, HashSet};

use super::group::group;
use super::inputs::MappingInputs;
use super::pack_values::PackValues;
use super::sheet::{SheetChoice, SlotChoices};
use super::{
    Mapping, MappingEntry, MappingSource, SlotMapping, is_default, is_worded, local, rows_of, slot_refs, words,
};
use crate::localize::spellings::key;
use crate::nlg::PackRow;
use crate::random::{self, Draw, mix_text};
use crate::schema::{Slot, SlotRef, Type};
use crate::seeds::{Samples, ValueKind};
use crate::{Place, Result, Str};

/// A draw is from this many at the front of a list, for packs list their own places before foreign ones.
const FRONT: usize = 20;

/// What a value has become in some slot.
struct EarlierChoice {
    at: SlotRef,
    rows: Vec<PackRow>,
    drawn: bool,
}

struct MappingBuilder<'a> {
    inputs: &'a MappingInputs<'a>,
    /// By service and slot.
    packed: Vec<Vec<PackValues>>,
    /// By the value's key.
    precedents: HashMap<String, Vec<EarlierChoice>>,
    /// The keys of the values that some slot keeps.
    kept: HashSet<String>,
    /// The keys of all values, and of all local values and their words, none of which may be drawn.
    taken: HashSet<String>,
}

impl Mapping {
    pub fn new(inputs: &MappingInputs<'_>) -> Result<Self> {
        let (schema, none) = (inputs.schema, SlotChoices::new());
        let mut decider = MappingBuilder::new(inputs)?;
        let reviewed = |at: SlotRef| inputs.review.get(&(at.service, at.slot)).unwrap_or(&none);
        let mut slots: Vec<Vec<SlotMapping>> = schema.services.iter().map(|_| Vec::new()).collect();
        for at in slot_refs(schema) {
            let mut values = group(inputs, at, &decider.packed[at.service][at.slot].values, reviewed(at));
            decider.follow_orders(at, &mut values, reviewed(at));
            slots[at.service].push(values);
        }
        let worded: Vec<SlotRef> =
            slot_refs(schema).filter(|at| is_worded(&schema.services[at.service].slots[at.slot])).collect();
        for &at in &worded {
            decider.draw(at, &mut slots[at.service][at.slot]);
        }
        for &at in &worded {
            decider.follow_precedents(at, &mut slots[at.service][at.slot]);
        }
        let mapping = Self { slots };
        mapping.check(schema).map(|()| mapping)
    }
}

fn is_open(entry: &MappingEntry) -> bool {
    entry.ground == MappingSource::Missing && entry.count > 0
}

fn cells(rows: &[PackRow]) -> (Str, String) {
    (local(rows).map(|row| crate::io::tidy(&row.text)).unwrap_or_default(), words(rows))
}

impl<'a> MappingBuilder<'a> {
    fn new(inputs: &'a MappingInputs<'a>) -> Result<Self> {
        let (precedents, kept, taken) = Default::default();
        let mut decider = Self { inputs, packed: Vec::new(), precedents, kept, taken };
        let samples = Samples::new(&crate::localize::source_language::core(inputs.pack, inputs.schema)?);
        for service in &inputs.schema.services {
            let rows = inputs.pack.value_rows(service)?;
            let packed = |slot: &Slot| {
                PackValues::of(&rows, &slot.name, ValueKind::of(service, slot).map_or(&[], |role| samples.of(role)))
            };
            decider.packed.push(service.slots.iter().map(packed).collect());
        }
        Ok(decider)
    }

    /// Gives the values what the sheet says, or else the pack.
    fn follow_orders(&mut self, at: SlotRef, values: &mut SlotMapping, reviewed: &SlotChoices) {
        let slot = &self.inputs.schema.services[at.service].slots[at.slot];
        let packed = &self.packed[at.service][at.slot];
        let under_spellings =
            values.entries.iter().filter_map(|entry| Some((entry.same_as.clone()?, packed.values.get(&entry.value)?)));
        let under_spellings: HashMap<Str, &Vec<PackRow>> = under_spellings.collect();
        for entry in values.entries.iter_mut().filter(|entry| is_worded(slot) && entry.same_as.is_none()) {
            let own = packed.values.get(&entry.value).or(under_spellings.get(&entry.value).copied());
            let usable = own.filter(|rows| cells(rows) != Default::default());
            (entry.rows, entry.ground) =
                usable.map_or((Vec::new(), MappingSource::Missing), |rows| (rows.clone(), MappingSource::Pack));
            if let Some(order) =
                reviewed.get(&entry.value).filter(|order| !order.local.is_empty() || !order.words.is_empty())
                && cells(&entry.rows) != (order.local.clone(), order.words.to_string())
            {
                (entry.rows, entry.ground) = (self.rows_for(order, &entry.value, own, packed), MappingSource::Sheet);
            }
            self.taken.extend(entry.rows.iter().filter(|_| local(&entry.rows).is_some()).map(|row| key(&row.text)));
            let key = key(&entry.value);
            self.taken.extend((entry.count > 0).then(|| key.clone()));
            match entry.ground {
                MappingSource::Missing => self.kept.extend((packed.keep && entry.count > 0).then_some(key)),
                _ => self.precedents.entry(key).or_default().push(EarlierChoice {
                    at,
                    rows: entry.rows.clone(),
                    drawn: false,
                }),
            }
        }
    }

    /// The rows for what the sheet says of `value`. Where its cells are as the pack has them for some
    /// slot, the pack's other forms hold too.
    fn rows_for(
        &self,
        order: &SheetChoice,
        value: &Str,
        own: Option<&Vec<PackRow>>,
        packed: &PackValues,
    ) -> Vec<PackRow> {
        let elsewhere = self.packed.iter().flatten().filter_map(|packed| packed.values.get(value));
        let worded: Vec<&Vec<PackRow>> =
            own.into_iter().chain(elsewhere).filter(|rows| words(rows) == order.words).collect();
        if let Some(same) = worded.iter().find(|rows| cells(rows).0 == order.local) {
            return same.to_vec();
        }
        // The words for one local value are wrong for another.
        let stale = !order.local.is_empty() && worded.iter().any(|rows| local(rows).is_some());
        let drawn =
            Some(packed.rows_for(&order.local, &order.place)).filter(|rows| stale || words(rows) == order.words);
        drawn.unwrap_or_else(|| rows_of(&order.local, &order.words, &order.place))
    }

    /// Draws a local value for each that has nothing to become in any slot.
    fn draw(&mut self, at: SlotRef, values: &mut SlotMapping) {
        let (service, packed) = (&self.inputs.schema.services[at.service], &self.packed[at.service][at.slot]);
        let slot = &service.slots[at.slot];
        let sampled = packed.samples.iter().map(|cases| &cases[0]);
        let mut pools: [Vec<&Str>; 2] = [packed.pool.iter().rev().collect(), sampled.rev().collect()];
        for entry in values.entries.iter_mut().filter(|entry| is_open(entry) && !slot.categorical && !packed.keep) {
            let own = key(&entry.value);
            if self.precedents.contains_key(&own)
                || self.kept.contains(&own)
                || is_default(self.inputs.schema, at, &entry.value)
            {
                continue;
            }
            let rng = &mut random::stream(&[self.inputs.seed, mix_text(0, &own)]);
            let mut draws = std::iter::from_fn(|| {
                let pool = pools.iter_mut().find(|pool| !pool.is_empty())?;
                Some(pool.remove(pool.len() - 1 - rng.below(pool.len().min(FRONT))))
            });
            let Some(drawn) = draws.find(|drawn| self.taken.insert(key(drawn))) else { return };
            (entry.rows, entry.ground) = (packed.rows_for(drawn, &Place::default()), MappingSource::Drawn);
            self.precedents.entry(own).or_default().push(EarlierChoice { at, rows: entry.rows.clone(), drawn: true });
        }
    }

    /// A value becomes what it has become elsewhere, so that it can carry over. Or else it stays, if it may.
    fn follow_precedents(&self, at: SlotRef, values: &mut SlotMapping) {
        let (schema, keep) = (self.inputs.schema, self.packed[at.service][at.slot].keep);
        let is_code = schema.services[at.service].slots[at.slot].kind == Type::Identifier;
        let mut taken: HashSet<Str> =
            values.heads().flat_map(|entry| [entry.value.clone(), cells(&entry.rows).0]).collect();
        for entry in values.entries.iter_mut().filter(|entry| is_open(entry)) {
            let (own, has_letters) = (key(&entry.value), entry.value.contains(char::is_alphabetic));
            let stays = keep || is_code || !has_letters || self.inputs.same_language;
            let fits = |precedent: &&EarlierChoice| match cells(&precedent.rows).0 {
                local if local.is_empty() || local == entry.value => !stays,
                local => (has_letters || is_code) && !taken.contains(&local) && !is_default(schema, at, &entry.value),
            };
            let precedents = self.precedents.get(&own).into_iter().flatten().filter(fits);
            match precedents
                .min_by_key(|precedent| (local(&precedent.rows).is_none(), precedent.at.service != at.service))
            {
                Some(EarlierChoice { at: other, rows, drawn }) => {
                    (entry.rows, entry.ground) =
                        (rows.clone(), if *drawn { MappingSource::Drawn } else { MappingSource::Elsewhere });
                    let role = |at: &SlotRef| {
                        ValueKind::of(&schema.services[at.service], &schema.services[at.service].slots[at.slot])
                    };
                    let alike = role(other).is_some() && role(other) == role(&at);
                    entry.doubt =
                        entry.doubt.take().or((!alike).then(|| format!("as in {}", schema.qualified(*other))));
                    taken.insert(cells(rows).0);
                }
                None if stays || self.kept.contains(&own) => entry.ground = MappingSource::Kept,
                None => {}
            }
        }
    }
}
