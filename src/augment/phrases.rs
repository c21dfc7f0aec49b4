//! Adds and drops optional phrases, such as "on Monday" or "in Lima".

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::draft::{Draft, END, START};
use super::pattern::{Pattern, Token};
use super::slots::Slots;
use crate::random::{Draw, Rng};

/// The most words before a value that belong to its phrase.
const MAX_WORDS_BEFORE: usize = 2;
/// A word introduces values only if at least this many intents use it next to one.
const MIN_INTENTS: usize = 3;
/// How many phrases are tried for one sentence.
const ATTEMPTS: usize = 6;

/// A value with the words that introduce it.
struct Phrase {
    range: Range<usize>,
    /// The key of the value.
    slot: u64,
    is_temporal: bool,
}

/// A phrase, and the seed that has it.
struct Source<'a> {
    draft: Draft<'a>,
    phrase: Phrase,
}

pub(super) struct Phrases<'a> {
    slots: &'a Slots<'a>,
    /// The words that usually come just before a value, and just after one.
    prepositions: HashSet<u64>,
    postpositions: HashSet<u64>,
    /// The pairs of tokens that are next to each other in a seed.
    bigrams: HashSet<(u64, u64)>,
    /// Each intent with the pairs of slots that one of its seeds has.
    combined: HashSet<(usize, u64, u64)>,
    /// For each intent, the phrases of its seeds.
    by_intent: HashMap<usize, Vec<Source<'a>>>,
    /// For each slot of time, its phrases in all intents.
    by_slot: HashMap<u64, Vec<Source<'a>>>,
    /// For each intent, its number of seeds and how many of them have each slot.
    counts: HashMap<usize, (usize, HashMap<u64, usize>)>,
}

impl<'a> Phrases<'a> {
    pub fn new(patterns: &[&'a Pattern], slots: &'a Slots<'a>) -> Self {
        // For each word: how often it occurs, how often before a value, and how often after one.
        let mut users: HashMap<u64, HashSet<usize>> = HashMap::default();
        let (mut uses, mut bigrams) = (HashMap::<u64, [usize; 3]>::default(), HashSet::default());
        let mut combined = HashSet::default();
        let mut counts: HashMap<usize, (usize, HashMap<u64, usize>)> = HashMap::default();
        for pattern in patterns {
            let (draft, tokens) = (Draft::of(pattern), &pattern.tokens);
            bigrams.extend((0..=tokens.len()).map(|at| (draft.key_before(at), draft.key_at(at))));
            let is_value = |at: usize| usize::from(tokens.get(at).is_some_and(|token| token.mention().is_some()));
            for (at, token) in
                tokens.iter().enumerate().filter(|(_, it)| it.word().is_some_and(|it| it.contains(char::is_alphabetic)))
            {
                if is_value(at + 1) + is_value(at.wrapping_sub(1)) > 0 {
                    users.entry(token.key).or_default().insert(pattern.intent);
                }
                let [all, before, after] = uses.entry(token.key).or_default();
                (*all, *before, *after) = (*all + 1, *before + is_value(at + 1), *after + is_value(at.wrapping_sub(1)));
            }
            let (seeds, with_slot) = counts.entry(pattern.intent).or_default();
            *seeds += 1;
            let keys: HashSet<u64> =
                tokens.iter().filter(|token| token.mention().is_some()).map(|token| token.key).collect();
            combined.extend(keys.iter().flat_map(|&a| keys.iter().map(move |&b| (pattern.intent, a, b))));
            keys.into_iter().for_each(|key| *with_slot.entry(key).or_default() += 1);
        }
        uses.retain(|key, _| {
            users.get(key).is_some_and(|users| users.len() >= MIN_INTENTS.min(counts.len().div_ceil(2)))
        });
        let words =
            |test: fn(&[usize; 3]) -> bool| uses.iter().filter(|(_, it)| test(it)).map(|(key, _)| *key).collect();
        let mut this = Self {
            slots,
            prepositions: words(|&[all, before, after]| before >= 2 && 5 * before >= all && 2 * before >= after),
            postpositions: words(|&[all, before, after]| after >= 3 && 2 * after >= all && 2 * before < after),
            bigrams,
            combined,
            by_intent: HashMap::default(),
            by_slot: HashMap::default(),
            counts,
        };
        for pattern in patterns {
            let sources = || {
                this.phrases(&Draft::of(pattern)).into_iter().map(|phrase| Source { draft: Draft::of(pattern), phrase })
            };
            let (own, shared): (Vec<_>, Vec<_>) =
                (sources().collect(), sources().filter(|it| it.phrase.is_temporal).collect());
            this.by_intent.entry(pattern.intent).or_default().extend(own);
            shared.into_iter().for_each(|source| this.by_slot.entry(source.phrase.slot).or_default().push(source));
        }
        this
    }

    /// Whether `key` is a word that introduces values.
    pub fn is_preposition(&self, key: u64) -> bool {
        self.prepositions.contains(&key)
    }

    fn phrases(&self, draft: &Draft<'_>) -> Vec<Phrase> {
        let phrase = |at: usize| {
            let mention = draft.tokens[at].mention()?;
            let kind = self.slots.by_name[&mention.entity.slot].kind;
            let before = draft.tokens[..at].iter().rev().take(MAX_WORDS_BEFORE);
            let start = at - before.take_while(|token| self.is_preposition(token.key)).count();
            let end = at + 1 + usize::from(self.postpositions.contains(&draft.key_at(at + 1)));
            // Any value but a time needs a word or an affix that shows its part in the sentence.
            let is_marked = end - start > 1 || !mention.prefixes().is_empty() || !mention.suffixes().is_empty();
            let is_adverbial = kind.is_temporal() || is_marked;
            is_adverbial.then(|| Phrase {
                range: start..end,
                slot: draft.tokens[at].key,
                is_temporal: kind.is_temporal(),
            })
        };
        (0..draft.tokens.len()).filter_map(phrase).collect()
    }

    /// Whether `draft` can take the value of `phrase`. It cannot if it has that slot, or has a slot of a similar kind that
    /// no seed of the `intent` combines with it.
    fn has_room<'t>(&self, draft: &Draft<'_>, mut phrase: impl Iterator<Item = &'t Token>, intent: usize) -> bool {
        let kind = |token: &Token| token.mention().map(|it| (token.key, self.slots.by_name[&it.entity.slot].kind));
        let Some((slot, new)) = phrase.find_map(kind) else { return false };
        draft.tokens.iter().filter_map(|token| kind(token)).all(|(other, old)| {
            let is_similar = old.is_temporal() && new.is_temporal()
                || old.proper && new.proper && !old.signs.is_empty() && !new.signs.is_empty();
            other != slot && (!is_similar || self.combined.contains(&(intent, slot, other)))
        })
    }

    /// Whether some seed of `intent` lacks the `slot`.
    fn is_optional(&self, intent: usize, slot: u64) -> bool {
        let (seeds, with_slot) = &self.counts[&intent];
        with_slot.get(&slot).is_some_and(|count| count < seeds)
    }

    /// Adds a phrase for a slot that `draft` lacks and another seed of its `intent` has. The phrase gets a neighbour that
    /// it has in its own seed.
    pub fn add(&self, draft: &mut Draft<'a>, intent: usize, rng: &mut Rng) {
        for _ in 0..ATTEMPTS {
            let Some(own) = rng.pick(&self.by_intent[&intent]) else { return };
            let shared = self.by_slot.get(&own.phrase.slot).filter(|_| rng.chance(0.5));
            let Source { draft: seed, phrase } = shared.and_then(|all| rng.pick(all)).unwrap_or(own);
            if !self.has_room(draft, seed.tokens[phrase.range.clone()].iter().copied(), intent) {
                continue;
            }
            let (before, after) = (seed.key_before(phrase.range.start), seed.key_at(phrase.range.end));
            let phrases = self.phrases(draft);
            let is_inside = |at: usize| phrases.iter().any(|other| other.range.start < at && at < other.range.end);
            let is_beside = |at: usize| phrases.iter().any(|other| other.range.start == at || other.range.end == at);
            let fits = |&at: &usize| {
                let is_anchored = draft.key_before(at) == before || draft.key_at(at) == after;
                let is_free = !is_inside(at)
                    && !self.is_preposition(draft.key_before(at))
                    && draft.tokens.get(at).is_none_or(|next| next.spaced == seed.tokens[phrase.range.start].spaced);
                is_free && (is_anchored || phrase.is_temporal && before != START && after != END && is_beside(at))
            };
            if let Some(&at) = rng.pick(&(0..=draft.tokens.len()).filter(fits).collect::<Vec<_>>()) {
                draft.tokens.splice(at..at, seed.tokens[phrase.range.clone()].iter().copied());
                return;
            }
        }
    }

    /// Drops a phrase that is optional in this `intent`, if the tokens around it are neighbours in some seed.
    pub fn drop(&self, draft: &mut Draft<'a>, intent: usize, rng: &mut Rng) {
        let mut phrases = self.phrases(draft);
        phrases.retain(|Phrase { range, slot, .. }| {
            self.is_optional(intent, *slot)
                && draft.count(*slot) == 1
                && 2 * range.len() < draft.tokens.len()
                && self.bigrams.contains(&(draft.key_before(range.start), draft.key_at(range.end)))
        });
        if let Some(phrase) = rng.pick(&phrases) {
            draft.tokens.drain(phrase.range.clone());
        }
    }
}
