//! Adds acts to the frames of MultiWOZ 2.2. It has SGD's layout, but every turn has a frame for every service, and
//! the acts are in a separate file.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use super::sgd;
use crate::Str;
use crate::dialogue::record::{Action, Dialogue, Frame, NO_INTENT, Span, State, Turn};
use crate::dialogue::{Act, Speaker};
use crate::schema::DONTCARE;

/// `dialog_acts.json`: by dialogue and turn.
pub(super) type Acts = HashMap<Str, HashMap<Str, TurnActs>>;

#[derive(Deserialize)]
pub(super) struct TurnActs {
    /// By `Domain-Act`: slots and values.
    dialog_act: BTreeMap<Str, Vec<(Str, Str)>>,
    /// The act, slot, value, start and end.
    #[serde(default)]
    span_info: Vec<(Str, Str, Str, usize, usize)>,
}

/// Gives acts to a dialogue that has none. The frames of services that a turn is not about stay only with `keep_idle`.
pub(super) fn complete(mut dialogue: Dialogue, acts: &Acts, keep_idle: bool) -> Dialogue {
    if dialogue.turns.iter().any(|turn| turn.actions().next().is_some()) {
        return dialogue;
    }
    let mut states: HashMap<Str, State> = HashMap::new();
    let mut current_service = dialogue.services.first().cloned().unwrap_or_default();
    for (at, turn) in dialogue.turns.iter_mut().enumerate() {
        for frame in &mut turn.frames {
            if let Some(state) = frame.state.clone() {
                infer(frame, &turn.utterance, &states.remove(&frame.service).unwrap_or_default(), &state);
                states.insert(frame.service.clone(), state);
            }
        }
        let active = |frame: &&Frame| frame.state.as_ref().is_some_and(|state| state.active_intent != NO_INTENT);
        let frame_with_acts =
            turn.frames.iter().find(|frame| !frame.actions.is_empty()).or(turn.frames.iter().find(active));
        current_service = frame_with_acts.map_or(current_service, |frame| frame.service.clone());
        if let Some(given) = acts.get(&dialogue.dialogue_id).and_then(|turns| turns.get(at.to_string().as_str())) {
            add(turn, given, &current_service);
        }
        turn.frames.retain(|frame| {
            keep_idle || !frame.actions.is_empty() || !frame.slots.is_empty() || frame.service == current_service
        });
    }
    dialogue.services = sgd::services(&dialogue.turns, Vec::new());
    dialogue
}

/// Adds to `frame` the acts that change the state `before` into the state `after`.
pub(super) fn infer(frame: &mut Frame, text: &str, before: &State, after: &State) {
    if after.active_intent != before.active_intent && after.active_intent != NO_INTENT {
        frame.actions.push(Action::with(
            Act::InformIntent,
            "intent".into(),
            after.active_intent.clone(),
            after.active_intent.clone(),
        ));
    }
    for (slot, forms) in &after.slot_values.0 {
        let known = before.slot_values.get(slot).is_some_and(|old| old.iter().any(|form| forms.contains(form)));
        let said = frame
            .slots
            .iter()
            .filter(|span| span.slot == *slot)
            .find_map(|span| span.bytes(text))
            .map(|range| &text[range]);
        if let Some(value) = forms.first().filter(|_| !known || said.is_some()) {
            frame.actions.push(Action::with(
                Act::Inform,
                slot.clone(),
                said.map_or(value.clone(), Str::from),
                value.clone(),
            ));
        }
    }
    frame
        .actions
        .extend(after.requested_slots.iter().map(|slot| Action { slot: slot.clone(), ..Action::bare(Act::Request) }));
}

fn add(turn: &mut Turn, given: &TurnActs, current_service: &Str) {
    for (name, pairs) in &given.dialog_act {
        let (domain, act) = name.split_once('-').unwrap_or(("", name));
        let (domain, act) = (domain.to_lowercase(), sgd::act(act));
        // A user's values and questions are in the state already.
        if turn.speaker == Speaker::User && matches!(act, Act::Inform | Act::Request) {
            continue;
        }
        let act = if domain == "booking" && act == Act::Inform { Act::OfferIntent } else { act };
        let service: Str =
            if matches!(domain.as_str(), "general" | "booking" | "") { current_service.clone() } else { domain.into() };
        let at = turn.frames.iter().position(|frame| frame.service == service).unwrap_or(turn.frames.len());
        turn.frames.extend((at == turn.frames.len()).then(|| Frame { service: service.clone(), ..Frame::default() }));
        let frame = &mut turn.frames[at];
        let intent: Str = format!("book_{service}").into();
        match act {
            Act::OfferIntent => frame.actions.push(Action::with(act, "intent".into(), intent.clone(), intent)),
            Act::Inform | Act::Offer | Act::Select | Act::Request => {}
            _ => frame.actions.push(Action::bare(act)),
        }
        for (short, value) in pairs.iter().filter(|(slot, _)| slot != "none") {
            let slot: Str = format!("{service}-{short}").into();
            let valued = if matches!(act, Act::Offer | Act::Select | Act::NotifyFailure) { act } else { Act::Inform };
            frame.actions.push(match (act, short.as_str()) {
                (Act::Request, _) => Action { slot: slot.clone(), ..Action::bare(act) },
                (_, "choice") => Action::with(Act::InformCount, "count".into(), value.clone(), value.clone()),
                _ => Action::with(valued, slot.clone(), value.clone(), value.clone()),
            });
            let spans =
                given.span_info.iter().filter(|(of, named, said, ..)| (of, named, said) == (name, short, value));
            for span in spans
                .filter(|_| short != "choice" && value != DONTCARE)
                .map(|&(.., start, end)| Span::over(slot.clone(), start..end))
            {
                frame.slots.extend((!frame.slots.contains(&span)).then_some(span));
            }
        }
    }
}
