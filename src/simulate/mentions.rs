//! Finds the values that the customer knows, and the amounts of money, in a turn of the assistant.

use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use foldhash::HashMap;
use regex::Regex;

use crate::Str;
use crate::model::lock;
use crate::nlg::CompiledPack;
use crate::nlu::{MentionFinder, ValueMention};
use crate::schema::canonical::number_readings;
use crate::schema::{DONTCARE, Schema, SlotId, SlotRef, Type};
use crate::text::{self, Folded};

/// How many values keep their surface forms in memory.
const MAX_CACHED: usize = 100_000;
/// Amounts that differ by less than this are the same.
const TOLERANCE: f64 = 0.0051;

static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\d{1,3}(?:[ \u{a0}\u{202f}]\d{3})+\b(?:[.,]\d+)?|\d(?:[\d.,٫٬]*\d)?").expect("the pattern is valid")
});
static CURRENCY_SIGN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^\p{Sc}$").expect("the pattern is valid"));

/// A number in digits.
pub(super) struct Number {
    pub range: Range<usize>,
    /// Its value for each convention of decimal marks in which it is valid.
    pub values: Vec<f64>,
    /// Whether a currency stands next to it.
    pub is_money: bool,
    /// Whether it is part of an id, a date or a time.
    pub is_joined: bool,
}

impl Number {
    pub fn is(&self, value: f64) -> bool {
        self.values.iter().any(|own| (own - value.abs()).abs() < TOLERANCE)
    }
}

/// The values and numbers of one text.
#[derive(Default)]
pub(super) struct Mentions {
    pub values: Vec<ValueMention>,
    pub numbers: Vec<Number>,
}

impl Mentions {
    /// Where the text has this value.
    pub fn of<'s>(&'s self, slot: SlotId, value: &'s str) -> impl Iterator<Item = &'s ValueMention> {
        self.values.iter().filter(move |found| found.readings.iter().any(|(at, own)| at.slot == slot && own == value))
    }

    pub fn has(&self, slot: SlotId, value: &str) -> bool {
        self.of(slot, value).next().is_some()
    }
}

type Forms = Arc<[Str]>;

/// Finds values in one language. It keeps their surface forms, which are slow to list.
pub(super) struct Vocabulary<'a> {
    pub schema: &'a Schema,
    pub compiled: &'a CompiledPack,
    finder: MentionFinder<'a>,
    forms: Mutex<HashMap<(usize, SlotId, Str), Forms>>,
    currency_words: OnceLock<Vec<String>>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(schema: &'a Schema, compiled: &'a CompiledPack) -> Self {
        let finder = MentionFinder::new(schema, compiled);
        Self { schema, compiled, finder, forms: Mutex::default(), currency_words: OnceLock::new() }
    }

    /// The canonical value that replaces the schema's `value` in this language.
    pub fn local(&self, at: SlotRef, value: &Str) -> Str {
        self.compiled.local(self.schema, at, value)
    }

    fn forms(&self, at: SlotRef, value: &Str) -> Forms {
        let key = (at.service, at.slot, value.clone());
        if let Some(forms) = lock(&self.forms).get(&key) {
            return Arc::clone(forms);
        }
        let forms: Forms = self.finder.forms(at, value).into();
        let mut cache = lock(&self.forms);
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        cache.insert(key, Arc::clone(&forms));
        forms
    }

    /// The words that the pack writes before or after the digits of an amount, in lower case.
    fn currency_words(&self) -> &[String] {
        self.currency_words.get_or_init(|| {
            let mut words: Vec<String> = self.compiled.script.currency.iter().map(|it| it.to_lowercase()).collect();
            for (service, known) in self.schema.services.iter().enumerate() {
                let Some(slot) = known.slots.iter().position(|slot| slot.kind == Type::Money) else { continue };
                // The amounts are in the different plural classes that languages have.
                for amount in ["3", "71", "72", "77"].map(Str::new) {
                    for form in self.compiled.forms(self.schema, SlotRef { service, slot }, &amount) {
                        let unit = form.strip_prefix(amount.as_str()).or_else(|| form.strip_suffix(amount.as_str()));
                        words.extend(unit.map(|unit| unit.trim().to_lowercase()));
                    }
                }
            }
            words.retain(|word| !word.is_empty() && !word.contains(char::is_numeric));
            words.sort();
            words.dedup();
            words
        })
    }

    pub fn numbers(&self, text: &str) -> Vec<Number> {
        let is_letter = |c: char| c.is_alphabetic() && !text::is_unspaced(c);
        let is_sign = |c: char| !c.is_alphanumeric() && CURRENCY_SIGN.is_match(c.encode_utf8(&mut [0; 4]));
        let number = |found: regex::Match<'_>| {
            let (before, after) = (&text[..found.start()], &text[found.end()..]);
            let is_space = |c: char| c.is_whitespace() && c != '\n';
            let (left, right) = (before.trim_end_matches(is_space), after.trim_start_matches(is_space));
            let (left_words, right_words) = (left.to_lowercase(), right.to_lowercase());
            // A currency between two numbers belongs to the one that it touches, or else to the first.
            let has_word = |word: &String| {
                let ends_amount = |rest: &str| rest.trim_end_matches(is_space).ends_with(char::is_numeric);
                left_words.strip_suffix(word).is_some_and(|rest| !rest.ends_with(is_letter) && !ends_amount(rest))
                    || right_words.strip_prefix(word).is_some_and(|rest| {
                        !rest.starts_with(char::is_alphanumeric) || rest.starts_with(text::is_unspaced)
                    })
            };
            let is_money = left.strip_suffix(is_sign).is_some_and(|rest| !rest.ends_with(char::is_numeric))
                || right.strip_prefix(is_sign).is_some_and(|rest| !rest.starts_with(char::is_numeric))
                || self.currency_words().iter().any(has_word);
            let is_joined = before.ends_with(is_letter)
                || before.strip_suffix(['-', ':', '/', '_']).is_some_and(|rest| rest.ends_with(char::is_numeric))
                || after.strip_prefix(['-', ':', '/', '_']).is_some_and(|rest| rest.starts_with(char::is_numeric));
            let values = number_readings(&found.as_str().replace(char::is_whitespace, ""));
            Number { range: found.range(), values, is_money, is_joined: is_joined && !is_money }
        };
        NUMBER.find_iter(text).map(number).collect()
    }

    /// Finds the `known` values and the listed values of `service`. A mention inside a longer one is dropped.
    pub fn find(&self, text: &str, service: usize, known: &[(SlotId, Str)]) -> Mentions {
        let (folded, numbers) = (Folded::with(text, &self.compiled.orthography), self.numbers(text));
        let (slots, mut all) = (&self.schema.services[service].slots, self.finder.find(text, &[service], &[]));
        for (slot, value) in known {
            let (at, kind) = (SlotRef { service, slot: *slot }, slots[*slot].kind);
            if kind == Type::YesNo || value == DONTCARE || value.starts_with(['[', '{']) {
                continue;
            }
            let mut ranges: Vec<_> = self.forms(at, value).iter().flat_map(|form| folded.find(form)).collect();
            if let Some(rank) = kind.rank(&self.local(at, value)).filter(|_| matches!(kind, Type::Money | Type::Number))
            {
                let same = numbers.iter().filter(|number| number.is(rank) && !number.is_joined);
                // A longer form of a similar amount, such as "$93" in "$93.00", must not hide this mention.
                ranges.extend(same.map(|number| {
                    let overlapping =
                        all.iter().filter(|it| kind == Type::Money && text::overlap(&it.range, &number.range));
                    overlapping
                        .fold(number.range.clone(), |sum, it| sum.start.min(it.range.start)..sum.end.max(it.range.end))
                }));
            }
            all.extend(ranges.into_iter().map(|range| ValueMention { range, readings: vec![(at, value.clone())] }));
        }
        for ValueMention { range, readings } in &mut all {
            let mut touched = numbers.iter().filter(|number| text::overlap(&number.range, range));
            let Some(number) = touched.next() else { continue };
            let is_part = number.range.start < range.start || range.end < number.range.end;
            readings.retain(|(at, _)| match slots[at.slot].kind {
                Type::Number => !is_part && !number.is_money && !number.is_joined,
                Type::Money => !is_part && !number.is_joined,
                _ => true,
            });
        }
        all.retain(|mention| !mention.readings.is_empty());
        all.sort_by_key(|mention| std::cmp::Reverse(mention.range.len()));
        let mut values: Vec<ValueMention> = Vec::new();
        for ValueMention { range, readings } in all {
            match values.iter_mut().find(|kept| kept.range.start <= range.start && range.end <= kept.range.end) {
                Some(kept) if kept.range == range => kept.readings.extend(readings),
                Some(_) => {}
                None => values.push(ValueMention { range, readings }),
            }
        }
        Mentions { values, numbers }
    }
}
