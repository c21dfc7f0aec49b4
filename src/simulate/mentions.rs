//! Finds the values that the customer knows, and the amounts of money, in a turn of the assistant.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use regex::Regex;

use crate::dialogue::{Item, Move, Speaker, TemplateKey, Turn};
use crate::nlg::{CompiledPack, Realizer, TurnRealizer};
use crate::nlu::{MentionFinder, ValueMention};
use crate::schema::canonical::number_readings;
use crate::schema::{DONTCARE, Schema, SlotId, SlotRef, Type};
use crate::{Str, random, text};

/// How many bytes on each side of a number are searched for a currency.
const CURRENCY_WINDOW: usize = 64;
/// Amounts that differ by less than this are the same.
const TOLERANCE: f64 = 0.0051;

static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\d{1,3}(?:[ \u{a0}\u{202f}]\d{3})+\b(?:[.,]\d+)?|\d(?:[\d.,٫٬]*\d)?").expect("the pattern is valid")
});
/// A time with two letters after it, which may give the half of the day.
static TIME_WITH_SUFFIX: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[0-9]{1,2}:[0-9]{2} ?[A-Za-z]\.?[A-Za-z](?-u:\b)").expect("the pattern is valid"));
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

/// Finds values and numbers in one language.
pub(super) struct Vocabulary<'a> {
    pub schema: &'a Schema,
    pub compiled: &'a CompiledPack,
    finder: MentionFinder<'a>,
    currency_words: OnceLock<Vec<String>>,
    measure_words: OnceLock<Vec<(SlotRef, char)>>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(schema: &'a Schema, compiled: &'a CompiledPack) -> Self {
        let finder = MentionFinder::new(schema, compiled);
        Self { schema, compiled, finder, currency_words: OnceLock::new(), measure_words: OnceLock::new() }
    }

    /// The canonical value that replaces the schema's `value` in this language.
    pub fn local(&self, at: SlotRef, value: &Str) -> Str {
        self.compiled.local(self.schema, at, value)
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

    /// In a script without spaces, the character that the pack writes after the number of a slot. The two may form one
    /// word, in which a search for whole words does not find the number.
    fn measure_words(&self) -> &[(SlotRef, char)] {
        self.measure_words.get_or_init(|| {
            let (mut words, rng) = (Vec::new(), &mut random::stream(&[]));
            for (id, service) in self.schema.services.iter().enumerate() {
                for (intent, known) in service.intents.iter().enumerate() {
                    for slot in service
                        .stated_slots(known)
                        .iter()
                        .copied()
                        .filter(|&slot| service.slots[slot].kind == Type::Number)
                    {
                        let answer = Move::new(TemplateKey::Answer, id, intent, vec![Item::new(slot, "3".into())]);
                        let said = TurnRealizer::new(self.schema, self.compiled, rng)
                            .realize_turn(&Turn::new(Speaker::User, vec![answer]), rng);
                        let next = said.ok().and_then(|said| said.text[said.spans.first()?.1.end..].chars().next());
                        let word = next.filter(|&c| c.is_alphabetic() && text::is_unspaced(c));
                        words.extend(word.map(|word| (SlotRef { service: id, slot }, word)));
                    }
                }
            }
            words
        })
    }

    pub fn numbers(&self, text: &str) -> Vec<Number> {
        let is_letter = |c: char| c.is_alphabetic() && !text::is_unspaced(c);
        let is_sign = |c: char| !c.is_alphanumeric() && CURRENCY_SIGN.is_match(c.encode_utf8(&mut [0; 4]));
        let number = |found: regex::Match<'_>| {
            let before = &text[text.ceil_char_boundary(found.start().saturating_sub(CURRENCY_WINDOW))..found.start()];
            let after = &text[found.end()..text.floor_char_boundary(found.end() + CURRENCY_WINDOW)];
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

    /// Finds the `known` values and the listed values of `service`. Of two mentions that overlap, the longer is kept.
    pub fn find(&self, text: &str, service: usize, known: &[(SlotId, Str)]) -> Mentions {
        let (slots, numbers) = (&self.schema.services[service].slots, self.numbers(text));
        let has_words = |(slot, value): &&(SlotId, Str)| {
            slots[*slot].kind != Type::YesNo && value != DONTCARE && !value.starts_with(['[', '{'])
        };
        let known =
            known.iter().filter(has_words).map(|(slot, value)| (SlotRef { service, slot: *slot }, value.clone()));
        let known = Vec::from_iter(known);
        let mut all = self.finder.find_overlapping(text, &[service], &known);
        for reading @ (at, value) in &known {
            let kind = slots[at.slot].kind;
            let is_numeric = matches!(kind, Type::Money | Type::Number);
            let Some(rank) = is_numeric.then(|| kind.rank(&self.local(*at, value))).flatten() else { continue };
            for number in numbers.iter().filter(|number| number.is(rank) && !number.is_joined) {
                // A longer form of a similar amount, such as "$93" in "$93.00", must not hide this mention.
                let range = all
                    .iter()
                    .filter(|it| kind == Type::Money && text::overlap(&it.range, &number.range))
                    .fold(number.range.clone(), |sum, it| sum.start.min(it.range.start)..sum.end.max(it.range.end));
                all.push(ValueMention { range, readings: vec![reading.clone()] });
            }
        }
        for &(at, word) in self.measure_words().iter().filter(|(at, _)| at.service == service) {
            let own = known.iter().filter(|(other, _)| *other == at).map(|(_, value)| value);
            for value in own.chain(slots[at.slot].pool.listed()) {
                for form in self.finder.forms(at, value).iter() {
                    let starts = text.match_indices(form.as_str()).map(|(start, _)| start..start + form.len());
                    let ranges = starts.filter(|range| text[range.end..].starts_with(word));
                    all.extend(ranges.map(|range| ValueMention { range, readings: vec![(at, value.clone())] }));
                }
            }
        }
        // No pack writes "05:00 PM", and the "05:00" in it is another time.
        for (slot, declared) in slots.iter().enumerate().filter(|(_, declared)| declared.kind == Type::Time) {
            all.extend(TIME_WITH_SUFFIX.find_iter(text).filter_map(|found| {
                let reading = (SlotRef { service, slot }, declared.read(found.as_str(), self.schema.today).ok()?);
                Some(ValueMention { range: found.range(), readings: vec![reading] })
            }));
        }
        all.retain(|ValueMention { range, readings }| {
            let Some(number) = numbers.iter().find(|number| text::overlap(&number.range, range)) else { return true };
            let is_whole = range.start <= number.range.start && number.range.end <= range.end && !number.is_joined;
            match slots[readings[0].0.slot].kind {
                Type::Number => is_whole && !number.is_money,
                Type::Money => is_whole,
                _ => true,
            }
        });
        Mentions { values: ValueMention::longest(all), numbers }
    }
}
