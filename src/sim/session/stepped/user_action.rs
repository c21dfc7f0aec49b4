//! The turns of the user as actions. The values come from the goal.

use crate::dialogue::{Act, Move, Outcome, TemplateKey};
use crate::schema::{IntentKind, SlotId, SlotRef};
use crate::sim::session::{Origin, PlannedTurn, Session, UserAct};
use crate::sim::user::Wants;

/// What the user does in one turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum UserAction {
    /// An act that has no slot. `Select` takes the first of several options.
    Bare(Act),
    /// Begins the next step of the goal.
    Intent,
    /// The same, with all the values of that step.
    IntentWithValues,
    Inform(SlotRef),
    /// Gives the values that the system has asked for.
    InformRequested,
    /// Gives those, and all that the system does not have yet.
    InformAll,
    /// Gives the fallback after a failure, or changes a value as the goal says.
    InformChange,
    Request(SlotRef),
    /// Asks the next questions of the goal.
    RequestWanted,
    NothingElse,
    /// It is always legal, and abandons what is left of the goal.
    Goodbye,
}

impl<'a> Session<'a> {
    /// The slots that the system has just asked for.
    pub(super) fn requested(&self) -> Vec<SlotId> {
        self.heard(TemplateKey::Ask).iter().flat_map(|said| &said.items).map(|item| item.slot).collect()
    }

    /// Whether the system has just proposed the next step of the goal.
    pub(super) fn offers_next_step(&self) -> bool {
        let offered = self.heard(TemplateKey::OfferIntent).map(|said| (said.service, said.intent));
        offered.is_some() && offered == self.upcoming().map(|step| self.locate(step))
    }

    /// The service that [`Wants`] are about.
    pub(super) fn wanted_service(&self) -> usize {
        self.locate(self.upcoming().unwrap_or(self.step())).0
    }

    /// The turn for `action`, if it is legal.
    pub(super) fn plan(&self, action: UserAction, wants: &Wants) -> Option<PlannedTurn<'a>> {
        let here = |slot: SlotId| SlotRef { service: self.wanted_service(), slot };
        let informs = |slots: &[SlotId]| -> Vec<UserAct> {
            let given = wants.values.0.iter().filter(|(slot, _)| slots.contains(slot));
            given.map(|(slot, value)| UserAct::Inform(here(*slot), value.clone())).collect()
        };
        let requests = |slots: &[SlotId]| {
            let service = self.task().service;
            let requests = slots.iter().map(|&slot| UserAct::Request(SlotRef { service, slot }));
            // A question during a confirmation goes with a yes.
            let yes = (self.is_confirming() && !slots.is_empty()).then_some(UserAct::Bare(Act::Affirm));
            yes.into_iter().chain(requests).collect()
        };
        let labels = match action {
            UserAction::Bare(Act::Select) if let Some(choice) = self.heard(TemplateKey::Choice) => {
                let option = choice.items.first()?;
                vec![UserAct::Choose(here(option.slot), option.value.clone())]
            }
            UserAction::Bare(act) => vec![UserAct::Bare(act)],
            UserAction::Intent => vec![self.opening()?],
            UserAction::IntentWithValues if wants.unsaid.is_empty() => return None,
            UserAction::IntentWithValues => [vec![self.opening()?], informs(&wants.unsaid)].concat(),
            UserAction::Inform(at) if at == here(at.slot) => self.as_reply(informs(&[at.slot]))?,
            UserAction::InformRequested => self.as_reply(informs(&self.requested()))?,
            UserAction::InformAll => self.as_reply(informs(&[self.requested(), wants.unsaid.clone()].concat()))?,
            UserAction::InformChange => {
                let changes = wants.changes.0.iter().map(|(slot, value)| UserAct::Inform(here(*slot), value.clone()));
                self.as_reply(changes.collect())?
            }
            UserAction::Request(at) if at.service == self.task().service && self.can_tell(at.slot) => {
                requests(&[at.slot])
            }
            UserAction::RequestWanted => requests(&wants.questions),
            UserAction::NothingElse => vec![UserAct::Bare(Act::Negate), UserAct::Bare(Act::ThankYou)],
            UserAction::Goodbye => return Some(self.leave()),
            UserAction::Inform(_) | UserAction::Request(_) => return None,
        };
        if labels.is_empty() { None } else { self.interpret(&labels) }
    }

    /// The label that begins the next step.
    fn opening(&self) -> Option<UserAct> {
        let (service, intent) = self.locate(self.upcoming()?);
        Some(if self.offers_next_step() {
            UserAct::Bare(Act::AffirmIntent)
        } else {
            UserAct::Intent { service, intent }
        })
    }

    /// `informs` with the act that rejects what the system has just proposed, if it has proposed anything.
    fn as_reply(&self, mut informs: Vec<UserAct>) -> Option<Vec<UserAct>> {
        if informs.is_empty() || !self.is_working() {
            return None;
        }
        let has_offer = self.is_offering() || self.heard(TemplateKey::Choice).is_some();
        if self.is_confirming() {
            informs.push(UserAct::Bare(Act::Negate));
        } else if has_offer && self.intent(self.step()).kind == IntentKind::Search {
            informs.push(UserAct::Bare(Act::RequestAlts));
        }
        Some(informs)
    }

    /// The turn in which the user says goodbye, whatever is left of the goal.
    pub(super) fn leave(&self) -> PlannedTurn<'a> {
        let ((service, intent), is_working) = (self.locate(self.step()), self.is_working());
        let keys = is_working.then_some(TemplateKey::GiveUp).into_iter().chain([TemplateKey::Bye]);
        let origin = Origin::Labels { outcome: is_working.then_some(Outcome::GaveUp), begins_step: false };
        PlannedTurn { moves: keys.map(|key| Move::new(key, service, intent, Vec::new())).collect(), origin }
    }
}
