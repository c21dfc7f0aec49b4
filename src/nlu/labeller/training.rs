//! The turns from which the labeller learns.

use std::sync::Arc;

use super::context::{Next, TurnContext};
use crate::dialogue::record::{Action, Frame, Turn};
use crate::dialogue::{Act, Speaker};
use crate::nlu::example::{Encoder, Example};
use crate::nlu::turn_reader::Origin;
use crate::schema::Schema;

/// A labelled turn in its dialogue.
pub(super) struct TrainingTurn {
    dialogue: Arc<[Turn]>,
    at: usize,
    pub example: Example,
    pub origin: Origin,
    /// Whether its words are a description from the schema, which has no place in a dialogue.
    pub is_description: bool,
}

impl TrainingTurn {
    /// The turns of `dialogue` that have acts.
    pub fn all(encoder: &Encoder<'_>, dialogue: Vec<Turn>, origin: Origin) -> Vec<Self> {
        let dialogue: Arc<[Turn]> = dialogue.into();
        let labelled = dialogue.iter().enumerate().filter(|(_, turn)| turn.actions().next().is_some());
        let new = |(at, turn)| Self {
            dialogue: dialogue.clone(),
            at,
            example: encoder.encode(turn),
            origin,
            is_description: false,
        };
        labelled.map(new).collect()
    }

    /// The name and the description of each slot as a request for it, and those of each intent as a wish for it.
    /// People often use these words where the templates use others.
    pub fn of_descriptions(encoder: &Encoder<'_>) -> Vec<Self> {
        let turns = descriptions(encoder.schema).into_iter();
        let all = turns.flat_map(|turn| Self::all(encoder, vec![turn], Origin::Seed));
        all.map(|turn| Self { is_description: true, ..turn }).collect()
    }

    pub fn turn(&self) -> &Turn {
        &self.dialogue[self.at]
    }

    pub fn context(&self) -> TurnContext<'_> {
        let Turn { speaker, utterance, .. } = self.turn();
        let next = self.dialogue.get(self.at + 1).map_or(Next::End, Next::Turn);
        let (history, service) = (&self.dialogue[..self.at], &self.example.service);
        TurnContext { history, speaker: *speaker, text: utterance, service, next }
    }
}

fn descriptions(schema: &Schema) -> Vec<Turn> {
    let mut turns = Vec::new();
    for service in &schema.services {
        let mut add = |speaker: Speaker, words: &str, action: Action| {
            let frame = Frame { service: service.name.clone(), actions: vec![action], ..Frame::default() };
            turns.extend((!words.trim().is_empty()).then(|| Turn::new(speaker, words.into(), vec![frame])));
        };
        for (id, slot) in service.slots.iter().enumerate() {
            let is_needed = service.intents.iter().any(|intent| intent.required.contains(&id));
            for speaker in [Speaker::User].into_iter().chain(is_needed.then_some(Speaker::System)) {
                for words in [slot.words.as_str(), &slot.description] {
                    add(speaker, words, Action { slot: slot.name.clone(), ..Action::bare(Act::Request) });
                }
            }
        }
        for intent in &service.intents {
            let name = &intent.name;
            let action = Action::with(Act::InformIntent, "intent".into(), name.clone(), name.clone());
            add(Speaker::User, &intent.description, action);
        }
    }
    turns
}
