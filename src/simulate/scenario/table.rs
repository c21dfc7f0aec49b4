//! The steps of the tasks of services with tables. They come from a dialogue of the built-in policies.

use std::iter::Peekable;

use super::step::{Step, Wanted};
use crate::Result;
use crate::backend::{Backend, ServiceRequest, ServiceResponse, TableBackend};
use crate::dialogue::{Act, Call, CallResult, Ending, Goal, Item, Move, Outline, Request, Task, TemplateKey, Turn};
use crate::dialogue::{Values, Wish};
use crate::random::Rng;
use crate::schema::{IntentKind, Schema, Service, SlotId};

fn find(turn: &Turn, template_key: TemplateKey) -> Option<&Move> {
    turn.moves.iter().find(|said| said.template_key == template_key)
}

/// The steps of all tasks with tables, in order. Each has the number of its task.
pub(super) fn steps(schema: &Schema, outline: &Outline) -> Vec<(usize, Step)> {
    let (mut steps, mut stated) = (Vec::<(usize, Step)>::new(), Vec::new());
    let tasks: Vec<&Task> = outline.goal.tasks.iter().filter(|task| task.plan.is_empty()).collect();
    let (mut task, mut active) = (0, None);
    for exchange in outline.turns.chunks_exact(2) {
        let (user, system) = (&exchange[0], &exchange[1]);
        if let Some((_, step)) = steps.last_mut().filter(|(of, _)| *of == task) {
            note_reply(step, &schema.services[step.service], user);
        }
        for said in &user.moves {
            if schema.services[said.service].logic.is_some() {
                active = active.map(|_| usize::MAX);
            } else if said.template_key.starts_intent() && said.template_key != TemplateKey::Retry {
                // A task begins with an intent that is not a later step of the task before it.
                let position = |task: usize| {
                    let own = tasks.get(task).filter(|own| own.service == said.service)?;
                    own.intents.iter().position(|&intent| intent == said.intent)
                };
                task += usize::from(position(task) <= active);
                active = position(task);
            }
            let items = said.items.iter().filter(|_| said.template_key.item_act() == Some(Act::Inform));
            stated.extend(items.map(|item| (said.service, item)));
        }
        let (Some(last), Some(state)) = (user.moves.last(), user.states.last()) else { continue };
        let (id, service) = (last.service, &schema.services[last.service]);
        if service.logic.is_some() {
            continue;
        }
        let new_step = |intent: usize, ending: Ending| {
            let (known, mut step) = (&service.intents[intent], Step::new(id, intent, ending));
            for (slot, value) in state.values.0.iter().filter(|(slot, _)| known.takes(*slot)) {
                let same = |(of, item): &&(usize, &Item)| (*of, item.slot, &item.value) == (id, *slot, value);
                let bound = stated.iter().rfind(same).is_some_and(|(_, item)| item.bound);
                step.wanted.push(Wanted::plain(&Item { bound, ..Item::new(*slot, value.clone()) }));
            }
            let arguments = state.values.arguments(known).0.into_iter();
            step.arguments = arguments.map(|(slot, value)| (slot, service.slots[slot].to_json(&value))).collect();
            step
        };
        if let Some(confirm) = find(system, TemplateKey::Confirm) {
            steps.push((task, new_step(confirm.intent, Ending::Cancelled)));
        } else if let Some(Call { intent, results, .. }) = &system.call {
            let has_failed = results.is_empty() || find(system, TemplateKey::Failure).is_some();
            let step = new_step(*intent, if has_failed { Ending::Refused } else { Ending::Done });
            // The call takes the place of its confirmation.
            steps.pop_if(|(_, before)| before.ending == Ending::Cancelled && find(user, TemplateKey::Affirm).is_some());
            steps.push((task, Step { results: results.clone(), ..step }));
        }
        if let Some((_, step)) = steps.last_mut().filter(|(of, step)| *of == task && step.ending == Ending::Done) {
            note_answers(step, service, user, system);
        }
    }
    // A customer who states every value at the start has nothing to correct in a default.
    steps.dedup_by(|(task, later), (of, earlier)| {
        let is_kept = |old: &Wanted| later.wanted(old.item.slot).is_some_and(|new| new.item.value == old.item.value);
        let merges = task == of && earlier.ending == Ending::Amended && earlier.wanted.iter().all(is_kept);
        if merges {
            std::mem::swap(earlier, later);
        }
        merges
    });
    steps
}

/// The position of the result that has all these values.
fn position(results: &[CallResult], service: &Service, items: &[Item]) -> Option<usize> {
    results.iter().position(|result| items.iter().all(|item| result.get(service, item.slot) == Some(&item.value)))
}

/// Notes how the user reacts to the last confirmation or offer.
fn note_reply(step: &mut Step, service: &Service, user: &Turn) {
    let is_search = service.intents[step.intent].kind == IntentKind::Search;
    for said in user.moves.iter().filter(|said| said.service == step.service) {
        match (said.template_key, step.ending) {
            (TemplateKey::Amend, Ending::Cancelled) => step.ending = Ending::Amended,
            (TemplateKey::Change, Ending::Done) if is_search => (step.ending, step.details) = (Ending::Amended, vec![]),
            (TemplateKey::Choose, _) => step.chosen = position(&step.results, service, &said.items).unwrap_or(0),
            _ => {}
        }
    }
}

/// Notes the offer, the answer and the details that the system gives.
fn note_answers(step: &mut Step, service: &Service, user: &Turn, system: &Turn) {
    let offers = &service.intents[step.intent].plan.offers;
    let is_asked = |slot: SlotId| {
        find(user, TemplateKey::Question).is_some_and(|asked| asked.items.iter().any(|item| item.slot == slot))
    };
    for said in &system.moves {
        match said.template_key {
            TemplateKey::Offer | TemplateKey::Another => {
                step.chosen = position(&step.results, service, &said.items).unwrap_or(0);
                step.skips += usize::from(said.template_key == TemplateKey::Another);
                step.details.clear();
            }
            TemplateKey::Result => {
                step.answer = said.items.iter().filter(|item| offers.contains(&item.slot)).cloned().collect()
            }
            TemplateKey::Inform => step.details.extend(said.items.iter().filter(|item| is_asked(item.slot)).cloned()),
            _ => {}
        }
    }
}

/// Takes the steps of the next task from `steps`, and makes them the plan of `task`.
pub(super) fn take_task(steps: &mut Peekable<impl Iterator<Item = (usize, Step)>>, task: &mut Task) -> Vec<Step> {
    let number = steps.peek().filter(|(_, step)| step.service == task.service).map(|(number, _)| *number);
    let own: Vec<Step> =
        std::iter::from_fn(|| steps.next_if(|(of, _)| Some(*of) == number)).map(|(_, step)| step).collect();
    let wish = |wanted: &Wanted| Wish { item: wanted.item.clone(), first: None, forgotten: false };
    let request = |step: &Step| Request {
        intent: step.intent,
        wishes: step.wanted.iter().map(wish).collect(),
        questions: Vec::new(),
        ending: step.ending,
    };
    task.plan = own.iter().map(request).collect();
    own
}

/// A lookup or a transaction of the built-in system, with its response.
#[derive(Clone)]
pub(super) struct TableCall {
    service: usize,
    call: Call,
    counter_offer: Option<Item>,
}

pub(super) fn calls(schema: &Schema, outline: &Outline) -> Vec<TableCall> {
    let call = |turn: &Turn| {
        let (call, service) = (turn.call.clone()?, turn.moves.last()?.service);
        let counter_offer = find(turn, TemplateKey::CounterOffer).and_then(|said| said.items.first().cloned());
        let known = &schema.services[service];
        let is_kept = known.logic.is_none() && known.intents[call.intent].kind != IntentKind::Search;
        is_kept.then_some(TableCall { service, call, counter_offer })
    };
    outline.turns.iter().filter_map(call).collect()
}

/// Answers from the tables. A call that the goal expects gets the response that the goal was planned with, which
/// may be a failure, or have a reference number that a later task uses.
#[derive(Clone)]
pub(in crate::simulate) struct ScenarioBackend<'a> {
    schema: &'a Schema,
    tables: TableBackend<'a>,
    /// The expected calls. Those that have been made are at the end.
    calls: Vec<&'a TableCall>,
}

impl<'a> ScenarioBackend<'a> {
    pub(super) fn new(schema: &'a Schema, calls: &'a [TableCall], rng: &mut Rng) -> Self {
        Self { schema, tables: TableBackend::new(schema, &Goal::default(), 0.0, rng), calls: calls.iter().collect() }
    }

    /// Whether a call of `intent` with the `given` parameters does what one with the `expected` ones does. It may
    /// leave out or add a value that only describes the entity.
    pub fn is_same_call(service: &Service, intent: usize, expected: &Values, given: &Values) -> bool {
        let intent = &service.intents[intent];
        intent.parameters().all(|slot| match (expected.get(slot), given.get(slot)) {
            (Some(expected), Some(given)) => crate::text::is_same(expected, given),
            (None, None) => true,
            _ => service.table.has(slot) && !intent.plan.needs.contains(&slot),
        })
    }
}

impl Backend for ScenarioBackend<'_> {
    fn call(&mut self, request: ServiceRequest<'_>, rng: &mut Rng) -> Result<ServiceResponse> {
        let (response, service) = (self.tables.call(request, rng)?, &self.schema.services[request.service]);
        let is_same = |known: &&TableCall| {
            (known.service, known.call.intent) == (request.service, request.intent)
                && Self::is_same_call(service, request.intent, &known.call.parameters, request.parameters)
        };
        let Some(known) = self.calls.iter().position(is_same).map(|at| self.calls.remove(at)) else {
            return Ok(response);
        };
        self.calls.push(known);
        Ok(ServiceResponse {
            results: known.call.results.clone(),
            count: None,
            counter_offer: known.counter_offer.clone(),
        })
    }
}
