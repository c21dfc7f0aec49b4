//! Predicts the acts of a turn from its character n-grams, its service and the system's last acts.

use indexmap::IndexMap;

use super::example::ProbeExample;
use crate::nlu::{Classifier, Features, Instance, Vectorizer};
use crate::random::mix_text;
use crate::{Result, Str};

fn features(example: &&ProbeExample) -> Features {
    let context = example.context.iter().map(|act| mix_text(1, act)).chain([mix_text(2, &example.tagged.service)]);
    let mut features = Features { context: context.collect(), ..Features::default() };
    example.text.split_whitespace().for_each(|word| features.add_ngrams(word));
    features
}

pub(super) fn predict(train: &[&ProbeExample], test: &[&ProbeExample]) -> Result<Vec<Vec<Str>>> {
    // An example that occurs several times is trained on once, with that many times the cost.
    let mut counts: IndexMap<_, (&ProbeExample, f32)> = IndexMap::new();
    for &example in train {
        let key = (&example.text, &example.context, &example.tagged.service, &example.acts);
        counts.entry(key).or_insert((example, 0.0)).1 += 1.0;
    }
    let (vectorizer, rows) = Vectorizer::fit(counts.values().map(|(example, _)| features(example)));
    let instances = counts.into_values().zip(rows);
    let instances =
        instances.map(|((example, cost), row)| Instance { row, labels: example.acts.clone(), group: 0, cost });
    let classifier = Classifier::new(&vectorizer, instances);
    classifier.train_all()?;
    let acts = |example: &&ProbeExample| {
        let ranked = classifier.rank(0, &vectorizer.row(&features(example))).into_iter().enumerate();
        ranked.take_while(|(rank, (_, margin))| *rank == 0 || *margin > 0.0).map(|(_, (act, _))| act.clone()).collect()
    };
    Ok(test.iter().map(acts).collect())
}
