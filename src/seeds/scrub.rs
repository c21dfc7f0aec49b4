//! Replaces personal data by made-up values of the same shape and length, so that spans stay true.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex::Regex;

use crate::Str;
use crate::dialogue::record::Dialogue;
use crate::random::{self, Draw, Rng};
use crate::schema::hints::HINTS;
use crate::schema::{DONTCARE, Schema, Slot, Type};
use crate::text;

/// An e-mail address, or seven digits or more as phone and card numbers are written.
static CONTACT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+|\+?\(?\d(?:[ ()-]{0,2}\d){6,}|\b0\d{1,3}(?:\.\d{2,4}){2,4}\b|\b\d{3}\.\d{3}\.\d{4}\b")
        .expect("the pattern is valid")
});
static DAY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{4})( \d\d?)?$").expect("the pattern is valid"));

/// Whether `value`, of `slot`, tells a person or their affairs from others.
pub(super) fn is_personal(slot: &Slot, value: &str) -> bool {
    let has_digit = value.contains(char::is_numeric);
    let code = has_digit
        && value.len() > 5
        && value.contains(char::is_uppercase)
        && value.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '-');
    let named = slot.kind == Type::Identifier || HINTS.identifier.fits(&slot.words) && has_digit;
    value != DONTCARE
        && !slot.categorical
        && (named || slot.kind == Type::Text && code && !HINTS.money.fits(&slot.words))
}

/// Whether `words` hold a phone number or an e-mail address.
pub(super) fn has_contact(words: &str) -> bool {
    CONTACT.is_match(words)
}

/// A value like `original`. It keeps a leading zero or plus, and the ending of an address.
pub(super) fn invent(original: &str, rng: &mut Rng) -> Str {
    let ending = original.rfind('.').filter(|_| original.contains('@')).unwrap_or(original.len());
    let mut shift =
        |c: char, first: char, count: usize| char::from_u32(first as u32 + rng.below(count) as u32).unwrap_or(c);
    let character = |(at, c): (usize, char)| match c {
        _ if at >= ending || at == 0 && c == '0' && original.len() > 1 => c,
        '0'..='9' => shift(c, '0', 10),
        // The digits of other scripts begin at a multiple of 16, or six above one.
        _ if c.is_numeric() => {
            let low = c as u32 & !15;
            let zero = if char::from_u32(low).is_some_and(char::is_numeric) { low } else { low + 6 };
            shift(c, char::from_u32(zero).unwrap_or('0'), 10)
        }
        _ if c.is_uppercase() => shift(c, 'A', 26),
        _ if c.is_alphabetic() => shift(c, 'a', 26),
        _ => c,
    };
    original.char_indices().map(character).collect()
}

/// Returns how many different values were replaced.
pub(super) fn scrub(dialogues: &mut [Dialogue], schema: &Schema) -> usize {
    let found: Vec<Vec<Str>> = dialogues.iter().map(|dialogue| personal_values(dialogue, schema)).collect();
    let originals: HashSet<&Str> = found.iter().flatten().collect();
    // The stand-ins come from the order of the values, and so tell nothing of them.
    let (rng, mut stand_ins) = (&mut random::stream(&[]), HashMap::<&Str, Str>::new());
    for (dialogue, values) in dialogues.iter_mut().zip(&found) {
        for value in values {
            let fresh = || {
                (0..100)
                    .map(|_| invent(value, rng))
                    .find(|made| !originals.contains(made))
                    .unwrap_or_else(|| "0".repeat(value.chars().count()).into())
            };
            stand_ins.entry(value).or_insert_with(fresh);
        }
        if !values.is_empty() {
            replace(dialogue, &values.iter().map(|value| (value, &stand_ins[value])).collect::<Vec<_>>());
        }
    }
    stand_ins.len()
}

/// The longest first.
fn personal_values(dialogue: &Dialogue, schema: &Schema) -> Vec<Str> {
    let mut found: Vec<Str> = Vec::new();
    for turn in &dialogue.turns {
        let mut amounts = Vec::new();
        for frame in &turn.frames {
            let Some(service) = schema.service(&frame.service).map(|id| &schema.services[id]) else { continue };
            let slot = |name: &Str| service.slot(name).map(|id| &service.slots[id]);
            let said = frame.actions.iter().flat_map(|action| {
                action.values.iter().chain(&action.canonical_values).map(|value| (&action.slot, value))
            });
            let stated = frame
                .state
                .iter()
                .flat_map(|state| &state.slot_values.0)
                .flat_map(|(name, forms)| forms.iter().map(move |form| (name, form)));
            let called =
                frame.service_call.iter().map(|call| &call.parameters).chain(frame.service_results.iter().flatten());
            for (name, value) in
                said.chain(stated).chain(called.flat_map(|pairs| &pairs.0).map(|(name, value)| (name, value)))
            {
                match slot(name) {
                    Some(slot) if is_personal(slot, value) => found.push(value.clone()),
                    Some(slot) if slot.kind.is_ordered() || HINTS.money.fits(&slot.words) => amounts.push(value),
                    _ => found.extend(contacts(value)),
                }
            }
        }
        found.extend(
            contacts(&turn.utterance).filter(|contact| !amounts.iter().any(|amount| amount.contains(contact.as_str()))),
        );
    }
    found.sort_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)));
    found.dedup();
    found
}

fn contacts(words: &str) -> impl Iterator<Item = Str> {
    CONTACT.find_iter(words).map(|found| Str::from(found.as_str())).filter(|found| !DAY.is_match(found))
}

fn replace(dialogue: &mut Dialogue, stand_ins: &[(&Str, &Str)]) {
    let scrubbed = |words: &str| {
        let mut words = words.to_owned();
        for (original, stand_in) in stand_ins {
            let places: Vec<_> = text::Folded::new(&words).find(original).collect();
            places.into_iter().rev().for_each(|range| words.replace_range(range, stand_in));
        }
        words
    };
    dialogue.goal = None;
    for turn in &mut dialogue.turns {
        turn.utterance = scrubbed(&turn.utterance);
        for frame in &mut turn.frames {
            let said = frame
                .actions
                .iter_mut()
                .flat_map(|action| action.values.iter_mut().chain(&mut action.canonical_values));
            let stated = frame.state.iter_mut().flat_map(|state| {
                state
                    .slot_values
                    .0
                    .iter_mut()
                    .flat_map(|(_, forms)| forms)
                    .chain(state.canonical_values.0.iter_mut().map(|(_, value)| value))
            });
            let called = frame
                .service_call
                .iter_mut()
                .map(|call| &mut call.parameters)
                .chain(frame.service_results.iter_mut().flatten());
            for value in said.chain(stated).chain(called.flat_map(|pairs| &mut pairs.0).map(|(_, value)| value)) {
                *value = scrubbed(value).into();
            }
        }
    }
}
