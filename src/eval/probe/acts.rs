//! Predicts the acts of a turn from its letters, its service and the system's last acts.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::example::ProbeExample;
use super::linear::{Classifier, Features};
use crate::Str;
use crate::random::{mix, mix_text};

/// The value of a feature of the context, where the words together have the length 1.
const CONTEXT: f32 = 0.3;

/// How often each run of two to four characters stands in a word of `text`, with its edges.
fn grams(text: &str) -> BTreeMap<u64, f32> {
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
    let mut turns_with: HashMap<u64, f32> = HashMap::default();
    for gram in train.iter().flat_map(|example| grams(&example.text).into_keys()) {
        *turns_with.entry(gram).or_default() += 1.0;
    }
    let features = |example: &ProbeExample| -> Features {
        let rarity = |gram| Some(1.0 + ((1.0 + train.len() as f32) / (1.0 + turns_with.get(&gram)?)).ln());
        let weighed = |(gram, count): (u64, f32)| Some((gram, (1.0 + count.ln()) * rarity(gram)?));
        let words: Features = grams(&example.text).into_iter().filter_map(weighed).collect();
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
