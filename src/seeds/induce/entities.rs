//! Learns what each intent offers, and a table for a service that has none.

use std::collections::{BTreeMap, BTreeSet};

use super::learned_pack::LearnedPack;
use super::values::{LearnedValues, draw};
use crate::dialogue::TemplateKey;
use crate::nlu::{LabelledMove, LabelledTurn};
use crate::schema::hints::HINTS;
use crate::schema::{IntentKind, Schema, Service, SlotId};
use crate::seeds::align::is_numeric;
use crate::{Str, random};

/// A table gets at least this many rows, and at most this many of the seeds' own.
const MIN_ROWS: usize = 240;
const MAX_ROWS: usize = 2000;

type Entity = BTreeMap<SlotId, Str>;

fn is_offer(said: &LabelledMove) -> bool {
    matches!(said.template_key, TemplateKey::Offer | TemplateKey::Another | TemplateKey::Choice)
}

pub(crate) fn learn_entities(lines: &[LabelledTurn], schema: &Schema, stock: &LearnedValues, lesson: &mut LearnedPack) {
    for (id, service) in schema.services.iter().enumerate() {
        let mut columns = BTreeSet::new();
        let has_table = service.table.len > 0;
        for (intent, known) in
            service.intents.iter().enumerate().filter(|(_, known)| known.kind != IntentKind::Transaction)
        {
            let moves = || {
                lines
                    .iter()
                    .flat_map(|line| &line.moves)
                    .filter(|said| said.service == id && said.intent == Some(intent))
            };
            let has_values = |slot: &SlotId| {
                service.slots[*slot].supplied || stock.pools.get(&(id, *slot)).is_some_and(|pool| !pool.is_empty())
            };
            let mut offers = usual_offer(moves().filter(|said| is_offer(said)));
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
                let pool = stock.pools.get(&(id, slot)).into_iter().flatten();
                !known.takes(slot)
                    && !service.slots[slot].categorical
                    && pool.clone().filter(|value| !value.contains(char::is_numeric)).count() * 2 > pool.count()
            });
            let searches = names_things
                || moves().any(|said| {
                    matches!(said.template_key, TemplateKey::Count | TemplateKey::Alternatives | TemplateKey::Choice)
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
            lesson.data(&service.name, &format!("intents.{}.offer", known.name), Some(names.join(", ")));
            if !has_table {
                lesson.data(
                    &service.name,
                    &format!("intents.{}.kind", known.name),
                    Some(if searches { "search" } else { "lookup" }),
                );
                // What the user must give anyway does not filter, so that any such wish finds something.
                let is_column = |slot: &SlotId| {
                    offers.contains(slot) || !known.required.contains(slot) && known.default(*slot).is_none()
                };
                columns.extend(known.results.iter().copied().filter(|slot| {
                    searches && stock.pools.contains_key(&(id, *slot)) && has_values(slot) && is_column(slot)
                }));
            }
        }
        for (number, entity) in table(service, id, &seen(lines, id), &columns, stock).iter().enumerate() {
            for (slot, value) in entity {
                lesson.data(
                    &service.name,
                    &format!("entities.{}.{}", number + 1, service.slots[*slot].name),
                    Some(value),
                );
            }
        }
        for ((_, slot), pool) in
            stock.pools.range((id, 0)..(id + 1, 0)).filter(|((_, slot), _)| !columns.contains(slot))
        {
            lesson.data(&service.name, &format!("slots.{}.values", service.slots[*slot].name), pool);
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

/// The entities that the seeds offer, with all that is told of each.
fn seen(lines: &[LabelledTurn], service: usize) -> Vec<Entity> {
    let mut entities: Vec<Entity> = Vec::new();
    for dialogue in lines.chunk_by(|a, b| a.dialogue == b.dialogue) {
        let (mut wanted, first) = (Entity::new(), entities.len());
        for said in dialogue.iter().flat_map(|line| &line.moves).filter(|said| said.service == service) {
            let told = said.items.iter().filter(|item| item.has_value() && (item.range.is_some() || !is_offer(said)));
            let told = told.map(|item| (item.slot, item.value.clone().unwrap_or_else(|| item.said.clone())));
            match said.template_key {
                TemplateKey::Choice => {
                    entities.extend(told.map(|cell| wanted.clone().into_iter().chain([cell]).collect()))
                }
                TemplateKey::Offer | TemplateKey::Another => {
                    entities.push(wanted.clone().into_iter().chain(told).collect())
                }
                TemplateKey::Inform => {
                    entities[first..].last_mut().into_iter().zip([told]).for_each(|(entity, told)| entity.extend(told))
                }
                template_key if template_key.speaker() == crate::dialogue::Speaker::User => wanted.extend(told),
                _ => {}
            }
        }
    }
    entities.truncate(MAX_ROWS);
    entities
}

/// The seeds' entities with their gaps filled, and then more, whose values are drawn anew. Counts keep
/// their company, for a wording that states several is used only with those.
fn table(
    service: &Service,
    id: usize,
    seen: &[Entity],
    columns: &BTreeSet<SlotId>,
    stock: &LearnedValues,
) -> Vec<Entity> {
    let rng = &mut random::stream(&[random::mix_text(0, &service.name)]);
    let pools: BTreeMap<SlotId, BTreeSet<&Str>> =
        columns.iter().map(|&slot| (slot, stock.pools[&(id, slot)].iter().collect())).collect();
    let largest = pools.values().map(BTreeSet::len).max().unwrap_or(0);
    let rows =
        seen.iter().cycle().take(seen.len().max(MIN_ROWS.min(8 * largest))).enumerate().map(|(number, entity)| {
            let mut cell = |slot: SlotId| {
                let own = entity.get(&slot).filter(|value| {
                    pools[&slot].contains(value) && (number < seen.len() || is_numeric(&service.slots[slot]))
                });
                Some((slot, own.cloned().or_else(|| draw(stock, (id, slot), rng))?))
            };
            columns.iter().filter_map(|&slot| cell(slot)).collect()
        });
    rows.collect()
}
