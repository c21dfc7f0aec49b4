//! The user's agenda for one task: what is still to be said, asked and tried.

use crate::Str;
use crate::dialogue::{Constraint, Firmness, Item, Task, Values};
use crate::random::{Draw, Rng};
use crate::schema::{Compare, DONTCARE, Intent, IntentKind, Service, SlotId, Type};

/// A slot with more values than this names things, and a slip on it is no slip of the tongue.
const MAX_SLIP_VALUES: usize = 200;

/// How a user speaks.
#[derive(Clone, Copy)]
pub(crate) struct UserStyle {
    pub verbosity: f64,
    pub corrects: f64,
}

#[derive(Clone)]
pub(crate) struct Agenda<'a> {
    pub service: &'a Service,
    pub step: usize,
    /// The value that the user wants now, for each slot of the steps so far.
    pub wanted: Values,
    /// The slots of this step that have not been said, the next on top.
    unsaid: Vec<SlotId>,
    /// The details that are still to be asked.
    pub questions: Vec<SlotId>,
    /// What the system has told of the entity under discussion.
    pub told: Values,
    /// What it told in the earlier steps, and the row of the last entity that the user accepted.
    pub accepted: Values,
    pub row: Option<u32>,
    /// Whether the first choice has yet to fail.
    pub to_fail: Option<SlotId>,
    /// How many options the user has passed over in this step.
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

    /// Keeps what was told of the entity under discussion for later steps and tasks.
    pub fn accept(&mut self) {
        self.told.0.iter().for_each(|(slot, value)| self.accepted.set(*slot, value.clone()));
    }

    /// Puts the constraints of `step` on the agenda.
    pub fn begin(&mut self, task: &Task, step: usize, state: &Values, rng: &mut Rng) {
        (self.step, self.passed, self.count) = (step, 0, None);
        let intent = self.intent(task);
        self.unsaid.clear();
        for wish in task.constraints.iter().filter(|wish| wish.step == step) {
            self.wanted.set(wish.slot, wish.values[0].clone());
        }
        let chosen = step > 0 && intent.plan.continues;
        for slot in intent.parameters() {
            let own = task.constraint(slot).is_some_and(|wish| wish.step == step);
            match (self.wanted.get(slot), state.definite(slot)) {
                // What an earlier task left in the state must be overruled.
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

    /// The statement of what the user wants of `slot`, which takes it off the agenda.
    pub fn state(&mut self, task: &Task, slot: SlotId, rng: &mut Rng) -> Item {
        self.unsaid.retain(|&other| other != slot);
        let (known, intent) = (&self.service.slots[slot], self.intent(task));
        let value = match self.wanted.definite(slot) {
            Some(value) => value.clone(),
            None if intent.plan.needs.contains(&slot) => known.pool.draw(rng),
            None => DONTCARE.into(),
        };
        self.wanted.set(slot, value.clone());
        let from = task
            .constraint(slot)
            .filter(|wish| wish.values[0] == value)
            .and_then(|wish| wish.from)
            // A reference names another service's task, so a value of this service is said outright.
            .filter(|source| source.service != task.service)
            .filter(|_| rng.chance(0.75));
        Item { bound: known.compare != Compare::Equal && value != DONTCARE, from, ..Item::new(slot, value) }
    }

    /// Adds to `items` what the user volunteers, and what must be said before the system goes ahead.
    pub fn volunteer(&mut self, task: &Task, state: &Values, manner: UserStyle, items: &mut Vec<Item>, rng: &mut Rng) {
        let intent = self.intent(task);
        let mut chance = manner.verbosity * if items.is_empty() { 1.0 } else { 0.5 };
        for slot in self.unsaid.clone().into_iter().rev() {
            let carried = task.constraint(slot).is_some_and(|wish| wish.from.is_some());
            let idle = self.wanted.definite(slot).is_none();
            if state.definite(slot).is_some()
                || items.len() < 4
                    && rng.chance(if carried {
                        0.5 + chance / 2.0
                    } else if idle {
                        chance / 3.0
                    } else {
                        chance
                    })
            {
                items.push(self.state(task, slot, rng));
                chance *= 0.85;
            }
        }
        let given =
            |slot: SlotId, items: &[Item]| state.definite(slot).is_some() || items.iter().any(|item| item.slot == slot);
        if intent.plan.needs.iter().all(|&slot| given(slot, items)) {
            for slot in self.unsaid.clone() {
                let firm = task
                    .constraint(slot)
                    .is_some_and(|wish| matches!(wish.firmness, Firmness::OneOf | Firmness::Changes))
                    || self.to_fail.is_some()
                    || task.exact;
                let pressing = match (intent.kind, intent.default(slot)) {
                    _ if self.wanted.definite(slot).is_none() => false,
                    (_, default) if default == self.wanted.get(slot) => firm,
                    // A wrong default can wait for the confirmation.
                    (IntentKind::Transaction, Some(_)) => firm || rng.chance(0.5),
                    (IntentKind::Search, None) => firm || !self.service.table.has(slot) || rng.chance(0.5),
                    _ => true,
                };
                if pressing
                    && (items.len() < 2
                        || intent.kind != IntentKind::Search
                        || firm
                        || intent.default(slot).is_some()
                        || !self.service.table.has(slot))
                {
                    items.push(self.state(task, slot, rng));
                }
            }
        }
        if let Some(item) = items.last_mut().filter(|_| rng.chance(manner.corrects)) {
            item.slip = self.slip(item, rng);
        }
    }

    fn slip(&self, item: &Item, rng: &mut Rng) -> Option<Str> {
        let known = &self.service.slots[item.slot];
        let plain = |value: &Str| {
            value.chars().all(|c| c.is_alphanumeric() || c == ' ')
                && !value.split(' ').any(|word| crate::schema::value::truth(word).is_some())
        };
        let slips = item.from.is_none()
            && item.value != DONTCARE
            && !item.bound
            && known.pool.listed().len() <= MAX_SLIP_VALUES;
        let other = rng
            .pick(known.pool.listed())
            .filter(|other| slips && **other != item.value && self.wanted.0.iter().all(|(_, value)| value != *other));
        other.filter(|other| known.kind.is_ordered() || known.kind != Type::Identifier && plain(other)).cloned()
    }

    /// Takes the wishes that were never said off the agenda, and returns those that the system's
    /// pick is not known to `meet`.
    pub fn unmet(&mut self, task: &Task, meets: impl Fn(SlotId, &Str) -> bool, rng: &mut Rng) -> Vec<Item> {
        let unmet = |slot: &SlotId| self.wanted.definite(*slot).is_some_and(|wanted| !meets(*slot, wanted));
        let slots: Vec<SlotId> = self.unsaid.iter().copied().filter(unmet).collect();
        slots.into_iter().map(|slot| self.state(task, slot, rng)).collect()
    }

    /// Moves on to the value after the present one, for a constraint that passes `which`.
    pub fn next_value(&mut self, task: &Task, which: impl Fn(&Constraint) -> bool, rng: &mut Rng) -> Option<Item> {
        let next = |wish: &Constraint| {
            let at = wish.values.iter().rposition(|value| Some(value) == self.wanted.get(wish.slot))?;
            Some((wish.slot, wish.values.get(at + 1)?.clone()))
        };
        let (slot, value) =
            task.constraints.iter().filter(|wish| wish.step == self.step && which(wish)).find_map(next)?;
        self.wanted.set(slot, value);
        Some(self.state(task, slot, rng))
    }

    /// What the user tries when nothing is to be had: the next of several values, or one wish less.
    pub fn fallback(&mut self, task: &Task, state: &Values, rng: &mut Rng) -> Option<Item> {
        let (failed, intent) = (self.to_fail.take(), self.intent(task));
        let blamed = |wish: &Constraint| failed.is_none_or(|slot| slot == wish.slot);
        self.next_value(task, blamed, rng).or_else(|| {
            let yields = |wish: &&Constraint| {
                wish.firmness == Firmness::Flexible
                    && blamed(wish)
                    && state.definite(wish.slot).is_some()
                    && intent.takes(wish.slot)
            };
            let slot = task
                .constraints
                .iter()
                .filter(yields)
                .map(|wish| wish.slot)
                .find(|slot| !intent.plan.needs.contains(slot) && intent.kind != IntentKind::Transaction)?;
            self.wanted.set(slot, DONTCARE.into());
            Some(self.state(task, slot, rng))
        })
    }
}
