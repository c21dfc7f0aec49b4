//! The moves of a system's frame.

use super::{Items, Reader, Step};
use crate::dialogue::record::Action;
use crate::dialogue::{Act, Cue, Item, Move};
use crate::schema::IntentKind;

impl Reader<'_> {
    pub fn system(&mut self) {
        let intent = self.under_way();
        self.push_bare(Act::Greeting, if self.frame.actions.len() == 1 { Cue::Welcome } else { Cue::Greet });
        self.push_bare(Act::NotifySuccess, Cue::Success);
        self.failure(intent);
        for at in self.take(|action| action.act == Act::InformCount && count(action).is_some()) {
            let said = Move {
                count: count(&self.frame.actions[at]).unwrap_or(0),
                ..Move::new(Cue::Count, self.service, intent, Vec::new())
            };
            self.steps.push(Step { said, values: vec![(self.number, at, 0)] });
        }
        let mut offers = self.items(Act::Offer, |count| count > 0);
        let mut choices = self.items(Act::Select, |count| count > 0);
        let slots: Vec<usize> = offers.iter().map(|(item, _)| item.slot).collect();
        choices.extend(offers.extract_if(.., |(item, _)| slots.iter().filter(|&&slot| slot == item.slot).count() > 1));
        let informs = self.items(Act::Inform, |count| count > 0);
        // A counter-offer is a question, and so comes after what else there is to tell.
        match self.kind(intent) {
            IntentKind::Transaction if self.frame.has(Act::NotifyFailure) => {
                self.push_any(Cue::Inform, informs);
                self.push_any(Cue::CounterOffer, offers);
            }
            kind => {
                let found = if self.follows(Act::RequestAlts) { Cue::Another } else { Cue::Offer };
                self.push_any(
                    if kind == IntentKind::Lookup || self.plain || !choices.is_empty() { Cue::Result } else { found },
                    offers,
                );
                self.push_any(Cue::Inform, informs);
            }
        }
        self.questions(choices);
        for offered in self.intents(Act::OfferIntent) {
            self.push(Cue::OfferIntent, offered, Items::new());
        }
        self.push_bare(Act::CantUnderstand, Cue::CantUnderstand);
        self.push_bare(Act::ReqMore, Cue::More);
        self.push_bare(Act::Goodbye, Cue::Farewell);
    }

    fn failure(&mut self, intent: usize) {
        let repeated = self.items(Act::NotifyFailure, |count| count > 0);
        let cue = match () {
            () if !repeated.is_empty() => Cue::NoResult,
            () if self.follows(Act::Other) => Cue::CantHelp,
            () if self.kind(intent) == IntentKind::Transaction => Cue::Failure,
            () if self.follows(Act::RequestAlts) && !self.follows(Act::Inform) => Cue::NoMore,
            () => Cue::NoResult,
        };
        if self.bare(Act::NotifyFailure) || !repeated.is_empty() {
            self.push(cue, intent, repeated);
        }
    }

    /// A request that suggests one value asks to confirm it, and one that suggests several gives a choice.
    fn questions(&mut self, mut choices: Items) {
        let mut confirms = self.items(Act::Confirm, |count| count == 1);
        confirms.extend(self.items(Act::Request, |count| count == 1));
        if self.bare(Act::Confirm) || !confirms.is_empty() {
            self.push(Cue::Confirm, self.under_way(), confirms);
        }
        let mut asks = self.items(Act::Request, |count| count == 0);
        for options in self.items(Act::Request, |_| true).chunk_by(|a, b| a.0.slot == b.0.slot) {
            asks.push((Item::request(options[0].0.slot), None));
            choices.extend_from_slice(options);
        }
        self.push_any(Cue::Ask, asks);
        choices.sort_by_key(|(item, _)| item.slot);
        choices.chunk_by(|a, b| a.0.slot == b.0.slot).for_each(|options| self.push_any(Cue::Choice, options.to_vec()));
    }
}

fn count(action: &Action) -> Option<usize> {
    let [count] = &action.canonical_values[..] else { return None };
    count.parse().ok()
}
