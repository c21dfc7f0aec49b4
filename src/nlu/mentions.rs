//! Finds the values of a service in free text, in every form that a pack has for them.

use std::ops::Range;
use std::sync::OnceLock;

use crate::Str;
use crate::nlg::{CompiledPack, possible_values};
use crate::schema::{Schema, SlotRef, Type};
use crate::text::{self, Folded, Gazetteer};

/// This many values of a slot are indexed in all their surface forms. The rest are indexed only in their canonical
/// form.
const MAX_INFLECTED: usize = 400;
const HALF_A_DAY: f64 = 720.0;

/// A text range that states a value. `readings` has each slot and schema value that it may mean.
#[derive(Clone, Debug)]
pub(crate) struct ValueMention {
    pub range: Range<usize>,
    pub readings: Vec<(SlotRef, Str)>,
}

type FormIndex = Gazetteer<(SlotRef, Str)>;

/// Finds the values of a schema in one language. The index of a service is built on first use.
pub(crate) struct MentionFinder<'a> {
    schema: &'a Schema,
    compiled: &'a CompiledPack,
    services: Vec<OnceLock<FormIndex>>,
}

impl<'a> MentionFinder<'a> {
    pub fn new(schema: &'a Schema, compiled: &'a CompiledPack) -> Self {
        Self { schema, compiled, services: schema.services.iter().map(|_| OnceLock::new()).collect() }
    }

    /// The canonical value that the record has for the schema's `value`.
    pub fn canonical(&self, at: SlotRef, value: &Str) -> Str {
        self.compiled.local(self.schema, at, value)
    }

    /// The ways to say the schema's `value`.
    pub fn forms(&self, at: SlotRef, value: &Str) -> Vec<Str> {
        let canonical = self.canonical(at, value);
        [self.compiled.forms(self.schema, at, &canonical), vec![canonical]].concat()
    }

    fn index(&self, service: usize) -> FormIndex {
        let mut forms = Vec::new();
        for (slot, known) in
            self.schema.services[service].slots.iter().enumerate().filter(|(_, slot)| slot.kind != Type::YesNo)
        {
            let at = SlotRef { service, slot };
            let mut values: Vec<Str> = possible_values(self.schema, at, &[]).cloned().collect();
            // "7 am" must be recognized as a time even if the slot has only 7 pm.
            let ranks = values.iter().filter(|_| known.kind == Type::Time).filter_map(|value| known.kind.rank(value));
            values.extend(
                ranks.map(|rank| known.kind.at((rank + HALF_A_DAY) % (2.0 * HALF_A_DAY), 0)).collect::<Vec<_>>(),
            );
            let mut seen = foldhash::HashSet::default();
            for (number, value) in values.iter().filter(|value| seen.insert(*value)).enumerate() {
                let said = if number < MAX_INFLECTED { self.forms(at, value) } else { vec![self.canonical(at, value)] };
                forms.extend(said.into_iter().map(|form| (form, (at, value.clone()))));
            }
        }
        Gazetteer::new(forms)
    }

    /// The mentions in `text` of the values of `services` and of the values in `more`, in text order. Of two that
    /// overlap, the longer one is kept.
    pub fn find(&self, text: &str, services: &[usize], more: &[(SlotRef, Str)]) -> Vec<ValueMention> {
        let folded = Folded::with(text, &self.compiled.orthography);
        let mut all: Vec<ValueMention> = Vec::new();
        let mut add = |range: Range<usize>, reading: &(SlotRef, Str)| match all.iter_mut().find(|it| it.range == range)
        {
            Some(known) if known.readings.contains(reading) => {}
            Some(known) => known.readings.push(reading.clone()),
            None => all.push(ValueMention { range, readings: vec![reading.clone()] }),
        };
        for reading @ (at, value) in more {
            self.forms(*at, value).iter().flat_map(|form| folded.find(form)).for_each(|range| add(range, reading));
        }
        for &service in services {
            let index = self.services[service].get_or_init(|| self.index(service));
            index.find(&folded).into_iter().for_each(|(range, _, reading)| add(range, reading));
        }
        all.sort_by_key(|mention| (std::cmp::Reverse(mention.range.len()), mention.range.start));
        let mut kept: Vec<ValueMention> = Vec::new();
        for mention in all {
            kept.extend(Some(mention).filter(|new| kept.iter().all(|old| !text::overlap(&old.range, &new.range))));
        }
        kept.sort_by_key(|mention| mention.range.start);
        kept
    }
}
