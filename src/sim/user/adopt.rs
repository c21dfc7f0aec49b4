//! Updates the agenda after a turn that somebody else, such as a model, has chosen for the user.

use super::policy::{AgendaUser, UserContext, UserPhase};
use crate::dialogue::{Act, Move, Outcome, TemplateKey};

impl AgendaUser<'_> {
    /// Continues as if the user had chosen `moves`. `outcome` is set if they end the current step, and
    /// `begins_step` if they begin the next one.
    pub(in crate::sim) fn adopt(
        &mut self,
        moves: &[Move],
        outcome: Option<Outcome>,
        begins_step: bool,
        context: &mut UserContext<'_>,
    ) {
        let of_kind = |template_key: TemplateKey| moves.iter().filter(move |said| said.template_key == template_key);
        for choice in of_kind(TemplateKey::Choose).flat_map(|said| &said.items) {
            self.agenda.told.set(choice.slot, choice.value.clone());
        }
        if context.observation.has(TemplateKey::Failure) || context.observation.has(TemplateKey::NoResult) {
            self.agenda.to_fail = None;
        }
        match outcome {
            Some(Outcome::Success) => self.end_step(context),
            Some(outcome) => self.end_task(outcome),
            None => {}
        }
        if begins_step {
            // A selection among these moves decides what the next step still has to state.
            self.moves = moves.to_vec();
            if self.phase == UserPhase::Over {
                self.enter_next_task(context);
            }
            self.enter_step(context);
            self.moves.clear();
        }
        let accepted = of_kind(TemplateKey::Accept).filter_map(|_| context.observation.find(TemplateKey::CounterOffer));
        let informing = moves.iter().filter(|said| said.template_key.item_act() == Some(Act::Inform));
        for item in informing.chain(accepted).flat_map(|said| &said.items) {
            self.agenda.note_stated(item.slot, item.value.clone());
            (self.agenda.passed, self.agenda.count) = (0, None);
        }
        self.agenda.passed += of_kind(TemplateKey::Alternatives).chain(of_kind(TemplateKey::Decline)).take(1).count();
    }
}
