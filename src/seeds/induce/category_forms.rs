//! The forms of categorical values. A template whose words depend on such a value is used only with that value.

use std::collections::{BTreeMap, BTreeSet};

use super::learned_pack::LearnedPack;
use super::mentions::Mention;
use super::paradigms::Paradigms;
use crate::Str;
use crate::dialogue::Speaker;
use crate::nlg::{Glossary, escape, is_native};
use crate::nlu::are_alike;
use crate::schema::{Service, Slot};
use crate::seeds::align::is_numeric;
use crate::text::{self, Casing, match_key};

/// Sets the form of each mention that needs one, and adds the forms of each value to `learned`. `has_pack_forms` says
/// whether the pack already has the slot's values. Returns the values that only the new forms make available.
pub(super) fn learn_category_forms(
    mentions: &mut [Mention],
    (service, slot): (&Service, &Slot),
    has_pack_forms: bool,
    (glossary, paradigms): (&Glossary, &Paradigms),
    learned: &mut LearnedPack,
) -> Vec<Str> {
    let casing = Casing::new(&learned.pack.language);
    let is_governed = |mention: &Mention| paradigms.has_cases() && !has_pack_forms && mention.follows_preposition();
    // A form that was only seen inflected does not become a canonical value.
    for mention in mentions.iter_mut().filter(|mention| is_governed(mention)) {
        mention.value.take_if(|value| !slot.allowed.contains(value) && paradigms.looks_inflected(value));
    }
    // The forms of each value in the order of their first use, each with whether it can stand alone.
    let mut forms: BTreeMap<Str, Vec<(Str, bool)>> = BTreeMap::new();
    let names: BTreeSet<Str> = mentions.iter().filter(|it| it.is_name()).filter_map(|it| it.value.clone()).collect();
    for (mention, value) in mentions.iter().filter_map(|mention| Some((mention, mention.value.as_ref()?))) {
        let own = forms.entry(value.clone()).or_default();
        if !own.iter().any(|(form, _)| match_key(form) == match_key(&mention.said)) {
            let is_counted = is_numeric(slot) && (text::words(&mention.said).len() > 1 || paradigms.has_cases());
            let form = if is_numeric(slot) { casing.lower(&mention.said).into() } else { mention.said.clone() };
            own.push((form, !is_counted && !paradigms.looks_inflected(&mention.said)));
        }
    }
    // A label often has the base form of a value that the text inflects.
    for (value, label) in mentions.iter().filter_map(|mention| mention.value.as_ref().zip(mention.label.as_ref())) {
        let own = forms.entry(value.clone()).or_default();
        let is_new = !is_numeric(slot) && own.iter().all(|(form, _)| match_key(form) != match_key(label));
        own.extend(is_new.then(|| (label.clone(), !paradigms.looks_inflected(label))));
    }
    let extends = |a: &Str, b: &Str| a != b && (are_alike(a, b) || a.ends_with(b.as_str()));
    let varies = forms.values().any(|own| own.iter().any(|(a, _)| own.iter().any(|(b, _)| extends(a, b))));
    for own in forms.values_mut().filter(|_| !is_numeric(slot)) {
        let all = own.clone();
        for (form, is_base) in own {
            *is_base &=
                !all.iter().any(|(other, is_base)| *is_base && other.len() < form.len() && extends(form, other));
        }
    }
    for mention in mentions.iter_mut() {
        let own = mention.value.as_ref().and_then(|value| forms.get(value)).map_or(&[][..], Vec::as_slice);
        let number = own.iter().position(|(form, _)| match_key(form) == match_key(&mention.said));
        let is_base = number.is_some_and(|number| own[number].1);
        // A sentence does not agree with a name in the way that it does with a noun or an adjective.
        let is_name = mention.value.as_ref().is_some_and(|value| names.contains(value));
        if is_numeric(slot) || varies && !is_name || !is_base && !has_pack_forms || is_governed(mention) {
            mention.form = Some(format!("as{}", number.unwrap_or(0)).into());
        }
    }
    let others = learn_counts(mentions, (service, slot), glossary, paradigms.has_cases(), learned);
    let is_restricted = mentions.iter().any(|mention| mention.form.is_some());
    for (value, own) in &forms {
        // If the schema is in the pack's language, the canonical value is also one of its surface forms.
        let is_said = slot.supplied && is_native(service, &learned.pack.language);
        let canonical = (is_said && own.iter().all(|(form, _)| form != value)).then_some(value);
        let mut general: Vec<&Str> =
            own.iter().filter(|(_, is_base)| *is_base).map(|(form, _)| form).chain(canonical).collect();
        // Without a form of its own, a value would be written as it is in the schema, in another language.
        if general.is_empty() && value.contains(char::is_alphabetic) {
            general.extend(own.iter().map(|(form, _)| form).min_by_key(|form| form.len()));
        }
        learned.value(&service.name, &slot.name, value, "say", general.into_iter().map(|form| escape(form)));
        for (number, (form, _)) in own.iter().enumerate().filter(|_| is_restricted) {
            learned.value(&service.name, &slot.name, value, &format!("as{number}"), Some(escape(form)));
        }
    }
    others
}

/// Lets a count in digits, or in the pack's usual words, take the slot's other counts of the same plural category.
/// Returns the counts that each speaker who states the slot can then say.
fn learn_counts(
    mentions: &mut [Mention],
    (service, slot): (&Service, &Slot),
    glossary: &Glossary,
    has_cases: bool,
    learned: &mut LearnedPack,
) -> Vec<Str> {
    let rows = glossary.rows.iter().filter(|row| row.key.starts_with("numbers.") && !row.text.contains(['{', '[']));
    let words: Vec<(&str, &str, &str)> =
        rows.filter_map(|row| Some((row.key.as_str(), row.value()?, row.text.as_str()))).collect();
    let is_count = |value: &&Str| value.parse::<u32>().is_ok_and(|count| count > 0);
    // For each form: whether the user uses it, and whether the system does.
    let mut used: BTreeMap<(Option<&str>, &str), [bool; 2]> = BTreeMap::new();
    for mention in mentions.iter_mut().filter(|_| is_numeric(slot)) {
        let Some(value) = mention.value.as_ref().filter(is_count) else { continue };
        // A word that several of the pack's forms share does not show which of them the sentence needs.
        let said = match_key(&mention.said);
        let keys: BTreeSet<&str> =
            words.iter().filter(|(_, of, word)| of == value && match_key(word) == said).map(|(key, ..)| *key).collect();
        let key = match keys.len() {
            _ if mention.said == *value => None,
            1 if !has_cases => keys.first().copied(),
            _ => continue,
        };
        used.entry((key, glossary.plural(value))).or_default()[usize::from(mention.speaker == Speaker::System)] = true;
        mention.form = Some(count_form(key, glossary.plural(value)).into());
    }
    for &(key, plural) in used.keys() {
        for value in slot.allowed.iter().filter(is_count).filter(|value| glossary.plural(value) == plural) {
            let word = words.iter().find(|(own, of, _)| Some(*own) == key && of == value).map(|(.., word)| *word);
            learned.value(
                &service.name,
                &slot.name,
                value,
                &count_form(key, plural),
                Some(escape(word.unwrap_or(value))),
            );
        }
    }
    let can_say = |speaker: Speaker, value: &str| {
        let has_form = used
            .iter()
            .any(|((_, plural), by)| by[usize::from(speaker == Speaker::System)] && *plural == glossary.plural(value));
        has_form || mentions.iter().all(|mention| mention.speaker != speaker)
    };
    let counts = slot.allowed.iter().filter(is_count).filter(|_| !used.is_empty());
    counts.filter(|value| can_say(Speaker::User, value) && can_say(Speaker::System, value)).cloned().collect()
}

/// The start of the name of each form that several counts have.
pub(super) const COUNT_FORM: &str = "count_";

fn count_form(key: Option<&str>, plural: &str) -> String {
    format!("{COUNT_FORM}{}_{plural}", key.map_or("digits", |key| key.trim_start_matches("numbers.")))
}
