//! Deals families of dialogues to train, dev and test.

use rand::seq::SliceRandom;

use super::index::{Postings, SplitIndex};
use super::settings::{DEV, PARTS, SplitSettings, TEST, TRAIN};
use crate::random::{Rng, stream};
use crate::{Error, Result};

/// How far past its size a set may grow, so that one more value or wording fits.
const SLACK: f64 = 1.2;

pub(super) struct Assignment {
    /// The part of each line.
    pub parts: Vec<usize>,
    /// How many values and wordings were held out for each part.
    pub values: [usize; 3],
    pub wordings: [usize; 3],
}

/// All families start in train, and only ever leave it.
struct Assigner {
    heads: Vec<usize>,
    /// By the first line of each family: its size, and its part.
    sizes: Vec<usize>,
    parts: Vec<usize>,
    rng: Rng,
}

impl Assigner {
    fn new(heads: Vec<usize>, seed: u64) -> Self {
        let mut sizes = vec![0; heads.len()];
        heads.iter().for_each(|&head| sizes[head] += 1);
        Self { parts: vec![TRAIN; heads.len()], heads, sizes, rng: stream(&[seed]) }
    }

    /// The families of `lines` that are still in train, and the number of their lines.
    fn free(&self, lines: &[u32]) -> (Vec<usize>, usize) {
        let heads = lines.iter().map(|&line| self.heads[line as usize]);
        let mut free: Vec<usize> = heads.filter(|&head| self.parts[head] == TRAIN).collect();
        free.sort_unstable();
        free.dedup();
        let size = free.iter().map(|&head| self.sizes[head]).sum();
        (free, size)
    }

    /// Moves lots to `part`, whole and in a random order, until it has `wanted` more lines. Returns how many.
    fn fill(&mut self, part: usize, wanted: f64, lots: &mut [&[u32]]) -> usize {
        lots.shuffle(&mut self.rng);
        let (mut moved, mut taken) = (0, 0);
        let smallest = lots.iter().map(|lot| self.free(lot).1).filter(|&size| size > 0).min().unwrap_or(0);
        let most = (wanted * SLACK).max(smallest as f64);
        for lot in lots {
            if wanted == 0.0 || moved as f64 >= wanted.round().max(1.0) {
                break;
            }
            let (free, size) = self.free(lot);
            if size > 0 && (moved + size) as f64 <= most {
                free.into_iter().for_each(|head| self.parts[head] = part);
                (moved, taken) = (moved + size, taken + 1);
            }
        }
        taken
    }
}

/// The lines of each mark that passes, in an order that no hash table decides.
fn lots(postings: &Postings, passes: impl Fn(&u64) -> bool) -> Vec<&[u32]> {
    let mut lots: Vec<_> = postings.iter().filter(|(mark, _)| passes(mark)).collect();
    lots.sort_unstable_by_key(|(mark, _)| **mark);
    lots.into_iter().map(|(_, lines)| &lines[..]).collect()
}

pub(super) fn assign(index: &mut SplitIndex<'_>, settings: &SplitSettings) -> Result<Assignment> {
    let mut table = Assigner::new(index.heads(), settings.seed);
    let (unseen, unseen_lines) = table.free(&index.unseen);
    unseen.into_iter().for_each(|head| table.parts[head] = TEST);

    let mut by_value = lots(&index.values, |mark| index.candidates.contains(mark));
    let mut by_wording = lots(&index.wordings, |_| true);
    let kinds = usize::from(!by_value.is_empty()) + usize::from(!by_wording.is_empty());
    let heads = (0..table.heads.len() as u32).filter(|&line| kinds == 0 && table.sizes[line as usize] > 0);
    let heads: Vec<u32> = heads.collect();
    let mut by_chance: Vec<&[u32]> = heads.chunks(1).collect();

    let unit = (table.heads.len() - unseen_lines) as f64 / settings.ratio.iter().sum::<f64>();
    let (mut values, mut wordings) = ([0; 3], [0; 3]);
    // Test goes first, so that what is held out for it is kept from dev too.
    for part in [TEST, DEV] {
        let wanted = unit * settings.ratio[part] / kinds.max(1) as f64;
        values[part] = table.fill(part, wanted, &mut by_value);
        wordings[part] = table.fill(part, wanted, &mut by_wording);
        table.fill(part, wanted, &mut by_chance);
    }
    let parts: Vec<usize> = table.heads.iter().map(|&head| table.parts[head]).collect();
    match [TRAIN, DEV, TEST].into_iter().find(|part| settings.ratio[*part] > 0.0 && !parts.contains(part)) {
        Some(part) => Err(Error::new(format!(
            "no dialogue is left for {}; give more dialogues, hold out less, or change --ratio",
            PARTS[part]
        ))),
        None => Ok(Assignment { parts, values, wordings }),
    }
}
