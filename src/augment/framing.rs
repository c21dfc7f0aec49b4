//! Exchanges the words with which the sentences of several intents open or close, such as "please" or "can you".

use foldhash::{HashMap, HashSet};

use super::draft::Draft;
use super::pattern::{Pattern, Token};
use super::similarity::IntentSimilarity;
use crate::random::{Draw, Rng, mix};

/// The most words in a frame.
const MAX_WORDS: usize = 5;
/// A frame must occur in at least this many intents.
const MIN_INTENTS: usize = 3;
/// How many frames are tried for one sentence.
const ATTEMPTS: usize = 12;
/// A word that is next to more frames says nothing about them.
const MAX_FRAMES: usize = 20;
/// The identifier of the frame that has no words.
const EMPTY: u64 = 0;

/// The start or the end of a sentence.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Start,
    End,
}

impl Side {
    /// The `length` items on this side, and the rest.
    fn split<T>(self, items: &[T], length: usize) -> (&[T], &[T]) {
        match self {
            Self::Start => items.split_at(length),
            Self::End => (&items[items.len() - length..], &items[..items.len() - length]),
        }
    }

    /// The item at this distance from the side.
    fn nth<T>(self, items: &[T], distance: usize) -> Option<&T> {
        items.get(if self == Self::Start { distance } else { items.len().checked_sub(distance + 1)? })
    }
}

/// The frame of one seed. It may have no words.
struct Frame<'a> {
    pattern: &'a Pattern,
    tokens: &'a [Token],
    id: u64,
    /// The intents that the rest of the seed resembles too. It is `None` if the rest does not show the seed's own
    /// intent, so that the frame must stay.
    rivals: Option<Vec<usize>>,
}

/// The frames on one side of the seeds.
pub(super) struct Framing<'a> {
    side: Side,
    /// The frame of each seed.
    frames: Vec<Frame<'a>>,
    /// The intents that use each frame.
    users: HashMap<u64, HashSet<usize>>,
    /// The pairs of a frame and the token next to it.
    neighbours: HashSet<(u64, u64)>,
    /// The pairs of frames that occur next to the same tokens, and so are used in the same way.
    alike: HashSet<(u64, u64)>,
}

/// The identifier of each run of words on this `side` of `tokens`, from the empty run to the longest.
fn runs(tokens: &[Token], side: Side) -> Vec<u64> {
    let most = MAX_WORDS.min(tokens.len().saturating_sub(2));
    let words = (0..most).map_while(|at| side.nth(tokens, at).filter(|token| token.word().is_some()));
    let ids = words.scan(EMPTY, |id, token| {
        *id = mix(*id, token.key);
        Some(*id)
    });
    [EMPTY].into_iter().chain(ids).collect()
}

impl<'a> Framing<'a> {
    pub fn new(patterns: &[&'a Pattern], side: Side, similarity: &IntentSimilarity) -> Self {
        let (mut users, mut neighbours) = (HashMap::<u64, HashSet<usize>>::default(), HashSet::default());
        for pattern in patterns {
            for (length, id) in runs(&pattern.tokens, side).into_iter().enumerate() {
                users.entry(id).or_default().insert(pattern.intent);
                neighbours.extend(side.nth(&pattern.tokens, length).map(|next| (id, next.key)));
            }
        }
        let frame = |&pattern: &&'a Pattern| {
            let runs = runs(&pattern.tokens, side);
            let length = runs.iter().rposition(|id| users[id].len() >= MIN_INTENTS).unwrap_or(0);
            let (tokens, rest) = side.split(&pattern.tokens, length);
            let found = similarity.of(rest, pattern);
            let rivals =
                found.others.iter().take_while(|(_, other)| 2.0 * other > found.own).map(|(intent, _)| *intent);
            let rivals = (found.own > found.best_other()).then(|| rivals.collect());
            Frame { pattern, tokens, id: runs[length], rivals }
        };
        let frames: Vec<Frame<'_>> = patterns.iter().map(frame).collect();

        let ids: HashSet<u64> = frames.iter().map(|frame| frame.id).collect();
        let mut by_neighbour: HashMap<u64, Vec<u64>> = HashMap::default();
        for &(id, next) in neighbours.iter().filter(|(id, _)| ids.contains(id)) {
            by_neighbour.entry(next).or_default().push(id);
        }
        let mut shared: HashMap<(u64, u64), usize> = HashMap::default();
        for ids in by_neighbour.values().filter(|ids| ids.len() <= MAX_FRAMES) {
            ids.iter()
                .flat_map(|&a| ids.iter().map(move |&b| (a, b)))
                .for_each(|pair| *shared.entry(pair).or_default() += 1);
        }
        let mut totals: HashMap<u64, usize> = HashMap::default();
        neighbours.iter().for_each(|(id, _)| *totals.entry(*id).or_default() += 1);
        // Almost any word can be first or last in a sentence, so the empty frame needs more shared neighbours.
        let is_alike = |&((a, b), count): &((u64, u64), usize)| {
            count >= if a == EMPTY || b == EMPTY { 5 } else { 2 } && 2 * count >= totals[&a].min(totals[&b])
        };
        let alike = shared.into_iter().filter(is_alike).map(|(pair, _)| pair).collect();
        Self { side, frames, users, neighbours, alike }
    }

    /// Replaces the frame of `draft`, whose words on this side come from the seed with the index `seed`.
    pub fn exchange(&self, draft: &mut Draft<'a>, seed: usize, rng: &mut Rng) {
        let (old, side) = (&self.frames[seed], self.side);
        let (Some(rivals), Some(next)) = (&old.rivals, side.nth(&draft.tokens, old.tokens.len())) else { return };
        let (words, rest) = side.split(&draft.tokens, old.tokens.len());
        if !words.iter().zip(old.tokens).all(|(a, b)| a.key == b.key) {
            return;
        }
        let fits = |new: &&Frame<'_>| {
            let users = &self.users[&new.id];
            // Words such as "cancel the" open several intents too. They would turn a sentence into a similar intent.
            let keeps_intent = users.contains(&old.pattern.intent) || !rivals.iter().any(|rival| users.contains(rival));
            let is_attested = self.neighbours.contains(&(new.id, next.key)) || self.alike.contains(&(old.id, new.id));
            let is_repeated = |token: &Token| rest.iter().any(|other| other.key == token.key);
            new.id != old.id
                && new.rivals.is_some()
                && keeps_intent
                && is_attested
                && (new.tokens.is_empty() || !new.tokens.iter().all(is_repeated))
        };
        let Some(new) = (0..ATTEMPTS).filter_map(|_| rng.pick(&self.frames)).find(fits) else { return };
        let (words, rest) = (new.tokens.iter(), rest.iter().copied());
        draft.tokens = if side == Side::Start { words.chain(rest).collect() } else { rest.chain(words).collect() };
        // A frame often decides whether the sentence is a question.
        if !old.tokens.is_empty() && !new.tokens.is_empty() {
            draft.marks = &new.pattern.marks;
        }
    }
}
