//! Infers what an intent returns when the schema gives it no `results`.

use super::build::listed;
use super::hints::words;
use super::slot_set::SlotId;
use super::spec::IntentSpec;
use super::value::Type;
use super::{Intent, IntentKind, Service};

/// The slots that `intent` could return: columns, parameters, and slots that only a call can supply, such as a
/// booking reference. The last kind belongs to the transactions, if there are any, or to an intent that is named
/// after the slot.
pub(super) fn candidates(service: &Service, intent: &Intent, specs: &[&IntentSpec]) -> Vec<SlotId> {
    let transaction = intent.kind == IntentKind::Transaction;
    let has_transactions = specs.iter().any(|spec| spec.kind == Some(IntentKind::Transaction));
    let uses_table = !transaction || intent.parameters().any(|slot| service.table.has(slot));
    let no_columns = !(0..service.slots.len()).any(|slot| service.table.has(slot) && !intent.takes(slot));
    let belongs = |&slot: &SlotId| match (service.table.has(slot), intent.takes(slot)) {
        _ if service.slots[slot].shown_as != slot => false,
        (true, takes) => takes || uses_table,
        (false, true) => transaction,
        (false, false) if service.parameters.has(slot) => {
            service.slots[slot].kind == Type::Identifier && is_named_after(service, intent, slot)
        }
        (false, false) => transaction || !has_transactions || no_columns || is_named_after(service, intent, slot),
    };
    (0..service.slots.len()).filter(belongs).collect()
}

/// The results of `intent`, whose position is `at`, without those that belong to another intent.
pub(super) fn without_others(service: &Service, at: usize, intent: &Intent, specs: &[&IntentSpec]) -> Vec<SlotId> {
    let table = &service.table;
    let lists = |names, slot: SlotId| listed(names).any(|name| *name == service.slots[slot].name);
    let belongs_to = |other: usize, slot: SlotId| match &specs[other].results {
        None => !table.has(slot) && is_named_after(service, &service.intents[other], slot),
        // A search shows the entities of the table, so it omits only the columns that a lookup exists to return.
        results if intent.kind == IntentKind::Search && table.has(slot) => {
            specs[other].kind == Some(IntentKind::Lookup) && !service.parameters.has(slot) && lists(results, slot)
        }
        results => lists(results, slot),
    };
    let is_own = |&slot: &SlotId| {
        intent.takes(slot)
            || lists(&specs[at].offer, slot)
            || intent.kind != IntentKind::Transaction && is_named_after(service, intent, slot)
            || !(0..specs.len()).any(|other| other != at && belongs_to(other, slot))
    };
    let own: Vec<SlotId> = intent.results.iter().copied().filter(is_own).collect();
    let answers = |&slot: &SlotId| !intent.takes(slot) && (intent.kind == IntentKind::Lookup || table.has(slot));
    if intent.kind == IntentKind::Transaction || own.iter().any(answers) {
        return own;
    }
    // A search or lookup must return something, and the columns are always correct for its row.
    intent.results.iter().copied().filter(|slot| table.has(*slot) || own.contains(slot)).collect()
}

/// Whether the intent's name contains the slot's name, as `check_balance` contains `balance`.
fn is_named_after(service: &Service, intent: &Intent, slot: SlotId) -> bool {
    !intent.takes(slot) && format!(" {} ", words(&intent.name)).contains(&format!(" {} ", service.slots[slot].words))
}
