//! One example for each user turn, from the history to the state. No key depends on the schema, so a loader that
//! infers column types finds the same ones on every line.

use std::io::{self, Write};

use serde::Serialize;

use super::labels::{LatestStates, stated};
use super::writer::{ExportContext, FormatWriter, Sink};
use crate::Str;
use crate::dialogue::Speaker;
use crate::dialogue::record::Dialogue;

pub(super) struct Dst(pub Sink);

#[derive(Serialize)]
struct Example<'a> {
    dialogue_id: &'a str,
    turn: usize,
    language: Option<&'a Str>,
    today: Option<&'a Str>,
    history: &'a [HistoryTurn<'a>],
    frames: Vec<Frame<'a>>,
    state: Vec<SlotValues<'a>>,
}

#[derive(Serialize)]
struct HistoryTurn<'a> {
    speaker: Speaker,
    utterance: &'a str,
}

#[derive(Serialize)]
struct Frame<'a> {
    service: &'a str,
    active_intent: &'a str,
    requested_slots: &'a [Str],
}

#[derive(Serialize)]
struct SlotValues<'a> {
    service: &'a str,
    slot: &'a str,
    values: &'a [Str],
    canonical_value: Option<&'a Str>,
}

impl FormatWriter for Dst {
    fn add(&mut self, dialogue: &Dialogue, job: &mut ExportContext<'_>) -> io::Result<()> {
        let (mut history, mut states) = (Vec::new(), LatestStates::default());
        for (at, turn) in dialogue.turns.iter().enumerate() {
            history.push(HistoryTurn { speaker: turn.speaker, utterance: &turn.utterance });
            states.update(turn);
            if turn.speaker != Speaker::User {
                continue;
            }
            if stated(turn).next().is_none() {
                job.note("a user's turn with no state gives no example");
                continue;
            }
            let frames = stated(turn).map(|(service, state)| Frame {
                service,
                active_intent: &state.active_intent,
                requested_slots: &state.requested_slots,
            });
            let state = states.0.iter().flat_map(|&(service, state)| {
                state.slot_values.0.iter().map(move |(slot, values)| SlotValues {
                    service,
                    slot,
                    values,
                    canonical_value: state.canonical_values.get(slot),
                })
            });
            let example = Example {
                dialogue_id: &dialogue.dialogue_id,
                turn: at,
                language: dialogue.language.as_ref(),
                today: dialogue.today.as_ref(),
                history: &history[job.options.context.map_or(0, |most| history.len().saturating_sub(most))..],
                frames: frames.collect(),
                state: state.collect(),
            };
            job.line(&mut self.0, &example)?;
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, _: &mut ExportContext<'_>) -> io::Result<()> {
        self.0.flush()
    }
}
