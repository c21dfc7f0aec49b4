//! Derives from a stateful service's compiled rules how a dialogue about each intent goes, and its policy.

use super::model::{Logic, Policy, PolicyRule};
use crate::Result;
use crate::error::suggest;
use crate::schema::build::{listed, slot_ids};
use crate::schema::spec::ServiceSpec;
use crate::schema::{IntentKind, Service, SlotId};

/// Fills in how a dialogue about each intent goes, and the service's policy.
pub(super) fn plan(service: &mut Service, spec: &ServiceSpec, logic: &Logic) -> Result<()> {
    let name = |intent: &usize| service.intents[*intent].name.clone();
    let mut policy = Policy {
        identify: logic.identify.iter().map(name).collect(),
        hand_over: logic.hand_over.as_ref().map(name),
        ..Policy::default()
    };
    for (at, (procedure, (_, given))) in logic.intents.iter().zip(&spec.intents.0).enumerate() {
        let mut intent = service.intents[at].clone();
        let told = || procedure.tells.iter().map(|(slot, _)| *slot);
        let transaction = intent.kind == IntentKind::Transaction;
        let optional = |slot: &SlotId| procedure.optional.has(*slot);
        policy.anonymous.extend(procedure.anonymous.then(|| intent.name.clone()));
        (intent.plan.wishes, intent.plan.needs) = procedure.asked.iter().copied().partition(optional);
        intent.plan.offers = match &given.offer {
            Some(_) => slot_ids(service, listed(&given.offer), &given.place)?,
            None => told().take(if transaction { usize::MAX } else { 1 }).collect(),
        };
        if intent.plan.offers.iter().any(|slot| told().all(|other| other != *slot)) {
            return Err(given.place.error("`offer` names a slot that the intent does not tell; add it to `tells`"));
        }
        intent.plan.details = told().filter(|slot| !intent.plan.offers.contains(slot)).collect();
        intent.results = match given.results {
            Some(_) => {
                intent.results.iter().copied().chain(told().filter(|slot| !intent.results.contains(slot))).collect()
            }
            None => told().collect(),
        };
        // A lookup that tells the customer nothing is the assistant's alone.
        intent.plan.unusable = !transaction && intent.plan.offers.is_empty() || logic.hand_over == Some(at);
        intent.plan.standalone = given.standalone.unwrap_or(true);
        for next in listed(&given.next).filter(|_| !transaction) {
            let remedy = || suggest(next, service.intents.iter().map(|intent| &intent.name));
            let found = service.intent(next).filter(|&other| other != at);
            intent.plan.next.push(
                found.ok_or_else(|| given.place.error(format!("there is no other intent `{next}`; {}", remedy())))?,
            );
        }
        for (rule, check) in logic.program.tools[at].rules.iter().zip(&procedure.checks) {
            let Some(reason) = check.reason.clone() else { continue };
            if policy.rules.iter().any(|other| other.name == rule.name && other.reason != reason) {
                return Err(rule
                    .condition
                    .place
                    .error(format!("two rules with different reasons are called `{}`; rename one", rule.name)));
            }
            policy.rules.push(PolicyRule { intent: intent.name.clone(), name: rule.name.clone(), reason });
        }
        if intent.plan.unusable && !logic.identify.contains(&at) {
            (intent.plan.needs, intent.plan.wishes) = Default::default();
        }
        intent.plan.needs.iter().chain(&intent.plan.wishes).for_each(|&slot| service.parameters.add(slot));
        service.intents[at] = intent;
    }
    let stated = |slot: &SlotId| {
        service.intents.iter().any(|intent| intent.plan.needs.contains(slot) || intent.plan.wishes.contains(slot))
    };
    let stated: Vec<SlotId> = (0..service.slots.len()).filter(stated).collect();
    policy.stated = stated.iter().map(|&slot| service.slots[slot].name.clone()).collect();
    for (intent, tool) in service.intents.iter().zip(&logic.program.tools) {
        let computed = tool.computed.iter().filter(|(slot, _)| stated.contains(slot));
        policy.computed.extend(computed.map(|(slot, _)| (intent.name.clone(), service.slots[*slot].name.clone())));
    }
    (service.parameters, service.policy) = (stated.into_iter().collect(), Some(policy));
    match service.intents.iter().any(|intent| intent.plan.standalone && !intent.plan.unusable) {
        true => Ok(()),
        false => Err(spec.place.error(format!(
            "a customer can ask nothing of `{}`; add a transaction, or a lookup with `tells`",
            service.name
        ))),
    }
}
