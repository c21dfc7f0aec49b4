//! Reads the layout of M2M's Sim-R and Sim-M, whose spans count tokens.

use serde::Deserialize;

use super::{multiwoz, sgd};
use crate::Str;
use crate::dialogue::record::{self, Action, Frame, NO_INTENT, Span, State};
use crate::dialogue::{Act, Speaker};

#[derive(Deserialize)]
pub(super) struct Dialogue {
    dialogue_id: Str,
    turns: Vec<Exchange>,
}

/// What the system says, and the user's reply.
#[derive(Deserialize)]
struct Exchange {
    system_utterance: Option<Utterance>,
    #[serde(default)]
    system_acts: Vec<ForeignAct>,
    user_utterance: Utterance,
    #[serde(default)]
    user_acts: Vec<ForeignAct>,
    #[serde(default)]
    user_intents: Vec<Str>,
    #[serde(default)]
    dialogue_state: Vec<Filled>,
}

#[derive(Deserialize)]
struct Utterance {
    text: String,
    #[serde(default)]
    tokens: Vec<String>,
    #[serde(default)]
    slots: Vec<Span>,
}

#[derive(Deserialize)]
struct ForeignAct {
    #[serde(rename = "type")]
    kind: Str,
    #[serde(default)]
    slot: Str,
    value: Option<Str>,
}

#[derive(Deserialize)]
struct Filled {
    slot: Str,
    value: Str,
}

impl Utterance {
    fn frame(&self, service: &Str) -> Frame {
        let mut from = 0;
        let place = |token: &String| {
            let start = from + self.text[from..].find(token.as_str())?;
            from = start + token.len();
            Some(start..from)
        };
        let tokens: Vec<_> = self.tokens.iter().map(place).collect();
        let span = |span: &Span| {
            let (first, last) =
                (tokens.get(span.start?)?.as_ref()?, tokens.get(span.exclusive_end?.checked_sub(1)?)?.as_ref()?);
            (first.start < last.end)
                .then(|| Span::over(span.slot.clone(), crate::text::code_points(&self.text, &(first.start..last.end))))
        };
        Frame { service: service.clone(), slots: self.slots.iter().filter_map(span).collect(), ..Frame::default() }
    }
}

fn add_system_act(frame: &mut Frame, given: &ForeignAct) {
    let act = match sgd::act(&given.kind) {
        // The system's NEGATE says that a value is unavailable.
        Act::Negate => Act::NotifyFailure,
        act => act,
    };
    if act == Act::NotifySuccess && !frame.has(act) {
        frame.actions.push(Action::bare(act));
    }
    match (act, &given.value, frame.actions.last_mut().filter(|last| last.act == act && last.slot == given.slot)) {
        (Act::Select, Some(value), Some(choice)) => {
            choice.values.push(value.clone());
            choice.canonical_values.push(value.clone());
        }
        (Act::NotifySuccess, Some(value), _) => {
            frame.actions.push(Action::with(Act::Inform, given.slot.clone(), value.clone(), value.clone()))
        }
        (Act::NotifySuccess, None, _) => {}
        (_, Some(value), _) => frame.actions.push(Action::with(act, given.slot.clone(), value.clone(), value.clone())),
        (_, None, _) => frame.actions.push(Action { slot: given.slot.clone(), ..Action::bare(act) }),
    }
}

pub(super) fn read(dialogue: Dialogue) -> record::Dialogue {
    let named = dialogue.dialogue_id.rsplit_once('_').map_or("service", |(service, _)| service);
    let (service, mut turns): (Str, _) = (named.replace('.', "_").into(), Vec::new());
    let mut state = State { active_intent: NO_INTENT.into(), ..State::default() };
    for exchange in &dialogue.turns {
        if let Some(said) = &exchange.system_utterance {
            let mut frame = said.frame(&service);
            exchange.system_acts.iter().for_each(|act| add_system_act(&mut frame, act));
            turns.push(record::Turn::new(Speaker::System, said.text.clone(), vec![frame]));
        }
        let (text, mut frame) = (&exchange.user_utterance.text, exchange.user_utterance.frame(&service));
        let acts = exchange.user_acts.iter().map(|act| (sgd::act(&act.kind), act));
        let after = State {
            active_intent: exchange.user_intents.last().unwrap_or(&state.active_intent).clone(),
            requested_slots: acts
                .clone()
                .filter(|(act, _)| *act == Act::Request)
                .map(|(_, act)| act.slot.clone())
                .collect(),
            slot_values: exchange
                .dialogue_state
                .iter()
                .map(|filled| (filled.slot.clone(), [filled.value.clone()].into()))
                .collect(),
            ..State::default()
        };
        multiwoz::infer(&mut frame, text, &state, &after);
        let agrees = acts.clone().any(|(act, _)| act == Act::Affirm);
        let marked: Vec<Str> = frame.slots.iter().map(|span| span.slot.clone()).collect();
        frame.actions.retain(|action| action.act != Act::Inform || !agrees || marked.contains(&action.slot));
        for (act, _) in acts.filter(|(act, _)| !matches!(act, Act::Inform | Act::Request)) {
            frame.actions.extend((!frame.has(act)).then(|| Action::bare(act)));
        }
        state = after;
        frame.state = Some(state.clone());
        turns.push(record::Turn::new(Speaker::User, text.clone(), vec![frame]));
    }
    record::Dialogue::new(dialogue.dialogue_id, vec![service], turns)
}
