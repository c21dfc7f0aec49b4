//! Replaces the values in a seed's text by placeholders, each with the form that its context needs.

use std::collections::BTreeMap;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::described::DescribedSlots;
use super::values::{LearnedValues, SlotAt};
use crate::Str;
use crate::nlg::{CompiledPack, GAP, Glossary, SurfaceForm, escape, placeholder_name};
use crate::nlu::{LabelledTurn, SlotMention};
use crate::schema::{Schema, SlotRef, Type};
use crate::seeds::align::{is_numeric, is_yes_no};
use crate::text::{self, match_key};

/// How many words before a value may belong to its phrase.
const MAX_WORDS_BEFORE: usize = 3;
/// How many values of a slot are realized, to find out which forms the pack has.
const SAMPLED: usize = 30;

/// The range of text that a placeholder replaces.
#[derive(Clone)]
pub(crate) struct DelexSpan {
    /// The value, with any preceding words that its form produces.
    pub range: Range<usize>,
    pub slot: usize,
    pub form: Option<Str>,
    /// The only value with which the template may be used, if it is restricted.
    pub only: Option<Str>,
}

pub(crate) struct Delexicalizer<'a> {
    pub schema: &'a Schema,
    pub compiled: &'a CompiledPack,
    pub learned_values: &'a LearnedValues,
    /// Words that the pack puts inside the spans of dates and times, but the seeds put outside.
    outside: Vec<String>,
    surface_forms: BTreeMap<SlotAt, Vec<SurfaceForm>>,
    /// The words with which the pack's phrases begin.
    prepositions: HashSet<String>,
    /// By service.
    described: Vec<DescribedSlots>,
}

/// The last word of `text`, if only spaces follow it.
fn last_word(text: &str) -> Option<Range<usize>> {
    let text = text.trim_end_matches(' ');
    let start = text.trim_end_matches(|c: char| text::is_word_character(c) && !c.is_numeric() || c == '\'').len();
    (start < text.len()).then_some(start..text.len())
}

impl<'a> Delexicalizer<'a> {
    pub fn new(
        turns: &[LabelledTurn],
        schema: &'a Schema,
        compiled: &'a CompiledPack,
        learned_values: &'a LearnedValues,
        glossary: &Glossary,
    ) -> Self {
        let mut surface_forms: BTreeMap<SlotAt, Vec<SurfaceForm>> = BTreeMap::new();
        // For each word: how often it comes just before the span of a date or time, minus how often it starts the span.
        let mut balance: BTreeMap<String, i32> = BTreeMap::new();
        let mut prepositions: HashMap<String, usize> = HashMap::default();
        for turn in turns {
            for (turn_move, item, range) in
                turn.mentions().filter_map(|(turn_move, item)| Some((turn_move, item, item.range.as_ref()?)))
            {
                let (at, slot) = (
                    SlotRef { service: turn_move.service, slot: item.slot },
                    &schema.services[turn_move.service].slots[item.slot],
                );
                let before = last_word(&turn.text[..range.start]).map(|word| match_key(&turn.text[word]));
                *prepositions
                    .entry(before.clone().filter(|word| word.chars().count() < 4).unwrap_or_default())
                    .or_default() += 1;
                if !matches!(slot.kind, Type::Date | Type::Time | Type::Money) {
                    continue;
                }
                let listed = slot.pool.listed();
                let sample = || {
                    listed
                        .iter()
                        .step_by(listed.len() / SAMPLED + 1)
                        .flat_map(|value| compiled.surface_forms(schema, at, value))
                        .collect()
                };
                let known = surface_forms.entry((turn_move.service, item.slot)).or_insert_with(sample);
                let first = match_key(item.said.split(' ').next().unwrap_or_default());
                for (word, weight) in before.map(|word| (word, 1)).into_iter().chain([(first, -1)]) {
                    let opens = |said: &&SurfaceForm| {
                        said.words.split_once(' ').is_some_and(|(first, _)| match_key(first) == word)
                    };
                    if known.iter().filter(opens).count() * 8 > known.len() {
                        *balance.entry(word).or_default() += weight;
                    }
                }
            }
        }
        // Without a core pack, short words that often come before values count as prepositions.
        let frequent = prepositions
            .into_iter()
            .filter(|(word, count)| *count > 2 && !word.is_empty() && !glossary.has("user.intent"))
            .map(|(word, _)| word);
        let phrases = glossary
            .rows
            .iter()
            .filter(|row| row.key.ends_with(".phrase") || row.key.ends_with(".in"))
            .flat_map(|row| glossary.expansions(&row.text));
        let first_words = phrases.filter_map(|phrase| {
            Some(phrase.split([' ', GAP, '[']).next().filter(|word| word.chars().all(char::is_alphabetic))?.to_owned())
        });
        let mut outside: Vec<String> =
            balance.iter().filter(|(_, balance)| **balance > 1).map(|(word, _)| word.clone()).collect();
        // If one word before the digits stays outside the span, so do the common alternatives to that word.
        for known in surface_forms.values() {
            let before_digits = known
                .iter()
                .filter_map(|said| said.words.split_once(' '))
                .filter(|(_, rest)| rest.starts_with(char::is_numeric));
            let words: Vec<String> = before_digits
                .map(|(word, _)| match_key(word))
                .filter(|word| word.chars().all(char::is_alphabetic))
                .collect();
            let common = |word: &&String| words.iter().filter(|other| other == word).count() * 5 > words.len();
            let alike: std::collections::BTreeSet<&String> = words.iter().collect();
            if alike.iter().any(|word| outside.contains(word)) {
                outside.extend(
                    alike
                        .into_iter()
                        .filter(common)
                        .filter(|word| balance.get(*word).is_none_or(|&balance| balance >= 0))
                        .cloned(),
                );
            }
        }
        Self {
            schema,
            compiled,
            learned_values,
            outside,
            surface_forms,
            described: schema.services.iter().map(|service| DescribedSlots::new(service, glossary)).collect(),
            prepositions: first_words.chain(frequent).filter(|word| !word.is_empty()).collect(),
        }
    }

    /// The range and form of the placeholder for `item`, if the item has a range in its turn.
    pub fn span(&self, turn: &LabelledTurn, service: usize, item: &SlotMention) -> Option<DelexSpan> {
        let (at, slot) = (SlotRef { service, slot: item.slot }, &self.schema.services[service].slots[item.slot]);
        let span = DelexSpan { range: item.range.clone()?, slot: item.slot, form: None, only: None };
        if self.described[service].has(item.slot) {
            let (range, form) = self.described[service].phrase(&turn.text, item.slot, span.range)?;
            return Some(DelexSpan { range, form, ..span });
        }
        // The sentence around a value such as "ordered by mistake" may not fit the slot's other values.
        if self.schema.services[service].policy.is_some() && slot.categorical && !is_numeric(slot) {
            return Some(DelexSpan {
                only: Some(item.value.clone().filter(|value| slot.allowed.contains(value))?),
                ..span
            });
        }
        if is_numeric(slot) || self.learned_values.varies((service, item.slot), slot) {
            let value = item.value.clone().filter(|value| slot.allowed.contains(value))?;
            let forms = self.learned_values.forms.get(&((service, item.slot), value.clone()));
            let form = forms
                .and_then(|forms| forms.iter().position(|form| match_key(form) == match_key(&item.said)))
                .map(|form| format!("as{form}").into());
            let bare = text::words(&item.said).len() == 1;
            return (form.is_some() || bare).then_some(DelexSpan { form, only: Some(value), ..span });
        }
        if let Some(case) = item.case {
            return Some(DelexSpan { form: (case > 0).then(|| format!("case{case}").into()), ..span });
        }
        let own = || {
            item.value
                .as_ref()
                .filter(|_| slot.supplied)
                .map(|value| self.compiled.surface_forms(self.schema, at, value))
                .unwrap_or_default()
        };
        match self.surface_forms.get(&(service, item.slot)) {
            Some(surface_forms) => Some(self.choose_form(&turn.text, service, span, surface_forms, false)),
            None => Some(self.choose_form(&turn.text, service, span, &own(), true)),
        }
    }

    /// The words that stay outside spans, as the pack spells them.
    pub fn outside_words(&self) -> impl Iterator<Item = String> {
        self.outside.iter().filter_map(|folded| {
            let mut first_words = self.surface_forms.values().flatten().filter_map(|said| said.words.split(' ').next());
            first_words.find(|word| match_key(word) == *folded).map(|word| self.compiled.casing.lower(word))
        })
    }

    /// Chooses the form that produces the words before the value, or else the form that has the value's own words.
    fn choose_form(
        &self,
        words: &str,
        service: usize,
        mut span: DelexSpan,
        surface_forms: &[SurfaceForm],
        exact: bool,
    ) -> DelexSpan {
        let said = match_key(&words[span.range.clone()]);
        // A word such as "the" stays outside the spans of dates, but that does not apply to amounts.
        let is_outside = |word: &str| self.outside.contains(&match_key(word));
        let has_such = exact
            || surface_forms.iter().filter_map(|surface_form| surface_form.words.split(' ').next()).any(is_outside);
        if let Some(word) =
            last_word(&words[..span.range.start]).filter(|word| has_such && is_outside(&words[word.clone()]))
        {
            span.range.start = word.start;
        }
        let before = match_key(&words[..span.range.start]);
        let has_words = |surface_form: &SurfaceForm| match_key(&surface_form.words) == said;
        let matches_prefix = |surface_form: &&SurfaceForm| {
            let lead = match_key(&surface_form.before);
            !lead.is_empty()
                && surface_form.after.is_empty()
                && (!exact || has_words(surface_form))
                && before.strip_suffix(&lead).is_some_and(|rest| !rest.ends_with(char::is_alphabetic))
        };
        let mut votes: BTreeMap<(&Option<Str>, usize), usize> = BTreeMap::new();
        surface_forms.iter().filter(matches_prefix).for_each(|surface_form| {
            *votes.entry((&surface_form.form, surface_form.before.chars().count())).or_default() += 1
        });
        let size = |form: &Option<Str>| surface_forms.iter().filter(|surface_form| surface_form.form == *form).count();
        // A form that mostly produces other words, such as another preposition, would change the meaning.
        let typical = votes.into_iter().filter(|((form, _), count)| exact || form.is_none() || count * 5 > size(form));
        if let Some(((form, letters), _)) =
            typical.max_by_key(|((form, letters), count)| (*letters, form.is_none(), count * 100 / size(form)))
        {
            span.range.start = words[..span.range.start].char_indices().nth_back(letters - 1).map_or(0, |(at, _)| at);
            return DelexSpan { form: form.clone(), ..span };
        }
        let bare = |form: &Option<Str>| {
            surface_forms.iter().all(|surface_form| {
                surface_form.form != *form || surface_form.before.is_empty() && surface_form.after.is_empty()
            })
        };
        // A date shows its grammatical case only if it is written in words.
        let inflects = exact
            || !said.contains(char::is_numeric) && self.schema.services[service].slots[span.slot].kind == Type::Date;
        let fitting = surface_forms
            .iter()
            .filter(|surface_form| inflects && has_words(surface_form))
            .map(|surface_form| &surface_form.form);
        let largest = surface_forms
            .iter()
            .filter(|surface_form| surface_form.form.is_some())
            .map(|surface_form| size(&surface_form.form))
            .next()
            .unwrap_or(0);
        span.form = fitting
            .filter(|form| form.is_none() || bare(form) && (exact || size(form) * 5 > largest * 4))
            .min()
            .cloned()
            .flatten();
        span
    }

    /// `range` of `words`, with the preposition before it if it has one.
    pub fn with_preposition(&self, words: &str, range: Range<usize>) -> Range<usize> {
        let lead = last_word(&words[..range.start])
            .filter(|word| self.prepositions.contains(&match_key(&words[word.clone()])));
        lead.map_or(range.start, |word| word.start)..range.end
    }

    /// The start of the phrase around `span`, if that phrase can be used in other sentences. It does not start before
    /// `limit`.
    pub fn phrase_start(&self, words: &str, limit: usize, span: &DelexSpan, service: usize) -> Option<usize> {
        let slot = &self.schema.services[service].slots[span.slot];
        if span.only.is_some() || is_yes_no(slot) {
            return None;
        }
        let mut start = span.range.start;
        let has_preposition = words[span.range.clone()]
            .split(' ')
            .next()
            .is_some_and(|word| self.prepositions.contains(&match_key(word)));
        for _ in 0..MAX_WORDS_BEFORE {
            let Some(word) = last_word(&words[limit..start]).filter(|_| !has_preposition) else { break };
            start = limit + word.start;
            if self.prepositions.contains(&match_key(&words[start..limit + word.end])) {
                return Some(start);
            }
            if slot.kind == Type::Date {
                break;
            }
        }
        (has_preposition || slot.kind == Type::Date).then_some(span.range.start)
    }

    /// Writes `segment` of `words` as a template. With `own`, the template belongs to one slot, and its placeholder is
    /// called `value`.
    pub fn template(
        &self,
        words: &str,
        segment: Range<usize>,
        spans: &[DelexSpan],
        service: usize,
        own: bool,
    ) -> String {
        let (mut template, mut from) = (String::new(), segment.start);
        let mut spans: Vec<&DelexSpan> = spans.iter().filter(|span| text::overlap(&span.range, &segment)).collect();
        spans.sort_by_key(|span| span.range.start);
        for span in spans {
            let name = if own {
                "value".into()
            } else {
                format!("slots.{}", placeholder_name(&self.schema.services[service], span.slot))
            };
            let form = span.form.as_ref().map(|form| format!(".{form}")).unwrap_or_default();
            template.extend([escape(&words[from..span.range.start.max(from)]), format!("{{{{ {name}{form} }}}}")]);
            from = span.range.end;
        }
        template + &escape(&words[from.min(segment.end)..segment.end])
    }
}
