//! Counts different things in bounded memory.

use foldhash::HashSet;
use serde::Serialize;

/// The most hashes kept. It just fills a table of 65,536 places.
const KEPT: usize = 57_000;

/// Exact up to [`KEPT`] different hashes. Past that it keeps those that begin with `level` zeros, and scales up.
#[derive(Default)]
pub(super) struct Distinct {
    hashes: HashSet<u64>,
    level: u32,
    total: u64,
}

/// How many of some things differ.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Variety {
    /// The different ones.
    pub unique: u64,
    /// What they are set against.
    pub of: u64,
    /// The one in percent of the other.
    pub percent: Option<f64>,
    /// Whether `unique` is an estimate, with a standard error under 0.6%.
    pub estimated: bool,
}

impl Distinct {
    pub fn add(&mut self, hash: u64) {
        self.total += 1;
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
    fn a_large_count_is_near_and_takes_no_more_memory() {
        let mut distinct = Distinct::default();
        (0..600_000).for_each(|number| distinct.add(crate::random::mix(0, number % 400_000)));
        let variety = distinct.variety();
        assert!(variety.estimated && variety.unique.abs_diff(400_000) < 8_000, "{variety:?}");
        assert!(distinct.hashes.len() <= KEPT);
    }
}
