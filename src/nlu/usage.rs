//! Reads a turn back by the pack's own usage, for a model that cannot. It lets through only words
//! that the pack uses for such labels, so it is safe and gives less variety.

use std::collections::HashSet;

use foldhash::HashMap;

use super::features::{SEEN, SUPPORTS, VALUE, features, tokens};
use super::rejection::Rejection;
use crate::Str;
use crate::dialogue::record::Turn;

/// The share of a word's turns that must be about a slot or an intent for the word to name it.
const NAMES: f64 = 0.9;

/// How one speaker uses a word, or a pair of words.
#[derive(Default)]
struct NgramUsage {
    turns: u32,
    /// The sets of acts of those turns, as bits.
    acts: Vec<u32>,
    /// How many of them had each act, and were about each slot or intent.
    topics: HashMap<Str, u32>,
}

#[derive(Default)]
pub(crate) struct UsageModel([HashMap<String, NgramUsage>; 2]);

fn acts(turn: &Turn) -> u32 {
    turn.actions().fold(0, |bits, action| bits | 1 << action.act as u32)
}

/// Its acts, and the slots and intents that it is about.
fn topics(turn: &Turn) -> HashSet<Str> {
    let each = turn.actions().flat_map(|action| {
        let about = if action.slot == "intent" { action.values.first() } else { Some(&action.slot) };
        about.filter(|name| !name.is_empty()).cloned().into_iter().chain([action.act.to_string().into()])
    });
    each.collect()
}

impl NgramUsage {
    fn speaks_for(&self, share: f64) -> impl Iterator<Item = &Str> {
        let often = move |count: u32| self.turns >= SEEN && f64::from(count) >= share * f64::from(self.turns);
        self.topics.iter().filter(move |(_, count)| often(**count)).map(|(topic, _)| topic)
    }
}

impl UsageModel {
    pub fn learn(&mut self, turn: &Turn) {
        let (acts, topics) = (acts(turn), topics(turn));
        for feature in features(turn) {
            let usage = self.0[turn.speaker as usize].entry(feature).or_default();
            usage.turns += 1;
            usage.acts.extend((!usage.acts.contains(&acts)).then_some(acts));
            topics.iter().for_each(|topic| *usage.topics.entry(topic.clone()).or_default() += 1);
        }
    }

    /// Why `new` may not mean what `old` does.
    pub fn doubt(&self, old: &Turn, new: &Turn) -> Option<Rejection> {
        let (own, other) = (&self.0[new.speaker as usize], &self.0[1 - new.speaker as usize]);
        let (before, after, acts, topics) = (features(old), features(new), acts(old), topics(old));
        let fresh = || after.difference(&before);
        if fresh().any(|feature| {
            !own.contains_key(feature) && other.get(feature).is_some_and(|usage| usage.turns >= 2 * SEEN)
        }) {
            return Some(Rejection::Speaker);
        }
        let fits = |usage: &NgramUsage| {
            usage.acts.iter().any(|seen| seen & !acts == 0)
                && usage.speaks_for(NAMES).all(|topic| topics.contains(topic))
        };
        let words = || fresh().filter(|feature| !feature.contains(' '));
        let strays = words().filter(|word| !own.get(*word).is_some_and(fits)).count();
        let supported = |features: &HashSet<String>| -> HashSet<&Str> {
            features
                .iter()
                .filter_map(|feature| own.get(feature))
                .flat_map(|usage| usage.speaks_for(SUPPORTS))
                .collect()
        };
        let spanned = |topic: &Str| {
            new.frames.iter().flat_map(|frame| &frame.slots).any(|span| span.slot == *topic && span.start.is_some())
        };
        let lost =
            supported(&before).difference(&supported(&after)).any(|topic| topics.contains(*topic) && !spanned(topic));
        let length = |turn: &Turn| tokens(turn).iter().filter(|token| *token != VALUE).count();
        // One new word in a line of some length is a synonym; more are new content.
        let room = usize::from(length(new) >= 4);
        (strays > room || lost || length(new) > length(old) + 6).then_some(Rejection::Meaning)
    }
}
