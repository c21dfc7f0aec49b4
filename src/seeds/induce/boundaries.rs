//! Moves the start of a seed's span past a clitic or a title, so that these stay in the template and not in the value.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::edits::without_affixes;
use super::paradigms::{Paradigms, first_word};
use super::samples::ValueKind;
use crate::Str;
use crate::dialogue::record::{Dialogue, Span};
use crate::schema::{Schema, Slot, Type};
use crate::text::{self, Orthography, match_key};

/// What the seeds show about the start of the values of one slot.
#[derive(Default)]
struct Evidence {
    first_words: BTreeSet<String>,
    /// The words that come before its spans, with and without their prefixes.
    leads: BTreeSet<String>,
    /// The prefixes that are known to be attached to its values.
    clitics: BTreeSet<String>,
}

struct Splitter<'a> {
    paradigms: &'a Paradigms,
    orthography: &'a Orthography,
    evidence: BTreeMap<(Str, Str), Evidence>,
    /// The first words of the samples, and of the seeds' values of the same kind.
    names: BTreeSet<(ValueKind, String)>,
    /// How often each run of letters is attached before a span.
    attached: BTreeMap<String, usize>,
}

/// The letters at the end of `text`.
fn last_letters(text: &str) -> &str {
    &text[text.trim_end_matches(text::is_word_character).len()..]
}

fn text_slot<'s>(schema: &'s Schema, service: &str, span: &Span) -> Option<(&'s Slot, Option<ValueKind>)> {
    let service = schema.service(service).map(|id| &schema.services[id]).filter(|it| it.policy.is_none())?;
    let slot = &service.slots[service.slot(&span.slot)?];
    (slot.kind == Type::Text && !slot.categorical).then(|| (slot, ValueKind::of(service, slot)))
}

/// Corrects the spans of text slots. A span that starts in the middle of a word is removed.
pub(crate) fn split_clitics(dialogues: &mut [Dialogue], schema: &Schema, paradigms: &Paradigms, language: &str) {
    let orthography = &Orthography::new(language);
    let samples = ValueKind::ALL
        .into_iter()
        .flat_map(|kind| paradigms.samples.of(kind).iter().map(move |cases| (kind, match_key(first_word(&cases[0])))));
    let (evidence, attached) = Default::default();
    let mut splitter = Splitter { paradigms, orthography, evidence, names: samples.collect(), attached };
    // The second pass finds the clitics before the values that the first pass has collected.
    for turn in [&*dialogues; 2].into_iter().flatten().flat_map(|dialogue| &dialogue.turns) {
        for (frame, span) in turn.frames.iter().flat_map(|frame| frame.slots.iter().map(move |span| (frame, span))) {
            if let Some(((_, kind), range)) = text_slot(schema, &frame.service, span).zip(span.bytes(&turn.utterance)) {
                splitter.collect((frame.service.clone(), span.slot.clone()), kind, &turn.utterance, range);
            }
        }
    }
    for turn in dialogues.iter_mut().flat_map(|dialogue| &mut dialogue.turns) {
        let words = &turn.utterance;
        for frame in &mut turn.frames {
            frame.slots.retain_mut(|span| {
                let Some(((slot, kind), range)) = text_slot(schema, &frame.service, span).zip(span.bytes(words)) else {
                    return true;
                };
                let (said, evidence) =
                    (&words[range.clone()], &splitter.evidence[&(frame.service.clone(), span.slot.clone())]);
                if let Some(bare) = splitter.bare(evidence, kind, said).filter(|_| !slot.supplied) {
                    *span =
                        Span::over(span.slot.clone(), text::code_points(words, &(range.end - bare.len()..range.end)));
                    let actions = frame.actions.iter_mut().filter(|action| action.slot == span.slot);
                    let values =
                        actions.flat_map(|action| action.values.iter_mut().chain(&mut action.canonical_values));
                    values.filter(|value| *value == said).for_each(|value| *value = bare.into());
                }
                !splitter.splits_word(words, range.start)
            });
        }
    }
}

impl Splitter<'_> {
    fn collect(&mut self, slot: (Str, Str), kind: Option<ValueKind>, words: &str, range: Range<usize>) {
        let (before, said) = (&words[..range.start], &words[range]);
        let clitic = self.evidence.get(&slot).and_then(|evidence| self.before_known(evidence, kind, said));
        let clitic = clitic.map(|bare| match_key(&said[..said.len() - bare.len()]));
        let stems = self.stems(last_letters(before.trim_end_matches(' ')));
        let evidence = self.evidence.entry(slot).or_default();
        evidence.clitics.extend(clitic);
        evidence.leads.extend(stems);
        evidence.first_words.insert(match_key(first_word(said)));
        self.names.extend(kind.map(|kind| (kind, match_key(first_word(said)))));
        *self.attached.entry(match_key(last_letters(before))).or_default() += 1;
    }

    /// `word`, and what remains of it without each prefix.
    fn stems(&self, word: &str) -> Vec<String> {
        self.after_prefixes(word).chain([word]).map(match_key).filter(|stem| stem.chars().count() > 2).collect()
    }

    fn after_prefixes<'s>(&self, said: &'s str) -> impl Iterator<Item = &'s str> + use<'s> {
        let stems = without_affixes(said, self.orthography).into_iter().filter(move |stem| said.ends_with(stem));
        stems.map(|stem| stem.trim_start_matches(|c: char| match_key(c.encode_utf8(&mut [0; 4])).is_empty()))
    }

    /// `said` without a prefix, if it then starts like another value. An article on a genre is a form, and stays.
    fn before_known<'s>(&self, evidence: &Evidence, kind: Option<ValueKind>, said: &'s str) -> Option<&'s str> {
        let is_known = |words: &&str| {
            let word = match_key(first_word(words));
            evidence.first_words.contains(&word) || kind.is_some_and(|kind| self.names.contains(&(kind, word)))
        };
        let is_whole = |kind: ValueKind| kind.is_genre() || kind == ValueKind::Title || self.is_sample(kind, said);
        self.after_prefixes(said).find(is_known).filter(|_| !kind.is_some_and(is_whole))
    }

    fn is_sample(&self, kind: ValueKind, said: &str) -> bool {
        self.paradigms.is_sample(kind, said) || self.paradigms.is_sample(kind, first_word(said))
    }

    /// The value in `said`, if something else comes before it there.
    fn bare<'s>(&self, evidence: &Evidence, kind: Option<ValueKind>, said: &'s str) -> Option<&'s str> {
        let is_new = |kind: ValueKind| !self.is_sample(kind, said);
        let may_have_title = kind.is_some_and(|kind| (kind == ValueKind::Person || kind.is_genre()) && is_new(kind));
        let after_title = said
            .split_once(' ')
            .filter(|(word, _)| may_have_title && self.stems(word).iter().any(|stem| evidence.leads.contains(stem)));
        // Where other names or labels have a clitic, an unknown one that starts with those letters has it too.
        let after_usual = || {
            let is_usual = |bare: &&str| evidence.clitics.contains(&match_key(&said[..said.len() - bare.len()]));
            let is_open = kind.is_some_and(|kind| matches!(kind, ValueKind::Person | ValueKind::Label) && is_new(kind));
            self.after_prefixes(said).find(is_usual).filter(|_| is_open)
        };
        after_title.map(|(_, bare)| bare).or_else(|| self.before_known(evidence, kind, said)).or_else(after_usual)
    }

    /// Whether the letters before `at` are no known prefix, no prefix that the seeds repeat, and not before a capital.
    fn splits_word(&self, words: &str, at: usize) -> bool {
        let letters = last_letters(&words[..at]);
        text::splits_word(words, at)
            && !self.orthography.is_prefix(letters)
            && !(letters.contains(char::is_lowercase) && words[at..].starts_with(char::is_uppercase))
            // Each span is counted in both passes.
            && self.attached.get(&match_key(letters)).is_none_or(|&count| count <= 2)
    }
}
