//! A model's predictions, which wait for their gold dialogues.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::dialogue::Speaker;
use crate::dialogue::record::{Dialogue, Few, Frame, State};
use crate::eval::marks;
use crate::formats::{Corpus, Numbered};
use crate::input::{MAX_TABLE_MB, Source, json_error};
use crate::{Error, Place, Result, Str};

pub(super) trait Predictions {
    /// Hands over the prediction for the gold dialogue at `place`, or tells why there is none.
    fn take(&mut self, place: &Place, gold: &Dialogue) -> Result<Dialogue>;
    /// Refuses any prediction that was never taken.
    fn finish(&self) -> Result<()>;
}

fn unpredicted(place: &Place, what: &str) -> Error {
    place.error(format!("{what} has no prediction; add one, or use --partial to score only the dialogues that have"))
}

/// Whole dialogues, by id.
pub(super) struct Dialogues(BTreeMap<Str, Vec<Numbered>>);

impl Dialogues {
    pub fn read(path: &Path) -> Result<Self> {
        let mut waiting: BTreeMap<Str, Vec<Numbered>> = BTreeMap::new();
        for read in Corpus::open(path)? {
            let read = read?;
            waiting.entry(read.1.dialogue_id.clone()).or_default().push(read);
        }
        // They mostly come in the gold order, and are then taken from the end.
        waiting.values_mut().for_each(|namesakes| namesakes.reverse());
        Ok(Self(waiting))
    }
}

impl Predictions for Dialogues {
    /// Translations share an id, so the words decide.
    fn take(&mut self, place: &Place, gold: &Dialogue) -> Result<Dialogue> {
        let id = &gold.dialogue_id;
        let namesakes = self.0.entry(id.clone()).or_default();
        let same = |(_, predicted): &Numbered| {
            let [own, other] =
                [gold, predicted].map(|dialogue| marks::user_turns(dialogue).map(|turn| &turn.utterance));
            own.eq(other)
        };
        if let Some(at) = namesakes.iter().rposition(same) {
            return Ok(namesakes.remove(at).1);
        }
        Err(match namesakes.iter().rfind(|(_, other)| other.language.is_none() || other.language == gold.language) {
            Some((other, _)) => {
                other.error(format!("the user turns of `{id}` are not those of {place}; keep them as they are"))
            }
            None => unpredicted(place, &format!("`{id}`")),
        })
    }

    fn finish(&self) -> Result<()> {
        let Some((place, stray)) = self.0.values().flatten().next() else { return Ok(()) };
        let id = &stray.dialogue_id;
        Err(place
            .error(format!("no gold dialogue is left with the id `{id}` and these user turns; correct or remove it")))
    }
}

/// A line of `convert --to dst`.
#[derive(Deserialize)]
struct Example {
    dialogue_id: Str,
    language: Option<Str>,
    turn: usize,
    #[serde(default)]
    frames: Vec<Active>,
    state: Vec<Held>,
}

#[derive(Deserialize)]
struct Active {
    service: Str,
    #[serde(flatten)]
    state: State,
}

#[derive(Deserialize)]
struct Held {
    service: Str,
    slot: Str,
    values: Few<Str>,
}

impl Example {
    fn frame(&self, service: &Str) -> Frame {
        let active = self.frames.iter().find(|active| active.service == *service);
        let held = self.state.iter().filter(|held| held.service == *service);
        let slot_values = held.map(|held| (held.slot.clone(), held.values.clone())).collect();
        let state = State { slot_values, ..active.map(|active| active.state.clone()).unwrap_or_default() };
        Frame { service: service.clone(), state: Some(state), ..Frame::default() }
    }
}

/// The states of single turns, by id, language and turn.
pub(super) struct Examples(BTreeMap<(Str, Option<Str>, usize), (Place, Example)>);

impl Examples {
    pub fn read(path: &Path) -> Result<Self> {
        let (source, mut waiting) = (Source::read(path, MAX_TABLE_MB)?, BTreeMap::new());
        for (at, line) in source.text()?.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            let place = source.place.on(at + 1);
            let example: Example = serde_json::from_str(line).map_err(|e| json_error(&place, &e))?;
            let key = (example.dialogue_id.clone(), example.language.clone(), example.turn);
            if let Some((first, _)) = waiting.insert(key, (place.clone(), example)) {
                return Err(place.error(format!("line {} has the same id, language and turn; keep one", first.line)));
            }
        }
        Ok(Self(waiting))
    }
}

impl Predictions for Examples {
    fn take(&mut self, place: &Place, gold: &Dialogue) -> Result<Dialogue> {
        let (mut predicted, mut lacking) = (gold.clone(), None);
        for (at, turn) in predicted.turns.iter_mut().enumerate().filter(|(_, turn)| turn.speaker == Speaker::User) {
            let mut remove = |language| self.0.remove(&(gold.dialogue_id.clone(), language, at));
            match remove(gold.language.clone()).or_else(|| remove(None)) {
                Some((_, example)) => turn.frames.iter_mut().for_each(|frame| *frame = example.frame(&frame.service)),
                None => lacking = lacking.or(turn.frames.iter().any(|frame| frame.state.is_some()).then_some(at)),
            }
        }
        lacking.map_or(Ok(predicted), |at| Err(unpredicted(place, &format!("turn {at} of `{}`", gold.dialogue_id))))
    }

    fn finish(&self) -> Result<()> {
        let Some((place, _)) = self.0.values().next() else { return Ok(()) };
        Err(place.error("no gold user turn has this id, language and number; correct or remove it"))
    }
}
