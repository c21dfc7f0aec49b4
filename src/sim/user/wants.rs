//! Shows the agenda to somebody else who chooses the user's turn.

use super::policy::{AgendaUser, UserContext, UserPhase};
use crate::dialogue::{TemplateKey, Values};
use crate::schema::{DONTCARE, SlotId};

/// What the user still wants from one step of a task.
#[derive(Default)]
pub(in crate::sim) struct Wants {
    /// The value that the user would give for each parameter of the step.
    pub values: Values,
    /// The slots whose value the state does not have yet.
    pub unsaid: Vec<SlotId>,
    /// The values that come next: the fallback after a failure, or else a change of mind.
    pub changes: Values,
    /// The details that the user wants to know, and can ask about now.
    pub questions: Vec<SlotId>,
    /// Whether the system has made a counter-offer that the goal allows.
    pub accepts_counter_offer: bool,
}

impl AgendaUser<'_> {
    /// What the user wants from the current step, or from the next one if `begins_step` is set.
    pub(in crate::sim) fn wants(&self, begins_step: bool, context: &mut UserContext<'_>) -> Wants {
        let questions = self.open_questions(context).iter().map(|item| item.slot).collect();
        if !begins_step && self.phase != UserPhase::Working {
            return Wants { questions, ..Wants::default() };
        }
        let mut user = self.clone();
        if begins_step {
            if user.phase == UserPhase::Over {
                user.enter_next_task(context);
            }
            user.enter_step(context);
        }
        let (state, observation) = (user.state(context), context.observation);
        let (task, agenda) = (&user.goal.tasks[user.task_index], &mut user.agenda);
        let intent = agenda.intent(task);
        let mut unsaid = agenda.unmet(|slot, wanted| state.argument(intent, slot) == Some(wanted));
        let must_drop = |slot: &SlotId| {
            agenda.wanted.get(*slot).is_some_and(|value| value == DONTCARE) && state.definite(*slot).is_some()
        };
        unsaid.extend(intent.parameters().filter(must_drop));
        let values = intent.parameters().map(|slot| (slot, agenda.inform(task, slot, context.rng).value)).collect();
        let changes = match observation.has(TemplateKey::NoResult) || observation.has(TemplateKey::Failure) {
            _ if begins_step => Vec::new(),
            true => Vec::from_iter(agenda.find_fallback(task, state)),
            false => agenda.change_mind(task, context.rng).into_iter().map(|item| (item.slot, item.value)).collect(),
        };
        let mut offered = observation.find(TemplateKey::CounterOffer).into_iter().flat_map(|said| &said.items);
        let accepts_counter_offer =
            offered.any(|offer| task.constraint(offer.slot).is_some_and(|own| own.allows_counter_offer(&offer.value)));
        Wants { values: Values(values), unsaid, changes: Values(changes), questions, accepts_counter_offer }
    }
}
