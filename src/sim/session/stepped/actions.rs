//! The numbered actions of both speakers, for one schema.

use super::user_action::UserAction;
use crate::dialogue::{Act, Speaker};
use crate::schema::{Schema, Service, SlotId, SlotRef};
use crate::sim::system::SystemAction;

/// The actions with their names. An action's number is its position.
pub(crate) struct Actions {
    pub(super) user: Vec<(String, UserAction)>,
    pub(super) system: Vec<(String, SystemAction)>,
}

/// The slots of all services that pass `test`.
pub(super) fn slots(schema: &Schema, test: fn(&Service, SlotId) -> bool) -> impl Iterator<Item = SlotRef> {
    schema.services.iter().enumerate().flat_map(move |(service, known)| {
        (0..known.slots.len()).filter(move |&slot| test(known, slot)).map(move |slot| SlotRef { service, slot })
    })
}

pub(super) fn is_parameter(service: &Service, slot: SlotId) -> bool {
    service.parameters.has(slot)
}

/// Whether a user may ask about `slot`.
pub(super) fn is_detail(service: &Service, slot: SlotId) -> bool {
    service.intents.iter().any(|intent| intent.plan.details.contains(&slot))
}

impl Actions {
    pub fn new(schema: &Schema) -> Self {
        let user = [
            ("greeting", UserAction::Bare(Act::Greeting)),
            ("inform_intent", UserAction::Intent),
            ("inform_intent_with_values", UserAction::IntentWithValues),
            ("inform_requested", UserAction::InformRequested),
            ("inform_all", UserAction::InformAll),
            ("inform_change", UserAction::InformChange),
            ("request_wanted", UserAction::RequestWanted),
            ("request_alts", UserAction::Bare(Act::RequestAlts)),
            ("select", UserAction::Bare(Act::Select)),
            ("affirm", UserAction::Bare(Act::Affirm)),
            ("negate", UserAction::Bare(Act::Negate)),
            ("negate_intent", UserAction::Bare(Act::NegateIntent)),
            ("thank_you", UserAction::Bare(Act::ThankYou)),
            ("nothing_else", UserAction::NothingElse),
            ("goodbye", UserAction::Goodbye),
        ];
        let system = [
            ("greeting", SystemAction::Greet),
            ("request_missing", SystemAction::RequestMissing),
            ("search", SystemAction::Search),
            ("offer_another", SystemAction::OfferAnother),
            ("inform", SystemAction::Inform),
            ("offer_intent", SystemAction::OfferIntent),
            ("confirm", SystemAction::Confirm),
            ("transact", SystemAction::Transact),
            ("req_more", SystemAction::RequestMore),
            ("goodbye", SystemAction::Goodbye),
        ];
        let mut actions = Self {
            user: user.map(|(name, action)| (name.into(), action)).into(),
            system: system.map(|(name, action)| (name.into(), action)).into(),
        };
        let name = |act: &str, at: SlotRef| format!("{act} {}", schema.qualified(at));
        for at in slots(schema, is_parameter) {
            actions.user.push((name("inform", at), UserAction::Inform(at)));
            actions.system.push((name("request", at), SystemAction::Request(vec![at])));
        }
        actions.user.extend(slots(schema, is_detail).map(|at| (name("request", at), UserAction::Request(at))));
        actions
    }

    /// The names of the actions of `speaker`.
    pub fn names(&self, speaker: Speaker) -> Vec<&str> {
        match speaker {
            Speaker::User => self.user.iter().map(|(name, _)| name.as_str()).collect(),
            Speaker::System => self.system.iter().map(|(name, _)| name.as_str()).collect(),
        }
    }
}
