//! The moves of a system's frame.

use super::{AddressedMove, Items, MoveBuilder};
use crate::dialogue::record::Action;
use crate::dialogue::{Act, Item, Move, TemplateKey};
use crate::schema::IntentKind;

impl MoveBuilder<'_> {
    pub fn system(&mut self) {
        let intent = self.under_way();
        self.push_bare(
            Act::Greeting,
            if self.frame.actions.len() == 1 { TemplateKey::Welcome } else { TemplateKey::Greet },
        );
        self.push_bare(Act::NotifySuccess, TemplateKey::Success);
        self.failure(intent);
        for at in self.take(|action| action.act == Act::InformCount && count(action).is_some()) {
            let said = Move {
                count: count(&self.frame.actions[at]).unwrap_or(0),
                ..Move::new(TemplateKey::Count, self.service, intent, Vec::new())
            };
            self.steps.push(AddressedMove { said, values: vec![(self.number, at, 0)] });
        }
        let mut offers = self.items(Act::Offer, |count| count > 0);
        let mut choices = self.items(Act::Select, |count| count > 0);
        let slots: Vec<usize> = offers.iter().map(|(item, _)| item.slot).collect();
        choices.extend(offers.extract_if(.., |(item, _)| slots.iter().filter(|&&slot| slot == item.slot).count() > 1));
        let informs = self.items(Act::Inform, |count| count > 0);
        // A counter-offer is a question, and so comes after what else there is to tell.
        match self.kind(intent) {
            IntentKind::Transaction if self.frame.has(Act::NotifyFailure) => {
                self.push_any(TemplateKey::Inform, informs);
                self.push_any(TemplateKey::CounterOffer, offers);
            }
            kind => {
                let found = if self.follows(Act::RequestAlts) { TemplateKey::Another } else { TemplateKey::Offer };
                self.push_any(
                    if kind == IntentKind::Lookup || self.plain || !choices.is_empty() {
                        TemplateKey::Result
                    } else {
                        found
                    },
                    offers,
                );
                self.push_any(TemplateKey::Inform, informs);
            }
        }
        self.questions(choices);
        for offered in self.intents(Act::OfferIntent) {
            self.push(TemplateKey::OfferIntent, offered, Items::new());
        }
        self.push_bare(Act::CantUnderstand, TemplateKey::CantUnderstand);
        self.push_bare(Act::ReqMore, TemplateKey::More);
        self.push_bare(Act::Goodbye, TemplateKey::Farewell);
    }

    fn failure(&mut self, intent: usize) {
        let repeated = self.items(Act::NotifyFailure, |count| count > 0);
        let template_key = match () {
            () if !repeated.is_empty() => TemplateKey::NoResult,
            () if self.follows(Act::Other) => TemplateKey::CantHelp,
            () if self.kind(intent) == IntentKind::Transaction => TemplateKey::Failure,
            () if self.follows(Act::RequestAlts) && !self.follows(Act::Inform) => TemplateKey::NoMore,
            () => TemplateKey::NoResult,
        };
        if self.bare(Act::NotifyFailure) || !repeated.is_empty() {
            self.push(template_key, intent, repeated);
        }
    }

    /// A request that suggests one value asks to confirm it, and one that suggests several gives a choice.
    fn questions(&mut self, mut choices: Items) {
        let mut confirms = self.items(Act::Confirm, |count| count == 1);
        confirms.extend(self.items(Act::Request, |count| count == 1));
        if self.bare(Act::Confirm) || !confirms.is_empty() {
            self.push(TemplateKey::Confirm, self.under_way(), confirms);
        }
        let mut asks = self.items(Act::Request, |count| count == 0);
        for options in self.items(Act::Request, |_| true).chunk_by(|a, b| a.0.slot == b.0.slot) {
            asks.push((Item::request(options[0].0.slot), None));
            choices.extend_from_slice(options);
        }
        self.push_any(TemplateKey::Ask, asks);
        choices.sort_by_key(|(item, _)| item.slot);
        choices
            .chunk_by(|a, b| a.0.slot == b.0.slot)
            .for_each(|options| self.push_any(TemplateKey::Choice, options.to_vec()));
    }
}

fn count(action: &Action) -> Option<usize> {
    let [count] = &action.canonical_values[..] else { return None };
    count.parse().ok()
}
