//! The moves of a user's frame.

use super::{Items, Reader};
use crate::dialogue::record::Turn;
use crate::dialogue::{Act, Cue, Item};
use crate::schema::IntentKind;

impl Reader<'_> {
    pub fn user(&mut self) {
        let mut informs = self.items(Act::Inform, |count| count == 1);
        self.push_bare(Act::Greeting, Cue::Hello);
        let amends = self.react(!informs.is_empty());
        let mut carriers: Vec<(Cue, usize)> = Vec::from_iter(amends.then(|| (Cue::Amend, self.under_way())));
        if self.bare(Act::RequestAlts) {
            carriers.push((
                if informs.is_empty() || self.plain { Cue::Alternatives } else { Cue::Change },
                self.under_way(),
            ));
        }
        if !self.take(|action| action.act == Act::AffirmIntent).is_empty() {
            carriers.push((Cue::AcceptIntent, self.under_way()));
        }
        carriers.extend(self.intents(Act::InformIntent).into_iter().map(|intent| (self.opening(intent), intent)));
        for (cue, intent) in carriers {
            let items = if self.plain && cue != Cue::Amend { Items::new() } else { std::mem::take(&mut informs) };
            self.push(if cue == Cue::Change && items.is_empty() { Cue::Alternatives } else { cue }, intent, items);
        }
        self.push_any(if self.follows(Act::NotifyFailure) { Cue::Instead } else { Cue::Answer }, informs);
        // No cue asks whether a slot has a certain value, so the user asks what it is.
        let asks = self.items(Act::Request, |_| true).into_iter().map(|(item, _)| (Item::request(item.slot), None));
        let mut asks: Items = asks.collect();
        asks.dedup_by_key(|(item, _)| item.slot);
        self.push_any(Cue::Question, asks);
        self.push_bare(Act::Other, Cue::Other);
        self.push_bare(Act::Goodbye, Cue::Bye);
    }

    /// The user's yes, no, choice and thanks. Returns whether a no is left to go with new values.
    fn react(&mut self, informs: bool) -> bool {
        let before = self.latest(self.past()).unwrap_or(self.under_way());
        let countered = self.follows(Act::NotifyFailure);
        let mut cues =
            Vec::from_iter(self.bare(Act::Affirm).then_some(if countered { Cue::Accept } else { Cue::Affirm }));
        cues.extend(self.bare(Act::Select).then_some(if self.kind(before) == IntentKind::Lookup {
            Cue::Acknowledge
        } else {
            Cue::Select
        }));
        let (negates, thanks) = (self.bare(Act::Negate), self.bare(Act::ThankYou));
        let amends = negates && informs && !self.follows(Act::ReqMore);
        let no = match () {
            () if countered && !self.follows(Act::ReqMore) => Cue::Refuse,
            () if self.follows(Act::Offer) || self.follows(Act::Select) => Cue::Decline,
            () if thanks && !self.follows(Act::Confirm) => Cue::NothingElse,
            () => Cue::Cancel,
        };
        cues.extend((negates && !amends).then_some(no));
        cues.into_iter().for_each(|cue| self.push(cue, before, Items::new()));
        for chosen in self.items(Act::Select, |count| count == 1) {
            self.push(Cue::Choose, before, vec![chosen]);
        }
        if !self.take(|action| action.act == Act::NegateIntent).is_empty() {
            let offers =
                self.earlier.last().into_iter().flat_map(Turn::actions).filter(|action| action.act == Act::OfferIntent);
            let offered = offers.filter_map(|action| self.named(action)).next();
            self.push(
                if self.follows(Act::OfferIntent) { Cue::DeclineIntent } else { Cue::GiveUp },
                offered.unwrap_or(before),
                Items::new(),
            );
        }
        if thanks && (!negates || amends || no != Cue::NothingElse) {
            self.push(Cue::Thanks, before, Items::new());
        }
        amends
    }

    /// How the user comes to `intent`.
    fn opening(&self, intent: usize) -> Cue {
        let before = self.latest(self.past());
        let declined = self.frame.has(Act::NegateIntent) || self.frame.has(Act::Negate);
        let found = before.is_some_and(|before| self.kind(before) == IntentKind::Search)
            && self.past().any(|frame| frame.has(Act::Offer));
        match () {
            () if before == Some(intent) && self.follows(Act::NotifyFailure) => Cue::Retry,
            () if before != Some(intent) && found && !declined && !self.plain => Cue::FollowIntent,
            () if self.earlier.iter().flat_map(Turn::actions).any(|action| action.act == Act::InformIntent) => {
                Cue::NextIntent
            }
            () => Cue::Intent,
        }
    }
}
