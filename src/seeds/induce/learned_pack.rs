//! Collects what is learned as the rows of a pack.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use regex::Regex;

use super::samples::ValueKind;
use crate::io::MAX_TEXT;
use crate::nlg::{Pack, PackRow};
use crate::schema::hints::HINTS;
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

pub(crate) struct LearnedPack {
    pub pack: Pack,
    /// How many dialogues began with a greeting.
    pub greeted: usize,
    /// Whether the seeds have a space before each punctuation mark. It is removed from templates.
    pub tokenized: bool,
    seen: HashSet<(Option<Str>, Str, Vec<Str>, String)>,
    counts: HashMap<(Option<Str>, Str), usize>,
    /// Slot templates that also fit other slots of the same class.
    shared: Vec<(SlotClass, &'static str, Vec<String>, String)>,
}

impl LearnedPack {
    pub fn new(language: Str, place: Place) -> Self {
        let (seen, counts) = Default::default();
        Self { pack: Pack::empty(language, place), greeted: 0, tokenized: false, seen, counts, shared: Vec::new() }
    }

    pub fn add(&mut self, service: Option<&Str>, key: &str, when: Vec<Str>, text: &str) {
        if text.chars().count() <= MAX_TEXT
            && self.seen.insert((service.cloned(), key.into(), when.clone(), text.into()))
        {
            let place = self.pack.place.clone();
            self.pack.rows.push(PackRow {
                service: service.cloned(),
                key: key.into(),
                when,
                text: text.into(),
                place,
                bundled: false,
            });
        }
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

    pub fn template(&mut self, service: Option<&Str>, key: &str, when: &[impl AsRef<str>], text: &str) {
        let text = &if self.tokenized { SPACED_MARK.replace_all(text, "$1") } else { text.into() };
        let before = self.pack.rows.len();
        if self.counts.get(&(service.cloned(), key.into())).is_none_or(|&count| count < MAX_TEMPLATES) {
            self.add(
                service,
                key,
                ["learned"].into_iter().chain(when.iter().map(AsRef::as_ref)).map(Str::from).collect(),
                text,
            );
            *self.counts.entry((service.cloned(), key.into())).or_default() += self.pack.rows.len() - before;
        }
    }

    /// Adds a template of a slot. If it is `general`, [`Self::share`] gives it to the other slots of the same class.
    pub fn aspect(
        &mut self,
        service: &Service,
        slot: SlotId,
        aspect: &'static str,
        when: &[String],
        text: &str,
        general: bool,
    ) {
        self.template(Some(&service.name), &format!("slots.{}.{aspect}", service.slots[slot].name), when, text);
        self.shared.extend(
            SlotClass::of(service, slot).filter(|_| general).map(|class| (class, aspect, when.to_vec(), text.into())),
        );
    }

    /// Removes each phrase that two slots of the same kind share, because it would not show which slot is meant.
    /// Returns the number of removed templates.
    pub fn drop_ambiguous(&mut self, schema: &Schema) -> usize {
        let signature = |row: &PackRow| {
            let service = &schema.services[schema.service(row.service.as_ref()?)?];
            let slot = &service.slots[service.slot(row.key.strip_prefix("slots.")?.strip_suffix(".phrase")?)?];
            let kind = ValueKind::of(service, slot);
            let is_confusable = slot.categorical || slot.kind.is_ordered() || kind.is_some();
            is_confusable.then(|| (&service.name, slot.kind.name(), kind, &slot.allowed, row.text.clone()))
        };
        let learned = |row: &PackRow| signature(row).filter(|_| row.when == ["learned"]);
        let mut counts = BTreeMap::<_, usize>::new();
        self.pack.rows.iter().filter_map(learned).for_each(|signature| *counts.entry(signature).or_default() += 1);
        self.pack.rows.retain(|row| learned(row).is_none_or(|signature| counts[&signature] == 1));
        counts.into_values().filter(|&count| count > 1).sum()
    }

    /// Gives each slot the general templates of the other slots in its class.
    pub fn share(&mut self, schema: &Schema) {
        let shared = std::mem::take(&mut self.shared);
        for service in &schema.services {
            for (slot, class) in (0..service.slots.len()).filter_map(|slot| Some((slot, SlotClass::of(service, slot)?)))
            {
                for (_, aspect, when, text) in shared.iter().filter(|(of, ..)| *of == class) {
                    self.aspect(service, slot, aspect, when, text, false);
                }
            }
        }
    }
}
