//! Makes one new sentence: it recombines the seeds, chooses values, and writes the text with its labels.

use super::draft::Draft;
use super::framing::{Framing, Side};
use super::pattern::{Content, Pattern, word_key};
use super::phrases::Phrases;
use super::similarity::IntentSimilarity;
use super::slots::{Position, Slots, Value};
use super::spelling::{Spelling, Style};
use super::splice::Splicer;
use super::technique::{Technique, Techniques};
use crate::Str;
use crate::formats::Entity;
use crate::random::{Draw, Rng};
use crate::text::{Casing, is_same};

/// How often each change is tried. It is made only if the seeds allow it.
const SPLICE_RATE: f64 = 0.7;
const FRAMING_RATE: f64 = 0.6;
const DROP_RATE: f64 = 0.2;
const ADD_RATE: f64 = 0.4;

pub(super) struct Sampler<'a> {
    patterns: &'a [&'a Pattern],
    /// The indexes of the patterns of each intent.
    by_intent: Vec<Vec<usize>>,
    slots: &'a Slots<'a>,
    splicer: Splicer,
    framing: [Framing<'a>; 2],
    phrases: Phrases<'a>,
    spelling: Spelling,
    casing: &'a Casing,
    techniques: Techniques,
}

impl<'a> Sampler<'a> {
    /// Each intent must have one of the `patterns`.
    pub fn new(
        patterns: &'a [&'a Pattern],
        slots: &'a Slots<'a>,
        similarity: &IntentSimilarity,
        casing: &'a Casing,
        techniques: Techniques,
    ) -> Self {
        let mut by_intent = vec![Vec::new(); patterns.last().map_or(0, |last| last.intent + 1)];
        patterns.iter().enumerate().for_each(|(at, pattern)| by_intent[pattern.intent].push(at));
        Self {
            splicer: Splicer::new(patterns, by_intent.len()),
            framing: [Side::Start, Side::End].map(|side| Framing::new(patterns, side, similarity)),
            phrases: Phrases::new(patterns, slots),
            spelling: Spelling::learn(patterns),
            patterns,
            by_intent,
            slots,
            casing,
            techniques,
        }
    }

    /// The text and the entities of a sentence of this `intent`.
    pub fn sample(&self, intent: usize, rng: &mut Rng) -> (String, Vec<Entity>) {
        let uses = |technique: Technique, rate: f64, rng: &mut Rng| self.techniques.has(technique) && rng.chance(rate);
        let seeds = &self.by_intent[intent];
        let [first, other] = [(); 2].map(|()| seeds[rng.below(seeds.len())]);
        let mut draft = Draft::of(self.patterns[first]);
        if other != first && uses(Technique::Splice, SPLICE_RATE, rng) {
            self.splicer.splice(&mut draft, self.patterns[other], rng);
        }
        let is_spliced =
            draft.tokens.last().zip(self.patterns[other].tokens.last()).is_some_and(|(a, b)| std::ptr::eq(*a, b));
        for (framing, seed) in self.framing.iter().zip([first, if is_spliced { other } else { first }]) {
            if uses(Technique::Framing, FRAMING_RATE, rng) {
                framing.exchange(&mut draft, seed, rng);
            }
        }
        if uses(Technique::Phrases, DROP_RATE, rng) {
            self.phrases.drop(&mut draft, intent, rng);
        }
        if uses(Technique::Phrases, ADD_RATE, rng) {
            self.phrases.add(&mut draft, intent, rng);
        }
        let style = if self.techniques.has(Technique::Spelling) {
            self.spelling.style(rng)
        } else {
            Style::of(self.patterns[first])
        };
        self.write(&draft, intent, style, rng)
    }

    fn write(&self, draft: &Draft<'_>, intent: usize, style: Style, rng: &mut Rng) -> (String, Vec<Entity>) {
        let [opening, closing] = if style.has_marks { [&*draft.marks[0], &*draft.marks[1]] } else { ["", ""] };
        let (mut text, mut entities, mut used) = (opening.to_owned(), Vec::new(), Vec::<Str>::new());
        let push = |text: &mut String, words: &str| {
            let words = style.apply(words, self.casing);
            let is_first = text.len() == opening.len() && !words.is_empty() && style.starts_with_capital;
            let start = if is_first { self.casing.push_capital(text, &words) } else { 0 };
            text.push_str(&words[start..]);
        };
        for (at, token) in draft.tokens.iter().enumerate() {
            text.extend((at > 0 && token.spaced).then_some(' '));
            let mention = match &token.content {
                Content::Value(mention) => mention,
                Content::Word(word) => {
                    push(&mut text, word);
                    continue;
                }
            };
            let (before, after) = (draft.key_before(at), draft.key_at(at + 1));
            let is_allowed = |value: &Value| {
                let (stem, meaning) = (&value.stem, value.canonical.as_ref().unwrap_or(&value.stem));
                // Some labels include a word that others leave out, such as "on". It must not be said twice.
                let [first, last] =
                    [stem.split(' ').next(), stem.rsplit(' ').next()].map(|it| word_key(it.unwrap_or(stem)));
                let has_two_prepositions =
                    stem.contains(' ') && [before, first].iter().all(|&key| self.phrases.is_preposition(key));
                first != before
                    && last != after
                    && !has_two_prepositions
                    && !used.iter().any(|other| is_same(other, meaning))
            };
            let position =
                Position { mention, intent, preposition: self.phrases.is_preposition(before).then_some(before) };
            let value = self.slots.choose(&position, is_allowed, rng);
            push(&mut text, &mention.before);
            let start = text.len();
            push(&mut text, &format!("{}{}{}", value.prefix, value.stem, mention.suffix));
            used.push(value.canonical.clone().unwrap_or(value.stem));
            entities.push(Entity { bytes: start..text.len(), value: value.canonical, ..mention.entity.clone() });
            push(&mut text, &mention.after);
        }
        (text + closing, entities)
    }
}
