//! A numbered token and its BIO tag on each line, under comments that give the text and the intent.

use std::io::{self, Write};

use super::destination::OutputPart;
use super::labels::{self, IntentNames};
use super::writer::{ExportContext, FormatWriter, Sink};
use crate::dialogue::Speaker;
use crate::dialogue::record::Dialogue;

pub(super) struct Conll {
    out: Sink,
    intents: IntentNames,
}

impl Conll {
    pub fn new(job: &mut ExportContext<'_>) -> io::Result<Self> {
        Ok(Self { out: job.create(OutputPart::Whole)?, intents: IntentNames::new(job.schema) })
    }

    fn comment(&mut self, key: &str, text: &str) -> io::Result<()> {
        writeln!(self.out, "# {key} = {}", text.replace(|c: char| c.is_control() || c.is_whitespace(), " "))
    }
}

impl FormatWriter for Conll {
    fn add(&mut self, dialogue: &Dialogue, job: &mut ExportContext<'_>) -> io::Result<()> {
        let all = job.options.system_turns;
        for (at, turn) in dialogue.turns.iter().enumerate().filter(|(_, turn)| all || turn.speaker == Speaker::User) {
            let (text, mentions) = (&turn.utterance, labels::mentions(turn, job));
            let tokens =
                labels::tokens(text, mentions.iter().flat_map(|mention| [mention.bytes.start, mention.bytes.end]));
            if tokens.is_empty() {
                job.note("a turn with no words has no sentence");
                continue;
            }
            self.comment("id", &format!("{}-{at}", dialogue.dialogue_id))?;
            dialogue.language.iter().try_for_each(|language| self.comment("language", language))?;
            if all {
                self.comment("speaker", if turn.speaker == Speaker::User { "user" } else { "system" })?;
            }
            self.comment("text", text)?;
            self.comment("intent", &self.intents.of(turn))?;
            let mut open = None;
            for (token, number) in tokens.into_iter().zip(1..) {
                let next = mentions.partition_point(|mention| mention.bytes.end <= token.start);
                let inside = mentions.get(next).filter(|mention| mention.bytes.start <= token.start);
                let tag = inside.map_or("O".into(), |mention| {
                    format!("{}-{}", if open == Some(next) { 'I' } else { 'B' }, labels::plain(mention.slot))
                });
                open = inside.map(|_| next);
                writeln!(self.out, "{number}\t{}\t{tag}", &text[token])?;
            }
            writeln!(self.out)?;
            job.summary.examples += 1;
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, _: &mut ExportContext<'_>) -> io::Result<()> {
        self.out.flush()
    }
}
