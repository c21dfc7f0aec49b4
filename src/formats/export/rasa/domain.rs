//! Rasa's domain: all the names that the examples and stories use.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::yaml::VERSION;
use crate::Str;
use crate::formats::export::labels::plain;
use crate::io::yaml_quoting::quoted;
use crate::schema::hints::HINTS;
use crate::schema::{Schema, Service, Slot, Type};

/// The maximum number of variants of one response.
const MAX_VARIANTS: usize = 5;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Entity {
    pub name: Str,
    pub role: Option<Str>,
}

#[derive(Default)]
pub(super) struct RasaDomain {
    /// By service and slot: its entity, and whether it is categorical.
    declared: BTreeMap<(Str, Str), (Entity, bool)>,
    /// The entities whose slots hold a list.
    lists: BTreeSet<Entity>,
    /// The entities that fill each slot.
    slots: BTreeMap<String, BTreeSet<Entity>>,
    responses: BTreeMap<String, Vec<String>>,
    pub intents: BTreeSet<String>,
    pub actions: BTreeSet<String>,
}

/// The entity type of a slot, if several slots may share it.
fn entity_type(slot: &Slot) -> Option<&'static str> {
    match slot.kind {
        Type::Date | Type::Time | Type::Money => Some(slot.kind.name()),
        Type::Text
            if [&HINTS.origin, &HINTS.destination, &HINTS.start, &HINTS.end]
                .iter()
                .any(|end| end.fits(&slot.words)) =>
        {
            Some("place")
        }
        _ => None,
    }
}

/// Parameters of one entity type, such as an origin and a destination, are one entity with several roles.
fn entity(service: &Service, slot: &Slot) -> Entity {
    let parameters = service.slots.iter().enumerate().filter(|(id, _)| service.parameters.has(*id));
    let alike = parameters.filter(|(_, other)| entity_type(other) == entity_type(slot)).count();
    match entity_type(slot).filter(|_| alike > 1) {
        Some(name) => Entity { name: name.into(), role: Some(plain(&slot.name).into()) },
        None => Entity { name: plain(&slot.name).into(), role: None },
    }
}

impl RasaDomain {
    pub fn new(schema: &Schema) -> Self {
        let declared = schema.services.iter().flat_map(|service| {
            let slots = service.slots.iter();
            slots
                .map(move |slot| ((service.name.clone(), slot.name.clone()), (entity(service, slot), slot.categorical)))
        });
        let lists = schema
            .services
            .iter()
            .flat_map(|service| service.slots.iter().filter(|slot| slot.is_list()).map(|slot| entity(service, slot)));
        Self { declared: declared.collect(), lists: lists.collect(), ..Self::default() }
    }

    pub fn is_categorical(&self, service: &Str, slot: &Str) -> bool {
        self.declared.get(&(service.clone(), slot.clone())).is_some_and(|(_, categorical)| *categorical)
    }

    /// The entity that fills `slot`.
    pub fn entity(&mut self, service: &Str, slot: &Str) -> Entity {
        let declared = self.declared.get(&(service.clone(), slot.clone()));
        let entity =
            declared.map_or_else(|| Entity { name: plain(slot).into(), role: None }, |(entity, _)| entity.clone());
        self.slots.entry(plain(slot)).or_default().insert(entity.clone());
        entity
    }

    /// The name of a slot that a response states.
    pub fn slot(&mut self, slot: &str) -> String {
        self.slots.entry(plain(slot)).or_default();
        plain(slot)
    }

    pub fn add_response(&mut self, name: String, template: String) {
        let variants = self.responses.entry(name).or_default();
        if variants.len() < MAX_VARIANTS && !variants.contains(&template) {
            variants.push(template);
        }
    }

    pub fn to_yaml(&self) -> String {
        let mut roles: BTreeMap<&Str, BTreeSet<String>> = BTreeMap::new();
        for entity in self.slots.values().flatten() {
            roles.entry(&entity.name).or_default().extend(entity.role.as_deref().map(quoted));
        }
        let entities = roles.into_iter().map(|(name, roles)| match Vec::from_iter(roles).join(", ") {
            roles if roles.is_empty() => format!("- {}\n", quoted(name)),
            roles => format!("- {}:\n    roles: [{roles}]\n", quoted(name)),
        });
        let slots = self.slots.iter().map(|(name, entities)| {
            let mut slot = format!(
                "  {}:\n    type: {}\n    influence_conversation: {}\n    mappings:\n",
                quoted(name),
                if entities.iter().any(|entity| self.lists.contains(entity)) { "list" } else { "text" },
                !entities.is_empty()
            );
            for Entity { name, role } in entities {
                _ = writeln!(slot, "    - type: from_entity\n      entity: {}", quoted(name));
                role.iter().for_each(|role| _ = writeln!(slot, "      role: {}", quoted(role)));
            }
            slot + if entities.is_empty() { "    - type: custom\n" } else { "" }
        });
        let responses = self.responses.iter().map(|(name, variants)| {
            let texts = variants.iter().map(|text| format!("  - text: {}\n", quoted(text)));
            format!("  {}:\n{}", quoted(name), texts.collect::<String>())
        });
        let list = |names: &BTreeSet<String>| names.iter().map(|name| format!("- {}\n", quoted(name))).collect();
        let sections: [(&str, String); 5] = [
            ("intents", list(&self.intents)),
            ("entities", entities.collect()),
            ("slots", slots.collect()),
            ("responses", responses.collect()),
            ("actions", list(&self.actions)),
        ];
        let filled = sections.iter().filter(|(_, body)| !body.is_empty());
        filled.fold(VERSION.into(), |yaml, (name, body)| format!("{yaml}\n{name}:\n{body}"))
    }
}
