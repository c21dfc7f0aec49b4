//! Learns which slots each intent offers, and builds a table for a service that has none.

mod pairs;

use std::collections::{BTreeMap, BTreeSet};

use super::learned_pack::LearnedPack;
use super::samples::ValueKind;
use super::values::{LearnedValues, draw};
use crate::dialogue::TemplateKey;
use crate::nlg::is_native;
use crate::nlu::{LabelledMove, LabelledTurn};
use crate::schema::hints::HINTS;
use crate::schema::{IntentKind, Schema, Service, SlotId};
use crate::seeds::align::is_numeric;
use crate::{Str, random};

/// A table is filled up to this many rows. It takes at most `MAX_ROWS` entities from the seeds.
const MIN_ROWS: usize = 240;
const MAX_ROWS: usize = 2000;

type Entity = BTreeMap<SlotId, Str>;

fn is_offer(turn_move: &LabelledMove) -> bool {
    matches!(turn_move.template_key, TemplateKey::Offer | TemplateKey::Another | TemplateKey::Choice)
}

pub(crate) fn learn_entities(
    turns: &[LabelledTurn],
    schema: &Schema,
    learned_values: &LearnedValues,
    learned: &mut LearnedPack,
) {
    pairs::learn_pairs(turns, schema, learned);
    for (id, service) in schema.services.iter().enumerate().filter(|(_, service)| service.policy.is_none()) {
        let mut columns = BTreeSet::new();
        let has_table = service.table.len > 0;
        for (intent, known) in
            service.intents.iter().enumerate().filter(|(_, known)| known.kind != IntentKind::Transaction)
        {
            let moves = || {
                turns
                    .iter()
                    .flat_map(|turn| &turn.moves)
                    .filter(|turn_move| turn_move.service == id && turn_move.intent == Some(intent))
            };
            let has_values = |slot: &SlotId| {
                service.slots[*slot].supplied
                    || learned_values.pools.get(&(id, *slot)).is_some_and(|pool| !pool.is_empty())
            };
            let mut offers = usual_offer(moves().filter(|turn_move| is_offer(turn_move)));
            offers.retain(|slot| has_values(slot) && known.results.contains(slot));
            // The name of the entity goes first.
            offers.retain(|&slot| {
                !known.required.contains(&slot) && known.default(slot).is_none() || service.slots[slot].categorical
            });
            offers.sort_by_key(|&slot| {
                let slot = &service.slots[slot];
                (!HINTS.name.fits(&slot.words), !slot.categorical || is_numeric(slot))
            });
            let names_things = offers.iter().any(|&slot| {
                let pool = learned_values.pools.get(&(id, slot)).into_iter().flatten();
                !known.takes(slot)
                    && !service.slots[slot].categorical
                    && pool.clone().filter(|value| !value.contains(char::is_numeric)).count() * 2 > pool.count()
            });
            let searches = names_things
                || moves().any(|turn_move| {
                    matches!(
                        turn_move.template_key,
                        TemplateKey::Count | TemplateKey::Alternatives | TemplateKey::Choice
                    )
                })
                || offers.len() > 2 && offers.iter().any(|&slot| HINTS.time.fits(&service.slots[slot].words));
            if offers.is_empty()
                || has_table
                    && offers
                        .iter()
                        .any(|&slot| !service.table.has(slot) && service.parameters.has(slot) && !known.takes(slot))
            {
                continue;
            }
            let names: Vec<&str> = offers.iter().map(|&slot| service.slots[slot].name.as_str()).collect();
            learned.data(&service.name, &format!("intents.{}.offer", known.name), Some(names.join(", ")));
            if !has_table {
                learned.data(
                    &service.name,
                    &format!("intents.{}.kind", known.name),
                    Some(if searches { "search" } else { "lookup" }),
                );
                // A required slot does not become a column, so that a search finds something for any value of it.
                let is_column = |slot: &SlotId| {
                    offers.contains(slot) || !known.required.contains(slot) && known.default(*slot).is_none()
                };
                columns.extend(known.results.iter().copied().filter(|slot| {
                    searches && learned_values.pools.contains_key(&(id, *slot)) && has_values(slot) && is_column(slot)
                }));
            }
        }
        for (number, entity) in table(service, id, &seen(turns, id), &columns, learned_values).iter().enumerate() {
            for (slot, value) in entity {
                learned.data(
                    &service.name,
                    &format!("entities.{}.{}", number + 1, service.slots[*slot].name),
                    Some(value),
                );
            }
        }
        for ((_, slot), pool) in
            learned_values.pools.range((id, 0)..(id + 1, 0)).filter(|((_, slot), _)| !columns.contains(slot))
        {
            learned.data(&service.name, &format!("slots.{}.values", service.slots[*slot].name), pool);
        }
    }
}

/// The slots that offers most often state together.
fn usual_offer<'a>(offers: impl Iterator<Item = &'a LabelledMove>) -> Vec<SlotId> {
    let mut counts: BTreeMap<BTreeSet<SlotId>, usize> = BTreeMap::new();
    for offer in offers.filter(|offer| offer.items.iter().all(|item| item.range.is_some())) {
        *counts.entry(offer.items.iter().map(|item| item.slot).collect()).or_default() += 1;
    }
    counts
        .into_iter()
        .max_by_key(|(slots, count)| (*count, std::cmp::Reverse(slots.len())))
        .map(|(slots, _)| slots.into_iter().collect())
        .unwrap_or_default()
}

/// The entities that the seeds offer, with all the values that are stated for each.
fn seen(turns: &[LabelledTurn], service: usize) -> Vec<Entity> {
    let mut entities: Vec<Entity> = Vec::new();
    for dialogue in turns.chunk_by(|a, b| a.dialogue == b.dialogue) {
        let (mut wanted, first) = (Entity::new(), entities.len());
        for turn_move in dialogue.iter().flat_map(|turn| &turn.moves).filter(|turn_move| turn_move.service == service) {
            let stated = turn_move
                .items
                .iter()
                .filter(|item| item.has_value() && (item.range.is_some() || !is_offer(turn_move)));
            let stated = stated.map(|item| (item.slot, item.value.clone().unwrap_or_else(|| item.said.clone())));
            match turn_move.template_key {
                TemplateKey::Choice => {
                    entities.extend(stated.map(|cell| wanted.clone().into_iter().chain([cell]).collect()))
                }
                TemplateKey::Offer | TemplateKey::Another => {
                    entities.push(wanted.clone().into_iter().chain(stated).collect())
                }
                TemplateKey::Inform => entities[first..]
                    .last_mut()
                    .into_iter()
                    .zip([stated])
                    .for_each(|(entity, stated)| entity.extend(stated)),
                template_key if template_key.speaker() == crate::dialogue::Speaker::User => wanted.extend(stated),
                _ => {}
            }
        }
    }
    entities.truncate(MAX_ROWS);
    entities
}

/// Builds a table from the seeds' entities, with missing cells filled in, and from further rows with random values.
/// Each copy keeps the name and the categories of its entity. They belong together, and a template that states several
/// categories may fit only those values.
fn table(
    service: &Service,
    id: usize,
    seen: &[Entity],
    columns: &BTreeSet<SlotId>,
    learned_values: &LearnedValues,
) -> Vec<Entity> {
    let rng = &mut random::stream(&[random::mix_text(0, &service.name)]);
    let pools: BTreeMap<SlotId, BTreeSet<&Str>> =
        columns.iter().map(|&slot| (slot, learned_values.pools[&(id, slot)].iter().collect())).collect();
    let largest = pools.values().map(BTreeSet::len).max().unwrap_or(0);
    let rows =
        seen.iter().cycle().take(seen.len().max(MIN_ROWS.min(8 * largest))).enumerate().map(|(number, entity)| {
            let mut cell = |slot: SlotId| {
                let known = &service.slots[slot];
                let is_named = HINTS.name.fits(&known.words) && ValueKind::of(service, known).is_none();
                let is_kept = number < seen.len() || is_named || known.categorical;
                let own = entity.get(&slot).filter(|value| is_kept && pools[&slot].contains(value));
                Some((slot, own.cloned().or_else(|| draw(learned_values, (id, slot), rng))?))
            };
            columns.iter().filter_map(|&slot| cell(slot)).collect()
        });
    rows.collect()
}

/// If no template for a service's offers was learned, removes from them the details that have no words of their own.
/// Otherwise no offer could be said, and the whole intent would be left out.
pub(crate) fn shorten_offers(schema: &Schema, learned: &mut LearnedPack) {
    let keys: BTreeSet<(Option<Str>, Str)> =
        learned.pack.rows.iter().map(|row| (row.service.clone(), row.key.clone())).collect();
    let language = learned.pack.language.clone();
    let is_offer_list = |key: &str| key.starts_with("data.intents.") && key.ends_with(".offer");
    for row in learned.pack.rows.iter_mut().filter(|row| is_offer_list(&row.key)) {
        let has = |key: &str| keys.contains(&(row.service.clone(), key.into()));
        let service = row.service.as_ref().and_then(|name| schema.service(name)).map(|id| &schema.services[id]);
        // A service in the pack's language has derived words for every slot.
        if service.is_none_or(|it| is_native(it, &language)) || has(TemplateKey::Offer.key()) || has("system.result") {
            continue;
        }
        let has_words =
            |slot: &str| ["phrase", "answer", "label"].iter().any(|key| has(&format!("slots.{slot}.{key}")));
        // The core can offer an entity by its name alone.
        let is_name =
            |name: &str| service.and_then(|it| Some(&it.slots[it.slot(name)?])).is_some_and(|slot| !slot.categorical);
        let kept = row.text.split(", ").enumerate().filter(|(at, slot)| *at == 0 && is_name(slot) || has_words(slot));
        let kept: Vec<&str> = kept.map(|(_, slot)| slot).collect();
        if !kept.is_empty() {
            row.text = kept.join(", ");
        }
    }
}
