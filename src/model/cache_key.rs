//! The keys of the reply cache.

use serde::Serialize;
use sha2::{Digest, Sha256};

pub(super) type CacheKey = [u8; 32];

/// The hash of `value` as JSON.
pub(super) fn cache_key(value: &impl Serialize) -> CacheKey {
    Sha256::digest(serde_json::to_vec(value).expect("keys are plain data")).into()
}
