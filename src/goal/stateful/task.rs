//! Plans the requests of one task: what the customer asks for, what is refused, and what follows.

use super::select::{Demand, Selector};
use super::wish::{mistyped, wishes};
use crate::backend::records::{Remedy, Selection};
use crate::dialogue::{Constraint, Ending, Firmness, Outcome, Request, Task};
use crate::goal::rates::Rates;
use crate::random::{Draw, Rng};
use crate::rules::Json;
use crate::schema::{IntentKind, Logic, SlotId, ValueSource};
use crate::{Result, Str};

/// How often a customer whose request the policy forbids accepts something else.
const FALLS_BACK: f64 = 0.7;

/// A rule that the task's last request is to break, and whether the customer then has a fallback.
#[derive(Clone, Copy)]
pub(super) struct Breach {
    rule: usize,
    falls_back: bool,
}

pub(super) struct TaskDraft<'a, 's> {
    pub selector: Selector<'a, 's>,
    skeleton: &'s Task,
    rates: &'s Rates,
    handled: &'s mut Vec<(SlotId, Json)>,
    /// The values that the goal file gives, for the request that is being drawn.
    given: Vec<(SlotId, Str)>,
    /// Whether the rules did not allow the value that was to follow a refusal or a change of mind.
    pub lacks_second_value: bool,
    task: Task,
}

impl<'a, 's> TaskDraft<'a, 's> {
    pub fn new(
        selector: Selector<'a, 's>,
        skeleton: &'s Task,
        rates: &'s Rates,
        handled: &'s mut Vec<(SlotId, Json)>,
    ) -> Self {
        let definite = skeleton.constraints.iter().filter(|constraint| constraint.firmness != Firmness::Any);
        let given =
            definite.filter_map(|constraint| Some((constraint.slot, constraint.values.first()?.clone()))).collect();
        let task = Task { service: skeleton.service, exact: skeleton.exact, ..Task::default() };
        Self { selector, skeleton, rates, handled, given, lacks_second_value: false, task }
    }

    /// The rules that a customer may break with the last request of `skeleton`.
    pub fn breakable(logic: &Logic, skeleton: &Task) -> Vec<Breach> {
        let checks = skeleton.intents.last().map_or(&[][..], |&intent| &logic.intents[intent].checks);
        let explained = checks.iter().enumerate().filter(|(_, check)| check.reason.is_some());
        explained.map(|(rule, _)| Breach { rule, falls_back: true }).collect()
    }

    /// Decides whether the task is to break a rule. Returns the rules that it may break, or none.
    pub fn rules_to_break(logic: &Logic, skeleton: &Task, rates: &Rates, rng: &mut Rng) -> Vec<Breach> {
        let mut breaches = Self::breakable(logic, skeleton);
        let check = |breach: &Breach| &logic.intents[skeleton.intents[skeleton.intents.len() - 1]].checks[breach.rule];
        if let Some(slot) = skeleton.fails_first {
            breaches.retain(|breach| check(breach).needs.has(slot));
            return breaches;
        }
        let (forbidden, recovers) = (rng.chance(rates.forbidden), rng.chance(FALLS_BACK));
        let (fails_first, refused) = (!skeleton.exact && rng.chance(rates.fails_first), rng.chance(rates.refused));
        breaches.retain(
            |breach| if check(breach).precheck { forbidden && !skeleton.exact } else { fails_first || refused },
        );
        for breach in &mut breaches {
            breach.falls_back = if check(breach).precheck { recovers } else { fails_first };
        }
        breaches
    }

    /// Draws the task, and runs it on the backend.
    pub fn fill(&mut self, breach: Option<Breach>) -> Result<Option<Task>> {
        let mut earlier: Vec<Selection> = Vec::new();
        for (step, &intent) in self.skeleton.intents.iter().enumerate() {
            let breach = breach.filter(|_| step + 1 == self.skeleton.intents.len());
            let settled = self.selector.backend.shared(intent, &earlier);
            let Some(selections) = self.select(intent, &settled, &[], breach.map(|breach| breach.rule))? else {
                return Ok(None);
            };
            let allowed = match breach {
                Some(breach) => self.refuse(intent, breach, selections)?,
                None => Some(self.amend(intent, selections)?),
            };
            let Some((intent, selections)) = allowed else { break };
            if !self.conclude(intent, &selections)? {
                return Ok(None);
            }
            earlier = selections;
            // After a lookup, a change of mind is a second lookup.
            let is_lookup = self.selector.backend.service.intents[intent].kind != IntentKind::Transaction;
            for slot in self.written_changes(&earlier).into_iter().filter(|_| is_lookup) {
                let Some(second) = self.replace(intent, &earlier, slot)? else { continue };
                if !self.conclude(intent, &second)? {
                    return Ok(None);
                }
                let changed = self.task.constraints.iter_mut().filter(|constraint| constraint.slot == slot);
                changed.for_each(|constraint| constraint.firmness = Firmness::Changes);
                earlier = second;
            }
        }
        Ok(Some(std::mem::take(&mut self.task)))
    }

    fn select(
        &mut self,
        intent: usize,
        settled: &[Selection],
        other_than: &[(SlotId, Json)],
        breaks: Option<usize>,
    ) -> Result<Option<Vec<Selection>>> {
        let avoided = [if self.skeleton.exact { &[][..] } else { &self.handled[..] }, other_than].concat();
        self.selector.select(Demand { intent, settled, given: &self.given, avoided: &avoided, breaks })
    }

    fn constraint(&self, slot: SlotId) -> Option<&'s Constraint> {
        self.skeleton.constraint(slot).filter(|constraint| constraint.firmness != Firmness::Any)
    }

    /// The slots among `selections` for which the goal file has a change of mind.
    fn written_changes(&self, selections: &[Selection]) -> Vec<SlotId> {
        let changes = |slot: &SlotId| self.constraint(*slot).is_some_and(|own| own.firmness == Firmness::Changes);
        selections.iter().map(|selection| selection.slot).filter(changes).collect()
    }

    /// The same request with another value for `slot`: the goal file's next one, or else any that is allowed.
    fn replace(&mut self, intent: usize, selections: &[Selection], slot: SlotId) -> Result<Option<Vec<Selection>>> {
        let logic = self.selector.backend.logic;
        let stays = |selection: &&Selection| selection.slot != slot && !logic.slots[selection.slot].depends.has(slot);
        let settled: Vec<Selection> = selections.iter().filter(stays).cloned().collect();
        let old = selections.iter().filter(|selection| selection.slot == slot).flat_map(|selection| &selection.members);
        let old: Vec<(SlotId, Json)> = old.map(|member| (slot, member.value.clone())).collect();
        let listed = self.constraint(slot).map_or(&[][..], |constraint| constraint.values.get(1..).unwrap_or_default());
        for value in listed.iter().map(Some).chain(listed.is_empty().then_some(None)) {
            self.given.retain(|(other, _)| *other != slot);
            self.given.extend(value.map(|value| (slot, value.clone())));
            if let Some(found) = self.select(intent, &settled, &old, None)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Adds a request that is refused. Returns what the customer asks for in its place, if anything.
    fn refuse(
        &mut self,
        intent: usize,
        breach: Breach,
        mut selections: Vec<Selection>,
    ) -> Result<Option<(usize, Vec<Selection>)>> {
        self.add(intent, &selections, Ending::Refused, Firmness::OneOf)?;
        self.task.outcome = Outcome::Refused;
        let remedy = match self.selector.backend.remedy(intent, breach.rule, &selections)? {
            // The customer changes the value that the goal file names, whichever one the assistant asks for.
            Remedy::Ask(slot) => Remedy::Ask(self.skeleton.fails_first.unwrap_or(slot)),
            remedy => remedy,
        };
        let (intent, fallback) = match remedy {
            _ if !breach.falls_back => return Ok(None),
            Remedy::Values(slot, ..) | Remedy::Ask(slot) if let Some(constraint) = self.constraint(slot) => {
                let is_firm = constraint.firmness == Firmness::Fixed
                    && (self.skeleton.fails_first != Some(slot) || matches!(remedy, Remedy::Ask(_)));
                self.task.fails_first = Some(slot);
                if is_firm {
                    return Ok(None);
                }
                let fallback = self.replace(intent, &selections, slot)?;
                self.lacks_second_value = fallback.is_none();
                (intent, fallback)
            }
            Remedy::Values(slot, position, offered) => {
                let selection = selections.iter_mut().find(|selection| selection.slot == slot);
                selection
                    .zip(self.selector.rng.pick(&offered))
                    .into_iter()
                    .for_each(|(selection, chosen)| selection.members[position] = chosen.clone());
                (intent, self.select(intent, &selections, &[], None)?)
            }
            Remedy::Ask(slot) => {
                let fallback = self.replace(intent, &selections, slot)?;
                self.lacks_second_value = fallback.is_none();
                (intent, fallback)
            }
            Remedy::Intent(other, kept) => (other, self.select(other, &kept, &[], None)?),
            Remedy::None => return Ok(None),
        };
        Ok(fallback.map(|selections| (intent, selections)))
    }

    /// May add a request that the customer corrects at its confirmation. Returns the final one.
    fn amend(&mut self, intent: usize, mut selections: Vec<Selection>) -> Result<(usize, Vec<Selection>)> {
        let (backend, rates) = (&*self.selector.backend, self.rates);
        let (service, logic) = (backend.service, backend.logic);
        if service.intents[intent].kind != IntentKind::Transaction {
            return Ok((intent, selections));
        }
        let is_object = |slot: SlotId| {
            matches!(logic.slots[slot].source, ValueSource::Known(_)) && !logic.slots[slot].fields.is_empty()
        };
        let object = selections.iter().position(|selection| is_object(selection.slot));
        if let Some(at) = object.filter(|_| self.selector.rng.chance(rates.mistypes))
            && let Some(wrong) = mistyped(backend, &selections[at], self.selector.rng)
        {
            let mut first = selections.clone();
            first[at] = wrong;
            if self.select(intent, &first, &[], None)?.is_some() {
                self.add(intent, &first, Ending::Amended, Firmness::Changes)?;
            }
            return Ok((intent, selections));
        }
        // What the request is about stays, and so does a value that others depend on.
        let changeable = |(at, selection): &(usize, &Selection)| {
            let (slot, source) = (selection.slot, &logic.slots[selection.slot].source);
            let is_subject =
                *at == 0 && !matches!(source, ValueSource::Pool) || matches!(source, ValueSource::Known(_));
            let depended_on = selections.iter().any(|other| logic.slots[other.slot].depends.has(slot));
            !is_subject
                && !depended_on
                && !selection.defaulted
                && selection.members.len() == 1
                && self.constraint(slot).is_none()
        };
        let open: Vec<SlotId> =
            selections.iter().enumerate().filter(changeable).map(|(_, selection)| selection.slot).collect();
        let (written, rng) = (self.written_changes(&selections), &mut *self.selector.rng);
        let drawn = rng.pick(&open).copied().filter(|_| !self.skeleton.exact && rng.chance(rates.changes_mind));
        for slot in written.into_iter().chain(drawn) {
            let is_stated = |second: &Vec<Selection>| second.iter().all(|new| new.slot != slot || !new.defaulted);
            if let Some(second) = self.replace(intent, &selections, slot)?.filter(is_stated) {
                self.add(intent, &selections, Ending::Amended, Firmness::Changes)?;
                selections = second;
            } else {
                self.lacks_second_value |= self.skeleton.exact;
            }
        }
        Ok((intent, selections))
    }

    /// Adds the request that ends a step, and calls the service unless the customer calls it off.
    /// Returns false if a lookup has nothing to tell, or a transaction changes nothing.
    fn conclude(&mut self, intent: usize, selections: &[Selection]) -> Result<bool> {
        let (known, rng) = (&self.selector.backend.service.intents[intent], &mut *self.selector.rng);
        let transaction = known.kind == IntentKind::Transaction;
        let (ending, outcome) = match () {
            () if transaction && rng.chance(self.rates.cancels) => (Ending::Cancelled, Outcome::Declined),
            () if transaction && rng.chance(self.rates.gives_up / 2.0) => (Ending::GivenUp, Outcome::GaveUp),
            () => (Ending::Done, Outcome::Success),
        };
        self.add(intent, selections, ending, Firmness::Fixed)?;
        self.task.outcome = outcome;
        let (backend, rng) = (&mut *self.selector.backend, &mut *self.selector.rng);
        let subject = selections
            .first()
            .filter(|first| transaction && matches!(backend.logic.slots[first.slot].source, ValueSource::OneOf(_)));
        self.handled.extend(
            subject.iter().flat_map(|first| first.members.iter().map(|member| (first.slot, member.value.clone()))),
        );
        if ending != Ending::Done {
            return Ok(true);
        }
        backend.bind(intent, selections);
        let arguments = backend.arguments(intent)?;
        let (before, has_effects) =
            (backend.runtime.alterations, !backend.logic.program.tools[intent].effects.is_empty());
        let reply = backend.runtime.call(intent, arguments)?;
        if has_effects && backend.runtime.alterations == before {
            return Ok(false);
        }
        let told = backend.told(&backend.logic.intents[intent].tells, &reply.result)?;
        let is_told = |slot: &SlotId| told.iter().any(|item| item.slot == *slot);
        let mut details: Vec<SlotId> = known.plan.details.iter().copied().filter(is_told).collect();
        let mut questions: Vec<SlotId> =
            self.skeleton.requests.iter().copied().filter(|slot| details.contains(slot)).collect();
        while !self.skeleton.exact && questions.len() < 2 && !details.is_empty() && rng.chance(self.rates.requests) {
            questions.push(details.swap_remove(rng.below(details.len())));
        }
        self.task.requests.extend(questions.iter().copied());
        self.task.plan.last_mut().into_iter().for_each(|request| request.questions.clone_from(&questions));
        Ok(reply.broken.is_none() && (transaction || known.plan.offers.iter().any(is_told)))
    }

    /// Adds a request to the plan. `firmness` is that of a value which the next request changes.
    fn add(&mut self, intent: usize, selections: &[Selection], ending: Ending, firmness: Firmness) -> Result<()> {
        let before = self.task.plan.last().filter(|before| before.ending != Ending::Done);
        let rates = before.is_none().then_some(self.rates);
        let mut wishes = wishes(self.selector.backend, intent, selections, rates, self.selector.rng)?;
        for wish in &mut wishes {
            // A value that stays is given in the same way as before.
            let earlier = self.task.plan.iter().flat_map(|request| &request.wishes);
            if let Some(same) =
                earlier.into_iter().find(|old| old.item.slot == wish.item.slot && old.item.value == wish.item.value)
            {
                *wish = same.clone();
            }
            let (slot, value) = (wish.item.slot, wish.item.value.clone());
            match self.task.constraints.iter_mut().find(|constraint| constraint.slot == slot) {
                Some(constraint) if constraint.values.contains(&value) => {}
                Some(constraint) => constraint.values.push(value),
                None => self.task.constraints.push(Constraint {
                    slot,
                    step: self.task.intents.len(),
                    firmness,
                    values: [value].into_iter().collect(),
                    from: None,
                }),
            }
        }
        if firmness == Firmness::Fixed {
            let unchanged = self.task.constraints.iter_mut().filter(|constraint| constraint.values.len() == 1);
            unchanged.for_each(|constraint| constraint.firmness = Firmness::Fixed);
        }
        if self.task.intents.last() != Some(&intent) {
            self.task.intents.push(intent);
        }
        self.task.plan.push(Request { intent, wishes, questions: Vec::new(), ending });
        Ok(())
    }
}
