//! Replaces identifiers, phone numbers and e-mail addresses by made-up ones of the same shape.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use regex::Regex;

use super::patterns::PATTERNS;
use super::rewrite::{substitute, values};
use crate::Str;
use crate::dialogue::record::Dialogue;
use crate::random::{self, Draw, Rng};
use crate::schema::hints::{HINTS, words};
use crate::schema::{DONTCARE, Schema, Slot, Type};

/// A number with this many digits is not an amount of money, unless it is round.
const LONGER_THAN_AMOUNTS: usize = 9;

/// An e-mail address, or seven digits or more of any script with any marks that group them.
static CONTACT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+|\+?\(?\d(?:[\s\p{Pd}\p{Cf}()（）./·•_−ー]{0,3}\d){6,}")
        .expect("the pattern is valid")
});
/// Texts with as many digits as a phone number that are something else: a date, a range of hours or years, or an
/// amount.
static NOT_A_CONTACT: LazyLock<Regex> = LazyLock::new(|| {
    let day = r"(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4})( \d\d?)?";
    let span = r"(\d\d?\.\d\d|(19|20)\d\d) ?\p{Pd} ?(\d\d?\.\d\d|(19|20)\d\d)";
    Regex::new(&format!(r"^({day}|{span}|[1-9]\d{{0,2}}([.\s]\d{{3}})*[.\s]000|\d+\.\d\d?)$"))
        .expect("the pattern is valid")
});

fn contacts(words: &str) -> impl Iterator<Item = Str> {
    CONTACT.find_iter(words).map(|found| Str::from(found.as_str())).filter(|found| !NOT_A_CONTACT.is_match(found))
}

/// Whether `words` hold a phone number or an e-mail address.
pub(crate) fn has_contact(words: &str) -> bool {
    contacts(words).next().is_some()
}

/// The code point of zero in the script of `digit`. In Unicode it is a multiple of 16, or six above one.
fn zero(digit: char) -> u32 {
    let low = digit as u32 & !15;
    if char::from_u32(low).is_some_and(char::is_numeric) { low } else { low + 6 }
}

/// The values of the digits of `text`, in any script.
fn digits(text: &str) -> Vec<u32> {
    text.chars().filter(|c| c.is_numeric()).map(|c| (c as u32).saturating_sub(zero(c)) % 10).collect()
}

/// Whether `value` identifies a person or their affairs, in a slot of this `name` and `kind`.
fn identifies(name: &str, kind: Type, value: &str) -> bool {
    let digits = digits(value);
    let is_code = value.len() > 5
        && value.contains(char::is_uppercase)
        && value.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '-');
    let is_long =
        !digits.ends_with(&[0; 3]) && !value.contains(char::is_alphabetic) && has_contact(&value.replace(',', ""));
    match kind {
        _ if value == DONTCARE => false,
        Type::Identifier => true,
        _ if PATTERNS.slots.secret.fits(name) => true,
        _ if digits.is_empty() => false,
        _ if HINTS.identifier.fits(name) => true,
        Type::Date | Type::Time | Type::Money => false,
        _ if HINTS.money.fits(name) => is_long && digits.len() >= LONGER_THAN_AMOUNTS && !value.contains(['.', ',']),
        _ => is_long || is_code || PATTERNS.slots.identifier.fits(name) && digits.len() > 2,
    }
}

/// Whether `value`, of `slot`, identifies a person or their affairs.
pub(crate) fn is_identifier(slot: &Slot, value: &str) -> bool {
    let described =
        || slot.kind == Type::Number && digits(value).len() > 3 && HINTS.identifier.fits(&words(&slot.description));
    !slot.categorical && (identifies(&slot.words, slot.kind, value) || described())
}

/// Makes up a value with the same shape as `original`. It keeps a leading zero or plus, and the ending of an e-mail
/// address.
pub(crate) fn invent(original: &str, rng: &mut Rng) -> Str {
    let ending = original.rfind('.').filter(|_| original.contains('@')).unwrap_or(original.len());
    let mut draw = |first: u32, count: usize| char::from_u32(first + rng.below(count) as u32).unwrap_or('0');
    let character = |(at, c): (usize, char)| match c {
        _ if at >= ending => c,
        _ if c.is_numeric() && at > 0 => draw(zero(c), 10),
        _ if c.is_numeric() && c as u32 == zero(c) && original.len() > c.len_utf8() => c,
        _ if c.is_numeric() => draw(zero(c) + 1, 9),
        _ if c.is_uppercase() => draw('A'.into(), 26),
        _ if c.is_alphabetic() => draw('a'.into(), 26),
        _ => c,
    };
    original.char_indices().map(character).collect()
}

/// A key that all spellings of one value share: the digits of a number, or else the text in lower case.
fn normalized(value: &str) -> String {
    match value.contains(char::is_alphabetic) || !value.contains(char::is_numeric) {
        true => crate::text::match_key(value),
        false => digits(value).into_iter().filter_map(|digit| char::from_digit(digit, 10)).collect(),
    }
}

/// Writes `made` with the separators and the script of `original`.
fn spelled_like(original: &str, made: &Str) -> Str {
    if original.contains(char::is_alphabetic) {
        return made.clone();
    }
    let mut new = digits(made).into_iter();
    let character = |c: char| c.is_numeric().then(|| char::from_u32(zero(c) + new.next()?)).flatten().unwrap_or(c);
    original.chars().map(character).collect()
}

/// Replaces the identifiers, and returns how many different ones there were. Values that the schema lists are kept,
/// unless the schema was `inferred` from these dialogues.
pub(crate) fn replace_identifiers(dialogues: &mut [Dialogue], schema: &Schema, inferred: bool) -> usize {
    let found: Vec<Vec<Str>> = dialogues.iter_mut().map(|dialogue| identifiers(dialogue, schema, inferred)).collect();
    let originals: HashSet<String> = found.iter().flatten().map(|value| normalized(value)).collect();
    // The substitutes depend only on the order of the values, so they reveal nothing about the originals.
    let (rng, mut made) = (&mut random::stream(&[]), HashMap::<String, Str>::default());
    for (dialogue, values) in dialogues.iter_mut().zip(found) {
        let pair = |value: Str| {
            let fresh = || {
                let unused = (0..100).map(|_| invent(&value, rng)).find(|made| !originals.contains(&normalized(made)));
                unused.unwrap_or_else(|| "0".repeat(value.chars().count()).into())
            };
            let new = spelled_like(&value, made.entry(normalized(&value)).or_insert_with(fresh));
            (value, new)
        };
        substitute(dialogue, values.into_iter().map(pair).collect());
    }
    made.len()
}

fn identifiers(dialogue: &mut Dialogue, schema: &Schema, inferred: bool) -> Vec<Str> {
    let mut found: Vec<Str> = Vec::new();
    // Adds a value to `found` if it must be replaced, or to `kept` if it must stay although it may look like a phone
    // number.
    let mut classify = |service: &Str, name: &Str, value: &Str, kept: &mut Vec<Str>| {
        let service = schema.service(service).map(|id| &schema.services[id]);
        match service.and_then(|service| Some(&service.slots[service.slot(name)?])) {
            Some(slot) if !inferred && slot.allowed.contains(value) => kept.push(value.clone()),
            Some(slot) if is_identifier(slot, value) => found.push(value.clone()),
            slot if slot.is_none_or(|slot| slot.categorical) && identifies(&words(name), Type::Text, value) => {
                found.push(value.clone())
            }
            Some(slot) if slot.kind.is_ordered() || HINTS.money.fits(&slot.words) => kept.push(value.clone()),
            _ => found.extend(contacts(value)),
        }
    };
    for task in dialogue.goal.iter().flat_map(|goal| &goal.tasks) {
        for constraint in &task.constraints {
            constraint
                .values
                .iter()
                .for_each(|value| classify(&task.service, &constraint.slot, value, &mut Vec::new()));
        }
    }
    let mut unlabelled = Vec::new();
    for turn in &mut dialogue.turns {
        let mut kept = Vec::new();
        for frame in &mut turn.frames {
            let service = frame.service.clone();
            values(frame).for_each(|(name, value)| classify(&service, name, value, &mut kept));
        }
        let is_kept = |contact: &Str| kept.iter().any(|value: &Str| value.contains(contact.as_str()));
        unlabelled.extend(contacts(&turn.utterance).filter(|contact| !is_kept(contact)));
    }
    found.extend(unlabelled);
    found
}
