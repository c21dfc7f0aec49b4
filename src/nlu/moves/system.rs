//! The moves of a system's frame.

use super::builder::{MoveBuilder, MoveItem};
use crate::dialogue::{Act, TemplateKey};
use crate::schema::IntentKind;

impl MoveBuilder<'_> {
    pub fn system(&mut self) {
        let intent = self.active_intent();
        let hands_over = self.service.logic.as_ref().is_some_and(|logic| intent.is_some() && logic.hand_over == intent);
        self.push_bare(
            Act::Greeting,
            if self.frame.actions.len() == 1 { TemplateKey::Welcome } else { TemplateKey::Greet },
        );
        self.push_bare(Act::NotifySuccess, if hands_over { TemplateKey::HandOver } else { TemplateKey::Success });
        self.failure(intent);
        for action in self.take(|action| action.act == Act::InformCount && action.values.len() == 1) {
            self.push(TemplateKey::Count, intent, Vec::new()).count = Some(action);
        }
        let mut offers = self.take_items(Act::Offer, |count| count > 0);
        let mut choices = self.take_items(Act::Select, |count| count > 0);
        let slots: Vec<usize> = offers.iter().map(|item| item.slot).collect();
        choices.extend(offers.extract_if(.., |item| slots.iter().filter(|&&slot| slot == item.slot).count() > 1));
        let informs = self.take_items(Act::Inform, |count| count > 0);
        if self.is_kind(intent, IntentKind::Transaction) && self.frame.has(Act::NotifyFailure) {
            // A counter-offer is a question, so it comes after the statements.
            self.push_items(TemplateKey::Inform, informs);
            self.push_items(TemplateKey::CounterOffer, offers);
        } else {
            let offer = match () {
                () if self.separate_slots || !choices.is_empty() => TemplateKey::Result,
                () if self.follows(Act::RequestAlts) => TemplateKey::Another,
                () => TemplateKey::Offer,
            };
            self.push_items(offer, offers);
            self.push_items(TemplateKey::Inform, informs);
        }
        self.questions(choices);
        for offered in self.take_intents(Act::OfferIntent) {
            self.push(TemplateKey::OfferIntent, Some(offered), Vec::new());
        }
        self.push_bare(Act::CantUnderstand, TemplateKey::CantUnderstand);
        self.push_bare(Act::ReqMore, TemplateKey::More);
        self.push_bare(Act::Goodbye, TemplateKey::Farewell);
    }

    fn failure(&mut self, intent: Option<usize>) {
        let repeated = self.take_items(Act::NotifyFailure, |count| count > 0);
        let template_key = match () {
            () if !repeated.is_empty() => TemplateKey::NoResult,
            () if self.frame.refusal.is_some() => TemplateKey::Deny,
            () if self.follows(Act::Other) => TemplateKey::CantHelp,
            () if self.service.logic.is_some() && self.frame.has(Act::Request) => TemplateKey::NotFound,
            () if self.is_kind(intent, IntentKind::Transaction) => TemplateKey::Failure,
            () if self.follows(Act::RequestAlts) && !self.follows(Act::Inform) => TemplateKey::NoMore,
            () => TemplateKey::NoResult,
        };
        if self.take_bare(Act::NotifyFailure) || !repeated.is_empty() {
            self.push(template_key, intent, repeated);
        }
    }

    /// A request that suggests one value asks to confirm it, and one that suggests several gives a choice.
    fn questions(&mut self, mut choices: Vec<MoveItem>) {
        let mut confirms = self.take_items(Act::Confirm, |count| count == 1);
        confirms.extend(self.take_items(Act::Request, |count| count == 1));
        if self.take_bare(Act::Confirm) || !confirms.is_empty() {
            self.push(TemplateKey::Confirm, self.active_intent(), confirms);
        }
        let mut asks = self.take_items(Act::Request, |count| count == 0);
        for options in self.take_items(Act::Request, |_| true).chunk_by(|a, b| a.slot == b.slot) {
            asks.push(MoveItem { value: None, ..options[0] });
            choices.extend_from_slice(options);
        }
        self.push_items(TemplateKey::Ask, asks);
        choices.sort_by_key(|item| item.slot);
        for options in choices.chunk_by(|a, b| a.slot == b.slot) {
            self.push_items(TemplateKey::Choice, options.to_vec());
        }
    }
}
