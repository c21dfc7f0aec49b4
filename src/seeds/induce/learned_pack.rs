//! Collects what is learned as the rows of a pack.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use foldhash::HashMap;
use regex::Regex;

use super::samples::ValueKind;
use crate::io::MAX_TEXT;
use crate::nlg::{Pack, PackRow};
use crate::schema::hints::{self, HINTS};
use crate::schema::{Schema, Service, SlotId, Type};
use crate::{Place, Str};

/// The maximum number of templates for one key of one service.
const MAX_TEMPLATES: usize = 300;

static SPACED_MARK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r" ([.,?!]|'\w)").expect("it is a pattern"));

/// A class of slots that can share templates.
#[derive(Clone, Copy, PartialEq)]
enum SlotClass {
    Place,
    Moment(Type),
}

impl SlotClass {
    fn of(service: &Service, slot: SlotId) -> Option<Self> {
        let known = &service.slots[slot];
        let particular =
            [&HINTS.origin, &HINTS.destination, &HINTS.start, &HINTS.end].iter().any(|hint| hint.fits(&known.words));
        match known.kind {
            _ if particular
                || service.policy.is_some()
                || !service.parameters.has(slot)
                || known.compare != crate::schema::Compare::Equal =>
            {
                None
            }
            Type::Date | Type::Time => Some(Self::Moment(known.kind)),
            _ => (ValueKind::of(service, known) == Some(ValueKind::Place)).then_some(Self::Place),
        }
    }
}

/// The text of a template, and its conditions.
#[derive(Clone)]
pub(crate) struct LearnedTemplate {
    pub text: String,
    pub when: Vec<String>,
    /// How much there is to doubt about it. Templates with a higher penalty are used less often.
    pub penalty: usize,
}

pub(crate) struct LearnedPack {
    pub pack: Pack,
    /// How many dialogues began with a greeting.
    pub greeted: usize,
    /// Whether the seeds have a space before each punctuation mark. It is removed from templates.
    pub tokenized: bool,
    /// The index of each row, so that it is added only once.
    seen: HashMap<(Option<Str>, Str, Vec<Str>, String), usize>,
    /// The penalty of each learned template, by the index of its row. [`Self::rank`] uses them up.
    pub(super) penalties: HashMap<usize, usize>,
    counts: HashMap<(Option<Str>, Str), usize>,
    /// Slot templates that also fit other slots of the same class.
    shared: Vec<(SlotClass, &'static str, LearnedTemplate)>,
}

impl LearnedPack {
    pub fn new(language: Str, place: Place) -> Self {
        let (seen, penalties, counts) = Default::default();
        Self {
            pack: Pack::empty(language, place),
            greeted: 0,
            tokenized: false,
            seen,
            penalties,
            counts,
            shared: Vec::new(),
        }
    }

    /// Adds a row unless it is there already or is too long. Returns its index.
    pub fn add(&mut self, service: Option<&Str>, key: &str, when: Vec<Str>, text: &str) -> Option<usize> {
        let Pack { rows, place, .. } = &mut self.pack;
        (text.chars().count() <= MAX_TEXT).then(|| {
            *self.seen.entry((service.cloned(), key.into(), when.clone(), text.into())).or_insert_with(|| {
                let (service, place) = (service.cloned(), place.clone());
                rows.push(PackRow { service, key: key.into(), when, text: text.into(), place, ..PackRow::default() });
                rows.len() - 1
            })
        })
    }

    pub fn setting(&mut self, service: Option<&Str>, key: &str, text: &str) {
        self.add(service, key, Vec::new(), text);
    }

    pub fn data(&mut self, service: &Str, key: &str, texts: impl IntoIterator<Item = impl AsRef<str>>) {
        texts.into_iter().for_each(|text| self.setting(Some(service), &format!("data.{key}"), text.as_ref()));
    }

    pub fn value(
        &mut self,
        service: &Str,
        slot: &str,
        value: &str,
        form: &str,
        texts: impl IntoIterator<Item = String>,
    ) {
        for text in texts {
            self.add(
                Some(service),
                &format!("values.{slot}.{form}"),
                vec!["learned".into(), format!("={value}").into()],
                &text,
            );
        }
    }

    /// Adds a row with the condition `learned`, unless its key has too many. Returns its index.
    fn learned_row(&mut self, service: Option<&Str>, key: &str, when: &[impl AsRef<str>], text: &str) -> Option<usize> {
        let text = &if self.tokenized { SPACED_MARK.replace_all(text, "$1") } else { text.into() };
        let (before, count) = (self.pack.rows.len(), self.counts.get(&(service.cloned(), key.into())));
        count.is_none_or(|&count| count < MAX_TEMPLATES).then_some(())?;
        let when = ["learned"].into_iter().chain(when.iter().map(AsRef::as_ref)).map(Str::from).collect();
        let row = self.add(service, key, when, text);
        *self.counts.entry((service.cloned(), key.into())).or_default() += self.pack.rows.len() - before;
        row
    }

    /// Adds a template that is not ranked, such as the format of a date.
    pub fn template(&mut self, service: Option<&Str>, key: &str, when: &[impl AsRef<str>], text: &str) {
        self.learned_row(service, key, when, text);
    }

    /// Adds a template of a move, a task or a slot, which [`Self::rank`] will compare with the others of its key.
    pub fn wording(&mut self, service: Option<&Str>, key: &str, when: &[String], text: &str, penalty: usize) {
        if let Some(row) = self.learned_row(service, key, when, text) {
            self.penalties.entry(row).and_modify(|known| *known = penalty.min(*known)).or_insert(penalty);
        }
    }

    /// Adds a template of a slot. If it is `general` and has no penalty, [`Self::share`] gives it to the other slots of
    /// the same class.
    pub fn aspect(
        &mut self,
        service: &Service,
        slot: SlotId,
        aspect: &'static str,
        template: &LearnedTemplate,
        general: bool,
    ) {
        let LearnedTemplate { text, when, penalty } = template;
        let key = format!("slots.{}.{aspect}", service.slots[slot].name);
        self.wording(Some(&service.name), &key, when, text, *penalty);
        let class = SlotClass::of(service, slot).filter(|_| general && *penalty == 0);
        self.shared.extend(class.map(|class| (class, aspect, template.clone())));
    }

    /// Removes each phrase that two slots of the same kind share, because it would not show which slot is meant.
    /// Returns the number of removed templates.
    pub fn drop_ambiguous(&mut self, schema: &Schema) -> usize {
        let signature = |row: &PackRow| {
            let service = &schema.services[schema.service(row.service.as_ref()?)?];
            let slot = &service.slots[service.slot(row.key.strip_prefix("slots.")?.strip_suffix(".phrase")?)?];
            let kind = ValueKind::of(service, slot);
            let is_confusable = slot.categorical || slot.kind.is_ordered() || kind.is_some();
            is_confusable
                .then(|| ((&service.name, slot.kind.name(), kind, &slot.allowed, row.text.clone()), &slot.name))
        };
        let learned = |row: &PackRow| signature(row).filter(|_| row.is_learned() && row.value().is_none());
        let mut slots = BTreeMap::<_, BTreeSet<&Str>>::new();
        for (signature, slot) in self.pack.rows.iter().filter_map(learned) {
            slots.entry(signature).or_default().insert(slot);
        }
        self.pack.rows.retain(|row| learned(row).is_none_or(|(signature, _)| slots[&signature].len() == 1));
        slots.values().map(BTreeSet::len).filter(|&count| count > 1).sum()
    }

    /// Gives each slot the general templates of the other slots in its class.
    pub fn share(&mut self, schema: &Schema) {
        let mut shared = std::mem::take(&mut self.shared);
        // A phrase that also gives an origin or a destination, such as "to Leeds", does not fit every place.
        let is_direction = |row: &PackRow| {
            let words = row.key.strip_prefix("slots.").and_then(|key| key.strip_suffix(".phrase")).map(hints::words);
            words.is_some_and(|words| HINTS.origin.fits(&words) || HINTS.destination.fits(&words))
        };
        let directions: Vec<&PackRow> = self.pack.rows.iter().filter(|row| is_direction(row)).collect();
        shared.retain(|(class, _, it)| *class != SlotClass::Place || directions.iter().all(|row| row.text != it.text));
        for service in &schema.services {
            for (slot, class) in (0..service.slots.len()).filter_map(|slot| Some((slot, SlotClass::of(service, slot)?)))
            {
                for (_, aspect, template) in shared.iter().filter(|(of, ..)| *of == class) {
                    // The sentence was said about another kind of thing, so it may not quite fit.
                    let penalty = usize::from(*aspect != "phrase" && template.when.is_empty());
                    self.aspect(service, slot, aspect, &LearnedTemplate { penalty, ..template.clone() }, false);
                }
            }
        }
    }
}
