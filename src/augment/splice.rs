//! Joins the start of one sentence to the end of another one of the same intent, at a token that both have.

use foldhash::{HashMap, HashSet};

use super::draft::Draft;
use super::pattern::{Pattern, Token};
use crate::random::{Draw, Rng};
use crate::text::is_comma;

/// A word is a keyword if at most this many intents use it.
const KEYWORD_INTENTS: usize = 4;
/// The words at this distance from a value can decide its slot, as "from the" does.
const CONTEXT: usize = 2;
/// How far apart the positions of the shared token may be, as a share of each sentence.
const MAX_SHIFT: f64 = 0.4;
/// Longer sentences are not spliced, because the time grows with the square of their length.
const MAX_TOKENS: usize = 100;

pub(super) struct Splicer {
    /// The words that are typical of a few intents.
    keywords: HashSet<u64>,
}

impl Splicer {
    pub fn new(patterns: &[&Pattern], intents: usize) -> Self {
        let mut users: HashMap<u64, HashSet<usize>> = HashMap::default();
        for pattern in patterns {
            let words =
                pattern.tokens.iter().filter(|token| token.word().is_some_and(|it| it.contains(char::is_alphabetic)));
            words.for_each(|token| _ = users.entry(token.key).or_default().insert(pattern.intent));
        }
        let most = KEYWORD_INTENTS.min(intents.div_ceil(4));
        Self { keywords: users.into_iter().filter(|(_, users)| users.len() <= most).map(|(key, _)| key).collect() }
    }

    /// Replaces the end of `draft` with the end of `other`, if they have a suitable token in common.
    pub fn splice<'a>(&self, draft: &mut Draft<'a>, other: &'a Pattern, rng: &mut Rng) {
        if draft.tokens.len().max(other.tokens.len()) > MAX_TOKENS {
            return;
        }
        let other = Draft::of(other);
        let pairs = (0..draft.tokens.len()).flat_map(|x| (0..other.tokens.len()).map(move |y| (x, y)));
        let joints: Vec<(usize, usize)> = pairs.filter(|&(x, y)| self.is_joint(draft, x, &other, y)).collect();
        let Some(&(x, y)) = rng.pick(&joints) else { return };
        // A prefix belongs to the words before it. Otherwise the value agrees with the words after it.
        let has_prefix = |token: &Token| token.mention().is_some_and(|mention| !mention.prefixes().is_empty());
        let kept = usize::from(has_prefix(draft.tokens[x]) || has_prefix(other.tokens[y]));
        let marks = if y + 1 == other.tokens.len() && x + 1 == draft.tokens.len() { draft.marks } else { other.marks };
        let new = Draft { tokens: [&draft.tokens[..x + kept], &other.tokens[y + kept..]].concat(), marks };
        let is_repeated = |key: u64| new.count(key) > draft.count(key).max(other.count(key));
        let mut content =
            new.tokens.iter().filter(|token| token.mention().is_some() || self.keywords.contains(&token.key));
        // The request may be in a keyword that both have, or in a whole clause that would be lost.
        let is_keyword = |token: &&&Token| self.keywords.contains(&token.key);
        let loses_keyword =
            draft.tokens.iter().filter(is_keyword).any(|token| other.count(token.key) > 0 && new.count(token.key) == 0);
        let loses_clause =
            draft.tokens[x..].iter().any(|token| token.word().is_some_and(|word| word.starts_with(is_comma)));
        let has_keyword = new.tokens.iter().any(|token| is_keyword(&token));
        if has_keyword && !loses_keyword && !loses_clause && !content.any(|token| is_repeated(token.key)) {
            *draft = new;
        }
    }

    fn is_joint(&self, a: &Draft<'_>, x: usize, b: &Draft<'_>, y: usize) -> bool {
        let token = a.tokens[x];
        if token.key != b.tokens[y].key {
            return false;
        }
        // If the token is early in one sentence and late in the other, the result has two verbs or none.
        let position = |at: usize, draft: &Draft<'_>| (at as f64 + 0.5) / draft.tokens.len() as f64;
        let is_aligned = (position(x, a) - position(y, b)).abs() <= MAX_SHIFT;
        let (same_before, same_after) = (a.key_before(x) == b.key_before(y), a.key_at(x + 1) == b.key_at(y + 1));
        let is_near_value = (b.tokens[y + 1..].iter().take(CONTEXT))
            .chain(a.tokens[..x].iter().rev().take(CONTEXT))
            .any(|token| token.mention().is_some());
        let keeps_contexts = !is_near_value || same_before || same_after;
        let is_anchor = self.keywords.contains(&token.key) || same_before;
        is_aligned && (token.mention().is_some() || is_anchor && keeps_contexts)
    }
}
