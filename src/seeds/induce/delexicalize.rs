//! Turns the values in a seed's words into placeholders, in the form that their place calls for.

use std::collections::BTreeMap;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::values::{LearnedValues, SlotAt};
use crate::Str;
use crate::nlg::{CompiledPack, GAP, Glossary, SurfaceForm, escape, placeholder_name};
use crate::nlu::{LabelledTurn, SlotMention};
use crate::schema::{Schema, SlotRef, Type};
use crate::seeds::align::{is_numeric, is_yes_no};
use crate::text::{self, lower};

/// How many words before a value may belong to its phrase.
const MAX_LEAD: usize = 3;
/// How many values of a slot are worded, to see which forms there are.
const SAMPLED: usize = 30;

/// What takes the place of a value.
#[derive(Clone)]
pub(crate) struct DelexSpan {
    /// The value, with any words before it that the form brings along.
    pub range: Range<usize>,
    pub slot: usize,
    pub form: Option<Str>,
    /// The one value with which the wording may be used.
    pub only: Option<Str>,
}

pub(crate) struct Delexicalizer<'a> {
    pub schema: &'a Schema,
    pub compiled: &'a CompiledPack,
    pub stock: &'a LearnedValues,
    /// Words that the pack has inside the spans of dates and times, and the seeds outside.
    outside: Vec<String>,
    sayings: BTreeMap<SlotAt, Vec<SurfaceForm>>,
    /// The words with which the pack's phrases begin.
    leads: HashSet<String>,
}

/// The word that ends where `text` does, apart from spaces.
fn last_word(text: &str) -> Option<Range<usize>> {
    let text = text.trim_end_matches(' ');
    let start = text.trim_end_matches(|c: char| text::is_word_character(c) && !c.is_numeric() || c == '\'').len();
    (start < text.len()).then_some(start..text.len())
}

impl<'a> Delexicalizer<'a> {
    pub fn new(
        lines: &[LabelledTurn],
        schema: &'a Schema,
        compiled: &'a CompiledPack,
        stock: &'a LearnedValues,
        glossary: &Glossary,
    ) -> Self {
        let mut sayings: BTreeMap<SlotAt, Vec<SurfaceForm>> = BTreeMap::new();
        // By word: how often it stands before a date or time, less how often inside.
        let mut balance: BTreeMap<String, i32> = BTreeMap::new();
        let mut leads: HashMap<String, usize> = HashMap::default();
        for line in lines {
            for (said, item, range) in
                line.mentions().filter_map(|(said, item)| Some((said, item, item.range.as_ref()?)))
            {
                let (at, slot) = (
                    SlotRef { service: said.service, slot: item.slot },
                    &schema.services[said.service].slots[item.slot],
                );
                let before = last_word(&line.text[..range.start]).map(|word| lower(&line.text[word]));
                *leads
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
                        .flat_map(|value| compiled.sayings(schema, at, value))
                        .collect()
                };
                let known = sayings.entry((said.service, item.slot)).or_insert_with(sample);
                let first = lower(item.said.split(' ').next().unwrap_or_default());
                for (word, weight) in before.map(|word| (word, 1)).into_iter().chain([(first, -1)]) {
                    let opens =
                        |said: &&SurfaceForm| said.words.split_once(' ').is_some_and(|(first, _)| lower(first) == word);
                    if known.iter().filter(opens).count() * 8 > known.len() {
                        *balance.entry(word).or_default() += weight;
                    }
                }
            }
        }
        // Without a pack, short words that often stand before values are taken for prepositions.
        let frequent = leads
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
        // A word that takes the place of one of those before digits is treated alike.
        for known in sayings.values() {
            let before_digits = known
                .iter()
                .filter_map(|said| said.words.split_once(' '))
                .filter(|(_, rest)| rest.starts_with(char::is_numeric));
            let words: Vec<String> = before_digits
                .map(|(word, _)| lower(word))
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
            stock,
            outside,
            sayings,
            leads: first_words.chain(frequent).filter(|word| !word.is_empty()).collect(),
        }
    }

    /// The hole for `item`, if it has a place in its line.
    pub fn hole(&self, line: &LabelledTurn, service: usize, item: &SlotMention) -> Option<DelexSpan> {
        let (at, slot) = (SlotRef { service, slot: item.slot }, &self.schema.services[service].slots[item.slot]);
        let hole = DelexSpan { range: item.range.clone()?, slot: item.slot, form: None, only: None };
        if is_numeric(slot) || self.stock.varies((service, item.slot), slot) {
            let value = item.value.clone().filter(|value| slot.allowed.contains(value))?;
            let forms = self.stock.forms.get(&((service, item.slot), value.clone()));
            let form = forms
                .and_then(|forms| forms.iter().position(|form| lower(form) == lower(&item.said)))
                .map(|form| format!("as{form}").into());
            let bare = text::words(&item.said).len() == 1;
            return (form.is_some() || bare).then_some(DelexSpan { form, only: Some(value), ..hole });
        }
        if let Some(case) = item.case {
            return Some(DelexSpan { form: (case > 0).then(|| format!("case{case}").into()), ..hole });
        }
        let own = || {
            item.value
                .as_ref()
                .filter(|_| slot.supplied)
                .map(|value| self.compiled.sayings(self.schema, at, value))
                .unwrap_or_default()
        };
        match self.sayings.get(&(service, item.slot)) {
            Some(sayings) => Some(self.fit(&line.text, service, hole, sayings, false)),
            None => Some(self.fit(&line.text, service, hole, &own(), true)),
        }
    }

    /// The words that stay outside spans, as the pack spells them.
    pub fn outside_words(&self) -> impl Iterator<Item = String> {
        self.outside.iter().filter_map(|folded| {
            let mut first_words = self.sayings.values().flatten().filter_map(|said| said.words.split(' ').next());
            first_words.find(|word| lower(word) == *folded).map(|word| self.compiled.casing.lower(word))
        })
    }

    /// Chooses the form that brings the words before the value, or else the one that has its words.
    fn fit(&self, words: &str, service: usize, mut hole: DelexSpan, sayings: &[SurfaceForm], exact: bool) -> DelexSpan {
        let said = lower(&words[hole.range.clone()]);
        // The "the" of dates is no part of an amount.
        let is_outside = |word: &str| self.outside.contains(&lower(word));
        let has_such = exact || sayings.iter().filter_map(|saying| saying.words.split(' ').next()).any(is_outside);
        if let Some(word) =
            last_word(&words[..hole.range.start]).filter(|word| has_such && is_outside(&words[word.clone()]))
        {
            hole.range.start = word.start;
        }
        let before = lower(&words[..hole.range.start]);
        let has_words = |saying: &SurfaceForm| lower(&saying.words) == said;
        let brings = |saying: &&SurfaceForm| {
            let lead = lower(&saying.before);
            !lead.is_empty()
                && saying.after.is_empty()
                && (!exact || has_words(saying))
                && before.strip_suffix(&lead).is_some_and(|rest| !rest.ends_with(char::is_alphabetic))
        };
        let mut votes: BTreeMap<(&Option<Str>, usize), usize> = BTreeMap::new();
        sayings
            .iter()
            .filter(brings)
            .for_each(|saying| *votes.entry((&saying.form, saying.before.chars().count())).or_default() += 1);
        let size = |form: &Option<Str>| sayings.iter().filter(|saying| saying.form == *form).count();
        // A form that mostly brings other words, such as another preposition, would change the sense.
        let typical = votes.into_iter().filter(|((form, _), count)| exact || form.is_none() || count * 5 > size(form));
        if let Some(((form, letters), _)) =
            typical.max_by_key(|((form, letters), count)| (*letters, form.is_none(), count * 100 / size(form)))
        {
            hole.range.start = words[..hole.range.start].char_indices().nth_back(letters - 1).map_or(0, |(at, _)| at);
            return DelexSpan { form: form.clone(), ..hole };
        }
        let bare = |form: &Option<Str>| {
            sayings.iter().all(|saying| saying.form != *form || saying.before.is_empty() && saying.after.is_empty())
        };
        // Only a day in words shows its case.
        let declines = exact
            || !said.contains(char::is_numeric) && self.schema.services[service].slots[hole.slot].kind == Type::Date;
        let fitting = sayings.iter().filter(|saying| declines && has_words(saying)).map(|saying| &saying.form);
        let largest =
            sayings.iter().filter(|saying| saying.form.is_some()).map(|saying| size(&saying.form)).next().unwrap_or(0);
        hole.form = fitting
            .filter(|form| form.is_none() || bare(form) && (exact || size(form) * 5 > largest * 4))
            .min()
            .cloned()
            .flatten();
        hole
    }

    /// `range` of `words`, with the preposition before it if it has one.
    pub fn with_lead(&self, words: &str, range: Range<usize>) -> Range<usize> {
        let lead = last_word(&words[..range.start]).filter(|word| self.leads.contains(&lower(&words[word.clone()])));
        lead.map_or(range.start, |word| word.start)..range.end
    }

    /// Where the phrase of `hole` begins, if it can be lifted out of its sentence, which begins at `floor`.
    pub fn phrase_start(&self, words: &str, floor: usize, hole: &DelexSpan, service: usize) -> Option<usize> {
        let slot = &self.schema.services[service].slots[hole.slot];
        if hole.only.is_some() || is_yes_no(slot) {
            return None;
        }
        let mut start = hole.range.start;
        let own_lead =
            words[hole.range.clone()].split(' ').next().is_some_and(|word| self.leads.contains(&lower(word)));
        for _ in 0..MAX_LEAD {
            let Some(word) = last_word(&words[floor..start]).filter(|_| !own_lead) else { break };
            start = floor + word.start;
            if self.leads.contains(&lower(&words[start..floor + word.end])) {
                return Some(start);
            }
            if slot.kind == Type::Date {
                break;
            }
        }
        (own_lead || slot.kind == Type::Date).then_some(hole.range.start)
    }

    /// `part` of `words` as a template. A slot's own wording calls its hole `value`.
    pub fn template(&self, words: &str, part: Range<usize>, holes: &[DelexSpan], service: usize, own: bool) -> String {
        let (mut template, mut from) = (String::new(), part.start);
        let mut holes: Vec<&DelexSpan> = holes.iter().filter(|hole| text::overlap(&hole.range, &part)).collect();
        holes.sort_by_key(|hole| hole.range.start);
        for hole in holes {
            let name = if own {
                "value".into()
            } else {
                format!("slots.{}", placeholder_name(&self.schema.services[service], hole.slot))
            };
            let form = hole.form.as_ref().map(|form| format!(".{form}")).unwrap_or_default();
            template.extend([escape(&words[from..hole.range.start.max(from)]), format!("{{{{ {name}{form} }}}}")]);
            from = hole.range.end;
        }
        template + &escape(&words[from.min(part.end)..part.end])
    }
}
