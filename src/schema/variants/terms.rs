//! The names and descriptions of one service, and the check that a variant keeps them apart.

use std::collections::BTreeSet;

use crate::Str;
use crate::io::fold;
use crate::schema::Service;
use crate::schema::hints::{short_name, words};
use crate::text::{self, is_word_character, match_key};

/// The most words and characters of a new name.
const MAX_NAME_WORDS: usize = 6;
const MAX_NAME_LENGTH: usize = 60;
/// A word with fewer bytes, such as "the", does not tell which slot a text is about.
const MIN_KEYWORD: usize = 4;

/// The name and the description of a slot or an intent.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Term {
    pub name: Str,
    pub description: Str,
}

/// The terms of a service: those of its slots, and then those of its intents. A variant is a list in the same order.
pub(crate) struct ServiceTerms<'a> {
    pub service: &'a Service,
    /// The schema's own terms. A description that is empty or not unique gets the words of the name.
    pub original: Vec<Term>,
    /// For each term, the words that no other term of its kind has.
    keywords: Vec<BTreeSet<String>>,
}

impl Term {
    /// The words of the name and the description, as comparison keys.
    fn words(&self) -> BTreeSet<String> {
        let text = format!("{} {}", words(&self.name), self.description);
        let long = text::words(&text).into_iter().filter(|word| word.len() >= MIN_KEYWORD);
        long.map(|word| match_key(&text[word])).collect()
    }

    /// Whether it has the name or the description of `other`.
    pub fn collides_with(&self, other: &Self) -> bool {
        fold(&self.name) == fold(&other.name) || fold(&self.description) == fold(&other.description)
    }
}

impl<'a> ServiceTerms<'a> {
    /// Collects the terms of `service`.
    pub fn new(service: &'a Service) -> Self {
        let slots = service.slots.iter().map(|slot| (&slot.name, &slot.description));
        let given: Vec<_> = slots.chain(service.intents.iter().map(|it| (&it.name, &it.description))).collect();
        let term = |&(name, description): &(&Str, &Str)| {
            let named = words(short_name(&service.name, name));
            let description = match given.iter().filter(|(_, other)| fold(other) == fold(description)).count() {
                _ if description.is_empty() => named.into(),
                1 => description.clone(),
                _ => format!("{named}: {description}").into(),
            };
            Term { name: name.clone(), description }
        };
        let mut terms = Self { service, original: given.iter().map(term).collect(), keywords: Vec::new() };
        let all: Vec<_> = terms.original.iter().map(Term::words).collect();
        let own = |at: usize| {
            all[at].iter().filter(|word| terms.rivals(at).all(|other| !all[other].contains(*word))).cloned().collect()
        };
        terms.keywords = (0..all.len()).map(own).collect();
        terms
    }

    /// Whether term number `at` is that of a slot.
    pub fn is_slot(&self, at: usize) -> bool {
        at < self.service.slots.len()
    }

    /// The other terms of the same kind as term number `at`.
    pub fn rivals(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        let slots = self.service.slots.len();
        (if self.is_slot(at) { 0..slots } else { slots..self.original.len() }).filter(move |&other| other != at)
    }

    /// Joins the words of `text` into a name, in the style of the name of term number `at`: `party_size` or
    /// `PartySize`. It is `None` if the name would be empty, too long, or the name that means "no intent".
    pub fn name_from(&self, at: usize, text: &str) -> Option<Str> {
        let (original, plain) = (&self.original[at].name, words(text));
        let parts: Vec<&str> = plain.split(|c| !is_word_character(c)).filter(|part| !part.is_empty()).collect();
        let is_camel_case = original.contains(char::is_uppercase)
            && original.contains(char::is_lowercase)
            && original.chars().all(is_word_character);
        let cased = |(position, part): (usize, &&str)| match position > 0 || original.starts_with(char::is_uppercase) {
            true => part.chars().take(1).flat_map(char::to_uppercase).chain(part.chars().skip(1)).collect(),
            false => part.to_string(),
        };
        let name: String = if is_camel_case { parts.iter().enumerate().map(cased).collect() } else { parts.join("_") };
        let fits = (1..=MAX_NAME_WORDS).contains(&parts.len()) && name.chars().count() <= MAX_NAME_LENGTH;
        (fits && !name.eq_ignore_ascii_case("NONE")).then(|| name.into())
    }

    /// Whether `new` can replace term number `at` in `variant`. It must differ from the other terms, both in the
    /// variant and in the schema, and must not have more of another term's keywords than of its own.
    pub fn is_distinct(&self, at: usize, new: &Term, variant: &[Term]) -> bool {
        let words = new.words();
        let shared = |term: usize| self.keywords[term].intersection(&words).count();
        self.rivals(at).all(|other| {
            !new.collides_with(&variant[other])
                && !new.collides_with(&self.original[other])
                && shared(other) <= shared(at)
        })
    }
}
