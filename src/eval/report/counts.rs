//! Counts of dialogues, turns and task outcomes, and of the transitions between turns.

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::Serialize;
use smallvec::SmallVec;

use crate::Str;
use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Act, Outcome, Speaker};
use crate::eval::hashes;

/// The basic counts of a file.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Counts {
    /// The dialogues, in all languages.
    pub dialogues: u64,
    /// The dialogues that are translations of an earlier one.
    pub translations: u64,
    /// The turns, in all languages.
    pub turns: u64,
    /// The dialogues in each language.
    pub languages: BTreeMap<Str, u64>,
    /// The number of turns for each `source` of text.
    pub sources: BTreeMap<Str, u64>,
    /// The dialogues with each service, without translations.
    pub services: BTreeMap<Str, u64>,
    /// The tasks with each outcome, without translations.
    pub outcomes: BTreeMap<Outcome, u64>,
}

impl Counts {
    pub(super) fn add(&mut self, dialogue: &Dialogue, translation: bool) {
        self.dialogues += 1;
        self.translations += u64::from(translation);
        self.turns += dialogue.turns.len() as u64;
        *self.languages.entry(language(dialogue)).or_default() += 1;
        for same in dialogue.turns.chunk_by(|a, b| a.source == b.source) {
            same[0]
                .source
                .iter()
                .for_each(|source| *self.sources.entry(source.clone()).or_default() += same.len() as u64);
        }
        if !translation {
            hashes::services(dialogue)
                .into_iter()
                .for_each(|name| *self.services.entry(name.clone()).or_default() += 1);
            for task in dialogue.goal.iter().flat_map(|goal| &goal.tasks) {
                *self.outcomes.entry(task.outcome).or_default() += 1;
            }
        }
    }
}

/// How often one move follows another. A move is the acts of a turn, such as `INFORM + NEGATE`.
#[derive(Clone, Debug, Serialize)]
pub struct Transition {
    /// Who makes the first move.
    pub speaker: &'static str,
    /// The first move.
    pub from: String,
    /// The move of the next turn.
    pub to: String,
    /// How often.
    pub count: u64,
}

type ActSet = SmallVec<[Act; 8]>;

#[derive(Default)]
pub(super) struct Transitions(HashMap<(&'static str, ActSet, ActSet), u64>);

/// The acts of a turn. Greetings and thanks count only if the turn has no other act.
fn move_of(turn: &Turn) -> ActSet {
    let mut acts: ActSet = turn.actions().map(|action| action.act).collect();
    acts.sort_unstable();
    acts.dedup();
    let is_courtesy = |act: &Act| matches!(act, Act::Greeting | Act::ThankYou);
    if !acts.iter().all(is_courtesy) {
        acts.retain(|act| !is_courtesy(act));
    }
    acts
}

impl Transitions {
    pub fn add(&mut self, dialogue: &Dialogue) {
        let moves = Vec::from_iter(dialogue.turns.iter().map(|turn| (turn.speaker, move_of(turn))));
        for [(speaker, from), (_, to)] in moves.array_windows().filter(|[(one, _), (other, _)]| one != other) {
            *self.0.entry((role(*speaker), from.clone(), to.clone())).or_default() += 1;
        }
    }

    /// The transitions, with the most frequent first.
    pub fn figures(&self) -> Vec<Transition> {
        let name = |acts: &ActSet| acts.iter().map(Act::to_string).collect::<Vec<_>>().join(" + ");
        let step = |((speaker, from, to), count): (&(&'static str, ActSet, ActSet), &u64)| Transition {
            speaker,
            from: name(from),
            to: name(to),
            count: *count,
        };
        let mut steps: Vec<Transition> = BTreeMap::from_iter(&self.0).into_iter().map(step).collect();
        steps.sort_by_key(|step| std::cmp::Reverse(step.count));
        steps
    }
}

pub(super) fn role(speaker: Speaker) -> &'static str {
    if speaker == Speaker::User { "user" } else { "system" }
}

/// A dialogue's language tag. BCP 47 has `und` for one that is not known.
pub(super) fn language(dialogue: &Dialogue) -> Str {
    dialogue.language.clone().unwrap_or(Str::new_static("und"))
}
