//! The paraphrase method: a model rewrites turns whose labels are already decided.

use serde_json::json;

use super::job::{ModelJob, Purpose, Query, numbered_line, numbered_shape, passing, speaker_name};
use super::readback::ReadBack;
use super::verify::{Verifier, span_texts};
use crate::dialogue::Speaker;
use crate::dialogue::record::{Dialogue, Turn};
use crate::io::fold;
use crate::model::{Candidate, Prompts, ReplyShape, Stop};
use crate::nlu::Rejection;
use crate::random::{self, Draw};
use crate::{Result, Str};

/// The `source` of a turn that a model reworded.
const SOURCE: &str = "paraphrase";

/// The language and the writing styles that prompts request for the speakers of one dialogue.
pub(super) struct SpeakerStyles {
    pub language: String,
    pub address: Str,
    pub customer: Str,
    pub agent: Str,
}

impl SpeakerStyles {
    pub fn draw(dialogue: &Dialogue, prompts: &Prompts, seed: u64) -> Self {
        let rng = &mut random::stream(&[seed]);
        Self {
            language: prompts.language(dialogue.language.as_deref().unwrap_or_default()),
            address: dialogue.style.get("address").cloned().unwrap_or_default(),
            customer: rng.pick(&prompts.words.customer_styles).cloned().unwrap_or_default(),
            agent: rng.pick(&prompts.words.agent_styles).cloned().unwrap_or_default(),
        }
    }
}

pub(super) fn before(dialogue: &Dialogue, at: usize) -> &str {
    at.checked_sub(1).map_or("", |before| &dialogue.turns[before].utterance)
}

impl ModelJob<'_> {
    /// Has the turns at `open` reworded. One that is never accepted keeps its words. The states are
    /// left for [`crate::dialogue::update_states`].
    pub fn paraphrase(
        &mut self,
        dialogue: &mut Dialogue,
        mut open: Vec<usize>,
        verifier: &Verifier<'_>,
    ) -> Result<(), Stop> {
        let styles = SpeakerStyles::draw(dialogue, self.prompts, self.seed);
        self.stats.asked += open.len() as u64;
        for attempt in 0..self.ask_settings.attempts {
            let together = attempt == 0 && !self.ask_settings.one_at_a_time && open.len() > 1;
            let all = if together { self.rewrite_together(dialogue, &open, &styles)? } else { Vec::new() };
            // With no reply, the request was refused, and its parts may not be.
            let alone = !together || all.is_empty() && !self.is_dry_run();
            let mut pools = Vec::new();
            for &at in &open {
                let own =
                    if alone { self.rewrite_alone(dialogue, at, &styles, verifier, attempt)? } else { Vec::new() };
                let old = &dialogue.turns[at];
                let check = |candidate: &Candidate| {
                    let words = numbered_line(candidate, if alone { usize::MAX } else { at + 1 }, alone)?;
                    match verifier.without_speaker(&old.utterance, words)? {
                        words if fold(&words) == fold(&old.utterance) => Err(Rejection::Unchanged),
                        words => verifier.verify(old, &words),
                    }
                };
                let candidates = if alone { &own } else { &all };
                pools.push((at, if self.is_dry_run() { Ok(vec![old.clone()]) } else { passing(candidates, check) }));
            }
            let (prompts, is_local) = (self.prompts, self.is_local());
            let read = |&at: &usize, turn: &Turn| {
                Some(ReadBack::of_turn(before(dialogue, at), &dialogue.turns[at], turn, verifier, prompts, is_local))
            };
            for (at, chosen) in self.select(pools, read)? {
                match chosen {
                    Ok(turn) => {
                        dialogue.turns[at] = Turn { source: Some(SOURCE.into()), ..turn };
                        open.retain(|&other| other != at);
                        self.stats.accepted += 1;
                    }
                    Err(reason) => self.stats.reject(reason),
                }
            }
        }
        Ok(())
    }

    fn rewrite_together(
        &mut self,
        dialogue: &Dialogue,
        open: &[usize],
        styles: &SpeakerStyles,
    ) -> Result<Vec<Candidate>, Stop> {
        let shown = |(at, turn): (usize, &Turn)| json!({"number": at + 1, "speaker": speaker_name(turn.speaker), "text": turn.utterance, "values": span_texts(turn), "wanted": open.contains(&at)});
        let context = json!({
            "language": styles.language, "address": styles.address,
            "customer_style": styles.customer, "agent_style": styles.agent,
            "turns": dialogue.turns.iter().enumerate().map(shown).collect::<Vec<_>>(),
        });
        let shape =
            ReplyShape::Lines(open.iter().map(|&at| numbered_shape(at + 1, span_texts(&dialogue.turns[at]))).collect());
        let like: String = open.iter().map(|&at| format!("{}. {}\n", at + 1, dialogue.turns[at].utterance)).collect();
        self.ask(Query {
            prompt: "rewrite-dialogue.txt",
            context,
            shape,
            sample_reply: &like,
            attempt: 0,
            purpose: Purpose::Write,
            divisible: true,
        })
    }

    fn rewrite_alone(
        &mut self,
        dialogue: &Dialogue,
        at: usize,
        styles: &SpeakerStyles,
        verifier: &Verifier<'_>,
        attempt: u32,
    ) -> Result<Vec<Candidate>, Stop> {
        let turn = &dialogue.turns[at];
        let context = json!({
            "language": styles.language, "address": styles.address, "speaker": speaker_name(turn.speaker),
            "style": if turn.speaker == Speaker::User { &styles.customer } else { &styles.agent },
            "before": before(dialogue, at), "text": turn.utterance, "values": span_texts(turn),
        });
        let shape = ReplyShape::Lines(vec![self.line_shape(turn, verifier)?]);
        self.ask(Query {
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
