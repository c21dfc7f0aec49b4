//! Finds the whole phrase around a value of a stateful service, such as "my order 12" or "the blue lamp".
//!
//! The placeholder of such a slot produces the whole phrase from the slot's `describe` templates. A learned template
//! must therefore not keep any word of it, or the result would be "my the blue lamp".

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::Str;
use crate::nlg::{GAP, Glossary};
use crate::schema::{Service, SlotId};
use crate::text::{self, Folded, match_key};

/// How the pack writes the described slots of one service. All texts are in lower case.
#[derive(Default)]
pub(super) struct DescribedSlots {
    slots: BTreeMap<SlotId, DescribedSlot>,
    /// The words that start a phrase, such as "the" and "my".
    determiners: BTreeSet<String>,
    /// The words that come right before a phrase, such as "cancel" and "for".
    contexts: BTreeSet<String>,
}

#[derive(Default)]
struct DescribedSlot {
    /// The words before an id, such as "order".
    nouns: BTreeSet<String>,
    /// The words after an id or a description.
    suffixes: BTreeSet<String>,
    /// The form that the pack uses after each word.
    forms: BTreeMap<String, Option<Str>>,
}

/// The last word of `text` if only spaces follow it, or else an empty text.
fn last_word(text: &str) -> &str {
    let text = text.trim_end();
    text::words(text).pop().filter(|word| word.end == text.len()).map_or("", |word| &text[word])
}

/// The start of the longest of `texts` with which `before` ends.
fn start_of(before: &str, texts: &BTreeSet<String>) -> Option<usize> {
    let (folded, end) = (Folded::new(before), before.trim_end().len());
    texts.iter().flat_map(|text| folded.find(text)).filter(|range| range.end == end).map(|range| range.start).min()
}

impl DescribedSlots {
    pub fn new(service: &Service, glossary: &Glossary) -> Self {
        let rows = glossary.rows.iter().filter(|row| row.service.as_ref() == Some(&service.name));
        // Each text that a template can produce, with the slot and the aspect that it belongs to.
        let mut texts: Vec<(Option<SlotId>, &str, String)> = Vec::new();
        for row in rows {
            let mut path = row.key.strip_prefix("slots.").unwrap_or_default().split('.');
            let (slot, aspect) = (path.next().and_then(|name| service.slot(name)), path.next().unwrap_or_default());
            texts.extend(glossary.expansions(&row.text).into_iter().map(|text| (slot, aspect, text)));
        }
        let mut all = Self::default();
        let (describing, others): (Vec<_>, Vec<_>) = texts.iter().partition(|(_, aspect, _)| *aspect == "describe");
        for (slot, text) in describing.into_iter().filter_map(|(slot, _, text)| Some(((*slot)?, text))) {
            let described = all.slots.entry(slot).or_default();
            let edge = |part: Option<&str>| part.map(|part| part.trim().to_owned()).filter(|part| !part.is_empty());
            let prefixes = if text.contains('[') { &mut all.determiners } else { &mut described.nouns };
            prefixes.extend(edge(text.split(['[', GAP]).next()));
            described.suffixes.extend(edge(text.rsplit([']', GAP]).next()));
        }
        for (own, _, text) in &others {
            for pair in text.split(GAP).collect::<Vec<_>>().chunks_exact(2) {
                let placeholder = pair[1].trim_start_matches("slots.");
                let (name, form) =
                    placeholder.split_once('.').map_or((placeholder, None), |(a, b)| (a, Some(b.into())));
                let slot = if name == "value" { *own } else { service.slot(name) };
                if let Some(described) = slot.and_then(|slot| all.slots.get_mut(&slot)) {
                    described.forms.insert(last_word(pair[0]).into(), form);
                    all.contexts.insert(last_word(pair[0]).into());
                }
            }
        }
        // Any other word before a noun is a determiner too, as in "an order" and "my order".
        for ((_, _, text), noun) in
            others.iter().flat_map(|text| all.slots.values().flat_map(|it| &it.nouns).map(move |noun| (text, noun)))
        {
            let before = text.match_indices(noun.as_str()).map(|(at, _)| last_word(&text[..at]).to_owned());
            all.determiners.extend(before.filter(|word| !word.is_empty() && !all.contexts.contains(word)));
        }
        all
    }

    pub fn has(&self, slot: SlotId) -> bool {
        self.slots.contains_key(&slot)
    }

    /// The range of the phrase around the `value` of `slot` in `text`, and the form of its placeholder. It is `None` if
    /// the start of the phrase or its form is not certain.
    pub fn phrase(&self, text: &str, slot: SlotId, value: Range<usize>) -> Option<(Range<usize>, Option<Str>)> {
        let described = self.slots.get(&slot)?;
        let start = start_of(&text[..value.start], &described.nouns).unwrap_or(value.start);
        let determiner = start_of(&text[..start], &self.determiners);
        let before = &text[..determiner.unwrap_or(start)];
        let context = match_key(last_word(before));
        // In "my order number is 12", the placeholder cannot be replaced by a description.
        let sentence = Folded::new(before.rsplit(text::ends_sentence).next().unwrap_or_default());
        let repeats_noun = described.nouns.iter().any(|noun| sentence.find(noun).next().is_some());
        if repeats_noun || determiner.is_none() && !context.is_empty() && !self.contexts.contains(&context) {
            return None;
        }
        let is_inflected = described.forms.values().any(Option::is_some);
        let form = if is_inflected { described.forms.get(&context)?.clone() } else { None };
        let (after, folded) = (&text[value.end..], Folded::new(&text[value.end..]));
        let suffixes = described.suffixes.iter().flat_map(|suffix| folded.find(suffix));
        let end = suffixes.filter(|range| after[..range.start].trim().is_empty()).map(|range| range.end).max();
        Some((before.len()..value.end + end.unwrap_or(0), form))
    }
}
