//! The rewards of single turns, and the test of whether a task was completed.

use crate::Str;
use crate::dialogue::{
    Act, Call, CallResult, Constraint, Firmness, Item, Move, Outcome, Speaker, Task, TemplateKey, Turn,
};
use crate::schema::{IntentKind, Service};
use crate::sim::session::Session;

/// What every step costs its speaker.
pub(super) const STEP_COST: f64 = 0.02;
/// What a speaker pays in addition for an illegal action, or for a turn that has a fault.
pub(super) const FAULT_COST: f64 = 0.1;

/// The items of `moves` that have `act`, each with its service.
fn items(moves: &[Move], act: Act) -> impl Iterator<Item = (usize, &Item)> {
    let moves = moves.iter().filter(move |said| said.template_key.item_act() == Some(act));
    moves.flat_map(|said| said.items.iter().map(move |item| (said.service, item)))
}

fn has(turn: &Turn, template_key: TemplateKey) -> bool {
    turn.moves.iter().any(|said| said.template_key == template_key)
}

impl Session<'_> {
    /// Whether `moves`, as the next turn of `speaker`, ignore a question, ask for what is known, or repeat a value.
    pub(super) fn has_fault(&self, speaker: Speaker, moves: &[Move]) -> bool {
        let heard: &[Move] = self.turns.last().map_or(&[], |turn| &turn.moves);
        let state = |service: usize| &self.tracker.state(service).values;
        let was_asked = |(service, item): (usize, &Item)| {
            items(heard, Act::Request).any(|(other, asked)| (other, asked.slot) == (service, item.slot))
        };
        let cannot_answer = moves.iter().any(|said| said.template_key.acts() == [Act::NotifyFailure]);
        let is_answered = cannot_answer || items(moves, Act::Inform).any(was_asked);
        let ignores = items(heard, Act::Request).next().is_some() && !is_answered;
        let mut requests = items(moves, Act::Request);
        let repeats = |said: (usize, &Item)| state(said.0).get(said.1.slot) == Some(&said.1.value) && !was_asked(said);
        ignores
            || match speaker {
                Speaker::System => requests.any(|(service, item)| state(service).definite(item.slot).is_some()),
                Speaker::User => {
                    requests.any(|(_, item)| self.user().told().get(item.slot).is_some())
                        || items(moves, Act::Inform).any(repeats)
                }
            }
    }
}

/// One task, and the turns that were spent on it.
pub(super) struct TaskRecord<'a> {
    pub service: &'a Service,
    pub task: &'a Task,
    pub turns: &'a [Turn],
}

impl TaskRecord<'_> {
    /// The calls, each with whether it failed or found nothing.
    fn calls(&self) -> impl DoubleEndedIterator<Item = (&Call, bool)> {
        let turns = self.turns.iter().filter_map(|turn| Some((turn.call.as_ref()?, has(turn, TemplateKey::Failure))));
        turns.map(|(call, has_failed)| (call, has_failed || call.results.is_empty()))
    }

    /// Whether the calls had the values of the goal, and the user either got the result and all the details that the
    /// goal asks for, or learned that the service cannot provide it.
    pub fn is_completed(&self) -> bool {
        let task = self.task;
        let Some((call, has_failed)) = self.calls().next_back() else { return false };
        let Some(step) = task.intents.iter().rposition(|&intent| intent == call.intent) else { return false };
        let is_booking = |&(call, has_failed): &(&Call, bool)| {
            !has_failed && self.service.intents[call.intent].kind == IntentKind::Transaction
        };
        let has_ended = match task.outcome {
            Outcome::Success => !has_failed && step + 1 == task.intents.len() && self.has_told_details(call),
            Outcome::NoMatch | Outcome::Refused => has_failed && !self.could_accept_counter_offer(),
            Outcome::Declined => self.turns.iter().any(|turn| has(turn, TemplateKey::NoMore)),
            Outcome::GaveUp | Outcome::NotReached => false,
        };
        has_ended
            && self.calls().filter(is_booking).count() <= 1
            && task.constraints.iter().filter(|own| own.step <= step).all(|own| self.meets(own))
    }

    /// The result of `call` that the user has heard of last.
    fn entity<'c>(&self, call: &'c Call) -> Option<&'c CallResult> {
        let names_entity = |said: &&Move| {
            said.intent == call.intent
                && matches!(said.template_key, TemplateKey::Offer | TemplateKey::Another | TemplateKey::Choose)
        };
        let named = self.turns.iter().flat_map(|turn| &turn.moves).rfind(names_entity);
        let named = named.map_or(&[][..], |said| &said.items);
        call.results
            .iter()
            .find(|result| named.iter().all(|item| result.get(self.service, item.slot) == Some(&item.value)))
    }

    fn meets(&self, constraint: &Constraint) -> bool {
        let (intent, slot) = (self.task.intents[constraint.step], constraint.slot);
        let calls = || self.calls().filter(|(call, _)| call.intent == intent);
        let Some((call, has_failed)) = calls().next_back() else { return false };
        let holds = |value: &Str| match call.parameters.get(slot) {
            Some(used) => used == value,
            // The user need not state a constraint that the entity meets anyway.
            None if has_failed || !self.service.intents[intent].takes(slot) => true,
            None => self.entity(call).and_then(|found| self.service.admits(found.row?, slot, value)) == Some(true),
        };
        let was_tried =
            |value: &Str| calls().any(|(call, has_failed)| has_failed && call.parameters.get(slot) == Some(value));
        let mut values = constraint.values.iter();
        match constraint.firmness {
            Firmness::Any => true,
            Firmness::Changes if !has_failed => values.next_back().is_none_or(holds),
            Firmness::Flexible => values.any(|value| holds(value) || was_tried(value)),
            Firmness::Fixed | Firmness::OneOf | Firmness::Changes => values.any(holds),
        }
    }

    fn has_told_details(&self, call: &Call) -> bool {
        let told = |act: Act| {
            self.turns
                .iter()
                .filter(|turn| turn.speaker == Speaker::System)
                .flat_map(move |turn| items(&turn.moves, act))
        };
        self.task.requests.iter().all(|&slot| {
            let is_known = self.service.intents[call.intent].plan.details.contains(&slot)
                && self.entity(call).is_some_and(|found| found.get(self.service, slot).is_some());
            !is_known || told(Act::Inform).chain(told(Act::Offer)).any(|(_, item)| item.slot == slot)
        })
    }

    fn could_accept_counter_offer(&self) -> bool {
        let moves = self.turns.iter().rfind(|turn| turn.call.is_some()).into_iter().flat_map(|turn| &turn.moves);
        let mut offers =
            moves.filter(|said| said.template_key == TemplateKey::CounterOffer).flat_map(|said| &said.items);
        offers.any(|offer| self.task.constraint(offer.slot).is_some_and(|own| own.allows_counter_offer(&offer.value)))
    }
}
