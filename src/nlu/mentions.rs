//! Finds the values of a service in free text, in every form that a pack has for them.

use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use foldhash::HashMap;

use crate::Str;
use crate::nlg::{CompiledPack, possible_values};
use crate::schema::{Schema, SlotRef, Type};
use crate::text::{self, Folded, Gazetteer};

/// This many values of a slot are indexed in all their surface forms. The rest are indexed only in their canonical
/// form.
const MAX_INFLECTED: usize = 400;
/// How many values keep their surface forms in memory.
const MAX_CACHED: usize = 100_000;
const HALF_A_DAY: f64 = 720.0;

/// A text range that states a value. `readings` has each slot and schema value that it may mean.
#[derive(Clone, Debug)]
pub(crate) struct ValueMention {
    pub range: Range<usize>,
    pub readings: Vec<(SlotRef, Str)>,
}

impl ValueMention {
    /// Joins the mentions that have the same range, and keeps the longer of two that overlap. They are in text order.
    pub fn longest(all: Vec<Self>) -> Vec<Self> {
        let mut kept: Vec<Self> = Vec::new();
        for mention in text::outermost(all, |mention| &mention.range) {
            match kept.last_mut().filter(|last| last.range == mention.range) {
                Some(last) => {
                    for reading in mention.readings {
                        last.readings.extend((!last.readings.contains(&reading)).then_some(reading));
                    }
                }
                None => kept.push(mention),
            }
        }
        kept
    }
}

type FormIndex = Gazetteer<(SlotRef, Str)>;
type Forms = Arc<[Str]>;

/// Finds the values of a schema in one language. The index of a service is built on first use.
pub(crate) struct MentionFinder<'a> {
    schema: &'a Schema,
    compiled: &'a CompiledPack,
    services: Vec<OnceLock<FormIndex>>,
    /// By service, slot and canonical value, the forms that were looked for. They are slow to list.
    forms: Mutex<HashMap<(usize, usize, Str), Forms>>,
}

impl<'a> MentionFinder<'a> {
    pub fn new(schema: &'a Schema, compiled: &'a CompiledPack) -> Self {
        let services = schema.services.iter().map(|_| OnceLock::new()).collect();
        Self { schema, compiled, services, forms: Mutex::default() }
    }

    /// The canonical value that the record has for the schema's `value`.
    pub fn canonical(&self, at: SlotRef, value: &Str) -> Str {
        self.compiled.local(self.schema, at, value)
    }

    /// The ways in which the pack says a `canonical` value.
    pub fn forms(&self, at: SlotRef, canonical: &Str) -> Forms {
        let cache = || self.forms.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (at.service, at.slot, canonical.clone());
        if let Some(forms) = cache().get(&key) {
            return Arc::clone(forms);
        }
        let forms: Forms = self.compiled.forms(self.schema, at, canonical).into();
        let mut cache = cache();
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        cache.insert(key, Arc::clone(&forms));
        forms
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
                let canonical = self.canonical(at, value);
                let said = (number < MAX_INFLECTED).then(|| self.compiled.forms(self.schema, at, &canonical));
                forms.extend(said.into_iter().flatten().chain([canonical]).map(|form| (form, (at, value.clone()))));
            }
        }
        Gazetteer::new(forms)
    }

    /// The mentions in `text` of the values of `services` and of the values in `more`, in text order. Of two that
    /// overlap, the longer one is kept.
    pub fn find(&self, text: &str, services: &[usize], more: &[(SlotRef, Str)]) -> Vec<ValueMention> {
        ValueMention::longest(self.find_overlapping(text, services, more))
    }

    /// Like [`Self::find`], but it gives every match, each with one reading.
    pub fn find_overlapping(&self, text: &str, services: &[usize], more: &[(SlotRef, Str)]) -> Vec<ValueMention> {
        let (folded, mut all) = (Folded::with(text, &self.compiled.orthography), Vec::new());
        let mention = |range, reading: &(SlotRef, Str)| ValueMention { range, readings: vec![reading.clone()] };
        for reading @ (at, value) in more {
            let canonical = self.canonical(*at, value);
            let forms = self.forms(*at, &canonical);
            let ranges = forms.iter().chain([&canonical]).flat_map(|form| folded.find(form));
            all.extend(ranges.map(|range| mention(range, reading)));
        }
        for &service in services {
            let index = self.services[service].get_or_init(|| self.index(service));
            all.extend(index.find(&folded).into_iter().map(|(range, _, reading)| mention(range, reading)));
        }
        all
    }
}
