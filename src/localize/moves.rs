//! Turns the acts of a turn into moves that a pack can realize. It fails unless every act gets a move.

use std::sync::Arc;

use super::labels::slot_ref;
use crate::dialogue::record::{Action, Dialogue, Frame};
use crate::dialogue::{Act, Item, Move, TemplateKey};
use crate::nlu::{MoveItem, RecordedMove, TurnMoves, key_for_intent, moves_of};
use crate::schema::{Compare, DONTCARE, MAX_SLOTS, Schema, SlotRef};

/// The position of a value in a turn: the index of its frame, of its action, and of the value in the action.
pub(super) type ValueAddress = (usize, usize, usize);

/// A move, with the address of each of its values.
pub(super) struct AddressedMove {
    pub said: Move,
    pub values: Vec<ValueAddress>,
}

/// The moves of turn number `at`, which must have canonical values. See [`moves_of`] for `separate_slots`.
pub(super) fn steps(
    dialogue: &Dialogue,
    at: usize,
    schema: &Schema,
    separate_slots: bool,
) -> Result<Vec<AddressedMove>, String> {
    let turn = &dialogue.turns[at];
    if turn.actions().map(|action| action.values.len().max(1)).sum::<usize>() > MAX_SLOTS {
        return Err(format!("the turn has more than {MAX_SLOTS} acts and values"));
    }
    if let Some(frame) = turn.frames.iter().find(|frame| schema.service(&frame.service).is_none()) {
        return Err(format!("the schema has no `{}`", frame.service));
    }
    let no_wording = |action: &Action| {
        let who = format!("{:?}", turn.speaker).to_lowercase();
        let values: String = action.values.iter().map(|value| format!(" `{value}`")).collect();
        format!(
            "packs have no wording for the {who}'s {}{values}",
            format!("{} {}", action.act, action.slot).trim_end()
        )
    };
    // The record does not have all that a pack needs to write a list or a description.
    for frame in &turn.frames {
        let service = schema.service(&frame.service).map(|id| &schema.services[id]);
        let is_list = |name: &str| {
            service.is_some_and(|service| service.slot(name).is_some_and(|slot| service.slots[slot].is_list()))
        };
        let is_described = |name: &str| frame.descriptions.iter().any(|description| description.slot == name);
        let mut with_values = frame.actions.iter().filter(|action| !action.values.is_empty());
        if let Some(action) = with_values.find(|action| is_list(&action.slot) || is_described(&action.slot)) {
            return Err(no_wording(action));
        }
    }
    let TurnMoves { moves, unmatched } = moves_of(&dialogue.turns[..at], turn, schema, separate_slots);
    if let Some(&(frame, action)) = unmatched.first() {
        return Err(no_wording(&turn.frames[frame].actions[action]));
    } else if moves.is_empty() {
        return Err("the turn has no acts".into());
    }
    // A short answer would be ambiguous after more than one question.
    let previous = dialogue.turns[..at].last().into_iter().flat_map(|turn| turn.actions());
    let one_question = previous.filter(|action| action.act == Act::Request).count() == 1;
    let addressed = |recorded: RecordedMove| {
        let (frame, intent) = (&turn.frames[recorded.frame], recorded.intent.unwrap_or(0));
        let template_key = key_for_intent(recorded.template_key, &schema.services[recorded.service].intents[intent]);
        let asked = recorded.asked && one_question && matches!(template_key, TemplateKey::Answer | TemplateKey::Inform);
        let item = |known: &MoveItem| Item { asked, ..item(schema, dialogue, frame, recorded.service, known) };
        let mut said = Move::new(template_key, recorded.service, intent, recorded.items.iter().map(item).collect());
        said.refusal = frame.refusal.as_deref().filter(|_| template_key == TemplateKey::Deny).cloned().map(Arc::new);
        if let Some(action) = recorded.count.map(|action| &frame.actions[action]) {
            said.count = action.canonical()[0].parse().map_err(|_| no_wording(action))?;
        }
        let values = recorded.items.iter().filter_map(|item| Some((item.action, item.value?)));
        let values = values.chain(recorded.count.map(|action| (action, 0)));
        Ok(AddressedMove { said, values: values.map(|(action, value)| (recorded.frame, action, value)).collect() })
    };
    moves.into_iter().map(addressed).collect()
}

fn item(schema: &Schema, dialogue: &Dialogue, frame: &Frame, service: usize, item: &MoveItem) -> Item {
    let action = &frame.actions[item.action];
    let Some(value) = item.value.and_then(|at| action.canonical().get(at)) else { return Item::request(item.slot) };
    // A value that the system states about an entity is exact. A user's value may be a limit, also when it is repeated.
    let is_limit = schema.services[service].slots[item.slot].compare != Compare::Equal
        && (frame.state.is_some() || matches!(action.act, Act::Confirm | Act::NotifyFailure | Act::Request));
    let source = frame.slots.iter().filter(|span| span.slot == action.slot).find_map(|span| span.copy_from.as_ref());
    let from: Option<SlotRef> = source.and_then(|name| {
        schema.resolve(name).or_else(|| dialogue.services.iter().find_map(|service| slot_ref(schema, service, name)))
    });
    Item { bound: is_limit && value != DONTCARE, from, ..Item::new(item.slot, value.clone()) }
}
