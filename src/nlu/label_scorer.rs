//! Scores how strongly words predict an act, an intent or a slot, from character n-grams in the pack and the seeds.

use foldhash::{HashMap, HashSet};

use super::labelled_turn::{LabelledMove, LabelledTurn};
use crate::dialogue::{Act, TemplateKey};
use crate::nlg::{Glossary, without_gaps};
use crate::random::mix_text;
use crate::schema::Schema;
use crate::text::{self, match_key};

/// The length of the character n-grams.
const NGRAM_LENGTH: usize = 4;
/// Scores up to this value are treated as noise.
const NOISE: f64 = 0.8;
/// How many expansions of each template are counted.
const EXPANSIONS: usize = 4;

/// A label that words can predict.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum LabelId {
    /// The acts of a move, and whether the user makes it.
    Acts(&'static [Act], bool),
    /// An intent or a slot, identified by the hash of its name, so that services with the same names share their
    /// counts.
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

    /// The labels of a move other than its slots.
    pub fn of_head(said: &LabelledMove, schema: &Schema) -> Vec<Self> {
        let named = said.intent.filter(|_| matches!(said.template_key.acts(), [Act::InformIntent | Act::OfferIntent]));
        let intent = named.map(|intent| Self::named(&schema.services[said.service].intents[intent].name));
        Some(Self::template_key(said.template_key))
            .filter(|label| !matches!(label, Self::Acts([], _)))
            .into_iter()
            .chain(intent)
            .collect()
    }
}

/// How many texts contain each character n-gram: for each label, and under `None` for all texts.
#[derive(Default)]
struct NgramCounts {
    ngrams: HashMap<(Option<LabelId>, u64), u32>,
    texts: HashMap<Option<LabelId>, u32>,
}

/// The pack and the seeds are counted separately, because a word that is common in the seeds may be rare in the pack.
#[derive(Default)]
pub(crate) struct LabelScorer {
    pack: NgramCounts,
    seeds: NgramCounts,
}

fn ngrams(word: &str) -> Vec<u64> {
    let letters: Vec<char> = format!(" {} ", match_key(word)).chars().collect();
    letters
        .windows(NGRAM_LENGTH.min(letters.len()))
        .map(|gram| gram.iter().fold(0, |hash, &c| crate::random::mix(hash, c.into())))
        .collect()
}

impl NgramCounts {
    fn add(&mut self, words: &str, labels: &[LabelId]) {
        let found: HashSet<u64> = text::words(words).into_iter().flat_map(|range| ngrams(&words[range])).collect();
        for label in labels.iter().copied().map(Some).chain([None]) {
            *self.texts.entry(label).or_default() += 1;
            found.iter().for_each(|&ngram| *self.ngrams.entry((label, ngram)).or_default() += 1);
        }
    }

    fn count(&self, label: Option<LabelId>, ngram: u64) -> u32 {
        self.ngrams.get(&(label, ngram)).copied().unwrap_or(0)
    }

    /// The share of the texts with `ngram` that have `act`. It is smoothed towards 1 for rare n-grams.
    fn share(&self, ngram: u64, act: Act) -> f64 {
        let labels =
            self.texts.keys().filter(|label| matches!(label, Some(LabelId::Acts(acts, _)) if acts.contains(&act)));
        f64::from(labels.map(|&label| self.count(label, ngram)).sum::<u32>() + 2)
            / f64::from(self.count(None, ngram) + 2)
    }

    /// The log of how much more frequent `word` is in texts with `label` than in all texts. An n-gram counts only if at
    /// least the share `precision` of its texts have the label. `own` is the number of texts to leave out, so that a
    /// seed turn is not evidence for itself.
    fn score(&self, word: &str, label: LabelId, own: u32, precision: f64) -> f64 {
        let others = |count: Option<&u32>| f64::from(count.copied().unwrap_or(0).saturating_sub(own));
        let (within, all) = (others(self.texts.get(&Some(label))), others(self.texts.get(&None)));
        let ratio = |&ngram: &u64| {
            let (here, anywhere) =
                (others(self.ngrams.get(&(Some(label), ngram))), others(self.ngrams.get(&(None, ngram))));
            if here < precision * (anywhere + 0.5) {
                0.0
            } else {
                (here / (within + 1.0) / ((anywhere + 1.0) / (all + 1.0))).ln().max(0.0)
            }
        };
        let ngrams = ngrams(word);
        Some(ngrams.iter().map(ratio).sum::<f64>() / ngrams.len() as f64).filter(|&score| score > NOISE).unwrap_or(0.0)
    }
}

impl LabelScorer {
    pub fn new(turns: &[LabelledTurn], schema: &Schema, glossary: &Glossary) -> Self {
        let mut scorer = Self::default();
        for row in &glossary.rows {
            let label = match row.key.split('.').collect::<Vec<_>>()[..] {
                ["tasks" | "slots", name, ..] => Some(LabelId::named(name)),
                _ => TemplateKey::named(&row.key).map(LabelId::template_key),
            };
            if let Some(label) = label {
                glossary
                    .expansions(&row.text)
                    .iter()
                    .take(EXPANSIONS)
                    .for_each(|expansion| scorer.pack.add(&without_gaps(expansion), &[label]));
            }
        }
        for turn in turns {
            let slots = turn
                .mentions()
                .map(|(said, item)| LabelId::named(&schema.services[said.service].slots[item.slot].name));
            let labels: HashSet<LabelId> =
                turn.moves.iter().flat_map(|said| LabelId::of_head(said, schema)).chain(slots).collect();
            scorer.seeds.add(&turn.text, &Vec::from_iter(labels));
        }
        scorer
    }

    /// How strongly `words` predict `template_key`, from the pack alone.
    pub fn key_score(&self, words: &str, template_key: TemplateKey) -> f64 {
        self.by_pack(words, LabelId::template_key(template_key))
    }

    /// Whether `words` contain a keyword of `template_key`: a word that many of its templates have, and that is rare
    /// without its act. In "thanks for", "thanks" is a keyword and "for" is not.
    pub fn has_keyword(&self, words: &str, template_key: TemplateKey) -> bool {
        let (label, act) = (Some(LabelId::template_key(template_key)), template_key.acts()[0]);
        let is_usual =
            |&ngram: &u64| self.pack.count(label, ngram) * 10 > self.pack.texts.get(&label).copied().unwrap_or(0);
        let is_distinctive = |&ngram: &u64| self.pack.share(ngram, act) > 0.5 && self.seeds.share(ngram, act) > 0.25;
        // One distinctive n-gram is enough, because "thanks" shares its first n-gram with "that".
        let mut each = text::words(words).into_iter().map(|word| ngrams(&words[word]));
        each.any(|ngrams| ngrams.iter().all(is_usual) && ngrams.iter().any(is_distinctive))
    }

    /// How strongly `words` predict `label`, from the pack alone.
    pub fn by_pack(&self, words: &str, label: LabelId) -> f64 {
        text::words(words).into_iter().map(|word| self.pack.score(&words[word], label, 0, 0.15)).sum()
    }

    /// How strongly a part of a seed turn predicts any of the turn's `labels`.
    pub fn score(&self, words: &str, labels: &[LabelId]) -> f64 {
        let of_word = |word: &str| {
            labels
                .iter()
                .map(|&label| self.pack.score(word, label, 0, 0.15).max(self.seeds.score(word, label, 1, 0.45)))
                .sum::<f64>()
        };
        text::words(words).into_iter().map(|word| of_word(&words[word])).sum()
    }
}
