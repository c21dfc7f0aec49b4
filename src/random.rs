//! Seeded random numbers that are the same on every machine.

use rand::{RngExt, SeedableRng};

/// The random number generator of the whole crate.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// A generator whose output depends only on these numbers.
pub fn stream(parts: &[u64]) -> Rng {
    Rng::seed_from_u64(parts.iter().fold(0, |hash, &part| mix(hash, part)))
}

/// Mixes `part` into `hash`, with the finaliser of SplitMix64.
pub(crate) fn mix(hash: u64, part: u64) -> u64 {
    let mut x = (hash.rotate_left(23) ^ part).wrapping_add(0x9e37_79b9_7f4a_7c15);
    x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

/// Mixes `text` into `hash`. The result is stable between runs and releases.
pub(crate) fn mix_text(hash: u64, text: &str) -> u64 {
    let fnv = |sum: u64, byte: u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    mix(hash, text.bytes().fold(0xcbf2_9ce4_8422_2325, fnv))
}

/// The kinds of sampling that the simulator and the realizer use.
pub(crate) trait Draw {
    /// True with probability `p`, which may be outside 0 to 1.
    fn chance(&mut self, p: f64) -> bool;
    /// A number from 0 to `n - 1`, or 0 if `n` is 0.
    fn below(&mut self, n: usize) -> usize;
    /// One of `items`.
    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
    /// An index, sampled in proportion to `weights`, or `None` if all are zero.
    fn weighted(&mut self, weights: impl Iterator<Item = f64> + Clone) -> Option<usize>;
}

impl Draw for Rng {
    fn chance(&mut self, p: f64) -> bool {
        self.random::<f64>() < p
    }

    fn below(&mut self, n: usize) -> usize {
        if n < 2 { 0 } else { self.random_range(0..n) }
    }

    fn weighted(&mut self, weights: impl Iterator<Item = f64> + Clone) -> Option<usize> {
        let mut left = self.random::<f64>() * weights.clone().sum::<f64>();
        let mut last = None;
        for (index, weight) in weights.enumerate().filter(|&(_, weight)| weight > 0.0) {
            last = Some(index);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        last
    }
}
