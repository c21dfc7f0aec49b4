//! Finds the base form of each text value in the seeds, and the form that its place in the sentence requires.
//!
//! A value may have a case ending, an article or an attached preposition. Its template then asks for that form, and is
//! used only with values that have it. The canonical value is always the base form. That comes from the canonical
//! label, from a known value plus an affix of the language, or from another mention in the same dialogue. A value whose
//! base form is unknown is not used, but its template is.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};

use super::edits::{Edit, without_affixes};
use super::form_table::{FormKey, FormTable};
use super::mentions::{Before, Mention, SlotAt};
use super::paradigms::{Paradigms, first_word};
use super::samples::{CaseForms, ValueKind};
use crate::Str;
use crate::nlu::are_alike;
use crate::text::{self, Orthography, match_key};

/// Reads the mentions of one slot, or of all the slots that share a kind of value.
pub(super) struct FormReader<'a> {
    pub kind: Option<ValueKind>,
    pub paradigms: &'a Paradigms,
    pub orthography: &'a Orthography,
    /// Whether the values come from the schema or its tables.
    pub supplied: bool,
    pub table: FormTable,
}

impl FormReader<'_> {
    /// Sets the value and the form of each mention.
    pub fn read(mut self, mentions: &mut [Mention]) -> FormTable {
        match self.kind.filter(|&kind| self.paradigms.declines(kind)) {
            Some(kind) => self.read_cases(kind, mentions),
            None => self.read_edits(mentions),
        }
        let samples = self.kind.into_iter().flat_map(|kind| self.paradigms.samples.of(kind)).map(|cases| &cases[0]);
        let longer = samples.chain(mentions.iter().flat_map(|mention| &mention.value)).filter(|it| it.contains(' '));
        let first_words: HashSet<String> = longer.map(|value| match_key(first_word(value))).collect();
        let is_spelled_together = |suffix: &&str| suffix.contains(text::is_small_letter);
        let suffixes: BTreeSet<String> =
            mentions.iter().map(|it| it.suffix.as_str()).filter(is_spelled_together).map(String::from).collect();
        for mention in mentions.iter_mut().filter(|mention| mention.form.is_none()) {
            match mention.before.clone() {
                // Where several suffixes occur, they may be variants that depend on the sounds before them.
                _ if suffixes.len() > 1 && suffixes.contains(&mention.suffix) => {
                    self.table.observe(FormKey::Suffixed(mention.suffix.clone()), mention)
                }
                _ if let Some(is_feminine) = self.gender(mention) => {
                    // A name that replaced a private one may not have the gender of its title.
                    let key = FormKey::Case(0, Some(is_feminine));
                    match self.paradigms.is_feminine(&mention.said) {
                        Some(_) => self.table.require(key, mention),
                        None => self.table.observe(key, mention),
                    }
                }
                Before::Word(word) if !self.supplied && first_words.contains(&word) => {
                    self.table.require(FormKey::Without(word), mention)
                }
                _ => {}
            }
        }
        self.table
    }

    /// Whether a person's name is feminine, if the word before it may be a title or a verb that agrees with it.
    fn gender(&self, mention: &Mention) -> Option<bool> {
        let word =
            mention.word_before().filter(|_| self.kind == Some(ValueKind::Person) && self.paradigms.has_genders())?;
        let name = mention.value.as_ref().unwrap_or(&mention.said);
        Some(self.paradigms.is_feminine_title(word) || self.paradigms.is_feminine(name) == Some(true))
    }

    /// Reads names in a language whose cases the pack's samples show.
    fn read_cases(&mut self, kind: ValueKind, mentions: &mut [Mention]) {
        let mut readings: HashMap<(Str, Option<Str>), BTreeMap<usize, CaseForms>> = HashMap::default();
        // The word before a name determines its case, so all names that follow the same word vote on it. A name that
        // looks like a base form counts less, because it may be one that is never inflected.
        let mut votes: HashMap<(SlotAt, Before), BTreeMap<usize, usize>> = HashMap::default();
        for mention in mentions.iter() {
            let own = readings.entry((mention.said.clone(), mention.value.clone())).or_insert_with(|| {
                let labelled = mention.value.as_ref().filter(|value| match_key(value) != match_key(&mention.said));
                let mut all = self.paradigms.readings(kind, &mention.said);
                all.retain(|_, cases| labelled.is_none_or(|value| match_key(value) == match_key(&cases[0])));
                all
            });
            let context = votes.entry((mention.at, mention.before.clone())).or_default();
            let is_common = kind != ValueKind::Person && self.paradigms.is_sample(kind, &mention.said);
            let weight = match own.contains_key(&0) {
                true if !is_common => 1,
                true => 4,
                false => 3,
            };
            own.keys().for_each(|&case| *context.entry(case).or_default() += weight);
        }
        for mention in mentions {
            let (governed, own) =
                (mention.follows_preposition(), &readings[&(mention.said.clone(), mention.value.clone())]);
            // The last case is the most likely after a preposition, and the first case elsewhere.
            let rank =
                |&(&case, &count): &(&usize, &usize)| (count, if governed { case as i64 } else { -(case as i64) });
            let voted = votes[&(mention.at, mention.before.clone())].iter().filter(|(case, _)| !governed || **case > 0);
            let case =
                voted.max_by_key(rank).map(|(&case, _)| case).or((mention.before == Before::Nothing).then_some(0));
            let reading = case.and_then(|case| own.get(&case));
            // A word in lower case that does not fit the case is another part of speech, such as an adjective.
            let case = case.filter(|_| reading.is_some() || mention.said.contains(char::is_uppercase));
            let reading = reading.filter(|cases| self.paradigms.is_plausible(kind, &mention.said, &cases[0]));
            let is_base = case == Some(0) && !self.paradigms.looks_inflected(&mention.said)
                || own.contains_key(&0) && !governed
                || own.is_empty() && mention.is_name() && !mention.said.contains(' ') && mention.said.is_ascii();
            let base = reading.map(|cases| cases[0].clone()).or(is_base.then(|| mention.said.clone()));
            mention.value = mention.value.take().filter(|value| self.supplied || *value != mention.said).or(base);
            // A base form of several words does not show which of them are inflected.
            if let Some((value, cases)) = mention.value.clone().zip(reading.filter(|_| !own.contains_key(&0))) {
                self.table.cases.insert(value, cases.clone());
            }
            match case.filter(|_| mention.suffix.is_empty()) {
                Some(0) => {}
                Some(case) => self.table.require(FormKey::Case(case, None), mention),
                None => {
                    mention.value =
                        mention.value.take().or((!governed && mention.is_name()).then(|| mention.said.clone()));
                    self.table.observe(FormKey::Seen(mention.before.clone()), mention)
                }
            }
        }
    }

    /// Reads values by the edits that the seeds themselves show.
    fn read_edits(&mut self, mentions: &mut [Mention]) {
        self.find_bases(mentions);
        let edit = |mention: &Mention| {
            let base = mention.value.as_ref().filter(|base| self.is_form_of(&mention.said, base))?;
            Some(Edit::between(base, &mention.said)).filter(|edit| *edit != Edit::default())
        };
        let edits: Vec<Option<Edit>> = mentions.iter().map(edit).collect();
        let known: BTreeSet<&Edit> = edits.iter().flatten().collect();
        // If a preposition changes the ending of one value, the other values after it are in that form too.
        let governing: BTreeSet<Before> = (mentions.iter().zip(&edits))
            .filter(|(mention, edit)| mention.follows_preposition() && edit.as_ref().is_some_and(Edit::changes_ending))
            .map(|(mention, _)| mention.before.clone())
            .collect();
        for (mention, edit) in mentions.iter_mut().zip(&edits) {
            // A value with no known base form may still have an affix that others have.
            let has_affix = |stem: &str| {
                let edit = Edit::between(stem, &mention.said);
                let is_known =
                    known.contains(&edit) || !edit.prefix.is_empty() && known.iter().any(|it| it.prefix == edit.prefix);
                (is_known && mention.said.chars().count() > stem.chars().count() + 1).then_some(edit)
            };
            let stems = without_affixes(&mention.said, self.orthography).into_iter();
            let affix = stems.filter(|_| mention.value.is_none()).find_map(has_affix);
            let is_free = !self.supplied && self.kind.is_none_or(|kind| kind == ValueKind::Label);
            let is_phrase = mention.has_capitals
                && mention.said.contains(text::is_small_letter)
                && !mention.said.contains(|c: char| c.is_uppercase() || c.is_numeric());
            let before = mention.before.clone();
            let key = match edit.clone().or(affix.clone()) {
                _ if governing.contains(&before) => Some(FormKey::Governed(before)),
                Some(edit) => Some(FormKey::Edited(edit)),
                None if is_free
                    && self.paradigms.has_cases()
                    && mention.follows_preposition()
                    && !mention.said.starts_with(char::is_numeric) =>
                {
                    Some(FormKey::Seen(before))
                }
                None if is_free && is_phrase && before != Before::Nothing => Some(FormKey::Phrase(before)),
                None => None,
            };
            let is_inflected = affix.is_some()
                || matches!(key, Some(FormKey::Governed(_)))
                || matches!(key, Some(FormKey::Seen(_))) && self.paradigms.looks_inflected(&mention.said);
            mention.value = mention.value.take().or((!is_inflected).then(|| mention.said.clone()));
            match key {
                // Another name for a value, such as an abbreviation, shows no edit.
                Some(key) if mention.value.as_ref().is_some_and(|base| !self.is_form_of(&mention.said, base)) => {
                    self.table.require(key, mention)
                }
                Some(key) => self.table.observe(key, mention),
                None => {}
            }
        }
    }

    /// Whether `said` is `base`, an inflection of it, or `base` with an affix.
    fn is_form_of(&self, said: &str, base: &str) -> bool {
        said == base
            || without_affixes(said, self.orthography).into_iter().chain([said]).any(|stem| are_alike(stem, base))
    }

    /// Gives each unlabelled mention its base form, if there is evidence for one.
    fn find_bases(&self, mentions: &mut [Mention]) {
        let samples = self.kind.into_iter().flat_map(|kind| self.paradigms.samples.of(kind)).map(|cases| &cases[0]);
        let certain: BTreeSet<Str> =
            samples.chain(mentions.iter().flat_map(|mention| &mention.value)).cloned().collect();
        let by_key = |value: &Str| (match_key(value), value.clone());
        let labelled: HashMap<String, Str> = certain.iter().map(by_key).collect();
        let said: HashMap<String, Str> = mentions.iter().map(|mention| by_key(&mention.said)).collect();
        for dialogue in mentions.chunk_by_mut(|a, b| a.dialogue == b.dialogue) {
            let nearby: Vec<(SlotAt, bool, Str)> =
                dialogue.iter().map(|it| (it.at, it.follows_preposition(), it.said.clone())).collect();
            for mention in dialogue.iter_mut().filter(|mention| mention.value.is_none()) {
                let own = &mention.said;
                let stem = || {
                    without_affixes(own, self.orthography).into_iter().find_map(|stem| {
                        let is_marked = own.strip_prefix(stem).is_some_and(|it| it.starts_with(text::is_apostrophe));
                        let known = labelled.get(&match_key(stem)).or(said.get(&match_key(stem))).cloned();
                        known.or((is_marked && self.kind.is_some_and(|it| it != ValueKind::Title)).then(|| stem.into()))
                    })
                };
                // Names that merely resemble each other may be different names. That is unlikely for genres, and for
                // the values of one slot in one dialogue.
                let genre = || {
                    let is_genre = self.kind.is_some_and(ValueKind::is_genre);
                    let stems = without_affixes(own, self.orthography);
                    let fits = |base: &&Str| stems.iter().chain([&own.as_str()]).any(|stem| are_alike(stem, base));
                    certain.iter().take_while(|_| is_genre).find(fits).cloned()
                };
                let repeated = || {
                    let alike = nearby.iter().filter(|(at, _, other)| *at == mention.at && are_alike(other, own));
                    let forms: BTreeSet<String> = alike.clone().map(|(_, _, other)| match_key(other)).collect();
                    let has_affix = |other: &Str| {
                        let key = match_key(other);
                        forms.iter().any(|form| *form != key && key.contains(form))
                    };
                    let base = alike.min_by_key(|(_, governed, other)| (has_affix(other), *governed, other.len()));
                    base.filter(|_| forms.len() > 1).map(|(_, _, other)| other.clone())
                };
                mention.value = labelled.get(&match_key(own)).cloned().or_else(stem).or_else(genre).or_else(repeated);
            }
        }
    }
}
