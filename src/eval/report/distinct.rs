//! Counts distinct items in bounded memory.

use foldhash::HashSet;
use serde::Serialize;

/// The maximum number of hashes kept. They fit in a hash table with 65,536 buckets.
const KEPT: usize = 57_000;

/// The count is exact up to [`KEPT`] distinct hashes. Above that, only hashes with at least `level` leading zero bits
/// are kept, and their count is scaled up.
#[derive(Default)]
pub(super) struct Distinct {
    hashes: HashSet<u64>,
    level: u32,
    total: u64,
}

/// A count of distinct items, and its percentage of a total.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Variety {
    /// The number of distinct items.
    pub unique: u64,
    /// The total.
    pub of: u64,
    /// `unique` as a percentage of `of`.
    pub percent: Option<f64>,
    /// Whether `unique` is an estimate, with a standard error under 0.6%.
    pub estimated: bool,
}

impl Distinct {
    pub fn add(&mut self, hash: u64) {
        self.total += 1;
        self.insert(hash);
    }

    /// Adds the items of `other`. The result does not depend on how the items were divided between the two.
    pub fn merge(&mut self, other: Self) {
        (self.total, self.level) = (self.total + other.total, self.level.max(other.level));
        self.hashes.retain(|hash| hash.leading_zeros() >= self.level);
        other.hashes.into_iter().for_each(|hash| self.insert(hash));
    }

    fn insert(&mut self, hash: u64) {
        if hash.leading_zeros() >= self.level && self.hashes.insert(hash) && self.hashes.len() > KEPT {
            self.level += 1;
            self.hashes.retain(|hash| hash.leading_zeros() >= self.level);
        }
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn per(&self, of: u64) -> Variety {
        let unique = ((self.hashes.len() as u64) << self.level).min(self.total);
        Variety { unique, of, percent: crate::eval::percent(unique as f64, of as f64), estimated: self.level > 0 }
    }

    pub fn variety(&self) -> Variety {
        self.per(self.total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_count_is_estimated_in_bounded_memory() {
        let mut distinct = Distinct::default();
        (0..600_000).for_each(|number| distinct.add(crate::random::mix(0, number % 400_000)));
        let variety = distinct.variety();
        assert!(variety.estimated && variety.unique.abs_diff(400_000) < 8_000, "{variety:?}");
        assert!(distinct.hashes.len() <= KEPT);
    }
}
