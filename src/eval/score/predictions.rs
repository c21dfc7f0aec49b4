//! A model's predictions, and how each is matched with its gold dialogue.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread::Scope;

use foldhash::HashMap;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::pending::{Keyed, Pending};
use crate::dialogue::Speaker;
use crate::dialogue::record::{Dialogue, Few, Frame, State, Turn};
use crate::eval::hashes;
use crate::formats::{Corpus, JsonLines, Numbered, ReadMode, parse};
use crate::io::tidy;
use crate::model::lock;
use crate::random::{mix, mix_text};
use crate::{Error, Place, Result, Str, parallel};

pub(super) trait Predictions {
    /// Takes the prediction for `gold`, if there is one.
    fn take(&mut self, gold: &Dialogue) -> Result<Option<Dialogue>>;
    /// Explains why `take` has just found nothing for the gold dialogue at `place`.
    fn explain(&mut self, place: &Place, gold: &Dialogue) -> Error;
    /// Returns the kinds of label that the model predicts, or an error if some prediction was never taken.
    fn finish(&mut self) -> Result<Predicted>;
}

/// The kinds of label for which the predictions have a JSON key. Other kinds are not scored.
#[derive(Clone, Copy, Default)]
pub(super) struct Predicted {
    pub intents: bool,
    pub requests: bool,
    pub spans: bool,
    pub acts: bool,
}

/// The keys that a predicted frame has, whatever their values are.
#[derive(Deserialize)]
struct FrameKeys {
    actions: Option<IgnoredAny>,
    slots: Option<IgnoredAny>,
    state: Option<StateKeys>,
}

#[derive(Deserialize)]
struct StateKeys {
    active_intent: Option<IgnoredAny>,
    requested_slots: Option<IgnoredAny>,
}

impl Predicted {
    const ALL: Self = Self { intents: true, requests: true, spans: true, acts: true };

    fn or(self, other: Self) -> Self {
        let (intents, requests) = (self.intents || other.intents, self.requests || other.requests);
        Self { intents, requests, spans: self.spans || other.spans, acts: self.acts || other.acts }
    }

    /// Adds the keys in the user turns of a dialogue's JSON. A layout other than SGD's has all labels.
    fn with_keys_of(mut self, json: &[u8]) -> Self {
        #[derive(Deserialize)]
        struct DialogueKeys {
            turns: Vec<TurnKeys>,
        }
        #[derive(Deserialize)]
        struct TurnKeys {
            speaker: Speaker,
            frames: Vec<FrameKeys>,
        }
        if self.intents && self.requests && self.spans && self.acts {
            return self;
        }
        let Ok(DialogueKeys { turns }) = serde_json::from_slice(json) else { return Self::ALL };
        for frame in turns.iter().filter(|turn| turn.speaker == Speaker::User).flat_map(|turn| &turn.frames) {
            self.acts |= frame.actions.is_some();
            self.spans |= frame.slots.is_some();
            self.intents |= frame.state.as_ref().is_some_and(|state| state.active_intent.is_some());
            self.requests |= frame.state.as_ref().is_some_and(|state| state.requested_slots.is_some());
        }
        self
    }
}

fn missing_prediction(place: &Place, what: &str) -> Error {
    place
        .error(format!("{what} has no prediction; add one, or use --partial to score only the dialogues that have one"))
}

/// `dialogue` without the parts that are not scored. A turn keeps its position.
pub(super) fn user_turns(mut dialogue: Dialogue) -> Dialogue {
    dialogue.goal = None;
    for turn in dialogue.turns.iter_mut().filter(|turn| turn.speaker == Speaker::System) {
        *turn = Turn::new(turn.speaker, String::new(), Vec::new());
    }
    dialogue
}

/// Predictions in the form of whole dialogues.
pub(super) struct PredictedDialogues<'a> {
    pending: Pending<'a, Dialogue>,
    /// None until the JSON of a dialogue has been seen.
    predicted: Arc<Mutex<Option<Predicted>>>,
}

impl<'a> PredictedDialogues<'a> {
    pub fn open(path: &Path, scope: &'a Scope<'a, '_>) -> Result<Self> {
        let predicted: Arc<Mutex<Option<Predicted>>> = Arc::default();
        let shared = predicted.clone();
        let inspect = move |json: &[u8]| {
            let earlier = lock(&shared).unwrap_or_default();
            let (own, mut seen) = (earlier.with_keys_of(json), lock(&shared));
            *seen = Some(seen.unwrap_or_default().or(own));
        };
        let corpus = Corpus::open_as(path, ReadMode::Predictions(Box::new(inspect)))?;
        let keyed =
            |read: Result<Numbered>| read.map(|(place, dialogue)| (Self::key(&dialogue), place, user_turns(dialogue)));
        Ok(Self { pending: Pending::new(corpus.dialogues.map_parallel(scope, keyed)), predicted })
    }

    /// Translations share an id, so the words are part of the key.
    fn key(dialogue: &Dialogue) -> u64 {
        let words = hashes::user_turns(dialogue).map(|turn| mix_text(0, &turn.utterance));
        words.fold(mix_text(0, &dialogue.dialogue_id), mix)
    }
}

impl Predictions for PredictedDialogues<'_> {
    fn take(&mut self, gold: &Dialogue) -> Result<Option<Dialogue>> {
        self.pending.take(&[Self::key(gold)])
    }

    fn explain(&mut self, place: &Place, gold: &Dialogue) -> Error {
        let id = &gold.dialogue_id;
        let has_same_id = |other: &Dialogue| {
            other.dialogue_id == *id && (other.language.is_none() || other.language == gold.language)
        };
        match self.pending.find(has_same_id) {
            Ok(Some((other, _))) => {
                other.error(format!("the user turns of `{id}` are not those of {place}; keep them as they are"))
            }
            Ok(None) => missing_prediction(place, &format!("`{id}`")),
            Err(error) => error,
        }
    }

    fn finish(&mut self) -> Result<Predicted> {
        match self.pending.find(|_| true)? {
            None => Ok(lock(&self.predicted).unwrap_or(Predicted::ALL)),
            Some((place, Dialogue { dialogue_id: id, .. })) => Err(place.error(format!(
                "no gold dialogue is left with the id `{id}` and these user turns; correct or remove it"
            ))),
        }
    }
}

/// A line of `convert --to dst`.
#[derive(Serialize, Deserialize)]
struct Example {
    dialogue_id: Str,
    language: Option<Str>,
    turn: usize,
    #[serde(default)]
    frames: Vec<ActiveFrame>,
    state: Vec<SlotValues>,
}

#[derive(Serialize, Deserialize)]
struct ActiveFrame {
    service: Str,
    active_intent: Option<Str>,
    requested_slots: Option<Vec<Str>>,
}

#[derive(Serialize, Deserialize)]
struct SlotValues {
    service: Str,
    slot: Str,
    values: Few<Str>,
}

impl Example {
    fn key(id: &str, language: Option<&Str>, turn: usize) -> u64 {
        mix(mix(mix_text(0, id), mix_text(0, language.map_or("", Str::as_str))), turn as u64)
    }

    /// A frame for each service that it names.
    fn into_frames(self) -> Vec<Frame> {
        let mut states = std::collections::BTreeMap::<Str, State>::new();
        for active in self.frames {
            let state = states.entry(active.service).or_default();
            state.active_intent = active.active_intent.unwrap_or_default();
            state.requested_slots = active.requested_slots.unwrap_or_default();
        }
        for slot_state in self.state {
            let values = slot_state.values.iter().map(|value| tidy(value)).collect();
            states.entry(slot_state.service).or_default().slot_values.0.push((slot_state.slot, values));
        }
        states.into_iter().map(|(service, state)| Frame { service, state: Some(state), ..Frame::default() }).collect()
    }
}

/// Predictions in the form of one state for each turn, found by id, language and turn number.
pub(super) struct Examples<'a> {
    pending: Pending<'a, Example>,
    predicted: Predicted,
    /// The first turn of the last gold dialogue that had no example.
    first_missing: Option<usize>,
}

impl<'a> Examples<'a> {
    pub fn open(path: &Path, scope: &'a Scope<'a, '_>) -> Result<Self> {
        let keyed = |read: Result<(Place, Vec<u8>)>| {
            let (place, line) = read?;
            if line.starts_with(b"[") {
                return Err(place.error("this is one JSON list; put one example on each line"));
            }
            let example: Example = parse(&place, &line)?;
            Ok((Example::key(&example.dialogue_id, example.language.as_ref(), example.turn), place, example))
        };
        let mut seen = HashMap::default();
        let mut unique = move |(key, place, example): Keyed<Example>| match seen.insert(key, place.line) {
            Some(first) => Err(place.error(format!("line {first} has the same id, language and turn; keep one"))),
            None => Ok((key, place, example)),
        };
        let bytes = |read: &Result<(Place, Vec<u8>)>| read.as_ref().map_or(0, |(_, line)| line.len());
        let examples = parallel::map(scope, JsonLines::open(path)?, bytes, keyed).map(move |read| unique(read?));
        Ok(Self { pending: Pending::new(examples), predicted: Predicted::default(), first_missing: None })
    }
}

impl Predictions for Examples<'_> {
    fn take(&mut self, gold: &Dialogue) -> Result<Option<Dialogue>> {
        let mut predicted = gold.clone();
        self.first_missing = None;
        for (at, turn) in predicted.turns.iter_mut().enumerate().filter(|(_, turn)| turn.speaker == Speaker::User) {
            let has_state = std::mem::take(&mut turn.frames).iter().any(|frame| frame.state.is_some());
            let keys = [gold.language.as_ref(), None].map(|language| Example::key(&gold.dialogue_id, language, at));
            let Some(example) = self.pending.take(&keys)? else {
                self.first_missing = self.first_missing.or(has_state.then_some(at));
                continue;
            };
            for active in &example.frames {
                self.predicted.intents |= active.active_intent.is_some();
                self.predicted.requests |= active.requested_slots.is_some();
            }
            turn.frames = example.into_frames();
        }
        Ok(self.first_missing.is_none().then_some(predicted))
    }

    fn explain(&mut self, place: &Place, gold: &Dialogue) -> Error {
        missing_prediction(place, &format!("turn {} of `{}`", self.first_missing.unwrap_or_default(), gold.dialogue_id))
    }

    fn finish(&mut self) -> Result<Predicted> {
        match self.pending.find(|_| true)? {
            None => Ok(self.predicted),
            Some((place, _)) => {
                Err(place.error("no gold user turn has this id, language and number; correct or remove it"))
            }
        }
    }
}
