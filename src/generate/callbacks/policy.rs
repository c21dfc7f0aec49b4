//! A built-in policy whose turns the caller's function may change.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::callback::{Callback, ask, canonical, named_values};
use crate::dialogue::{Act, Call, CallResult, Item, Move, Speaker, Task, TemplateKey, Turn, Values};
use crate::error::suggest;
use crate::random::Rng;
use crate::schema::{Compare, DONTCARE, Schema};
use crate::sim::{Backend, Observation, SystemPolicy, UserPolicy};
use crate::{Result, Str};

/// A move, with names in place of positions.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedMove {
    kind: Str,
    /// In a reply, the default is the service of the suggested turn. The same holds for `intent`.
    service: Option<Str>,
    intent: Option<Str>,
    #[serde(default)]
    slots: Vec<NamedItem>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedItem {
    slot: Str,
    #[serde(default)]
    value: Value,
}

/// Asks `policy` for each turn, and lets `callback` revise it.
#[derive(Clone)]
pub(in crate::generate) struct Revised<'a, P> {
    policy: P,
    callback: Option<&'a Callback>,
    schema: &'a Schema,
    /// The number of the dialogue.
    index: u64,
}

impl<P: UserPolicy> UserPolicy for Revised<'_, P> {
    fn respond(&mut self, observation: Observation<'_>, rng: &mut Rng) -> Result<Vec<Move>> {
        let suggestion = self.policy.respond(observation, rng)?;
        self.revise(Speaker::User, observation, suggestion, None)
    }

    fn into_tasks(self) -> Vec<Task> {
        self.policy.into_tasks()
    }

    fn vary(&mut self, failures: usize) {
        self.policy.vary(failures);
    }
}

impl<P: SystemPolicy> SystemPolicy for Revised<'_, P> {
    fn respond(&mut self, observation: Observation<'_>, backend: &mut dyn Backend, rng: &mut Rng) -> Result<Turn> {
        let mut turn = self.policy.respond(observation, backend, rng)?;
        turn.moves = self.revise(Speaker::System, observation, turn.moves, turn.call.as_ref())?;
        Ok(turn)
    }

    fn vary(&mut self, failures: usize) {
        self.policy.vary(failures);
    }
}

impl<'a, P> Revised<'a, P> {
    pub(super) fn new(policy: P, callback: Option<&'a Callback>, schema: &'a Schema, index: u64) -> Self {
        Self { policy, callback, schema, index }
    }

    fn revise(
        &self,
        speaker: Speaker,
        observation: Observation<'_>,
        suggestion: Vec<Move>,
        call: Option<&Call>,
    ) -> Result<Vec<Move>> {
        let (Some(callback), Some(last)) = (self.callback, suggestion.last()) else { return Ok(suggestion) };
        let named = |moves: &[Move]| moves.iter().map(|said| self.named(said)).collect::<Vec<_>>();
        let states = self.schema.services.iter().enumerate().filter(|(id, _)| !observation.state(*id).0.is_empty());
        let state: Map<String, Value> = states
            .map(|(id, service)| (service.name.to_string(), named_values(service, observation.state(id))))
            .collect();
        let request = json!({
            "dialogue": self.index, "heard": named(observation.heard), "said": named(observation.said), "state": state,
            "suggestion": named(&suggestion), "call": call.map(|call| self.named_call(last.service, call)),
        });
        let part = if speaker == Speaker::User { "the user policy" } else { "the system policy" };
        ask(callback, part, &request, |reply| {
            let moves: Vec<NamedMove> =
                serde_json::from_value(reply).map_err(|e| format!("{e}; give a list of moves"))?;
            if moves.is_empty() {
                return Err("a turn needs at least one move".into());
            }
            moves.iter().map(|said| self.resolve(said, speaker, &suggestion, last)).collect()
        })
    }

    fn named(&self, said: &Move) -> NamedMove {
        let service = &self.schema.services[said.service];
        let item = |item: &Item| NamedItem {
            slot: service.slots[item.slot].name.clone(),
            value: if item.value.is_empty() { Value::Null } else { item.value.as_str().into() },
        };
        NamedMove {
            kind: said.template_key.key().into(),
            service: Some(service.name.clone()),
            intent: Some(service.intents[said.intent].name.clone()),
            slots: said.items.iter().map(item).collect(),
        }
    }

    fn named_call(&self, service: usize, call: &Call) -> Value {
        let service = &self.schema.services[service];
        let intent = &service.intents[call.intent];
        let result = |result: &CallResult| {
            let cells = intent.results.iter().filter_map(|&slot| Some((slot, result.get(service, slot)?.clone())));
            named_values(service, &Values(cells.collect()))
        };
        let results: Vec<Value> = call.results.iter().map(result).collect();
        json!({"intent": intent.name, "parameters": named_values(service, &call.parameters), "results": results})
    }

    /// The move that `named` stands for. What it shares with the `suggestion` keeps the details that names do not
    /// show, such as the description of a value.
    fn resolve(&self, named: &NamedMove, speaker: Speaker, suggestion: &[Move], last: &Move) -> Result<Move, String> {
        let keys = || TemplateKey::ALL.iter().copied().filter(|key| key.speaker() == speaker);
        let key = position("kind of move", &named.kind, keys().map(TemplateKey::key))?;
        let key = keys().nth(key).expect("the position is in the list");
        // The built-in policies follow only the services of the current tasks.
        let services = suggestion.iter().map(|said| self.schema.services[said.service].name.as_str());
        let id = match &named.service {
            Some(name) => suggestion[position("suggested move about the service", name, services)?].service,
            None => last.service,
        };
        let service = &self.schema.services[id];
        let intent = match &named.intent {
            Some(name) => position("intent", name, service.intents.iter().map(|intent| intent.name.as_str()))?,
            None if id == last.service => last.intent,
            None => return Err(format!("a move about `{}` needs an `intent`", service.name)),
        };
        let suggested = suggestion.iter().find(|said| (said.template_key, said.service) == (key, id));
        let item = |named: &NamedItem| {
            let slot = position("slot", &named.slot, service.slots.iter().map(|slot| slot.name.as_str()))?;
            let text = named.value.as_str().or(named.value.is_null().then_some(""));
            let mut known = suggested.iter().flat_map(|said| &said.items);
            if let Some(item) = known.find(|item| item.slot == slot && Some(item.value.as_str()) == text) {
                return Ok(item.clone());
            }
            let act = key.item_act().ok_or_else(|| format!("`{}` has no slots", key.key()))?;
            let value = match text {
                _ if act.is_valueless() => return Ok(Item::request(slot)),
                Some(DONTCARE) => return Ok(Item::new(slot, DONTCARE.into())),
                _ => canonical(self.schema, service, slot, &named.value)?,
            };
            let is_limit = service.slots[slot].compare != Compare::Equal;
            Ok(Item { bound: is_limit && (speaker == Speaker::User || act == Act::Confirm), ..Item::new(slot, value) })
        };
        let items = named.slots.iter().map(item).collect::<Result<Vec<Item>, String>>()?;
        let needs_slots = key.acts().is_empty() && key.item_act().is_some();
        match suggested {
            Some(said) if items.is_empty() && said.items.is_empty() => Ok(Move { intent, ..said.clone() }),
            _ if items.is_empty() && needs_slots => Err(format!("`{}` needs at least one slot", key.key())),
            Some(said) => Ok(Move { intent, items, ..said.clone() }),
            None => Ok(Move::new(key, id, intent, items)),
        }
    }
}

/// The position of `name` among `names`, which are the names of each `thing`.
fn position<'n>(thing: &str, name: &str, names: impl Iterator<Item = &'n str> + Clone) -> Result<usize, String> {
    let position = names.clone().position(|known| known == name);
    position.ok_or_else(|| format!("there is no {thing} `{name}`; {}", suggest(name, names)))
}
