//! The turns of the system as actions that somebody else, such as a learned policy, chooses.

use super::{MAX_ASKED, RuleBasedSystem, SystemPhase};
use crate::Result;
use crate::backend::Backend;
use crate::dialogue::{Item, Move, StateTracker, TemplateKey, Turn};
use crate::random::{Draw, Rng};
use crate::schema::{IntentKind, SlotId, SlotRef};
use crate::sim::policy::Observation;

/// What the system does in one turn. The values come from the state and from the results of calls, so every
/// legal action is true.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::sim) enum SystemAction {
    Greet,
    Request(Vec<SlotRef>),
    /// Asks for the first values that the intent still needs.
    RequestMissing,
    /// Calls a search or a lookup, and tells the result.
    Search,
    OfferAnother,
    /// Answers the user's questions.
    Inform,
    OfferIntent,
    Confirm,
    /// Calls the transaction that the user has just affirmed, and tells the result.
    Transact,
    RequestMore,
    Goodbye,
}

/// What the system knows when it has heard the user's turn.
pub(in crate::sim) struct SystemView {
    pub service: usize,
    /// The active intent, if there is one.
    pub intent: Option<usize>,
    /// The slots that it needs and that have no value.
    pub missing: Vec<SlotId>,
    /// Whether results are on offer that fit the present state.
    pub is_offering: bool,
}

impl RuleBasedSystem<'_> {
    /// Notes the user's turn. It must come before [`Self::perform`], and not before `respond`.
    pub(in crate::sim) fn hear(
        &mut self,
        heard: &[Move],
        tracker: &StateTracker<'_>,
        backend: &mut dyn Backend,
    ) -> SystemView {
        if let Some(last) = heard.last().filter(|last| last.service != self.service) {
            (self.service, self.intent, self.selected) = (last.service, last.intent, None);
            self.results.clear();
        }
        let (service, state) = (self.service, tracker.state(self.service));
        for said in heard.iter().filter(|said| said.service == service) {
            self.note(said, backend);
            if said.template_key.starts_intent() {
                self.phase = SystemPhase::Open;
            }
        }
        let (intent, active) = (self.active().1, state.intent.filter(|&intent| intent == self.intent));
        let needs = intent.plan.needs.iter().copied().filter(|_| active.is_some());
        let has_results = self.phase == SystemPhase::Offering && !self.results.is_empty();
        SystemView {
            service,
            intent: active,
            missing: needs.filter(|&slot| state.values.definite(slot).is_none()).collect(),
            is_offering: has_results && self.parameters == state.values.arguments(intent),
        }
    }

    /// Whether `action` is possible now. It may still be a bad choice.
    pub(in crate::sim) fn is_legal(
        &self,
        action: &SystemAction,
        view: &SystemView,
        observation: Observation<'_>,
    ) -> bool {
        let (intent, is_active) = (self.active().1, view.intent.is_some());
        let is_ready = is_active && view.missing.is_empty();
        let heard = |test: fn(TemplateKey) -> bool| observation.heard.iter().any(|said| test(said.template_key));
        match action {
            SystemAction::Greet => !is_active && observation.has(TemplateKey::Hello),
            SystemAction::Request(slots) => {
                is_active
                    && !slots.is_empty()
                    && slots.iter().all(|at| at.service == view.service && intent.takes(at.slot))
            }
            SystemAction::RequestMissing => !view.missing.is_empty(),
            SystemAction::Search => is_ready && intent.kind != IntentKind::Transaction,
            SystemAction::OfferAnother => is_active && view.is_offering && intent.kind == IntentKind::Search,
            SystemAction::Inform => heard(TemplateKey::is_question),
            SystemAction::OfferIntent => heard(TemplateKey::is_selection) && !intent.plan.next.is_empty(),
            SystemAction::Confirm => is_ready && intent.kind == IntentKind::Transaction,
            SystemAction::Transact => {
                matches!(self.phase, SystemPhase::Confirming | SystemPhase::Countering)
                    && heard(|key| matches!(key, TemplateKey::Affirm | TemplateKey::Accept))
            }
            SystemAction::RequestMore | SystemAction::Goodbye => true,
        }
    }

    /// The turn for a legal `action`.
    pub(in crate::sim) fn perform(
        &mut self,
        action: &SystemAction,
        view: &SystemView,
        observation: Observation<'_>,
        backend: &mut dyn Backend,
        rng: &mut Rng,
    ) -> Result<Turn> {
        let (intent, state) = (self.active().1, observation.state(self.service));
        let question = observation.heard.iter().find(|said| said.template_key.is_question());
        let questions = question.map_or(&[][..], |said| &said.items);
        match action {
            SystemAction::Greet => self.say(TemplateKey::Welcome, Vec::new()),
            SystemAction::Request(slots) => self.request(slots.iter().map(|at| at.slot)),
            SystemAction::RequestMissing => self.request(view.missing.iter().copied().take(MAX_ASKED)),
            SystemAction::Search => self.search(state.arguments(intent), backend, rng)?,
            SystemAction::OfferAnother => self.offer_next(rng),
            SystemAction::Inform => self.inform(questions.iter().map(|item| item.slot), questions.len() == 1),
            SystemAction::OfferIntent => {
                let next = rng.pick(&intent.plan.next).copied().unwrap_or(self.intent);
                self.phase = SystemPhase::Proposing;
                self.moves.push(Move::new(TemplateKey::OfferIntent, self.service, next, Vec::new()));
            }
            SystemAction::Confirm => self.confirm(state.arguments(intent), observation, rng),
            SystemAction::Transact => self.transact(state, questions, backend, rng)?,
            SystemAction::RequestMore => self.offer_more(),
            SystemAction::Goodbye => self.say(TemplateKey::Farewell, Vec::new()),
        }
        Ok(self.take_turn())
    }

    fn request(&mut self, slots: impl Iterator<Item = SlotId>) {
        self.phase = SystemPhase::Asking;
        self.say(TemplateKey::Ask, slots.map(Item::request).collect());
    }
}

impl SystemAction {
    /// The action that is closest to a `turn` of the built-in system.
    pub(in crate::sim) fn of(turn: &Turn) -> Self {
        let has = |keys: &[TemplateKey]| turn.moves.iter().any(|said| keys.contains(&said.template_key));
        let asked = turn.moves.iter().find(|said| said.template_key == TemplateKey::Ask);
        match asked {
            Some(Move { service, items, .. }) if items.len() == 1 => {
                Self::Request(vec![SlotRef { service: *service, slot: items[0].slot }])
            }
            Some(_) => Self::RequestMissing,
            None if has(&[TemplateKey::Success, TemplateKey::Failure]) => Self::Transact,
            None if turn.call.is_some() => Self::Search,
            None if has(&[TemplateKey::Another, TemplateKey::NoMore]) => Self::OfferAnother,
            None if has(&[TemplateKey::Inform, TemplateKey::CantHelp]) => Self::Inform,
            None if has(&[TemplateKey::OfferIntent]) => Self::OfferIntent,
            None if has(&[TemplateKey::Confirm]) => Self::Confirm,
            None if has(&[TemplateKey::Welcome]) => Self::Greet,
            None if has(&[TemplateKey::Farewell]) => Self::Goodbye,
            None => Self::RequestMore,
        }
    }
}
