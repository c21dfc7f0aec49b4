//! The test for whether one dialogue is a translation of another.
//!
//! An id does not prove it, because every run numbers its dialogues in the same way.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::act::Act;
use super::record::{Action, Dialogue, Goal};
use crate::random::{mix, mix_text};
use crate::schema::{DONTCARE, Schema, Type};

/// A hash of what a dialogue shares with all its translations and rewordings: the id, and the speaker,
/// services, acts and slots of each turn. A dialogue without an id has no translations.
pub(crate) fn translation_key(dialogue: &Dialogue) -> Option<u64> {
    let turns = dialogue.turns.iter().map(|turn| {
        let acts = turn.frames.iter().flat_map(|frame| frame.actions.iter().map(|action| act(&frame.service, action)));
        let mut acts: SmallVec<[u64; 8]> = acts.collect();
        acts.sort_unstable();
        acts.dedup();
        acts.into_iter().fold(turn.speaker as u64, mix)
    });
    (!dialogue.dialogue_id.is_empty()).then(|| turns.fold(mix_text(2, &dialogue.dialogue_id), mix))
}

/// A hash of an action without its values.
fn act(service: &str, action: &Action) -> u64 {
    mix_text(mix_text(action.act as u64, service), action.subject())
}

/// The kinds of detail that no translation changes. Names and amounts of money are not among them,
/// because a translation has local ones.
#[derive(Clone, Copy)]
enum Kind {
    Date,
    Time,
    Number,
    /// Yes, no or "any".
    Answer,
    /// The user's profile in the goal.
    Profile,
    /// The language of the grammar that made the dialogue. Two grammars are expanded independently.
    Grammar,
}

/// Hashes of the details of one kind: where they occur, and what they are.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Details {
    places: u32,
    values: u32,
}

/// What is compared to tell whether two dialogues say the same.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct DialogueFingerprint {
    pub key: u64,
    details: [Details; Kind::Grammar as usize + 1],
}

impl DialogueFingerprint {
    /// Without a `schema`, numbers cannot be told from amounts of money, and are not compared.
    pub fn of(dialogue: &Dialogue, schema: Option<&Schema>) -> Option<Self> {
        let mut fingerprint = Self { key: translation_key(dialogue)?, details: Default::default() };
        for (at, turn) in dialogue.turns.iter().enumerate() {
            for frame in &turn.frames {
                let service = schema.and_then(|schema| Some(&schema.services[schema.service(&frame.service)?]));
                for action in &frame.actions {
                    let declared = || service.and_then(|service| Some(service.slots[service.slot(&action.slot)?].kind));
                    let is_number = || action.act == Act::InformCount || declared() == Some(Type::Number);
                    for value in action.canonical() {
                        let kind = match value.as_str() {
                            DONTCARE | "True" | "False" => Kind::Answer,
                            _ if Type::Date.is_canonical(value) => Kind::Date,
                            _ if Type::Time.is_canonical(value) => Kind::Time,
                            _ if Type::Number.is_canonical(value) && is_number() => Kind::Number,
                            _ => continue,
                        };
                        fingerprint.add(kind, mix(at as u64, act(&frame.service, action)), mix_text(0, value));
                    }
                }
            }
            if turn.source.as_deref() == Some("grammar") {
                fingerprint.add(Kind::Grammar, 0, mix_text(0, dialogue.language.as_deref().unwrap_or_default()));
            }
        }
        if let Some(Goal { profile, .. }) = &dialogue.goal {
            let figures = [profile.verbosity, profile.flexibility, profile.patience];
            // Rounding allows for programs that write fewer digits.
            let figures = figures.map(|figure| (figure * 1e4).round() as u64);
            fingerprint.add(Kind::Profile, 0, figures.into_iter().fold(mix_text(0, &profile.kind), mix));
        }
        Some(fingerprint)
    }

    /// The hashes are sums, so the order of a turn's actions does not matter.
    fn add(&mut self, kind: Kind, place: u64, value: u64) {
        let details = &mut self.details[kind as usize];
        details.places = details.places.wrapping_add(mix(1, place) as u32);
        details.values = details.values.wrapping_add(mix(place, value) as u32);
    }

    /// Whether the two dialogues have the same id and acts, and no details that differ. A kind of detail is
    /// compared only if both have it in the same places: a corpus may have "7 pm" where its translation has `19:00`.
    pub fn matches(&self, other: &Self) -> bool {
        let agree = |(a, b): (&Details, &Details)| a.places != b.places || a.values == b.values;
        self.key == other.key && self.details.iter().zip(&other.details).all(agree)
    }
}
