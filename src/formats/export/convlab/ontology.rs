//! ConvLab's ontology: the schema, plus any other slots and acts that the dialogues use.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use serde_json::{Map, Value, json};

use crate::dialogue::Speaker;
use crate::schema::Schema;
use crate::{Pairs, Str};

/// The three lists of a turn's acts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// The slot of `inform_count`, under a name that no service has.
    pub count: Str,
}

/// The intent, domain and slot of an act.
type ActName = (&'static str, Str, Str);

/// What some dialogues add to the ontology.
#[derive(Default)]
pub(in crate::formats::export) struct Usage {
    /// Each act, with whether the system used it.
    acts: foldhash::HashSet<(ActList, ActName, bool)>,
    /// The domain and name of each slot that is in a state, although no intent takes it.
    state: IndexSet<(Str, Str)>,
}

impl Usage {
    pub(super) fn add_act(&mut self, kind: ActList, speaker: Speaker, act: ActName) {
        self.acts.insert((kind, act, speaker == Speaker::System));
    }

    pub(super) fn add(&mut self, later: Self) {
        self.acts.extend(later.acts);
        self.state.extend(later.state);
    }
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
        Self { domains: domains.collect(), count: count.into() }
    }

    /// The list for acts with a value of `slot`.
    pub fn kind(&self, domain: &Str, slot: &Str) -> ActList {
        self.domains[domain].slots.get(slot).copied().unwrap_or(ActList::Free)
    }

    /// `values`, followed by an empty value for each other slot of the domain's state.
    pub fn state(&self, domain: &Str, mut values: Pairs, usage: &mut Usage) -> Pairs {
        let (state, given) = (&self.domains[domain].state, values.0.len());
        let others = values.0.iter().filter(|(slot, _)| !state.contains(slot));
        usage.state.extend(others.map(|(slot, _)| (domain.clone(), slot.clone())));
        values.0.reserve(state.len());
        for slot in state {
            values
                .0
                .extend(values.0[..given].iter().all(|(own, _)| own != slot).then(|| (slot.clone(), Str::default())));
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

    pub fn into_json(mut self, usage: Usage, schema: &Schema) -> Value {
        // For each act: whether the user has used it, and whether the system has.
        let mut used = BTreeMap::<(ActList, ActName), [bool; 2]>::new();
        for (kind, act, by_system) in usage.acts {
            if kind != ActList::Binary {
                self.domains.entry(act.1.clone()).or_default().slots.entry(act.2.clone()).or_insert(ActList::Free);
            }
            used.entry((kind, act)).or_default()[usize::from(by_system)] = true;
        }
        for (domain, slot) in usage.state {
            let OntologyDomain { slots, state } = self.domains.entry(domain).or_default();
            slots.entry(slot.clone()).or_insert(ActList::Free);
            state.push(slot);
        }
        let services: Vec<Value> = serde_json::from_str(&schema.to_json()).expect("a schema is a list");
        let domains: Map<_, _> = services.iter().map(|service| self.domain(service)).collect();
        let intents: Map<_, _> = used
            .keys()
            .map(|(_, (act, ..))| (act.to_string(), json!({"description": act.replace('_', " ")})))
            .collect();
        let empty = |domain: &OntologyDomain| domain.state.iter().map(|slot| (slot.clone(), "")).collect::<Pairs<_>>();
        let state: Pairs<_> = self.domains.iter().map(|(name, domain)| (name.clone(), empty(domain))).collect();
        let mut acts: Pairs<Vec<String>> = ActList::NAMES.iter().map(|&name| (name.into(), Vec::new())).collect();
        for ((kind, (intent, domain, slot)), speakers) in &used {
            let [user, system] = speakers.map(|used| if used { "True" } else { "False" });
            let [intent, domain, slot] = [*intent, domain, slot].map(python);
            acts.0[*kind as usize].1.push(format!(
                "{{'user': {user}, 'system': {system}, 'intent': {intent}, 'domain': {domain}, 'slot': {slot}}}"
            ));
        }
        json!({"domains": domains, "intents": intents, "state": state, "dialogue_acts": acts})
    }
}
