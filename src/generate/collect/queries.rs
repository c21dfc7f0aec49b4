//! The calls of a reference dialogue. They are shown to the model, and then put into the dialogue that it wrote.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::dialogue::record::{Dialogue, Frame, MAX_RESULTS, State};
use crate::dialogue::{Act, Speaker};
use crate::nlg::CompiledPack;
use crate::nlu::Expected;
use crate::schema::hints::words;
use crate::schema::{DONTCARE, IntentKind, Schema, Service, SlotRef, Type};
use crate::{Pairs, Str};

/// A system frame of the reference that has a call or a refusal.
struct ServiceQuery<'a> {
    frame: &'a Frame,
    /// The position of its service in the schema.
    service: usize,
    /// The user's state before it.
    state: &'a State,
    /// The results that the reference speaks about.
    rows: Vec<&'a Pairs>,
    /// The slots of the goal that the user then asks about.
    questions: BTreeSet<&'a Str>,
    /// The slots that the system tells without being asked.
    told: BTreeSet<&'a Str>,
}

/// The queries of a reference, in order.
pub(super) struct Queries<'a> {
    reference: &'a Dialogue,
    schema: &'a Schema,
    compiled: &'a CompiledPack,
    all: Vec<ServiceQuery<'a>>,
}

impl<'a> ServiceQuery<'a> {
    fn results(&self) -> &'a [Pairs] {
        self.frame.service_results.as_deref().unwrap_or_default()
    }

    /// Whether it has only the assistant's own lookups, whose results are not told.
    fn is_silent(&self) -> bool {
        self.frame.service_call.is_none() && self.frame.refusal.is_none()
    }

    /// Adds the results that a system `frame` offers.
    fn note_offers(&mut self, frame: &Frame) {
        let offers = || frame.actions.iter().filter(|action| matches!(action.act, Act::Offer | Act::Select));
        let fits = |row: &Pairs| offers().all(|it| row.get(&it.slot).is_some_and(|cell| it.canonical().contains(cell)));
        for (slot, value) in offers().flat_map(|action| action.canonical().iter().map(|value| (&action.slot, value))) {
            let row = self.results().iter().find(|row| row.get(slot) == Some(value) && fits(row));
            self.rows.extend(row.filter(|row| !self.rows.contains(row)));
        }
    }

    /// Whether the system would make this query in a `frame` that follows the user's `state`.
    fn is_due(&self, frame: &Frame, state: &State, service: &Service) -> bool {
        if self.is_silent() {
            return self.state.canonical_values.0.iter().all(|pair| state.canonical_values.0.contains(pair));
        }
        let Some(intent) = service.intent(&self.state.active_intent).map(|at| &service.intents[at]) else {
            return false;
        };
        let has_same_value = |slot: usize| {
            let [own, new] = [self.state, state].map(|state| {
                let value = state.canonical_values.get(&service.slots[slot].name).or(intent.default(slot));
                value.filter(|value| *value != DONTCARE)
            });
            own == new
        };
        let outcomes = [Act::NotifySuccess, Act::NotifyFailure];
        let reports = outcomes.into_iter().chain([Act::Offer, Act::Select, Act::InformCount, Act::Inform]);
        state.active_intent == intent.name
            && intent.parameters().all(has_same_value)
            && outcomes.iter().all(|&act| frame.has(act) == self.frame.has(act))
            && reports.into_iter().any(|act| frame.has(act))
    }
}

impl<'a> Queries<'a> {
    pub fn of(reference: &'a Dialogue, schema: &'a Schema, compiled: &'a CompiledPack) -> Self {
        let (mut all, mut states) = (Vec::<ServiceQuery<'_>>::new(), vec![None; schema.services.len()]);
        for (turn, frame) in reference.turns.iter().flat_map(|turn| turn.frames.iter().map(move |frame| (turn, frame)))
        {
            let Some(service) = schema.service(&frame.service) else { continue };
            states[service] = frame.state.as_ref().or(states[service]);
            let has_query = frame.service_call.is_some() || frame.refusal.is_some() || !frame.calls.is_empty();
            let state = states[service].filter(|_| has_query);
            all.extend(state.map(|state| ServiceQuery {
                frame,
                service,
                state,
                rows: Vec::new(),
                questions: BTreeSet::new(),
                told: BTreeSet::new(),
            }));
            let Some(last) = all.last_mut().filter(|last| last.service == service) else { continue };
            if turn.speaker == Speaker::System {
                last.note_offers(frame);
                let told = frame.actions.iter().filter(|action| !action.values.is_empty()).map(|action| &action.slot);
                last.told.extend(told.filter(|slot| !last.questions.contains(slot)));
            }
            let tasks = || reference.goal.iter().flat_map(|goal| &goal.tasks);
            let asked = frame.state.iter().flat_map(|state| &state.requested_slots);
            last.questions.extend(asked.filter(|slot| tasks().any(|task| task.requests.contains(slot))));
        }
        for query in all.iter_mut().filter(|query| query.rows.is_empty()) {
            query.rows.extend(query.results().first());
        }
        Self { reference, schema, compiled, all }
    }

    fn slot_ref(&self, service: usize, slot: &str) -> Option<SlotRef> {
        Some(SlotRef { service, slot: self.schema.services[service].slot(slot)? })
    }

    /// A form of `value` that the labeller knows, and that reads well.
    fn said(&self, at: SlotRef, value: &Str) -> Str {
        let mut forms = self.compiled.forms(self.schema, at, value).into_iter();
        let form = match self.schema.services[at.service].slots[at.slot].kind {
            // The longest form has the month, so it cannot be taken for another day.
            Type::Date => forms.filter(|form| form.contains(char::is_numeric)).max_by_key(Str::len),
            Type::Money => forms.next(),
            _ => None,
        };
        form.unwrap_or_else(|| value.clone())
    }

    /// The queries as the prompt receives them.
    pub fn shown(&self) -> Vec<Value> {
        let show = |query: &ServiceQuery<'_>| {
            let (frame, service) = (query.frame, &self.schema.services[query.service]);
            let intent = &service.intents[service.intent(&query.state.active_intent)?];
            let parameters = frame.service_call.as_ref().map_or(&query.state.canonical_values, |call| &call.parameters);
            let pair = |(slot, value): &(Str, Str)| {
                Some(format!("{} = {}", words(slot), self.said(self.slot_ref(query.service, slot)?, value)))
            };
            // A model tells all that it is shown, so it sees only what the reference tells.
            let row = |row: &&Pairs| {
                let told = row.0.iter().filter(|cell| query.told.contains(&cell.0) && !parameters.0.contains(cell));
                told.filter_map(pair).collect::<Vec<_>>()
            };
            let question = |&slot: &&Str| {
                let cell = query.rows.last().and_then(|row| row.0.iter().find(|cell| cell.0 == *slot));
                json!({"slot": words(slot), "answer": cell.and_then(pair)})
            };
            let rules = service.policy.iter().flat_map(|policy| &policy.rules);
            let broken = |refusal: &crate::dialogue::record::Refusal| {
                rules.clone().find(|rule| rule.intent == refusal.intent && rule.name == refusal.rule)
            };
            let count = Some(query.results().len()).filter(|count| (2..MAX_RESULTS).contains(count));
            Some(json!({
                "intent": words(&intent.name), "is_transaction": intent.kind == IntentKind::Transaction,
                "parameters": parameters.0.iter().filter_map(pair).collect::<Vec<_>>(),
                "failed": frame.has(Act::NotifyFailure), "count": count,
                "questions": query.questions.iter().map(question).collect::<Vec<_>>(),
                "reason": frame.refusal.as_deref().and_then(broken).map(|rule| &rule.reason),
                "results": query.rows.iter().map(row).filter(|row| !row.is_empty()).collect::<Vec<_>>(),
            }))
        };
        self.all.iter().filter(|query| !query.is_silent()).filter_map(show).collect()
    }

    /// The services and values that the labeller should expect.
    pub fn expected(&self) -> Expected {
        let mut values: BTreeSet<(usize, &Str, &Str)> = BTreeSet::new();
        for query in &self.all {
            let parameters = query.frame.service_call.iter().map(|call| &call.parameters);
            let cells = parameters.chain(query.rows.iter().copied()).flat_map(|pairs| &pairs.0);
            values.extend(cells.map(|(slot, value)| (query.service, slot, value)));
        }
        for frame in self.reference.turns.iter().flat_map(|turn| &turn.frames) {
            let stated = frame.state.iter().flat_map(|state| &state.canonical_values.0);
            values.extend(stated.filter_map(|(slot, value)| Some((self.schema.service(&frame.service)?, slot, value))));
        }
        let mut phrases = Vec::new();
        for (service, slot, value) in values.into_iter().filter(|(.., value)| *value != DONTCARE) {
            let has_words = |at: &SlotRef| self.schema.services[service].slots[at.slot].kind != Type::YesNo;
            let Some(at) = self.slot_ref(service, slot).filter(has_words) else { continue };
            let forms = self.compiled.forms(self.schema, at, value).into_iter().chain([value.clone()]);
            phrases.extend(forms.map(|form| (at, form, value.clone())));
        }
        let services = self.reference.services.iter().filter_map(|name| self.schema.service(name)).collect();
        Expected { services, phrases, ..Expected::default() }
    }

    /// Gives each system frame of `dialogue` the query that is due in it. Queries keep their order, but may be left
    /// out. A frame that tells of a query that is not due gets none, and so fails validation.
    pub fn attach(&self, dialogue: &mut Dialogue) {
        let (mut next, mut states) = (0, vec![None; self.schema.services.len()]);
        for frame in dialogue.turns.iter_mut().flat_map(|turn| &mut turn.frames) {
            let Some(service) = self.schema.service(&frame.service) else { continue };
            if frame.state.is_some() {
                states[service] = frame.state.clone();
                continue;
            }
            let Some(state) = &states[service] else { continue };
            let due = (next..self.all.len()).filter(|&at| {
                self.all[at].service == service && self.all[at].is_due(frame, state, &self.schema.services[service])
            });
            let Some(at) = due.min_by_key(|&at| self.all[at].is_silent()) else { continue };
            let earlier = self.all[next..at].iter().filter(|query| query.service == service && query.is_silent());
            frame.calls = earlier.chain([&self.all[at]]).flat_map(|query| query.frame.calls.clone()).collect();
            let Frame { service_call, service_results, refusal, .. } = self.all[at].frame.clone();
            (frame.service_call, frame.service_results, frame.refusal, next) =
                (service_call, service_results, refusal, at + 1);
        }
    }
}
