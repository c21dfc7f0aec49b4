//! Aligns categorical values, which seeds often give in their own words and without spans. It finds each value in the
//! text, groups the forms of one value, and maps the group to the schema's value where that is certain.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::Str;
use crate::dialogue::{Speaker, TemplateKey};
use crate::nlg::Glossary;
use crate::nlu::{LabelledTurn, SlotMention, are_alike, only_place, stems};
use crate::schema::hints::HINTS;
use crate::schema::value::truth;
use crate::schema::{Schema, Slot};
use crate::text::{self, match_key};

/// The allowed values of a slot. Slots with the same list share their groups of forms.
type CategoryKey<'a> = &'a [Str];

/// The surface forms of one value.
struct ValueForms {
    forms: Vec<Str>,
    /// The schema's values that the forms may stand for.
    candidates: Vec<Str>,
}

/// The one number that `words` state, in digits, in a word, or at the start of a compound.
pub(super) fn number_in(words: &str, glossary: &Glossary) -> Option<Str> {
    if let Some(number) = glossary.numbers.get(&match_key(words)) {
        return Some(number.to_string().into());
    }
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
    let all = stems(words);
    let mut found: Vec<u32> = all.iter().filter_map(spelled).collect();
    found.dedup();
    // Many languages say "none" with a short word before "one".
    let may_be_none = all.windows(2).any(|pair| pair[0].chars().count() <= 3 && spelled(&pair[1]) == Some(1));
    (found.len() == 1 && !may_be_none).then(|| found[0].to_string().into())
}

/// Whether `slot` is categorical and most of its values are numbers. The seeds may have added a few values in words.
pub(crate) fn is_numeric(slot: &Slot) -> bool {
    let numbers = slot.allowed.iter().filter(|value| value.parse::<u32>().is_ok()).count();
    slot.categorical && numbers > 0 && 2 * numbers >= slot.allowed.len()
}

pub(crate) fn is_yes_no(slot: &Slot) -> bool {
    slot.categorical
        && slot.allowed.iter().filter(|value| truth(value).is_some()).count() == 2
        && slot.allowed.len() < 4
}

/// Whether `item` may be a local name in place of the schema's `value`, and not a translation of it. Seeds in another
/// language often have their own languages, cities and companies.
pub(crate) fn is_localized(slot: &Slot, value: &str, item: &SlotMention, turn: &LabelledTurn) -> bool {
    let opens = item.range.as_ref().is_none_or(|range| turn.opens_sentence(range.start));
    let is_name = !opens && item.said.starts_with(char::is_uppercase) && item.said.contains(char::is_lowercase);
    let names_value = value.starts_with(char::is_uppercase) && value.contains(char::is_lowercase);
    let is_same = stems(&item.said).iter().any(|word| stems(value).iter().any(|other| are_alike(word, other)));
    !is_same && !is_numeric(slot) && (HINTS.localized.fits(&slot.words) || is_name && names_value)
}

/// Sets the range and the canonical value of each categorical mention, where they can be found.
pub(crate) fn resolve(turns: &mut [LabelledTurn], schema: &Schema, glossary: &Glossary) {
    let mut groups_by_slot: BTreeMap<CategoryKey<'_>, Vec<ValueForms>> = BTreeMap::new();
    let mut informed: Vec<(usize, usize, usize)> = Vec::new();
    let mut localized: BTreeSet<CategoryKey<'_>> = BTreeSet::new();
    for turn in turns.iter_mut() {
        informed.retain(|(dialogue, ..)| *dialogue == turn.dialogue);
        locate(turn, schema, glossary);
        for (turn_move, item) in turn.mentions().filter(|(_, item)| item.has_value()) {
            let (service, key) = (&schema.services[turn_move.service], (turn.dialogue, turn_move.service, item.slot));
            informed.extend((turn.speaker == Speaker::User).then_some(key));
            let slot = &service.slots[item.slot];
            if !slot.categorical || item.range.is_none() {
                continue;
            }
            // A value that the system confirms, and the user never gave, is the default or a local replacement of it.
            let default = turn_move
                .intent
                .filter(|_| turn_move.template_key == TemplateKey::Confirm && !informed.contains(&key))
                .and_then(|intent| service.intents[intent].default(item.slot))
                .filter(|default| !is_localized(slot, default, item, turn));
            if slot.allowed.iter().all(|value| is_localized(slot, value, item, turn)) {
                localized.insert(&slot.allowed[..]);
            }
            let groups = groups_by_slot.entry(&slot.allowed).or_default();
            let canonical = canonical_value(item, slot, glossary);
            let same = |group: &ValueForms| {
                (canonical.is_none() || group.candidates.iter().all(|value| Some(value) == canonical.as_ref()))
                    && group.forms.iter().any(|form| are_alike(form, &item.said))
            };
            let at = groups.iter().position(same).unwrap_or(groups.len());
            groups.extend((at == groups.len()).then(|| ValueForms { forms: Vec::new(), candidates: Vec::new() }));
            let ValueForms { forms, candidates } = &mut groups[at];
            forms.extend((!forms.contains(&item.said)).then(|| item.said.clone()));
            candidates.extend(canonical.or(default.cloned()).filter(|value| !candidates.contains(value)));
        }
    }
    groups_by_slot
        .iter_mut()
        .filter(|(allowed, _)| !localized.contains(*allowed))
        .for_each(|(allowed, groups)| eliminate(allowed, groups));
    for turn_move in turns.iter_mut().flat_map(|turn| &mut turn.moves) {
        for item in turn_move.items.iter_mut().filter(|item| item.has_value()) {
            let slot = &schema.services[turn_move.service].slots[item.slot];
            if slot.categorical {
                let group = groups_by_slot.get(&slot.allowed[..]).and_then(|groups| {
                    groups.iter().find(|group| group.forms.iter().any(|form| are_alike(form, &item.said)))
                });
                item.value =
                    canonical_value(item, slot, glossary).or_else(|| group.and_then(ValueForms::value).cloned());
            }
        }
    }
}

impl ValueForms {
    fn value(&self) -> Option<&Str> {
        match &self.candidates[..] {
            [only] => Some(only),
            _ => self.forms.iter().min_by_key(|form| form.len()),
        }
    }
}

/// If a slot has two values and one is matched, assigns the other to the only unmatched group.
fn eliminate(allowed: &[Str], groups: &mut [ValueForms]) {
    let open: Vec<&Str> =
        allowed.iter().filter(|value| !groups.iter().any(|group| group.candidates.contains(value))).collect();
    let mut unknown = groups.iter_mut().filter(|group| group.candidates.is_empty());
    if let (2, [value], Some(group), None) = (allowed.len(), &open[..], unknown.next(), unknown.next()) {
        group.candidates.push((*value).clone());
    }
}

fn locate(turn: &mut LabelledTurn, schema: &Schema, glossary: &Glossary) {
    let mut taken: Vec<Range<usize>> = turn.mentions().filter_map(|(_, item)| item.range.clone()).collect();
    for turn_move in &mut turn.moves {
        let slots = &schema.services[turn_move.service].slots;
        let mut open: Vec<&mut SlotMention> =
            turn_move.items.iter_mut().filter(|item| item.has_value() && item.range.is_none()).collect();
        open.retain(|item| slots[item.slot].categorical && !is_yes_no(&slots[item.slot]));
        // If two slots have the same value, it is not possible to tell which words belong to which.
        let all: Vec<Str> = open.iter().map(|item| item.said.clone()).collect();
        open.retain(|item| all.iter().filter(|other| are_alike(other, &item.said)).count() < 2);
        open.sort_by_key(|item| std::cmp::Reverse(item.said.len()));
        for item in open {
            let number = || number_in(&item.said, glossary).filter(|_| is_numeric(&slots[item.slot]));
            item.range = find(&turn.text, &item.said, &taken, glossary)
                .or_else(|| find(&turn.text, &number()?, &taken, glossary));
            if let Some(found) = item.range.as_ref().map(|range| &turn.text[range.clone()]) {
                let label = std::mem::replace(&mut item.said, found.into());
                item.label =
                    Some(label).filter(|label| match_key(label) != match_key(found) && are_alike(label, found));
            }
            taken.extend(item.range.clone());
        }
    }
    for (said, range) in turn.moves.iter_mut().filter_map(|said| said.count.as_mut()) {
        *range = find(&turn.text, said, &taken, glossary);
    }
}

/// Finds a value in `words`: exactly as labelled, in an inflected form, or as a number in words.
fn find(words: &str, said: &str, taken: &[Range<usize>], glossary: &Glossary) -> Option<Range<usize>> {
    only_place(words, said, taken).or_else(|| {
        let (all, length, number) = (text::words(words), stems(said).len().max(1), said.parse::<u32>().ok());
        let windows = all.windows(length).map(|window| window[0].start..window[length - 1].end);
        let same = |found: &str| {
            number.map_or_else(
                || are_alike(found, said),
                |number| glossary.numbers.get(&match_key(found)) == Some(&number),
            )
        };
        let mut found = windows
            .filter(|range| same(&words[range.clone()]) && !taken.iter().any(|other| text::overlap(other, range)));
        found.next().filter(|_| found.next().is_none())
    })
}

/// The schema's value for a mention, if its label, its number or a form in the pack determines it.
fn canonical_value(item: &SlotMention, slot: &Slot, glossary: &Glossary) -> Option<Str> {
    let allowed = |label: &Str| {
        slot.allowed.iter().find(|value| {
            match_key(value) == match_key(label) || truth(value).is_some_and(|yes| truth(label) == Some(yes))
        })
    };
    if let Some(value) = item.value.iter().chain([&item.said]).find_map(allowed) {
        return Some(value.clone());
    }
    if is_numeric(slot) {
        return number_in(&item.said, glossary);
    }
    let rows = glossary.rows.iter().filter(|row| row.key.starts_with("values.") && !row.key.ends_with(".class"));
    let rows =
        rows.filter_map(|row| Some((slot.allowed.iter().find(|value| Some(value.as_str()) == row.value())?, row)));
    let mut matching = rows.filter(|(_, row)| {
        let (plain, marked) = text::unbracketed(&row.text);
        marked.iter().map(|range| &plain[range.clone()]).chain([&*plain]).any(|form| are_alike(form, &item.said))
    });
    let (value, _) = matching.next()?;
    matching.all(|(other, _)| other == value).then(|| value.clone())
}
