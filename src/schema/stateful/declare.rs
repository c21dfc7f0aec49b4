//! Adds the slots that a stateful service uses without listing them under `slots`.

use crate::io::yaml::{Node, Scalar, Yaml};
use crate::schema::build::listed;
use crate::schema::hints::{HINTS, words};
use crate::schema::spec::{ServiceSpec, SlotSpec};
use crate::schema::value::Type;
use crate::{Place, Result, Str};

/// The names under a key such as `tells`, each with its expression. A list has names alone.
pub(super) fn named(yaml: &Node) -> Vec<(&Scalar, Option<&Node>)> {
    match yaml {
        Node::Map(entries) => entries.iter().map(|(name, value)| (name, Some(value))).collect(),
        Node::List(members) => members.iter().flat_map(named).collect(),
        Node::Text(name) => vec![(name, None)],
    }
}

fn names(yaml: &Option<Yaml>) -> impl Iterator<Item = (Str, Place)> + '_ {
    yaml.iter().flat_map(|yaml| {
        named(&yaml.node).into_iter().map(|(name, _)| (name.text.as_str().into(), yaml.file.on(name.line)))
    })
}

/// The names under `tells` in the rules that `yaml` lists.
fn told_by_rules(yaml: &Option<Yaml>) -> Vec<(Str, Place)> {
    let Some(Yaml { node, file }) = yaml else { return Vec::new() };
    let rules: Vec<&Node> = match node {
        Node::Map(rules) if node.get("that").is_none() => rules.iter().map(|(_, rule)| rule).collect(),
        _ => node.members().iter().collect(),
    };
    let told = rules.into_iter().filter_map(|rule| rule.get("tells")).flat_map(named);
    told.map(|(name, _)| (name.text.as_str().into(), file.on(name.line))).collect()
}

/// Refuses the keys of stateful services in a service that has no `records`.
fn refuse_stateful_keys(name: &str, spec: &ServiceSpec) -> Result<()> {
    let slots = spec.slots.0.iter().filter(|(_, slot)| slot.is_stateful()).map(|(_, slot)| &slot.place);
    let intents = spec.intents.0.iter().filter(|(_, intent)| intent.is_stateful()).map(|(_, intent)| &intent.place);
    let service = spec.user.is_some() || spec.identify.is_some() || spec.hand_over.is_some();
    let service = (service || spec.definitions.is_some() || spec.rules.is_some()).then_some(&spec.place);
    match service.into_iter().chain(slots).chain(intents).next() {
        Some(place) => Err(place.error(format!(
            "this has a key of stateful services, such as `requires`, but `{name}` has no records; add `records`, or write `required` if you meant that"
        ))),
        None => Ok(()),
    }
}

/// Declares each slot that only a description, an argument or a result names. It is text, unless its name is that of an
/// amount of money.
pub(in crate::schema) fn declare_slots(name: &str, spec: &mut ServiceSpec) -> Result<()> {
    if spec.records.is_none() {
        return if spec.policy.is_some() { Ok(()) } else { refuse_stateful_keys(name, spec) };
    }
    if spec.table.is_some() {
        return Err(spec.place.error(format!("`{name}` has both a `table` and `records`; keep one")));
    }
    let mut used: Vec<(Str, Place)> = spec.slots.0.iter().flat_map(|(_, slot)| names(&slot.described_by)).collect();
    used.extend(told_by_rules(&spec.rules));
    for (_, intent) in &spec.intents.0 {
        used.extend([&intent.arguments, &intent.confirms, &intent.tells].into_iter().flat_map(names));
        used.extend(listed(&intent.results).map(|name| (name.clone(), intent.place.clone())));
        used.extend(told_by_rules(&intent.requires));
    }
    for (name, place) in used {
        if spec.slots.0.iter().all(|(known, _)| *known != name) {
            spec.slots.0.push((name, SlotSpec { place, ..SlotSpec::default() }));
        }
    }
    for (name, slot) in &mut spec.slots.0 {
        if slot.from.is_some() {
            return Err(slot.place.error("a value cannot carry over into a stateful service; remove `from`"));
        }
        if !slot.has_values() {
            let kind = slot.kind.unwrap_or_else(|| match slot.one_of {
                Some(_) => Type::Identifier,
                None if HINTS.amount.fits(&words(name)) => Type::Money,
                None => Type::Text,
            });
            // The values are in the records, so the schema cannot list them.
            slot.kind = Some(if kind == Type::Category { Type::Text } else { kind });
        }
    }
    Ok(())
}
