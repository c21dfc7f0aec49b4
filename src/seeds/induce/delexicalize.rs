//! Replaces the values in a seed's text by placeholders, each with the form that its context needs.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::category_forms::COUNT_FORM;
use super::described::DescribedSlots;
use super::mentions::last_word;
use super::pack_forms::PackForms;
use crate::Str;
use crate::nlg::{CompiledPack, GAP, Glossary, escape, placeholder_name};
use crate::nlu::{LabelledTurn, SlotMention};
use crate::schema::{Schema, Type};
use crate::seeds::align::{is_numeric, is_yes_no};
use crate::text::{self, match_key};

/// How many words before a value may belong to its phrase.
const MAX_WORDS_BEFORE: usize = 3;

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
    pack_forms: PackForms<'a>,
    /// Each word that a join rule produces, with the word that it replaces.
    joined: HashMap<String, String>,
    /// The words with which the pack's phrases begin.
    prepositions: HashSet<String>,
    /// By service.
    described: Vec<DescribedSlots>,
}

impl<'a> Delexicalizer<'a> {
    pub fn new(
        turns: &[LabelledTurn],
        schema: &'a Schema,
        compiled: &'a CompiledPack,
        glossary: &Glossary,
        has_cases: bool,
    ) -> Self {
        let mut prepositions: HashMap<String, usize> = HashMap::default();
        for turn in turns {
            for range in turn.mentions().filter_map(|(_, item)| item.range.as_ref()) {
                let before = last_word(&turn.text[..range.start]).map(|word| match_key(&turn.text[word]));
                *prepositions.entry(before.filter(|word| word.chars().count() < 4).unwrap_or_default()).or_default() +=
                    1;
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
        let joins = || glossary.rows.iter().filter(|row| row.key.starts_with("joins."));
        let joined = joins().filter_map(|becomes| {
            let rule = becomes.key.strip_suffix("becomes")?;
            let word = joins().find(|row| row.key.strip_suffix("word") == Some(rule))?;
            Some((becomes.text.to_lowercase(), word.text.clone()))
        });
        Self {
            schema,
            compiled,
            pack_forms: PackForms::new(turns, schema, compiled, glossary, has_cases),
            joined: joined.collect(),
            described: schema.services.iter().map(|service| DescribedSlots::new(service, glossary)).collect(),
            prepositions: first_words.chain(frequent).filter(|word| !word.is_empty()).collect(),
        }
    }

    /// The range and form of the placeholder for `item`, if the item has a range in its turn.
    pub fn span(&self, turn: &LabelledTurn, service: usize, item: &SlotMention) -> Option<DelexSpan> {
        let slot = &self.schema.services[service].slots[item.slot];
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
        let fits_other_counts = item.form.as_ref().is_some_and(|form| form.starts_with(COUNT_FORM));
        if !fits_other_counts && (is_numeric(slot) || slot.categorical && item.form.is_some()) {
            let value = item.value.clone().filter(|value| slot.allowed.contains(value))?;
            let is_said = item.form.is_some() || text::words(&item.said).len() == 1;
            return is_said.then(|| DelexSpan { form: item.form.clone(), only: Some(value), ..span });
        }
        let (range, form) = match &item.form {
            Some(form) => (span.range, Some(form.clone())),
            None => self.pack_forms.place(turn, service, item, span.range),
        };
        Some(DelexSpan { range, form, ..span })
    }

    /// The words that stay outside spans, as the pack spells them, each after the key of its setting.
    pub fn outside_words(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.pack_forms.outside_words()
    }

    /// `words` with their last word as it is before a join rule changes it, because the next value may not need that.
    fn unjoined(&self, words: &str) -> String {
        let last =
            last_word(words).and_then(|word| Some((self.joined.get(&words[word.clone()].to_lowercase())?, word)));
        let Some((plain, word)) = last else { return words.into() };
        let is_capital = words[word.clone()].starts_with(char::is_uppercase);
        let plain = if is_capital { self.compiled.casing.capitalize(plain) } else { plain.clone() };
        format!("{}{plain}{}", &words[..word.start], &words[word.end..])
    }

    /// Whether the pack's phrases begin with the case-folded `word`.
    pub fn is_preposition(&self, word: &str) -> bool {
        self.prepositions.contains(word)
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
        if span.only.is_some() || is_yes_no(slot) || is_numeric(slot) {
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
            let before = self.unjoined(&words[from..span.range.start.max(from)]);
            template.extend([escape(&before), format!("{{{{ {name}{form} }}}}")]);
            from = span.range.end;
        }
        template + &escape(&words[from.min(segment.end)..segment.end])
    }
}
