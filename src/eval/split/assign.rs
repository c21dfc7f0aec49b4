//! Assigns groups of related dialogues to train, dev and test.

use rand::seq::SliceRandom;

use super::index::{Postings, SplitIndex};
use super::settings::{DEV, PARTS, SplitSettings, TEST, TRAIN};
use crate::random::{Rng, stream};
use crate::{Error, Result};

/// A set may exceed its target size by this factor, so that one more held-out value or template fits.
const SLACK: f64 = 1.2;

pub(super) struct Assignment {
    /// The part of each line.
    pub parts: Vec<usize>,
    /// How many values and templates were held out for each part.
    pub values: [usize; 3],
    pub wordings: [usize; 3],
}

/// Moves groups of related dialogues from train to the other parts. All groups start in train.
struct Assigner {
    roots: Vec<usize>,
    /// The size and the part of each group, indexed by the group's first line.
    sizes: Vec<usize>,
    parts: Vec<usize>,
    rng: Rng,
}

impl Assigner {
    fn new(roots: Vec<usize>, seed: u64) -> Self {
        let mut sizes = vec![0; roots.len()];
        roots.iter().for_each(|&root| sizes[root] += 1);
        Self { parts: vec![TRAIN; roots.len()], roots, sizes, rng: stream(&[seed]) }
    }

    /// The groups of `lines` that are still in train, and their total number of lines.
    fn in_train(&self, lines: &[u32]) -> (Vec<usize>, usize) {
        let roots = lines.iter().map(|&line| self.roots[line as usize]);
        let mut in_train: Vec<usize> = roots.filter(|&root| self.parts[root] == TRAIN).collect();
        in_train.sort_unstable();
        in_train.dedup();
        let size = in_train.iter().map(|&root| self.sizes[root]).sum();
        (in_train, size)
    }

    /// Moves whole batches of lines to `part`, in a random order, until it has `wanted` more lines. Returns the
    /// number of batches moved.
    fn fill(&mut self, part: usize, wanted: f64, batches: &mut [&[u32]]) -> usize {
        batches.shuffle(&mut self.rng);
        let (mut moved, mut taken) = (0, 0);
        let smallest = batches.iter().map(|batch| self.in_train(batch).1).filter(|&size| size > 0).min().unwrap_or(0);
        let limit = (wanted * SLACK).max(smallest as f64);
        for batch in batches {
            if wanted == 0.0 || moved as f64 >= wanted.round().max(1.0) {
                break;
            }
            let (in_train, size) = self.in_train(batch);
            if size > 0 && (moved + size) as f64 <= limit {
                in_train.into_iter().for_each(|root| self.parts[root] = part);
                (moved, taken) = (moved + size, taken + 1);
            }
        }
        taken
    }
}

/// One batch of lines for each hash that `passes`. They are sorted by hash, so that the split is reproducible.
fn batches(postings: &Postings, passes: impl Fn(&u64) -> bool) -> Vec<&[u32]> {
    let mut batches: Vec<_> = postings.iter().filter(|(hash, _)| passes(hash)).collect();
    batches.sort_unstable_by_key(|(hash, _)| **hash);
    batches.into_iter().map(|(_, lines)| &lines[..]).collect()
}

pub(super) fn assign(index: &mut SplitIndex<'_>, settings: &SplitSettings) -> Result<Assignment> {
    let mut assigner = Assigner::new(index.roots(), settings.seed);
    let (unseen, unseen_lines) = assigner.in_train(&index.unseen);
    unseen.into_iter().for_each(|root| assigner.parts[root] = TEST);

    let mut by_value = batches(&index.values, |hash| index.candidates.contains(hash));
    let mut by_template = batches(&index.wordings, |_| true);
    let kinds = usize::from(!by_value.is_empty()) + usize::from(!by_template.is_empty());
    let roots = (0..assigner.roots.len() as u32).filter(|&line| kinds == 0 && assigner.sizes[line as usize] > 0);
    let roots: Vec<u32> = roots.collect();
    let mut at_random: Vec<&[u32]> = roots.chunks(1).collect();

    let unit = (assigner.roots.len() - unseen_lines) as f64 / settings.ratio.iter().sum::<f64>();
    let (mut values, mut wordings) = ([0; 3], [0; 3]);
    // Test is filled first, so that what is held out for it is not in dev either.
    for part in [TEST, DEV] {
        let wanted = unit * settings.ratio[part] / kinds.max(1) as f64;
        values[part] = assigner.fill(part, wanted, &mut by_value);
        wordings[part] = assigner.fill(part, wanted, &mut by_template);
        assigner.fill(part, wanted, &mut at_random);
    }
    let parts: Vec<usize> = assigner.roots.iter().map(|&root| assigner.parts[root]).collect();
    match [TRAIN, DEV, TEST].into_iter().find(|part| settings.ratio[*part] > 0.0 && !parts.contains(part)) {
        Some(part) => Err(Error::new(format!(
            "no dialogue is left for {}; give more dialogues, hold out less, or change --ratio",
            PARTS[part]
        ))),
        None => Ok(Assignment { parts, values, wordings }),
    }
}
