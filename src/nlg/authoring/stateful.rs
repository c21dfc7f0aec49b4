//! The rows that only a stateful service needs, apart from the template keys that its moves require.

use crate::dialogue::TemplateKey;
use crate::nlg::compile::{GoalKey, SlotKey};
use crate::nlg::pack::PackRow;
use crate::nlg::syntax::placeholder_name;
use crate::schema::{Service, SlotId, ValueSource};

/// Whether only stateful services use the key of `row`.
pub(super) fn is_stateful(row: &PackRow) -> bool {
    match row.key.split('.').collect::<Vec<_>>()[..] {
        ["reasons", _] => true,
        ["goal", key] => GoalKey::named(key) == Some(GoalKey::Otherwise),
        ["slots", _, key] => matches!(SlotKey::named(key), Some(SlotKey::Describe | SlotKey::Member)),
        _ => TemplateKey::named(&row.key).is_some_and(TemplateKey::is_stateful),
    }
}

/// The keys that the goal instructions of a stateful `service` use.
pub(super) fn goal_keys(service: &Service) -> Vec<GoalKey> {
    let Some(logic) = &service.logic else { return Vec::new() };
    let mut checks = logic.intents.iter().flat_map(|procedure| &procedure.checks);
    let otherwise = checks.any(|check| !check.other_intents.is_empty()).then_some(GoalKey::Otherwise);
    [GoalKey::Task, GoalKey::Then, GoalKey::OneOf, GoalKey::Changes, GoalKey::Request]
        .into_iter()
        .chain(otherwise)
        .collect()
}

/// One `describe` or `member` template that a slot needs.
pub(super) struct CompoundTemplate {
    /// The names of its placeholders, sorted.
    pub placeholders: Vec<String>,
    /// A template with these placeholders, made from the names in the schema.
    pub example: String,
}

/// The templates that `slot` needs under `key`. A customer describes a candidate by its first field and adds further
/// fields as needed, so `describe` needs one template for each number of fields, and one for an id that people remember.
pub(super) fn compound_templates(service: &Service, slot: SlotId, key: SlotKey) -> Vec<CompoundTemplate> {
    let Some(logic) = service.logic.as_ref().map(|logic| &logic.slots[slot]) else { return Vec::new() };
    let template = |slots: &[SlotId]| {
        let name = |&other: &SlotId| match placeholder_name(service, other) {
            _ if other == slot => "value".into(),
            name if ["value", "details"].contains(&name.as_str()) => format!("slots.{name}"),
            name => name,
        };
        let parts: Vec<String> =
            slots.iter().map(|other| format!("{} {{{{ {} }}}}", service.slots[*other].words, name(other))).collect();
        let mut placeholders: Vec<String> = slots.iter().map(name).collect();
        placeholders.sort_unstable();
        let example = if slots[0] == slot { parts.join(", ") } else { format!("[{}]", parts.join(", ")) };
        CompoundTemplate { placeholders, example }
    };
    let fields: Vec<SlotId> = logic.fields.iter().map(|(field, _)| *field).collect();
    let columns: Vec<SlotId> =
        (0..service.slots.len()).filter(|&other| service.slots[other].per == Some(slot)).collect();
    match (key, &logic.source) {
        (SlotKey::Describe, ValueSource::OneOf(_)) => {
            let by_id = logic.remembered.then(|| template(&[slot]));
            (1..=fields.len()).map(|count| template(&fields[..count])).chain(by_id).collect()
        }
        (SlotKey::Describe, ValueSource::Known(_)) if !fields.is_empty() => vec![template(&fields)],
        (SlotKey::Member, _) if !columns.is_empty() => vec![template(&[&[slot], &columns[..]].concat())],
        _ => Vec::new(),
    }
}
