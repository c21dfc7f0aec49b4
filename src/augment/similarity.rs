//! Measures how similar some words are to the seeds of each intent.

use foldhash::{HashMap, HashSet};

use super::pattern::{Pattern, Token};
use crate::random::mix;
use crate::text::{match_key, unaccented};

/// The length of the character n-grams.
const NGRAM_LENGTH: usize = 4;
/// A feature that more intents have says little, and is ignored. This keeps the time linear in the number of seeds.
const MAX_INTENTS: usize = 40;

/// The mean cosine similarity between words and the seeds of an intent, over character n-grams and slots.
pub(super) struct IntentSimilarity {
    /// The weight of each feature. It is higher if fewer intents have the feature.
    weights: HashMap<u64, f64>,
    /// For each feature, its sum over the seeds of each intent that has it.
    sums: HashMap<u64, Vec<(usize, f64)>>,
    /// The number of seeds of each intent.
    sizes: Vec<usize>,
}

/// How similar some words of a seed are to the other seeds.
pub(super) struct Similarities {
    /// The similarity to the seed's own intent.
    pub own: f64,
    /// The other intents with their similarity, the most similar first.
    pub others: Vec<(usize, f64)>,
}

impl Similarities {
    /// The highest similarity to another intent.
    pub fn best_other(&self) -> f64 {
        self.others.first().map_or(0.0, |(_, similarity)| *similarity)
    }
}

/// The distinct features of `tokens`, in order.
fn features(tokens: &[Token]) -> Vec<u64> {
    let mut features = Vec::new();
    for token in tokens {
        let letters: Vec<char> = match token.word() {
            Some(word) => format!(" {} ", match_key(&unaccented(word))).chars().collect(),
            None => Vec::new(),
        };
        features.push(token.key);
        features.extend(letters.windows(NGRAM_LENGTH).map(|gram| gram.iter().fold(0, |hash, &c| mix(hash, c.into()))));
    }
    features.sort_unstable();
    features.dedup();
    features
}

impl IntentSimilarity {
    /// `patterns` must be ordered by intent.
    pub fn new(patterns: &[Pattern], intents: usize) -> Self {
        let mut users: HashMap<u64, HashSet<usize>> = HashMap::default();
        for pattern in patterns {
            features(&pattern.tokens)
                .into_iter()
                .for_each(|it| _ = users.entry(it).or_default().insert(pattern.intent));
        }
        users.retain(|_, users| users.len() <= MAX_INTENTS);
        let weight =
            |(feature, users): (u64, HashSet<usize>)| (feature, ((intents + 1) as f64 / users.len() as f64).ln());
        let mut this = Self {
            weights: users.into_iter().map(weight).collect(),
            sums: HashMap::default(),
            sizes: vec![0; intents],
        };
        for pattern in patterns {
            this.sizes[pattern.intent] += 1;
            for (feature, value) in this.vector(&pattern.tokens) {
                let sums = this.sums.entry(feature).or_default();
                match sums.last_mut() {
                    Some((intent, sum)) if *intent == pattern.intent => *sum += value,
                    _ => sums.push((pattern.intent, value)),
                }
            }
        }
        this
    }

    fn vector(&self, tokens: &[Token]) -> Vec<(u64, f64)> {
        let weighted = features(tokens).into_iter().filter_map(|feature| Some((feature, *self.weights.get(&feature)?)));
        let vector: Vec<(u64, f64)> = weighted.collect();
        let length = vector.iter().map(|(_, weight)| weight * weight).sum::<f64>().sqrt();
        vector.into_iter().map(|(feature, weight)| (feature, weight / length)).collect()
    }

    /// The number of seeds of `intent`.
    pub fn size(&self, intent: usize) -> usize {
        self.sizes[intent]
    }

    /// Compares `tokens`, which are a part of `pattern`, with all seeds except that pattern.
    pub fn of(&self, tokens: &[Token], pattern: &Pattern) -> Similarities {
        let itself: HashMap<u64, f64> = self.vector(&pattern.tokens).into_iter().collect();
        let (mut own, mut others) = (0.0, HashMap::<usize, f64>::default());
        for (feature, value) in self.vector(tokens) {
            for &(intent, sum) in &self.sums[&feature] {
                match intent == pattern.intent {
                    true => own += value * (sum - itself[&feature]),
                    false => *others.entry(intent).or_default() += value * sum / self.sizes[intent] as f64,
                }
            }
        }
        let mut others: Vec<(usize, f64)> = others.into_iter().collect();
        others.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        Similarities { own: own / (self.sizes[pattern.intent] - 1).max(1) as f64, others }
    }
}
