//! Decides which transactions fail: those that the goal plans to fail, and a random share of the others.

use super::interface::ServiceRequest;
use crate::dialogue::{Constraint, Firmness, Goal, Task};
use crate::random::{Draw, Rng};
use crate::schema::{IntentKind, Schema, SlotId};

/// A user with more patience than this gets a counter-offer even if the goal has a second choice.
const PATIENT: f64 = 0.65;

/// Why a transaction fails.
#[derive(Clone, Copy)]
pub(super) struct Failure {
    /// The slot for which the service may offer a nearby value.
    pub counter_slot: Option<SlotId>,
}

/// A transaction that the goal has.
#[derive(Clone)]
struct Planned {
    service: usize,
    intent: usize,
    /// The constraints from the goal file. They tell apart two tasks with the same intent.
    given: Vec<Constraint>,
    /// The failure of its first call.
    failure: Option<Failure>,
}

#[derive(Clone)]
pub(super) struct Failures {
    /// The transactions that have not been called, if any of them is to fail.
    planned: Vec<Planned>,
    /// The share of the other transactions that fail.
    rate: f64,
    /// The service and the intent of the last call, if it failed. A second try does not fail at random.
    last_failed: Option<(usize, usize)>,
}

impl Failures {
    pub fn new(schema: &Schema, goal: &Goal, rate: f64) -> Self {
        let plan = |task: &Task| {
            let service = &schema.services[task.service];
            // A search that is to fail needs no help: the goal asks for something that the table lacks.
            let failing =
                task.fails_first.filter(|&slot| !service.table.has(slot)).and_then(|slot| task.constraint(slot));
            let mut steps = task.intents[failing.map_or(0, |constraint| constraint.step)..].iter().copied();
            let intent = steps.find(|&intent| service.intents[intent].kind == IntentKind::Transaction)?;
            let failure = failing.map(|constraint| {
                let counters = constraint.firmness != Firmness::OneOf || goal.profile.patience > PATIENT;
                Failure { counter_slot: counters.then_some(constraint.slot) }
            });
            let given =
                task.constraints.iter().filter(|own| task.given.has(own.slot) && own.firmness == Firmness::Fixed);
            Some(Planned { service: task.service, intent, given: given.cloned().collect(), failure })
        };
        let count = goal.tasks.iter().rposition(|task| task.fails_first.is_some()).map_or(0, |last| last + 1);
        Self { planned: goal.tasks[..count].iter().filter_map(plan).collect(), rate, last_failed: None }
    }

    /// The failure of this call, if it fails.
    pub fn decide(&mut self, request: ServiceRequest<'_>, kind: IntentKind, rng: &mut Rng) -> Option<Failure> {
        let called = (request.service, request.intent);
        let is_retry = self.last_failed.take() == Some(called);
        if kind != IntentKind::Transaction {
            return None;
        }
        let agrees =
            |given: &Constraint| request.parameters.get(given.slot).is_none_or(|value| given.values.contains(value));
        let is_called =
            |planned: &Planned| (planned.service, planned.intent) == called && planned.given.iter().all(agrees);
        let planned =
            self.planned.iter().position(is_called).and_then(|position| self.planned.remove(position).failure);
        let failure =
            planned.or_else(|| (!is_retry && rng.chance(self.rate)).then_some(Failure { counter_slot: None }));
        self.last_failed = failure.map(|_| called);
        failure
    }
}
