//! What each speaker knows, as a fixed list of yes-or-no features.

use std::fmt::Arguments;

use super::actions::{is_detail, is_parameter, slots};
use crate::dialogue::{Move, TemplateKey};
use crate::schema::{IntentKind, SlotId, SlotRef};
use crate::sim::session::Session;
use crate::sim::system::SystemView;
use crate::sim::user::Wants;

/// Takes the name and the value of each feature, in order.
pub(crate) type FeatureSink<'s> = dyn FnMut(Arguments<'_>, bool) + 's;

impl Session<'_> {
    /// The kinds of move in the last turn of each speaker, and the `active` service and intent.
    fn shared_features(&self, active: Option<(usize, usize)>, add: &mut FeatureSink<'_>) {
        let recent = Vec::from_iter(self.turns.iter().rev().take(2).flat_map(|turn| &turn.moves));
        for &key in TemplateKey::ALL.iter().filter(|key| !key.is_stateful() && !key.is_optional()) {
            add(format_args!("{}", key.key()), recent.iter().any(|said| said.template_key == key));
        }
        for (id, service) in self.schema.services.iter().enumerate() {
            for (at, intent) in service.intents.iter().enumerate() {
                add(format_args!("intent {}.{}", service.name, intent.name), active == Some((id, at)));
            }
        }
        let kind = active.map(|(service, intent)| self.schema.services[service].intents[intent].kind);
        add(format_args!("is search"), kind == Some(IntentKind::Search));
        add(format_args!("is lookup"), kind == Some(IntentKind::Lookup));
        add(format_args!("is transaction"), kind == Some(IntentKind::Transaction));
    }

    /// A feature for each of `all`, which says whether it is among the `chosen` slots of `service`.
    fn slot_features(
        &self,
        name: &str,
        all: impl Iterator<Item = SlotRef>,
        (service, chosen): (usize, &[SlotId]),
        add: &mut FeatureSink<'_>,
    ) {
        add(format_args!("any {name}"), !chosen.is_empty());
        for at in all {
            let known = &self.schema.services[at.service];
            let is_chosen = at.service == service && chosen.contains(&at.slot);
            add(format_args!("{name} {}.{}", known.name, known.slots[at.slot].name), is_chosen);
        }
    }

    pub(super) fn user_features(&self, wants: &Wants, add: &mut FeatureSink<'_>) {
        let (schema, service) = (self.schema, self.wanted_service());
        self.shared_features(self.is_working().then(|| self.locate(self.step())), add);
        add(format_args!("is first turn"), self.turns.is_empty());
        add(format_args!("has next step"), self.upcoming().is_some());
        add(format_args!("next step is offered"), self.offers_next_step());
        add(format_args!("has change"), !wants.changes.0.is_empty());
        add(format_args!("accepts counter-offer"), wants.accepts_counter_offer);
        self.slot_features("requested", slots(schema, is_parameter), (service, &self.requested()), add);
        self.slot_features("unsaid", slots(schema, is_parameter), (service, &wants.unsaid), add);
        self.slot_features("wanted", slots(schema, is_detail), (self.task().service, &wants.questions), add);
    }

    pub(super) fn system_features(&self, view: &SystemView, add: &mut FeatureSink<'_>) {
        let (schema, service) = (self.schema, view.service);
        self.shared_features(view.intent.map(|intent| (service, intent)), add);
        let given = Vec::from_iter(self.tracker.state(service).values.0.iter().map(|(slot, _)| *slot));
        let heard: &[Move] = self.turns.last().map_or(&[], |turn| &turn.moves);
        let questions = heard.iter().filter(|said| said.template_key.is_question()).flat_map(|said| &said.items);
        let requested = Vec::from_iter(questions.map(|item| item.slot));
        add(format_args!("results are on offer"), view.is_offering);
        self.slot_features("given", slots(schema, is_parameter), (service, &given), add);
        self.slot_features("missing", slots(schema, is_parameter), (service, &view.missing), add);
        self.slot_features("requested", slots(schema, is_detail), (service, &requested), add);
    }
}
