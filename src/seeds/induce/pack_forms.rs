//! Chooses which of the pack's forms of a date, a time, an amount or a listed value fits a place in a seed's sentence.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::mentions::{Before, Prepositions, SlotAt, last_word};
use crate::Str;
use crate::nlg::{CompiledPack, GAP, Glossary, SurfaceForm};
use crate::nlu::{LabelledTurn, SlotMention, are_alike};
use crate::schema::hints::{self, HINTS};
use crate::schema::{Schema, SlotRef, Type};
use crate::text::{self, match_key};

/// How many values of a slot are realized, to find out which forms the pack has.
const SAMPLED: usize = 30;
/// The form that has only the seeds' own formats. It is used where the case of a value is not known.
const AS_SEEN: &str = "as_seen";

/// The range that a placeholder replaces, and its form.
type Placement = (Range<usize>, Option<Str>);

/// How often the pack's templates use each form of a type after a word. The empty word stands for all words.
type Usage = HashMap<(&'static str, String), BTreeMap<Str, usize>>;

pub(super) struct PackForms<'a> {
    schema: &'a Schema,
    compiled: &'a CompiledPack,
    /// Words that the pack puts inside the spans of dates and times, but the seeds put outside.
    outside: Vec<String>,
    /// The words that the seeds keep inside a span if only one word follows, as in "the 6th".
    inside_short: BTreeSet<String>,
    surface_forms: BTreeMap<SlotAt, Vec<SurfaceForm>>,
    /// The words that the pack or the seeds write after the digits of an amount.
    currencies: BTreeSet<String>,
    months: HashSet<String>,
    /// It is only needed in a language with cases.
    usage: Option<Usage>,
    prepositions: Prepositions,
}

impl<'a> PackForms<'a> {
    pub fn new(
        turns: &[LabelledTurn],
        schema: &'a Schema,
        compiled: &'a CompiledPack,
        glossary: &Glossary,
        has_cases: bool,
    ) -> Self {
        let mut surface_forms: BTreeMap<SlotAt, Vec<SurfaceForm>> = BTreeMap::new();
        // For each word: how often it comes just before the span of a date or time, minus how often it starts the span.
        let mut balance: BTreeMap<String, i32> = BTreeMap::new();
        // The same, where only one more word is in the span.
        let mut short_balance: BTreeMap<String, i32> = BTreeMap::new();
        let mut currencies = BTreeSet::new();
        for turn in turns {
            for (turn_move, item) in turn.mentions() {
                let (at, slot) = (
                    SlotRef { service: turn_move.service, slot: item.slot },
                    &schema.services[turn_move.service].slots[item.slot],
                );
                let is_typed = matches!(slot.kind, Type::Date | Type::Time | Type::Money);
                let Some(range) = item.range.as_ref().filter(|_| is_typed) else { continue };
                let listed = slot.pool.listed();
                let sample = || {
                    let values = listed.iter().step_by(listed.len() / SAMPLED + 1);
                    let all: Vec<SurfaceForm> = values.flat_map(|it| compiled.surface_forms(schema, at, it)).collect();
                    let amounts = all.iter().filter(|_| slot.kind == Type::Money);
                    currencies.extend(amounts.flat_map(|said| after_digits(&said.words)));
                    all
                };
                let known = surface_forms.entry((turn_move.service, item.slot)).or_insert_with(sample);
                currencies.extend(after_digits(&item.said).filter(|_| slot.kind == Type::Money));
                let before = last_word(&turn.text[..range.start]).map(|word| match_key(&turn.text[word]));
                let first = match_key(item.said.split(' ').next().unwrap_or_default());
                for (word, weight) in before.map(|word| (word, 1)).into_iter().chain([(first, -1)]) {
                    let opens = |said: &&SurfaceForm| {
                        said.words.split_once(' ').is_some_and(|(first, _)| match_key(first) == word)
                    };
                    if known.iter().filter(opens).count() * 8 > known.len() {
                        if item.said.split(' ').count() == if weight > 0 { 1 } else { 2 } {
                            *short_balance.entry(word.clone()).or_default() += weight;
                        }
                        *balance.entry(word).or_default() += weight;
                    }
                }
            }
        }
        Self {
            schema,
            compiled,
            outside: outside_words(&balance, &surface_forms),
            inside_short: short_balance.into_iter().filter(|(_, sum)| *sum < -1).map(|(word, _)| word).collect(),
            surface_forms,
            currencies,
            months: glossary.months.iter().map(|(name, _)| name.clone()).collect(),
            usage: has_cases.then(|| usage(glossary)),
            prepositions: Prepositions::new(glossary),
        }
    }

    /// The words that stay outside spans, as the pack spells them, each after the key of its setting.
    pub fn outside_words(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.outside.iter().filter_map(|folded| {
            let mut first_words = self.surface_forms.values().flatten().filter_map(|said| said.words.split(' ').next());
            let key = if self.inside_short.contains(folded) { "script.outside_long" } else { "script.outside" };
            first_words.find(|word| match_key(word) == *folded).map(|word| (key, self.compiled.casing.lower(word)))
        })
    }

    /// The placement of `item`, whose value is at `range` in its turn.
    pub fn place(&self, turn: &LabelledTurn, service: usize, item: &SlotMention, range: Range<usize>) -> Placement {
        let (at, slot) = (SlotRef { service, slot: item.slot }, &self.schema.services[service].slots[item.slot]);
        let Some(known) = self.surface_forms.get(&(service, item.slot)) else {
            let Some(value) = item.value.as_ref().filter(|_| slot.supplied) else { return (range, None) };
            let own = self.compiled.surface_forms(self.schema, at, value);
            // An article belongs to its name, but a word such as "o'clock" must stay beside a time that is only text.
            let is_name = !item.said.contains(char::is_numeric) && named_type(&slot.words).is_none();
            let (said, range) =
                (match_key(&item.said), if is_name { self.with_outside_word(&turn.text, range) } else { range });
            let fitting: Vec<&SurfaceForm> = own.iter().filter(|it| match_key(&it.words) == said).collect();
            return by_prefix(&turn.text, &range, fitting.iter().copied(), |_, _| true).unwrap_or_else(|| {
                let forms = fitting.iter().map(|it| &it.form).filter(|form| form.is_none() || is_bare(form, &own));
                (range, forms.min().cloned().flatten())
            });
        };
        // A word such as "the" stays outside the spans of dates, but that does not apply to amounts.
        let mut first_words = known.iter().filter_map(|said| said.words.split(' ').next());
        let has_outside = first_words.any(|word| self.outside.contains(&match_key(word)));
        let range = if has_outside { self.with_outside_word(&turn.text, range) } else { range };
        let range = if slot.kind == Type::Money { self.with_currency(&turn.text, range) } else { range };
        // A form that mostly produces other words, such as another preposition, would change the meaning.
        let is_typical = |form: &Option<Str>, count: usize| form.is_none() || count * 5 > size(form, known);
        by_prefix(&turn.text, &range, known.iter(), is_typical).unwrap_or_else(|| {
            let before = self.prepositions.before(turn, range.start);
            let form = match &self.usage {
                Some(usage) if before != Before::Nothing => Some(self.by_case(usage, &before, item, slot.kind, known)),
                _ => None,
            };
            (range, form.unwrap_or_else(|| by_words(&item.said, slot.kind, known)))
        })
    }

    fn with_outside_word(&self, words: &str, range: Range<usize>) -> Range<usize> {
        let word = last_word(&words[..range.start]).filter(|it| self.outside.contains(&match_key(&words[it.clone()])));
        word.map_or(range.start, |word| word.start)..range.end
    }

    /// `range` with the sign and the words of a currency around it, because each form of an amount has its own.
    fn with_currency(&self, words: &str, mut range: Range<usize>) -> Range<usize> {
        let is_sign = |c: char| self.compiled.script.currency.iter().any(|sign| sign.chars().eq([c]));
        range.start = words[..range.start].trim_end_matches(is_sign).len();
        while let Some(rest) = words[range.end..].strip_prefix(' ') {
            let word = &rest[..rest.find(|c| !text::is_word_character(c)).unwrap_or(rest.len())];
            if word.is_empty() || !self.currencies.iter().any(|currency| are_alike(currency, word)) {
                break;
            }
            range.end += 1 + word.len();
        }
        range
    }

    /// The form of a value inside a sentence, in a language with cases.
    fn by_case(
        &self,
        usage: &Usage,
        before: &Before,
        item: &SlotMention,
        kind: Type,
        known: &[SurfaceForm],
    ) -> Option<Str> {
        let most_used = |word: &str, fits: &dyn Fn(&SurfaceForm) -> bool| {
            let has =
                |form: &Str| known.iter().any(|it| it.form.as_ref() == Some(form) && it.before.is_empty() && fits(it));
            let forms = usage.get(&(kind.name(), word.into()))?.iter().filter(|(form, _)| has(form));
            forms.max_by_key(|(_, count)| **count).map(|(form, _)| form.clone())
        };
        let after_word = match before {
            Before::Word(word) | Before::Preposition(word) => most_used(word, &|_| true),
            _ => None,
        };
        // A date without a preposition is an adverb.
        let adverb = || {
            let shape = self.shape(&item.said);
            let form = most_used("", &|said| self.shape(&said.words) == shape).or_else(|| most_used("", &|_| true));
            form.filter(|_| kind == Type::Date && !matches!(before, Before::Preposition(_)))
        };
        after_word.or_else(adverb).or(Some(AS_SEEN.into()))
    }

    /// `words` without what differs between dates of one format: digits and the names of months.
    fn shape(&self, words: &str) -> String {
        let words = match_key(words);
        words
            .split(' ')
            .filter(|word| !self.months.contains(*word))
            .collect::<Vec<_>>()
            .join(" ")
            .replace(char::is_numeric, "")
    }
}

/// The words after the last digit of an amount.
fn after_digits(said: &str) -> impl Iterator<Item = String> {
    let rest = said.rsplit_once(char::is_numeric).map_or("", |(_, rest)| rest);
    rest.split(' ').filter(|word| word.chars().count() > 2).map(match_key)
}

/// How many of `known` are in `form`.
fn size(form: &Option<Str>, known: &[SurfaceForm]) -> usize {
    known.iter().filter(|said| said.form == *form).count()
}

/// Whether `form` never produces words outside the span.
fn is_bare(form: &Option<Str>, known: &[SurfaceForm]) -> bool {
    known.iter().all(|said| said.form != *form || said.before.is_empty() && said.after.is_empty())
}

/// The form that produces the most of the words before `range`, if `accepts` it with the number of times that it does.
fn by_prefix<'s>(
    words: &str,
    range: &Range<usize>,
    known: impl Iterator<Item = &'s SurfaceForm>,
    accepts: impl Fn(&Option<Str>, usize) -> bool,
) -> Option<Placement> {
    let before = match_key(&words[..range.start]);
    let (mut votes, mut sizes) = (BTreeMap::<_, usize>::new(), BTreeMap::<_, usize>::new());
    for said in known {
        *sizes.entry(&said.form).or_default() += 1;
        let is_lead = |rest: &str| !rest.ends_with(char::is_alphabetic) && said.after.is_empty();
        if !said.before.is_empty() && before.strip_suffix(&match_key(&said.before)).is_some_and(is_lead) {
            *votes.entry((&said.form, said.before.chars().count())).or_default() += 1;
        }
    }
    let accepted = votes.into_iter().filter(|((form, _), count)| accepts(form, *count));
    let ((form, letters), _) =
        accepted.max_by_key(|((form, letters), count)| (*letters, form.is_none(), count * 100 / sizes[form]))?;
    let start = words[..range.start].char_indices().nth_back(letters - 1).map_or(0, |(at, _)| at);
    Some((start..range.end, form.clone()))
}

/// The form of a date in words that has exactly these words, and that exists for most dates.
fn by_words(said: &str, kind: Type, known: &[SurfaceForm]) -> Option<Str> {
    if kind != Type::Date || said.contains(char::is_numeric) {
        return None;
    }
    let (said, usual) =
        (match_key(said), known.iter().find(|it| it.form.is_some()).map_or(0, |it| size(&it.form, known)));
    let forms: BTreeSet<_> = known.iter().filter(|it| match_key(&it.words) == said).map(|it| &it.form).collect();
    let fits = |form: &&Option<Str>| form.is_none() || is_bare(form, known) && size(form, known) * 5 > usual * 4;
    forms.into_iter().find(fits).cloned().flatten()
}

/// The words that the seeds mostly put before a span, by their `balance`, with the common alternatives to them.
fn outside_words(balance: &BTreeMap<String, i32>, surface_forms: &BTreeMap<SlotAt, Vec<SurfaceForm>>) -> Vec<String> {
    let mut outside: Vec<String> =
        balance.iter().filter(|(_, balance)| **balance > 1).map(|(word, _)| word.clone()).collect();
    for known in surface_forms.values() {
        let pairs = known.iter().filter_map(|said| said.words.split_once(' '));
        let words: Vec<String> = (pairs.filter(|(_, rest)| rest.starts_with(char::is_numeric)))
            .map(|(word, _)| match_key(word))
            .filter(|word| word.chars().all(char::is_alphabetic))
            .collect();
        let is_common = |word: &&String| words.iter().filter(|other| other == word).count() * 5 > words.len();
        let alike: BTreeSet<&String> = words.iter().collect();
        if alike.iter().any(|word| outside.contains(word)) {
            let is_free = |word: &&String| balance.get(*word).is_none_or(|&balance| balance >= 0);
            outside.extend(alike.into_iter().filter(is_common).filter(is_free).cloned());
        }
    }
    outside
}

/// The type that the words of a slot's name indicate.
fn named_type(slot_words: &str) -> Option<Type> {
    let hints = [(&HINTS.date, Type::Date), (&HINTS.time, Type::Time), (&HINTS.money, Type::Money)];
    hints.into_iter().find(|(hint, _)| hint.fits(slot_words)).map(|(_, kind)| kind)
}

fn usage(glossary: &Glossary) -> Usage {
    let mut usage = Usage::default();
    for row in glossary.rows.iter().filter(|row| row.service.is_some() && row.text.contains("{{")) {
        let text = glossary.expansions(&row.text).into_iter().next().unwrap_or_default();
        for pair in text.split(GAP).collect::<Vec<_>>().chunks_exact(2) {
            let Some((name, form)) = pair[1].rsplit_once('.') else { continue };
            let name = if name == "value" { row.key.split('.').nth(1).unwrap_or_default() } else { name };
            let Some(kind) = named_type(&hints::words(name)) else { continue };
            for word in last_word(pair[0]).map(|word| &pair[0][word]).into_iter().chain([""]) {
                *usage.entry((kind.name(), word.into())).or_default().entry(form.into()).or_default() += 1;
            }
        }
    }
    usage
}
