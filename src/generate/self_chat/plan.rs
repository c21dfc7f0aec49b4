//! The names that all dialogues about a task share. The model chooses them once, so that they cannot drift apart.

use std::collections::BTreeSet;
use std::ops::Range;

use serde_json::json;

use crate::generate::job::{ModelJob, Purpose, Query, numbered_line, numbered_shape};
use crate::generate::readback::ReadBack;
use crate::generate::retry::{Candidates, WritingTask};
use crate::io::{Source, fold};
use crate::model::{Candidate, ReplyShape, Stop};
use crate::nlu::Rejection;
use crate::schema::hints::words;
use crate::schema::value::truth;
use crate::schema::{IntentKind, Schema};
use crate::text::{Casing, is_apostrophe, is_comma, is_word_character};
use crate::{Error, ErrorKind, Place, Result, Str};

/// The most slots that the user gives, and that the system tells.
const MAX_SLOTS: [usize; 2] = [6, 3];
/// The most words in a name.
const MAX_WORDS: usize = 6;
/// A reply of the usual length. A dry run takes it for the plan.
const SAMPLE_REPLY: &str = "1. the service\n2. what the user wants\n3. yes\n\
    4. first detail, second detail, third detail, fourth detail\n5. first result, second result";

/// One service with one intent.
#[derive(Clone)]
pub(super) struct TaskPlan {
    pub service: Str,
    pub intent: Str,
    pub is_transaction: bool,
    /// The slots that the user gives, and then those that the system tells.
    pub slots: Vec<Str>,
    /// How many of the slots the user gives.
    parameters: usize,
}

/// The words of `text` as a name such as `pickup_date`. What follows an apostrophe in a word is left out.
fn name_of(text: &str) -> Option<Str> {
    let stems = text.split(' ').filter_map(|word| word.trim_start_matches(is_apostrophe).split(is_apostrophe).next());
    let plain = words(&stems.collect::<Vec<_>>().join(" "));
    let parts: Vec<&str> = plain.split(|c| !is_word_character(c)).filter(|part| !part.is_empty()).collect();
    (1..=MAX_WORDS).contains(&parts.len()).then(|| parts.join("_").into())
}

/// `line` without a heading before a colon, and without remarks in round brackets.
fn content(line: &str) -> String {
    let kept = line.split(['(', ')']).step_by(2).collect::<String>();
    kept.rsplit(':').next().unwrap_or_default().into()
}

impl TaskPlan {
    /// Asks the model for the plan of `task`. The request is the same in every shard of a run.
    pub fn ask(job: &mut ModelJob<'_>, task: &str) -> Result<Self> {
        let mut request = PlanTask { task, result: Err(Rejection::Empty) };
        job.write(&mut request, vec![0])?;
        let result = if job.is_dry_run() { request.dry_run_draft(0) } else { request.result };
        result.map_err(|reason| {
            let remedy = "say in --task what a customer wants from a service, or use a stronger model";
            Error::of(ErrorKind::Model, format!("the model did not name the details of the task ({reason}); {remedy}"))
        })
    }

    fn parse(reply: &Candidate) -> Result<Self, Rejection> {
        let line = |number: usize| numbered_line(reply, number, false).map(|line| content(&line));
        let name = |number: usize| name_of(&line(number)?).ok_or(Rejection::Format);
        let (service, intent) = (name(1)?, name(2)?);
        let is_transaction = words(&line(3)?).split(' ').next().and_then(truth).ok_or(Rejection::Format)?;
        let (mut slots, mut ends) = (Vec::<Str>::new(), Vec::new());
        for (number, most) in [4, 5].into_iter().zip(MAX_SLOTS) {
            let (before, list) = (slots.len(), line(number)?);
            for name in list.split(|c| is_comma(c) || c == ';').filter_map(name_of) {
                let is_new = slots.iter().all(|slot| fold(slot) != fold(&name));
                slots.extend((is_new && slots.len() < before + most).then_some(name));
            }
            ends.push(slots.len());
        }
        // A lookup needs an answer.
        let is_usable = ends[0] > 0 && (is_transaction || ends[1] > ends[0]);
        is_usable
            .then_some(Self { service, intent, is_transaction, slots, parameters: ends[0] })
            .ok_or(Rejection::Format)
    }

    /// The slots that the user gives.
    pub fn parameters(&self) -> Range<usize> {
        0..self.parameters
    }

    /// The slots that the system tells.
    pub fn results(&self) -> Range<usize> {
        self.parameters..self.slots.len()
    }

    /// The position of the slot called `name`.
    pub fn slot(&self, name: &str) -> Option<usize> {
        self.slots.iter().position(|slot| slot == name)
    }

    /// The schema in SGD's layout. With the `values` that each slot had, it lists them, and has only the slots that
    /// occurred. Every slot is text, because nothing shows that the words of a value are a valid date or number.
    pub fn to_json(&self, language: &str, values: Option<&[BTreeSet<Str>]>) -> String {
        let describe = |name: &str| Casing::new("").capitalize(&words(name));
        let used = |slots: Range<usize>| slots.filter(|&at| values.is_none_or(|values| !values[at].is_empty()));
        let names = |slots: Range<usize>| used(slots).map(|at| &self.slots[at]).collect::<Vec<_>>();
        let slot = |at: usize| {
            let (name, listed) = (&self.slots[at], values.map(|values| values[at].clone()).unwrap_or_default());
            json!({
                "name": name, "description": describe(name), "type": "text", "is_categorical": false,
                "possible_values": listed,
            })
        };
        let kind = if self.is_transaction { IntentKind::Transaction } else { IntentKind::Lookup };
        let intent = json!({
            "name": self.intent, "description": describe(&self.intent), "is_transactional": self.is_transaction,
            "kind": kind, "required_slots": names(self.parameters()), "optional_slots": {},
            "result_slots": names(0..self.slots.len()),
        });
        let service = json!({
            "service_name": self.service, "description": describe(&self.service), "language": language,
            "slots": used(0..self.slots.len()).map(slot).collect::<Vec<_>>(), "intents": [intent],
        });
        format!("{:#}\n", json!([service]))
    }

    /// The schema with all slots of the plan.
    pub fn schema(&self, language: &str) -> Result<Schema> {
        let place = Place { file: "the model's plan of the task".into(), line: 0 };
        Schema::declared_in(Source::made(place, "json", self.to_json(language, None)))
    }
}

/// Writes the plan, which is the task's only line.
struct PlanTask<'a> {
    task: &'a str,
    result: Result<TaskPlan, Rejection>,
}

impl WritingTask for PlanTask<'_> {
    type Draft = TaskPlan;

    fn ask(&mut self, job: &mut ModelJob<'_>, _: &[usize], attempt: u32) -> Result<Candidates, Stop> {
        let query = Query {
            prompt: "self-chat-plan.txt",
            context: json!({"task": self.task}),
            shape: ReplyShape::Lines((1..=5).map(|number| numbered_shape(number, Vec::new())).collect()),
            sample_reply: SAMPLE_REPLY,
            attempt,
            purpose: Purpose::Write,
            divisible: false,
        };
        job.ask(query).map(Ok)
    }

    fn verify(&self, _: usize, _: &[usize], candidate: &Candidate) -> Result<TaskPlan, Rejection> {
        TaskPlan::parse(candidate)
    }

    fn dry_run_draft(&self, _: usize) -> Result<TaskPlan, Rejection> {
        TaskPlan::parse(&Candidate { text: SAMPLE_REPLY.into(), ..Candidate::default() })
    }

    fn questions(&self, _: &ModelJob<'_>, _: usize, _: &TaskPlan) -> Option<ReadBack> {
        None
    }

    fn record(&mut self, _: usize, result: Result<TaskPlan, Rejection>) {
        self.result = result;
    }
}
