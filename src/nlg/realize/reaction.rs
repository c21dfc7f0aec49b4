//! The remark with which a turn reacts to what has just happened, such as "You're welcome."

use super::move_realizer::{MoveContext, MoveRealizer};
use crate::dialogue::{Act, Move, Speaker, TemplateKey, Turn};
use crate::nlg::compile::conditions::{self, Facts};
use crate::random::Draw;

impl MoveRealizer<'_> {
    /// May write a reaction as the first sentence of `turn`. Returns the facts of the turn's situation that hold for its
    /// first move and for its later moves. After a reaction, no fact calls for a second remark.
    pub(super) fn react(&mut self, turn: &Turn) -> [Facts; 2] {
        let mut facts = conditions::of_situation(turn.situation);
        let is_negative = |act: Act| matches!(act, Act::NotifyFailure | Act::CantUnderstand | Act::NegateIntent);
        if turn.moves.iter().flat_map(Move::acts).any(is_negative) {
            facts &= !conditions::WENT_WELL;
        }
        // A policy that asks for all values gets them again, and not only what has changed.
        let repeats_all = |said: &Move| {
            let service = &self.schema.services[said.service];
            service.policy.is_some() || service.intents[said.intent].plan.confirms_all
        };
        if turn.moves.iter().any(repeats_all) {
            facts &= !conditions::AMENDED;
        }
        let later_facts = facts & !conditions::REACTIONS;
        let Some(first) = turn.moves.first().filter(|first| facts & conditions::REACTIONS != 0 && may_follow(first))
        else {
            return [facts, later_facts];
        };
        // Thanks are nearly always answered at the end of a dialogue, and less often when a new request came with them.
        let (key, chance) = match (turn.speaker, first.template_key) {
            (Speaker::User, _) => (TemplateKey::UserReaction, 0.25),
            (_, TemplateKey::More | TemplateKey::Farewell) => (TemplateKey::SystemReaction, 0.7),
            _ => (TemplateKey::SystemReaction, 0.3),
        };
        let context = MoveContext { service: first.service, intent: first.intent, facts, ..MoveContext::default() };
        let reacts = self.rng.chance(chance) && self.attempt(|realizer| realizer.realize_move(key, context));
        [if reacts { facts & conditions::AMENDED } else { facts }, later_facts]
    }
}

/// Whether the move can follow a reaction. Some moves are reactions themselves.
fn may_follow(said: &Move) -> bool {
    use TemplateKey::*;
    let is_reaction = matches!(said.template_key, Retry | Instead | Settle | Accept | Insist | Repeat | CantUnderstand);
    !is_reaction && !matches!(said.template_key, Answer | Greet | Hello | Welcome)
}
