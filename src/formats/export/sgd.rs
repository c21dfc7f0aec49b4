//! A folder in the layout of the Schema-Guided Dialogue corpus, with only that corpus's acts.

use std::collections::BTreeMap;
use std::io::{self, Write};

use foldhash::HashMap;
use serde::Serialize;

use super::{Job, Part, Sink, Split, Writer};
use crate::Str;
use crate::dialogue::record::{Action, Dialogue, Frame, Turn};
use crate::dialogue::{Act, Speaker};
use crate::random::mix_text;

const PER_FILE: usize = 5000;

#[derive(Default)]
pub(super) struct Sgd {
    /// By split: the file that is open, and the dialogues so far.
    folders: BTreeMap<Option<Split>, (Sink, usize)>,
    /// How often each id has come, by its hash.
    ids: HashMap<u64, u32>,
}

#[derive(Serialize)]
struct Written<'a> {
    dialogue_id: Str,
    services: &'a [Str],
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<&'a Str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    today: Option<&'a Str>,
    turns: Vec<Turn>,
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

/// `frame` with each act as SGD has it, and without the entries of `slots` that have no offsets.
fn narrowed(frame: &Frame, speaker: Speaker, job: &mut Job<'_>) -> Frame {
    let mut actions = Vec::new();
    for action in &frame.actions {
        let as_act = |act| Action { act, ..action.clone() };
        match (speaker, action.act) {
            (_, Act::Greeting | Act::CantUnderstand | Act::Other)
            | (Speaker::System, Act::Affirm | Act::Negate | Act::ThankYou) => {
                job.note("acts that SGD lacks, such as GREETING, are dropped, and their words kept");
            }
            (Speaker::System, Act::Select) => actions.push(as_act(Act::Offer)),
            (Speaker::User, Act::Confirm) => actions.push(as_act(Act::Inform)),
            (_, act @ (Act::NotifyFailure | Act::NotifySuccess)) => {
                actions.extend((!actions.contains(&Action::bare(act))).then(|| Action::bare(act)));
                actions.extend((!action.values.is_empty()).then(|| as_act(Act::Inform)));
            }
            _ => actions.push(action.clone()),
        }
    }
    let mut frame = Frame { actions, ..frame.clone() };
    frame.slots.retain(|span| span.start.is_some() && span.exclusive_end.is_some());
    frame
}

impl Writer for Sgd {
    fn add(&mut self, dialogue: &Dialogue, job: &mut Job<'_>) -> io::Result<()> {
        let (mut file, count) = match self.folders.remove(&job.split) {
            Some((file, count)) if count % PER_FILE > 0 => (file, count),
            full => {
                let count = full.map_or(Ok(0), |(file, count)| close(file).map(|()| count))?;
                (job.create(Part::Inside(&numbered(job.split, count / PER_FILE + 1)))?, count)
            }
        };
        // Code for SGD keeps dialogues by their id, which translations share.
        let times = self.ids.entry(mix_text(job.split.map_or(3, |split| split as u64), &job.id)).or_default();
        *times += 1;
        let dialogue_id = if *times == 1 { job.id.clone() } else { format!("{}_{times}", job.id).into() };
        let turns = dialogue.turns.iter().map(|turn| {
            let frames = turn.frames.iter().map(|frame| narrowed(frame, turn.speaker, job)).collect();
            Turn::new(turn.speaker, turn.utterance.clone(), frames)
        });
        let (language, today) = (dialogue.language.as_ref(), dialogue.today.as_ref());
        let written = Written { dialogue_id, services: &dialogue.services, language, today, turns: turns.collect() };
        file.write_all(if count % PER_FILE == 0 { b"[\n" } else { b",\n" })?;
        serde_json::to_writer(&mut file, &written)?;
        job.summary.examples += 1;
        self.folders.insert(job.split, (file, count + 1));
        Ok(())
    }

    fn finish(self: Box<Self>, job: &mut Job<'_>) -> io::Result<()> {
        for (split, (file, count)) in self.folders {
            close(file)?;
            job.write(Part::Inside(&path(split, "schema.json")), &job.schema.to_json())?;
            let mut next = count.div_ceil(PER_FILE) + 1;
            while job.destination.retire(&numbered(split, next)).map_err(io::Error::other)? {
                next += 1;
            }
        }
        Ok(())
    }

    fn has_splits(&self) -> bool {
        true
    }
}
