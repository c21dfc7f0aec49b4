//! Makes the new sentences of a run, evenly over the intents and without repeats.

use super::affix::Affixes;
use super::lists::Lists;
use super::pattern::{Pattern, PatternParser};
use super::recognize::Recognized;
use super::sampler::Sampler;
use super::screen::{UnlabelledValues, likely_intent};
use super::script::Scripts;
use super::seeds::{AugmentSettings, Seeds, grouped_by_intent, same_intent, sentence_key};
use super::similarity::IntentSimilarity;
use super::slots::{SlotReport, Slots};
use super::technique::{Technique, Techniques};
use crate::formats::Sentence;
use crate::text::Casing;
use crate::{Result, Str, random};

/// An intent has no more sentences if this many in a row were repeats.
const MAX_REPEATS: usize = 100;

/// A seed that was not used, because its labels seem wrong.
#[derive(Clone, Debug, serde::Serialize)]
pub struct SuspectSeed {
    /// Its text.
    pub text: String,
    /// Its intent.
    pub intent: Str,
    /// What seems wrong.
    pub reason: String,
}

/// The result of a run.
pub(crate) struct Augmented {
    /// The new sentences. The intents take turns.
    pub sentences: Vec<Sentence>,
    pub slots: Vec<SlotReport>,
    pub suspects: Vec<SuspectSeed>,
    /// The intents that had no more sentences, each with the number that it gave.
    pub exhausted: Vec<(Str, usize)>,
}

/// Seeds that are ordered by intent, with the pattern of each.
struct ParsedSeeds<'a> {
    seeds: &'a [Sentence],
    intents: Vec<&'a [Sentence]>,
    affixes: Affixes,
    patterns: Vec<Pattern>,
    similarity: IntentSimilarity,
}

impl<'a> ParsedSeeds<'a> {
    fn new(seeds: &'a [Sentence], casing: &Casing) -> Self {
        let (intents, affixes): (Vec<_>, _) = (seeds.chunk_by(same_intent).collect(), Affixes::learn(seeds));
        let parser = PatternParser::new(seeds, affixes, casing);
        let numbered = intents.iter().enumerate().flat_map(|(at, seeds)| seeds.iter().map(move |seed| (seed, at)));
        let patterns: Vec<Pattern> = numbered.map(|(seed, intent)| parser.parse(seed, intent)).collect();
        Self { similarity: IntentSimilarity::new(&patterns, intents.len()), seeds, intents, affixes, patterns }
    }
}

/// Makes new sentences from the seeds.
pub(crate) struct Augmenter<'a> {
    pub(super) seeds: &'a Seeds,
    pub(super) scripts: Scripts,
    pub(super) lists: Lists,
    techniques: Techniques,
    pub(super) seed: u64,
}

impl<'a> Augmenter<'a> {
    pub fn new(seeds: &'a Seeds, settings: &AugmentSettings) -> Result<Self> {
        let scripts = Scripts::of(seeds.set.sentences.iter().map(|sentence| sentence.text.as_str()));
        let lists = Lists::new(&seeds.locale, &scripts)?;
        Ok(Self { seeds, scripts, lists, techniques: Techniques::without(&settings.skip), seed: settings.seed })
    }

    /// Whether CLDR has the language in the script of the seeds.
    pub fn has_cldr(&self) -> bool {
        self.lists.has_cldr()
    }

    /// The seeds whose labels seem wrong.
    pub(super) fn suspects(&self) -> Vec<SuspectSeed> {
        self.screen(&ParsedSeeds::new(&self.seeds.set.sentences, &self.seeds.casing)).1
    }

    /// Makes up to `count` sentences. Those that a model has `written` come first, and are used as further seeds.
    pub fn run(&self, written: &[Sentence], count: usize) -> Augmented {
        let seeds = grouped_by_intent(self.seeds.set.sentences.iter().chain(written).cloned());
        let parsed = ParsedSeeds::new(&seeds, &self.seeds.casing);
        let (trusted, mut suspects) = self.screen(&parsed);
        suspects.retain(|suspect| self.seeds.known.contains(&sentence_key(&suspect.text)));
        let ParsedSeeds { intents, affixes, patterns, similarity, .. } = &parsed;
        let recognized = Recognized::new(patterns, self.seeds, &self.lists);
        let slots = Slots::new(&recognized, self.seeds, *affixes, self.techniques);
        let sampler = Sampler::new(&trusted, &slots, similarity, &self.seeds.casing, self.techniques);

        let mut seen = self.seeds.known.clone();
        seen.extend(written.iter().map(|sentence| sentence_key(&sentence.text)));
        let mut active: Vec<_> = (0..intents.len()).map(|at| (at, random::stream(&[self.seed, at as u64]))).collect();
        let mut pending: Vec<Vec<&Sentence>> = intents
            .iter()
            .map(|seeds| seeds.iter().rev().filter(|it| !self.seeds.known.contains(&sentence_key(&it.text))).collect())
            .collect();
        let (mut sentences, mut exhausted, mut round) = (Vec::new(), Vec::new(), 0);
        while sentences.len() < count && !active.is_empty() {
            active.retain_mut(|(intent, rng)| {
                if sentences.len() == count {
                    return true;
                }
                let seed = &intents[*intent][0];
                let new = pending[*intent].pop().cloned().or_else(|| {
                    let mut candidates = (0..MAX_REPEATS).map(|_| sampler.sample(*intent, rng));
                    let (text, entities) =
                        candidates.find(|(text, _)| !text.is_empty() && seen.insert(sentence_key(text)))?;
                    Some(Sentence { text, entities, ..seed.labels() })
                });
                exhausted.extend(new.is_none().then(|| (seed.intent.clone(), round)));
                new.map(|new| sentences.push(new)).is_some()
            });
            round += 1;
        }
        Augmented {
            sentences,
            slots: slots.by_name.values().map(|slot| slot.report.clone()).collect(),
            suspects,
            exhausted,
        }
    }

    /// Separates the patterns to use from the seeds whose labels seem wrong. If most seeds of an intent seem wrong, the
    /// evidence is misleading, and all are used.
    fn screen<'p>(&self, parsed: &'p ParsedSeeds<'_>) -> (Vec<&'p Pattern>, Vec<SuspectSeed>) {
        let ParsedSeeds { seeds, intents, patterns, similarity, .. } = parsed;
        let unlabelled = UnlabelledValues::new(seeds, &self.lists);
        let reason = |seed: &Sentence, pattern: &Pattern| {
            let other = || likely_intent(pattern, similarity).map(|other| &intents[other][0].intent);
            (unlabelled.first(seed).map(|words| format!("`{words}` has no label")))
                .or_else(|| other().map(|intent| format!("it resembles `{intent}`")))
                .filter(|_| self.techniques.has(Technique::Screen))
        };
        let judged: Vec<_> = seeds.iter().zip(patterns).map(|(seed, it)| (seed, it, reason(seed, it))).collect();
        let (mut trusted, mut suspects) = (Vec::new(), Vec::new());
        for group in judged.chunk_by(|a, b| a.1.intent == b.1.intent) {
            let is_reliable = 3 * group.iter().filter(|(.., reason)| reason.is_some()).count() <= 2 * group.len();
            for (seed, pattern, reason) in group {
                match reason.clone().filter(|_| is_reliable) {
                    Some(reason) => {
                        suspects.push(SuspectSeed { text: seed.text.clone(), intent: seed.intent.clone(), reason })
                    }
                    None => trusted.push(*pattern),
                }
            }
        }
        (trusted, suspects)
    }
}
