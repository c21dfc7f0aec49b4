//! Converts between sentences and dialogues of one turn.

use foldhash::{HashMap, HashSet};

use super::sentence::{Entity, Sentence, SentenceSet};
use crate::Str;
use crate::dialogue::record::{Action, Dialogue, Frame, Span, State, Turn};
use crate::dialogue::{Act, Speaker};
use crate::schema::MAX_SLOTS;
use crate::text::code_points;

/// The service of sentences whose file names none.
pub(crate) const DEFAULT_SERVICE: &str = "assistant";
/// The active intent of a sentence that has none. A service must have an intent.
const UNKNOWN_INTENT: &str = "unknown";

/// `name`, unless it is a service that [`SentenceSet::dialogues`] made up.
pub(crate) fn named_service(name: &str) -> Option<Str> {
    let number = name.strip_prefix(DEFAULT_SERVICE).map(|rest| rest.strip_prefix('_').unwrap_or(rest));
    (!number.is_some_and(|number| number.bytes().all(|byte| byte.is_ascii_digit()))).then(|| name.into())
}

impl Sentence {
    /// Its dialogue. If a slot is filled twice, the state lists both surface forms and has the last canonical value.
    pub fn dialogue(&self, id: Str, service: &Str) -> Dialogue {
        let (mut state, mut actions, mut slots) = (State::default(), Vec::new(), Vec::new());
        state.active_intent = if self.intent.is_empty() { UNKNOWN_INTENT.into() } else { self.intent.clone() };
        if !self.intent.is_empty() {
            actions.push(Action::with(Act::InformIntent, "intent".into(), self.intent.clone(), self.intent.clone()));
        } else if self.entities.is_empty() {
            actions.push(Action::bare(Act::Other));
        }
        for entity in &self.entities {
            for Entity { slot, role, group, value, .. } in entity.labels() {
                let said = Str::new(&self.text[entity.bytes.clone()]);
                let canonical = value.clone().unwrap_or_else(|| said.clone());
                let span = Span::over(slot.clone(), code_points(&self.text, &entity.bytes));
                slots.push(Span { role: role.clone(), group: group.clone(), ..span });
                actions.push(Action::with(Act::Inform, slot.clone(), said.clone(), canonical.clone()));
                if let Some(at) = state.slot_values.0.iter().position(|(other, _)| other == slot) {
                    let forms = &mut state.slot_values.0[at].1;
                    forms.retain(|form| *form != said);
                    forms.push(said);
                    state.canonical_values.0[at].1 = canonical;
                } else {
                    state.slot_values.0.push((slot.clone(), [said].into()));
                    state.canonical_values.0.push((slot.clone(), canonical));
                }
            }
        }
        let frame = Frame { service: service.clone(), actions, slots, state: Some(state), ..Frame::default() };
        let turns = vec![Turn::new(Speaker::User, self.text.clone(), vec![frame])];
        let (language, metadata) = (self.language.clone(), self.metadata.clone());
        Dialogue { language, metadata, ..Dialogue::new(id, vec![service.clone()], turns) }
    }

    /// The sentence of `turn`, which is a user's turn of `dialogue`. Its intent is the first that the turn names.
    pub fn of_turn(dialogue: &Dialogue, turn: &Turn) -> Result<Self, String> {
        let mut sentence =
            Self { language: dialogue.language.clone(), text: turn.utterance.clone(), ..Self::default() };
        if dialogue.turns.len() == 1 {
            (sentence.id, sentence.metadata) = (Some(dialogue.dialogue_id.clone()), dialogue.metadata.clone());
        }
        for frame in &turn.frames {
            let named = frame.actions.iter().find(|action| action.act == Act::InformIntent);
            if sentence.intent.is_empty() {
                sentence.intent = named.map(Action::subject).cloned().unwrap_or_default();
                sentence.service = named_service(&frame.service);
            }
            let mut values: Vec<(&Str, (&Str, &Str))> = (frame.actions.iter())
                .flat_map(|action| action.values.iter().zip(action.canonical()).map(|value| (&action.slot, value)))
                .collect();
            for span in frame.slots.iter().filter(|span| span.start.is_some()) {
                let outside = "a span is empty or outside its text; see `dialogen validate`";
                let (bytes, Span { slot, role, group, .. }) =
                    (span.bytes(&turn.utterance).ok_or(outside)?, span.clone());
                let words = &turn.utterance[bytes.clone()];
                let at = values.iter().position(|(name, (said, _))| **name == slot && *said == words);
                let value = at.map(|at| values.remove(at).1.1.clone());
                sentence.entities.push(Entity { slot, bytes, role, group, value, also: Vec::new() });
            }
        }
        sentence.normalized()
    }
}

impl SentenceSet {
    /// One dialogue for each sentence.
    pub fn dialogues(&self) -> Vec<Dialogue> {
        let defaults = self.default_services();
        let dialogue = |(id, sentence): (Str, &Sentence)| {
            sentence.dialogue(id, sentence.service.as_ref().unwrap_or_else(|| &defaults[&sentence.intent]))
        };
        self.with_ids().map(dialogue).collect()
    }

    /// The service of each intent that has none. If they have too many intents or slots for one service, the rest go
    /// to numbered services.
    fn default_services(&self) -> HashMap<&Str, Str> {
        let mut slots: std::collections::BTreeMap<&Str, HashSet<&Str>> = Default::default();
        for sentence in self.sentences.iter().filter(|sentence| sentence.service.is_none()) {
            let labels = sentence.entities.iter().flat_map(Entity::labels);
            slots.entry(&sentence.intent).or_default().extend(labels.map(|label| &label.slot));
        }
        let (mut number, mut intents, mut taken) = (1, 0, HashSet::default());
        let service = |(intent, own): (_, HashSet<_>)| {
            if intents == MAX_SLOTS || intents > 0 && taken.union(&own).count() > MAX_SLOTS {
                (number, intents, taken) = (number + 1, 0, HashSet::default());
            }
            intents += 1;
            taken.extend(own);
            (intent, if number == 1 { DEFAULT_SERVICE.into() } else { format!("{DEFAULT_SERVICE}_{number}").into() })
        };
        slots.into_iter().map(service).collect()
    }
}
