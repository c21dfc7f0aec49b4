//! A folder in the layout of the Schema-Guided Dialogue corpus, with only that corpus's acts.

use std::collections::BTreeMap;
use std::io::{self, Write};

use foldhash::HashMap;
use serde::Serialize;

use super::destination::{OutputPart, Split};
use super::writer::{Encoder, Encoding, ExportContext, FormatWriter, Sink, buffer};
use crate::Str;
use crate::dialogue::record::{Action, Dialogue, Frame, Span, Turn};
use crate::dialogue::{Act, Speaker};
use crate::random::mix_text;

const PER_FILE: usize = 5000;

#[derive(Default)]
pub(super) struct Sgd {
    /// By split: the file that is open, and the dialogues so far.
    folders: BTreeMap<Option<Split>, (Sink, usize)>,
    /// How often each id has occurred, by its hash.
    ids: HashMap<u64, u32>,
}

pub(super) struct SgdEncoder;

/// A dialogue without its id.
#[derive(Serialize)]
struct SgdDialogue<'a> {
    services: &'a [Str],
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<&'a Str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    today: Option<&'a Str>,
    turns: &'a [Turn],
}

fn path(split: Option<Split>, name: &str) -> String {
    split.map_or_else(|| name.into(), |split| format!("{}/{name}", split.folder()))
}

fn numbered(split: Option<Split>, number: usize) -> String {
    path(split, &format!("dialogues_{number:03}.json"))
}

fn close(mut file: Sink) -> io::Result<()> {
    file.write_all(b"\n]\n")?;
    file.flush()
}

/// Converts `frame` to SGD's acts. An act that SGD lacks is dropped together with its span, so that it is not misread
/// as another act.
fn to_sgd_frame(frame: &mut Frame, speaker: Speaker, text: &str, job: &mut Encoding<'_>) {
    let has_offsets = |span: &Span| span.start.is_some() && span.exclusive_end.is_some();
    // SGD has no spans for categorical values, so only the others need words in the text.
    let service = job.service(&frame.service);
    let is_reference = |action: &Action| {
        let mut spans = frame.slots.iter().filter(|span| span.slot == action.slot).peekable();
        let categorical = service.slot(&action.slot).is_some_and(|id| service.slots[id].categorical);
        !categorical && spans.peek().is_some() && !spans.any(has_offsets)
    };
    let in_state = |action: &Action| {
        let forms = frame.state.as_ref().and_then(|state| state.slot_values.get(&action.slot));
        forms.is_some_and(|forms| action.values.iter().chain(action.canonical()).any(|value| forms.contains(value)))
    };
    let (mut actions, mut dropped) = (Vec::new(), Vec::new());
    for action in &frame.actions {
        let as_act = |act| Action { act, ..action.clone() };
        match (speaker, action.act) {
            (Speaker::User, Act::Inform) if is_reference(action) => {
                job.note("a value given by reference is only in the state, as in SGD");
            }
            (Speaker::System, Act::Select) if !action.values.is_empty() => actions.push(as_act(Act::Offer)),
            (Speaker::User, Act::Confirm) if in_state(action) => actions.push(as_act(Act::Inform)),
            (_, Act::Greeting | Act::CantUnderstand | Act::Other | Act::DontKnow)
            | (Speaker::User, Act::Confirm)
            | (Speaker::System, Act::Select | Act::Affirm | Act::Negate | Act::ThankYou) => {
                job.note("acts that SGD lacks, such as GREETING, are dropped, and their words kept");
                dropped.push(action);
            }
            (_, act @ (Act::NotifyFailure | Act::NotifySuccess)) => {
                actions.extend((!actions.contains(&Action::bare(act))).then(|| Action::bare(act)));
                // The values of a success are facts. Those of a failure are constraints that nothing met.
                match act {
                    Act::NotifySuccess if !action.values.is_empty() => actions.push(as_act(Act::Inform)),
                    _ => dropped.push(action),
                }
            }
            _ => actions.push(action.clone()),
        }
    }
    let states = |action: &Action, span: &Span| {
        let words = span.bytes(text).map(|bytes| &text[bytes]);
        action.slot == span.slot && action.values.iter().any(|value| Some(value.as_str()) == words)
    };
    let kept = |span: &Span| {
        let lost = dropped.iter().any(|action| states(action, span));
        has_offsets(span) && (!lost || actions.iter().any(|action| states(action, span)))
    };
    frame.slots.retain(kept);
    frame.actions = actions;
}

impl Encoder for SgdEncoder {
    type Encoded = Vec<u8>;

    fn encode(&self, mut dialogue: Dialogue, job: &mut Encoding<'_>) -> io::Result<Option<Vec<u8>>> {
        for turn in &mut dialogue.turns {
            turn.frames.iter_mut().for_each(|frame| to_sgd_frame(frame, turn.speaker, &turn.utterance, job));
            (turn.source, turn.wordings) = (None, Vec::new());
        }
        let (language, today, mut json) = (dialogue.language.as_ref(), dialogue.today.as_ref(), buffer());
        serde_json::to_writer(
            &mut json,
            &SgdDialogue { services: &dialogue.services, language, today, turns: &dialogue.turns },
        )?;
        Ok(Some(json))
    }
}

impl Sgd {
    /// Code for SGD indexes dialogues by id. Translations and separate runs share ids, so a repeated id gets a
    /// number.
    fn unique_id(&mut self, job: &ExportContext<'_>) -> Str {
        let hash = |id: &str| mix_text(job.split.map_or(3, |split| split as u64), id);
        let mut id = job.id.clone();
        while self.ids.contains_key(&hash(&id)) {
            let times = self.ids.entry(hash(&job.id)).or_default();
            *times += 1;
            id = format!("{}_{times}", job.id).into();
        }
        self.ids.insert(hash(&id), 1);
        id
    }
}

impl FormatWriter<SgdEncoder> for Sgd {
    const HAS_SPLITS: bool = true;

    fn add(&mut self, json: Vec<u8>, job: &mut ExportContext<'_>) -> io::Result<()> {
        let (mut file, count) = match self.folders.remove(&job.split) {
            Some((file, count)) if count % PER_FILE > 0 => (file, count),
            full => {
                let count = full.map_or(Ok(0), |(file, count)| close(file).map(|()| count))?;
                let name = numbered(job.split, count / PER_FILE + 1);
                (job.create(OutputPart::Inside(&name))?, count)
            }
        };
        let (before, id) =
            (if count % PER_FILE == 0 { '[' } else { ',' }, serde_json::to_string(&self.unique_id(job))?);
        write!(file, "{before}\n{{\"dialogue_id\":{id},")?;
        file.write_all(&json[1..])?;
        job.summary.examples += 1;
        self.folders.insert(job.split, (file, count + 1));
        Ok(())
    }

    fn finish(self, _: SgdEncoder, job: &mut ExportContext<'_>) -> io::Result<()> {
        for (split, (file, count)) in self.folders {
            close(file)?;
            let schema = job.schema.to_json();
            job.write(OutputPart::Inside(&path(split, "schema.json")), &schema)?;
            let mut next = count.div_ceil(PER_FILE) + 1;
            while job.destination.retire(&numbered(split, next)).map_err(io::Error::other)? {
                next += 1;
            }
        }
        Ok(())
    }
}
