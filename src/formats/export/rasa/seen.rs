//! Finds repeated examples in bounded memory.

/// The hashes of what has been written. At most 900,000 are kept to bound memory, so later repeats may be written.
#[derive(Default)]
pub(super) struct SeenHashes(foldhash::HashSet<u64>);

impl SeenHashes {
    pub fn is_new(&mut self, hash: u64) -> bool {
        if self.0.len() < 900_000 { self.0.insert(hash) } else { !self.0.contains(&hash) }
    }
}
