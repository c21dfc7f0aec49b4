//! A turn that brings the goal nearer, whatever the user has done so far.

use super::{GoalStep, Session, UserAct};
use crate::Str;
use crate::dialogue::{Act, Constraint, Firmness, TemplateKey};
use crate::random::{Draw, Rng};
use crate::schema::{DONTCARE, IntentKind, SlotId, SlotRef};

impl Session<'_> {
    fn wishes(&self, step: GoalStep) -> impl Iterator<Item = &Constraint> {
        let task = &self.outline.goal.tasks[step.task];
        task.constraints.iter().filter(move |wish| wish.step == step.step && self.intent(step).takes(wish.slot))
    }

    fn inform(&self, step: GoalStep, slot: SlotId, value: &Str) -> UserAct {
        UserAct::Inform(SlotRef { service: self.locate(step).0, slot }, value.clone())
    }

    /// The value after the one that the user has asked for.
    fn next_value(&self, wish: &Constraint) -> Option<UserAct> {
        let at = wish.values.iter().rposition(|value| Some(value) == self.wanted[self.at.task].get(wish.slot))?;
        Some(self.inform(self.at, wish.slot, wish.values.get(at + 1)?))
    }

    /// What the user tries when nothing is to be had: the next of several values, or one wish less.
    pub(super) fn fallback(&self) -> Option<UserAct> {
        let intent = self.intent(self.at);
        let yields = |wish: &&Constraint| {
            wish.firmness == Firmness::Flexible
                && intent.kind != IntentKind::Transaction
                && !intent.plan.needs.contains(&wish.slot)
                && self.state(self.at).definite(wish.slot).is_some()
        };
        let withdrawn = || Some(self.inform(self.at, self.wishes(self.at).find(yields)?.slot, &DONTCARE.into()));
        self.wishes(self.at).find_map(|wish| self.next_value(wish)).or_else(withdrawn)
    }

    /// The wishes of `step` that have not come up.
    fn unsaid(&self, step: GoalStep) -> impl Iterator<Item = &Constraint> {
        let open = move |wish: &&Constraint| self.wanted[step.task].get(wish.slot).is_none();
        self.wishes(step).filter(|wish| wish.firmness != Firmness::Any).filter(open)
    }

    /// Answers to `asked`, and some more wishes: all of them once the system could go ahead.
    fn details(&self, step: GoalStep, asked: &[SlotId], rng: &mut Rng) -> Vec<UserAct> {
        let (task, needs) = (&self.outline.goal.tasks[step.task], &self.intent(step).plan.needs);
        let mut slots = asked.to_vec();
        let others = || self.unsaid(step).map(|wish| wish.slot).filter(|slot| !asked.contains(slot));
        slots.extend(others().filter(|_| rng.chance(0.6 * self.outline.goal.profile.verbosity)));
        if needs.iter().all(|slot| slots.contains(slot) || self.state(step).definite(*slot).is_some()) {
            slots = asked.iter().copied().chain(others()).collect();
        }
        let label = |slot: SlotId| {
            let wished = task.constraint(slot).map(|wish| &wish.values[0]).filter(|value| *value != DONTCARE);
            let value = match wished {
                Some(value) => value.clone(),
                None if needs.contains(&slot) => self.schema.services[task.service].slots[slot].pool.draw(rng),
                None => DONTCARE.into(),
            };
            self.inform(step, slot, &value)
        };
        slots.into_iter().map(label).collect()
    }

    /// The wishes that have not come up, or else a change of mind.
    fn second_thoughts(&self) -> Vec<UserAct> {
        let unsaid = self.unsaid(self.at).map(|wish| self.inform(self.at, wish.slot, &wish.values[0]));
        let changes = self.wishes(self.at).filter(|wish| wish.firmness == Firmness::Changes);
        unsaid.chain(changes.filter_map(|wish| self.next_value(wish))).collect()
    }

    fn questions(&self) -> Vec<UserAct> {
        let open = |slot: &&SlotId| self.can_tell(**slot) && self.told[self.at.task].get(**slot).is_none();
        let ask = |&slot: &SlotId| UserAct::Request(SlotRef { service: self.task().service, slot });
        self.task().requests.iter().filter(open).take(2).map(ask).collect()
    }

    /// The labels of a turn that fits. A user who follows these comes to the end.
    pub fn suggest(&self, rng: &mut Rng) -> Vec<UserAct> {
        let with = |act: Act, rest: Vec<UserAct>| [vec![UserAct::Bare(act)], rest].concat();
        let (thoughts, questions) = (self.second_thoughts(), self.questions());
        if !self.working {
            let offered = self.heard(TemplateKey::OfferIntent).map(|said| (said.service, said.intent));
            return match self.upcoming {
                _ if !questions.is_empty() => questions,
                Some(step) if offered == Some(self.locate(step)) => {
                    with(Act::AffirmIntent, self.details(step, &[], rng))
                }
                _ if offered.is_some() => with(Act::NegateIntent, Vec::new()),
                Some(step) => [vec![UserAct::Intent(step)], self.details(step, &[], rng)].concat(),
                None if self.heard(TemplateKey::More).is_some() => {
                    with(Act::Negate, vec![UserAct::Bare(Act::ThankYou)])
                }
                None => with(Act::ThankYou, vec![UserAct::Bare(Act::Goodbye)]),
            };
        }
        if let Some(said) = self.heard(TemplateKey::Ask) {
            return self.details(self.at, &said.items.iter().map(|item| item.slot).collect::<Vec<_>>(), rng);
        }
        if let Some(offer) = self.heard(TemplateKey::CounterOffer).and_then(|said| said.items.first()) {
            let bends = |wish: &Constraint| wish.firmness == Firmness::Flexible || wish.values.contains(&offer.value);
            return match self.task().constraint(offer.slot).is_some_and(bends) {
                true => with(Act::Affirm, Vec::new()),
                false => with(Act::Negate, self.fallback().into_iter().collect()),
            };
        }
        if self.heard(TemplateKey::NoResult).or(self.heard(TemplateKey::Failure)).is_some() {
            return self.fallback().into_iter().collect();
        }
        let option = self.heard(TemplateKey::Choice).and_then(|said| rng.pick(&said.items));
        match (self.intent(self.at).kind, thoughts.is_empty(), option) {
            (IntentKind::Transaction, true, _) => with(Act::Affirm, Vec::new()),
            (IntentKind::Transaction, false, _) => with(Act::Negate, thoughts),
            (IntentKind::Search, false, _) => with(Act::RequestAlts, thoughts),
            (IntentKind::Lookup, false, _) => thoughts,
            (.., Some(item)) => {
                vec![UserAct::Choose(SlotRef { service: self.task().service, slot: item.slot }, item.value.clone())]
            }
            _ if questions.is_empty() => with(Act::Select, Vec::new()),
            _ => questions,
        }
    }
}
