//! Asks a model to choose the labels of turns from their menus. This is the labeller of NeuralWOZ (Kim et al. 2021).

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use super::menu::{Menu, categories, label_text};
use crate::dialogue::record::{Action, Dialogue, Frame, Span, Turn};
use crate::dialogue::{Act, Speaker};
use crate::generate::job::{ModelJob, Purpose, Query, missing_reason, speaker_name};
use crate::generate::readback::ReadBack;
use crate::generate::retry::{Candidates, WritingTask};
use crate::io::tidy;
use crate::model::{Candidate, ReplyShape, Stop};
use crate::nlu::{Labeller, Reading, Rejection};
use crate::schema::Type;

/// How many turns before and after a requested one are shown.
const TURNS_BEFORE: usize = 2;
const TURNS_AFTER: usize = 1;
/// The most labels that a turn can have.
const MAX_LABELS: usize = 12;
/// Servers limit the size of a JSON schema, so one that is sent to an API lists at most this many labels.
const MAX_API_CHOICES: usize = 1000;
/// The label by which a model says that the menu lacks a value of the turn. It is then asked again, and may quote it.
const UNLISTED: &str = "unlisted_value";

/// The turns of a dialogue, with the reader's labels.
pub(super) struct LabelTask<'a> {
    pub labeller: &'a Labeller<'a>,
    /// Labelled dialogues to show to the model.
    pub examples: &'a [&'a Dialogue],
    pub turns: &'a [Turn],
    /// The readings of the last turns.
    pub readings: &'a [Reading],
    /// The labels that the model has chosen, by the position of the turn.
    pub chosen: BTreeMap<usize, Frame>,
}

impl LabelTask<'_> {
    /// The position in `readings` of the turn number `at`.
    fn position(&self, at: usize) -> usize {
        at + self.readings.len() - self.turns.len()
    }

    fn menu(&self, at: usize) -> Menu<'_> {
        let (history, reading) = (&self.turns[..at], &self.readings[self.position(at)]);
        Menu { labeller: self.labeller, history, turn: &self.turns[at], reading }
    }

    /// The variables of the prompt that asks about the turns `wanted`.
    fn context(&self, wanted: &[usize]) -> Value {
        let around = |&at: &usize| at.saturating_sub(TURNS_BEFORE)..self.turns.len().min(at + 1 + TURNS_AFTER);
        let turns = BTreeSet::from_iter(wanted.iter().flat_map(around)).into_iter().map(|at| {
            let menu = wanted.contains(&at).then(|| self.menu(at));
            let values = menu.iter().flat_map(|menu| menu.candidates(Act::Inform)).map(|(action, span)| {
                let is_earlier = span.is_some_and(|span| span.copy_from.is_some());
                json!({"slot": action.slot, "value": action.values[0], "earlier": is_earlier})
            });
            json!({
                "number": at + 1, "speaker": speaker_name(self.turns[at].speaker), "text": tidy(&self.turns[at].utterance),
                "service": menu.as_ref().map(|menu| &menu.service().name), "candidates": Vec::from_iter(values),
            })
        });
        let services = BTreeSet::from_iter(self.readings.iter().map(|reading| reading.service));
        let services = services.into_iter().map(|id| &self.labeller.schema().services[id]).map(|service| {
            let intents = service.intents.iter().map(|own| json!({"name": own.name, "description": own.description}));
            let slots = (service.slots.iter())
                .map(|own| json!({"name": own.name, "description": own.description, "categories": categories(own)}));
            json!({"name": service.name, "intents": Vec::from_iter(intents), "slots": Vec::from_iter(slots)})
        });
        let example = |turn: &Turn| {
            let labels = Vec::from_iter(turn.actions().map(label_text));
            json!({"speaker": speaker_name(turn.speaker), "text": tidy(&turn.utterance), "labels": json!(labels).to_string()})
        };
        let examples = Vec::from_iter(self.examples.iter().map(|own| Vec::from_iter(own.turns.iter().map(example))));
        json!({"examples": examples, "services": Vec::from_iter(services), "turns": Vec::from_iter(turns)})
    }

    /// The labels to which the answer for the turn number `at` is held.
    fn allowed(&self, at: usize, is_local: bool) -> BTreeSet<String> {
        let (menu, is_user) = (self.menu(at), self.turns[at].speaker == Speaker::User);
        // The system rarely gives a category in words that are not a candidate, and an API model can still quote those.
        let is_likely = |(action, span): &(Action, Option<Span>)| {
            let slot = menu.service().slot(&action.slot).map(|slot| &menu.service().slots[slot]);
            is_user || span.is_some() || action.values.is_empty() || slot.is_none_or(|slot| slot.kind == Type::YesNo)
        };
        let labels = menu.choices().into_iter().filter(|it| is_local || is_likely(it)).map(|(it, _)| label_text(&it));
        labels.chain((!is_local).then(|| UNLISTED.into())).collect()
    }

    /// The JSON schema of the reply. It allows only the labels on a turn's menu, unless the model must quote a value or
    /// the schema would be too large for an API.
    fn reply_schema(&self, job: &ModelJob<'_>, lines: &[usize]) -> Value {
        let mut listed = 0;
        let list = |&at: &usize| {
            let mut label = json!({"type": "string"});
            let allowed = self.allowed(at, job.is_local());
            let must_quote = job.faults.get(&at) == Some(&Rejection::ValueLost);
            if job.is_local() || !must_quote && listed + allowed.len() <= MAX_API_CHOICES {
                listed += allowed.len();
                label["enum"] = json!(allowed);
            }
            ((at + 1).to_string(), json!({"type": "array", "items": label, "minItems": 1, "maxItems": MAX_LABELS}))
        };
        let properties: Map<String, Value> = lines.iter().map(list).collect();
        let required: Vec<String> = lines.iter().map(|at| (at + 1).to_string()).collect();
        json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
    }
}

impl WritingTask for LabelTask<'_> {
    type Draft = Frame;

    fn ask(&mut self, job: &mut ModelJob<'_>, lines: &[usize], attempt: u32) -> Result<Candidates, Stop> {
        let sample_line = |&at: &usize| {
            let labels = self.turns[at].actions().map(label_text).chain(["one more label of this length".into()]);
            format!("\"{}\": {},\n", at + 1, json!(Vec::from_iter(labels)))
        };
        let sample_reply: String = lines.iter().map(sample_line).collect();
        let shape = ReplyShape::Json(self.reply_schema(job, lines));
        // A first answer is not sampled. A further one is, because it would be the same otherwise.
        let purpose = if attempt == 0 { Purpose::Judge } else { Purpose::Write };
        let query = Query::question("label-turns.txt", self.context(lines), shape, &sample_reply);
        job.ask(Query { attempt, purpose, divisible: lines.len() > 1, ..query }).map(Ok)
    }

    fn verify(&self, at: usize, _: &[usize], candidate: &Candidate) -> Result<Frame, Rejection> {
        let reply = candidate.json().ok_or_else(|| missing_reason(candidate))?;
        let labels = reply[(at + 1).to_string()].as_array().filter(|labels| !labels.is_empty());
        let labels = labels.ok_or(Rejection::Format)?.iter().map(|label| label.as_str().unwrap_or_default());
        if labels.clone().any(|label| label == UNLISTED) {
            return Err(Rejection::ValueLost);
        }
        self.menu(at).frame(labels).ok_or(Rejection::Labels)
    }

    fn dry_run_draft(&self, at: usize) -> Result<Frame, Rejection> {
        Ok(self.readings[self.position(at)].frame.clone())
    }

    fn questions(&self, _: &ModelJob<'_>, _: usize, _: &Frame) -> Option<ReadBack> {
        None
    }

    fn record(&mut self, at: usize, result: Result<Frame, Rejection>) {
        self.chosen.extend(result.ok().map(|frame| (at, frame)));
    }
}
