//! A new sentence before its values are chosen.

use super::pattern::{Pattern, Token};
use crate::Str;

/// The keys of the positions before the first token and after the last.
pub(super) const START: u64 = 1;
pub(super) const END: u64 = 2;

/// Tokens from one or more seeds.
pub(super) struct Draft<'a> {
    pub tokens: Vec<&'a Token>,
    /// The punctuation before the first token, and after the last.
    pub marks: &'a [Str; 2],
}

impl<'a> Draft<'a> {
    pub fn of(pattern: &'a Pattern) -> Self {
        Self { tokens: pattern.tokens.iter().collect(), marks: &pattern.marks }
    }

    /// The key of the token before position `at`.
    pub fn key_before(&self, at: usize) -> u64 {
        at.checked_sub(1).map_or(START, |before| self.tokens[before].key)
    }

    /// The key of the token at position `at`.
    pub fn key_at(&self, at: usize) -> u64 {
        self.tokens.get(at).map_or(END, |token| token.key)
    }

    /// How many tokens have this `key`.
    pub fn count(&self, key: u64) -> usize {
        self.tokens.iter().filter(|token| token.key == key).count()
    }
}
