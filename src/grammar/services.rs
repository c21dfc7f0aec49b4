//! Builds a schema from the intents and slots of the grammars.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::intent::IntentGraph;
use super::link::LinkedRules;
use crate::io::Source;
use crate::schema::{DONTCARE, MAX_SLOTS, Schema};
use crate::{Pairs, Place, Result, Str};

/// The slots of a service, and the graphs of each of its intents, one for each language.
type GrammarService<'a> = (BTreeSet<&'a Str>, BTreeMap<&'a Str, Vec<&'a IntentGraph>>);

/// Builds the services of `intents`. A slot is required if every pattern in every language has it.
pub(super) fn schema(intents: &[IntentGraph], rules: &LinkedRules) -> Result<Schema> {
    let mut services: BTreeMap<&Str, GrammarService<'_>> = BTreeMap::new();
    for intent in intents {
        let (slots, named) = services.entry(&intent.service).or_default();
        slots.extend(intent.slots(rules));
        named.entry(&intent.name).or_default().push(intent);
        if slots.len().max(named.len()) > MAX_SLOTS {
            let problem = format!("`{}` has more than {MAX_SLOTS} slots or intents; split the grammar", intent.service);
            return Err(intent.place.error(problem));
        }
    }
    let written = services.iter().map(|(name, (slots, named))| {
        let slots = slots.iter().map(|name| json!({"name": name, "is_categorical": false}));
        let intents = named.iter().map(|(name, versions)| {
            let slots: BTreeSet<&Str> = versions.iter().flat_map(|intent| intent.slots(rules)).collect();
            let (required, optional): (Vec<&Str>, Vec<&Str>) =
                slots.iter().partition(|slot| versions.iter().all(|intent| intent.requires(slot, rules)));
            let optional: Pairs<&str> = optional.into_iter().map(|slot| (slot.clone(), DONTCARE)).collect();
            json!({"name": name, "required_slots": required, "optional_slots": optional})
        });
        json!({"service_name": name, "slots": slots.collect::<Value>(), "intents": intents.collect::<Value>()})
    });
    let place = Place { file: "the schema of the grammars".into(), line: 0 };
    Schema::declared_in(Source::made(place, "json", written.collect::<Value>().to_string()))
}
