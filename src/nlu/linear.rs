//! A linear support-vector machine for each label, on sparse TF-IDF features.

use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use foldhash::{HashMap, HashSet};
use rand::seq::SliceRandom;

use crate::random::{mix, stream};

/// A smaller gradient changes no weight. Training stops when the root mean square of the gradients is below it, or
/// after `MAX_PASSES` passes over the examples.
const TOLERANCE: f32 = 0.05;
const MAX_PASSES: usize = 60;
/// An example that is beyond the margin is left out of one pass for each multiple of this distance.
const SHRINK_DISTANCE: f32 = 0.1;
/// The length of the vector of word features. The vector of n-gram features has length 1.
const WORDS: f32 = 0.6;
/// The value of each context feature.
const CONTEXT: f32 = 0.3;

/// The hashes of the features of one example. A feature that occurs twice is listed twice.
#[derive(Clone, Default)]
pub(crate) struct Features {
    /// Character n-grams.
    pub ngrams: Vec<u64>,
    /// Words and pairs of words.
    pub words: Vec<u64>,
    /// Facts about the situation, such as the acts of the previous turn.
    pub context: Vec<u64>,
}

impl Features {
    /// Adds the character n-grams of length 2 to 4 in `word`, which is padded with a space at both ends.
    pub fn add_ngrams(&mut self, word: &str) {
        let padded: Vec<char> = [' '].into_iter().chain(word.chars()).chain([' ']).collect();
        for start in 0..padded.len() {
            let mut hash = mix(0, padded[start].into());
            for &letter in &padded[start + 1..padded.len().min(start + 4)] {
                hash = mix(hash, letter.into());
                self.ngrams.push(hash);
            }
        }
    }
}

/// A feature vector: each column that is not zero, with its value. Column 0 is the bias.
#[derive(Clone)]
pub(crate) struct Row {
    values: Arc<[(u32, f32)]>,
    squared_norm: f32,
}

/// Converts features to rows. It ignores the features that no training example has.
pub(crate) struct Vectorizer {
    columns: HashMap<u64, u32>,
    /// The inverse document frequency of each column.
    idf: Vec<f32>,
}

impl Vectorizer {
    /// Learns the columns from the training examples, and returns the row of each.
    pub fn fit(examples: impl IntoIterator<Item = impl Borrow<Features>>) -> (Self, Vec<Row>) {
        // For each column: the number of examples that have it, and the last of them.
        let (mut columns, mut counts) = (HashMap::default(), vec![(0.0f32, usize::MAX)]);
        let mut number = |at: usize, features: &[u64]| -> Vec<u32> {
            let column_of = |&feature: &u64| {
                let column = *columns.entry(feature).or_insert(counts.len() as u32);
                match counts.get_mut(column as usize) {
                    Some((_, last)) if *last == at => {}
                    Some(count) => *count = (count.0 + 1.0, at),
                    None => counts.push((1.0, at)),
                }
                column
            };
            features.iter().map(column_of).collect()
        };
        let numbered: Vec<[Vec<u32>; 3]> = (examples.into_iter().enumerate())
            .map(|(at, own)| {
                [&own.borrow().ngrams, &own.borrow().words, &own.borrow().context].map(|block| number(at, block))
            })
            .collect();
        let idf = counts.iter().map(|(count, _)| 1.0 + ((1.0 + numbered.len() as f32) / (1.0 + count)).ln()).collect();
        let vectorizer = Self { columns, idf };
        let rows = numbered.into_iter().map(|blocks| vectorizer.weigh(blocks)).collect();
        (vectorizer, rows)
    }

    pub fn row(&self, features: &Features) -> Row {
        let known = |block: &Vec<u64>| block.iter().filter_map(|feature| self.columns.get(feature).copied()).collect();
        self.weigh([&features.ngrams, &features.words, &features.context].map(known))
    }

    fn weigh(&self, [ngrams, words, context]: [Vec<u32>; 3]) -> Row {
        let mut row = Vec::with_capacity(1 + ngrams.len() + words.len() + context.len());
        row.push((0, 1.0));
        for (mut block, length) in [(ngrams, 1.0), (words, WORDS)] {
            block.sort_unstable();
            let (start, mut squares) = (row.len(), 0.0);
            for same in block.chunk_by(u32::eq) {
                let frequency = if same.len() == 1 { 1.0 } else { 1.0 + (same.len() as f32).ln() };
                let value = frequency * self.idf[same[0] as usize];
                squares += value * value;
                row.push((same[0], value));
            }
            let scale = length / f32::sqrt(squares);
            row[start..].iter_mut().for_each(|(_, value)| *value *= scale);
        }
        row.extend(context.into_iter().map(|column| (column, CONTEXT)));
        Row { squared_norm: row.iter().map(|(_, value)| value * value).sum(), values: row.into() }
    }

    fn width(&self) -> usize {
        self.idf.len()
    }
}

/// A training example of a [`Classifier`].
pub(crate) struct Instance<L> {
    pub row: Row,
    pub labels: Vec<L>,
    /// A label is trained only on the groups in which it occurs, such as the services that have a slot.
    pub group: u64,
    /// The cost of an error on this example, which is the parameter C of the machine.
    pub cost: f32,
}

/// A one-against-the-rest classifier. The machine of a label is trained when it is first needed.
pub(crate) struct Classifier<L> {
    instances: Vec<Instance<L>>,
    width: usize,
    machines: BTreeMap<L, Machine>,
}

#[derive(Default)]
struct Machine {
    groups: HashSet<u64>,
    weights: OnceLock<Vec<f32>>,
}

// These two loops take most of the time. In a debug build, they are several times faster with slice patterns than with
// iterators. The four products of a step do not wait for each other.
fn dot(weights: &[f32], mut row: &[(u32, f32)]) -> f32 {
    let mut sum = 0.0;
    while let [a, b, c, d, rest @ ..] = row {
        sum += (weights[a.0 as usize] * a.1 + weights[b.0 as usize] * b.1)
            + (weights[c.0 as usize] * c.1 + weights[d.0 as usize] * d.1);
        row = rest;
    }
    while let [(column, value), rest @ ..] = row {
        sum += weights[*column as usize] * value;
        row = rest;
    }
    sum
}

fn add(weights: &mut [f32], factor: f32, mut row: &[(u32, f32)]) {
    while let [(column, value), rest @ ..] = row {
        weights[*column as usize] += factor * *value;
        row = rest;
    }
}

/// An example in the dual problem of one label.
struct DualVariable<'a> {
    row: &'a Row,
    sign: f32,
    ridge: f32,
    alpha: f32,
    /// The gradient when it was last computed, and the change of `alpha` in the last pass.
    gradient: f32,
    step: f32,
}

/// Minimises the squared hinge loss by dual coordinate descent with shrinking.
fn fit(mut variables: Vec<DualVariable<'_>>, width: usize) -> Vec<f32> {
    let (mut weights, mut rng) = (vec![0.0; width], stream(&[]));
    for _ in 0..MAX_PASSES {
        variables.shuffle(&mut rng);
        let (mut squares, mut support_vectors) = (0.0, 0.0);
        for DualVariable { row, sign, ridge, alpha, gradient, step } in &mut variables {
            *step = 0.0;
            if *alpha == 0.0 && *gradient > SHRINK_DISTANCE {
                *gradient -= SHRINK_DISTANCE;
                continue;
            }
            *gradient = *sign * dot(&weights, &row.values) - 1.0 + *ridge * *alpha;
            if *alpha > 0.0 || *gradient < 0.0 {
                (squares, support_vectors) = (squares + *gradient * *gradient, support_vectors + 1.0);
                if gradient.abs() > TOLERANCE {
                    *step = (-*gradient / (row.squared_norm + *ridge)).max(-*alpha);
                    *alpha += *step;
                    add(&mut weights, *step * *sign, &row.values);
                }
            }
        }
        if squares <= TOLERANCE * TOLERANCE * support_vectors {
            break;
        }
    }
    // Each step shifts all margins a little. The mean of the weights during the last pass has half of that error.
    for (at, variable) in variables.iter().enumerate().filter(|(_, variable)| variable.step != 0.0) {
        let share = at as f32 / variables.len() as f32;
        add(&mut weights, -share * variable.step * variable.sign, &variable.row.values);
    }
    weights
}

impl<L: Ord + Clone> Classifier<L> {
    /// A classifier for `instances`, whose rows come from `vectorizer`.
    pub fn new(vectorizer: &Vectorizer, instances: impl IntoIterator<Item = Instance<L>>) -> Self {
        let (instances, mut machines) = (Vec::from_iter(instances), BTreeMap::<L, Machine>::new());
        for instance in &instances {
            for label in &instance.labels {
                machines.entry(label.clone()).or_default().groups.insert(instance.group);
            }
        }
        Self { instances, width: vectorizer.width(), machines }
    }

    /// Trains the machine of `label`. Both classes have the same total weight.
    fn train(&self, label: &L, machine: &Machine) -> Vec<f32> {
        let members = self.instances.iter().filter(|instance| machine.groups.contains(&instance.group));
        let members: Vec<(&Instance<L>, bool)> = members.map(|own| (own, own.labels.contains(label))).collect();
        let positive = members.iter().filter(|(_, is_positive)| *is_positive).count() as f32 / members.len() as f32;
        let variables = members.into_iter().map(|(Instance { row, cost, .. }, is_positive)| {
            let (sign, share) = if is_positive { (1.0, positive) } else { (-1.0, 1.0 - positive) };
            DualVariable { row, sign, ridge: share / cost, alpha: 0.0, gradient: 0.0, step: 0.0 }
        });
        fit(variables.collect(), self.width)
    }

    /// The margin of `label`, which is near 1 for a typical example with it and near -1 for one without. It is `None`
    /// if no training example has the label.
    pub fn margin(&self, label: &L, row: &Row) -> Option<f32> {
        let machine = self.machines.get(label)?;
        Some(dot(machine.weights.get_or_init(|| self.train(label, machine)), &row.values))
    }

    /// Trains all the machines now, on all cores.
    pub fn train_all(&self) -> crate::Result<()>
    where
        L: Sync,
    {
        let train =
            |(label, machine): (&L, &Machine)| Ok(machine.weights.get_or_init(|| self.train(label, machine)).len());
        crate::parallel::collect(&self.machines, train).map(drop)
    }

    /// The labels that occur in `group`.
    pub fn labels(&self, group: u64) -> impl Iterator<Item = &L> {
        self.machines.iter().filter(move |(_, machine)| machine.groups.contains(&group)).map(|(label, _)| label)
    }

    /// The labels of `group` with their margins, the best first.
    pub fn rank(&self, group: u64, row: &Row) -> Vec<(&L, f32)> {
        let mut ranked: Vec<_> =
            self.labels(group).filter_map(|label| Some((label, self.margin(label, row)?))).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }
}
