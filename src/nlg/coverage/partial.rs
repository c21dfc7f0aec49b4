//! Restricts the simulator to what a partial pack can realize.

use std::collections::BTreeSet;

use super::requirements::{RequiredKey, Requirement};
use crate::nlg::compile::{CompiledPack, PLAIN, SlotKey, Subject, Template, TemplatePiece};

use crate::Str;
use crate::dialogue::{Act, Item, Speaker, TemplateKey, Turn};
use crate::nlg::realize::{StyledPack, TurnRealizer};
use crate::random::Rng;
use crate::schema::{Compare, IntentKind, Schema, SlotId, SlotRef, SlotSet, Type, ValuePool};

impl CompiledPack {
    /// The first style of address that dialogues can have.
    fn usual_style(&self) -> usize {
        self.styles.iter().position(|style| style.weight > 0.0).unwrap_or(0)
    }

    /// Fails if the pack cannot realize `turn`.
    pub fn try_turn(&self, schema: &Schema, turn: &Turn, rng: &mut Rng) -> crate::Result<()> {
        TurnRealizer::with_style(schema, self, self.usual_style()).try_turn(turn, rng)
    }

    fn meets(&self, schema: &Schema, (service, intent): (usize, usize), slot_key: SlotKey, item: Item) -> bool {
        let speaker = if slot_key == SlotKey::Answer { Speaker::System } else { Speaker::User };
        Requirement { key: RequiredKey::SlotKey(slot_key), speaker, items: vec![item] }.is_met(
            schema,
            StyledPack { compiled: self, style: self.usual_style() },
            service,
            intent,
        )
    }

    /// The service's own templates for the keys that pass `test`, including those where the key is the second of a
    /// pair.
    fn templates(&self, service: usize, test: impl Fn(TemplateKey) -> bool + Copy) -> impl Iterator<Item = &Template> {
        let scope = &self.services[service];
        let alone = TemplateKey::ALL
            .iter()
            .filter(move |&&template_key| test(template_key))
            .flat_map(|&template_key| &scope.by_key[template_key as usize]);
        alone.chain(
            scope
                .pairs
                .iter()
                .filter(move |((_, template_key), _)| test(*template_key))
                .flat_map(|(_, templates)| templates),
        )
    }

    /// Whether the user can give `value` for the slot, in a sentence of its own or in a longer one.
    fn can_tell(&self, schema: &Schema, at: SlotRef, intent: usize, value: &Str) -> bool {
        let slot = &schema.services[at.service].slots[at.slot];
        let names = |template: &Template| {
            let stated = template.when.rare.iter().flat_map(|rare| &rare.stated).find(|(slot, _)| *slot == at.slot);
            let has_form = |piece: &TemplatePiece| match *piece {
                TemplatePiece::Value(Subject::Slot(own), form)
                    if own == at.slot && form != PLAIN && slot.kind == Type::Category =>
                {
                    !self.look_up(schema, at, value).templates(form).is_empty()
                }
                _ => true,
            };
            template.slots.has(at.slot)
                && template.pieces.iter().all(has_form)
                && stated.is_none_or(|(_, only)| only == value)
        };
        let item = Item { bound: slot.compare != Compare::Equal, ..Item::new(at.slot, value.clone()) };
        self.templates(at.service, |template_key| template_key.speaker() == Speaker::User).any(names)
            || self.meets(schema, (at.service, intent), SlotKey::Tell, item)
    }

    /// Removes from the intents of `schema` the optional slots, values and questions that have no template. Returns the
    /// missing keys of each service.
    pub(crate) fn trim(&self, schema: &mut Schema) -> Vec<BTreeSet<String>> {
        (0..schema.services.len())
            .map(|service| {
                let mut lacking = BTreeSet::new();
                // The values of a stateful service come from its records, so they cannot be tried here.
                let is_stateless = schema.services[service].policy.is_none();
                (0..schema.services[service].intents.len())
                    .filter(|_| is_stateless)
                    .for_each(|intent| self.trim_intent(schema, service, intent, &mut lacking));
                lacking
            })
            .collect()
    }

    fn trim_intent(&self, schema: &mut Schema, id: usize, intent: usize, lacking: &mut BTreeSet<String>) {
        let service = &schema.services[id];
        let mut plan = service.intents[intent].plan.clone();
        let samples = |slot: SlotId| match &service.slots[slot].pool {
            ValuePool::List(values) => {
                values.iter().take(if service.slots[slot].categorical { 100 } else { 8 }).cloned().collect()
            }
            pattern => vec![pattern.draw(&mut crate::random::stream(&[]))],
        };
        let realizable = |slot: SlotId| -> Vec<Str> {
            samples(slot)
                .into_iter()
                .filter(|value| self.can_tell(schema, SlotRef { service: id, slot }, intent, value))
                .collect()
        };
        let mut keep = |kept: bool, slot: SlotId, slot_key: SlotKey| {
            lacking.extend((!kept).then(|| format!("{}.{}", service.slots[slot].name, slot_key.key())));
            kept
        };
        plan.wishes.retain(|&slot| keep(!realizable(slot).is_empty(), slot, SlotKey::Tell));
        let asked: SlotSet = self
            .templates(id, |template_key| template_key == TemplateKey::Question)
            .flat_map(|template| (0..service.slots.len()).filter(|&slot| template.slots.has(slot)))
            .collect();
        let has = |slot_key: SlotKey, slot: SlotId, value: Str| {
            self.meets(schema, (id, intent), slot_key, Item::new(slot, value))
        };
        plan.extras.retain(|&slot| samples(slot).into_iter().any(|value| has(SlotKey::Answer, slot, value)));
        // An offer leaves out a value that the system cannot say, unless a later step needs it.
        let offers = |key: TemplateKey| key.speaker() == Speaker::System && key.item_act() == Some(Act::Offer);
        let can_offer = |slot: SlotId| {
            self.templates(id, offers).any(|template| template.slots.has(slot))
                || samples(slot).into_iter().any(|value| has(SlotKey::Answer, slot, value))
        };
        let is_needed =
            |slot: SlotId| Some(slot) == plan.key || plan.next.iter().any(|&next| service.intents[next].takes(slot));
        let mut offered: Vec<SlotId> =
            plan.offers.iter().copied().filter(|&slot| is_needed(slot) || can_offer(slot)).collect();
        // If no value can be said in a sentence, the core's templates can still offer one by its name.
        let is_name = |&slot: &SlotId| matches!(service.slots[slot].kind, Type::Text | Type::Category);
        if offered.is_empty() && service.intents[intent].kind == IntentKind::Search {
            plan.key = plan.offers.iter().copied().find(is_name);
            offered.extend(plan.key);
        }
        if !offered.is_empty() {
            plan.offers.retain(|&slot| keep(offered.contains(&slot), slot, SlotKey::Answer));
        }
        plan.details.retain(|&slot| {
            keep(asked.has(slot) || has(SlotKey::Question, slot, Str::default()), slot, SlotKey::Question)
        });
        let free = plan
            .wishes
            .iter()
            .chain(&plan.needs)
            .filter(|&&slot| service.slots[slot].categorical && !service.table.has(slot));
        let pools: Vec<(SlotId, Vec<Str>)> =
            free.map(|&slot| (slot, realizable(slot))).filter(|(_, values)| !values.is_empty()).collect();
        let service = &mut schema.services[id];
        pools.into_iter().for_each(|(slot, values)| service.slots[slot].pool = ValuePool::List(values));
        service.intents[intent].plan = plan;
    }
}
