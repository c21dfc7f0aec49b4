//! Categorical values, which seeds give in words of their own and without spans: finds each in its
//! text, merges the forms of one value, and maps it to the schema's where that is certain.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::Str;
use crate::dialogue::{Speaker, TemplateKey};
use crate::nlg::Glossary;
use crate::nlu::{LabelledTurn, SlotMention, are_alike, only_place, stems};
use crate::schema::value::truth;
use crate::schema::{Schema, Slot};
use crate::text::{self, lower};

/// Slots that allow the same values share what is learned of them.
type CategoryKey<'a> = &'a [Str];

/// Forms of one value.
struct ValueForms {
    forms: Vec<Str>,
    /// The schema's values that it appears to be.
    means: Vec<Str>,
}

/// The one number that `words` state, in digits, in a word, or at the start of a compound.
pub(super) fn number_in(words: &str, glossary: &Glossary) -> Option<Str> {
    let spelled = |word: &String| {
        let starts =
            || glossary.numbers.iter().filter(|(name, _)| name.chars().count() > 3 && word.starts_with(name.as_str()));
        let compound = || {
            starts()
                .max_by_key(|(name, number)| (name.len(), **number))
                .filter(|(name, _)| word.len() > 2 * name.len())
                .map(|(_, number)| number)
        };
        word.parse().ok().or_else(|| glossary.numbers.get(word).or_else(compound).copied())
    };
    let mut found: Vec<u32> = stems(words).iter().filter_map(spelled).collect();
    found.dedup();
    matches!(found[..], [_]).then(|| found[0].to_string().into())
}

/// Whether `slot` is a count, even if the seeds have added words for one that could not be read.
pub(crate) fn is_numeric(slot: &Slot) -> bool {
    let numbers = slot.allowed.iter().filter(|value| value.parse::<u32>().is_ok()).count();
    slot.categorical && numbers > 0 && 2 * numbers >= slot.allowed.len()
}

pub(crate) fn is_yes_no(slot: &Slot) -> bool {
    slot.categorical
        && slot.allowed.iter().filter(|value| truth(value).is_some()).count() == 2
        && slot.allowed.len() < 4
}

/// Gives each categorical mention its place in the text, if it has one, and its canonical value.
pub(crate) fn resolve(lines: &mut [LabelledTurn], schema: &Schema, glossary: &Glossary) {
    let mut families: BTreeMap<CategoryKey<'_>, Vec<ValueForms>> = BTreeMap::new();
    let mut informed: Vec<(usize, usize, usize)> = Vec::new();
    for line in lines.iter_mut() {
        informed.retain(|(dialogue, ..)| *dialogue == line.dialogue);
        locate(line, schema, glossary);
        for (said, item) in line.mentions().filter(|(_, item)| item.has_value()) {
            let (service, key) = (&schema.services[said.service], (line.dialogue, said.service, item.slot));
            informed.extend((line.speaker == Speaker::User).then_some(key));
            let slot = &service.slots[item.slot];
            if !slot.categorical || item.range.is_none() {
                continue;
            }
            // A value that the system confirms, and the user never gave, is the default.
            let default = said
                .intent
                .filter(|_| said.template_key == TemplateKey::Confirm && !informed.contains(&key))
                .and_then(|intent| service.intents[intent].default(item.slot));
            let groups = families.entry(&slot.allowed).or_default();
            let sure = certain(item, slot, glossary);
            let same = |group: &ValueForms| {
                (sure.is_none() || group.means.iter().all(|value| Some(value) == sure.as_ref()))
                    && group.forms.iter().any(|form| are_alike(form, &item.said))
            };
            let at = groups.iter().position(same).unwrap_or(groups.len());
            groups.extend((at == groups.len()).then(|| ValueForms { forms: Vec::new(), means: Vec::new() }));
            let ValueForms { forms, means } = &mut groups[at];
            forms.extend((!forms.contains(&item.said)).then(|| item.said.clone()));
            means.extend(sure.or(default.cloned()).filter(|value| !means.contains(value)));
        }
    }
    families.iter_mut().for_each(|(allowed, groups)| eliminate(allowed, groups));
    for said in lines.iter_mut().flat_map(|line| &mut line.moves) {
        for item in said.items.iter_mut().filter(|item| item.has_value()) {
            let slot = &schema.services[said.service].slots[item.slot];
            if slot.categorical {
                let group = families.get(&slot.allowed[..]).and_then(|groups| {
                    groups.iter().find(|group| group.forms.iter().any(|form| are_alike(form, &item.said)))
                });
                item.value = certain(item, slot, glossary).or_else(|| group.and_then(ValueForms::value).cloned());
            }
        }
    }
}

impl ValueForms {
    fn value(&self) -> Option<&Str> {
        match &self.means[..] {
            [only] => Some(only),
            _ => self.forms.iter().min_by_key(|form| form.len()),
        }
    }
}

/// Of two values, the one that is left.
fn eliminate(allowed: &[Str], groups: &mut [ValueForms]) {
    let open: Vec<&Str> =
        allowed.iter().filter(|value| !groups.iter().any(|group| group.means.contains(value))).collect();
    let mut unknown = groups.iter_mut().filter(|group| group.means.is_empty());
    if let (2, [value], Some(group), None) = (allowed.len(), &open[..], unknown.next(), unknown.next()) {
        group.means.push((*value).clone());
    }
}

fn locate(line: &mut LabelledTurn, schema: &Schema, glossary: &Glossary) {
    let mut taken: Vec<Range<usize>> = line.mentions().filter_map(|(_, item)| item.range.clone()).collect();
    for said in &mut line.moves {
        let slots = &schema.services[said.service].slots;
        let mut open: Vec<&mut SlotMention> =
            said.items.iter_mut().filter(|item| item.has_value() && item.range.is_none()).collect();
        open.retain(|item| slots[item.slot].categorical && !is_yes_no(&slots[item.slot]));
        // Where two slots have one value, nothing tells which words are whose.
        let all: Vec<Str> = open.iter().map(|item| item.said.clone()).collect();
        open.retain(|item| all.iter().filter(|other| are_alike(other, &item.said)).count() < 2);
        open.sort_by_key(|item| std::cmp::Reverse(item.said.len()));
        for item in open {
            let number = || number_in(&item.said, glossary).filter(|_| is_numeric(&slots[item.slot]));
            item.range = find(&line.text, &item.said, &taken, glossary)
                .or_else(|| find(&line.text, &number()?, &taken, glossary));
            item.said = item.range.as_ref().map_or(item.said.clone(), |range| line.text[range.clone()].into());
            taken.extend(item.range.clone());
        }
    }
    for (said, range) in line.moves.iter_mut().filter_map(|said| said.count.as_mut()) {
        *range = find(&line.text, said, &taken, glossary);
    }
}

/// The place of a value: as it is labelled, or inflected, or as a number in words.
fn find(words: &str, said: &str, taken: &[Range<usize>], glossary: &Glossary) -> Option<Range<usize>> {
    only_place(words, said, taken).or_else(|| {
        let (all, length, number) = (text::words(words), stems(said).len().max(1), said.parse::<u32>().ok());
        let stretches = all.windows(length).map(|window| window[0].start..window[length - 1].end);
        let same = |found: &str| {
            number.map_or_else(|| are_alike(found, said), |number| glossary.numbers.get(&lower(found)) == Some(&number))
        };
        let mut found = stretches
            .filter(|range| same(&words[range.clone()]) && !taken.iter().any(|other| text::overlap(other, range)));
        found.next().filter(|_| found.next().is_none())
    })
}

/// The value that a mention is beyond doubt: as labelled, as a number, or as a pack words it.
fn certain(item: &SlotMention, slot: &Slot, glossary: &Glossary) -> Option<Str> {
    let allowed = |label: &Str| {
        slot.allowed
            .iter()
            .find(|value| lower(value) == lower(label) || truth(value).is_some_and(|yes| truth(label) == Some(yes)))
    };
    if let Some(value) = item.value.iter().chain([&item.said]).find_map(allowed) {
        return Some(value.clone());
    }
    if is_numeric(slot) {
        return number_in(&item.said, glossary);
    }
    let worded = glossary.rows.iter().filter(|row| row.key.starts_with("values.") && !row.key.ends_with(".class"));
    let worded =
        worded.filter_map(|row| Some((slot.allowed.iter().find(|value| Some(value.as_str()) == row.value())?, row)));
    let mut meant = worded.filter(|(_, row)| {
        let (plain, marked) = text::unbracketed(&row.text);
        marked.iter().map(|range| &plain[range.clone()]).chain([&*plain]).any(|form| are_alike(form, &item.said))
    });
    let (value, _) = meant.next()?;
    meant.all(|(other, _)| other == value).then(|| value.clone())
}
