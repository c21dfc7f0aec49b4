//! Fills in the canonical values of a dialogue's labels, and iterates over them.

use foldhash::HashMap;

use crate::dialogue::record::{Dialogue, Few, Frame};
use crate::io::tidy;
use crate::schema::{Schema, SlotRef, is_unknown};
use crate::{Json, Pairs, Str};

/// Where in a dialogue a value occurs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ValuePosition {
    /// In an act.
    Said,
    /// In a state, a call or a goal.
    Stored,
    /// In a service result, so it has the database's spelling.
    Returned,
}

pub(super) fn slot_ref(schema: &Schema, service: &str, slot: &str) -> Option<SlotRef> {
    let service = schema.service(service)?;
    Some(SlotRef { service, slot: schema.services[service].slot(slot)? })
}

/// Visits each canonical value of the slots that the schema has, except "don't care" and unknown values.
pub(super) fn each_value(
    dialogue: &mut Dialogue,
    schema: &Schema,
    mut visit: impl FnMut(SlotRef, ValuePosition, &mut Str),
) {
    let mut one = |service: &str, slot: &str, position: ValuePosition, value: &mut Str| {
        if let Some(at) = slot_ref(schema, service, slot).filter(|_| !is_unknown(value)) {
            visit(at, position, value);
        }
    };
    for frame in dialogue.turns.iter_mut().flat_map(|turn| &mut turn.frames) {
        for action in frame.actions.iter_mut().filter(|action| action.act.is_about_slots()) {
            action
                .canonical_values
                .iter_mut()
                .for_each(|value| one(&frame.service, &action.slot, ValuePosition::Said, value));
        }
        let state = frame.state.iter_mut().map(|state| (ValuePosition::Stored, &mut state.canonical_values));
        let call = frame.service_call.iter_mut().map(|call| (ValuePosition::Stored, &mut call.parameters));
        let results = frame.service_results.iter_mut().flatten().map(|row| (ValuePosition::Returned, row));
        for (position, pairs) in state.chain(call).chain(results) {
            pairs.0.iter_mut().for_each(|(slot, value)| one(&frame.service, slot, position, value));
        }
        let mut in_json = |position: ValuePosition, json: &mut Json| {
            *json = map_fields(json, "", &mut |slot, value| one(&frame.service, slot, position, value));
        };
        for call in &mut frame.calls {
            in_json(ValuePosition::Stored, &mut call.arguments);
            in_json(ValuePosition::Returned, &mut call.result);
        }
        frame.refusal.iter_mut().for_each(|refusal| in_json(ValuePosition::Stored, &mut refusal.arguments));
    }
    for customer in dialogue.goal.iter_mut().flat_map(|goal| &mut goal.customers) {
        let visit = &mut |slot: &str, value: &mut Str| one(&customer.service, slot, ValuePosition::Returned, value);
        customer.final_state = map_fields(&customer.final_state, "", visit);
    }
    for task in dialogue.goal.iter_mut().flat_map(|goal| &mut goal.tasks) {
        for constraint in &mut task.constraints {
            constraint
                .values
                .iter_mut()
                .for_each(|value| one(&task.service, &constraint.slot, ValuePosition::Stored, value));
        }
    }
}

/// `json`, which is in the field `name`, with each text and number as `visit` changes it. In the data of a
/// stateful service, a field belongs to the slot that has its name.
fn map_fields(json: &Json, name: &str, visit: &mut dyn FnMut(&str, &mut Str)) -> Json {
    match json {
        Json::List(members) => members.iter().map(|member| map_fields(member, name, visit)).collect(),
        Json::Object(object) => {
            Json::object(object.fields().iter().map(|(name, value)| (name.clone(), map_fields(value, name, visit))))
        }
        Json::Text(_) | Json::Number(_) => {
            let mut text = json.text();
            visit(name, &mut text);
            let number = text.parse().ok().filter(|_| matches!(json, Json::Number(_)));
            number.map_or(Json::Text(text), Json::Number)
        }
        _ => json.clone(),
    }
}

/// Fills in the canonical values that acts and states lack. It also drops result fields that are not slots, because
/// those cannot be mapped.
pub(super) fn fill_canonical_values(dialogue: &mut Dialogue, schema: &Schema) {
    let mut meanings = Meanings::default();
    for frame in dialogue.turns.iter().flat_map(|turn| &turn.frames) {
        meanings.join_forms(frame);
    }
    for frame in dialogue.turns.iter_mut().flat_map(|turn| &mut turn.frames) {
        meanings.fill_actions(frame);
        meanings.fill_state(frame, schema);
        for row in frame.service_results.iter_mut().flatten() {
            row.0.retain(|(slot, _)| slot_ref(schema, &frame.service, slot).is_some());
        }
    }
    each_value(dialogue, schema, |_, _, value| *value = tidy(value));
}

/// A service, a slot, and a surface form.
type MeaningKey = [Str; 3];

/// The canonical values of the surface forms in one dialogue.
#[derive(Default)]
struct Meanings {
    /// For forms that a state lists together, the first of them.
    joined: HashMap<MeaningKey, Str>,
    /// The latest canonical value of a form in one slot. `anywhere` has the same for any slot.
    said: HashMap<MeaningKey, Str>,
    anywhere: HashMap<Str, Str>,
}

impl Meanings {
    fn join_forms(&mut self, frame: &Frame) {
        for (slot, forms) in frame.state.iter().flat_map(|state| &state.slot_values.0) {
            let key = |form: &Str| [frame.service.clone(), slot.clone(), form.clone()];
            let first = forms.iter().find_map(|form| self.joined.get(&key(form))).or(forms.first()).cloned();
            for (form, value) in forms.iter().zip(first.iter().cycle()) {
                self.joined.entry(key(form)).or_insert_with(|| value.clone());
            }
        }
    }

    fn fill_actions(&mut self, frame: &mut Frame) {
        for action in &mut frame.actions {
            let key = |words: &Str| [frame.service.clone(), action.slot.clone(), words.clone()];
            if action.canonical_values.len() != action.values.len() {
                let meant = |words: &Str| self.joined.get(&key(words)).unwrap_or(words).clone();
                action.canonical_values = action.values.iter().map(meant).collect();
            }
            for (words, value) in action.values.iter().zip(&action.canonical_values) {
                self.said.insert(key(words), value.clone());
                self.anywhere.insert(words.clone(), value.clone());
            }
        }
    }

    fn fill_state(&self, frame: &mut Frame, schema: &Schema) {
        let Some(state) = &mut frame.state else { return };
        let value = |(slot, forms): &(Str, Few<Str>)| {
            let at = slot_ref(schema, &frame.service, slot);
            let free = at.is_some_and(|at| !schema.services[at.service].slots[at.slot].categorical);
            let own = |form: &Str| self.said.get(&[frame.service.clone(), slot.clone(), form.clone()]);
            // A form that was said only for another slot was carried over from that slot.
            let said = || forms.iter().find_map(own).or_else(|| forms.iter().find_map(|form| self.anywhere.get(form)));
            let value = state.canonical_values.get(slot).or_else(|| said().filter(|_| free)).or(forms.first())?;
            Some((slot.clone(), value.clone()))
        };
        let values: Pairs = state.slot_values.0.iter().filter_map(value).collect();
        state.slot_values.0.retain(|(slot, _)| values.get(slot).is_some());
        state.canonical_values = values;
    }
}
