//! Finds the optional moves that the packs of a run can realize. The policies make no others.

use super::requirements::{Requirement, sample_item};
use crate::dialogue::{Item, TemplateKey};
use crate::nlg::compile::CompiledPack;
use crate::nlg::realize::StyledPack;
use crate::schema::{IntentKind, OptionalMoves, Schema, SlotId, Type};

/// Nobody guesses the value of a category that has more values than this.
const MAX_GUESSED: usize = 12;

impl CompiledPack {
    /// Allows in each intent of `schema` the optional moves that all `packs` can realize, in every style.
    pub(crate) fn allow_optional_moves(packs: &[Self], schema: &mut Schema) {
        for id in 0..schema.services.len() {
            let count = if schema.services[id].policy.is_none() { schema.services[id].intents.len() } else { 0 };
            for intent in 0..count {
                schema.services[id].intents[intent].plan.optional = optional_moves(packs, schema, id, intent);
            }
        }
    }
}

fn optional_moves(packs: &[CompiledPack], schema: &Schema, id: usize, intent: usize) -> OptionalMoves {
    let (service, known) = (&schema.services[id], &schema.services[id].intents[intent]);
    let can_say = |key: TemplateKey, items: Vec<Item>| {
        let requirement = Requirement::of_move(key, items);
        packs.iter().all(|compiled| {
            let mut styles = 0..compiled.styles.len().max(1);
            styles.all(|style| requirement.is_met(schema, StyledPack { compiled, style }, id, intent))
        })
    };
    if known.kind == IntentKind::Transaction {
        let can_confirm = |slot: SlotId| can_say(TemplateKey::Confirm, vec![sample_item(service, known, slot)]);
        return OptionalMoves { short_confirmation: known.parameters().all(can_confirm), ..OptionalMoves::default() };
    }
    let is_told = |slot: &SlotId| known.plan.offers.contains(slot) || known.plan.details.contains(slot);
    let price = service.price().filter(|slot| known.kind == IntentKind::Search && is_told(slot));
    let can_all = |keys: [TemplateKey; 2]| keys.into_iter().all(|key| can_say(key, Vec::new()));
    let has_verdicts = can_all([TemplateKey::RightGuess, TemplateKey::WrongGuess]);
    let can_guess = |&slot: &SlotId| match (service.slots[slot].kind, service.slots[slot].pool.listed()) {
        _ if Some(slot) == price => can_say(TemplateKey::Guess, vec![Item::request(slot)]),
        (Type::Category, values) if has_verdicts && (2..=MAX_GUESSED).contains(&values.len()) => {
            values.iter().all(|value| can_say(TemplateKey::Guess, vec![Item::new(slot, value.clone())]))
        }
        _ => false,
    };
    OptionalMoves {
        cheaper: price.filter(|_| can_all([TemplateKey::TooExpensive, TemplateKey::NoCheaper])),
        guesses: known.plan.details.iter().copied().filter(can_guess).collect(),
        short_confirmation: false,
    }
}
