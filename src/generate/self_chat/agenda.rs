//! Decides the acts of the next turn from what has been said. The model then has to write words for known acts, which
//! can be checked, instead of naming the acts of its own words.

use rand::seq::SliceRandom;

use super::plan::TaskPlan;
use crate::dialogue::record::Turn;
use crate::dialogue::{Act, Speaker};
use crate::random::{Draw, Rng};

/// The probabilities that the user greets, corrects the first confirmation, and asks about a result that was not told.
const GREETS: f64 = 0.5;
const CORRECTS: f64 = 0.2;
const ASKS: f64 = 0.6;
/// The probability that the system asks for two slots at once.
const ASKS_FOR_TWO: f64 = 0.3;

/// What a turn must do.
pub(super) struct Step {
    pub speaker: Speaker,
    /// The acts that are not about a slot.
    pub acts: Vec<Act>,
    /// The act that is about `slots`.
    pub slot_act: Act,
    pub slots: Vec<usize>,
}

/// The policy of both speakers.
pub(super) struct Agenda<'a> {
    plan: &'a TaskPlan,
    rng: Rng,
}

impl<'a> Agenda<'a> {
    pub fn new(plan: &'a TaskPlan, rng: Rng) -> Self {
        Self { plan, rng }
    }

    /// Up to `count` of `slots`, at random.
    fn some_of(&mut self, mut slots: Vec<usize>, count: usize) -> Vec<usize> {
        slots.shuffle(&mut self.rng);
        slots.truncate(count);
        slots.sort_unstable();
        slots
    }

    /// The step that follows `turns`, or `None` at the end of the dialogue.
    pub fn next_step(&mut self, turns: &[Turn]) -> Option<Step> {
        let plan = self.plan;
        let said = || turns.iter().flat_map(Turn::actions);
        let is_open =
            |&slot: &usize| !said().any(|action| action.slot == plan.slots[slot] && !action.values.is_empty());
        let missing: Vec<usize> = plan.parameters().filter(is_open).collect();
        let untold: Vec<usize> = plan.results().filter(is_open).collect();
        let last = |act: Act| turns.last().into_iter().flat_map(Turn::actions).filter(move |action| action.act == act);
        let follows = |act: Act| last(act).next().is_some();
        let slots_of = |act: Act| last(act).filter_map(|action| plan.slot(&action.slot)).collect::<Vec<_>>();
        let speaker = if turns.len().is_multiple_of(2) { Speaker::User } else { Speaker::System };
        let (acts, slot_act, slots) = match speaker {
            Speaker::User if turns.is_empty() => {
                let (greeting, count) = (self.rng.chance(GREETS).then_some(Act::Greeting), self.rng.below(3));
                (greeting.into_iter().chain([Act::InformIntent]).collect(), Act::Inform, self.some_of(missing, count))
            }
            Speaker::User if follows(Act::Goodbye) => return None,
            _ if follows(Act::Request) => (Vec::new(), Act::Inform, slots_of(Act::Request)),
            Speaker::User if follows(Act::Confirm) => {
                match said().all(|action| action.act != Act::Negate) && self.rng.chance(CORRECTS) {
                    true => (vec![Act::Negate], Act::Inform, self.some_of(plan.parameters().collect(), 1)),
                    false => (vec![Act::Affirm], Act::Inform, Vec::new()),
                }
            }
            Speaker::User if !untold.is_empty() && self.rng.chance(ASKS) => {
                (Vec::new(), Act::Request, self.some_of(untold, 1))
            }
            Speaker::User => (vec![Act::ThankYou, Act::Goodbye], Act::Inform, Vec::new()),
            Speaker::System if follows(Act::Goodbye) => (vec![Act::Goodbye], Act::Inform, Vec::new()),
            Speaker::System if !missing.is_empty() => {
                let count = 1 + usize::from(self.rng.chance(ASKS_FOR_TWO));
                (Vec::new(), Act::Request, missing.into_iter().take(count).collect())
            }
            Speaker::System if !plan.is_transaction => (Vec::new(), Act::Offer, untold.into_iter().take(1).collect()),
            Speaker::System if follows(Act::Affirm) => {
                let count = self.rng.below(3);
                (vec![Act::NotifySuccess], Act::Inform, self.some_of(untold, count))
            }
            Speaker::System if follows(Act::Negate) => (Vec::new(), Act::Confirm, slots_of(Act::Inform)),
            Speaker::System => (Vec::new(), Act::Confirm, plan.parameters().collect()),
        };
        Some(Step { speaker, acts, slot_act, slots })
    }
}
