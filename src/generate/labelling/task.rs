//! Asks a model to choose the labels of turns from their menus. This is the labeller of NeuralWOZ (Kim et al. 2021).

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::menu::{Menu, categories, label_text};
use crate::dialogue::Act;
use crate::dialogue::record::{Dialogue, Frame, Turn};
use crate::generate::job::{ModelJob, Purpose, Query, missing_reason, speaker_name};
use crate::generate::readback::ReadBack;
use crate::generate::retry::{Candidates, WritingTask};
use crate::io::tidy;
use crate::model::{Candidate, ReplyShape, Stop};
use crate::nlu::{Labeller, Reading, Rejection};

/// How many turns before and after the requested ones are shown.
const CONTEXT: usize = 4;
/// The most labels that a turn can have.
const MAX_LABELS: usize = 12;
/// Servers limit the size of a JSON schema, so one that is sent to an API lists at most this many labels.
const MAX_API_CHOICES: usize = 500;
/// The confidence of the model's labels if the reader has others, and is not sure of them.
const MODEL_ALONE: f32 = 0.85;
/// If the reader has other labels with this confidence, a person should decide.
const READER_IS_SURE: f32 = 0.8;

/// The last turns of a dialogue, which have the reader's labels until the model has chosen others.
pub(super) struct LabelTask<'a> {
    pub labeller: &'a Labeller<'a>,
    /// Labelled dialogues to show to the model.
    pub examples: &'a [&'a Dialogue],
    pub turns: &'a mut [Turn],
    /// The readings of the last turns.
    pub readings: &'a mut [Reading],
    /// The turns for which the model's labels were accepted.
    pub accepted: BTreeSet<usize>,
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
        let shown = wanted[0].saturating_sub(CONTEXT)..self.turns.len().min(wanted[wanted.len() - 1] + 1 + CONTEXT);
        let turns = shown.map(|at| {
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

    /// The JSON schema of the reply. It allows only the labels on the menus, unless those have more than `max_choices`.
    fn reply_schema(&self, lines: &[usize], max_choices: usize) -> Value {
        let menu = |&at: &usize| BTreeSet::from_iter(self.menu(at).choices().iter().map(|(it, _)| label_text(it)));
        let menus: Vec<BTreeSet<String>> = lines.iter().map(menu).collect();
        let has_menus = menus.iter().map(BTreeSet::len).sum::<usize>() <= max_choices;
        let list = |(&at, menu): (&usize, &BTreeSet<String>)| {
            let label = if has_menus { json!({"type": "string", "enum": menu}) } else { json!({"type": "string"}) };
            ((at + 1).to_string(), json!({"type": "array", "items": label, "minItems": 1, "maxItems": MAX_LABELS}))
        };
        let properties: Map<String, Value> = lines.iter().zip(&menus).map(list).collect();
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
        // At first an API model may also quote a value that the menu lacks. If it fails, it is held to the menu.
        let max_choices = match attempt {
            _ if job.is_local() => usize::MAX,
            0 => 0,
            _ => MAX_API_CHOICES,
        };
        let shape = ReplyShape::Json(self.reply_schema(lines, max_choices));
        // A first answer is not sampled. A further one is, because it would be the same otherwise.
        let purpose = if attempt == 0 { Purpose::Judge } else { Purpose::Write };
        let query = Query::question("label-turns.txt", self.context(lines), shape, &sample_reply);
        job.ask(Query { attempt, purpose, divisible: lines.len() > 1, ..query }).map(Ok)
    }

    fn verify(&self, at: usize, _: &[usize], candidate: &Candidate) -> Result<Frame, Rejection> {
        let reply = candidate.json().ok_or_else(|| missing_reason(candidate))?;
        let labels = reply[(at + 1).to_string()].as_array().filter(|labels| !labels.is_empty());
        let labels = labels.ok_or(Rejection::Format)?.iter().map(|label| label.as_str().unwrap_or_default());
        self.menu(at).frame(labels).ok_or(Rejection::Labels)
    }

    fn dry_run_draft(&self, at: usize) -> Result<Frame, Rejection> {
        Ok(self.readings[self.position(at)].frame.clone())
    }

    fn questions(&self, _: &ModelJob<'_>, _: usize, _: &Frame) -> Option<ReadBack> {
        None
    }

    fn record(&mut self, at: usize, result: Result<Frame, Rejection>) {
        let Ok(frame) = result else { return };
        let reading = &mut self.readings[self.position(at)];
        // Corpora label greetings inconsistently, so a difference in those does not count.
        let labels = |frame: &Frame| {
            let actions = frame.actions.iter().filter(|action| action.act != Act::Greeting);
            BTreeSet::from_iter(actions.map(|action| (action.act, action.slot.clone(), action.canonical().to_vec())))
        };
        let (agrees, was_sure) = (labels(&frame) == labels(&reading.frame), reading.confidence >= READER_IS_SURE);
        let own = std::mem::replace(&mut reading.frame, frame.clone());
        (reading.confidence, reading.doubt) = (if agrees { 1.0 } else { MODEL_ALONE }, None);
        if !agrees && was_sure {
            let own = Vec::from_iter(own.actions.iter().map(label_text)).join(", ");
            reading.weigh(0.5, || format!("the model chose these labels, but the reader found: {own}"));
        }
        self.labeller.check_canonical(reading);
        self.turns[at].frames = vec![frame];
        self.accepted.insert(at);
    }
}
