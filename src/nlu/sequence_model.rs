//! A linear-chain sequence model, which is trained by the averaged passive-aggressive algorithm (Crammer et al. 2006).
//!
//! A feature has a weight only for the labels that it occurs with in training. An update touches only the features of
//! one sequence, so training time does not grow with the size of the model.

use foldhash::HashMap;
use rand::seq::SliceRandom;

use crate::random::{Draw, stream};

const EPOCHS: usize = 5;
/// The model learns nothing more from a sequence once it labels that sequence correctly. To keep it from relying on
/// one feature, this share of the features is dropped each time.
const DROPOUT: f64 = 0.3;
/// The largest step of one update.
const MAX_STEP: f32 = 1.0;

/// A training sequence.
pub(super) struct Sequence {
    /// The numbers of the features of all items.
    features: Vec<u32>,
    /// For each item: where its features end, and its label.
    items: Vec<(u32, u32)>,
}

#[derive(Default)]
pub(super) struct SequenceModel {
    /// The number of each feature, by its hash.
    numbers: HashMap<u64, u32>,
    /// For each feature: its labels, each with the position of its weight.
    labels_of: Vec<Vec<(u32, u32)>>,
    label_count: usize,
    /// The weights of the features, and then that of each transition from one label to another.
    weights: Vec<f32>,
}

impl SequenceModel {
    /// Adds the features of a training sequence. Each of its `items` has the hashes of its features, and its label.
    pub fn add(&mut self, items: impl Iterator<Item = (Vec<u64>, u32)>) -> Sequence {
        let (mut features, mut ends) = (Vec::new(), Vec::new());
        for (hashes, label) in items {
            for hash in hashes {
                let number = *self.numbers.entry(hash).or_insert(self.labels_of.len() as u32);
                self.labels_of.resize_with(self.numbers.len(), Vec::new);
                if self.position(number, label).is_none() {
                    self.labels_of[number as usize].push((label, self.weights.len() as u32));
                    self.weights.push(0.0);
                }
                features.push(number);
            }
            self.label_count = self.label_count.max(label as usize + 1);
            ends.push((features.len() as u32, label));
        }
        features.shrink_to_fit();
        Sequence { features, items: ends }
    }

    /// The position of the weight of `feature` for `label`.
    fn position(&self, feature: u32, label: u32) -> Option<usize> {
        self.labels_of[feature as usize].iter().find(|(own, _)| *own == label).map(|(_, at)| *at as usize)
    }

    /// The position of the weight of the transition between two labels.
    fn transition(&self, from: u32, to: u32) -> usize {
        self.weights.len() - (self.label_count - from as usize) * self.label_count + to as usize
    }

    /// Trains on the `sequences` that were added, each of them `repeats` times in an epoch.
    pub fn train(&mut self, sequences: &[Sequence], repeats: usize) {
        self.weights.resize(self.weights.len() + self.label_count.pow(2), 0.0);
        let (mut order, mut rng) = (Vec::from_iter(sequences).repeat(repeats), stream(&[]));
        // The average of the weights over all steps is computed from the sum of each update times its step number.
        let (mut sums, mut steps, mut kept) = (vec![0.0f64; self.weights.len()], 1.0, Vec::<Vec<u32>>::new());
        for _ in 0..EPOCHS {
            order.shuffle(&mut rng);
            for Sequence { features, items } in &order {
                kept.resize_with(kept.len().max(items.len()), Vec::new);
                let mut start = 0;
                for (own, &(end, _)) in kept.iter_mut().zip(items) {
                    own.clear();
                    own.extend(features[start..end as usize].iter().filter(|_| !rng.chance(DROPOUT)));
                    start = end as usize;
                }
                let gold = Vec::from_iter(items.iter().map(|(_, label)| *label));
                for (at, change) in self.update(&kept[..items.len()], &gold) {
                    self.weights[at] += change;
                    sums[at] += steps * f64::from(change);
                }
                steps += 1.0;
            }
        }
        self.weights.iter_mut().zip(sums).for_each(|(weight, sum)| *weight -= (sum / steps) as f32);
    }

    /// The smallest change of weights that prefers the `gold` labels of `items` to the predicted ones by a margin.
    fn update(&self, items: &[Vec<u32>], gold: &[u32]) -> Vec<(usize, f32)> {
        let (predicted, mut counts) = (self.decode(items), Vec::new());
        let errors = predicted.iter().zip(gold).filter(|(predicted, gold)| predicted != gold).count();
        for (labels, sign) in [(gold, 1.0), (&predicted, -1.0)].into_iter().filter(|_| errors > 0) {
            for at in (0..items.len()).filter(|&at| predicted[at] != gold[at]) {
                counts
                    .extend(items[at].iter().filter_map(|&feature| Some((self.position(feature, labels[at])?, sign))));
            }
            counts.extend(labels.array_windows().map(|&[from, to]| (self.transition(from, to), sign)));
        }
        counts.sort_unstable_by_key(|(at, _)| *at);
        let summed =
            counts.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.iter().map(|it| it.1).sum::<f32>()));
        let difference = Vec::from_iter(summed.filter(|(_, count)| *count != 0.0));
        let margin: f32 = difference.iter().map(|(at, count)| self.weights[*at] * count).sum();
        let squared_norm: f32 = difference.iter().map(|(_, count)| count * count).sum();
        let step = (((errors as f32).sqrt() - margin) / squared_norm).min(MAX_STEP);
        difference.into_iter().map(|(at, count)| (at, step * count)).collect()
    }

    /// The best labels for `items`, by the Viterbi algorithm.
    fn decode(&self, items: &[Vec<u32>]) -> Vec<u32> {
        let width = self.label_count;
        let transitions = &self.weights[self.transition(0, 0)..];
        // For each item and label: the score of the best path that ends there.
        let mut scores = vec![0.0f32; items.len() * width];
        for (at, features) in items.iter().enumerate() {
            let (earlier, own) = scores[..(at + 1) * width].split_at_mut(at * width);
            if at > 0 {
                own.fill(f32::MIN);
                for (&before, row) in earlier[(at - 1) * width..].iter().zip(transitions.chunks(width)) {
                    raise(own, before, row);
                }
            }
            for &(label, position) in features.iter().flat_map(|&feature| &self.labels_of[feature as usize]) {
                own[label as usize] += self.weights[position as usize];
            }
        }
        let mut labels = Vec::with_capacity(items.len());
        for own in scores.chunks(width).rev() {
            let score =
                |from: usize| own[from] + labels.last().map_or(0.0, |&to| transitions[from * width + to as usize]);
            labels.push((1..width).fold(0, |best, from| if score(from) > score(best) { from } else { best }) as u32);
        }
        labels.reverse();
        labels
    }

    /// The best label for each of `items`, which are given by the hashes of their features.
    pub fn predict(&self, items: impl Iterator<Item = Vec<u64>>) -> Vec<u32> {
        let known = |hashes: Vec<u64>| hashes.iter().filter_map(|hash| self.numbers.get(hash).copied()).collect();
        self.decode(&Vec::from_iter(items.map(known)))
    }
}

/// Raises each of the `best` scores to `before` plus its transition, if that is more.
fn raise(best: &mut [f32], before: f32, transitions: &[f32]) {
    // With an index this loop is several times faster in a debug build than with iterators.
    let (transitions, mut at) = (&transitions[..best.len()], 0);
    while at < best.len() {
        let score = before + transitions[at];
        best[at] = if score > best[at] { score } else { best[at] };
        at += 1;
    }
}
