//! Reads the forms of all the text values in the seeds, and writes those of each slot's values to the learned pack.

use std::collections::{BTreeMap, BTreeSet};

use super::category_forms::learn_category_forms;
use super::form_table::FormTable;
use super::forms::FormReader;
use super::learned_pack::LearnedPack;
use super::mentions::{Mention, Prepositions, SlotAt};
use super::named_forms::NamedForms;
use super::paradigms::Paradigms;
use super::quantities::read_quantities;
use super::samples::ValueKind;
use crate::Str;
use crate::dialogue::Speaker;
use crate::nlg::{Glossary, escape, is_native};
use crate::nlu::LabelledTurn;
use crate::schema::hints::HINTS;
use crate::schema::{Schema, Service, Slot};
use crate::text::{Orthography, match_key};

/// Values that fit none of a speaker's templates are removed only if this many others remain.
const MIN_VALUES: usize = 20;
/// The maximum number of values from a table that get forms.
const MAX_SUPPLIED: usize = 5000;

/// Slots whose values have the same forms.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Shared(ValueKind),
    Single(SlotAt),
}

/// The mentions of text values in the seeds, with their base forms and the forms that their templates need.
pub(super) struct SlotForms<'a> {
    schema: &'a Schema,
    glossary: &'a Glossary,
    paradigms: &'a Paradigms,
    named: NamedForms,
    groups: BTreeMap<Group, (FormTable, Vec<Mention>)>,
    quantities: BTreeSet<SlotAt>,
    /// For each slot of counts: those that fit its templates.
    counts: BTreeMap<SlotAt, Vec<Str>>,
}

impl<'a> SlotForms<'a> {
    /// Reads the mentions of the slots that pass `test`, and sets their values and forms in `turns`.
    pub fn read(
        turns: &mut [LabelledTurn],
        test: impl Fn(SlotAt) -> bool,
        (schema, glossary, paradigms): (&'a Schema, &'a Glossary, &'a Paradigms),
        learned: &mut LearnedPack,
    ) -> Self {
        let (named, (groups, quantities, counts)) = (NamedForms::new(glossary, paradigms), Default::default());
        let mut forms = Self { schema, glossary, paradigms, named, groups, quantities, counts };
        let mut groups: BTreeMap<Group, Vec<Mention>> = BTreeMap::new();
        // A bare number in a slot of names shows that the labels of its turn are mixed up.
        for turn in turns.iter_mut() {
            let is_mixed_up =
                turn.mentions().any(|(turn_move, item)| forms.is_misplaced((turn_move.service, item.slot), &item.said));
            if is_mixed_up {
                turn.usable = false;
                turn.moves.iter_mut().flat_map(|it| &mut it.items).for_each(|item| item.range = None);
            }
        }
        for mention in Mention::all(turns, &Prepositions::new(glossary), test) {
            groups.entry(forms.group(mention.at)).or_default().push(mention);
        }
        let orthography = &Orthography::new(&learned.pack.language);
        for (group, mut mentions) in groups {
            let (at, (service, slot)) = (mentions[0].at, forms.slot(mentions[0].at));
            let (kind, supplied, prefix) =
                (ValueKind::of(service, slot), slot.supplied, format!("values.{}.", slot.name));
            let has_pack_forms = supplied
                && glossary.rows.iter().any(|row| {
                    row.key.starts_with(&prefix) && row.service.as_ref().is_none_or(|name| *name == service.name)
                });
            let is_worded = [&HINTS.name, &HINTS.contact, &HINTS.date].iter().any(|hint| hint.fits(&slot.words));
            let table = match () {
                () if slot.categorical => {
                    let counts = learn_category_forms(
                        &mut mentions,
                        (service, slot),
                        has_pack_forms,
                        (glossary, paradigms),
                        learned,
                    );
                    forms.counts.insert(at, counts);
                    FormTable::default()
                }
                () if has_pack_forms => FormTable::default(),
                () if !supplied
                    && !is_worded
                    && kind.is_none()
                    && let Some(table) = read_quantities(&mut mentions, glossary) =>
                {
                    forms.quantities.insert(at);
                    table
                }
                () => FormReader { kind, paradigms, orthography, supplied, table: FormTable::default() }
                    .read(&mut mentions),
            };
            for Mention { position: (turn, turn_move, item), value, form, .. } in &mentions {
                let item = &mut turns[*turn].moves[*turn_move].items[*item];
                (item.value, item.form) = (value.clone(), form.clone());
            }
            forms.groups.insert(group, (table, mentions));
        }
        forms
    }

    fn slot(&self, (service, slot): SlotAt) -> (&'a Service, &'a Slot) {
        (&self.schema.services[service], &self.schema.services[service].slots[slot])
    }

    fn is_misplaced(&self, at: SlotAt, said: &str) -> bool {
        let is_number = !said.is_empty() && said.chars().all(char::is_numeric);
        is_number
            && matches!(self.group(at), Group::Shared(kind) if !matches!(kind, ValueKind::Title | ValueKind::Label))
    }

    fn group(&self, at: SlotAt) -> Group {
        let (service, slot) = self.slot(at);
        ValueKind::of(service, slot).filter(|_| !slot.supplied).map_or(Group::Single(at), Group::Shared)
    }

    /// The mentions of the slot, and of the slots that share their values with it.
    fn mentions(&self, at: SlotAt) -> &[Mention] {
        self.groups.get(&self.group(at)).map_or(&[], |(_, mentions)| mentions)
    }

    /// The base forms of the slot's own values, then those of similar slots, and then the pack's samples.
    pub fn values(&self, at: SlotAt) -> Vec<Str> {
        let (own, others): (Vec<_>, Vec<_>) = self.mentions(at).iter().partition(|mention| mention.at == at);
        let seen = own.into_iter().chain(others).filter_map(|mention| mention.value.clone());
        let Group::Shared(kind) = self.group(at) else {
            return seen.chain(self.counts.get(&at).into_iter().flatten().cloned()).collect();
        };
        seen.chain(self.paradigms.samples.of(kind).iter().map(|cases| cases[0].clone())).collect()
    }

    /// Adds the forms of the slot's values to `learned`, and removes from `pool` those that its templates cannot say.
    pub fn write(&self, at: SlotAt, pool: &mut Vec<Str>, learned: &mut LearnedPack) {
        let ((service, slot), empty) = (self.slot(at), FormTable::default());
        let table = self.groups.get(&self.group(at)).map_or(&empty, |(table, _)| table);
        let own: Vec<&Mention> = self.mentions(at).iter().filter(|mention| mention.at == at).collect();
        let kind = ValueKind::of(service, slot);
        let listed =
            slot.pool.listed().iter().take(if own.iter().any(|it| it.form.is_some()) { MAX_SUPPLIED } else { 0 });
        let seen = own.iter().flat_map(|mention| &mention.value);
        let mut texts = table.texts(pool.iter().chain(listed).chain(seen), kind, self.paradigms);
        for speaker in [Speaker::System, Speaker::User] {
            let mut uses: BTreeMap<&Option<Str>, usize> = BTreeMap::new();
            own.iter().filter(|it| it.speaker == speaker).for_each(|it| *uses.entry(&it.form).or_default() += 1);
            let fitting = |value: &Str| -> usize {
                let fits = |form: &Option<Str>| form.as_ref().is_none_or(|form| texts[value].contains_key(form));
                uses.iter().filter(|(form, _)| fits(form)).map(|(_, count)| count).sum()
            };
            // A quantity often shares its sentence with another, so it must fit many templates.
            let is_quantity = self.quantities.contains(&at);
            let least = if is_quantity { pool.iter().map(fitting).max().unwrap_or(0) / 2 + 1 } else { 1 };
            let kept: Vec<Str> = pool.iter().filter(|value| fitting(value) >= least).cloned().collect();
            if kept.len() >= if is_quantity { 1 } else { MIN_VALUES } {
                *pool = kept;
            }
        }
        if !slot.supplied {
            let kept: BTreeSet<&Str> = pool.iter().collect();
            texts.retain(|value, _| kept.contains(value));
        }
        let named = kind.filter(|_| !slot.supplied && !is_native(service, &learned.pack.language));
        for (value, forms) in &texts {
            let mut add = |form: &str, text| learned.value(&service.name, &slot.name, value, form, Some(text));
            forms.iter().for_each(|(form, text)| add(form, escape(text)));
            if let Some(kind) = named {
                let cases = table.cases_of(value, Some(kind), self.paradigms).unwrap_or_else(|| vec![value.clone()]);
                self.named.of_value(kind, &cases).for_each(|(form, text)| add(form, text));
            }
        }
        for (form, template) in named.into_iter().flat_map(|kind| self.named.of_slot(kind)) {
            learned.setting(Some(&service.name), &format!("slots.{}.forms.{form}", slot.name), template);
        }
        for phrase in named.into_iter().flat_map(|kind| kind.phrases(self.glossary)) {
            learned.setting(Some(&service.name), &format!("slots.{}.phrase", slot.name), phrase);
        }
        self.write_synonyms(at, &own, learned);
    }

    /// Adds the other names of each value, such as an abbreviation.
    fn write_synonyms(&self, at: SlotAt, mentions: &[&Mention], learned: &mut LearnedPack) {
        let (service, slot) = self.slot(at);
        let mut names: BTreeMap<&Str, Vec<&Str>> = BTreeMap::new();
        for mention in mentions.iter().filter(|mention| mention.form.is_none()) {
            let Some(own) = mention.value.as_ref().map(|value| names.entry(value).or_default()) else { continue };
            if !own.iter().any(|name| match_key(name) == match_key(&mention.said)) {
                own.push(&mention.said);
            }
        }
        for (value, own) in names.iter().filter(|(value, own)| own[..] != [**value]) {
            // If the schema is in the pack's language, the canonical value is also one of its surface forms.
            let is_said = slot.supplied && !own.contains(value) && is_native(service, &learned.pack.language);
            let all = own.iter().chain(is_said.then_some(value));
            learned.value(&service.name, &slot.name, value, "say", all.map(|name| escape(name)));
        }
    }
}
