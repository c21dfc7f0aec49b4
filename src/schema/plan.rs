//! Infers the structure of a dialogue about each intent, where the schema does not state it.

use foldhash::HashSet;
use jiff::civil::Date;

use super::build::{listed, slot_ids};
use super::hints::{HINTS, words};
use super::slot_set::SlotId;
use super::spec::{IntentSpec, ServiceSpec};
use super::value::{self, Compare, Type};
use super::{Intent, IntentKind, Order, Service, SlotRef, results};
use crate::Result;
use crate::error::suggest;

/// The number of rows that are sampled to see how a column varies.
const SAMPLE: usize = 20_000;

/// Fills in the plan of each intent. With `partial`, an intent that lacks data is marked as unusable instead of
/// causing an error.
pub(super) fn plan(id: usize, service: &mut Service, spec: &ServiceSpec, today: Date, partial: bool) -> Result<()> {
    let fail_unless_partial = |intent: &mut Intent, outcome: Result<()>| {
        intent.plan.unusable |= outcome.is_err();
        outcome.or_else(|error| if partial { Ok(()) } else { Err(error) })
    };
    let confirm_all = spec.confirm_all;
    let specs: Vec<&IntentSpec> = spec.intents.0.iter().map(|(_, spec)| spec).collect();
    for (at, spec) in specs.iter().enumerate() {
        let mut intent = service.intents[at].clone();
        if spec.results.is_none() {
            intent.results = results::candidates(service, &intent, &specs);
        }
        intent.kind = spec.kind.unwrap_or_else(|| infer_kind(service, &intent));
        if spec.results.is_none() {
            intent.results = results::without_others(service, at, &intent, &specs);
        }
        // A result slot that another intent takes as a parameter is normally given by the user. The call supplies it
        // only if the results were chosen on purpose: they do not list every slot, and no seeds must fill them in.
        let selective = !partial && intent.results.len() < service.slots.len();
        let is_drawn = |&slot: &SlotId| {
            let known = &service.slots[slot];
            !service.table.has(slot)
                && !intent.takes(slot)
                && !known.pool.is_empty()
                && (!service.parameters.has(slot) || selective || known.kind == Type::Identifier)
        };
        intent.plan.drawn = intent.results.iter().copied().filter(is_drawn).collect();
        if intent.kind == IntentKind::Search && !intent.results.iter().any(|&slot| service.table.has(slot)) {
            let error = spec.place.error(format!(
                "the search `{}` has no table to search; give `{}` a `table` or use --db, or make it a lookup",
                intent.name, service.name
            ));
            fail_unless_partial(&mut intent, Err(error))?;
        }
        service.intents[at] = intent;
    }
    for (at, spec) in specs.iter().enumerate() {
        let mut intent = service.intents[at].clone();
        set_needs(service, &mut intent);
        intent.plan.unusable |= intent.plan.needs.iter().any(|&slot| service.slots[slot].pool.is_empty());
        intent.plan.standalone = spec.standalone.unwrap_or(true);
        intent.plan.confirms_all = spec.confirm_all.or(confirm_all).unwrap_or(false);
        intent.plan.cancels = intent.kind == IntentKind::Transaction && HINTS.cancels.fits(&words(&intent.name));
        service.intents[at] = intent;
    }
    for (at, spec) in specs.iter().enumerate() {
        let unknown = |name: &str| {
            spec.place.error(format!(
                "there is no other intent `{name}`; {}",
                suggest(name, service.intents.iter().map(|intent| &intent.name))
            ))
        };
        let stated: Result<Vec<usize>> = listed(&spec.next)
            .map(|name| service.intent(name).filter(|&next| next != at).ok_or_else(|| unknown(name)))
            .collect();
        let mut intent = service.intents[at].clone();
        intent.plan.next = if spec.next.is_some() { stated? } else { infer_next(service, at) };
        intent.plan.next.retain(|_| intent.kind != IntentKind::Transaction);
        service.intents[at] = intent;
    }
    for (at, spec) in specs.iter().enumerate() {
        let mut intent = service.intents[at].clone();
        let offers = set_offers(service, &mut intent, spec);
        pass_on(id, service, at, &mut intent);
        fail_unless_partial(&mut intent, offers)?;
        service.intents[at] = intent;
    }
    for (at, spec) in specs.iter().enumerate() {
        let mut intent = service.intents[at].clone();
        set_entity_rules(id, service, at, &mut intent, spec);
        intent.plan.rows = usable_rows(id, service, &intent, today);
        if intent.plan.rows.is_empty()
            && (intent.plan.needs_row || intent.plan.needs.iter().any(|&slot| service.table.has(slot)))
        {
            let names: Vec<&str> = intent
                .plan
                .needs
                .iter()
                .chain(&intent.plan.offers)
                .map(|&slot| service.slots[slot].name.as_str())
                .collect();
            let error = spec.place.error(format!(
                "no row of the table can serve `{}`; add rows that have all of {}",
                intent.name,
                names.join(", ")
            ));
            fail_unless_partial(&mut intent, Err(error))?;
        }
        service.intents[at] = intent;
    }
    if !service.intents.iter().any(|intent| intent.plan.standalone) {
        return Err(spec
            .place
            .error(format!("no intent of `{}` can start a task; remove a `standalone: false`", service.name)));
    }
    Ok(())
}

/// Among the rows that have values for `known`: the number of distinct combinations of `slots`, and the number of
/// rows.
fn combinations(service: &Service, slots: &[SlotId], known: &[SlotId]) -> (usize, usize) {
    let rows = (0..service.table.len.min(SAMPLE) as u32).filter(|&row| service.table.knows(row, known));
    let identities: Vec<u64> = rows.map(|row| service.table.identity(row, slots)).collect();
    (identities.iter().collect::<HashSet<_>>().len(), identities.len())
}

/// An intent is a lookup if it has no table, returns only quantities, or has one row for each combination of its
/// required slots. Otherwise it is a search.
fn infer_kind(service: &Service, intent: &Intent) -> IntentKind {
    let columns: Vec<SlotId> = intent
        .results
        .iter()
        .copied()
        .filter(|&slot| service.table.has(slot) && !intent.required.contains(&slot))
        .collect();
    let returns_entities = columns.iter().any(|&slot| match service.slots[slot].kind {
        Type::Text | Type::Identifier => true,
        Type::Time | Type::Date => !intent.takes(slot),
        _ => false,
    });
    let (distinct, rows) = combinations(service, &intent.required, &intent.required);
    let named = columns.iter().any(|&slot| HINTS.name.fits(&service.slots[slot].words));
    let by_code = intent.required.iter().any(|&slot| service.slots[slot].kind == Type::Identifier);
    if !returns_entities || distinct == rows && (by_code || !named) { IntentKind::Lookup } else { IntentKind::Search }
}

/// Sets the slots that the system asks for. Some schemas mark no slot as required, but a journey still needs an
/// origin, a destination and a day, and a booking needs its details.
fn set_needs(service: &Service, intent: &mut Intent) {
    let optional: Vec<SlotId> = intent
        .optional
        .iter()
        .filter(|(slot, default)| default.is_none() && !service.slots[*slot].pool.is_empty())
        .map(|(slot, _)| *slot)
        .collect();
    let transaction = intent.kind == IntentKind::Transaction;
    let (table, slots) = (&service.table, &service.slots);
    let route = |&slot: &SlotId| slots[slot].relations.iter().any(|relation| relation.order == Order::Differs);
    let day = |&slot: &SlotId| {
        slots[slot].kind == Type::Date
            || slots[slot].pool.listed().first().is_some_and(|value| HINTS.weekdays.contains(&value.to_lowercase()))
    };
    let mut needs = intent.required.clone();
    if needs.is_empty() && (transaction || optional.iter().any(route)) {
        let journey = |slot: &SlotId| optional.iter().any(route) && (route(slot) || day(slot));
        // If two times are ordered, such as departure and arrival, only the first is needed.
        let second = |&slot: &SlotId| {
            slots[slot].kind == Type::Time
                && slots[slot].relations.iter().any(|relation| matches!(relation.order, Order::After(_)))
        };
        needs
            .extend(optional.iter().filter(|slot| journey(slot) || transaction && !table.has(**slot) && !second(slot)));
    }
    let for_booking = |slot: SlotId| {
        intent.required.is_empty()
            && !table.has(slot)
            && service.intents.iter().any(|other| other.kind == IntentKind::Transaction && other.takes(slot))
    };
    let wanted =
        |&slot: &SlotId| !needs.contains(&slot) && !slots[slot].pool.is_empty() && (transaction || !for_booking(slot));
    intent.plan.wishes = intent.parameters().filter(wanted).collect();
    intent.plan.needs = needs;
}

fn creates(intent: &Intent) -> bool {
    intent.kind == IntentKind::Transaction && HINTS.creates.fits(&words(&intent.name))
}

/// Infers which intents may follow intent `at`. A search or lookup leads to the intents that need its results. Among
/// several transactions, it leads to those that share the most parameters with it. If no intent needs its results, it
/// leads to the related transactions that follow no other intent.
fn infer_next(service: &Service, at: usize) -> Vec<usize> {
    let transaction = |other: usize| service.intents[other].kind == IntentKind::Transaction;
    let feeds = |from: usize, to: usize| {
        let (search, next) = (&service.intents[from], &service.intents[to]);
        let columns = || next.plan.needs.iter().copied().filter(|&slot| service.table.has(slot));
        let found = |slot: SlotId| search.results.contains(&slot) && !search.plan.needs.contains(&slot);
        let names = |slot: SlotId| {
            found(slot) && !search.takes(slot) && matches!(service.slots[slot].kind, Type::Text | Type::Identifier)
        };
        let supplies = |&slot: &SlotId| {
            let answers = search.kind == IntentKind::Lookup && search.results.contains(&slot) && !search.takes(slot);
            let identifies = service.slots[slot].kind == Type::Identifier && names(slot);
            search.plan.drawn.has(slot)
                || service.table.has(slot)
                    && if creates(next) { identifies } else { answers && (transaction(to) || names(slot)) }
        };
        from != to && !transaction(from) && next.plan.needs.iter().any(supplies)
            || search.kind == IntentKind::Search
                && from != to
                && !creates(next)
                && match next.kind {
                    IntentKind::Transaction if next.required.is_empty() => {
                        next.parameters().any(|slot| service.table.has(slot))
                    }
                    IntentKind::Transaction => {
                        columns().any(found) && columns().all(|slot| found(slot) || search.takes(slot))
                    }
                    _ => columns().any(names),
                }
    };
    let all = || 0..service.intents.len();
    let shared =
        |to: usize| service.intents[at].plan.needs.iter().filter(|&&slot| service.intents[to].takes(slot)).count();
    let most = all().filter(|&to| transaction(to) && feeds(at, to)).map(shared).max();
    let fed: Vec<usize> = all().filter(|&to| feeds(at, to) && (!transaction(to) || Some(shared(to)) == most)).collect();
    if !fed.is_empty() {
        return fed;
    }
    let related = |to: usize| shared(to) > 0 || service.intents.len() == 2;
    all().filter(|&to| transaction(to) && related(to) && !all().any(|from| feeds(from, to))).collect()
}

fn set_offers(service: &Service, intent: &mut Intent, spec: &IntentSpec) -> Result<()> {
    let (table, slots) = (&service.table, &service.slots);
    let given = |slot: SlotId| intent.plan.needs.contains(&slot) || intent.default(slot).is_some();
    let known = |slot: SlotId| table.has(slot) || intent.plan.drawn.has(slot);
    let party = |slot: SlotId| service.parameters.has(slot) && slots[slot].is_party();
    let reportable: Vec<SlotId> =
        intent.results.iter().copied().filter(|&slot| known(slot) && !given(slot) && !party(slot)).collect();
    let contact = |slot: SlotId| HINTS.contact.fits(&slots[slot].words);
    let is_textual = |slot: SlotId| matches!(slots[slot].kind, Type::Text | Type::Identifier);
    let mut offers = slot_ids(service, listed(&spec.offer), &spec.place)?;
    if let Some(&slot) = offers.iter().find(|&&slot| !intent.results.contains(&slot) || !known(slot) && !given(slot)) {
        return Err(spec.place.error(format!(
            "`{}` offers `{}`, which its results lack; add it to `results` and to the table",
            intent.name, slots[slot].name
        )));
    }
    let mut key = offers.first().copied().filter(|&slot| is_textual(slot) && table.has(slot));
    match intent.kind {
        IntentKind::Transaction => {}
        _ if reportable.is_empty() && offers.is_empty() => {
            return Err(spec.place.error(format!(
                "`{}` has nothing to tell the user; give it a result that is not one of its parameters",
                intent.name
            )));
        }
        IntentKind::Lookup if offers.is_empty() => {
            offers.extend(reportable.iter().find(|&&slot| !intent.takes(slot)).or(reportable.first()))
        }
        IntentKind::Lookup => {}
        IntentKind::Search => {
            let next = || intent.plan.next.iter().map(|&next| &service.intents[next]).filter(|next| !creates(next));
            let needed = |slot: SlotId| next().any(|next| next.plan.needs.contains(&slot));
            let columns: Vec<SlotId> = reportable.iter().copied().filter(|&slot| table.has(slot)).collect();
            if offers.is_empty() {
                let varies = |&slot: &SlotId| {
                    let with = [&intent.plan.needs[..], &[slot]].concat();
                    combinations(service, &with, &with).0 * 10 > combinations(service, &intent.plan.needs, &with).0 * 11
                };
                let varying: Vec<SlotId> = columns.iter().copied().filter(varies).collect();
                let choices = if varying.is_empty() { &columns } else { &varying };
                let time_slot = choices.iter().copied().find(|&slot| slots[slot].kind == Type::Time);
                let key_score = |slot: SlotId| match slots[slot].kind {
                    Type::Text if HINTS.name.fits(&slots[slot].words) => 4 + usize::from(needed(slot)),
                    Type::Text | Type::Identifier
                        if !contact(slot) && (time_slot.is_none() || slots[slot].kind == Type::Identifier) =>
                    {
                        2 + usize::from(needed(slot))
                    }
                    Type::Text => usize::from(time_slot.is_none()),
                    _ => 0,
                };
                key = choices
                    .iter()
                    .copied()
                    .filter(|&slot| key_score(slot) > 0)
                    .rev()
                    .max_by_key(|&slot| (key_score(slot), slots[slot].pool.listed().len()));
                key = key.map(|key| {
                    choices
                        .iter()
                        .copied()
                        .find(|&slot| HINTS.address.fits(&slots[slot].words) && key_score(key) == 1)
                        .unwrap_or(key)
                });
                let starts = choices
                    .iter()
                    .copied()
                    .find(|&slot| slots[slot].kind == Type::Time && HINTS.start.fits(&slots[slot].words));
                offers.extend(key.into_iter().chain(starts.or(time_slot)));
                if offers.is_empty() {
                    offers.extend(
                        choices.iter().max_by_key(|&&slot| slots[slot].pool.listed().len()).or(reportable.first()),
                    );
                }
            }
            let more: Vec<SlotId> =
                columns.into_iter().filter(|&slot| needed(slot) && !offers.contains(&slot)).collect();
            offers.extend(more);
        }
    }
    // If a later call takes a slot as a parameter, the user chooses its value, so the system does not state it.
    let chosen_later =
        |slot: SlotId| intent.plan.next.iter().any(|&next| service.intents[next].default(slot).is_some());
    let details: Vec<SlotId> =
        reportable.into_iter().filter(|&slot| !offers.contains(&slot) && !chosen_later(slot)).collect();
    let is_short = |&slot: &SlotId| match intent.kind {
        IntentKind::Transaction => !table.has(slot),
        _ => {
            !contact(slot)
                && !matches!(slots[slot].kind, Type::Identifier | Type::YesNo)
                && slots[slot].pool.listed().iter().take(100).all(|value| value.len() < 60)
        }
    };
    intent.plan.extras = details.iter().copied().filter(is_short).collect();
    intent.plan.wishes.retain(|&slot| Some(slot) != key || !intent.required.is_empty());
    (intent.plan.key, intent.plan.offers, intent.plan.details) =
        (key.filter(|_| intent.kind == IntentKind::Search), offers, details);
    Ok(())
}

/// The intents that can follow intent `at` in one task, directly or later.
fn followers(service: &Service, at: usize) -> Vec<usize> {
    let (mut found, mut done) = (vec![at], 0);
    while let Some(&intent) = found.get(done) {
        let new: Vec<usize> =
            service.intents[intent].plan.next.iter().copied().filter(|next| !found.contains(next)).collect();
        found.extend(new);
        done += 1;
    }
    found.split_off(1)
}

/// Whether `next` takes the value that `source` returns for `slot`, directly or through `from`. An intent that
/// creates something takes identifiers, but not the name of an existing entity.
fn receives(id: usize, service: &Service, source: &Intent, slot: SlotId, next: &Intent) -> bool {
    let supplied = service.slots[slot].kind == Type::Identifier || source.plan.drawn.has(slot);
    next.takes(slot) && (supplied || !creates(next))
        || next.parameters().any(|target| service.slots[target].from.contains(&SlotRef { service: id, slot }))
}

/// Finds the result slots that other intents take, and adds them to every offer.
fn pass_on(id: usize, service: &Service, at: usize, intent: &mut Intent) {
    if intent.kind == IntentKind::Transaction {
        let taken = |&slot: &SlotId| service.parameters.has(slot) || service.slots[slot].carries;
        intent.plan.passed_on =
            intent.results.iter().copied().filter(|&slot| intent.plan.drawn.has(slot)).filter(taken).collect();
        return;
    }
    let later = followers(service, at);
    let is_taken = |&slot: &SlotId| {
        let (known, drawn) = (&service.slots[slot], intent.plan.drawn.has(slot));
        // Other columns are taken from the chosen row when the step begins, so they need not be stated.
        let must_be_stated = |next: &Intent| {
            drawn
                || !next.takes(slot)
                || known.kind == Type::Identifier
                || intent.kind == IntentKind::Lookup && next.plan.needs.contains(&slot) && !known.is_party()
        };
        let mut later = later.iter().map(|&next| &service.intents[next]);
        (drawn || service.table.has(slot) && !intent.takes(slot))
            && later.any(|next| receives(id, service, intent, slot, next) && must_be_stated(next))
    };
    let passed_on: Vec<SlotId> = intent.results.iter().copied().filter(is_taken).collect();
    let plan = &mut intent.plan;
    let more: Vec<SlotId> = passed_on.iter().copied().filter(|slot| !plan.offers.contains(slot)).collect();
    plan.offers.extend(more);
    plan.details.retain(|slot| !passed_on.contains(slot));
    plan.extras.retain(|slot| !passed_on.contains(slot));
    plan.passed_on = passed_on;
}

/// Sets whether an intent needs a row of the table, and whether the user must first select that row.
fn set_entity_rules(id: usize, service: &Service, at: usize, intent: &mut Intent, spec: &IntentSpec) {
    let table = &service.table;
    let searches: Vec<&Intent> = service
        .intents
        .iter()
        .filter(|other| other.kind == IntentKind::Search && other.plan.next.contains(&at))
        .collect();
    let plan = &mut intent.plan;
    let takes =
        |slot: SlotId| intent.required.contains(&slot) || intent.optional.iter().any(|(optional, _)| *optional == slot);
    let creates = creates(&service.intents[at]);
    let follows_search = !creates
        && searches.iter().any(|search| {
            search.plan.offers.iter().any(|&slot| takes(slot)) || intent.required.is_empty() && table.len > 0
        });
    let feeds = |(from, source): (usize, &Intent)| {
        source.plan.offers.iter().any(|&slot| receives(id, service, source, slot, &service.intents[at]))
            && followers(service, from).contains(&at)
    };
    plan.continues = follows_search || service.intents.iter().enumerate().any(feeds);
    if intent.kind != IntentKind::Transaction {
        plan.needs_row = plan.needs.iter().chain(&plan.offers).any(|&slot| table.has(slot));
        return;
    }
    let is_underspecified = intent.required.is_empty()
        || plan.needs.iter().any(|&slot| table.has(slot) && service.slots[slot].compare != Compare::Equal);
    if follows_search && is_underspecified {
        let offered = searches
            .iter()
            .flat_map(|search| &search.plan.offers)
            .copied()
            .filter(|&slot| takes(slot) && !plan.needs.contains(&slot));
        let offered: std::collections::BTreeSet<SlotId> =
            offered.filter(|slot| searches.iter().all(|search| search.plan.offers.contains(slot))).collect();
        plan.needs.extend(offered);
        plan.wishes.retain(|&slot| !table.has(slot));
        plan.standalone = spec.standalone.unwrap_or(false);
    } else if is_underspecified && !creates {
        plan.needs
            .extend(plan.wishes.iter().find(|&&slot| table.has(slot) && HINTS.name.fits(&service.slots[slot].words)));
        plan.wishes.retain(|slot| !plan.needs.contains(slot));
    }
    plan.needs_row = !creates && (follows_search || plan.needs.iter().any(|&slot| table.has(slot)));
    plan.details.retain(|&slot| !plan.needs.contains(&slot) && (plan.needs_row || !table.has(slot)));
}

/// The rows that have all the values that the intent needs and offers. Rows that meet the slots' relations and have
/// no past dates are preferred.
fn usable_rows(id: usize, service: &Service, intent: &Intent, today: Date) -> Vec<u32> {
    let (table, plan) = (&service.table, &intent.plan);
    let defaults = intent
        .optional
        .iter()
        .filter(|(_, default)| default.is_some() && intent.kind != IntentKind::Transaction)
        .map(|(slot, _)| *slot);
    let known: Vec<SlotId> = plan.needs.iter().chain(&plan.offers).copied().chain(defaults).collect();
    let meets_relations = |&row: &u32| {
        plan.needs.iter().all(|&slot| {
            let (kind, relations) = (service.slots[slot].kind, &service.slots[slot].relations);
            relations.iter().filter(|relation| relation.other.service == id && kind != Type::Time).all(|relation| {
                table
                    .cell(row, slot)
                    .zip(table.cell(row, relation.other.slot))
                    .is_none_or(|(value, other)| relation.order.holds(kind, value, other))
            })
        })
    };
    let dates: Vec<SlotId> = known
        .iter()
        .copied()
        .filter(|&slot| service.slots[slot].kind == Type::Date && !service.slots[slot].is_record_date())
        .collect();
    let is_not_past = |&row: &u32| {
        dates.iter().all(|&slot| table.cell(row, slot).is_none_or(|date| value::date(date) >= Some(today)))
    };
    let mut rows: Vec<u32> = (0..table.len as u32).filter(|&row| table.knows(row, &known)).collect();
    for preferred in [&meets_relations as &dyn Fn(&u32) -> bool, &is_not_past] {
        let kept: Vec<u32> = rows.iter().copied().filter(preferred).collect();
        if !kept.is_empty() {
            rows = kept;
        }
    }
    rows
}
