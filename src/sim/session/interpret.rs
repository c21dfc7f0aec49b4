//! Which labels fit the current turn of a session, and which moves they stand for.

use super::{GoalStep, Origin, PlannedTurn, Session, UserAct};
use crate::Str;
use crate::dialogue::{Act, Item, Move, Outcome, TemplateKey};
use crate::schema::{Compare, DONTCARE, IntentKind, SlotId, SlotRef};

impl<'a> Session<'a> {
    /// Whether one entity or answer is on offer.
    pub(super) fn is_offering(&self) -> bool {
        use TemplateKey::{Another, CantHelp, Inform, NoMore, Offer};
        let has = |template_key: TemplateKey| self.heard(template_key).is_some();
        self.is_working()
            && self.intent(self.step()).kind != IntentKind::Transaction
            && !has(TemplateKey::Deny)
            && [Offer, Another, TemplateKey::Result, Inform, NoMore, CantHelp].into_iter().any(has)
    }

    pub(super) fn is_confirming(&self) -> bool {
        self.heard(TemplateKey::Confirm).or(self.heard(TemplateKey::CounterOffer)).is_some()
    }

    /// Whether the system has refused the request, and the user may still change it.
    fn is_refused(&self) -> bool {
        self.is_working() && self.heard(TemplateKey::Deny).is_some()
    }

    /// Whether the system can tell `slot` now, or with the transaction that the user is about to affirm.
    pub(super) fn can_tell(&self, slot: SlotId) -> bool {
        let is_done =
            !self.is_working() && self.heard(TemplateKey::Success).or(self.heard(TemplateKey::Inform)).is_some();
        let state = &self.tracker.state(self.task().service).values;
        (self.is_offering() || is_done && self.task().outcome != Outcome::Refused || self.is_confirming())
            && self.user().can_ask(slot, state)
    }

    /// The step that may follow this turn, perhaps after the user accepts what is on offer.
    fn next_step(&self) -> Option<GoalStep> {
        let may_accept = self.is_offering() || self.heard(TemplateKey::Choice).is_some();
        self.upcoming().or_else(|| self.after(Outcome::Success).filter(|_| may_accept))
    }

    /// The next step, if freely chosen labels may begin it.
    fn free_next_step(&self) -> Option<GoalStep> {
        self.next_step().filter(|&step| !self.follows_plan(step))
    }

    fn open_steps(&self) -> impl Iterator<Item = GoalStep> {
        [self.is_working().then_some(self.step()), self.free_next_step()].into_iter().flatten()
    }

    /// The slots for which the user may give a value in this turn. Those of the current step come first.
    pub fn open_slots(&self) -> Vec<SlotRef> {
        let mut open = Vec::new();
        for step in self.open_steps() {
            let service = self.locate(step).0;
            for slot in self.schema.services[service].stated_slots(self.intent(step)) {
                let slot = SlotRef { service, slot };
                open.extend((!open.contains(&slot)).then_some(slot));
            }
        }
        open
    }

    /// The labels that this turn may have, with the values of the goal. Not all of them can be combined.
    /// There are none while the user follows the plan of a stateful service.
    pub fn menu(&self) -> Vec<UserAct> {
        if self.is_in_plan() {
            return Vec::new();
        }
        let here = |slot: SlotId| SlotRef { service: self.task().service, slot };
        let (offering, proposing) = (self.is_offering(), self.heard(TemplateKey::OfferIntent).is_some());
        let (choice, last) = (self.heard(TemplateKey::Choice), self.next_step().is_none());
        let bare = [
            (Act::Greeting, self.turns.is_empty()),
            (Act::ThankYou, !self.turns.is_empty()),
            (Act::Affirm, self.is_confirming()),
            (Act::Negate, self.is_confirming() || offering || last && !self.is_working() && !proposing),
            (Act::AffirmIntent, proposing && self.free_next_step().is_some()),
            (Act::NegateIntent, proposing || self.is_refused()),
            (Act::Select, offering),
            (Act::RequestAlts, (offering || choice.is_some()) && self.intent(self.step()).kind == IntentKind::Search),
            (Act::Goodbye, last && (offering || !self.is_working())),
        ];
        let mut menu: Vec<UserAct> =
            bare.into_iter().filter(|(_, fits)| *fits).map(|(act, _)| UserAct::Bare(act)).collect();
        let named = self.intent(self.step()).plan.offers.as_slice();
        let sole = (offering && named.len() == 1).then(|| Some((named[0], self.user().told().get(named[0])?.clone())));
        let options = choice.iter().flat_map(|said| &said.items).map(|item| (item.slot, item.value.clone()));
        let options = options.chain(sole.flatten().filter(|_| self.intent(self.step()).kind == IntentKind::Search));
        menu.extend(options.map(|(slot, value)| UserAct::Choose(here(slot), value)));
        menu.extend(
            (0..self.service().slots.len())
                .filter(|&slot| self.can_tell(slot))
                .map(|slot| UserAct::Request(here(slot))),
        );
        menu.extend(
            self.free_next_step()
                .map(|step| self.locate(step))
                .map(|(service, intent)| UserAct::Intent { service, intent }),
        );
        for at in self.open_slots() {
            let tasks = self
                .open_steps()
                .map(|step| &self.user().goal.tasks[step.task])
                .filter(|task| task.service == at.service);
            for value in tasks.filter_map(|task| task.constraint(at.slot)).flat_map(|constraint| &constraint.values) {
                let label = UserAct::Inform(at, value.clone());
                menu.extend((!menu.contains(&label)).then_some(label));
            }
        }
        menu
    }

    /// The turn that `labels` stand for. It is `None` if they contradict each other, do not answer the
    /// system, or end the dialogue before the goal is finished.
    pub fn interpret(&self, labels: &[UserAct]) -> Option<PlannedTurn<'a>> {
        let menu = self.menu();
        if self.is_in_plan()
            || labels.iter().any(|label| !matches!(label, UserAct::Inform(..)) && !menu.contains(label))
        {
            return None;
        }
        let has = |act: Act| labels.contains(&UserAct::Bare(act));
        let answers = [Act::Affirm, Act::Negate, Act::AffirmIntent, Act::NegateIntent, Act::Select];
        let chosen: Vec<Item> = labels
            .iter()
            .filter_map(|label| match label {
                UserAct::Choose(at, value) => Some(Item::new(at.slot, value.clone())),
                _ => None,
            })
            .collect();
        let questions: Vec<Item> = labels
            .iter()
            .filter_map(|label| match label {
                UserAct::Request(at) => Some(Item::request(at.slot)),
                _ => None,
            })
            .collect();
        let informs = labels.iter().any(|label| matches!(label, UserAct::Inform(..)));
        let named = labels.iter().any(|label| matches!(label, UserAct::Intent { .. }));
        let takes = has(Act::Select) || !chosen.is_empty();
        let counters = self.heard(TemplateKey::CounterOffer).is_some();
        let lookup = self.intent(self.step()).kind == IntentKind::Lookup;
        let outcome = match () {
            () if takes => Some(Outcome::Success),
            () if self.is_refused() && has(Act::NegateIntent) => Some(Outcome::Refused),
            () if counters && has(Act::Negate) && !informs => Some(Outcome::Refused),
            () if lookup && self.is_offering() && has(Act::ThankYou) && questions.is_empty() && (named || !informs) => {
                Some(Outcome::Success)
            }
            () => None,
        };
        let upcoming = outcome.map_or(self.upcoming(), |outcome| self.after(outcome));
        let begins = upcoming.filter(|_| named || has(Act::AffirmIntent));
        let working = self.is_working() && outcome.is_none();
        let finished = !working && upcoming.is_none();
        let offered = self.heard(TemplateKey::OfferIntent).map(|said| (said.service, said.intent));
        let wanted = offered.is_some() && offered == upcoming.map(|step| self.locate(step));
        let items = self.items(labels, begins.or(working.then_some(self.step())))?;
        let conflicts = [
            answers.into_iter().filter(|&act| has(act)).count() + chosen.len() > 1,
            has(Act::RequestAlts) && takes,
            begins.is_some_and(|step| self.follows_plan(step)),
            named && (begins.is_none() || has(Act::AffirmIntent)),
            has(Act::AffirmIntent) && !wanted || has(Act::NegateIntent) && wanted,
            has(Act::Goodbye) && (!finished || !questions.is_empty()),
            has(Act::Affirm) && informs,
            // These two acts together mean that the user wants nothing more.
            has(Act::Negate) && has(Act::ThankYou) && !finished,
            has(Act::Negate) && !informs && (self.heard(TemplateKey::Confirm).is_some() || working && lookup),
            has(Act::Negate) && !self.is_working() && !has(Act::ThankYou),
            !questions.is_empty() && (informs || named || takes || has(Act::Negate) || has(Act::RequestAlts)),
            !questions.is_empty() && self.is_confirming() && !has(Act::Affirm),
            working
                && !informs
                && questions.is_empty()
                && ![Act::Affirm, Act::Negate, Act::RequestAlts].into_iter().any(has),
            self.heard(TemplateKey::More).is_some()
                && !self.is_working()
                && begins.is_none()
                && !has(Act::Goodbye)
                && !has(Act::Negate),
            offered.is_some() && !named && !has(Act::AffirmIntent) && !has(Act::NegateIntent) && !has(Act::Goodbye),
            labels.is_empty(),
        ];
        if conflicts.contains(&true) {
            return None;
        }

        let mut moves = Vec::new();
        let mut say = |template_key: TemplateKey, step: GoalStep, items: Vec<Item>| {
            let (service, intent) = self.locate(step);
            let intent =
                offered.filter(|_| template_key == TemplateKey::DeclineIntent).map_or(intent, |(_, intent)| intent);
            moves.push(Move::new(template_key, service, intent, items));
        };
        let closes = has(Act::Negate) && has(Act::ThankYou) && !counters;
        let plain = [
            (TemplateKey::Hello, has(Act::Greeting)),
            (if lookup { TemplateKey::Acknowledge } else { TemplateKey::Select }, has(Act::Select)),
            (if counters { TemplateKey::Accept } else { TemplateKey::Affirm }, has(Act::Affirm)),
            (if offered.is_some() { TemplateKey::DeclineIntent } else { TemplateKey::GiveUp }, has(Act::NegateIntent)),
            (TemplateKey::NothingElse, has(Act::Negate) && has(Act::ThankYou)),
            (
                if counters { TemplateKey::Refuse } else { TemplateKey::Decline },
                has(Act::Negate) && !informs && !has(Act::ThankYou),
            ),
            (TemplateKey::Decline, has(Act::Negate) && informs && has(Act::RequestAlts) && !closes),
            (TemplateKey::Alternatives, has(Act::RequestAlts) && !informs),
            (TemplateKey::Thanks, has(Act::ThankYou) && !has(Act::Negate)),
        ];
        plain
            .into_iter()
            .filter(|(_, said)| *said)
            .for_each(|(template_key, _)| say(template_key, self.step(), Vec::new()));
        for (template_key, items) in [(TemplateKey::Choose, chosen), (TemplateKey::Question, questions)]
            .into_iter()
            .filter(|(_, items)| !items.is_empty())
        {
            say(template_key, self.step(), items);
        }
        match begins {
            Some(step) if has(Act::AffirmIntent) => say(TemplateKey::AcceptIntent, step, items),
            Some(step) if step.step > 0 && self.intent(step).plan.continues => {
                say(TemplateKey::FollowIntent, step, items)
            }
            Some(step) if step.step == 0 && step.task > 0 => say(TemplateKey::NextIntent, step, items),
            Some(step) => say(TemplateKey::Intent, step, items),
            None if has(Act::Goodbye) => say(TemplateKey::Bye, self.step(), items),
            None if !informs => {}
            None if has(Act::RequestAlts) => say(TemplateKey::Change, self.step(), items),
            None if has(Act::Negate) => say(TemplateKey::Amend, self.step(), items),
            None => say(
                if self.heard(TemplateKey::Ask).is_some() && !self.is_refused() {
                    TemplateKey::Answer
                } else {
                    TemplateKey::Instead
                },
                self.step(),
                items,
            ),
        }
        Some(PlannedTurn { moves, origin: Origin::Labels { outcome, begins_step: begins.is_some() } })
    }

    /// Whether `value` would make `step` about another entity than the one that an earlier step selected.
    fn contradicts_selection(&self, step: GoalStep, slot: SlotId, value: &Str) -> bool {
        let task = &self.user().goal.tasks[step.task];
        let service = &self.schema.services[task.service];
        let known = self.user().told().get(slot).or(self.tracker.state(task.service).values.get(slot));
        step.step > 0
            && self.intent(step).plan.continues
            && service.table.has(slot)
            && !service.slots[slot].is_party()
            && known.map_or(value != DONTCARE, |known| known != value)
            && task.constraint(slot).is_none_or(|own| own.step < step.step || !own.values.contains(value))
    }

    /// The values that `labels` state, if `step` takes them all and no slot occurs twice.
    fn items(&self, labels: &[UserAct], step: Option<GoalStep>) -> Option<Vec<Item>> {
        let mut items: Vec<Item> = Vec::new();
        for label in labels {
            let UserAct::Inform(at, value) = label else { continue };
            let (intent, declared) = (self.intent(step?), &self.schema.services[at.service].slots[at.slot]);
            let service = &self.schema.services[self.locate(step?).0];
            let needed =
                intent.plan.needs.contains(&at.slot) || intent.required.contains(&at.slot) || service.policy.is_some();
            let takes = at.service == self.locate(step?).0
                && service.stated_slots(intent).contains(&at.slot)
                && !(needed && value == DONTCARE);
            if !takes
                || self.contradicts_selection(step?, at.slot, value)
                || items.iter().any(|item| item.slot == at.slot)
            {
                return None;
            }
            let asked =
                self.heard(TemplateKey::Ask).is_some_and(|said| said.items.iter().map(|item| item.slot).eq([at.slot]));
            let bound = declared.compare != Compare::Equal && value != DONTCARE;
            items.push(Item { asked, bound, ..Item::new(at.slot, value.clone()) });
        }
        Some(items)
    }
}
