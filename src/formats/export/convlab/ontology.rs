//! ConvLab's ontology: the schema, plus any other slots and acts that the dialogues use.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::dialogue::Speaker;
use crate::schema::Schema;
use crate::{Pairs, Str};

/// The three lists of a turn's acts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ActList {
    Binary,
    Categorical,
    Free,
}

impl ActList {
    pub const NAMES: [&str; 3] = ["binary", "categorical", "non-categorical"];
}

#[derive(Default)]
struct OntologyDomain {
    slots: BTreeMap<Str, ActList>,
    state: Vec<Str>,
}

pub(super) struct Ontology {
    domains: BTreeMap<Str, OntologyDomain>,
    /// By intent, domain and slot: whether the user has used the act, and whether the system has.
    acts: BTreeMap<(ActList, [Str; 3]), [bool; 2]>,
    /// The slot of `inform_count`, under a name that no service has.
    pub count: Str,
}

/// A Python string literal. ConvLab evaluates these.
fn python(text: &str) -> String {
    let escaped = |c: char| match c {
        '\\' | '\'' => format!("\\{c}"),
        c if c.is_control() => format!("\\x{:02x}", c as u32),
        c => c.into(),
    };
    format!("'{}'", text.chars().map(escaped).collect::<String>())
}

impl Ontology {
    pub fn new(schema: &Schema) -> Self {
        let domains = schema.services.iter().map(|service| {
            let listed = |slot: &crate::schema::Slot| slot.categorical && !slot.allowed.is_empty();
            let slots = service
                .slots
                .iter()
                .map(|slot| (slot.name.clone(), if listed(slot) { ActList::Categorical } else { ActList::Free }));
            let state = (0..service.slots.len())
                .filter(|&id| service.parameters.has(id))
                .map(|id| service.slots[id].name.clone());
            (service.name.clone(), OntologyDomain { slots: slots.collect(), state: state.collect() })
        });
        let mut count = String::from("count");
        while schema.services.iter().any(|service| service.slot(&count).is_some()) {
            count.insert_str(0, "result_");
        }
        Self { domains: domains.collect(), acts: BTreeMap::new(), count: count.into() }
    }

    /// The list for acts with a value of `slot`.
    pub fn kind(&mut self, domain: &Str, slot: &Str) -> ActList {
        *self.domains.entry(domain.clone()).or_default().slots.entry(slot.clone()).or_insert(ActList::Free)
    }

    pub fn add_act(&mut self, kind: ActList, speaker: Speaker, act: [&str; 3]) {
        self.acts.entry((kind, act.map(Str::from))).or_default()[usize::from(speaker == Speaker::System)] = true;
    }

    /// `values`, followed by an empty value for each other slot of the domain's state.
    pub fn state(&mut self, domain: &Str, mut values: Pairs) -> Pairs {
        let OntologyDomain { slots, state } = self.domains.entry(domain.clone()).or_default();
        for (slot, _) in &values.0 {
            if !state.contains(slot) {
                slots.entry(slot.clone()).or_insert(ActList::Free);
                state.push(slot.clone());
            }
        }
        for slot in state {
            values.0.extend(values.get(slot).is_none().then(|| (slot.clone(), Str::default())));
        }
        values
    }

    fn domain(&self, service: &Value) -> (String, Value) {
        let name = service["service_name"].as_str().unwrap_or_default();
        let slots = self.domains[name].slots.iter().map(|(slot, kind)| {
            let declared =
                service["slots"].as_array().into_iter().flatten().find(|known| known["name"] == slot.as_str());
            let mut entry = declared.cloned().unwrap_or_else(|| json!({"description": "", "possible_values": []}));
            if *slot == self.count {
                (entry["description"], entry["is_count"]) = ("the number of results".into(), true.into());
            }
            entry["is_categorical"] = (*kind == ActList::Categorical).into();
            entry.as_object_mut().map(|keys| keys.remove("name"));
            (slot.to_string(), entry)
        });
        let slots: Map<_, _> = slots.collect();
        (
            name.into(),
            json!({"description": service["description"], "slots": slots, "active_intents": service["intents"]}),
        )
    }

    pub fn to_json(&self, schema: &Schema) -> Value {
        let services: Vec<Value> = serde_json::from_str(&schema.to_json()).expect("a schema is a list");
        let domains: Map<_, _> = services.iter().map(|service| self.domain(service)).collect();
        let intents: Map<_, _> = self
            .acts
            .keys()
            .map(|(_, [act, ..])| (act.to_string(), json!({"description": act.replace('_', " ")})))
            .collect();
        let empty = |domain: &OntologyDomain| domain.state.iter().map(|slot| (slot.clone(), "")).collect::<Pairs<_>>();
        let state: Pairs<_> = self.domains.iter().map(|(name, domain)| (name.clone(), empty(domain))).collect();
        let mut acts: Pairs<Vec<String>> = ActList::NAMES.iter().map(|&name| (name.into(), Vec::new())).collect();
        for ((kind, names), speakers) in &self.acts {
            let [user, system] = speakers.map(|used| if used { "True" } else { "False" });
            let [intent, domain, slot] = names.each_ref().map(|name| python(name));
            acts.0[*kind as usize].1.push(format!(
                "{{'user': {user}, 'system': {system}, 'intent': {intent}, 'domain': {domain}, 'slot': {slot}}}"
            ));
        }
        json!({"domains": domains, "intents": intents, "state": state, "dialogue_acts": acts})
    }
}
