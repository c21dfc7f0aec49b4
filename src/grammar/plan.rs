//! Decides how many utterances each intent gets.

use std::collections::{BTreeMap, BTreeSet};

use super::Grammars;
use super::fill::Utterances;
use super::intent::IntentGraph;
use super::record::Utterance;
use super::sample::{PatternWalk, allocate};
use crate::check::check;
use crate::random::{mix_text, stream};
use crate::{Error, Result, Str};

/// The maximum number of utterances that can be requested.
pub const MAX_UTTERANCES: u64 = 1_000_000_000_000;
/// The maximum number of patterns to list when no count is given.
const MAX_LISTED: u64 = 10_000_000;
/// The number of utterances for each intent and language in a test set, when no count is given.
const DEFAULT_TEST_COUNT: u64 = 10;

/// The number of utterances for each intent, and the seed that chooses them.
pub struct SamplePlan<'a> {
    grammars: &'a Grammars,
    seed: u64,
    /// Whether patterns are sampled by weight. Otherwise every pattern is listed once.
    by_weight: bool,
    /// The intents in the output, each with its number of utterances.
    pub shares: Vec<(&'a IntentGraph, u64)>,
    /// The intents that a test set leaves out, because some language lacks them.
    pub unshared: Vec<&'a IntentGraph>,
    /// How many of the requested utterances the grammars cannot produce.
    pub missing: u64,
}

/// Divides `count` evenly, and gives nobody more than its `capacity`.
fn evenly(count: u64, capacity: impl Iterator<Item = u64>, seed: u64) -> Vec<u64> {
    allocate(
        count.min(MAX_UTTERANCES),
        &capacity.map(|capacity| (1.0, capacity)).collect::<Vec<_>>(),
        &mut stream(&[seed, 0]),
    )
}

impl Grammars {
    /// Plans `count` utterances, divided evenly among the intents. Without a count, it plans every pattern once.
    pub fn sample(&self, count: Option<u64>, seed: u64) -> Result<SamplePlan<'_>> {
        let intents = self.intents.iter();
        let shares = match count {
            Some(count) => evenly(count, intents.clone().map(IntentGraph::utterances), seed),
            None => intents.clone().map(IntentGraph::patterns).collect(),
        };
        let total = shares.iter().copied().fold(0, u64::saturating_add);
        if count.is_none() && total > MAX_LISTED {
            return Err(Error::new(format!("there are more than {MAX_LISTED} patterns; take a sample with -n")));
        }
        let missing = count.map_or(0, |count| count - total);
        Ok(SamplePlan {
            grammars: self,
            seed,
            by_weight: count.is_some(),
            shares: intents.zip(shares).collect(),
            unshared: Vec::new(),
            missing,
        })
    }

    /// Plans `count` utterances in each language, from the intents that all languages have. An intent gets the same
    /// number in every language.
    pub fn test_set(&self, count: Option<u64>, seed: u64) -> Result<SamplePlan<'_>> {
        let languages: BTreeSet<Option<&Str>> = self.intents.iter().map(|intent| intent.language.as_ref()).collect();
        let remedy = "name it in the header (`#JSGF V1.0 UTF-8 pt-BR;`), or keep the grammar in a folder such as pt-BR";
        if let Some(intent) = self.intents.iter().find(|intent| intent.language.is_none()) {
            return Err(intent.place.error(format!("a test set needs the language of this grammar; {remedy}")));
        }
        let mut named: BTreeMap<(&Str, &Str), Vec<&IntentGraph>> = BTreeMap::new();
        self.intents.iter().for_each(|intent| named.entry((&intent.service, &intent.name)).or_default().push(intent));
        let (shared, unshared): (Vec<_>, Vec<_>) = named.into_values().partition(|it| it.len() == languages.len());
        if shared.is_empty() {
            return Err(Error::new("no intent is in all the languages; give services and intents the same names"));
        }
        if count.is_some_and(|count| count < shared.len() as u64) {
            return Err(Error::new(format!("the languages share {0} intents; ask for at least -n {0}", shared.len())));
        }
        let capacity =
            shared.iter().map(|versions| versions.iter().map(|intent| intent.utterances()).min().unwrap_or(0));
        let shares = match count {
            Some(count) => evenly(count, capacity, seed),
            None => capacity.map(|capacity| capacity.min(DEFAULT_TEST_COUNT)).collect(),
        };
        let missing =
            count.map_or(0, |count| count - shares.iter().sum::<u64>()).saturating_mul(languages.len() as u64);
        let shares =
            shared.iter().zip(shares).flat_map(|(versions, share)| versions.iter().map(move |&it| (it, share)));
        Ok(SamplePlan {
            grammars: self,
            seed,
            by_weight: true,
            shares: shares.collect(),
            unshared: unshared.concat(),
            missing,
        })
    }
}

impl SamplePlan<'_> {
    /// Yields the utterances, one of each intent in turn. The first one with each word, and with each sequence of
    /// slots, is validated. The values were checked when they were read.
    pub fn utterances(&self) -> impl Iterator<Item = Result<Utterance<'_>>> {
        let Grammars { rules, schema, .. } = self.grammars;
        let walks = self.shares.iter().map(|&(intent, wanted)| {
            PatternWalk::new(
                intent,
                rules,
                wanted,
                self.by_weight,
                stream(&[self.seed, mix_text(1, &intent.to_string())]),
            )
        });
        Utterances::new(rules, walks, self.seed).map(|utterance| {
            match utterance.needs_check.then(|| check(&utterance.dialogue(), schema).pop()).flatten() {
                None => Ok(utterance),
                Some(fault) => Err(utterance.intent.place.error(format!(
                    "{:?} cannot be labelled, as {}; correct its pattern",
                    utterance.text, fault.detail
                ))),
            }
        })
    }
}
