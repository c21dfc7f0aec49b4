//! A numbered token and its BIO tag on each line, under comments that give the text and the intent.

use std::io;

use super::labels::{self, IntentNames};
use super::sentences::conll::{comment, rows, tokens};
use super::writer::{Encoder, Encoding};
use crate::dialogue::Speaker;
use crate::dialogue::record::Dialogue;
use crate::formats::sentences::{Entity, Sentence};
use crate::schema::Schema;

pub(super) struct Conll {
    intents: IntentNames,
}

impl Conll {
    pub fn new(schema: &Schema) -> Self {
        Self { intents: IntentNames::new(schema) }
    }
}

impl Encoder for Conll {
    type Encoded = Vec<u8>;

    fn encode(&self, dialogue: Dialogue, job: &mut Encoding<'_>) -> io::Result<Option<Vec<u8>>> {
        let mut lines = String::with_capacity(4 << 10);
        let all = job.options.system_turns;
        for (at, turn) in dialogue.turns.iter().enumerate().filter(|(_, turn)| all || turn.speaker == Speaker::User) {
            let entities = labels::mentions(turn, job).into_iter().map(|mention| Entity {
                slot: labels::plain(mention.slot).into(),
                bytes: mention.bytes,
                ..Entity::default()
            });
            let sentence =
                Sentence { text: turn.utterance.clone(), entities: entities.collect(), ..Sentence::default() };
            let tokens = tokens(&sentence);
            if tokens.is_empty() {
                job.note("a turn with no words has no sentence");
                continue;
            }
            comment(&mut lines, "id", &format!("{}-{at}", dialogue.dialogue_id));
            dialogue.language.iter().for_each(|language| comment(&mut lines, "language", language));
            if all {
                comment(&mut lines, "speaker", if turn.speaker == Speaker::User { "user" } else { "system" });
            }
            comment(&mut lines, "text", &sentence.text);
            comment(&mut lines, "intent", &self.intents.of(turn));
            rows(&mut lines, &sentence, &tokens, Default::default());
            job.summary.examples += 1;
        }
        Ok(Some(lines.into()))
    }
}
