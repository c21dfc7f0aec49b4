//! The paraphrase method: a model rewrites turns whose labels are already decided.

use serde_json::json;

use super::job::{ModelJob, Purpose, Query, numbered_line, numbered_shape, speaker_name};
use super::readback::{ReadBack, describe_turn};
use super::retry::{Candidates, WritingTask};
use super::speaker_styles::SpeakerStyles;
use super::verify::{Verifier, numbered_turn};
use crate::Result;
use crate::dialogue::Speaker;
use crate::dialogue::record::{Dialogue, Turn};
use crate::io::fold;
use crate::model::{Candidate, ReplyShape, Stop};
use crate::nlu::Rejection;

/// The `source` of a turn that a model reworded.
const SOURCE: &str = "paraphrase";

/// Paraphrases turns of a dialogue. The lines of the task are the indexes of the turns.
pub(super) struct Paraphrase<'a> {
    dialogue: &'a mut Dialogue,
    verifier: &'a Verifier<'a>,
    styles: SpeakerStyles,
}

impl<'a> Paraphrase<'a> {
    /// Paraphrases the given `turns`. A turn keeps its text if no paraphrase is accepted. `verified` has new texts
    /// for other turns, which are read back with the paraphrases, and are paraphrased only if they fail. The caller
    /// must then run [`crate::dialogue::update_states`].
    pub fn run(
        job: &mut ModelJob<'_>,
        dialogue: &'a mut Dialogue,
        turns: Vec<usize>,
        verified: Vec<(usize, Turn)>,
        verifier: &'a Verifier<'a>,
    ) -> Result<(), Stop> {
        let styles = SpeakerStyles::draw(dialogue, verifier.compiled, job.prompts, job.seed);
        job.write_with_drafts(&mut Self { dialogue, verifier, styles }, turns, verified)
    }

    /// The text of the turn before `at`.
    fn before(&self, at: usize) -> &str {
        at.checked_sub(1).map_or("", |before| &self.dialogue.turns[before].utterance)
    }

    fn ask_together(&self, job: &mut ModelJob<'_>, wanted: &[usize], attempt: u32) -> Result<Vec<Candidate>, Stop> {
        let (turns, styles) = (&self.dialogue.turns, &self.styles);
        let shown = |(at, turn): (usize, &Turn)| {
            let mut shown = numbered_turn(at, turn);
            shown["values"] = json!(self.verifier.texts_to_keep(turn));
            shown["wanted"] = json!(wanted.contains(&at));
            shown["precedes_wanted"] = json!(wanted.contains(&(at + 1)));
            shown["meaning"] = json!(describe_turn(turn, self.verifier.schema, job.prompts));
            shown["fault"] = json!(job.fault(at));
            shown
        };
        let context = json!({
            "language": styles.language, "address": styles.address, "addressing": styles.addressing,
            "profile": styles.profile, "customer_style": styles.customer, "agent_style": styles.agent,
            "turns": turns.iter().enumerate().map(shown).collect::<Vec<_>>(),
        });
        let sample_reply: String = wanted.iter().map(|&at| format!("{}. {}\n", at + 1, turns[at].utterance)).collect();
        job.ask(Query {
            prompt: "rewrite-dialogue.txt",
            context,
            shape: ReplyShape::Lines(
                wanted.iter().map(|&at| numbered_shape(at + 1, self.verifier.texts_to_keep(&turns[at]))).collect(),
            ),
            sample_reply: &sample_reply,
            attempt,
            purpose: Purpose::Write,
            divisible: true,
        })
    }

    fn ask_alone(&self, job: &mut ModelJob<'_>, at: usize, attempt: u32) -> Result<Vec<Candidate>, Stop> {
        let (turn, styles) = (&self.dialogue.turns[at], &self.styles);
        let context = json!({
            "language": styles.language, "address": styles.address, "speaker": speaker_name(turn.speaker),
            "style": if turn.speaker == Speaker::User { &styles.customer } else { &styles.agent },
            "addressing": styles.addressing, "profile": styles.profile, "fault": job.fault(at),
            "meaning": describe_turn(turn, self.verifier.schema, job.prompts),
            "before": self.before(at), "text": turn.utterance, "values": self.verifier.texts_to_keep(turn),
        });
        let shape = ReplyShape::Lines(vec![self.verifier.line_shape(turn)]);
        job.ask(Query {
            prompt: "rewrite-turn.txt",
            context,
            shape,
            sample_reply: &turn.utterance,
            attempt,
            purpose: Purpose::Write,
            divisible: false,
        })
    }
}

impl WritingTask for Paraphrase<'_> {
    type Draft = Turn;

    fn ask(&mut self, job: &mut ModelJob<'_>, lines: &[usize], attempt: u32) -> Result<Candidates, Stop> {
        match *lines {
            [at] => self.ask_alone(job, at, attempt).map(Ok),
            _ => self.ask_together(job, lines, attempt).map(Ok),
        }
    }

    fn verify(&self, at: usize, requested: &[usize], candidate: &Candidate) -> Result<Turn, Rejection> {
        let (old, alone) = (&self.dialogue.turns[at], requested.len() == 1);
        // The prompt for a single turn has no line numbers.
        let text = numbered_line(candidate, if alone { usize::MAX } else { at + 1 }, alone)?;
        match self.verifier.without_speaker(&old.utterance, text)? {
            text if fold(&text) == fold(&old.utterance) => Err(Rejection::Unchanged),
            text => Ok(Turn { source: Some(SOURCE.into()), ..self.verifier.verify(old, &text, &self.styles.address)? }),
        }
    }

    fn dry_run_draft(&self, at: usize) -> Result<Turn, Rejection> {
        Ok(self.dialogue.turns[at].clone())
    }

    fn questions(&self, job: &ModelJob<'_>, at: usize, turn: &Turn) -> Option<ReadBack> {
        ReadBack::of_turn(self.before(at), [&self.dialogue.turns[at], turn], &self.styles.address, self.verifier, job)
    }

    fn record(&mut self, at: usize, result: Result<Turn, Rejection>) {
        if let Ok(turn) = result {
            self.dialogue.turns[at] = turn;
        }
    }
}
