//! The moves of a user's frame.

use super::builder::{MoveBuilder, MoveItem, latest_intent};
use crate::dialogue::record::{Frame, Turn};
use crate::dialogue::{Act, TemplateKey};
use crate::schema::IntentKind;

impl MoveBuilder<'_> {
    pub fn user(&mut self) {
        let (mut informs, active) = (self.take_items(Act::Inform, |count| count == 1), self.active_intent());
        self.push_bare(Act::Greeting, TemplateKey::Hello);
        let forgotten = self.take_items(Act::DontKnow, |count| count == 0);
        self.push_items(TemplateKey::Forgot, forgotten);
        // These moves can include slot values. The first of them gets all the values.
        let mut carriers = Vec::from_iter(self.reply(!informs.is_empty()).then_some((TemplateKey::Amend, active)));
        if self.take_bare(Act::RequestAlts) {
            carriers.push((TemplateKey::Change, active));
        }
        if !self.take(|action| action.act == Act::AffirmIntent).is_empty() {
            carriers.push((TemplateKey::AcceptIntent, self.offered_intent().or(active)));
        }
        carriers.extend(
            self.take_intents(Act::InformIntent).into_iter().map(|intent| (self.opening(intent), Some(intent))),
        );
        for (template_key, intent) in carriers {
            let is_separate = self.separate_slots && template_key != TemplateKey::Amend;
            let items = if is_separate { Vec::new() } else { std::mem::take(&mut informs) };
            let only_asks = template_key == TemplateKey::Change && items.is_empty();
            self.push(if only_asks { TemplateKey::Alternatives } else { template_key }, intent, items);
        }
        self.push_items(if self.replaces(&informs) { TemplateKey::Instead } else { TemplateKey::Answer }, informs);
        // No key asks whether a slot has a certain value, so the user asks what the value is.
        let mut asks = self.take_items(Act::Request, |_| true);
        asks.dedup_by_key(|item| item.slot);
        self.push_items(TemplateKey::Question, asks.into_iter().map(|item| MoveItem { value: None, ..item }).collect());
        self.push_bare(Act::Other, TemplateKey::Other);
        self.push_bare(Act::Goodbye, TemplateKey::Bye);
    }

    fn offered_intent(&self) -> Option<usize> {
        self.previous(Act::OfferIntent).find_map(|action| self.service.intent(action.values.first()?))
    }

    /// Whether the user gives `informs` in place of earlier values, and not in addition to them.
    fn replaces(&self, informs: &[MoveItem]) -> bool {
        let was_given = |item: &MoveItem| {
            let state = self.earlier_frames().find_map(|frame| frame.state.as_ref());
            state.is_some_and(|state| state.slot_values.get(&self.service.slots[item.slot].name).is_some())
        };
        let was_answered = self.follows(Act::Offer) && self.is_kind(self.active_intent(), IntentKind::Lookup);
        let was_asked = self.follows(Act::Request) || self.follows(Act::CantUnderstand);
        self.follows(Act::NotifyFailure) || !was_asked && (was_answered || informs.iter().any(was_given))
    }

    /// Adds the user's yes, no, choice and thanks. Returns whether a no remains that goes with new values.
    fn reply(&mut self, has_informs: bool) -> bool {
        let before = latest_intent(self.service, self.history).or(self.active_intent());
        let (failed, asked_for_more) = (self.follows(Act::NotifyFailure), self.follows(Act::ReqMore));
        let yes = if failed { TemplateKey::Accept } else { TemplateKey::Affirm };
        let (negates, thanks) = (self.take_bare(Act::Negate), self.take_bare(Act::ThankYou));
        let amends = negates && has_informs && !asked_for_more;
        let no = (negates && !amends).then(|| match () {
            () if thanks && asked_for_more => TemplateKey::NothingElse,
            () if failed && !asked_for_more => TemplateKey::Refuse,
            () if self.follows(Act::Offer) || self.follows(Act::Select) => TemplateKey::Decline,
            () if thanks && !self.follows(Act::Confirm) => TemplateKey::NothingElse,
            () => TemplateKey::Cancel,
        });
        let replies = [
            self.take_bare(Act::Affirm).then_some(yes),
            self.take_bare(Act::Select).then_some(TemplateKey::Select),
            no,
        ];
        for template_key in replies.into_iter().flatten() {
            self.push(template_key, before, Vec::new());
        }
        for chosen in self.take_items(Act::Select, |count| count == 1) {
            self.push(TemplateKey::Choose, before, vec![chosen]);
        }
        if !self.take(|action| action.act == Act::NegateIntent).is_empty() {
            let template_key =
                if self.follows(Act::OfferIntent) { TemplateKey::DeclineIntent } else { TemplateKey::GiveUp };
            self.push(template_key, self.offered_intent().or(before), Vec::new());
        }
        if thanks && no != Some(TemplateKey::NothingElse) {
            self.push(TemplateKey::Thanks, before, Vec::new());
        }
        amends
    }

    /// The key with which the user starts `intent`.
    fn opening(&self, intent: usize) -> TemplateKey {
        let before = latest_intent(self.service, self.history);
        let is_same = before == Some(intent);
        let acts_on_answer =
            self.is_kind(before, IntentKind::Lookup) && self.is_kind(Some(intent), IntentKind::Transaction);
        let may_follow = !is_same && (self.is_kind(before, IntentKind::Search) || acts_on_answer);
        let declined = self.frame.has(Act::NegateIntent) || self.frame.has(Act::Negate);
        let was_refused = self.earlier_frames().next().is_some_and(|frame| frame.refusal.is_some());
        let has_offer = |frame: &Frame| frame.has(Act::Offer) || frame.state.is_none() && frame.has(Act::Select);
        let named_before = self.history.iter().flat_map(Turn::actions).any(|action| action.act == Act::InformIntent);
        match () {
            () if is_same && was_refused && !self.frame.has(Act::Inform) => TemplateKey::Insist,
            () if is_same && self.follows(Act::NotifyFailure) => TemplateKey::Retry,
            () if may_follow && !declined && !self.separate_slots && self.earlier_frames().any(has_offer) => {
                TemplateKey::FollowIntent
            }
            () if named_before => TemplateKey::NextIntent,
            () => TemplateKey::Intent,
        }
    }
}
