//! Finds the legal turn that the labels of a text express.

use crate::dialogue::record::{Action, Frame};
use crate::dialogue::{Act, Item, Move, Speaker, TemplateKey};
use crate::nlg::CompiledPack;
use crate::schema::{DONTCARE, Schema, SlotRef};
use crate::sim::session::UserAct;
use crate::sim::session::stepped::{Choice, SteppedSession};
use crate::text::is_same;
use crate::{Result, Str};

pub(super) struct TextMatcher<'m, 'a> {
    pub schema: &'m Schema,
    pub compiled: &'m CompiledPack,
    pub session: &'m SteppedSession<'a>,
}

/// An action of a text, with the position of its service.
type ReadAction<'f> = (usize, &'f Action);

impl<'a> TextMatcher<'_, 'a> {
    /// The turn for the `frames` that were read from a text, if there is one.
    pub fn choose(&self, frames: &[Frame]) -> Result<Option<Choice<'a>>> {
        let known = frames.iter().filter_map(|frame| Some((self.schema.service(&frame.service)?, &frame.actions)));
        let read: Vec<ReadAction<'_>> =
            known.flat_map(|(service, actions)| actions.iter().map(move |action| (service, action))).collect();
        match self.session.speaker() {
            Speaker::User => Ok(self.user_turn(&read)),
            Speaker::System => self.system_turn(&read),
        }
    }

    fn slot(&self, &(service, action): &ReadAction<'_>) -> Option<SlotRef> {
        Some(SlotRef { service, slot: self.schema.services[service].slot(&action.slot)? })
    }

    /// Whether `action` has the local form of the schema's `value`.
    fn has_value(&self, action: &Action, at: SlotRef, value: &Str) -> bool {
        let (local, kind) =
            (self.compiled.local(self.schema, at, value), self.schema.services[at.service].slots[at.slot].kind);
        let is_equal =
            |read: &Str| is_same(read, &local) || kind.rank(read).is_some() && kind.rank(read) == kind.rank(&local);
        action.canonical().iter().any(is_equal)
    }

    /// The user may state any value. Acts that only add politeness are dropped if they do not fit.
    fn user_turn(&self, read: &[ReadAction<'_>]) -> Option<Choice<'a>> {
        let menu = self.session.menu();
        let mut labels = read.iter().map(|read| self.user_label(read, &menu)).collect::<Option<Vec<UserAct>>>()?;
        self.session.interpret(&labels).or_else(|| {
            labels.retain(|label| !matches!(label, UserAct::Bare(Act::Greeting | Act::ThankYou)));
            self.session.interpret(&labels)
        })
    }

    fn user_label(&self, read: &ReadAction<'_>, menu: &[UserAct]) -> Option<UserAct> {
        let (service, action) = *read;
        if action.act == Act::InformIntent {
            return Some(UserAct::Intent { service, intent: self.schema.services[service].intent(action.subject())? });
        }
        let Some(at) = self.slot(read) else { return Some(UserAct::Bare(action.act)) };
        let listed = menu.iter().find(|label| match (action.act, label) {
            (Act::Inform, UserAct::Inform(own, value)) | (Act::Select, UserAct::Choose(own, value)) => {
                *own == at && self.has_value(action, at, value)
            }
            _ => false,
        });
        let slot = &self.schema.services[service].slots[at.slot];
        match (action.act, action.canonical().first()) {
            _ if listed.is_some() => listed.cloned(),
            (Act::Request, _) => Some(UserAct::Request(at)),
            (Act::Inform, Some(value)) if value == DONTCARE => Some(UserAct::Inform(at, value.clone())),
            (Act::Inform, Some(value)) => Some(UserAct::Inform(at, slot.read(value, self.schema.today).ok()?)),
            _ => None,
        }
    }

    /// The system may ask for any slots. Any other text must agree with one of its legal actions.
    fn system_turn(&self, read: &[ReadAction<'_>]) -> Result<Option<Choice<'a>>> {
        let requests = read.iter().filter(|(_, action)| action.act == Act::Request && action.values.is_empty());
        if let Some(choice) = self.session.request(requests.filter_map(|read| self.slot(read)).collect())? {
            return Ok(Some(choice));
        }
        let mut best: Option<(f64, Choice<'a>)> = None;
        for action in 0..self.session.legal_actions().len() {
            let Some(mut choice) = self.session.choice(action)? else { continue };
            let score = self.similarity(read, &choice.turn.moves);
            // The user hears only the details that the text gives.
            for said in choice.turn.moves.iter_mut().filter(|said| said.template_key == TemplateKey::Inform) {
                let service = said.service;
                said.items.retain(|item| self.is_stated(read, service, item));
            }
            choice.turn.moves.retain(|said| said.template_key != TemplateKey::Inform || !said.items.is_empty());
            if !choice.turn.moves.is_empty() && score > best.as_ref().map_or(0.0, |(score, _)| *score) {
                best = Some((score, choice));
            }
        }
        Ok(best.map(|(_, choice)| choice))
    }

    fn is_stated(&self, read: &[ReadAction<'_>], service: usize, item: &Item) -> bool {
        let at = SlotRef { service, slot: item.slot };
        read.iter().any(|read| self.slot(read) == Some(at) && self.has_value(read.1, at, &item.value))
    }

    /// The share of acts that the text and `moves` have in common. It is 0 if the text contradicts the moves, or
    /// does not name what they offer.
    fn similarity(&self, read: &[ReadAction<'_>], moves: &[Move]) -> f64 {
        let acts: Vec<Act> = moves.iter().flat_map(Move::acts).collect();
        let has = |act: &Act| read.iter().any(|(_, action)| action.act == *act);
        let is_contradiction = |read: &ReadAction<'_>| {
            let Some(at) = self.slot(read).filter(|_| !read.1.values.is_empty()) else { return false };
            let items = moves.iter().filter(|said| said.service == at.service).flat_map(|said| &said.items);
            let mut own = items.filter(|item| item.slot == at.slot && !item.value.is_empty()).peekable();
            own.peek().is_some() && !own.any(|item| self.has_value(read.1, at, &item.value))
        };
        let is_unnamed = |said: &Move| {
            matches!(said.template_key.item_act(), Some(Act::Offer | Act::Select))
                && said.items.first().is_some_and(|item| !self.is_stated(read, said.service, item))
        };
        let outcome_differs = [Act::NotifySuccess, Act::NotifyFailure].iter().any(|act| has(act) != acts.contains(act));
        if outcome_differs
            || acts.contains(&Act::Request)
            || read.iter().any(is_contradiction)
            || moves.iter().any(is_unnamed)
        {
            return 0.0;
        }
        let shared = read.iter().filter(|(_, action)| acts.contains(&action.act)).count();
        shared as f64 / (read.len() + acts.iter().filter(|act| !has(act)).count()).max(1) as f64
    }
}
