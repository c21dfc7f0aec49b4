//! Predicts the acts of a turn from its character n-grams, its service and the system's last acts.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::example::ProbeExample;
use super::linear::{Classifier, Features};
use crate::Str;
use crate::random::{mix, mix_text};

/// The value of each context feature. The vector of n-gram features is scaled to length 1.
const CONTEXT: f32 = 0.3;

/// Counts the character n-grams of length 2 to 4 in each word of `text`. Words are padded with a space at both ends.
fn ngram_counts(text: &str) -> BTreeMap<u64, f32> {
    let mut counts = BTreeMap::new();
    for word in text.split_whitespace() {
        let padded: Vec<char> = format!(" {word} ").chars().collect();
        for gram in (2..=4).flat_map(|length| padded.windows(length)) {
            *counts.entry(gram.iter().fold(0, |hash, &c| mix(hash, c.into()))).or_default() += 1.0;
        }
    }
    counts
}

pub(super) fn predict(train: &[&ProbeExample], test: &[&ProbeExample]) -> Vec<Vec<Str>> {
    let mut document_frequency: HashMap<u64, f32> = HashMap::default();
    for gram in train.iter().flat_map(|example| ngram_counts(&example.text).into_keys()) {
        *document_frequency.entry(gram).or_default() += 1.0;
    }
    let features = |example: &ProbeExample| -> Features {
        let idf = |gram| Some(1.0 + ((1.0 + train.len() as f32) / (1.0 + document_frequency.get(&gram)?)).ln());
        let tf_idf = |(gram, count): (u64, f32)| Some((gram, (1.0 + count.ln()) * idf(gram)?));
        let words: Features = ngram_counts(&example.text).into_iter().filter_map(tf_idf).collect();
        let length = words.iter().map(|(_, value)| value * value).sum::<f32>().sqrt();
        let context = example.context.iter().map(|act| mix_text(1, act)).chain([mix_text(2, &example.service)]);
        words.into_iter().map(|(gram, value)| (gram, value / length)).chain(context.map(|act| (act, CONTEXT))).collect()
    };
    let classifier = Classifier::train(train.iter().map(|example| (features(example), &example.acts[..])));
    let acts = |example: &&ProbeExample| {
        let ranked = classifier.rank(&features(example)).into_iter().enumerate();
        ranked.take_while(|(rank, (_, margin))| *rank == 0 || *margin > 0.0).map(|(_, (act, _))| act.clone()).collect()
    };
    test.iter().map(acts).collect()
}
