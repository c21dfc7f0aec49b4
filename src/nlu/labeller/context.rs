//! The place of a turn in its dialogue, and the features that follow from it.

use std::collections::BTreeSet;

use super::candidate::ValueCandidate;
use crate::dialogue::record::{Action, Frame, Turn};
use crate::dialogue::{Act, Speaker};
use crate::random::{mix, mix_text};
use crate::schema::Schema;
use crate::{Str, text};

/// Only this many earlier turns are looked at, so that the time for a turn does not grow with the dialogue.
const MAX_HISTORY: usize = 60;

/// What follows a turn.
#[derive(Clone, Copy)]
pub(super) enum Next<'t> {
    Unknown,
    End,
    Turn(&'t Turn),
}

/// The words of a turn, with the labelled turns around it.
#[derive(Clone, Copy)]
pub(super) struct TurnContext<'t> {
    pub history: &'t [Turn],
    pub speaker: Speaker,
    pub text: &'t str,
    pub service: &'t Str,
    pub next: Next<'t>,
}

impl<'t> TurnContext<'t> {
    /// The frames of the recent turns, in order.
    pub fn recent_frames(&self) -> impl DoubleEndedIterator<Item = &'t Frame> + use<'t> {
        self.history[self.history.len().saturating_sub(MAX_HISTORY)..].iter().flat_map(|turn| &turn.frames)
    }

    /// The slots that the other speaker has just asked for.
    pub fn asked(&self) -> Vec<Str> {
        let actions = self.history.last().into_iter().flat_map(Turn::actions);
        actions.filter(|action| action.act == Act::Request).map(|action| action.slot.clone()).collect()
    }

    /// The active intent, and the slots that it requires and that have no value yet.
    fn task<'s>(&self, schema: &'s Schema) -> Option<(&'s Str, Vec<&'s Str>)> {
        let service = &schema.services[schema.service(self.service)?];
        let frames = self.recent_frames().filter(|frame| frame.service == service.name);
        let actions: Vec<&Action> = frames.flat_map(|frame| &frame.actions).collect();
        let start = actions.iter().rposition(|action| matches!(action.act, Act::InformIntent | Act::AffirmIntent))?;
        let named = actions[..=start].iter().rfind(|action| matches!(action.act, Act::InformIntent | Act::OfferIntent));
        let intent = &service.intents[service.intent(named?.subject())?];
        let has_value = |slot: &Str| {
            actions.iter().any(|action| action.slot == *slot && !action.values.is_empty() && !action.act.is_valueless())
        };
        let required = intent.required.iter().map(|&slot| &service.slots[slot].name);
        Some((&intent.name, required.filter(|slot| !has_value(slot)).collect()))
    }

    /// The slot that the task still needs, if the system lists several of its `known` values, as in "tea or coffee?".
    /// In a stateful service such a list is a choice between the user's own things.
    pub fn listed_slot<'s>(&self, schema: &'s Schema, known: &[ValueCandidate]) -> Option<&'s Str> {
        let is_stateless = schema.services[schema.service(self.service)?].policy.is_none();
        let (_, missing) = self.task(schema).filter(|_| is_stateless && self.speaker == Speaker::System)?;
        missing.into_iter().find(|slot| {
            let words = known.iter().filter(|value| value.slot == **slot).map(|value| &self.text[value.range.clone()]);
            let names = BTreeSet::from_iter(words.filter(|words| !words.contains(char::is_numeric)));
            names.len() > 1 && text::is_question(self.text)
        })
    }

    /// The hashes of the service, of the acts of the neighbouring turns, and of what the task still needs.
    pub fn features(&self, schema: &Schema) -> Vec<u64> {
        let mut features = BTreeSet::from([mix_text(10, self.service)]);
        let before = self.history.last().map_or(Next::End, Next::Turn);
        for (side, neighbour) in [(11, before), (12, self.next)] {
            match neighbour {
                Next::Unknown => {}
                Next::End => features.extend([side]),
                Next::Turn(turn) => features.extend(turn.actions().flat_map(|action| {
                    let act = mix(side, action.act as u64);
                    [act, mix_text(act, action.subject())]
                })),
            }
        }
        if let Some((intent, missing)) = self.task(schema) {
            features.extend([mix_text(13, intent), mix(14, missing.len().min(2) as u64)]);
            features.extend(missing.into_iter().map(|slot| mix_text(15, slot)));
        }
        features.into_iter().collect()
    }
}
