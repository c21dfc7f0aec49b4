//! The word lists and patterns from `schemas/hints.yaml`. They are used to infer what a schema does not state.

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

/// Lists of values, and patterns over names.
#[derive(Deserialize)]
pub(crate) struct Hints {
    pub language: String,
    pub unknown: Vec<String>,
    pub yes: Vec<String>,
    pub no: Vec<String>,
    pub user: Vec<String>,
    pub system: Vec<String>,
    pub chat_notices: Vec<String>,
    pub months: Vec<String>,
    pub weekdays: Vec<String>,
    pub money: Pattern,
    pub identifier: Pattern,
    pub name: Pattern,
    pub contact: Pattern,
    pub phone: Pattern,
    pub address: Pattern,
    pub place: Pattern,
    pub origin: Pattern,
    pub destination: Pattern,
    pub start: Pattern,
    pub end: Pattern,
    pub party: Pattern,
    pub past: Pattern,
    pub expiry: Pattern,
    pub date: Pattern,
    pub time: Pattern,
    pub person: Pattern,
    pub title: Pattern,
    pub label: Pattern,
    pub localized: Pattern,
    pub genre: Pattern,
    pub music: Pattern,
    pub stop: Pattern,
    pub vague: Pattern,
    pub creates: Pattern,
    pub cancels: Pattern,
    pub city: Pattern,
    pub not_place: Pattern,
    pub price: Pattern,
    pub amount: Pattern,
    pub total: Pattern,
    pub quantity: Pattern,
    pub least: Pattern,
    pub most: Pattern,
    pub subclass: Pattern,
    pub status: Pattern,
    pub topics: Vec<Topic>,
}

/// A topic of requests that are out of scope.
#[derive(Deserialize)]
pub(crate) struct Topic {
    pub name: crate::Str,
    /// The words that show that a schema deals with it.
    pub unless: Pattern,
    pub needs: Option<TopicNeed>,
}

/// What a service must be like to get requests on a topic.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TopicNeed {
    Transaction,
    /// A transaction, and a price.
    Payment,
    NoHandOver,
}

pub(crate) static HINTS: LazyLock<Hints> = LazyLock::new(|| {
    serde_yaml::from_str(include_str!("../../schemas/hints.yaml")).expect("the bundled hints are valid")
});

/// The digits of `value`, with any `+` before them, if it is a phone number. `words` are those of its slot's name.
pub(crate) fn phone_digits(words: &str, value: &str) -> Option<String> {
    let (sign, number) = value.strip_prefix('+').map_or(("", value), |number| ("+", number));
    let is_phone = number.chars().all(|c| c.is_ascii_digit() || " -.()".contains(c))
        && (7..=15).contains(&number.bytes().filter(u8::is_ascii_digit).count())
        && (!sign.is_empty() || HINTS.phone.fits(words));
    is_phone.then(|| sign.chars().chain(number.chars().filter(char::is_ascii_digit)).collect())
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Pattern(Regex);

impl TryFrom<String> for Pattern {
    type Error = regex::Error;

    fn try_from(pattern: String) -> Result<Self, regex::Error> {
        Regex::new(&pattern).map(Self)
    }
}

impl Pattern {
    pub fn fits(&self, words: &str) -> bool {
        self.0.is_match(words)
    }

    /// `words` without the first match, if there is one.
    pub fn without(&self, words: &str) -> Option<String> {
        self.fits(words).then(|| self.0.replace(words, "").into_owned())
    }
}

/// The words of an identifier, in lower case: `FindEvents` and `find_events` give "find events".
pub(crate) fn words(name: &str) -> String {
    let (mut words, mut last) = (String::new(), ' ');
    for c in name.chars() {
        if c.is_uppercase() && last.is_lowercase() {
            words.push(' ');
        }
        words.extend(if c.is_ascii_punctuation() { ' ' } else { c }.to_lowercase());
        last = c;
    }
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A slot's name without a leading `service-`.
pub(crate) fn short_name<'a>(service: &str, slot: &'a str) -> &'a str {
    slot.strip_prefix(service).and_then(|rest| rest.strip_prefix('-')).filter(|rest| !rest.is_empty()).unwrap_or(slot)
}
