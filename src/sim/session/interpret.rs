//! Which labels fit the session as it stands, and the moves that they make.

use super::{GoalStep, PlannedTurn, Session, UserAct};
use crate::dialogue::{Act, Item, Move, Outcome, TemplateKey};
use crate::schema::{Compare, DONTCARE, IntentKind, SlotId, SlotRef};

impl Session<'_> {
    /// Whether one entity or answer is on the table.
    pub(super) fn is_offering(&self) -> bool {
        let cues =
            [TemplateKey::Offer, TemplateKey::Another, TemplateKey::Result, TemplateKey::Inform, TemplateKey::NoMore];
        self.working && cues.into_iter().any(|template_key| self.heard(template_key).is_some())
    }

    pub(super) fn is_confirming(&self) -> bool {
        self.heard(TemplateKey::Confirm).or(self.heard(TemplateKey::CounterOffer)).is_some()
    }

    /// Whether the system can tell `slot` now, or with the booking that the user is about to affirm.
    pub(super) fn can_tell(&self, slot: SlotId) -> bool {
        let done = !self.working && self.heard(TemplateKey::Success).or(self.heard(TemplateKey::Inform)).is_some();
        let known = || self.system.focus().is_some_and(|found| found.get(self.service(), slot).is_some());
        self.intent(self.at).plan.details.contains(&slot)
            && ((self.is_offering() || done) && known() || self.is_confirming())
    }

    /// The step that the user may begin in this turn, perhaps after taking what is on offer.
    fn next_step(&self) -> Option<GoalStep> {
        let may_take = self.is_offering() || self.heard(TemplateKey::Choice).is_some();
        self.upcoming.or_else(|| self.after(Outcome::Success).filter(|_| may_take))
    }

    /// The slots that the user may give a value in this turn, those of the step under way first.
    pub fn open_slots(&self) -> Vec<SlotRef> {
        let steps = [self.working.then_some(self.at), self.next_step()].into_iter().flatten();
        let mut open = Vec::new();
        for step in steps {
            let slots = self.intent(step).parameters().map(|slot| SlotRef { service: self.locate(step).0, slot });
            open.extend(slots.filter(|slot| !open.contains(slot)).collect::<Vec<_>>());
        }
        open
    }

    /// The labels that this turn may have, with the values of the goal. Not all go together.
    pub fn menu(&self) -> Vec<UserAct> {
        let here = |slot: SlotId| SlotRef { service: self.task().service, slot };
        let (offering, proposing) = (self.is_offering(), self.heard(TemplateKey::OfferIntent).is_some());
        let (choice, last) = (self.heard(TemplateKey::Choice), self.next_step().is_none());
        let bare = [
            (Act::Greeting, self.outline.turns.is_empty()),
            (Act::ThankYou, !self.outline.turns.is_empty()),
            (Act::Affirm, self.is_confirming()),
            (Act::Negate, self.is_confirming() || offering || last && !self.working && !proposing),
            (Act::AffirmIntent, proposing && !last),
            (Act::NegateIntent, proposing),
            (Act::Select, offering),
            (Act::RequestAlts, (offering || choice.is_some()) && self.intent(self.at).kind == IntentKind::Search),
            (Act::Goodbye, last && (offering || !self.working)),
        ];
        let mut menu: Vec<UserAct> =
            bare.into_iter().filter(|(_, fits)| *fits).map(|(act, _)| UserAct::Bare(act)).collect();
        let named = self.intent(self.at).plan.offers.as_slice();
        let sole =
            (offering && named.len() == 1).then(|| Some((named[0], self.told[self.at.task].get(named[0])?.clone())));
        let options = choice.iter().flat_map(|said| &said.items).map(|item| (item.slot, item.value.clone()));
        let options = options.chain(sole.flatten().filter(|_| self.intent(self.at).kind == IntentKind::Search));
        menu.extend(options.map(|(slot, value)| UserAct::Choose(here(slot), value)));
        menu.extend(
            (0..self.service().slots.len())
                .filter(|&slot| self.can_tell(slot))
                .map(|slot| UserAct::Request(here(slot))),
        );
        menu.extend(self.next_step().map(UserAct::Intent));
        for at in self.open_slots() {
            let steps = [self.working.then_some(self.at), self.next_step()].into_iter().flatten();
            let tasks = steps.map(|step| &self.outline.goal.tasks[step.task]).filter(|task| task.service == at.service);
            for value in tasks.filter_map(|task| task.constraint(at.slot)).flat_map(|wish| &wish.values) {
                let label = UserAct::Inform(at, value.clone());
                menu.extend((!menu.contains(&label)).then_some(label));
            }
        }
        menu
    }

    /// The turn that `labels` make, or `None` if the dialogue cannot go on so: they contradict each
    /// other, answer nothing that the system said, or leave the goal unfinished.
    pub fn interpret(&self, labels: &[UserAct]) -> Option<PlannedTurn> {
        let menu = self.menu();
        if labels.iter().any(|label| !matches!(label, UserAct::Inform(..)) && !menu.contains(label)) {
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
        let named = labels.iter().any(|label| matches!(label, UserAct::Intent(_)));
        let takes = has(Act::Select) || !chosen.is_empty();
        let counters = self.heard(TemplateKey::CounterOffer).is_some();
        let lookup = self.intent(self.at).kind == IntentKind::Lookup;
        let verdict = match () {
            () if takes => Some(Outcome::Success),
            () if counters && has(Act::Negate) && !informs => Some(Outcome::Refused),
            () if lookup && self.is_offering() && has(Act::ThankYou) && questions.is_empty() && (named || !informs) => {
                Some(Outcome::Success)
            }
            () => None,
        };
        let upcoming = verdict.map_or(self.upcoming, |outcome| self.after(outcome));
        let begins = upcoming.filter(|_| named || has(Act::AffirmIntent));
        let working = self.working && verdict.is_none();
        let finished = !working && upcoming.is_none();
        let offered = self.heard(TemplateKey::OfferIntent).map(|said| (said.service, said.intent));
        let wanted = offered.is_some() && offered == upcoming.map(|step| self.locate(step));
        let items = self.items(labels, begins.or(working.then_some(self.at)))?;
        let refused = [
            answers.into_iter().filter(|&act| has(act)).count() + chosen.len() > 1,
            has(Act::RequestAlts) && takes,
            named && (begins.is_none() || has(Act::AffirmIntent)),
            has(Act::AffirmIntent) && !wanted || has(Act::NegateIntent) && wanted,
            has(Act::Goodbye) && (!finished || !questions.is_empty()),
            has(Act::Affirm) && informs,
            // These two acts together mean that the user wants nothing more.
            has(Act::Negate) && has(Act::ThankYou) && !finished,
            has(Act::Negate) && !informs && (self.heard(TemplateKey::Confirm).is_some() || working && lookup),
            has(Act::Negate) && !self.working && !has(Act::ThankYou),
            !questions.is_empty() && (informs || named || takes || has(Act::Negate) || has(Act::RequestAlts)),
            !questions.is_empty() && self.is_confirming() && !has(Act::Affirm),
            working
                && !informs
                && questions.is_empty()
                && ![Act::Affirm, Act::Negate, Act::RequestAlts].into_iter().any(has),
            self.heard(TemplateKey::More).is_some()
                && !self.working
                && begins.is_none()
                && !has(Act::Goodbye)
                && !has(Act::Negate),
            offered.is_some() && !named && !has(Act::AffirmIntent) && !has(Act::NegateIntent) && !has(Act::Goodbye),
            labels.is_empty(),
        ];
        if refused.contains(&true) {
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
            (TemplateKey::DeclineIntent, has(Act::NegateIntent)),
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
            .for_each(|(template_key, _)| say(template_key, self.at, Vec::new()));
        for (template_key, items) in [(TemplateKey::Choose, chosen), (TemplateKey::Question, questions)]
            .into_iter()
            .filter(|(_, items)| !items.is_empty())
        {
            say(template_key, self.at, items);
        }
        match begins {
            Some(step) if has(Act::AffirmIntent) => say(TemplateKey::AcceptIntent, step, items),
            Some(step) if step.step > 0 && self.intent(step).plan.continues => {
                say(TemplateKey::FollowIntent, step, items)
            }
            Some(step) if step.step == 0 && step.task > 0 => say(TemplateKey::NextIntent, step, items),
            Some(step) => say(TemplateKey::Intent, step, items),
            None if has(Act::Goodbye) => say(TemplateKey::Bye, self.at, items),
            None if !informs => {}
            None if has(Act::RequestAlts) => say(TemplateKey::Change, self.at, items),
            None if has(Act::Negate) => say(TemplateKey::Amend, self.at, items),
            None => say(
                if self.heard(TemplateKey::Ask).is_some() { TemplateKey::Answer } else { TemplateKey::Instead },
                self.at,
                items,
            ),
        }
        Some(PlannedTurn { moves, verdict, begins })
    }

    /// The values that `labels` state, if `step` takes them all, and each slot once.
    fn items(&self, labels: &[UserAct], step: Option<GoalStep>) -> Option<Vec<Item>> {
        let mut items: Vec<Item> = Vec::new();
        for label in labels {
            let UserAct::Inform(at, value) = label else { continue };
            let (intent, known) = (self.intent(step?), &self.schema.services[at.service].slots[at.slot]);
            let needed = intent.plan.needs.contains(&at.slot) || intent.required.contains(&at.slot);
            let takes = at.service == self.locate(step?).0 && intent.takes(at.slot) && !(needed && value == DONTCARE);
            if !takes || items.iter().any(|item| item.slot == at.slot) {
                return None;
            }
            let asked =
                self.heard(TemplateKey::Ask).is_some_and(|said| said.items.iter().map(|item| item.slot).eq([at.slot]));
            let bound = known.compare != Compare::Equal && value != DONTCARE;
            items.push(Item { asked, bound, ..Item::new(at.slot, value.clone()) });
        }
        Some(items)
    }
}
