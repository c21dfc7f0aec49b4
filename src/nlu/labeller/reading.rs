//! The labels that were read from one turn, and how sure the reader is of them.

use super::candidate::ValueCandidate;
use crate::Str;
use crate::dialogue::record::{Action, Frame, Span, Turn};
use crate::dialogue::{Act, Speaker};
use crate::schema::{DONTCARE, Service, Type};

/// Converts a lead in margins to log-odds.
const ODDS_PER_MARGIN: f32 = 2.5;
/// A person should check a turn if the reader is less sure of one of its decisions.
const MIN_CONFIDENCE: f32 = 0.8;

/// What was read from one turn.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    /// The acts and the spans, without the state. It has no acts if the words were not understood.
    pub frame: Frame,
    /// The position of the frame's service in the schema.
    pub service: usize,
    /// From 0 to 1. It is higher if the labels are more likely to be right.
    pub confidence: f32,
    /// Why a person should check the turn.
    pub doubt: Option<String>,
    /// Each range of the text that may be a value, with each slot that it may have.
    pub candidates: Vec<ValueCandidate>,
}

/// The confidence of a decision that leads its best alternative by `lead` margins.
pub(super) fn confidence_of(lead: f32) -> f32 {
    1.0 / (1.0 + (-ODDS_PER_MARGIN * lead).exp())
}

impl Reading {
    /// Records a decision with this `confidence`. If that is low, `reason` becomes part of the doubt.
    pub fn weigh(&mut self, confidence: f32, reason: impl FnOnce() -> String) {
        self.confidence *= confidence;
        if confidence < MIN_CONFIDENCE {
            self.doubt = Some(self.doubt.take().map_or_else(String::new, |earlier| earlier + "; ") + &reason());
        }
    }
}

/// Adds `action` and its `span` to `frame`. If the frame has the act and the slot already, the value joins the others.
/// Returns false, and adds nothing, if the slot can have only one value there.
pub(crate) fn add_action(
    frame: &mut Frame,
    (service, speaker): (&Service, Speaker),
    action: Action,
    span: Option<Span>,
) -> bool {
    let slot = service.slot(&action.slot).map(|slot| &service.slots[slot]);
    let lists_options = speaker == Speaker::System && matches!(action.act, Act::Select | Act::Offer | Act::Request);
    let takes_several = slot.is_some_and(|slot| slot.is_list() || lists_options && slot.kind != Type::YesNo);
    match frame.actions.iter_mut().find(|own| (own.act, &own.slot) == (action.act, &action.slot)) {
        None => frame.actions.push(action),
        Some(first) if first.canonical() == action.canonical() && slot.is_none_or(|slot| slot.per.is_none()) => {
            return true;
        }
        Some(first) if takes_several || first.values.is_empty() || action.values.is_empty() => {
            first.values.extend(action.values);
            first.canonical_values.extend(action.canonical_values);
        }
        Some(_) => return false,
    }
    frame.slots.extend(span);
    frame.slots.sort_by_key(|span| span.start);
    true
}

/// The action and the span that give `slot` the last value that the slot `source` had in `history`. `source` is written
/// as `service.slot`.
pub(crate) fn by_reference(act: Act, slot: &Str, source: &str, history: &[Turn]) -> Option<(Action, Span)> {
    let (service, name) = source.rsplit_once('.')?;
    let frames = history.iter().flat_map(|turn| &turn.frames).filter(|frame| frame.service == service);
    let has_value = |action: &&Action| action.slot == name && action.values.len() == 1 && action.values[0] != DONTCARE;
    let earlier = frames.flat_map(|frame| &frame.actions).rfind(has_value)?;
    let span = Span { slot: slot.clone(), copy_from: Some(source.into()), ..Span::default() };
    Some((Action { act, slot: slot.clone(), ..earlier.clone() }, span))
}
