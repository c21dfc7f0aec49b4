//! The user's agenda for one task: what is still to be said, asked and tried.

use crate::Str;
use crate::dialogue::{Act, Constraint, Firmness, Item, Move, Task, TemplateKey, Values};
use crate::random::{Draw, Rng};
use crate::schema::{Compare, DONTCARE, Intent, IntentKind, Service, SlotId};
use crate::sim::slip::slip;

/// How a user speaks.
#[derive(Clone, Copy)]
pub(super) struct UserStyle {
    pub verbosity: f64,
    /// How often the user says a wrong value and corrects it at once.
    pub corrects: f64,
}

#[derive(Clone)]
pub(super) struct Agenda<'a> {
    pub service: &'a Service,
    pub step: usize,
    /// The value that the user wants now, for each slot of the steps so far.
    pub wanted: Values,
    /// The slots of this step that the user has not stated. The last comes next.
    unsaid: Vec<SlotId>,
    /// The details that are still to be asked.
    pub questions: Vec<SlotId>,
    /// What the system has told about the entity under discussion.
    pub told: Values,
    /// What it told in the earlier steps.
    pub accepted: Values,
    /// The row of the last entity that the user accepted.
    pub row: Option<u32>,
    /// The slot whose first value is expected to fail, until it has.
    pub to_fail: Option<SlotId>,
    /// How many options the user has skipped in this step.
    pub passed: usize,
    /// How many options the system said there are.
    pub count: Option<usize>,
}

impl<'a> Agenda<'a> {
    pub fn new(service: &'a Service, task: &Task) -> Self {
        let (wanted, told) = Default::default();
        Self {
            service,
            step: 0,
            wanted,
            unsaid: Vec::new(),
            questions: task.requests.to_vec(),
            told,
            accepted: Values::default(),
            row: None,
            to_fail: task.fails_first,
            passed: 0,
            count: None,
        }
    }

    pub fn intent(&self, task: &Task) -> &'a Intent {
        &self.service.intents[task.intents[self.step]]
    }

    /// Notes what a move of the system tells.
    pub fn note_heard(&mut self, said: &Move) {
        match said.template_key {
            TemplateKey::Count => self.count = Some(said.count),
            TemplateKey::Choice | TemplateKey::Offer | TemplateKey::Another | TemplateKey::Result => {
                self.told.0.clear()
            }
            // A second confirmation does not repeat a default that the user has found right in the first.
            TemplateKey::Confirm => {
                let is_right = |slot: SlotId| {
                    said.items.iter().any(|item| item.slot == slot && Some(&item.value) == self.wanted.get(slot))
                };
                self.unsaid.retain(|&slot| !is_right(slot))
            }
            _ => {}
        }
        let tells = matches!(said.template_key.item_act(), Some(Act::Offer | Act::Inform));
        if tells && said.template_key != TemplateKey::CounterOffer {
            said.items.iter().for_each(|item| self.told.set(item.slot, item.value.clone()));
        }
    }

    /// Notes that the user has stated `value`, which takes the slot off the agenda.
    pub fn note_stated(&mut self, slot: SlotId, value: Str) {
        self.unsaid.retain(|&other| other != slot);
        self.wanted.set(slot, value);
    }

    /// Keeps what was told about the entity under discussion for later steps and tasks. The user does not ask for it again.
    pub fn accept_told(&mut self) {
        self.accepted.merge(&self.told);
        self.questions.retain(|&slot| self.told.get(slot).is_none());
    }

    /// Puts the constraints of `step` on the agenda.
    pub fn begin(&mut self, task: &Task, step: usize, state: &Values, rng: &mut Rng) {
        (self.step, self.passed, self.count) = (step, 0, None);
        let intent = self.intent(task);
        self.unsaid.clear();
        for constraint in task.constraints.iter().filter(|constraint| constraint.step == step) {
            self.wanted.set(constraint.slot, constraint.values[0].clone());
        }
        let chosen = step > 0 && intent.plan.continues;
        // The customer of a stateful service states other slots than the tool's parameters.
        let stated = self.service.policy.is_some().then(|| self.service.stated_slots(intent));
        for slot in intent.parameters().filter(|_| stated.is_none()).chain(stated.iter().flatten().copied()) {
            let own = task.constraint(slot).is_some_and(|constraint| constraint.step == step);
            match (self.wanted.get(slot), state.definite(slot)) {
                // The user must replace a value that an earlier task left in the state.
                (None, Some(left)) if step == 0 && intent.default(slot) != Some(left) => {
                    self.wanted.set(slot, intent.default(slot).cloned().unwrap_or_else(|| DONTCARE.into()));
                }
                (Some(_), Some(_)) if chosen && !own => continue,
                (Some(wanted), _)
                    if state.get(slot) != Some(wanted)
                        && (own || intent.plan.needs.contains(&slot) || intent.default(slot).is_some()) => {}
                _ => continue,
            }
            self.unsaid.insert(rng.below(self.unsaid.len() + 1), slot);
        }
    }

    /// States what the user wants for `slot`.
    pub fn inform(&mut self, task: &Task, slot: SlotId, rng: &mut Rng) -> Item {
        let (declared, intent) = (&self.service.slots[slot], self.intent(task));
        let value = match self.wanted.definite(slot) {
            Some(value) => value.clone(),
            None if intent.plan.needs.contains(&slot) => declared.pool.draw(rng),
            None => DONTCARE.into(),
        };
        self.note_stated(slot, value.clone());
        let from = task
            .constraint(slot)
            .filter(|constraint| constraint.values[0] == value)
            .and_then(|constraint| constraint.from)
            // A reference names another service's task, so a value of this service is stated explicitly.
            .filter(|source| source.service != task.service)
            .filter(|_| rng.chance(0.75));
        Item { bound: declared.compare != Compare::Equal && value != DONTCARE, from, ..Item::new(slot, value) }
    }

    /// Adds to `items` what the user volunteers, and what must be said before the system calls the service.
    pub fn volunteer(&mut self, task: &Task, state: &Values, style: UserStyle, items: &mut Vec<Item>, rng: &mut Rng) {
        let intent = self.intent(task);
        let mut chance = style.verbosity * if items.is_empty() { 1.0 } else { 0.5 };
        for slot in self.unsaid.clone().into_iter().rev() {
            let carried = task.constraint(slot).is_some_and(|constraint| constraint.from.is_some());
            let is_indifferent = self.wanted.definite(slot).is_none();
            if state.definite(slot).is_some()
                || items.len() < 4
                    && rng.chance(if carried {
                        0.5 + chance / 2.0
                    } else if is_indifferent {
                        chance / 3.0
                    } else {
                        chance
                    })
            {
                items.push(self.inform(task, slot, rng));
                chance *= 0.85;
            }
        }
        let given =
            |slot: SlotId, items: &[Item]| state.definite(slot).is_some() || items.iter().any(|item| item.slot == slot);
        if intent.plan.needs.iter().all(|&slot| given(slot, items)) {
            for slot in self.unsaid.clone() {
                let firm = task
                    .constraint(slot)
                    .is_some_and(|constraint| matches!(constraint.firmness, Firmness::OneOf | Firmness::Changes))
                    || self.to_fail.is_some()
                    || task.exact;
                let must_state = match (intent.kind, intent.default(slot)) {
                    _ if self.wanted.definite(slot).is_none() => false,
                    (_, default) if default == self.wanted.get(slot) => firm,
                    // A wrong default can wait for the confirmation.
                    (IntentKind::Transaction, Some(_)) => firm || rng.chance(0.5),
                    (IntentKind::Search, None) => firm || !self.service.table.has(slot) || rng.chance(0.5),
                    _ => true,
                };
                if must_state
                    && (items.len() < 2
                        || intent.kind != IntentKind::Search
                        || firm
                        || intent.default(slot).is_some()
                        || !self.service.table.has(slot))
                {
                    items.push(self.inform(task, slot, rng));
                }
            }
        }
        if let Some(item) = items.last_mut().filter(|_| rng.chance(style.corrects)) {
            let is_wanted = |other: &Str| self.wanted.0.iter().any(|(_, value)| value == other);
            item.slip = slip(&self.service.slots[item.slot], item, is_wanted, rng);
        }
    }

    /// The unsaid slots for which the user wants a value that is not known to be met.
    pub fn unmet(&self, is_met: impl Fn(SlotId, &Str) -> bool) -> Vec<SlotId> {
        let is_unmet = |slot: &SlotId| self.wanted.definite(*slot).is_some_and(|wanted| !is_met(*slot, wanted));
        self.unsaid.iter().copied().filter(is_unmet).collect()
    }

    pub fn inform_all(&mut self, task: &Task, slots: Vec<SlotId>, rng: &mut Rng) -> Vec<Item> {
        slots.into_iter().map(|slot| self.inform(task, slot, rng)).collect()
    }

    /// The value after the current one, for the first constraint of this step that passes `test` and has one.
    fn next_value(&self, task: &Task, test: impl Fn(&Constraint) -> bool) -> Option<(SlotId, Str)> {
        let next = |constraint: &Constraint| {
            let position =
                constraint.values.iter().rposition(|value| Some(value) == self.wanted.get(constraint.slot))?;
            Some((constraint.slot, constraint.values.get(position + 1)?.clone()))
        };
        task.constraints.iter().filter(|constraint| constraint.step == self.step && test(constraint)).find_map(next)
    }

    fn switch_to(&mut self, task: &Task, (slot, value): (SlotId, Str), rng: &mut Rng) -> Item {
        self.wanted.set(slot, value);
        self.inform(task, slot, rng)
    }

    /// States the new values, if the goal has a change of mind that has not happened yet.
    pub fn change_mind(&mut self, task: &Task, rng: &mut Rng) -> Vec<Item> {
        let mut items: Vec<Item> = Vec::new();
        while let Some(next) = self.next_value(task, |constraint| {
            constraint.firmness == Firmness::Changes && items.iter().all(|item| item.slot != constraint.slot)
        }) {
            items.push(self.switch_to(task, next, rng));
        }
        items
    }

    /// What the user can try after a failure: the next of several values, or `dontcare` for a flexible one.
    pub fn find_fallback(&self, task: &Task, state: &Values) -> Option<(SlotId, Str)> {
        let intent = self.intent(task);
        let is_cause = |constraint: &Constraint| self.to_fail.is_none_or(|slot| slot == constraint.slot);
        let can_drop = |constraint: &&Constraint| {
            constraint.firmness == Firmness::Flexible
                && is_cause(constraint)
                && state.definite(constraint.slot).is_some()
                && intent.takes(constraint.slot)
                && !intent.plan.needs.contains(&constraint.slot)
                && intent.kind != IntentKind::Transaction
        };
        let dropped = || Some((task.constraints.iter().find(can_drop)?.slot, DONTCARE.into()));
        self.next_value(task, is_cause).or_else(dropped)
    }

    /// States the fallback, if there is one.
    pub fn fall_back(&mut self, task: &Task, state: &Values, rng: &mut Rng) -> Option<Item> {
        let fallback = self.find_fallback(task, state);
        self.to_fail = None;
        Some(self.switch_to(task, fallback?, rng))
    }
}
