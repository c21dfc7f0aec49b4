//! How strongly some words speak for an act, an intent or a slot, by their company in the pack and the seeds.

use foldhash::{HashMap, HashSet};

use super::labelled_turn::{LabelledMove, LabelledTurn};
use crate::dialogue::{Act, TemplateKey};
use crate::nlg::{Glossary, without_gaps};
use crate::random::mix_text;
use crate::schema::Schema;
use crate::text::{self, lower};

const GRAM: usize = 4;
/// A word that scores no more than this says nothing.
const NOISE: f64 = 0.8;
/// How many of the ways to fill in a wording's words are counted.
const EXPANSIONS: usize = 4;

/// What words may be about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum LabelId {
    Acts(&'static [Act], bool),
    /// An intent or a slot, by the hash of its name, so that services share theirs.
    Named(u64),
}

impl LabelId {
    pub fn template_key(template_key: TemplateKey) -> Self {
        let acts = match (template_key, template_key.item_act()) {
            (TemplateKey::Change, _) => TemplateKey::Alternatives.acts(),
            (_, Some(Act::Request)) => &[Act::Request],
            (_, Some(Act::Offer)) => &[Act::Offer],
            (TemplateKey::Confirm, _) => &[Act::Confirm],
            _ => template_key.acts(),
        };
        Self::Acts(acts, template_key.speaker() == crate::dialogue::Speaker::User)
    }

    pub fn named(name: &str) -> Self {
        Self::Named(mix_text(0, &crate::io::fold(name)))
    }

    /// What a move is about, apart from its slots.
    pub fn of_head(said: &LabelledMove, schema: &Schema) -> Vec<Self> {
        let named = said.intent.filter(|_| matches!(said.template_key.acts(), [Act::InformIntent | Act::OfferIntent]));
        let intent = named.map(|intent| Self::named(&schema.services[said.service].intents[intent].name));
        Some(Self::template_key(said.template_key))
            .filter(|topic| !matches!(topic, Self::Acts([], _)))
            .into_iter()
            .chain(intent)
            .collect()
    }
}

/// In how many texts each piece of a word stands: in those of a topic, or with none, in all.
#[derive(Default)]
struct NgramCounts {
    pieces: HashMap<(Option<LabelId>, u64), u32>,
    texts: HashMap<Option<LabelId>, u32>,
}

/// The two are kept apart, for a word that is common in the seeds may be new to the pack.
#[derive(Default)]
pub(crate) struct LabelScorer {
    pack: NgramCounts,
    seeds: NgramCounts,
}

fn pieces(word: &str) -> Vec<u64> {
    let letters: Vec<char> = format!(" {} ", lower(word)).chars().collect();
    letters
        .windows(GRAM.min(letters.len()))
        .map(|gram| gram.iter().fold(0, |hash, &c| crate::random::mix(hash, c.into())))
        .collect()
}

impl NgramCounts {
    fn add(&mut self, words: &str, topics: &[LabelId]) {
        let found: HashSet<u64> = text::words(words).into_iter().flat_map(|range| pieces(&words[range])).collect();
        for topic in topics.iter().copied().map(Some).chain([None]) {
            *self.texts.entry(topic).or_default() += 1;
            found.iter().for_each(|&piece| *self.pieces.entry((topic, piece)).or_default() += 1);
        }
    }

    fn count(&self, topic: Option<LabelId>, piece: u64) -> u32 {
        self.pieces.get(&(topic, piece)).copied().unwrap_or(0)
    }

    /// Of the texts with `piece`, the share that make `act`. A piece that is seldom seen has the benefit of the doubt.
    fn share(&self, piece: u64, act: Act) -> f64 {
        let topics =
            self.texts.keys().filter(|topic| matches!(topic, Some(LabelId::Acts(acts, _)) if acts.contains(&act)));
        f64::from(topics.map(|&topic| self.count(topic, piece)).sum::<u32>() + 2)
            / f64::from(self.count(None, piece) + 2)
    }

    /// The log of how much commoner `word` is in texts about `topic`, if at least the share
    /// `precision` of the texts that have it are such. `own` texts of the topic do not count.
    fn score(&self, word: &str, topic: LabelId, own: u32, precision: f64) -> f64 {
        let others = |count: Option<&u32>| f64::from(count.copied().unwrap_or(0).saturating_sub(own));
        let (within, all) = (others(self.texts.get(&Some(topic))), others(self.texts.get(&None)));
        let ratio = |&piece: &u64| {
            let (here, anywhere) =
                (others(self.pieces.get(&(Some(topic), piece))), others(self.pieces.get(&(None, piece))));
            if here < precision * (anywhere + 0.5) {
                0.0
            } else {
                (here / (within + 1.0) / ((anywhere + 1.0) / (all + 1.0))).ln().max(0.0)
            }
        };
        let pieces = pieces(word);
        Some(pieces.iter().map(ratio).sum::<f64>() / pieces.len() as f64).filter(|&score| score > NOISE).unwrap_or(0.0)
    }
}

impl LabelScorer {
    pub fn new(lines: &[LabelledTurn], schema: &Schema, glossary: &Glossary) -> Self {
        let mut evidence = Self::default();
        for row in &glossary.rows {
            let topic = match row.key.split('.').collect::<Vec<_>>()[..] {
                ["tasks" | "slots", name, ..] => Some(LabelId::named(name)),
                _ => TemplateKey::ALL
                    .iter()
                    .find(|template_key| template_key.key() == row.key)
                    .map(|&template_key| LabelId::template_key(template_key)),
            };
            if let Some(topic) = topic {
                glossary
                    .expansions(&row.text)
                    .iter()
                    .take(EXPANSIONS)
                    .for_each(|expansion| evidence.pack.add(&without_gaps(expansion), &[topic]));
            }
        }
        for line in lines {
            let slots = line
                .mentions()
                .map(|(said, item)| LabelId::named(&schema.services[said.service].slots[item.slot].name));
            let topics: HashSet<LabelId> =
                line.moves.iter().flat_map(|said| LabelId::of_head(said, schema)).chain(slots).collect();
            evidence.seeds.add(&line.text, &Vec::from_iter(topics));
        }
        evidence
    }

    /// How strongly the pack alone says that `words` make the move `cue`.
    pub fn cues(&self, words: &str, template_key: TemplateKey) -> f64 {
        self.by_pack(words, LabelId::template_key(template_key))
    }

    /// Whether `words` have one that a good part of the pack's wordings of `cue` have, and that is
    /// seldom said without the cue's act. So "thanks" marks thanks, and the "for" after it does not.
    pub fn marks(&self, words: &str, template_key: TemplateKey) -> bool {
        let (topic, act) = (Some(LabelId::template_key(template_key)), template_key.acts()[0]);
        let is_usual =
            |&piece: &u64| self.pack.count(topic, piece) * 10 > self.pack.texts.get(&topic).copied().unwrap_or(0);
        let tells = |&piece: &u64| self.pack.share(piece, act) > 0.5 && self.seeds.share(piece, act) > 0.25;
        // One piece is enough to tell, for "thanks" shares its first with "that".
        let mut each = text::words(words).into_iter().map(|word| pieces(&words[word]));
        each.any(|pieces| pieces.iter().all(is_usual) && pieces.iter().any(tells))
    }

    /// How strongly the pack alone says that `words` are about `topic`.
    pub fn by_pack(&self, words: &str, topic: LabelId) -> f64 {
        text::words(words).into_iter().map(|word| self.pack.score(&words[word], topic, 0, 0.15)).sum()
    }

    /// How strongly part of a turn speaks for any of the `topics` that the turn has.
    pub fn score(&self, words: &str, topics: &[LabelId]) -> f64 {
        let of_word = |word: &str| {
            topics
                .iter()
                .map(|&topic| self.pack.score(word, topic, 0, 0.15).max(self.seeds.score(word, topic, 1, 0.45)))
                .sum::<f64>()
        };
        text::words(words).into_iter().map(|word| of_word(&words[word])).sum()
    }
}
