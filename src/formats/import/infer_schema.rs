//! Infers a schema from dialogues that have none.

use std::borrow::Borrow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::{Value, json};

use crate::dialogue::Act;
use crate::dialogue::record::{Dialogue, NO_INTENT, State};
use crate::io::Source;
use crate::schema::DONTCARE;
use crate::{Pairs, Place, Str};

#[derive(Default)]
struct InferredService {
    /// Whether each slot was seen with a span, and otherwise its values.
    slots: BTreeMap<Str, (bool, BTreeSet<Str>)>,
    intents: BTreeMap<Str, InferredIntent>,
}

#[derive(Default)]
struct InferredIntent {
    transactional: bool,
    given: BTreeSet<Str>,
    /// How often the intent was called, and how often with each slot.
    calls: usize,
    called_with: BTreeMap<Str, usize>,
}

/// Infers a schema in SGD's layout. A slot that never has a span is categorical. A slot that at least nine calls in
/// ten have is required.
pub(crate) fn infer_schema(dialogues: impl Iterator<Item = impl Borrow<Dialogue>>, path: &Path) -> Source {
    let mut services: BTreeMap<Str, InferredService> = BTreeMap::new();
    for dialogue in dialogues {
        let dialogue: &Dialogue = dialogue.borrow();
        let mut states: BTreeMap<&Str, &State> = BTreeMap::new();
        for frame in dialogue.turns.iter().flat_map(|turn| &turn.frames) {
            let service = services.entry(frame.service.clone()).or_default();
            for action in frame.actions.iter().filter(|action| action.act.is_about_slots() && !action.slot.is_empty()) {
                let (spanned, values) = service.slots.entry(action.slot.clone()).or_default();
                values.extend(action.canonical().iter().filter(|value| !*spanned && *value != DONTCARE).cloned());
            }
            frame.slots.iter().for_each(|span| service.slots.entry(span.slot.clone()).or_default().0 = true);
            let results = frame.service_results.iter().flatten().flat_map(|row| &row.0).map(|(slot, _)| slot);
            let stated = frame.state.iter().flat_map(|state| &state.slot_values.0).map(|(slot, _)| slot);
            results.chain(stated).for_each(|slot| _ = service.slots.entry(slot.clone()).or_default());
            let offered =
                frame.actions.iter().filter(|action| action.act == Act::OfferIntent).flat_map(|action| &action.values);
            offered.for_each(|intent| _ = service.intents.entry(intent.clone()).or_default());
            states.extend(frame.state.as_ref().map(|state| (&frame.service, state)));
            let Some(state) = states.get(&frame.service).filter(|state| state.active_intent != NO_INTENT) else {
                continue;
            };
            let intent = service.intents.entry(state.active_intent.clone()).or_default();
            let filled = state
                .slot_values
                .0
                .iter()
                .filter(|(_, forms)| forms.iter().all(|form| form != DONTCARE))
                .map(|(slot, _)| slot);
            let slots: Vec<&Str> = frame
                .service_call
                .as_ref()
                .map_or_else(|| filled.collect(), |call| call.parameters.0.iter().map(|(slot, _)| slot).collect());
            intent.given.extend(
                frame
                    .actions
                    .iter()
                    .filter(|action| action.act == Act::Inform && frame.state.is_some())
                    .map(|action| action.slot.clone()),
            );
            intent.transactional |= frame.has(Act::NotifySuccess);
            if frame.service_call.is_some()
                || frame.has(Act::NotifySuccess)
                || frame.has(Act::InformCount)
                || frame.has(Act::Offer) && !intent.transactional
            {
                intent.calls += 1;
                intent.given.extend(slots.iter().copied().cloned());
                slots.into_iter().for_each(|slot| *intent.called_with.entry(slot.clone()).or_default() += 1);
            }
        }
    }
    let written = services.iter().map(|(name, service)| {
        let slots = service.slots.iter().map(|(name, (spanned, values))| {
            let categorical = !spanned && !values.is_empty();
            json!({"name": name, "is_categorical": categorical, "possible_values": values.iter().filter(|_| categorical).collect::<Vec<_>>()})
        });
        let intents = service.intents.iter().map(|(name, intent)| {
            let given = intent.given.iter().filter(|slot| service.slots.contains_key(*slot));
            let (required, optional): (Vec<&Str>, Vec<&Str>) =
                given.partition(|slot| intent.called_with.get(*slot).is_some_and(|count| 10 * count >= 9 * intent.calls));
            let optional: Pairs<Value> = optional.into_iter().map(|slot| (slot.clone(), Value::Null)).collect();
            json!({"name": name, "is_transactional": intent.transactional, "required_slots": required, "optional_slots": optional})
        });
        json!({"service_name": name, "slots": slots.collect::<Value>(), "intents": intents.collect::<Value>()})
    });
    let place = Place { file: format!("the schema that {} shows", path.display()).into(), line: 0 };
    Source::made(place, "json", written.collect::<Value>().to_string())
}
