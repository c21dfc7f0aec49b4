//! The log-probability of turns under a language model of real turns.
//!
//! The model is a character n-gram model with Witten-Bell smoothing, so it needs no word boundaries and has no unknown
//! words. Each real dialogue is scored by the model of all the others. The generated dialogues are divided among the
//! same models, so both figures come from the same amount of training text.

use std::collections::BTreeSet;

use foldhash::HashMap;
use serde::Serialize;

use super::counts::{language, role};
use super::sample::Sample;
use crate::Str;
use crate::dialogue::Speaker;
use crate::eval::rounded;
use crate::io::tidy;
use crate::random::mix;
use crate::text::match_key;

/// The length of an n-gram, in characters.
const ORDER: usize = 5;
/// The symbol before and after a turn. It is no character.
const EDGE: u64 = char::MAX as u64 + 1;

/// How likely one speaker's turns in one language are under the language model of the real ones.
#[derive(Clone, Debug, Serialize)]
pub struct Likelihood {
    /// The language of the generated turns.
    pub language: Str,
    /// `user` or `system`.
    pub speaker: &'static str,
    /// The turns of the first file.
    pub generated: LogProbability,
    /// The real turns, each scored by a model that has not seen its dialogue.
    pub held_out: LogProbability,
}

/// The mean logarithm to base 2 of the probability of some turns.
#[derive(Clone, Debug, Serialize)]
pub struct LogProbability {
    /// The number of turns.
    pub turns: u64,
    /// The mean for a character. The end of a turn counts as one.
    pub per_character: f64,
    /// The mean for a turn.
    pub per_turn: f64,
}

/// The symbols of a turn, with its edges.
type Symbols = Vec<u64>;

/// Each symbol of `turn` after the first, with the hashes of its contexts, the shortest first.
fn ngrams(turn: &Symbols) -> impl Iterator<Item = (u64, impl Iterator<Item = u64>)> {
    (1..turn.len()).map(|at| {
        let longer = turn[..at].iter().rev().take(ORDER - 1).scan(0, |hash, &symbol| {
            *hash = mix(*hash, symbol);
            Some(*hash)
        });
        (turn[at], std::iter::once(0).chain(longer))
    })
}

#[derive(Default)]
struct NgramModel {
    /// How often each symbol follows each context.
    counts: HashMap<(u64, u64), i32>,
    /// For each context: how often it occurs, and how many different symbols follow it.
    contexts: HashMap<u64, (i32, i32)>,
}

impl NgramModel {
    /// Adds the turns to the counts if `change` is 1, and removes them if it is -1.
    fn update(&mut self, turns: &[Symbols], change: i32) {
        for (symbol, contexts) in turns.iter().flat_map(ngrams) {
            for context in contexts {
                let count = self.counts.entry((context, symbol)).or_default();
                let (total, distinct) = self.contexts.entry(context).or_default();
                *distinct += i32::from(*count + change > 0) - i32::from(*count > 0);
                *count += change;
                *total += change;
            }
        }
    }

    fn probability(&self, symbol: u64, contexts: impl Iterator<Item = u64>) -> f64 {
        let seen = |context| Some((context, *self.contexts.get(&context).filter(|(total, _)| *total > 0)?));
        contexts.map_while(seen).fold(1.0 / (EDGE + 1) as f64, |shorter, (context, (total, distinct))| {
            let count = self.counts.get(&(context, symbol)).copied().unwrap_or(0);
            (f64::from(count) + f64::from(distinct) * shorter) / f64::from(total + distinct)
        })
    }

    /// The sum of the log-probabilities of `turns`.
    fn score(&self, turns: &[Symbols]) -> f64 {
        turns.iter().flat_map(ngrams).map(|(symbol, contexts)| self.probability(symbol, contexts).log2()).sum()
    }
}

/// The turns of `speaker` in each dialogue of `sample` that has some, and whose language is `wanted`.
fn turns_of(sample: &Sample, speaker: Speaker, wanted: impl Fn(&str) -> bool) -> Vec<Vec<Symbols>> {
    let symbols =
        |text: &str| [EDGE].into_iter().chain(match_key(&tidy(text)).chars().map(u64::from)).chain([EDGE]).collect();
    let dialogues = sample.shuffled().flatten().filter(|dialogue| wanted(&language(dialogue)));
    let turns = dialogues.map(|dialogue| {
        let own = dialogue.turns.iter().filter(|turn| turn.speaker == speaker);
        own.map(|turn| symbols(&turn.utterance)).collect::<Vec<Symbols>>()
    });
    turns.filter(|turns| !turns.is_empty()).collect()
}

fn mean(sum: f64, dialogues: &[Vec<Symbols>]) -> LogProbability {
    let turns = dialogues.iter().map(Vec::len).sum::<usize>();
    let characters = dialogues.iter().flatten().map(|turn| turn.len() - 1).sum::<usize>();
    let per = |count: usize| rounded(sum / count as f64);
    LogProbability { turns: turns as u64, per_character: per(characters), per_turn: per(turns) }
}

/// Whether two tags may name the same language. A dialogue that states no language may be in any.
fn may_be_same(a: &str, b: &str) -> bool {
    a == "und" || b == "und" || a.split('-').next() == b.split('-').next()
}

/// Compares each language and speaker that `generated` has, and that at least two dialogues of `real` have.
pub(super) fn compare(generated: &Sample, real: &Sample) -> Vec<Likelihood> {
    let compare_turns = |tag: &Str, speaker: Speaker| {
        let generated = turns_of(generated, speaker, |own| own == tag);
        let real = turns_of(real, speaker, |own| may_be_same(own, tag));
        if generated.is_empty() || real.len() < 2 {
            return None;
        }
        let (mut model, mut generated_sum, mut real_sum) = (NgramModel::default(), 0.0, 0.0);
        real.iter().for_each(|turns| model.update(turns, 1));
        for (at, held_out) in real.iter().enumerate() {
            model.update(held_out, -1);
            real_sum += model.score(held_out);
            generated_sum += generated.iter().skip(at).step_by(real.len()).map(|turns| model.score(turns)).sum::<f64>();
            model.update(held_out, 1);
        }
        let (generated, held_out) = (mean(generated_sum, &generated), mean(real_sum, &real));
        Some(Likelihood { language: tag.clone(), speaker: role(speaker), generated, held_out })
    };
    let languages: BTreeSet<Str> = generated.shuffled().flatten().map(language).collect();
    let speakers = [Speaker::User, Speaker::System];
    languages.iter().flat_map(|tag| speakers.map(|speaker| compare_turns(tag, speaker))).flatten().collect()
}
