//! Rasa's domain: the intents, entities, slots, forms and responses that the examples and rules use.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use indexmap::IndexMap;
use serde_json::Value;

use super::entities::{Entities, EntityLabel, user_slots};
use super::intents::{AFFIRM, DENY, INFORM};
use super::responses::Responses;
use super::rules::Rules;
use super::tasks::Task;
use crate::Str;
use crate::formats::export::sentences::rasa::{VERSION, flow};
use crate::io::yaml_quoting::{list, quoted, scalar};
use crate::schema::value::truth;
use crate::schema::{Service, SlotId, Type};

/// What the domain is written from.
pub(super) struct Domain<'a> {
    pub tasks: &'a [Task<'a>],
    pub entities: &'a Entities,
    pub candidates: &'a Responses,
    pub rules: &'a Rules<'a>,
    /// The labels of the entities in the examples.
    pub labels: &'a BTreeSet<EntityLabel>,
    /// Those of them that come from single sentences. Each fills a slot of its own.
    pub given_labels: &'a BTreeSet<EntityLabel>,
    /// The responses that came with those sentences.
    pub given_responses: &'a IndexMap<String, Value>,
}

fn slot_yaml(kind: &str, initial_value: Option<&Str>, mappings: &str) -> String {
    let initial_value =
        initial_value.map(|value| format!("    initial_value: {}\n", quoted(value))).unwrap_or_default();
    let mappings = if mappings.is_empty() { "    - type: custom\n" } else { mappings };
    format!("    type: {kind}\n    influence_conversation: false\n{initial_value}    mappings:\n{mappings}")
}

fn from_entity(EntityLabel { name, role, group }: &EntityLabel) -> String {
    let mut yaml = format!("    - type: from_entity\n      entity: {}\n", scalar(name));
    for (key, value) in [("role", role), ("group", group)] {
        value.iter().for_each(|value| _ = writeln!(yaml, "      {key}: {}", scalar(value)));
    }
    yaml
}

impl Domain<'_> {
    /// The ways to fill `slot`, in the order in which Rasa tries them.
    fn mappings(&self, service: &Service, id: SlotId) -> String {
        let (slot, names) = (&service.slots[id], self.entities.of(service, id));
        let forms = self.tasks.iter().filter(|task| task.service.name == service.name && task.asked.contains(&id));
        let conditions = |is_requested: &dyn Fn(&Task<'_>) -> Option<bool>| {
            let condition = |task: &Task<'_>| {
                let requested =
                    is_requested(task)?.then(|| format!("        requested_slot: {}\n", scalar(&names.slot)));
                Some(format!("      - active_loop: {}\n{}", scalar(&task.form()?), requested.unwrap_or_default()))
            };
            Some(forms.clone().filter_map(condition).collect::<String>())
                .filter(|all| !all.is_empty())
                .map(|all| format!("      conditions:\n{all}"))
        };
        let (mut yaml, when_asked) = (String::new(), conditions(&|_| Some(true)));
        let is_unambiguous = names.entity.role.is_some() || !names.is_shared || when_asked.is_none();
        if is_unambiguous && self.labels.contains(&names.entity) {
            yaml += &from_entity(&names.entity);
        }
        // In a form, the entity fills this slot with any role if no other slot of the intent takes it. Otherwise it does
        // so only as the answer to the slot's question, where it has no role.
        let has_rival = |task: &Task<'_>| {
            let mut others = task.filled().chain(task.intent.parameters()).filter(|other| *other != id);
            others.any(|other| self.entities.of(service, other).entity.name == names.entity.name)
        };
        let same_entity = self.labels.iter().filter(|label| label.name == names.entity.name);
        for label in same_entity.filter(|label| !is_unambiguous || **label != names.entity) {
            let applies = conditions(&|task| Some(has_rival(task)).filter(|rival| !rival || label.role.is_none()));
            yaml.extend(applies.map(|conditions| from_entity(label) + &conditions));
        }
        let Some(when_asked) = when_asked else { return yaml };
        for value in slot.allowed.iter().filter(|_| slot.kind == Type::YesNo) {
            let Some(intent) = truth(value).map(|yes| if yes { AFFIRM } else { DENY }) else { continue };
            _ = write!(
                yaml,
                "    - type: from_intent\n      intent: {intent}\n      value: {}\n{when_asked}",
                quoted(value)
            );
        }
        // Without this, a form would ask again and again for a name that the extractor has never seen.
        if matches!(slot.kind, Type::Text | Type::Identifier) && !slot.categorical || yaml.is_empty() {
            _ = write!(yaml, "    - type: from_text\n      intent: {INFORM}\n{when_asked}");
        }
        yaml
    }

    fn slots(&self) -> String {
        let mut slots = BTreeMap::new();
        for label in self.given_labels {
            let parts = [Some(&label.name), label.role.as_ref(), label.group.as_ref()].into_iter().flatten();
            slots.insert(
                parts.map(Str::as_str).collect::<Vec<_>>().join("_"),
                slot_yaml("text", None, &from_entity(label)),
            );
        }
        for tasks in self.tasks.chunk_by(|a, b| a.service.name == b.service.name) {
            let service = tasks[0].service;
            let ids = user_slots(service).map(|(id, _)| id).chain(tasks.iter().flat_map(Task::filled));
            for id in ids.collect::<BTreeSet<_>>() {
                let default = tasks.iter().flat_map(|task| &task.defaults).find(|(slot, _)| *slot == id);
                let initial =
                    default.map(|(_, value)| self.candidates.default_words(&service.name, id).unwrap_or(value));
                let mappings = self.mappings(service, id);
                if initial.is_some() || !mappings.is_empty() {
                    let kind = if service.slots[id].is_list() { "list" } else { "text" };
                    slots.insert(self.entities.of(service, id).slot.clone(), slot_yaml(kind, initial, &mappings));
                }
            }
        }
        slots.iter().map(|(name, yaml)| format!("  {}:\n{yaml}", scalar(name))).collect()
    }

    fn entities(&self) -> String {
        let (labels, mut yaml) = (Vec::from_iter(self.labels), String::new());
        for labels in labels.chunk_by(|a, b| a.name == b.name) {
            let roles: BTreeSet<&Str> = labels.iter().filter_map(|label| label.role.as_ref()).collect();
            let groups: BTreeSet<&Str> = labels.iter().filter_map(|label| label.group.as_ref()).collect();
            _ = writeln!(yaml, "- {}:\n    influence_conversation: false", scalar(&labels[0].name));
            for (key, names) in
                [("roles", roles), ("groups", groups)].into_iter().filter(|(_, names)| !names.is_empty())
            {
                _ = writeln!(yaml, "    {key}: {}", list(names));
            }
        }
        yaml
    }

    fn forms(&self) -> String {
        let form = |task: &Task<'_>| {
            let slots = task.asked.iter().map(|slot| &self.entities.of(task.service, *slot).slot);
            Some(format!("  {}:\n    required_slots: {}\n", scalar(&task.form()?), list(slots)))
        };
        self.tasks.iter().filter_map(form).collect()
    }

    fn responses(&self) -> String {
        let mut yaml = String::new();
        for (name, response) in
            self.rules.responses.iter().filter(|(name, _)| !self.given_responses.contains_key(*name))
        {
            if response.has_samples {
                yaml += "  # The values in this response are samples. A custom action must give the real ones.\n";
            } else if self.rules.placeholders.contains(name) {
                yaml += "  # The input had no text for this response. Write one.\n";
            }
            _ = writeln!(yaml, "  {}:", scalar(name));
            response.texts.iter().for_each(|text| _ = writeln!(yaml, "  - text: {}", quoted(text)));
        }
        self.given_responses
            .iter()
            .for_each(|(name, variants)| _ = writeln!(yaml, "  {}: {}", scalar(name), flow(variants)));
        yaml
    }

    pub fn to_yaml(&self) -> String {
        let mut intents: BTreeSet<&str> = self.rules.intents.iter().map(String::as_str).collect();
        if self.tasks.iter().any(|task| task.form().is_some()) {
            intents.extend([AFFIRM, DENY, INFORM]);
        }
        let sections: [(&str, String); 5] = [
            ("intents", intents.iter().map(|name| format!("- {}\n", scalar(name))).collect()),
            ("entities", self.entities()),
            ("slots", self.slots()),
            ("forms", self.forms()),
            ("responses", self.responses()),
        ];
        let filled = sections.iter().filter(|(_, body)| !body.is_empty());
        filled.fold(VERSION.into(), |yaml, (name, body)| format!("{yaml}\n{name}:\n{body}"))
    }
}
