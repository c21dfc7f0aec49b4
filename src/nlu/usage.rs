//! Checks a paraphrase by word statistics, for models that cannot read a turn back. It accepts only words that the pack
//! uses with the same labels, so it is safe but allows less variety.

use std::collections::HashSet;

use foldhash::HashMap;

use super::features::{MIN_TURNS, VALUE, WEAK_EVIDENCE, features, tokens};
use super::rejection::Rejection;
use crate::Str;
use crate::dialogue::record::Turn;

/// A word names a slot or an intent if at least this share of the turns with the word are about it.
const NAMING_SHARE: f64 = 0.9;

/// How one speaker uses a word, or a pair of words.
#[derive(Default)]
struct NgramUsage {
    turns: u32,
    /// The distinct act sets of those turns, each as a bit set.
    acts: Vec<u32>,
    /// How many of them had each act, and were about each slot or intent.
    labels: HashMap<Str, u32>,
}

#[derive(Default)]
pub(crate) struct UsageModel([HashMap<String, NgramUsage>; 2]);

fn acts(turn: &Turn) -> u32 {
    turn.actions().fold(0, |bits, action| bits | 1 << action.act as u32)
}

/// The acts of a turn, and the slots and intents that it is about.
fn labels(turn: &Turn) -> HashSet<Str> {
    let each = turn.actions().flat_map(|action| {
        let about = if action.slot == "intent" { action.values.first() } else { Some(&action.slot) };
        about.filter(|name| !name.is_empty()).cloned().into_iter().chain([action.act.to_string().into()])
    });
    each.collect()
}

impl NgramUsage {
    fn predicted_labels(&self, share: f64) -> impl Iterator<Item = &Str> {
        let often = move |count: u32| self.turns >= MIN_TURNS && f64::from(count) >= share * f64::from(self.turns);
        self.labels.iter().filter(move |(_, count)| often(**count)).map(|(label, _)| label)
    }
}

impl UsageModel {
    pub fn learn(&mut self, turn: &Turn) {
        let (acts, labels) = (acts(turn), labels(turn));
        for feature in features(turn) {
            let usage = self.0[turn.speaker as usize].entry(feature).or_default();
            usage.turns += 1;
            usage.acts.extend((!usage.acts.contains(&acts)).then_some(acts));
            labels.iter().for_each(|label| *usage.labels.entry(label.clone()).or_default() += 1);
        }
    }

    /// A reason to suspect that `new` does not mean the same as `old`.
    pub fn suspected_change(&self, old: &Turn, new: &Turn) -> Option<Rejection> {
        let (own, other) = (&self.0[new.speaker as usize], &self.0[1 - new.speaker as usize]);
        let (before, after, acts, labels) = (features(old), features(new), acts(old), labels(old));
        let added = || after.difference(&before);
        if added().any(|feature| {
            !own.contains_key(feature) && other.get(feature).is_some_and(|usage| usage.turns >= 2 * MIN_TURNS)
        }) {
            return Some(Rejection::Speaker);
        }
        let fits = |usage: &NgramUsage| {
            usage.acts.iter().any(|seen| seen & !acts == 0)
                && usage.predicted_labels(NAMING_SHARE).all(|label| labels.contains(label))
        };
        let words = || added().filter(|feature| !feature.contains(' '));
        let unknown = words().filter(|word| !own.get(*word).is_some_and(fits)).count();
        let supported = |features: &HashSet<String>| -> HashSet<&Str> {
            features
                .iter()
                .filter_map(|feature| own.get(feature))
                .flat_map(|usage| usage.predicted_labels(WEAK_EVIDENCE))
                .collect()
        };
        let spanned = |label: &Str| {
            new.frames.iter().flat_map(|frame| &frame.slots).any(|span| span.slot == *label && span.start.is_some())
        };
        let lost =
            supported(&before).difference(&supported(&after)).any(|label| labels.contains(*label) && !spanned(label));
        let length = |turn: &Turn| tokens(turn).iter().filter(|token| *token != VALUE).count();
        // In a turn of four words or more, one unknown word is taken as a synonym. More are taken as new content.
        let allowed = usize::from(length(new) >= 4);
        (unknown > allowed || lost || length(new) > length(old) + 6).then_some(Rejection::Meaning)
    }
}
