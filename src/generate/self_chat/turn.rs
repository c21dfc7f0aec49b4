//! Asks for one turn, and finds the spans of the values that the model marked in it.

use serde_json::{Map, Value, json};

use super::agenda::Step;
use super::plan::TaskPlan;
use crate::dialogue::record::{Action, Frame, Turn};
use crate::dialogue::{Act, Speaker};
use crate::generate::job::{ModelJob, Purpose, Query, missing_reason, speaker_name, strip_speaker};
use crate::generate::readback::ReadBack;
use crate::generate::retry::{Candidates, WritingTask};
use crate::generate::verify::check_text;
use crate::io::{fold, tidy};
use crate::model::{Candidate, LineShape, ReplyShape, Stop};
use crate::nlu::{Rejection, reword};
use crate::schema::hints::words;
use crate::schema::value::truth;
use crate::schema::{Schema, is_unknown};
use crate::text::{self, Folded, ends_sentence, is_question, is_same};
use crate::{Result, Str};

/// The `source` of a turn.
const SOURCE: &str = "self-chat";
/// The most characters of a turn and of a value.
const MAX_TURN: usize = 400;
const MAX_VALUE: usize = 80;
/// A text of the usual length of a turn, and one of the usual length of a value.
const SAMPLE_TURN: &str = "This sentence has about the length of a usual turn.";
const SAMPLE_VALUE: &str = "a usual value";

/// Writes the turn that follows `turns`.
pub(super) struct TurnTask<'a> {
    pub task: &'a str,
    pub plan: &'a TaskPlan,
    pub schema: &'a Schema,
    /// The name of the language, and the speaker's writing style.
    pub language: &'a str,
    pub style: Option<&'a Str>,
    pub turns: &'a [Turn],
    pub step: Step,
    pub result: Result<Turn, Rejection>,
}

/// `text` without a question that follows its statements. Small models end most lines with one.
fn without_last_question(text: &str) -> &str {
    let ends_statement = |&(at, c): &(usize, char)| {
        let (before, after) = text.split_at(at + c.len_utf8());
        ends_sentence(c) && (!c.is_ascii() || after.starts_with(' ')) && !is_question(before) && is_question(after)
    };
    text.char_indices().rfind(ends_statement).map_or(text, |(at, c)| &text[..at + c.len_utf8()])
}

impl TurnTask<'_> {
    /// The value that `slot` was last given.
    fn known(&self, slot: usize) -> Option<&Str> {
        let actions = self.turns.iter().flat_map(Turn::actions);
        actions.filter(|action| action.slot == self.plan.slots[slot]).filter_map(|it| it.canonical().first()).last()
    }

    /// The slots for which the turn must have new values.
    fn new_slots(&self) -> &[usize] {
        if matches!(self.step.slot_act, Act::Inform | Act::Offer) { &self.step.slots } else { &[] }
    }

    /// The turn with the step's acts and these `values`. It has no text yet.
    fn labels(&self, values: &[(usize, Str)]) -> Turn {
        let (plan, step) = (self.plan, &self.step);
        let bare = step.acts.iter().map(|&act| match act {
            Act::InformIntent => Action::with(act, "intent".into(), plan.intent.clone(), plan.intent.clone()),
            _ => Action::bare(act),
        });
        let asked = step.slots.iter().filter(|_| step.slot_act == Act::Request);
        let requests = asked.map(|&slot| Action { slot: plan.slots[slot].clone(), ..Action::bare(Act::Request) });
        let act = |slot: &usize| match step.slot_act {
            Act::Confirm => Act::Confirm,
            Act::Offer if plan.results().contains(slot) => Act::Offer,
            _ => Act::Inform,
        };
        let given =
            values.iter().map(|(at, it)| Action::with(act(at), plan.slots[*at].clone(), it.clone(), it.clone()));
        let actions = bare.chain(given).chain(requests).collect();
        let frame = Frame { service: plan.service.clone(), actions, ..Frame::default() };
        Turn { source: Some(SOURCE.into()), ..Turn::new(step.speaker, String::new(), vec![frame]) }
    }

    /// A turn that takes the place of the model's in a dry run.
    pub fn placeholder(&self) -> Turn {
        let slots = self.step.slots.iter().filter(|_| self.step.slot_act != Act::Request);
        let values: Vec<_> = slots.map(|&slot| (slot, SAMPLE_VALUE.into())).collect();
        Turn { utterance: SAMPLE_TURN.into(), ..self.labels(&values) }
    }

    /// The slots that the turn is not asked to give, but may give. The model marks them after its line. A turn that
    /// only agrees, asks or ends the dialogue may give none.
    fn other_slots(&self) -> Vec<usize> {
        let may_give = !self.new_slots().is_empty() || self.turns.is_empty() || self.step.acts == [Act::NotifySuccess];
        let own = if self.step.speaker == Speaker::User { self.plan.parameters() } else { self.plan.results() };
        own.filter(|slot| may_give && !self.new_slots().contains(slot) && self.known(*slot).is_none()).collect()
    }

    /// Whether `value` only repeats words of the task, as "my bike" does for the model of a bike.
    fn is_generic(&self, slot: usize, value: &str) -> bool {
        let names = [self.task, &words(&self.plan.intent), &words(&self.plan.slots[slot])].join(" ");
        Folded::new(&names).find(value).next().is_some()
    }

    /// The text of a reply, and the new values that it marks.
    fn parse(&self, candidate: &Candidate) -> Result<(Str, Vec<(usize, Str)>), Rejection> {
        let (answer, mut values) = (candidate.answer(), Vec::new());
        let marked = [self.new_slots(), &self.other_slots()].concat();
        let reply = candidate.json().unwrap_or_default();
        let mut text = match reply["line"].as_str() {
            Some(line) => strip_speaker(line),
            None if marked.is_empty() && answer.lines().count() == 1 && !candidate.cut => strip_speaker(&answer),
            None => return Err(missing_reason(candidate)),
        };
        if !self.may_ask() {
            text = without_last_question(&text).into();
        }
        for slot in marked {
            let name = &self.plan.slots[slot];
            let mut marks = ["values", "also"].into_iter().filter_map(|key| reply[key].as_object()).flatten();
            let mark = marks.find(|(key, _)| fold(key) == fold(name)).map(|(_, value)| value);
            let value = mark.map(|value| value.as_str().map_or_else(|| value.to_string(), String::from));
            let value = tidy(value.unwrap_or_default().trim_end_matches(ends_sentence));
            // A model often fills in a value that its line does not have.
            let is_value = !is_unknown(&value) && !self.is_generic(slot, &value);
            let is_said = is_value && Folded::new(&text).find(&value).next().is_some();
            match is_said && self.known(slot).is_none_or(|known| !is_same(known, &value)) {
                false if self.new_slots().contains(&slot) => return Err(Rejection::ValueLost),
                false => {}
                // A yes or a no would also be found in every later turn that agrees or refuses.
                true if value.chars().count() > MAX_VALUE || truth(&value).is_some() => return Err(Rejection::Format),
                true => values.push((slot, value)),
            }
        }
        Ok((text, values))
    }

    /// Whether the turn may be a question. A user may put a wish as one.
    fn may_ask(&self) -> bool {
        matches!(self.step.slot_act, Act::Request | Act::Confirm) || self.turns.is_empty()
    }

    /// The shape of the reply, and a reply of the usual length. A confirmation must have the `known` values.
    ///
    /// The new values come before the line. A small model that starts with the line often puts no value in it.
    fn shape(&self, known: Vec<Str>) -> (ReplyShape, String) {
        let sample_line: String =
            [SAMPLE_TURN].into_iter().chain(self.step.slots.iter().map(|_| SAMPLE_VALUE)).collect();
        let object = |properties: Vec<(String, Value)>| {
            let required = Vec::from_iter(properties.iter().map(|(key, _)| key.clone()));
            let properties = Map::from_iter(properties);
            json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
        };
        let (string, mut sample) = (json!({"type": "string"}), json!({"line": sample_line}));
        let [values, also] = [("values", self.new_slots()), ("also", &self.other_slots())].map(|(key, slots)| {
            let names = || slots.iter().map(|&slot| words(&self.plan.slots[slot]));
            sample[key] = Value::from_iter(names().map(|name| (name, SAMPLE_VALUE)));
            (!slots.is_empty()).then(|| (key.into(), object(names().map(|name| (name, string.clone())).collect())))
        });
        if values.is_none() && also.is_none() {
            let values = if self.step.slot_act == Act::Confirm { known } else { Vec::new() };
            return (ReplyShape::Lines(vec![LineShape { values, ..LineShape::default() }]), sample_line);
        }
        let properties = [values, Some(("line".into(), string)), also].into_iter().flatten().collect();
        (ReplyShape::Json(object(properties)), sample.to_string())
    }

    /// Adds to `values` the earlier values that `text` repeats, and those that it must repeat.
    fn add_repeated(&self, values: &mut Vec<(usize, Str)>, text: &str) -> Result<(), Rejection> {
        let folded = Folded::new(text);
        let is_open = |&slot: &usize| values.iter().all(|(own, _)| *own != slot);
        let earlier = (0..self.plan.slots.len()).filter(is_open).filter_map(|at| Some((at, self.known(at)?.clone())));
        let mut earlier: Vec<(usize, Str)> = earlier.collect();
        // A short value may be found inside a longer one, as "2" is in "2 pm".
        earlier.sort_by_key(|(_, value)| std::cmp::Reverse(value.len()));
        for (slot, value) in earlier {
            let taken: Vec<_> = values.iter().flat_map(|(_, value)| folded.find(value)).collect();
            let is_said = folded.find(&value).any(|range| !taken.iter().any(|other| text::overlap(other, &range)));
            if is_said && self.step.speaker == Speaker::User && self.plan.results().contains(&slot) {
                return Err(Rejection::ValueAdded);
            }
            if is_said || self.step.slot_act == Act::Confirm && self.step.slots.contains(&slot) {
                values.push((slot, value));
            }
        }
        values.sort();
        Ok(())
    }
}

impl WritingTask for TurnTask<'_> {
    type Draft = Turn;

    fn ask(&mut self, job: &mut ModelJob<'_>, lines: &[usize], attempt: u32) -> Result<Candidates, Stop> {
        let (step, name) = (&self.step, |&slot: &usize| words(&self.plan.slots[slot]));
        let known: Vec<Str> = step.slots.iter().filter_map(|&slot| self.known(slot).cloned()).collect();
        let shown = |turn: &Turn| json!({"speaker": speaker_name(turn.speaker), "text": turn.utterance});
        let context = json!({
            "task": self.task, "language": self.language, "turns": self.turns.iter().map(shown).collect::<Vec<_>>(),
            "speaker": speaker_name(step.speaker), "intent": words(&self.plan.intent), "acts": step.acts,
            "style": self.style,
            "slot_act": step.slot_act, "slots": step.slots.iter().map(name).collect::<Vec<_>>(), "known": known,
            "new": self.new_slots().iter().map(name).collect::<Vec<_>>(),
            "marks": self.other_slots().iter().map(name).collect::<Vec<_>>(), "fault": job.fault(lines[0]),
        });
        let (shape, sample_reply) = self.shape(known);
        let query = Query {
            prompt: "self-chat-turn.txt",
            context,
            shape,
            sample_reply: &sample_reply,
            attempt,
            // The reply may be in a script that needs more tokens than the sample.
            purpose: Purpose::Translate,
            divisible: false,
        };
        job.ask(query).map(Ok)
    }

    fn verify(&self, _: usize, _: &[usize], candidate: &Candidate) -> Result<Turn, Rejection> {
        let (text, mut values) = self.parse(candidate)?;
        check_text("", &text, |_, new| new.chars().count() > MAX_TURN)?;
        // A request need not be a question, but a confirmation must.
        if is_question(&text) && !self.may_ask() || !is_question(&text) && self.step.slot_act == Act::Confirm {
            return Err(Rejection::Acts);
        }
        self.add_repeated(&mut values, &text)?;
        reword(&self.labels(&values), &text, self.schema, None).map_err(|faults| Rejection::from(&faults[0]))
    }

    fn dry_run_draft(&self, _: usize) -> Result<Turn, Rejection> {
        Ok(self.placeholder())
    }

    fn questions(&self, job: &ModelJob<'_>, _: usize, turn: &Turn) -> Option<ReadBack> {
        Some(ReadBack::of_new_turn(self.turns.last(), turn, self.schema, job.prompts))
    }

    fn record(&mut self, _: usize, result: Result<Turn, Rejection>) {
        self.result = result;
    }
}
