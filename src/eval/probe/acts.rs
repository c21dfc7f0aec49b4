//! Predicts the acts of a turn from its character n-grams, its service and the system's last acts.

use super::example::ProbeExample;
use crate::Str;
use crate::nlu::{Classifier, Features, Instance, Vectorizer};
use crate::random::mix_text;

fn features(example: &&ProbeExample) -> Features {
    let context = example.context.iter().map(|act| mix_text(1, act)).chain([mix_text(2, &example.tagged.service)]);
    let mut features = Features { context: context.collect(), ..Features::default() };
    example.text.split_whitespace().for_each(|word| features.add_ngrams(word));
    features
}

pub(super) fn predict(train: &[&ProbeExample], test: &[&ProbeExample]) -> Vec<Vec<Str>> {
    let (vectorizer, rows) = Vectorizer::fit(&Vec::from_iter(train.iter().map(features)));
    let instances = train.iter().zip(rows).map(|(example, row)| Instance {
        row,
        labels: example.acts.clone(),
        group: 0,
        cost: 1.0,
    });
    let classifier = Classifier::new(&vectorizer, instances);
    let acts = |example: &&ProbeExample| {
        let ranked = classifier.rank(0, &vectorizer.row(&features(example))).into_iter().enumerate();
        ranked.take_while(|(rank, (_, margin))| *rank == 0 || *margin > 0.0).map(|(_, (act, _))| act.clone()).collect()
    };
    test.iter().map(acts).collect()
}
