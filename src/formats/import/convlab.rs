//! Reads ConvLab-3's unified format.

use serde::Deserialize;
use serde_json::{Value, json};

use super::sgd;
use crate::dialogue::record::{self, Action, Few, Frame, NO_INTENT, Span, State};
use crate::dialogue::{Act, Speaker};
use crate::io::Source;
use crate::text::{Folded, match_key};
use crate::{Pairs, Result, Str};

#[derive(Deserialize)]
pub(super) struct Ontology {
    domains: Pairs<Domain>,
    #[serde(default)]
    state: Pairs<Pairs<Value>>,
}

#[derive(Deserialize)]
struct Domain {
    #[serde(default)]
    description: Str,
    #[serde(default)]
    slots: Pairs<Slot>,
    /// SGD's intents, which only some data sets have.
    active_intents: Option<Value>,
}

impl Domain {
    /// Whether it is a real service, and not only a domain for general acts such as `bye`.
    fn is_service(&self) -> bool {
        !self.slots.is_empty() || self.active_intents.is_some()
    }
}

#[derive(Deserialize)]
struct Slot {
    #[serde(default)]
    description: Str,
    #[serde(default)]
    is_categorical: bool,
    #[serde(default)]
    possible_values: Vec<Value>,
    /// The following keys are dialogen's extensions. So are the keys of the types below that ConvLab's format does
    /// not define.
    r#type: Option<Value>,
    compare: Option<Value>,
    column: Option<Value>,
    currency: Option<Value>,
    #[serde(default)]
    is_count: bool,
}

#[derive(Deserialize)]
pub(super) struct Dialogue {
    dialogue_id: Str,
    #[serde(default)]
    original_id: Value,
    language: Option<Str>,
    today: Option<Str>,
    #[serde(default)]
    domains: Vec<Str>,
    turns: Vec<Turn>,
}

#[derive(Deserialize)]
struct Turn {
    speaker: Speaker,
    utterance: String,
    dialogue_acts: Pairs<Vec<ForeignAct>>,
    #[serde(default)]
    state: Pairs<Pairs<Value>>,
    #[serde(default)]
    active_intent: Pairs,
    canonical_state: Option<Pairs<Pairs>>,
    #[serde(default)]
    listed_state: Pairs<Pairs<Few<Str>>>,
    #[serde(default)]
    service_call: Pairs<record::Call>,
    #[serde(default)]
    db_results: Pairs<Vec<Pairs<Value>>>,
}

#[derive(Deserialize)]
struct ForeignAct {
    intent: Str,
    #[serde(default)]
    domain: Str,
    #[serde(default)]
    slot: Str,
    value: Option<Value>,
    start: Option<usize>,
    end: Option<usize>,
    span: Option<(usize, usize)>,
    canonical_value: Option<Str>,
    copy_from: Option<Str>,
}

fn is_booking(slot: &str) -> bool {
    slot.starts_with("book")
}

/// Converts an ontology to a schema. A domain without intents gets a search over the slots of its state. It also gets
/// a booking intent if it has booking slots.
pub(super) fn ontology(source: &Source) -> Result<(Source, Ontology)> {
    let ontology: Ontology = source.json()?;
    let services = ontology.domains.0.iter().filter(|(_, domain)| domain.is_service()).map(|(name, domain)| {
        let slots = domain.slots.0.iter().filter(|(_, slot)| !slot.is_count).map(|(name, slot)| {
            json!({"name": name, "description": slot.description, "is_categorical": slot.is_categorical, "possible_values": slot.possible_values,
                "type": slot.r#type, "compare": slot.compare, "column": slot.column, "currency": slot.currency})
        });
        let stated = || ontology.state.get(name).into_iter().flat_map(|state| &state.0).map(|(slot, _)| slot.clone());
        let optional = |booking: bool| stated().filter(|slot| booking || !is_booking(slot)).map(|slot| (slot, Value::Null)).collect::<Pairs<_>>();
        let find = json!({"name": format!("find_{name}"), "description": domain.description, "optional_slots": optional(false)});
        let book = json!({"name": format!("book_{name}"), "is_transactional": true, "optional_slots": optional(true)});
        let intents = [find].into_iter().chain(stated().any(|slot| is_booking(&slot)).then_some(book)).collect();
        json!({"service_name": name, "description": domain.description, "slots": slots.collect::<Value>(), "intents": domain.active_intents.clone().unwrap_or(intents)})
    });
    Ok((Source::made(source.place.clone(), "json", services.collect::<Value>().to_string()), ontology))
}

/// Adds one act to `frame`. `known` are values in their canonical spelling. With `search`, a value that has no span
/// is looked for in `text`.
fn add(frame: &mut Frame, given: &ForeignAct, text: &str, search: bool, known: &[Str]) {
    let (act, slot) = (sgd::act(&given.intent), given.slot.clone());
    let Some(value) = given.value.as_ref().map(sgd::text).filter(|value| !value.is_empty()) else {
        return frame.actions.push(match act {
            // ConvLab has the intent in the place of the slot.
            Act::InformIntent | Act::OfferIntent if !slot.is_empty() => {
                Action::with(act, "intent".into(), slot.clone(), slot)
            }
            _ => Action { slot, ..Action::bare(act) },
        });
    };
    if !act.is_about_slots() {
        let slot = if act == Act::InformCount { "count" } else { "intent" };
        return frame.actions.push(Action::with(
            act,
            slot.into(),
            value.clone(),
            given.canonical_value.clone().unwrap_or(value),
        ));
    }
    let found: Vec<_> = Folded::new(text).find(&value).collect();
    let unmarked = || (found.len() == 1 && search).then(|| crate::text::code_points(text, &found[0]));
    let span = given
        .start
        .zip(given.end)
        .or(given.span)
        .map(|(start, end)| start..end)
        .or_else(unmarked)
        .map(|range| Span::over(slot.clone(), range));
    let said = span.as_ref().and_then(|span| span.bytes(text)).map_or(value.clone(), |range| text[range].into());
    let value = known
        .iter()
        .find(|known| match_key(known) == match_key(&value))
        .filter(|_| !known.contains(&value))
        .cloned()
        .unwrap_or(value);
    let value = given.canonical_value.clone().unwrap_or(value);
    let reference = || Span { slot: slot.clone(), copy_from: given.copy_from.clone(), ..Span::default() };
    frame.slots.extend(span.or_else(|| given.copy_from.is_some().then(reference)));
    frame.slots.sort_by_key(|span| span.start);
    match frame.actions.last_mut().filter(|last| last.act == act && last.slot == slot && act != Act::Inform) {
        Some(choice) => {
            choice.values.push(said);
            choice.canonical_values.push(value);
        }
        None => frame.actions.push(Action::with(act, slot, said, value)),
    }
}

pub(super) fn read(dialogue: Dialogue, ontology: &Ontology) -> record::Dialogue {
    let mut current_service = dialogue.domains.first().cloned().unwrap_or_default();
    let mut intents: Pairs = Pairs::default();
    let mut turns = Vec::new();
    // In dialogen's own exports every span is marked, and `original_id` is the id that translations share.
    let ours = dialogue.turns.iter().any(|turn| turn.canonical_state.is_some());
    for turn in &dialogue.turns {
        let framed = turn.canonical_state.iter().flat_map(|states| &states.0);
        let mut frames: Vec<Frame> =
            framed.map(|(service, _)| Frame { service: service.clone(), ..Frame::default() }).collect();
        for (kind, given) in
            turn.dialogue_acts.0.iter().flat_map(|(kind, acts)| acts.iter().map(move |act| (kind, act)))
        {
            if ontology.domains.get(&given.domain).is_some_and(Domain::is_service) {
                current_service = given.domain.clone();
            }
            let at = frames.iter().position(|frame| frame.service == current_service).unwrap_or(frames.len());
            frames.extend((at == frames.len()).then(|| Frame { service: current_service.clone(), ..Frame::default() }));
            let listed = ontology
                .domains
                .get(&current_service)
                .and_then(|domain| domain.slots.get(&given.slot))
                .filter(|slot| slot.is_categorical);
            let stated = turn.state.get(&current_service).and_then(|state| state.get(&given.slot));
            let known: Vec<Str> =
                listed.iter().flat_map(|slot| &slot.possible_values).chain(stated).map(sgd::text).collect();
            add(
                &mut frames[at],
                given,
                &turn.utterance,
                kind != "categorical" && !ours,
                if ours { &[] } else { &known },
            );
        }
        frames.extend(frames.is_empty().then(|| Frame { service: current_service.clone(), ..Frame::default() }));
        for frame in &mut frames {
            frame.service_call = turn.service_call.get(&frame.service).cloned();
            frame.service_results =
                turn.db_results.get(&frame.service).map(|rows| rows.iter().cloned().map(sgd::texts).collect());
            if turn.speaker == Speaker::User {
                add_state(frame, turn, ontology, &mut intents);
            }
        }
        turns.push(record::Turn::new(turn.speaker, turn.utterance.clone(), frames));
    }
    let id = if ours { sgd::text(&dialogue.original_id) } else { dialogue.dialogue_id };
    let read = record::Dialogue::new(id, sgd::services(&turns, Vec::new()), turns);
    record::Dialogue { language: dialogue.language, today: dialogue.today, ..read }
}

fn add_state(frame: &mut Frame, turn: &Turn, ontology: &Ontology, intents: &mut Pairs) {
    let service = frame.service.clone();
    let before = intents.get(&service).cloned();
    let informs =
        |test: fn(&str) -> bool| frame.actions.iter().any(|action| action.act == Act::Inform && test(&action.slot));
    if ontology.domains.get(&service).is_some_and(|domain| domain.active_intents.is_none()) {
        let verb =
            if informs(is_booking) { Some("book") } else { (before.is_none() && informs(|_| true)).then_some("find") };
        let implied =
            verb.map(|verb| Str::from(format!("{verb}_{service}"))).filter(|intent| Some(intent) != before.as_ref());
        frame.actions.splice(
            ..0,
            implied.map(|intent| Action::with(Act::InformIntent, "intent".into(), intent.clone(), intent)),
        );
    }
    let of = |act: Act| frame.actions.iter().filter(move |action| action.act == act);
    let named = of(Act::InformIntent).find_map(|action| action.values.first());
    let active_intent = turn.active_intent.get(&service).or(named).cloned().or(before).unwrap_or(NO_INTENT.into());
    intents.0.retain(|(other, _)| *other != service);
    intents.0.extend((active_intent != NO_INTENT).then(|| (service.clone(), active_intent.clone())));
    let filled =
        turn.state.get(&service).into_iter().flat_map(|state| &state.0).map(|(slot, value)| (slot, sgd::text(value)));
    frame.state = Some(State {
        active_intent,
        requested_slots: of(Act::Request).map(|action| action.slot.clone()).collect(),
        slot_values: turn.listed_state.get(&service).cloned().unwrap_or_else(|| {
            let filled = filled.filter(|(_, value)| !value.is_empty());
            filled.map(|(slot, value)| (slot.clone(), value.split('|').map(Str::from).collect())).collect()
        }),
        canonical_values: turn.canonical_state.as_ref().and_then(|all| all.get(&service)).cloned().unwrap_or_default(),
    });
}
