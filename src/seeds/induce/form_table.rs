//! The forms in which the seeds' templates need values, and the text of each value in each form.

use std::collections::BTreeMap;

use super::edits::{Analogy, Edit};
use super::mentions::{Before, Mention};
use super::paradigms::{Paradigms, first_word};
use super::samples::{CaseForms, ValueKind};
use crate::Str;
use crate::nlu::is_inflection;
use crate::text::match_key;

/// Only the most frequent forms are extended to values that were not seen in them, so that the learned pack grows in
/// proportion to the seeds.
const MAX_EXTENDED: usize = 16;

/// What the values in one form have in common.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FormKey {
    /// A case of the pack's samples. For a person, it may also say whether the name must be feminine.
    Case(usize, Option<bool>),
    /// An edit of the base form.
    Edited(Edit),
    /// Whichever edit the values have after this preposition.
    Governed(Before),
    /// The base form, before a suffix that depends on its ending.
    Suffixed(String),
    /// A phrase in lower case, which is part of the grammar of its sentence.
    Phrase(Before),
    /// The base form, unless it repeats this word before it.
    Without(String),
    /// A number with the words around it.
    Quantity(String),
    /// Only the values that were seen in this place.
    Seen(Before),
}

#[derive(Default)]
struct Form {
    name: Str,
    uses: usize,
    seen: BTreeMap<Str, Str>,
    analogy: Analogy,
    /// The first and the last letters of the first words of its phrases.
    affixes: std::collections::BTreeSet<String>,
}

/// The forms of one slot, or of all the slots that share a kind of value.
#[derive(Default)]
pub(super) struct FormTable {
    forms: BTreeMap<FormKey, Form>,
    /// The cases of the names that were read from an inflected form.
    pub cases: BTreeMap<Str, CaseForms>,
}

impl FormTable {
    fn form(&mut self, key: FormKey) -> &mut Form {
        let name = match key {
            FormKey::Case(case, None) => format!("case{case}"),
            FormKey::Case(case, Some(is_feminine)) => format!("case{case}_{}", if is_feminine { 'f' } else { 'm' }),
            _ => format!("form{}", self.forms.len()),
        };
        self.forms.entry(key).or_insert_with(|| Form { name: name.into(), ..Form::default() })
    }

    /// Records that `value` is written as `text` in a form.
    pub fn add(&mut self, key: FormKey, value: &Str, text: &str) {
        let is_suffixed = matches!(key, FormKey::Suffixed(_));
        let form = self.form(key);
        form.analogy.before_suffix = is_suffixed;
        form.analogy.add(value, text);
        form.affixes.extend(affixes(text));
        form.seen.entry(value.clone()).or_insert_with(|| text.into());
    }

    /// Makes the template around `mention` ask for a form.
    pub fn require(&mut self, key: FormKey, mention: &mut Mention) {
        let prefix = match &key {
            FormKey::Edited(edit) if !edit.changes_ending() => Some(edit.clone()),
            _ => None,
        };
        let form = self.form(key);
        form.analogy.edits.extend(prefix);
        form.uses += 1;
        mention.form = Some(form.name.clone());
    }

    /// As [`Self::require`], and the mention's own words are its value in that form.
    pub fn observe(&mut self, key: FormKey, mention: &mut Mention) {
        mention.value.iter().for_each(|value| self.add(key.clone(), value, &mention.said));
        self.require(key, mention);
    }

    /// The cases of the name `value`, if they are known.
    pub fn cases_of(&self, value: &Str, kind: Option<ValueKind>, paradigms: &Paradigms) -> Option<CaseForms> {
        let kind = kind.filter(|&kind| paradigms.declines(kind))?;
        self.cases.get(value).cloned().or_else(|| paradigms.inflect(kind, value))
    }

    /// For each of `values`, the forms that it has, with its text in each.
    pub fn texts<'v>(
        &self,
        values: impl Iterator<Item = &'v Str>,
        kind: Option<ValueKind>,
        paradigms: &Paradigms,
    ) -> BTreeMap<Str, BTreeMap<Str, Str>> {
        let mut used: Vec<_> = self.forms.iter().filter(|(_, form)| form.uses > 0).collect();
        used.sort_by_key(|(key, form)| (!matches!(key, FormKey::Case(..)), std::cmp::Reverse(form.uses)));
        let forms_of = |value: &Str| {
            let cases = self.cases_of(value, kind, paradigms);
            let extended = used.iter().take(MAX_EXTENDED).filter_map(|(key, form)| {
                let text = match key {
                    FormKey::Case(_, Some(is_feminine)) if paradigms.is_feminine(value) != Some(*is_feminine) => None,
                    FormKey::Case(0, _) => Some(value.clone()),
                    FormKey::Case(case, _) => cases.as_ref()?.get(*case).cloned(),
                    FormKey::Edited(_) | FormKey::Governed(_) | FormKey::Suffixed(_) => form.analogy.apply(value),
                    FormKey::Phrase(_) => affixes(value).any(|it| form.affixes.contains(&it)).then(|| value.clone()),
                    FormKey::Without(word) => {
                        (!is_inflection(&match_key(first_word(value)), word)).then(|| value.clone())
                    }
                    FormKey::Quantity(_) | FormKey::Seen(_) => None,
                };
                Some((form.name.clone(), text?))
            });
            (value.clone(), extended.collect())
        };
        let mut texts: BTreeMap<Str, BTreeMap<Str, Str>> = values.map(forms_of).collect();
        for (_, form) in used {
            for (value, text) in &form.seen {
                texts.get_mut(value).map(|own| own.insert(form.name.clone(), text.clone()));
            }
        }
        texts
    }
}

/// The first two and the last two letters of the first word. Words of one part of speech often share one of these.
fn affixes(phrase: &str) -> impl Iterator<Item = String> {
    let letters: Vec<char> = match_key(first_word(phrase)).chars().collect();
    let (start, end) = (letters.iter().take(2), letters.iter().rev().take(2));
    [start.chain(&['-']).collect(), ['-'].iter().chain(end).collect()].into_iter()
}
