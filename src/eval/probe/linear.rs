//! A linear support-vector machine for each label, on sparse features.

use std::collections::BTreeMap;

use foldhash::HashMap;
use rand::seq::SliceRandom;

use crate::Str;
use crate::random::stream;

/// Training stops when no example's gradient is larger than `TOLERANCE`, or after `ROUNDS` rounds.
const TOLERANCE: f32 = 0.05;
const ROUNDS: usize = 30;
/// Each round makes one pass over all examples, and then this many passes over the support vectors only.
const REPEATS: usize = 4;

/// The hash and the value of each feature.
pub(super) type Features = Vec<(u64, f32)>;
type SparseRow = Vec<(u32, f32)>;

pub(super) struct Classifier {
    columns: HashMap<u64, u32>,
    weights: Vec<(Str, Vec<f32>)>,
}

fn dot(weights: &[f32], row: &SparseRow) -> f32 {
    row.iter().map(|&(column, value)| weights[column as usize] * value).sum()
}

/// Converts features to a sparse row. Column 0 is the bias.
fn row(features: &Features, mut column: impl FnMut(u64) -> Option<u32>) -> SparseRow {
    features.iter().filter_map(|&(feature, value)| Some((column(feature)?, value))).chain([(0, 1.0)]).collect()
}

/// Minimises the squared hinge loss by dual coordinate descent. Both classes have the same total weight.
fn fit(rows: &[SparseRow], positive: &[bool], width: usize) -> Vec<f32> {
    let count = |class: bool| positive.iter().filter(|&&other| other == class).count() as f32;
    let ridge = [false, true].map(|class| count(class) / rows.len() as f32);
    let norms: Vec<f32> = rows.iter().map(|row| row.iter().map(|(_, value)| value * value).sum()).collect();
    let (mut weights, mut alphas) = (vec![0.0; width], vec![0.0f32; rows.len()]);
    let mut rng = stream(&[]);
    for _ in 0..ROUNDS {
        let mut order: Vec<usize> = (0..rows.len()).collect();
        for repeat in 0..=REPEATS {
            order.shuffle(&mut rng);
            let mut max_gradient = 0.0f32;
            for &at in &order {
                let (sign, ridge) = (if positive[at] { 1.0 } else { -1.0 }, ridge[usize::from(positive[at])]);
                let gradient = sign * dot(&weights, &rows[at]) - 1.0 + ridge * alphas[at];
                let step = (-gradient / (norms[at] + ridge)).max(-alphas[at]);
                if step != 0.0 {
                    max_gradient = max_gradient.max(gradient.abs());
                    alphas[at] += step;
                    rows[at].iter().for_each(|&(column, value)| weights[column as usize] += step * sign * value);
                }
            }
            if repeat == 0 && max_gradient < TOLERANCE {
                return weights;
            }
            order.retain(|&at| alphas[at] > 0.0);
        }
    }
    weights
}

impl Classifier {
    pub fn train<'a>(examples: impl Iterator<Item = (Features, &'a [Str])>) -> Self {
        let (mut columns, mut rows) = (HashMap::default(), Vec::new());
        let mut members: BTreeMap<&Str, Vec<usize>> = BTreeMap::new();
        for (features, labels) in examples {
            labels.iter().for_each(|label| members.entry(label).or_default().push(rows.len()));
            rows.push(row(&features, |feature| {
                let next = columns.len() as u32 + 1;
                Some(*columns.entry(feature).or_insert(next))
            }));
        }
        let weights = members.into_iter().map(|(label, members)| {
            let mut positive = vec![false; rows.len()];
            members.into_iter().for_each(|at| positive[at] = true);
            (label.clone(), fit(&rows, &positive, columns.len() + 1))
        });
        Self { weights: weights.collect(), columns }
    }

    /// Every label with its margin, the best first.
    pub fn rank(&self, features: &Features) -> Vec<(&Str, f32)> {
        let row = row(features, |feature| self.columns.get(&feature).copied());
        let mut ranked: Vec<_> = self.weights.iter().map(|(label, weights)| (label, dot(weights, &row))).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }
}
