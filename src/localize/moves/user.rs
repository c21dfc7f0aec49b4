//! The moves of a user's frame.

use super::{Items, MoveBuilder};
use crate::dialogue::record::Turn;
use crate::dialogue::{Act, Item, TemplateKey};
use crate::schema::IntentKind;

impl MoveBuilder<'_> {
    pub fn user(&mut self) {
        let mut informs = self.items(Act::Inform, |count| count == 1);
        self.push_bare(Act::Greeting, TemplateKey::Hello);
        let amends = self.react(!informs.is_empty());
        let mut carriers: Vec<(TemplateKey, usize)> =
            Vec::from_iter(amends.then(|| (TemplateKey::Amend, self.under_way())));
        if self.bare(Act::RequestAlts) {
            carriers.push((
                if informs.is_empty() || self.plain { TemplateKey::Alternatives } else { TemplateKey::Change },
                self.under_way(),
            ));
        }
        if !self.take(|action| action.act == Act::AffirmIntent).is_empty() {
            carriers.push((TemplateKey::AcceptIntent, self.under_way()));
        }
        carriers.extend(self.intents(Act::InformIntent).into_iter().map(|intent| (self.opening(intent), intent)));
        for (template_key, intent) in carriers {
            let items = if self.plain && template_key != TemplateKey::Amend {
                Items::new()
            } else {
                std::mem::take(&mut informs)
            };
            self.push(
                if template_key == TemplateKey::Change && items.is_empty() {
                    TemplateKey::Alternatives
                } else {
                    template_key
                },
                intent,
                items,
            );
        }
        self.push_any(
            if self.follows(Act::NotifyFailure) { TemplateKey::Instead } else { TemplateKey::Answer },
            informs,
        );
        // No cue asks whether a slot has a certain value, so the user asks what it is.
        let asks = self.items(Act::Request, |_| true).into_iter().map(|(item, _)| (Item::request(item.slot), None));
        let mut asks: Items = asks.collect();
        asks.dedup_by_key(|(item, _)| item.slot);
        self.push_any(TemplateKey::Question, asks);
        self.push_bare(Act::Other, TemplateKey::Other);
        self.push_bare(Act::Goodbye, TemplateKey::Bye);
    }

    /// The user's yes, no, choice and thanks. Returns whether a no is left to go with new values.
    fn react(&mut self, informs: bool) -> bool {
        let before = self.latest(self.past()).unwrap_or(self.under_way());
        let countered = self.follows(Act::NotifyFailure);
        let mut cues = Vec::from_iter(self.bare(Act::Affirm).then_some(if countered {
            TemplateKey::Accept
        } else {
            TemplateKey::Affirm
        }));
        cues.extend(self.bare(Act::Select).then_some(if self.kind(before) == IntentKind::Lookup {
            TemplateKey::Acknowledge
        } else {
            TemplateKey::Select
        }));
        let (negates, thanks) = (self.bare(Act::Negate), self.bare(Act::ThankYou));
        let amends = negates && informs && !self.follows(Act::ReqMore);
        let no = match () {
            () if countered && !self.follows(Act::ReqMore) => TemplateKey::Refuse,
            () if self.follows(Act::Offer) || self.follows(Act::Select) => TemplateKey::Decline,
            () if thanks && !self.follows(Act::Confirm) => TemplateKey::NothingElse,
            () => TemplateKey::Cancel,
        };
        cues.extend((negates && !amends).then_some(no));
        cues.into_iter().for_each(|template_key| self.push(template_key, before, Items::new()));
        for chosen in self.items(Act::Select, |count| count == 1) {
            self.push(TemplateKey::Choose, before, vec![chosen]);
        }
        if !self.take(|action| action.act == Act::NegateIntent).is_empty() {
            let offers =
                self.earlier.last().into_iter().flat_map(Turn::actions).filter(|action| action.act == Act::OfferIntent);
            let offered = offers.filter_map(|action| self.named(action)).next();
            self.push(
                if self.follows(Act::OfferIntent) { TemplateKey::DeclineIntent } else { TemplateKey::GiveUp },
                offered.unwrap_or(before),
                Items::new(),
            );
        }
        if thanks && (!negates || amends || no != TemplateKey::NothingElse) {
            self.push(TemplateKey::Thanks, before, Items::new());
        }
        amends
    }

    /// How the user comes to `intent`.
    fn opening(&self, intent: usize) -> TemplateKey {
        let before = self.latest(self.past());
        let declined = self.frame.has(Act::NegateIntent) || self.frame.has(Act::Negate);
        let found = before.is_some_and(|before| self.kind(before) == IntentKind::Search)
            && self.past().any(|frame| frame.has(Act::Offer));
        match () {
            () if before == Some(intent) && self.follows(Act::NotifyFailure) => TemplateKey::Retry,
            () if before != Some(intent) && found && !declined && !self.plain => TemplateKey::FollowIntent,
            () if self.earlier.iter().flat_map(Turn::actions).any(|action| action.act == Act::InformIntent) => {
                TemplateKey::NextIntent
            }
            () => TemplateKey::Intent,
        }
    }
}
