//! A numbered token and its BIO tag on each line, under comments that give the text and the intent.

use std::io::{self, Write};

use super::destination::OutputPart;
use super::labels::{self, IntentNames};
use super::sentences::conll::{comment, rows, tokens};
use super::writer::{ExportContext, FormatWriter, Sink};
use crate::dialogue::Speaker;
use crate::dialogue::record::Dialogue;
use crate::formats::sentences::{Entity, Sentence};

pub(super) struct Conll {
    out: Sink,
    intents: IntentNames,
}

impl Conll {
    pub fn new(job: &mut ExportContext<'_>) -> io::Result<Self> {
        Ok(Self { out: job.create(OutputPart::Whole)?, intents: IntentNames::new(job.schema) })
    }
}

impl FormatWriter for Conll {
    fn add(&mut self, dialogue: &Dialogue, job: &mut ExportContext<'_>) -> io::Result<()> {
        let all = job.options.system_turns;
        for (at, turn) in dialogue.turns.iter().enumerate().filter(|(_, turn)| all || turn.speaker == Speaker::User) {
            let entities = labels::mentions(turn, job).into_iter().map(|mention| Entity {
                slot: labels::plain(mention.slot).into(),
                bytes: mention.bytes,
                ..Entity::default()
            });
            let sentence =
                Sentence { text: turn.utterance.clone(), entities: entities.collect(), ..Sentence::default() };
            let (tokens, mut lines) = (tokens(&sentence), String::new());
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
            self.out.write_all(lines.as_bytes())?;
            job.summary.examples += 1;
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, _: &mut ExportContext<'_>) -> io::Result<()> {
        self.out.flush()
    }
}
